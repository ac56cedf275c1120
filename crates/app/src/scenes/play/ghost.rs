//! The player's best run, played again beside the new one.

use std::sync::Arc;

use tanchishe_engine::{Game, Outcome};
use tanchishe_formats::replay::Replay;
use tanchishe_playback::Playback;

use crate::ui::figures::Emblem;
use crate::ui::picture::{Item, Look};

pub(super) struct Ghost(Playback);

impl Ghost {
    pub fn new(run: Arc<Replay>) -> Self {
        Self(Playback::new(run))
    }

    pub fn keep_up_with(&mut self, game: &Game) {
        self.0.seek(game.ticks());
    }

    /// How many ticks it takes to win, if it does.
    pub fn winning_ticks(&self) -> Option<u64> {
        let run = self.0.replay();
        (run.standing().outcome == Outcome::Won).then_some(run.ticks)
    }

    pub fn score(&self) -> u64 {
        self.0.game().snakes()[0].score()
    }

    /// It is gone once its run has ended.
    pub fn items(&self) -> Vec<Item> {
        if self.0.is_at_end() {
            return Vec::new();
        }
        let look = |index| Look::Emblem(Emblem::Ghost { is_head: index == 0 });
        let body = self.0.game().snakes()[0].body();
        body.enumerate().map(|(index, cell)| Item { cell, look: look(index) }).collect()
    }
}
