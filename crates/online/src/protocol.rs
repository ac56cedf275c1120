//! What goes over the wire: one JSON value in each text message. See `docs/protocol.md`.

use std::ops::Not;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Number;
use tanchishe_engine::Game;
use tanchishe_formats::value;
use tanchishe_text::{Message, is_unprintable, msg};

use crate::limits::{IDLE_TIME, NAME_CHARS, WATCHERS};

pub const VERSION: u32 = 1;
/// A tick whose number divides by this carries a checksum.
pub const CHECKED_TICKS: u64 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    Hello(Hello),
    /// `way` is one of `UDLR`.
    Turn {
        round: u32,
        tick: u64,
        way: char,
    },
    /// `at` comes back in the pong. `rtt` is the last round trip, for the others to see.
    Ping {
        #[serde(default = "zero")]
        at: Number,
        #[serde(default, deserialize_with = "whole_millis")]
        rtt: u32,
    },
    Name(String),
    /// Whether to stay out of the next matches.
    Watch(bool),
    /// From the owner.
    Rules(String),
    /// From the owner.
    Start,
    /// To the round's result, once only rivals are left.
    Skip,
    /// Asks for the round again.
    Sync,
    Leave,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    pub version: u32,
    pub name: String,
    /// The rules of a room to open. Without them, the room must be there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub open: Option<String>,
    /// To take a place back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    /// The number of the last round whose end this client has seen.
    pub seen: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToClient {
    Welcome {
        token: String,
    },
    /// The last message of a connection.
    Refused(Refusal),
    Room(RoomState),
    Round(RoundState),
    /// `turns` has one of `UDLR.` for each seat.
    Tick {
        n: u64,
        turns: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        sum: Option<u32>,
        /// The seats of the people for whom a rival played this tick.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        away: Vec<usize>,
    },
    /// `rtts` are in the order of the room's members.
    Pong {
        at: Number,
        rtts: Vec<u32>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    pub rules: String,
    /// In the order in which they came.
    pub members: Vec<MemberState>,
    /// Indexes into `members`.
    pub you: usize,
    pub owner: usize,
    /// Whether a match is on.
    pub playing: bool,
    /// Whether the last match was stopped because nobody steered.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub stopped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberState {
    pub name: String,
    /// In the match that is on, or else in one that began now. A watcher has none.
    pub seat: Option<usize>,
    /// Whether they chose to watch.
    pub watches: bool,
    pub away: bool,
}

/// A round with its moves so far: all that is needed to play it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundState {
    /// From 1, through all the room's matches.
    pub number: u32,
    /// With the seed.
    pub rules: String,
    pub seats: Vec<SeatState>,
    /// The receiver's.
    pub seat: Option<usize>,
    /// Milliseconds until the next tick.
    pub wait: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatState {
    /// `person`, or a rival's strength.
    pub player: String,
    pub name: String,
    /// Rounds won before this one.
    pub wins: u32,
    /// One of `UDLR.` for each tick that the snake has played.
    pub moves: String,
    /// Whether a rival steered for this person in this round, or in an earlier one that they won.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub rival_played: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    Version {
        server: u32,
        client: u32,
    },
    BadMessage,
    BadName,
    BadRules,
    TooLarge,
    TooFast,
    /// From one address.
    TooManyConnections,
    TooManyRooms,
    TooManyGuesses,
    ServerFull,
    RoomFull,
    NoRoom,
    CodeTaken,
    /// The same token came on another connection.
    Replaced,
    Idle,
    Stopping,
    /// One that a later server has.
    #[serde(other)]
    Other,
}

fn zero() -> Number {
    0.into()
}

/// A browser's clock has fractions, and a client that has no round trip yet may send `null`.
fn whole_millis<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let millis = Option::<f64>::deserialize(deserializer)?;
    Ok(millis.unwrap_or_default().ceil() as u32)
}

impl Refusal {
    pub fn message(self) -> Message {
        match self {
            Self::Version { server, client } => {
                msg!("refused-version", server = server, client = client)
            }
            Self::BadName => msg!("room-bad-name", max = NAME_CHARS),
            Self::BadRules => msg!("refused-rules"),
            Self::TooFast => msg!("refused-too-fast"),
            Self::TooManyConnections => msg!("refused-connections"),
            Self::TooManyRooms => msg!("refused-rooms"),
            Self::TooManyGuesses => msg!("refused-guesses"),
            Self::ServerFull => msg!("refused-server-full"),
            Self::RoomFull => msg!("refused-room-full", watchers = WATCHERS),
            Self::NoRoom => msg!("refused-no-room"),
            Self::Replaced => msg!("refused-replaced"),
            Self::Idle => msg!("refused-idle", minutes = IDLE_TIME.as_secs() / 60),
            Self::Stopping => msg!("refused-stopping"),
            Self::BadMessage | Self::TooLarge | Self::CodeTaken | Self::Other => {
                msg!("refused-other")
            }
        }
    }
}

impl Hello {
    /// A connection's first message. Another version may differ in all but its number, so that goes first.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let json: serde_json::Value =
            serde_json::from_str(text).map_err(|_| Refusal::BadMessage)?;
        let client = json["hello"]["version"].as_u64().and_then(|number| number.try_into().ok());
        match (client, ToServer::parse(text)) {
            (Some(VERSION), Ok(ToServer::Hello(hello))) => {
                Ok(Self { name: name(&hello.name).map_err(|_| Refusal::BadName)?, ..hello })
            }
            (Some(VERSION) | None, _) => Err(Refusal::BadMessage),
            (Some(client), _) => Err(Refusal::Version { server: VERSION, client }),
        }
    }
}

impl ToServer {
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        serde_json::from_str(text).map_err(|_| Refusal::BadMessage)
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }
}

impl ToClient {
    /// `None` for one that this version does not know.
    pub fn parse(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }
}

/// A person's name, without stray spaces. It may be empty, and the room then gives one.
pub fn name(text: &str) -> Result<String, Message> {
    let fits = |name: &String| name.chars().count() <= NAME_CHARS && !name.contains(is_unprintable);
    let name = if text.trim().is_empty() { Some(String::new()) } else { value::name(text).ok() };
    name.filter(fits).ok_or(msg!("room-bad-name", max = NAME_CHARS))
}

/// FNV-1a, a number at a time, over each snake's head, length and score, and then the food.
pub fn checksum(game: &Game) -> u32 {
    let snakes = game.snakes().iter().flat_map(|snake| {
        [snake.head().x.into(), snake.head().y.into(), snake.length() as u32, snake.score() as u32]
    });
    let food = game.food().iter().flat_map(|cell| [cell.x.into(), cell.y.into()]);
    snakes.chain(food).fold(0x811c_9dc5, |sum, number: u32| (sum ^ number).wrapping_mul(0x100_0193))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Frozen: clients that others have written send and read these.
    const VERSION_1: &str = include_str!("../tests/samples/protocol-v1.txt");

    #[test]
    fn version_1_reads_and_writes_as_it_did() {
        for line in VERSION_1.lines() {
            let (sender, text) = line.split_once(' ').unwrap();
            let again = match sender {
                ">" => ToServer::parse(text).unwrap().text(),
                _ => ToClient::parse(text).unwrap().text(),
            };
            assert_eq!(again, text);
        }
    }

    #[test]
    fn the_version_is_checked_before_all_else() {
        let later = Hello::parse(r#"{"hello":{"version":7,"name":["a list"]}}"#);
        assert_eq!(later, Err(Refusal::Version { server: 1, client: 7 }));
        assert_eq!(Hello::parse(r#""start""#), Err(Refusal::BadMessage));
        assert_eq!(
            ToClient::parse(r#"{"refused":"new"}"#),
            Some(ToClient::Refused(Refusal::Other))
        );
    }

    #[test]
    fn a_ping_may_hold_any_numbers_or_none() {
        for (sent, read) in [
            (r#"{"at":-5,"rtt":1.5}"#, r#"{"at":-5,"rtt":2}"#),
            (r#"{"at":0.25}"#, r#"{"at":0.25,"rtt":0}"#),
            (r#"{"rtt":null}"#, r#"{"at":0,"rtt":0}"#),
            (r#"{"at":1,"rtt":-3}"#, r#"{"at":1,"rtt":0}"#),
        ] {
            let ping = ToServer::parse(&format!(r#"{{"ping":{sent}}}"#)).unwrap();
            assert_eq!(ping.text(), format!(r#"{{"ping":{read}}}"#));
        }
    }

    #[test]
    fn a_name_is_short_and_plain_text() {
        assert_eq!(name("  小明  <b> ").unwrap(), "小明 <b>");
        assert!(name(&"蛇".repeat(16)).is_ok() && name(&"蛇".repeat(17)).is_err());
        assert!(name("a\x1b[2J").is_err() && name("a\u{61c}").is_err());
    }
}
