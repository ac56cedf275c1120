//! From a code or a link to a room.

use tanchishe_online::{Address, Client, Code, Invitation};
use tanchishe_text::{Message, msg};

use super::Visit;
use crate::scenes::{Context, Question, Screen};
use crate::settings::Settings;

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

/// By a link to any server, or by a code on the known one.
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

/// The field again, with the reason and the code in it, if that code did not get the client in.
pub(super) fn second_try(client: &Client, context: &Context) -> Option<Screen> {
    let reason = client.failure()?.id();
    if client.room().is_some() || !matches!(reason, "refused-no-room" | "refused-guesses") {
        return None;
    }
    let is_known = context.settings.room_server().as_ref() == Some(client.server());
    let text = if is_known { client.code().to_string() } else { client.link() };
    Some(Visit::question(reason, &text, context))
}
