//! A reply that held no move.

use serde::{Deserialize, Serialize};
use tanchishe_text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lapse {
    /// The turn that it should have answered.
    pub turn: u32,
    pub reason: Reason,
    /// The start of the reply's body as it came, or the system's words for a failed connection.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Late,
    Status(u16),
    NoMove,
    Connection,
}

impl Lapse {
    pub fn describe(&self) -> Message {
        match self.reason {
            Reason::Late => msg!("lapse-late"),
            Reason::Status(status) => msg!("lapse-status", status = status, text = &self.text),
            Reason::NoMove => msg!("lapse-no-move", text = &self.text),
            Reason::Connection => msg!("lapse-connection", text = &self.text),
        }
    }
}
