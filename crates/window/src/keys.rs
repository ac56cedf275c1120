//! Takes key presses away from egui, so that no widget ever sees the game's keys.

use eframe::egui::{self, Context, Event, FocusDirection};
use tanchishe_app::{Action, Edit, Key};
use tanchishe_engine::Direction;

use crate::swipes::{Fingers, Swipe};

pub enum Input {
    Key(Key),
    Action(Action),
    FullScreen,
    Focus(bool),
    /// A finger is on the screen.
    Touch(Option<Swipe>),
}

/// While the player is `typing`, the text field keeps all but Enter and Escape.
pub fn take(context: &Context, fingers: &mut Fingers, typing: bool) -> Vec<Input> {
    let mut inputs = Vec::new();
    context.input_mut(|state| {
        state.events.retain(|event| {
            let input = match event {
                Event::Touch { .. } => Some(Input::Touch(fingers.follow(event))),
                _ => translate(event),
            };
            let is_text = matches!(event, Event::Key { .. } | Event::Text(_) | Event::Copy);
            let ends_typing =
                matches!(input, Some(Input::Key(Key::Enter | Key::Escape) | Input::FullScreen));
            let left_to_field = typing && is_text && !ends_typing;
            inputs.extend(input.filter(|_| !left_to_field));
            left_to_field || !is_text
        });
    });
    // The app moves the focus; egui would move it a second time.
    context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    inputs
}

fn translate(event: &Event) -> Option<Input> {
    let in_browser = cfg!(target_arch = "wasm32");
    match event {
        Event::WindowFocused(focused) => Some(Input::Focus(*focused)),
        Event::Key { key: egui::Key::C, pressed: true, modifiers, .. }
            if modifiers.ctrl && !in_browser =>
        {
            Some(Input::Action(Action::Leave))
        }
        Event::Key { key: egui::Key::Z, pressed: true, modifiers, .. } if modifiers.command => {
            Some(Input::Action(Edit::Undo.into()))
        }
        Event::Copy if !cfg!(target_os = "macos") && !in_browser => {
            Some(Input::Action(Action::Leave))
        }
        Event::Key { key: egui::Key::F11, pressed: true, repeat: false, .. } => {
            Some(Input::FullScreen)
        }
        Event::Key { key, physical_key, pressed: true, repeat, modifiers }
            if !modifiers.command && !modifiers.alt =>
        {
            let key = named(by_position(*key, *physical_key), modifiers.shift)?;
            // A held Space would flicker between pause and play.
            let toggles = matches!(key, Key::Char(' ') | Key::Enter | Key::Escape);
            (!(*repeat && toggles)).then_some(Input::Key(key))
        }
        // Digits and punctuation depend on the layout and on Shift, so they are read as text.
        Event::Text(text) => {
            let c = text.chars().next().filter(|c| !c.is_ascii_alphabetic() && *c != ' ')?;
            Some(Input::Key(Key::Char(c)))
        }
        _ => None,
    }
}

/// WASD is a shape, not four letters: on AZERTY it reads ZQSD.
fn by_position(key: egui::Key, physical: Option<egui::Key>) -> egui::Key {
    let is_wasd = |key| matches!(key, egui::Key::W | egui::Key::A | egui::Key::S | egui::Key::D);
    physical.filter(|&physical| is_wasd(physical) || is_wasd(key)).unwrap_or(key)
}

fn named(key: egui::Key, shift: bool) -> Option<Key> {
    Some(match key {
        egui::Key::ArrowUp => Key::Arrow(Direction::Up),
        egui::Key::ArrowDown => Key::Arrow(Direction::Down),
        egui::Key::ArrowLeft => Key::Arrow(Direction::Left),
        egui::Key::ArrowRight => Key::Arrow(Direction::Right),
        egui::Key::Enter => Key::Enter,
        egui::Key::Escape => Key::Escape,
        egui::Key::Backspace => Key::Backspace,
        egui::Key::Space => Key::Char(' '),
        egui::Key::Tab if shift => Key::BackTab,
        egui::Key::Tab => Key::Tab,
        other => match other.name().as_bytes() {
            [letter @ b'A'..=b'Z'] => Key::Char(char::from(*letter)),
            _ => Key::Function(other.name().strip_prefix('F')?.parse().ok()?),
        },
    })
}
