//! The panel of a paused game.

use super::Play;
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
    let menu_key = if context.surface == Surface::Browser { "" } else { "Tab" };
    controls.push(context.keyed("menu", AppRequest::MainMenu, menu_key));
    if context.can_leave() {
        controls.push(context.keyed("menu-exit", AppRequest::Leave, &context.letter_name('q')));
    }
    Page::new(PageKind::Pause, context.text("paused"), controls)
}

pub(super) fn back_to_editor(play: &Play, context: &Context) -> Option<Control> {
    play.is_trial().then(|| context.control("editor-return", AppRequest::Return(Role::Editor)))
}
