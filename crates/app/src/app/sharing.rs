//! Games that leave or enter a browser, where the player cannot reach the kept files.

use std::sync::Arc;
use std::time::Duration;

use tanchishe_formats::replay::{Playback, Replay};
use tanchishe_text::Message;

use crate::{App, Effect, Screen};

impl App {
    /// The replay on show, or else the game in play.
    pub(super) fn download(&mut self) {
        let watched = self.viewer.as_ref().map(|viewer| Replay::clone(viewer.playback.replay()));
        let played = || self.session.as_ref().map(|session| session.recording.replay());
        let Some(replay) = watched.or_else(played) else { return };
        let date = replay.date.with_timezone(self.date.offset()).format("%Y%m%d-%H%M%S");
        let name = format!("{}-{}-{date}.replay", replay.mode.name(), replay.standing().score);
        self.effects.push(Effect::Download { name, text: replay.to_string() });
    }

    /// Shows the file that the player picked or dropped, whatever was on the screen.
    pub fn open_replay(&mut self, name: &str, bytes: Result<Vec<u8>, Message>, now: Duration) {
        self.now = now;
        let replay = match bytes.and_then(|bytes| Replay::parse(&bytes)) {
            Ok(replay) => Arc::new(replay),
            Err(problem) => return self.warn(problem.within(name)),
        };
        if let Err(difference) = Playback::new(replay.clone()).verify() {
            self.warn(difference.within(name));
        }
        if self.viewer.is_some() || self.is_editing() {
            self.open(Screen::Welcome);
        }
        self.watch(replay);
    }
}
