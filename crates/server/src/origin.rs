//! Who a request is from, as far as its headers say.

use std::net::{IpAddr, SocketAddr};

use hyper::HeaderMap;
use hyper::header::{self, HeaderValue};
use tanchishe_online::Invitation;

/// The last address is the one that the proxy saw. A client can write any before it.
pub fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let line = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last = line.to_str().ok()?.rsplit(',').next()?.trim();
    match last.parse::<SocketAddr>() {
        Ok(with_port) => Some(with_port.ip()),
        Err(_) => last.trim_matches(['[', ']']).parse().ok(),
    }
}

/// Whether no other site's page is behind it. A browser names such a page in `Origin`, or in `Host`
/// when the site has pointed its own name at this machine.
pub fn is_local(headers: &HeaderMap) -> bool {
    let mut names = headers.get_all(header::ORIGIN).iter().chain(headers.get_all(header::HOST));
    names.all(names_loopback)
}

fn names_loopback(value: &HeaderValue) -> bool {
    let invitation = value.to_str().ok().and_then(|text| Invitation::parse(text).ok());
    invitation.is_some_and(|invitation| invitation.server.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_is_read_with_or_without_its_port() {
        for (line, address) in [
            ("203.0.113.7:5100", "203.0.113.7"),
            ("10.0.0.1, [2001:db8::1]:443", "2001:db8::1"),
            ("[2001:db8::1]", "2001:db8::1"),
            ("2001:db8::1", "2001:db8::1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", HeaderValue::from_static(line));
            assert_eq!(forwarded_for(&headers), address.parse().ok());
        }
    }
}
