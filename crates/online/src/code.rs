//! The six characters that name a room.

use std::fmt::{self, Display, Formatter};

use tanchishe_text::{Message, excerpt, half_width, msg};

/// Without 0 O Q D, 1 I L, 2 Z, 5 S, 8 B, 6 G and U V, no two look alike in either case.
const ALPHABET: &[u8] = b"3479ACEFHJKMNPRTWXY";
const LENGTH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([u8; LENGTH]);

impl Code {
    pub fn of_chance(mut chance: u64) -> Self {
        Self([(); LENGTH].map(|()| {
            let letter = ALPHABET[(chance % ALPHABET.len() as u64) as usize];
            chance /= ALPHABET.len() as u64;
            letter
        }))
    }

    /// In either case, and with any spaces or a full stop. A client of someone else's may use more letters than ours.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let letters = text.chars().map(half_width).filter(|c| !c.is_whitespace());
        let letters = letters.collect::<String>().to_ascii_uppercase();
        match <[u8; LENGTH]>::try_from(letters.trim_end_matches('.').as_bytes()) {
            Ok(code) if code.iter().all(u8::is_ascii_alphanumeric) => Ok(Self(code)),
            _ => Err(msg!("room-bad-code", value = excerpt(text))),
        }
    }

    /// For text that may also be a host's name, such as `ubuntu`. It is a code if it has only the
    /// letters of our codes, or is in upper case.
    pub fn recognise(text: &str) -> Option<Self> {
        let code = Self::parse(text).ok()?;
        let is_ours = code.0.iter().all(|letter| ALPHABET.contains(letter));
        (is_ours || !text.contains(char::is_lowercase)).then_some(code)
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| write!(f, "{}", char::from(letter)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_back_however_it_is_typed() {
        let code = Code::of_chance(123_456_789);
        assert_eq!(Code::parse(&code.to_string().to_lowercase()), Ok(code));
        assert_eq!(Code::parse(" ａce 347\n").unwrap().to_string(), "ACE347");
        assert_eq!(Code::recognise(" rwrem9。"), Code::parse("RWREM9").ok());
        assert!(Code::recognise("ubuntu").is_none() && Code::recognise("RWREM0").is_some());
        for wrong in ["", "ACE34", "ACE3477", "ACE/47", "蛇蛇"] {
            assert!(Code::parse(wrong).is_err(), "{wrong}");
        }
    }
}
