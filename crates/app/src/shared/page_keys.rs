//! What keys mean on any page.

use tanchishe_engine::Direction;

use super::{Action, AppRequest, Context, Control, Page, Screen};
use crate::settings::Setting;
use crate::ui::control::Form;
use crate::ui::keys::{Command, Key};

/// The arrows and Enter always work, whatever has been rebound.
pub fn among_controls(key: Key, page: &Page, context: &Context) -> Option<Action> {
    let key = match context.settings.bindings.steering(key) {
        Some((_, way)) if !matches!(key, Key::Arrow(_)) => Key::Arrow(way),
        _ => key,
    };
    let count = page.controls.len();
    let control = page.controls.get(page.focus)?;
    let focus_by =
        |steps: usize| Some(Action::from(AppRequest::Focus((page.focus + steps) % count)));
    let like_it = |other: &&Control| other.form == control.form;
    // In a grid, Up and Down leave the row, and at its edge the grid.
    let columns = if control.form == Form::Tile { context.columns } else { 1 };
    let before = page.controls[..page.focus].iter().rev().take_while(like_it).count();
    let after = page.controls[page.focus + 1..].iter().take_while(like_it).count();
    match (key, &control.steps) {
        (Key::Arrow(Direction::Down), _) => focus_by(columns.min(after + 1)),
        (Key::Arrow(Direction::Up), _) => focus_by(count - columns.min(before + 1)),
        (Key::Arrow(way), Some(steps)) => Some(steps[usize::from(way == Direction::Right)].clone()),
        (Key::Arrow(_), None) if control.form == Form::Row => None,
        (Key::Arrow(Direction::Right) | Key::Tab, _) => focus_by(1),
        (Key::Arrow(Direction::Left) | Key::BackTab, _) => focus_by(count - 1),
        (Key::Enter, _) => focused_action(page),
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
