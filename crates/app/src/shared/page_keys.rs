//! What keys mean on any page.

use tanchishe_engine::Direction;

use super::{Action, AppRequest, Context, Page, Screen};
use crate::settings::Setting;
use crate::ui::control::{Form, Spot};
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
    let focus_in_next_row = |downward| {
        Some(AppRequest::Focus(in_next_row(page.focus, &context.spots, downward)?).into())
    };
    let is_laid_out = context.spots.len() == count;
    match (key, &control.steps) {
        (Key::Arrow(Direction::Down), _) if is_laid_out => focus_in_next_row(true),
        (Key::Arrow(Direction::Up), _) if is_laid_out => focus_in_next_row(false),
        (Key::Arrow(Direction::Down), _) => focus_by(1),
        (Key::Arrow(Direction::Up), _) => focus_by(count - 1),
        (Key::Arrow(way), Some(steps)) => Some(steps[usize::from(way == Direction::Right)].clone()),
        (Key::Arrow(_), None) if control.form == Form::Row => None,
        (Key::Arrow(Direction::Right) | Key::Tab, _) => focus_by(1),
        (Key::Arrow(Direction::Left) | Key::BackTab, _) => focus_by(count - 1),
        (Key::Enter, _) => focused_action(page),
        _ => None,
    }
}

/// The nearest control in the row below or above. After the last row comes the first.
fn in_next_row(focus: usize, spots: &[Spot], downward: bool) -> Option<usize> {
    let from = spots[focus];
    let distance = |spot: &Spot| {
        let rows = if downward { spot.row - from.row } else { from.row - spot.row };
        let is_round_the_end = rows <= 0;
        (is_round_the_end, rows, (spot.x - from.x).abs() as i32)
    };
    (0..spots.len()).min_by_key(|&index| distance(&spots[index]))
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
