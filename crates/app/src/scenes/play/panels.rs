//! The panels of a paused game and an ended one.

use tanchishe_engine::Outcome;

use super::{Play, PlayAction};
use crate::scenes::seats::Seats;
use crate::scenes::{Action, Context, Control, Page, Role, Screen, Surface};
use crate::ui::keys::Command;
use crate::ui::view::PageKind;

pub(super) fn pause(context: &Context) -> Page {
    let mut controls = vec![
        context.keyed("resume", PlayAction::TogglePause, &context.key_name(Command::Pause)),
        context.control("restart", PlayAction::Restart),
        context.control("give-up", Screen::confirm("give-up", PlayAction::GiveUp)),
    ];
    controls.extend(back_to_editor(context));
    let menu_key = if context.surface == Surface::Browser { "" } else { "Tab" };
    controls.push(context.keyed("menu", Action::MainMenu, menu_key));
    if context.can_leave() {
        controls.push(context.keyed("menu-exit", Action::Leave, &context.letter_name('q')));
    }
    Page::new(PageKind::Pause, context.text("paused"), controls)
}

fn back_to_editor(context: &Context) -> Option<Control> {
    context.editor_is_open.then(|| context.control("editor-return", Action::Return(Role::Editor)))
}

pub(super) fn end(play: &Play, context: &Context) -> Page {
    let (next, is_alone) = (PlayAction::after(&play.session), play.template.players.len() == 1);
    let mut controls = Vec::from_iter(back_to_editor(context));
    let has_won = play.session.lead().outcome() == Outcome::Won;
    if is_alone && has_won && play.id.is_some() && play.template.next_level().is_some() {
        controls.push(context.control("next-level", PlayAction::NextLevel));
    }
    controls.push(context.keyed(next.label(), next, &context.key_name(Command::Restart)));
    if is_alone {
        controls.push(context.control("same-seed", PlayAction::SameSeed));
    }
    controls.push(context.control("watch-replay", PlayAction::WatchReplay));
    if context.surface == Surface::Browser {
        controls.push(context.control("download-replay", PlayAction::Download));
    }
    if play.link.is_some() {
        controls.push(context.control("share", PlayAction::Share));
    }
    let menu_key = if context.editor_is_open { "" } else { "Esc" };
    controls.push(context.keyed("menu", Action::MainMenu, menu_key));
    let seats = Seats { replay: play.session.round().header(), game: play.session.game() };
    let mut page = Page::new(PageKind::End, context.say(&seats.result(context)), controls);
    if is_alone {
        page.headline = Some(context.fact("final-score", play.session.lead().score()));
        page.paragraphs = cheers(play, context);
    } else {
        let fates =
            play.session.followed().seats().iter().filter_map(|&seat| seats.fate(seat, context));
        page.paragraphs =
            fates.chain(seats.tally(context)).map(|line| context.say(&line)).collect();
        page.paragraphs.extend((next == PlayAction::NextRound).then(|| context.text("match-rule")));
    }
    page
}

fn cheers(play: &Play, context: &Context) -> Vec<String> {
    let snake = play.session.lead();
    let cheer = match snake.outcome() {
        _ if play.id.is_none() => "cheer-trial",
        _ if play.session.round().header().assisted => "cheer-assisted",
        _ if play.is_new_record => "cheer-record",
        Outcome::Won => "cheer-won",
        _ if snake.eaten() >= 10 => "cheer-good",
        _ => "cheer-again",
    };
    let own = context.mode_text(play.template.mode, "cheer").filter(|_| snake.crash().is_some());
    // The mode's own words stand in for the common consolation, and follow any praise.
    let common = (own.is_none() || cheer != "cheer-again").then(|| context.text(cheer));
    common.into_iter().chain(own).collect()
}
