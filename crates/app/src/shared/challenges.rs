//! A challenge in words.

use std::cmp::Reverse;
use std::sync::Arc;

use tanchishe_engine::Outcome;
use tanchishe_formats::challenge::Challenge;
use tanchishe_formats::replay::Replay;
use tanchishe_text::{Message, msg};

use super::{AppRequest, Question, Screen};

/// The field into which a friend's link is pasted.
pub fn question() -> Screen {
    Question::screen("challenge-open", "entry-challenge", "", |link| {
        Ok(AppRequest::Race(Arc::new(tanchishe_playback::challenge::open(link)?)).into())
    })
}

pub fn sender(challenge: &Challenge) -> Message {
    match challenge.name() {
        "" => msg!("challenge-friend"),
        name => msg!("verbatim", text = name),
    }
}

/// How well a run went. A later variant beats an earlier one, and then the better figure wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RunResult {
    Scored(u64),
    /// It reached its goal in this many moves.
    Cleared(Reverse<u64>),
}

impl RunResult {
    pub fn of(run: &Replay) -> Self {
        let standing = run.standing();
        if run.setup.rules().goal.is_some() && standing.outcome == Outcome::Won {
            Self::Cleared(Reverse(run.ticks))
        } else {
            Self::Scored(standing.score)
        }
    }

    /// The id of the message that names its figure, and that figure.
    pub fn figure(self) -> (&'static str, u64) {
        match self {
            Self::Scored(score) => ("final-score", score),
            Self::Cleared(moves) => ("moves", moves.0),
        }
    }

    pub fn in_words(self) -> Message {
        match self {
            Self::Scored(score) => msg!("challenge-points", count = score),
            Self::Cleared(moves) => msg!("challenge-moves", count = moves.0),
        }
    }
}
