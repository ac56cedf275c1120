//! Tickets: what takes a place in a room back after the program that had it has ended.
//!
//! A ticket is worth something for two minutes at most, so one that cannot be written is let go.

use crate::{GameId, Library, Store, names};

const HEADING: &str = "tanchishe ticket 1\n";

/// The link that the text begins with. Its scheme is left out, since a server may redirect to `https`.
fn room_of(text: &str) -> Option<&str> {
    text.split(' ').next()?.rsplit("://").next()
}

impl<S: Store> Library<S> {
    /// `text` begins with the room's link and a space. `None` deletes the ticket.
    pub(crate) async fn keep_ticket(&mut self, id: &GameId, text: Option<&str>, in_use: bool) {
        let path = names::ticket(id);
        self.store.set_held(&path, in_use && text.is_some());
        let _ = match text {
            Some(text) => self.write_own(&path, &format!("{HEADING}{text}")).await,
            None => self.store.remove(&[path]).await,
        };
        self.remove_old_tickets(id).await;
    }

    /// A ticket that a running program still uses is left to it: that is another player.
    pub(crate) async fn take_ticket(&mut self, link: &str, new_id: &GameId) -> Option<String> {
        let mut ids = self.ids_in(names::TICKETS, names::TICKET).await;
        ids.sort_unstable();
        for id in ids.iter().rev() {
            let path = names::ticket(id);
            let Ok(Some(file)) = self.text_at(&path).await else { continue };
            let Some(text) = file.strip_prefix(HEADING) else { continue };
            if room_of(text) != room_of(link) || self.store.is_in_use(&path).await {
                continue;
            }
            let claimed = names::ticket(new_id);
            self.store.set_held(&claimed, true);
            if self.store.rename(&path, &claimed).await == Ok(true) {
                return Some(text.into());
            }
        }
        None
    }

    async fn remove_old_tickets(&mut self, newest: &GameId) {
        let ids = self.ids_in(names::TICKETS, names::TICKET).await;
        let old = ids.iter().filter(|id| id.is_days_before(newest)).map(names::ticket);
        let unused: Vec<String> = old.filter(|path| !self.store.is_held(path)).collect();
        if !unused.is_empty() {
            let _ = self.store.remove(&unused).await;
        }
    }
}
