//! The limits on one address.

use std::cell::RefCell;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::rc::Rc;
use std::time::Duration;

use crate::allowance::Allowance;

const MINUTE: Duration = Duration::from_secs(60);

/// What is limited by how many there are at once.
#[derive(Clone, Copy)]
pub enum Holding {
    Pages,
    Sockets,
}

/// What is limited by how many there are in a minute.
#[derive(Clone, Copy)]
pub enum Deed {
    NewRoom,
    WrongCode,
}

#[derive(Default)]
struct Account {
    held: [u32; 2],
    spent: [Allowance; 2],
}

#[derive(Clone, Default)]
pub struct Gate(Rc<RefCell<HashMap<IpAddr, Account>>>);

/// Gives its place back when it is dropped.
pub struct Pass {
    gate: Gate,
    address: IpAddr,
    kind: Holding,
}

impl Drop for Pass {
    fn drop(&mut self) {
        if let Some(account) = self.gate.0.borrow_mut().get_mut(&self.address) {
            account.held[self.kind as usize] -= 1;
        }
    }
}

/// One home has all the addresses of an IPv6 network.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Gate {
    fn with_account<T>(
        &self,
        address: IpAddr,
        now: Duration,
        work: impl FnOnce(&mut Account) -> T,
    ) -> T {
        let mut accounts = self.0.borrow_mut();
        // Only when the table would grow, so that it costs little and needs no timer.
        if accounts.len() == accounts.capacity() {
            accounts.retain(|_, account| {
                account.held != [0; 2]
                    || account.spent.iter().any(|spent| !spent.debt(now).is_zero())
            });
        }
        work(accounts.entry(household(address)).or_default())
    }

    pub fn admit(&self, address: IpAddr, kind: Holding, most: u32, now: Duration) -> Option<Pass> {
        self.with_account(address, now, |account| {
            let held = &mut account.held[kind as usize];
            (*held < most).then(|| {
                *held += 1;
                Pass { gate: self.clone(), address: household(address), kind }
            })
        })
    }

    pub fn allows(&self, address: IpAddr, deed: Deed, a_minute: u32, now: Duration) -> bool {
        self.with_account(address, now, |account| {
            account.spent[deed as usize].debt(now) + MINUTE / a_minute <= MINUTE
        })
    }

    pub fn count(&self, address: IpAddr, deed: Deed, a_minute: u32, now: Duration) {
        self.with_account(address, now, |account| {
            account.spent[deed as usize].spend(MINUTE / a_minute, now);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_network_is_one_address() {
        let (gate, now) = (Gate::default(), Duration::ZERO);
        let admit = |address: &str| gate.admit(address.parse().unwrap(), Holding::Sockets, 1, now);
        let first = admit("2001:db8::1");
        assert!(admit("2001:db8::2").is_none() && admit("2001:db8:0:1::1").is_some());
        drop(first);
        assert!(admit("2001:db8::2").is_some());
    }

    #[test]
    fn an_allowance_comes_back_and_its_account_is_forgotten() {
        let gate = Gate::default();
        for second in 0..10_000 {
            let (address, now) =
                (IpAddr::from((second as u32).to_be_bytes()), Duration::from_secs(second));
            for _ in 0..2 {
                gate.count(address, Deed::WrongCode, 2, now);
            }
            assert!(!gate.allows(address, Deed::WrongCode, 2, now + MINUTE / 3));
            assert!(gate.allows(address, Deed::WrongCode, 2, now + MINUTE / 2));
        }
        assert!(gate.0.borrow().len() < 300);
    }
}
