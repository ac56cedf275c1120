//! What keys mean on any page.

use tanchishe_engine::Direction;

use super::{Action, Context, Page, Screen};
use crate::settings::Setting;
use crate::ui::keys::{Command, Key};

/// The arrows and Enter always work, whatever has been rebound.
pub fn among_controls(key: Key, page: &Page, context: &Context) -> Option<Action> {
    let key = match context.settings.bindings.steering(key) {
        Some((_, way)) if !matches!(key, Key::Arrow(_)) => Key::Arrow(way),
        _ => key,
    };
    let count = page.controls.len().max(1);
    match key {
        Key::Arrow(Direction::Down) | Key::Tab => Some(Action::Focus((page.focus + 1) % count)),
        Key::Arrow(Direction::Up) | Key::BackTab => {
            Some(Action::Focus((page.focus + count - 1) % count))
        }
        Key::Enter => focused_action(page),
        _ => None,
    }
}

pub fn in_menu(key: Key, page: &Page, context: &Context) -> Option<Action> {
    if let Some(action) = among_controls(key, page, context) {
        return Some(action);
    }
    match (key.plain(), context.settings.bindings.command(key)) {
        (Key::Escape | Key::Backspace | Key::Char('q'), _) => Some(Action::Back),
        (Key::Char(' '), _) => focused_action(page),
        (_, Some(Command::Help)) => Some(Screen::Help.into()),
        (_, Some(Command::Mute)) => Some(mute(context)),
        _ => None,
    }
}

pub fn mute(context: &Context) -> Action {
    Setting::Sound(!context.settings.sound).into()
}

fn focused_action(page: &Page) -> Option<Action> {
    page.controls.get(page.focus)?.action.clone()
}
