//! What a server needs of this machine: its address on the network, and the browser game.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::{env, thread};

use tanchishe_online::{Address, Invitation};
use tanchishe_server::{Config, DEFAULT_PORT, Server, Site, Stopper};
use tanchishe_text::{Message, msg};

use crate::files;

/// The address that a friend on the same network would use.
pub fn lan_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let addresses = interfaces.filter(|it| !it.is_loopback() && it.is_oper_up()).filter_map(|it| {
        match it.ip() {
            IpAddr::V4(address) => Some(address),
            IpAddr::V6(_) => None,
        }
    });
    // Homes have 192.168, offices 10, and containers on this machine mostly 172.
    let rank = |address: &Ipv4Addr| {
        [192, 10, 172]
            .iter()
            .position(|&first| address.is_private() && address.octets()[0] == first)
    };
    addresses.min_by_key(|address| rank(address).unwrap_or(usize::MAX)).map(IpAddr::V4)
}

/// The browser game from the folder that was asked for, or from a usual place if it is there.
pub fn site(asked: Option<&Path>) -> Result<Site, Message> {
    let beside_program = env::current_exe().ok().map(|program| program.with_file_name("web"));
    let mut usual = [PathBuf::from("dist/web")].into_iter().chain(beside_program);
    match asked.map(PathBuf::from).or_else(|| usual.find(|it| it.join("index.html").is_file())) {
        Some(folder) => Site::read(&folder).map_err(|problem| problem.within(files::name(&folder))),
        None => Ok(Site::default()),
    }
}

/// Serves this network from a thread of this program, on the usual port if that is free.
pub(crate) fn start() -> Result<(Address, Stopper), Message> {
    let ip = lan_address().ok_or(msg!("room-no-network"))?;
    let bind = |port| {
        let config = Config { site: site(None)?, ..Config::default() };
        Server::bind(SocketAddr::new(ip, port), config).map_err(files::explain)
    };
    let server = bind(DEFAULT_PORT).or_else(|_| bind(0))?;
    let address = Invitation::parse(&server.address().map_err(files::explain)?.to_string())?.server;
    let stopper = server.stopper();
    thread::spawn(move || server.run());
    Ok((address, stopper))
}
