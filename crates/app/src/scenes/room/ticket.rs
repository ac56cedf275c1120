//! Keeping a room's ticket, so that a player who closes the game and opens the link again has their
//! snake back.

use tanchishe_online::{Client, Ticket};
use tanchishe_storage::{GameId, Pending, Request};

use crate::shared::Context;
use crate::ui::effect::Effect;

pub(super) struct KeptTicket {
    id: GameId,
    /// As the library and the front end were last told it.
    ticket: Option<Ticket>,
    text: Option<String>,
}

impl KeptTicket {
    pub fn new(context: &mut Context) -> Self {
        Self { id: context.new_game_id(), ticket: None, text: None }
    }

    /// Asks for the ticket that a program left when it ended in the room with this link.
    pub fn take_over(&self, link: String, context: &mut Context) -> Pending<Option<String>> {
        context.ask(|reply| Request::TakeTicket { link, new_id: self.id.clone(), reply })
    }

    pub fn follow(&mut self, client: &Client, context: &mut Context) {
        if self.ticket.as_ref() == client.ticket() {
            return;
        }
        self.ticket = client.ticket().cloned();
        let as_text = |Ticket { token, seen }: &Ticket| format!("{} {seen} {token}", client.link());
        self.text = self.ticket.as_ref().map(as_text);
        context.effects.push(Effect::Ticket(self.text.clone()));
        self.write(true, context);
    }

    /// Leaves it for whichever program opens the link next.
    pub fn let_go(&self, context: &mut Context) {
        self.write(false, context);
    }

    fn write(&self, in_use: bool, context: &mut Context) {
        context.send(Request::KeepTicket { id: self.id.clone(), text: self.text.clone(), in_use });
    }
}

/// The room's link, and the ticket, from the text that they are kept as.
pub(crate) fn parse_ticket(text: &str) -> Option<(&str, Ticket)> {
    let (link, rest) = text.split_once(' ')?;
    let (seen, token) = rest.split_once(' ')?;
    Some((link, Ticket { token: token.into(), seen: seen.parse().ok()? }))
}
