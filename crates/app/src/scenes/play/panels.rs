//! The panels of a paused game and an ended one.

use tanchishe_engine::Outcome;
use tanchishe_formats::replay::Player;
use tanchishe_play::Tally;
use tanchishe_text::msg;

use super::{Play, PlayAction};
use crate::scenes::{Action, Context, Control, Page, Role, Surface, seats};
use crate::ui::keys::Command;
use crate::ui::view::PageKind;

pub(super) fn pause(context: &Context) -> Page {
    let mut controls = vec![
        context.keyed("resume", PlayAction::TogglePause, &context.key_name(Command::Pause)),
        context.keyed("give-up", PlayAction::GiveUp, "Esc"),
    ];
    controls.extend(back_to_editor(context));
    controls.push(context.control("menu", Action::MainMenu));
    if context.can_leave() {
        controls.push(context.keyed("menu-exit", Action::Leave, "Q"));
    }
    Page::new(PageKind::Pause, context.text("paused"), controls)
}

fn back_to_editor(context: &Context) -> Option<Control> {
    context.editor_is_open.then(|| context.control("editor-return", Action::Return(Role::Editor)))
}

pub(super) fn end(play: &Play, context: &Context) -> Page {
    let (tally, is_alone) = (play.session.round().tally(), play.template.players.len() == 1);
    let mut controls = Vec::from_iter(back_to_editor(context));
    let has_won = play.session.lead().outcome() == Outcome::Won;
    if is_alone && has_won && play.template.next_level().is_some() {
        controls.push(context.control("next-level", PlayAction::NextLevel));
    }
    let restart = if tally.goes_on { "next-round" } else { "restart" };
    controls.push(context.keyed(restart, PlayAction::Restart, &context.key_name(Command::Restart)));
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
    let page = Page::new(PageKind::End, String::new(), controls);
    if is_alone { solo_end(play, page, context) } else { round_end(play, &tally, page, context) }
}

fn solo_end(play: &Play, page: Page, context: &Context) -> Page {
    let snake = play.session.lead();
    let cheer = match snake.outcome() {
        _ if play.session.round().header().assisted => "cheer-assisted",
        _ if play.is_new_record => "cheer-record",
        Outcome::Won => "cheer-won",
        _ if snake.eaten() >= 10 => "cheer-good",
        _ => "cheer-again",
    };
    Page {
        title: context.text(&format!("end-{}", snake.outcome().name())),
        headline: Some(context.fact("final-score", snake.score())),
        paragraphs: vec![context.text(cheer)],
        ..page
    }
}

fn round_end(play: &Play, tally: &Tally, mut page: Page, context: &Context) -> Page {
    let (header, snakes) = (play.session.round().header(), play.session.game().snakes());
    let name = |seat| seats::name(header, seat, context);
    let title = match snakes.iter().position(|snake| snake.outcome() == Outcome::Won) {
        Some(seat) => {
            msg!(if tally.goes_on { "round-won" } else { "match-won" }, name = name(seat))
        }
        None => msg!(if tally.goes_on { "end-draw" } else { "end-quit" }),
    };
    for (seat, snake) in snakes.iter().enumerate() {
        if let (Player::Person, Some(crash)) = (header.seats[seat].player, snake.crash()) {
            let cause = msg!(format!("outcome-{}", crash.name()));
            page.paragraphs.push(context.say(&msg!(
                "round-crash",
                name = name(seat),
                cause = cause
            )));
        }
    }
    if tally.goes_on {
        page.paragraphs.push(context.text("match-rule"));
    }
    let wins: Vec<String> = tally.wins.iter().map(u32::to_string).collect();
    Page {
        title: context.say(&title),
        headline: Some(context.fact("rounds", wins.join(" : "))),
        ..page
    }
}
