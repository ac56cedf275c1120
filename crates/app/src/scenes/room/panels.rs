//! A room's small pages: on the way in, over a round, and when it has gone wrong.

use std::sync::Arc;

use tanchishe_online::{Client, Live};
use tanchishe_text::{Message, msg};

use super::lobby::start_control;
use super::{RoomAction, leave};
use crate::scenes::seats::Seats;
use crate::scenes::{Action, Context, Page, Screen};
use crate::ui::view::PageKind;

pub(super) fn connecting(context: &Context) -> Page {
    context.list("room-connecting", vec![context.control("cancel", Action::Back)])
}

pub(super) fn failure(problem: &Message, has_kept: bool, context: &Context) -> Page {
    let mut page = context.list("menu-friends", vec![context.control("ok", Action::Back)]);
    page.paragraphs.push(context.say(problem));
    page.paragraphs.extend(has_kept.then(|| context.text("room-rounds-kept")));
    page
}

pub(super) fn menu(context: &Context) -> Page {
    let controls =
        vec![context.keyed("back", Action::Back, "Esc"), context.control("room-leave", leave())];
    Page::new(PageKind::Pause, context.text("room-no-pause"), controls)
}

/// Of a round that is over. Only the last of a match has anything to choose.
pub(super) fn result(client: &Client, live: &Live, context: &Context) -> Option<Page> {
    let (room, _) = client.room().filter(|_| live.game().is_over())?;
    let seats = Seats { replay: live.header(), game: live.game() };
    let (mut lines, mut controls) = (seats.summary(live.seat().as_slice(), context), Vec::new());
    if room.playing {
        lines.push(msg!("room-next-round"));
    } else {
        controls.extend([
            start_control("rematch", room, context),
            context.keyed("room-lobby", RoomAction::ShowLobby, "Esc"),
            context.control("watch-replay", Screen::Replay(Arc::new(live.replay()))).minor(),
            context.control("room-leave", leave()).minor(),
        ]);
    }
    let paragraphs = lines.iter().map(|line| context.say(line)).collect();
    Some(Page {
        paragraphs,
        ..Page::new(PageKind::End, context.say(&seats.result(context)), controls)
    })
}
