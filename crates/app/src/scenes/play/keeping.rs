//! When a game is written down: so often that no way out loses it, or the match that it is part of.

use tanchishe_formats::replay::Replay;
use tanchishe_storage::{GameId, Pending, Request, Saved};
use tanchishe_text::msg;

use super::{Play, seed_of};
use crate::shared::Context;

/// A save with no moves yet, which carries a match from one round to the next.
pub(super) struct NextRound {
    pub id: GameId,
    pub seed: u64,
}

impl Play {
    pub(super) fn replay(&self, context: &Context) -> Replay {
        let began = self.day.is_some().then_some(self.began);
        Replay { date: context.date.to_utc(), began, ..self.session.round().replay() }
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
    pub(super) fn keep(&mut self, in_play: bool, context: &mut Context) -> Pending<Saved> {
        self.session.save_due = None;
        match self.id.clone() {
            Some(id) if self.has_progress() => {
                let replay = Box::new(self.replay(context));
                context.ask(|reply| Request::Keep { id, replay, in_play, reply })
            }
            _ => Pending::default(),
        }
    }

    /// The next round keeps the rounds won, and never the food.
    pub(super) fn prepare_next_round(&mut self, context: &mut Context) {
        if self.id.is_some() && self.session.round().tally().goes_on {
            let seed = seed_of(&self.template, context).wrapping_add(1);
            self.next_round = Some(NextRound { id: context.new_game_id(), seed });
            if let Some((id, replay)) = self.save_of_next_round(context) {
                context.ask(|reply| Request::Keep { id, replay, in_play: true, reply });
            }
        }
    }

    /// `None` unless someone has won a round, since until then there is nothing to lose.
    fn save_of_next_round(&self, context: &Context) -> Option<(GameId, Box<Replay>)> {
        let next = self.next_round.as_ref()?;
        let replay =
            Replay { date: context.date.to_utc(), ..self.round_of_match(next.seed).replay() };
        let has_progress = replay.seats.iter().any(|seat| seat.wins > 0);
        has_progress.then(|| (next.id.clone(), Box::new(replay)))
    }

    /// Leaves what is unfinished for this program or another to take up later.
    pub(super) fn let_go(&mut self, context: &mut Context) {
        self.session.save_due = None;
        let save = match self.id.clone() {
            Some(id) if self.is_unfinished() => Some((id, Box::new(self.replay(context)))),
            _ => self.save_of_next_round(context),
        };
        let Some((id, replay)) = save else { return };
        context.ask_then(
            |reply| Request::Keep { id, replay, in_play: false, reply },
            |saved, context| {
                context.notices.tell(match saved {
                    Saved::Yes => msg!("game-kept"),
                    Saved::NotYet => msg!("game-not-kept"),
                });
                None
            },
        );
    }
}
