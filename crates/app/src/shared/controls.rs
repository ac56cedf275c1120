//! The parts that pages are made of, in the player's language. A label is the id of a message.

use super::{Action, Context, Control, Page, Surface};
use crate::ui::fact::Fact;
use crate::ui::keys::{Command, Key};
use crate::ui::view::PageKind;

impl Context {
    pub fn control(&self, label: &str, action: impl Into<Action>) -> Control {
        Control::new(self.text(label), action)
    }

    /// A control with the message `LABEL-line` about it.
    pub fn explained(&self, label: &str, action: impl Into<Action>) -> Control {
        self.control(label, action).detail(self.text(&format!("{label}-line")))
    }

    /// A control with the key that also works it, for a player who has keys.
    pub fn keyed(&self, label: &str, action: impl Into<Action>, key: &str) -> Control {
        self.control(label, action).value(if self.by_touch { String::new() } else { key.into() })
    }

    pub fn switch(&self, label: &str, on: bool, flip: impl Into<Action>) -> Control {
        self.control(label, flip).value(self.text(if on { "on" } else { "off" }))
    }

    pub fn fact(&self, label: &str, value: impl ToString) -> Fact {
        Fact::new(self.text(label), value)
    }

    /// A key, and what it does.
    pub fn hint(&self, keys: impl ToString, meaning: &str) -> Fact {
        Fact::new(keys, self.text(meaning))
    }

    pub fn list(&self, title: &str, controls: Vec<Control>) -> Page {
        Page {
            hint: self.text("hint-list"),
            ..Page::new(PageKind::Menu, self.text(title), controls)
        }
    }

    /// A mouse or a finger has no Esc key.
    pub fn list_with_back(&self, title: &str, mut controls: Vec<Control>) -> Page {
        if self.surface != Surface::Terminal {
            controls.push(self.control("back", Action::Back));
        }
        self.list(title, controls)
    }

    pub fn key_name(&self, command: Command) -> String {
        self.key_names(command, 1)
    }

    pub fn key_names(&self, command: Command, most: usize) -> String {
        self.settings.bindings.label(command, most, self.settings.lang)
    }

    pub fn steering_name(&self, set: usize) -> String {
        self.settings.bindings.steering_label(set, 0, self.settings.lang).unwrap_or_default()
    }

    /// The name of a key that cannot be rebound.
    pub fn letter_name(&self, letter: char) -> String {
        self.settings.bindings.key_label(Key::Char(letter), self.settings.lang)
    }
}
