//! The ways into a room, and reading one from a code or a link.

use tanchishe_formats::options::Options;
use tanchishe_online::{Address, Code, Invitation, Ticket};
use tanchishe_text::{Message, msg};

use super::{Context, Question, Screen};
use crate::settings::Settings;

/// How the player gets into a room.
#[derive(Clone, Debug)]
pub enum Visit {
    /// On a server that this program starts.
    Host(Box<Options>),
    Open(Address, Box<Options>),
    Enter(Address, Code, Option<Ticket>),
}

impl Visit {
    /// What was given on a command line: a link, a server's address, or a code on the known server.
    pub fn invitation(text: &str, settings: &Settings) -> Result<Invitation, Message> {
        let Some(code) = Code::recognise(text) else { return Invitation::parse(text) };
        let server = settings.room_server().ok_or(msg!("room-needs-link"))?;
        Ok(Invitation { server, code: Some(code) })
    }

    /// The field for a code or a link. `prompt` is the id of the message above it.
    pub(crate) fn question(prompt: &str, text: &str, context: &Context) -> Screen {
        let known = context.settings.room_server();
        Question::screen("friends-enter", prompt, text, move |text| {
            Ok(read(text, known.clone())?.into())
        })
    }
}

/// Reads a link to any server, or a code on the known one.
fn read(text: &str, known: Option<Address>) -> Result<Visit, Message> {
    let link = Invitation::parse(text);
    if let Ok(Invitation { server, code: Some(code) }) = link {
        return Ok(Visit::Enter(server, code, None));
    }
    if text.contains(['/', '?', ':']) {
        return link.and(Err(msg!("room-link-lacks-code")));
    }
    let code = Code::parse(text)?;
    Ok(Visit::Enter(known.ok_or(msg!("room-needs-link"))?, code, None))
}
