//! The panel of a paused game.

use tanchishe_engine::Pace;

use super::{Play, shared_level, stage};
use crate::shared::{AppRequest, Context, Control, Page, PlayAction, Role, Screen, Surface};
use crate::ui::keys::Command;
use crate::ui::view::PageKind;

pub(super) fn page(play: &Play, context: &Context) -> Page {
    let mut controls = vec![
        context.keyed("resume", PlayAction::TogglePause, &context.key_name(Command::Pause)),
        context.control("restart", PlayAction::Restart),
        context.control("give-up", Screen::confirm("give-up", PlayAction::GiveUp)),
    ];
    controls.extend(back_to_editor(play, context));
    controls.extend(shared_level::control(play, context));
    // These have keys, and a terminal or a mode's own bar shows them.
    if context.surface != Surface::Terminal && !stage::has_bar(play) {
        controls.push(context.control("help", Screen::Help).minor());
        controls.extend(speed(play, context));
    }
    if context.by_touch
        && play.session.followed().seats().len() == 1
        && !play.session.is_unattended()
    {
        controls.push(context.control("command-autopilot", PlayAction::ToggleAutopilot).minor());
    }
    let menu_key = if context.surface == Surface::Browser { "" } else { "Tab" };
    controls.push(context.keyed("menu", AppRequest::MainMenu, menu_key).minor());
    if context.can_leave() {
        controls
            .push(context.keyed("menu-exit", AppRequest::Leave, &context.letter_name('q')).minor());
    }
    Page::new(PageKind::Pause, context.text("paused"), controls)
}

fn speed(play: &Play, context: &Context) -> Option<Control> {
    let mode = play.template.mode;
    let list = Screen::Speeds { mode, current: stage::next_speed(play), over_game: false };
    let can_change = matches!(play.session.game().rules().pace, Pace::Steady(_));
    can_change.then(|| context.control("menu-speed", list).minor())
}

pub(super) fn back_to_editor(play: &Play, context: &Context) -> Option<Control> {
    play.is_trial().then(|| context.control("editor-return", AppRequest::Return(Role::Editor)))
}
