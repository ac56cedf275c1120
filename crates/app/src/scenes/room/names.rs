//! The players' names as they show during and after a round.

use tanchishe_formats::replay::{Player, Replay};
use tanchishe_online::{Client, Live};
use tanchishe_text::msg;

use super::holder;
use crate::shared::Context;

/// Whether a rival steers for the person in this seat, or is about to.
fn is_absent(client: &Client, live: &Live, seat: usize) -> bool {
    let has_dropped = holder(client, seat).is_none_or(|member| member.away);
    live.header().seats[seat].player == Player::Person
        && !live.game().is_over()
        && (has_dropped || live.is_away(seat))
}

/// The round's header, with a note after the name of each person who is or was away. Every theme
/// draws the names, so every theme shows the notes.
pub(super) fn with_notes(client: &Client, live: &Live, context: &Context) -> Replay {
    let mut header = live.header().clone();
    for (index, seat) in header.seats.iter_mut().enumerate() {
        if is_absent(client, live, index) {
            seat.name = context.say(&msg!("room-name-away", name = &seat.name));
        } else if live.game().is_over() && live.rival_played(index) {
            seat.name = context.say(&msg!("room-name-with-rival", name = &seat.name));
        }
    }
    header
}
