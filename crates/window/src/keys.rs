//! Takes key presses away from egui, so that no widget ever sees the game's keys.

use eframe::egui::{self, Context, Event, FocusDirection};
use tanchishe_app::{Action, AppRequest, Edit, Key};
use tanchishe_engine::Direction;

use crate::swipes::{Fingers, Swipe};

pub enum Input {
    Key {
        key: Key,
        is_repeat: bool,
    },
    /// What this keyboard has on the key where others have W, A, S or D.
    Printed {
        position: char,
        printed: char,
    },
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
        let typed = Typed::of(&state.events);
        state.events.retain(|event| {
            if let Some(input) = printed(event) {
                inputs.push(input);
            }
            let input = match event {
                Event::Touch { .. } => Some(Input::Touch(fingers.follow(event))),
                Event::Text(text) => typed.key(text),
                _ => translate(event),
            };
            let is_text = matches!(event, Event::Key { .. } | Event::Text(_) | Event::Copy);
            let ends_typing = matches!(
                input,
                Some(Input::Key { key: Key::Enter | Key::Escape, .. } | Input::FullScreen)
            );
            let left_to_field = typing && is_text && !ends_typing;
            if !left_to_field && let Some(input) = input {
                inputs.push(input);
            }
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
            Some(Input::Action(AppRequest::Leave.into()))
        }
        Event::Key { key: egui::Key::Z, pressed: true, modifiers, .. } if modifiers.command => {
            Some(Input::Action(if modifiers.shift { Edit::Redo } else { Edit::Undo }.into()))
        }
        Event::Key { key: egui::Key::Y, pressed: true, modifiers, .. } if modifiers.command => {
            Some(Input::Action(Edit::Redo.into()))
        }
        Event::Copy if !cfg!(target_os = "macos") && !in_browser => {
            Some(Input::Action(AppRequest::Leave.into()))
        }
        Event::Key { key: egui::Key::F11, pressed: true, repeat: false, .. } => {
            Some(Input::FullScreen)
        }
        Event::Key { key, physical_key, pressed: true, repeat, modifiers }
            if !modifiers.command && !modifiers.alt =>
        {
            let key = named(by_position(*key, *physical_key, modifiers.shift)?, modifiers.shift)?;
            Some(Input::Key { key, is_repeat: *repeat })
        }
        _ => None,
    }
}

/// Digits and punctuation depend on the layout and on Shift, so they are read from the text that
/// comes with a frame's key events.
#[derive(Clone, Copy, Default)]
struct Typed {
    is_repeat: bool,
    /// A letter of another script may come as the Latin key in its place too, and counts once.
    has_letter_key: bool,
}

impl Typed {
    fn of(events: &[Event]) -> Self {
        let mut typed = Self::default();
        for event in events {
            if let Event::Key { key, pressed: true, repeat, .. } = *event {
                typed.is_repeat |= repeat;
                typed.has_letter_key |= letter(key).is_some();
            }
        }
        typed
    }

    fn key(self, text: &str) -> Option<Input> {
        let c = text.chars().next()?;
        let came_as_key =
            c == ' ' || c.is_ascii_alphabetic() || (c.is_alphabetic() && self.has_letter_key);
        (!came_as_key).then_some(Input::Key { key: Key::Char(c), is_repeat: self.is_repeat })
    }
}

fn is_wasd(key: egui::Key) -> bool {
    matches!(key, egui::Key::W | egui::Key::A | egui::Key::S | egui::Key::D)
}

fn letter(key: egui::Key) -> Option<char> {
    key.name().parse().ok().filter(char::is_ascii_uppercase)
}

/// WASD is a shape, not four letters: on AZERTY it reads ZQSD. With Shift, those keys are the
/// letters printed on them, so that no command is out of reach.
fn by_position(key: egui::Key, physical: Option<egui::Key>, shift: bool) -> Option<egui::Key> {
    let place = physical.unwrap_or(key);
    if is_wasd(place) && (!shift || is_wasd(key)) {
        Some(place)
    } else if is_wasd(key) {
        // One of those letters elsewhere on the keyboard must not steer too.
        None
    } else {
        Some(key)
    }
}

fn printed(event: &Event) -> Option<Input> {
    let Event::Key { key, physical_key: Some(place), pressed: true, .. } = *event else {
        return None;
    };
    if !is_wasd(place) {
        return None;
    }
    let position = letter(place)?.to_ascii_lowercase();
    Some(Input::Printed { position, printed: key.symbol_or_name().parse().ok()? })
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
        other => match letter(other) {
            Some(letter) => Key::Char(letter),
            None => Key::Function(other.name().strip_prefix('F')?.parse().ok()?),
        },
    })
}
