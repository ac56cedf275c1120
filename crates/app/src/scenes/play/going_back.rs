//! Taking moves back: undo in a puzzle, and a rewind after a crash.

use std::time::Duration;

use tanchishe_formats::replay::Replay;
use tanchishe_play::{Phase, Round, Session};
use tanchishe_playback::SavedGame;
use tanchishe_storage::{Errand, Pending};

use super::Play;
use crate::shared::Context;

const REWIND: Duration = Duration::from_secs(3);
/// However slow the game, a rewind goes back far enough to turn away.
const FEWEST_TICKS: u64 = 5;

impl Play {
    pub(super) fn can_undo(&self) -> bool {
        self.puzzle.is_some() && self.is_unfinished()
    }

    /// Moves count as a puzzle's solution has them, so an undo costs no rank.
    pub(super) fn undo(&mut self, context: &mut Context) {
        if self.can_undo() {
            self.undo_to(self.session.game().ticks() - 1, context);
        }
    }

    pub(super) fn undo_to(&mut self, ticks: u64, context: &mut Context) {
        // A puzzle with no move made is no unfinished game.
        if ticks == 0
            && let Some(id) = self.id.clone()
        {
            self.keep(false, context);
            context.run_errand(Errand::DeleteUnfinished(id));
        }
        let round = Round::resume(SavedGame::rewound(self.replay(context), ticks));
        self.session = Session::new(round, self.session.followed().clone(), context.now);
        let now = context.now;
        self.change(context, |session| session.run(now));
        self.keep(true, context);
    }

    pub(super) fn can_rewind(&self) -> bool {
        let has_crashed = self.session.game().snakes().iter().any(|snake| snake.crash().is_some());
        let has_past = self.session.game().ticks() > FEWEST_TICKS;
        self.session.phase() == Phase::Over
            && self.template.players.len() == 1
            && has_crashed
            && has_past
    }

    /// The game that crashed stays kept and ranked. What follows is another, and unranked.
    pub(super) fn rewind(&mut self, context: &mut Context) {
        if !self.can_rewind() {
            return;
        }
        let game = self.session.game();
        let back = game.tick_length().map_or(0, |tick| REWIND.as_micros() / tick.as_micros());
        // At its very start, it would pass for a new game with a rank.
        let ticks = game.ticks().saturating_sub(FEWEST_TICKS.max(back as u64)).max(1);
        let replay = Replay { assisted: true, ..self.replay(context) };
        let round = Round::resume(SavedGame::rewound(replay, ticks));
        let id = self.id.as_ref().map(|_| context.new_game_id());
        let ghost = self.ghost.take();
        let best_run = self.best_run.take();
        self.turn_into(id, self.template.clone(), round, context);
        // The race goes on against the same run, not against the one that has just crashed.
        self.awaited.best_run = Pending::default();
        self.ghost = ghost;
        self.best_run = best_run;
        let now = context.now;
        self.change(context, |session| session.run(now));
    }
}
