//! What a server needs of this machine: its address on the network, and the browser game.

use std::net::{IpAddr, Ipv4Addr, TcpListener, UdpSocket};
use std::path::{Path, PathBuf};
use std::{env, thread};

use tanchishe_online::{Address, Invitation};
use tanchishe_server::{Config, DEFAULT_PORT, Server, Site, Stopper};
use tanchishe_text::{Message, excerpt, msg};

use crate::files;

/// Names the address to host on, for a machine that is on several networks.
const ADDRESS_VARIABLE: &str = "TANCHISHE_ADDRESS";
/// It is reserved for documentation, so only the default route leads to it.
const BEYOND_THE_NETWORK: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 1);

pub fn parse_ip(text: &str) -> Result<IpAddr, Message> {
    match text.trim().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => Ok(address.to_canonical()),
        Err(_) => Err(msg!("serve-bad-address", value = excerpt(text))),
    }
}

/// The address that a friend on the same network would use. `None` on no network.
pub fn lan_address() -> Result<Option<IpAddr>, Message> {
    if let Ok(chosen) = env::var(ADDRESS_VARIABLE)
        && !chosen.trim().is_empty()
    {
        return parse_ip(&chosen).map(Some).map_err(|problem| problem.within(ADDRESS_VARIABLE));
    }
    let mut addresses = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        // A VPN's tunnel may hold the default route, but nobody else is on it.
        let is_shared = interface.is_oper_up() && !interface.is_loopback() && !interface.is_p2p();
        if let IpAddr::V4(address) = interface.ip()
            && is_shared
        {
            addresses.push(address);
        }
    }
    Ok(best_address(&addresses, default_route_address()).map(IpAddr::V4))
}

/// Connecting a UDP socket sends nothing. It only has the system choose a route.
fn default_route_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((BEYOND_THE_NETWORK, DEFAULT_PORT)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn best_address(addresses: &[Ipv4Addr], of_default_route: Option<IpAddr>) -> Option<Ipv4Addr> {
    addresses.iter().copied().min_by_key(|&address| {
        let is_routed = of_default_route == Some(address.into());
        // The host's end of a virtual machine's or a container's network is nearly always `.1`.
        let looks_virtual = address.octets()[3] == 1;
        (!is_routed, !address.is_private(), looks_virtual)
    })
}

/// The folder that was asked for, or else our own browser game if it is in a usual place.
pub fn site(asked: Option<&Path>) -> Result<Site, Message> {
    if let Some(folder) = asked {
        return Site::read(folder).map_err(|problem| problem.within(files::name(folder)));
    }
    let beside_program = env::current_exe().ok().map(|program| program.with_file_name("web"));
    for folder in [PathBuf::from("dist/web")].into_iter().chain(beside_program) {
        if let Some(site) = Site::read_own_game(&folder) {
            return site.map_err(|problem| problem.within(files::name(&folder)));
        }
    }
    Ok(Site::default())
}

/// Serves this network from a thread of this program, on the usual port if that is free.
pub(crate) fn start() -> Result<(Address, Stopper), Message> {
    let ip = lan_address()?.ok_or(msg!("room-no-network"))?;
    let failed = |error| files::explain(error).within(ip);
    let listener = TcpListener::bind((ip, DEFAULT_PORT)).or_else(|_| TcpListener::bind((ip, 0)));
    let config = Config { site: site(None)?, ..Config::default() };
    let server = Server::new(listener.map_err(failed)?, config).map_err(failed)?;
    let address = Invitation::parse(&server.address().map_err(failed)?.to_string())?.server;
    let stopper = server.stopper();
    thread::spawn(move || server.run());
    Ok((address, stopper))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_real_network_goes_before_those_of_virtual_machines() {
        let (virtual_box, wifi) = (Ipv4Addr::new(192, 168, 56, 1), Ipv4Addr::new(10, 3, 0, 27));
        let (cable, tunnel) = (Ipv4Addr::new(192, 168, 1, 20), Ipv4Addr::new(10, 8, 0, 2));
        assert_eq!(best_address(&[virtual_box, cable, wifi], Some(wifi.into())), Some(wifi));
        assert_eq!(best_address(&[virtual_box, wifi], Some(tunnel.into())), Some(wifi));
        assert_eq!(best_address(&[virtual_box, wifi], None), Some(wifi));
    }
}
