//! From keys, swipes and gamepads to actions.

use std::time::Duration;

use tanchishe_engine::Direction;
use tanchishe_text::msg;

use super::App;
use crate::shared::{Action, PlayAction, Role};
use crate::ui::keys::{Key, PadButton};

impl App {
    /// A key has gone down.
    pub fn press(&mut self, key: Key, now: Duration) {
        let action = self.meaning(key, now);
        let place = action.is_some().then(|| self.stack.place(&self.context));
        self.held.went_down(key, place, now);
        match action {
            Some(action) => self.act(action, now),
            None if key.is_from_input_method() => self.warn(msg!("input-method")),
            None => {}
        }
    }

    /// The system repeats a key that is still down.
    pub fn repeat(&mut self, key: Key, now: Duration) {
        if self.held.repeated(key, self.stack.place(&self.context), now)
            && let Some(action) = self.meaning(key, now).filter(Action::may_repeat)
        {
            self.act(action, now);
        }
    }

    /// A key has come from a terminal, which does not say whether it is a repeat.
    pub fn press_or_repeat(&mut self, key: Key, now: Duration) {
        if let Some(earlier) = self.held.take_confirmed_press(Some(key), now) {
            self.press(earlier, now);
        }
        let may_be_repeat =
            self.held.may_be_repeat(key, now) && !self.stack.top().status().reads_raw_keys;
        if !may_be_repeat {
            self.press(key, now);
            return;
        }
        let bindings = &self.context.settings.bindings;
        match bindings.command(bindings.meant_by(key)) {
            Some(command) if command.toggles() => self.held.toggle_came_again(key, now),
            Some(command) if command.steering().is_some() => self.repeat(key, now),
            _ => self.press(key, now),
        }
    }

    fn meaning(&mut self, key: Key, now: Duration) -> Option<Action> {
        self.context.now = now;
        let scene = self.stack.top();
        let context = &self.context;
        let key = if scene.status().reads_raw_keys {
            key
        } else {
            context.settings.bindings.meant_by(key)
        };
        scene.key(key, self.stack.page(context).as_ref(), context)
    }

    /// What the keyboard has printed on the key in the place of W, A, S or D.
    pub fn note_printed(&mut self, position: char, printed: char) {
        self.context.settings.bindings.note_printed(position, printed);
    }

    /// Each person has a strip of the screen, and `across`, from 0 to 1, says whose it is. A swipe
    /// over a menu only scrolls it.
    pub fn swipe(&mut self, across: f32, way: Direction, now: Duration) {
        if matches!(self.stack.top().role(), Role::Game | Role::Room) {
            let people = self.stack.top().status().people;
            let place = ((across * people as f32) as usize).min(people - 1);
            self.act(PlayAction::Steer { place, way }, now);
        }
    }

    /// Gamepads are in the order of the people's places. Off the board, each is the keyboard.
    pub fn press_pad(&mut self, pad: usize, button: PadButton, now: Duration) {
        let role = self.stack.top().role();
        let is_on_board =
            matches!(role, Role::Game | Role::Room) && self.stack.page(&self.context).is_none();
        match button {
            PadButton::Way(way) if is_on_board => {
                self.act(PlayAction::Steer { place: pad, way }, now);
            }
            PadButton::Way(way) => self.press(Key::Arrow(way), now),
            PadButton::Start if is_on_board => self.act(PlayAction::TogglePause, now),
            PadButton::Accept | PadButton::Start => self.press(Key::Enter, now),
            PadButton::Back => self.press(Key::Escape, now),
        }
    }
}
