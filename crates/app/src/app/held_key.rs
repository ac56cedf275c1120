//! The key that was pressed last, and whether it is still down.
//!
//! A key that is held may go on steering or moving through a list. It does nothing else, and nothing
//! at all on a page that opened after it went down. A window is told which presses are repeats. A
//! terminal is not, so there they are told by their timing.

use std::time::Duration;

use crate::ui::keys::Key;
use crate::ui::view::PageKind;

/// Systems wait up to this long before they repeat a key, and then at most this long each time.
const FIRST_REPEAT: Duration = Duration::from_millis(750);
const NEXT_REPEAT: Duration = Duration::from_millis(130);

/// What is on top: how many scenes are open, and the kind of the page if there is one.
pub type Place = (usize, Option<PageKind>);

#[derive(Default)]
pub struct HeldKey {
    /// With the time when it was last seen.
    last: Option<(Key, Duration)>,
    /// Where it went down, if it did anything there.
    place: Option<Place>,
    has_repeated: bool,
    /// A second press of a key that toggles looks just like its first repeat. It waits for a moment,
    /// and counts unless a third follows.
    waiting: Option<Key>,
}

impl HeldKey {
    pub fn went_down(&mut self, key: Key, place: Option<Place>, now: Duration) {
        *self = Self { last: Some((key, now)), place, ..Self::default() };
    }

    /// Returns whether the repeat may have an effect in this place.
    pub fn repeated(&mut self, key: Key, place: Place, now: Duration) -> bool {
        (self.last, self.has_repeated, self.waiting) = (Some((key, now)), true, None);
        self.place == Some(place)
    }

    pub fn may_be_repeat(&self, key: Key, now: Duration) -> bool {
        let longest = if self.has_repeated { NEXT_REPEAT } else { FIRST_REPEAT };
        self.last.is_some_and(|(last, seen)| last == key && now < seen + longest)
    }

    /// For a key that toggles, and [may be a repeat](Self::may_be_repeat).
    pub fn wait_and_see(&mut self, key: Key, now: Duration) {
        self.has_repeated |= self.waiting.is_some();
        (self.last, self.waiting) = (Some((key, now)), (!self.has_repeated).then_some(key));
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.waiting.and(self.last).map(|(_, seen)| seen + NEXT_REPEAT)
    }

    /// The waiting key, once it has proved to be a press: its time is up, or `next` is another key.
    pub fn take_press(&mut self, next: Option<Key>, now: Duration) -> Option<Key> {
        let is_due = self.deadline().is_some_and(|due| due <= now);
        self.waiting.take_if(|waiting| is_due || next.is_some_and(|next| next != *waiting))
    }
}
