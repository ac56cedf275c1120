//! Where a server is, and the links to its rooms.

mod pasted;

use std::fmt::{self, Display, Formatter};
use std::net::IpAddr;

use http::Uri;
use tanchishe_formats::link;
use tanchishe_text::{Message, excerpt, msg};

use crate::Code;

const MAX_CHARS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    is_secure: bool,
    /// The host, the port, and a path that ends in `/`.
    place: String,
}

/// What a link says: a server, and perhaps one of its rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: Address,
    pub code: Option<Code>,
}

impl Invitation {
    /// The link may stand in a sentence. With no scheme, it is `http`.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let refusal = || msg!("room-bad-address", value = excerpt(text));
        let found = pasted::find_link(text);
        let (scheme, rest) = found.split_once("://").unwrap_or(("http", &found));
        let is_secure = match &*scheme.to_ascii_lowercase() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => return Err(refusal()),
        };
        let uri: Uri = format!("http://{rest}").parse().map_err(|_| refusal())?;
        let host = uri.host().filter(|host| !host.is_empty()).ok_or_else(refusal)?;
        let port = uri.port_u16().map(|port| format!(":{port}")).unwrap_or_default();
        let folder = uri.path().trim_end_matches("index.html").trim_end_matches('/');
        let place = format!("{host}{port}{folder}/");
        // A user's name, or a port that is no number, would be dropped unseen.
        let is_whole = uri.authority().is_some_and(|all| all.as_str() == format!("{host}{port}"));
        if !is_whole || !place.is_ascii() || place.len() > MAX_CHARS {
            return Err(refusal());
        }
        let code = link::split(uri.query().unwrap_or_default())?.read("room", Code::parse)?;
        Ok(Self { server: Address { is_secure, place }, code })
    }
}

impl Address {
    pub fn link(&self, code: Code) -> String {
        format!("{self}?room={code}")
    }

    /// Whether only this machine can reach it.
    pub fn is_loopback(&self) -> bool {
        let uri = self.to_string().parse::<Uri>().unwrap_or_default();
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        let last_label = host.rsplit('.').next().unwrap_or_default();
        last_label.eq_ignore_ascii_case("localhost")
            || host.parse().is_ok_and(|ip: IpAddr| ip.to_canonical().is_loopback())
    }

    /// Where a redirect of a room's socket points, if that is to a server over TLS.
    pub(crate) fn of_redirect(location: &str) -> Option<Self> {
        let Self { is_secure, place } = Invitation::parse(location).ok()?.server;
        let folder = place.strip_suffix("/ws/").map(|folder| format!("{folder}/"));
        is_secure.then(|| Self { is_secure, place: folder.unwrap_or(place) })
    }

    /// The code is in it, so that a proxy can send all of a room to one server.
    pub(crate) fn socket(&self, code: Code) -> String {
        format!("{}://{}ws?room={code}", if self.is_secure { "wss" } else { "ws" }, self.place)
    }
}

impl Display for Address {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}://{}", if self.is_secure { "https" } else { "http" }, self.place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_read_as_people_paste_them() {
        let code = Code::parse("ACE347").unwrap();
        for (text, socket, has_code) in [
            ("127.0.0.1:7353", "ws://127.0.0.1:7353/ws?room=ACE347", false),
            (
                " HTTPS://example.org/snake/index.html\n",
                "wss://example.org/snake/ws?room=ACE347",
                false,
            ),
            ("http://[::1]:80?from=chat&Room=ace347#top", "ws://[::1]:80/ws?room=ACE347", true),
        ] {
            let invitation = Invitation::parse(text).unwrap();
            assert_eq!(invitation.server.socket(code), socket);
            assert_eq!(invitation.code.is_some(), has_code);
            let again = Invitation::parse(&invitation.server.link(code));
            assert_eq!(again, Ok(Invitation { code: Some(code), ..invitation }));
        }
    }

    #[test]
    fn a_link_is_found_in_a_sentence() {
        let link = "https://example.org/snake/?room=ACE347";
        for sentence in [
            "LINK。",
            "LINK.",
            "Join me at LINK, it is fun!",
            "快来玩：LINK，等你",
            "快来LINK等你",
            "（LINK）",
            "“LINK”",
            "<LINK>",
            "[a game](LINK)",
            "See https://example.com first, then LINK?",
        ] {
            let Invitation { server, code } =
                Invitation::parse(&sentence.replace("LINK", link)).unwrap();
            assert_eq!(server.link(code.unwrap()), link, "{sentence}");
        }
        for text in [
            "服务器是 http://10.0.0.2:7353。",
            "10。0。0。2：7353",
            "到10.0.0.2:7353/?room=ACE347来",
        ] {
            assert_eq!(
                Invitation::parse(text).unwrap().server.to_string(),
                "http://10.0.0.2:7353/"
            );
        }
    }

    #[test]
    fn loopback_is_told_from_the_network() {
        let is_loopback = |text| Invitation::parse(text).unwrap().server.is_loopback();
        assert!(["127.0.0.1:7353", "http://[::1]/a", "LocalHost"].into_iter().all(is_loopback));
        assert!(!["192.168.1.20", "127.example.org"].into_iter().any(is_loopback));
    }

    #[test]
    fn what_is_no_address_is_refused() {
        for text in ["", "ftp://a", "a b", "http://a:port", "http://me@a", "a/?room=12", "a/\x1b"] {
            assert!(Invitation::parse(text).is_err(), "{text}");
        }
    }
}
