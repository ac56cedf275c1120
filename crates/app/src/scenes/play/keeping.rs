//! When a game is written down: so often that no way out loses it, or the match that it is part of.

use tanchishe_formats::replay::Replay;
use tanchishe_storage::{GameId, Request};
use tanchishe_text::msg;

use super::{Play, seed_of};
use crate::scenes::Context;

/// A save with no moves yet, which carries a match from one round to the next.
pub(super) struct NextRound {
    pub id: GameId,
    pub seed: u64,
}

impl Play {
    pub(super) fn replay(&self, context: &Context) -> Replay {
        Replay { date: context.date.to_utc(), ..self.session.round().replay() }
    }

    /// Whether there is anything to lose: a move, or an earlier round that someone won.
    fn has_progress(&self) -> bool {
        let seats = &self.session.round().header().seats;
        self.session.game().ticks() > 0 || seats.iter().any(|seat| seat.wins > 0)
    }

    pub(super) fn is_unfinished(&self) -> bool {
        self.has_progress() && !self.session.game().is_over()
    }

    pub(super) fn is_kept_at(&self, path: &str) -> bool {
        self.id
            .iter()
            .chain(self.next_round.iter().map(|next| &next.id))
            .any(|id| id.path() == path)
    }

    /// Writes the game down as it stands.
    pub(super) fn keep(&mut self, in_play: bool, context: &mut Context) {
        self.session.save_due = None;
        if let Some(id) = self.id.clone().filter(|_| self.has_progress()) {
            context.ask(Request::Keep { id, replay: self.replay(context), in_play });
        }
    }

    /// The next round keeps the rounds won, and never the food.
    pub(super) fn prepare_next_round(&mut self, context: &mut Context) {
        if self.id.is_some() && self.session.round().tally().goes_on {
            let seed = seed_of(&self.template, context).wrapping_add(1);
            self.next_round = Some(NextRound { id: context.new_game_id(), seed });
            self.keep_next_round(true, context);
        }
    }

    /// Returns whether there was one to keep.
    fn keep_next_round(&self, in_play: bool, context: &mut Context) -> bool {
        let Some(next) = &self.next_round else { return false };
        let replay =
            Replay { date: context.date.to_utc(), ..self.round_of_match(next.seed).replay() };
        let has_progress = replay.seats.iter().any(|seat| seat.wins > 0);
        if has_progress {
            context.ask(Request::Keep { id: next.id.clone(), replay, in_play });
        }
        has_progress
    }

    /// Leaves what is unfinished for this program or another to take up later.
    pub(super) fn let_go(&mut self, context: &mut Context) {
        let is_unfinished = self.id.is_some() && self.is_unfinished();
        if is_unfinished {
            self.keep(false, context);
        }
        if is_unfinished || self.keep_next_round(false, context) {
            context.notices.tell(msg!("game-kept"));
        }
    }
}
