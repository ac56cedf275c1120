//! A room's small pages: on the way in, over a round, and when it has gone wrong.

use std::sync::Arc;

use tanchishe_online::{Client, Live};
use tanchishe_text::{Message, msg};

use super::lobby::start_control;
use super::names;
use crate::shared::seats::Seats;
use crate::shared::{Action, Context, Page, RoomAction, Screen};
use crate::ui::view::PageKind;

pub(super) fn connecting(context: &Context) -> Page {
    context.list("room-connecting", vec![context.control("cancel", Action::Back)])
}

pub(super) fn failure(problem: &Message, has_kept: bool, context: &Context) -> Page {
    let mut page = context.list("menu-friends", vec![context.control("ok", Action::Back)]);
    page.paragraphs.push(context.say(problem));
    if has_kept {
        page.paragraphs.push(context.text("room-rounds-kept"));
    }
    page
}

pub(super) fn menu(context: &Context) -> Page {
    let controls = vec![
        context.keyed("back", Action::Back, "Esc"),
        context.control("room-leave", RoomAction::AskToLeave),
    ];
    Page::new(PageKind::Pause, context.text("room-no-pause"), controls)
}

/// It is the room's own page, because a new round closes whatever lies over the room.
pub(super) fn leave_question(context: &Context) -> Page {
    let controls = vec![
        context.control("cancel", Action::Back),
        context.control("room-leave", RoomAction::Leave),
    ];
    Page {
        paragraphs: vec![context.text("room-leave-line")],
        ..context.list("room-leave", controls)
    }
}

/// The result of a round that is over. Only the last round of a match offers any choice.
pub(super) fn result(client: &Client, live: &Live, context: &Context) -> Option<Page> {
    if !live.game().is_over() {
        return None;
    }
    let (room, _) = client.room()?;
    let header = names::with_notes(client, live, context);
    let seats = Seats { replay: &header, game: live.game() };
    let mut lines = seats.summary(live.seat().as_slice(), context);
    let mut controls = Vec::new();
    if live.seat().is_some_and(|seat| live.rival_played(seat)) {
        lines.push(msg!("room-rival-played-for-you"));
    }
    if room.stopped {
        lines.push(msg!("room-match-stopped"));
    }
    if room.playing {
        lines.push(msg!("room-next-round"));
    } else {
        controls.extend([
            start_control("rematch", room, context),
            context.keyed("room-lobby", RoomAction::ShowLobby, "Esc"),
            context.control("watch-replay", Screen::Replay(Arc::new(live.replay()))).minor(),
            context.control("room-leave", RoomAction::AskToLeave).minor(),
        ]);
    }
    let paragraphs = lines.iter().map(|line| context.say(line)).collect();
    Some(Page {
        paragraphs,
        ..Page::new(PageKind::End, context.say(&seats.result(context)), controls)
    })
}
