//! A position of a suite: a `/move` request, with the moves that are right or wrong there.

use serde::Deserialize;
use serde_json::Value;
use tanchishe_formats::source::decode;
use tanchishe_formats::value::{self, check_version};
use tanchishe_text::{Message, msg};

use crate::api::Request;
use crate::{Move, Record};

const VERSION: u32 = 1;
const OWN_KEYS: [&str; 3] = ["version", "allow", "forbid"];

pub struct TestPosition {
    /// It has one turn.
    pub record: Record,
    /// The file without our own keys.
    pub request: String,
    pub good_moves: Vec<Move>,
}

#[derive(Deserialize)]
struct Expectation {
    version: Option<u32>,
    allow: Option<Vec<String>>,
    forbid: Option<Vec<String>>,
}

impl TestPosition {
    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        let text = decode(bytes)?;
        let record = Record::of_request(&Request::parse(text.as_bytes())?)?;
        let mut whole: Value = serde_json::from_str(&text).map_err(|_| msg!("error-damaged"))?;
        let Expectation { version, allow, forbid } = crate::api::with_path(&whole)?;
        check_version(version.unwrap_or(VERSION), VERSION)?;
        if allow.is_none() && forbid.is_none() {
            return Err(msg!("suite-no-expectation"));
        }
        let read = |words: Option<Vec<String>>, key: &'static str| {
            words
                .map(|words| {
                    Move::parse_list(&words.join(",")).map_err(|problem| problem.within(key))
                })
                .transpose()
        };
        let mut good_moves = read(allow, "allow")?.unwrap_or(Move::ALL.into());
        let forbidden = read(forbid, "forbid")?.unwrap_or_default();
        good_moves.retain(|way| !forbidden.contains(way));
        if good_moves.is_empty() {
            return Err(msg!("suite-no-good-move"));
        }
        if record.own_seat.is_none() {
            return Err(msg!("arena-not-on-board").within("you"));
        }
        if let Some(fields) = whole.as_object_mut() {
            fields.retain(|key, _| !OWN_KEYS.contains(&key.as_str()));
        }
        Ok(Self { record, request: whole.to_string(), good_moves })
    }

    /// A position's file. `key` is `allow` or `forbid`, and `request` is a JSON object.
    pub fn text(request: &str, key: &str, moves: &[Move]) -> String {
        let moves = crate::api::json(&moves);
        format!("{{\"version\":{VERSION},\"{key}\":{moves},\n{}\n", &request[1..])
    }
}

impl Move {
    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    pub fn list(moves: &[Self]) -> String {
        Vec::from_iter(moves.iter().map(|way| way.name())).join(", ")
    }

    /// Reads moves with commas between them.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, Message> {
        let words = text.split(',').filter(|word| !word.trim().is_empty());
        words.map(|word| value::choice(word, &Self::ALL, Self::name)).collect()
    }
}
