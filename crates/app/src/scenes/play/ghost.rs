//! Another run, played again beside the new one: the player's best, or a friend's.

use std::sync::Arc;
use std::time::Duration;

use tanchishe_engine::Game;
use tanchishe_formats::replay::Replay;
use tanchishe_play::Glide;
use tanchishe_playback::Playback;

use crate::ui::picture::SnakePicture;

pub(super) struct Ghost {
    playback: Playback,
    /// Its last move. It glides in step with the player's snake, so the times in it are unused.
    glide: Glide,
}

impl Ghost {
    pub fn new(run: Arc<Replay>, game: &Game) -> Self {
        let mut ghost = Self { playback: Playback::new(run), glide: Glide::default() };
        ghost.keep_up_with(game);
        ghost
    }

    pub fn keep_up_with(&mut self, game: &Game) {
        let ticks = game.ticks();
        if ticks == self.playback.game().ticks() + 1 {
            let events = self.playback.step().unwrap_or_default();
            self.glide = Glide::of(events, Duration::ZERO, &mut Vec::new());
        }
        self.playback.seek(ticks);
    }

    pub fn score(&self) -> u64 {
        self.playback.game().snakes()[0].score()
    }

    /// It is gone once its run has ended.
    pub fn picture(&self) -> Option<SnakePicture> {
        (!self.playback.is_at_end())
            .then(|| SnakePicture::in_motion(self.playback.game(), 0, &self.glide))
    }
}
