//! The key that was pressed last, and whether it is still down.
//!
//! A key that is held may go on steering or moving through a list. It does nothing else, and nothing
//! at all on a page that opened after it went down. A window is told which presses are repeats. A
//! terminal is not, so there a repeat is recognised by its timing.

use std::time::Duration;

use crate::ui::keys::Key;
use crate::ui::view::PageKind;

/// Systems wait up to this long before they first repeat a key.
const FIRST_REPEAT: Duration = Duration::from_millis(750);
/// After that, they wait at most this long between two repeats.
const NEXT_REPEAT: Duration = Duration::from_millis(130);

/// What is on top: how many scenes are open, and the kind of the page if there is one.
pub type Place = (usize, Option<PageKind>);

/// `seen` is the time at which the key last came.
#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    NoKey,
    /// The key has come once.
    Pressed { key: Key, seen: Duration },
    /// A key that toggles has come a second time in a terminal. A second press looks just like the
    /// first repeat, so it has no effect until it is clear that no third follows.
    Undecided { key: Key, seen: Duration },
    /// The key is being held down.
    Repeating { key: Key, seen: Duration },
}

#[derive(Default)]
pub struct HeldKey {
    state: State,
    /// Where the key went down, if it did anything there.
    place: Option<Place>,
}

impl HeldKey {
    pub fn went_down(&mut self, key: Key, place: Option<Place>, now: Duration) {
        self.state = State::Pressed { key, seen: now };
        self.place = place;
    }

    /// Returns whether the repeat may have an effect in this place.
    pub fn repeated(&mut self, key: Key, place: Place, now: Duration) -> bool {
        self.state = State::Repeating { key, seen: now };
        self.place == Some(place)
    }

    /// Whether `next` is the last key again, and soon enough for the system to have repeated it.
    pub fn may_be_repeat(&self, next: Key, now: Duration) -> bool {
        match self.state {
            State::NoKey => false,
            State::Pressed { key, seen } | State::Undecided { key, seen } => {
                key == next && now < seen + FIRST_REPEAT
            }
            State::Repeating { key, seen } => key == next && now < seen + NEXT_REPEAT,
        }
    }

    /// Notes a key that toggles and [may be a repeat](Self::may_be_repeat). It has no effect now.
    pub fn toggle_came_again(&mut self, key: Key, now: Duration) {
        self.state = match self.state {
            State::NoKey | State::Pressed { .. } => State::Undecided { key, seen: now },
            // Nobody presses a key a third time this quickly, so it is being held.
            State::Undecided { .. } | State::Repeating { .. } => {
                State::Repeating { key, seen: now }
            }
        };
    }

    /// When an undecided key will have proved to be a press.
    pub fn deadline(&self) -> Option<Duration> {
        let State::Undecided { seen, .. } = self.state else { return None };
        Some(seen + NEXT_REPEAT)
    }

    /// Returns the undecided key once it has proved to be a press: no repeat has followed it in
    /// time, or `next` is another key.
    pub fn take_confirmed_press(&mut self, next: Option<Key>, now: Duration) -> Option<Key> {
        let State::Undecided { key, seen } = self.state else { return None };
        let has_timed_out = now >= seen + NEXT_REPEAT;
        let is_interrupted = next.is_some_and(|next| next != key);
        if !has_timed_out && !is_interrupted {
            return None;
        }
        self.state = State::Pressed { key, seen };
        Some(key)
    }
}
