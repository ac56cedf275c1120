//! A game as it is kept. One format serves as replay, save and score: see `docs/replays.md`.

mod read;
mod rules;
mod write;

use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, NaiveDate, Utc};
use tanchishe_engine::{Game, Mode, Outcome, Setup};
use tanchishe_text::{Message, msg};

use crate::moves::Move;
pub use crate::player::Player;
use crate::template::Template;

/// Version 2 added twists, listed food among walls, and the names in a room.
/// Version 3 added `began`.
const VERSION: u32 = 3;
/// The most ticks that a replay may hold, which is about what the largest file has room for.
pub const MAX_TICKS: u64 = 200_000_000;
/// The most pairs of portals. Each one can lengthen every move.
pub const MAX_PORTAL_PAIRS: usize = 256;
pub const ROUNDS_TO_WIN: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    /// Only a person in a room, or the sender of a challenge, has one.
    pub name: String,
    /// Rounds of the match won before this one.
    pub wins: u32,
    /// Letters that `Move::from_letter` knows. Only the first seat's hold gear shifts.
    moves: String,
    pub standing: Standing,
}

impl Seat {
    /// Rounds of the match won, this one too.
    pub fn rounds(&self) -> u32 {
        self.wins + u32::from(self.standing.outcome == Outcome::Won)
    }

    pub fn moves(&self) -> &str {
        &self.moves
    }

    #[inline]
    pub fn push(&mut self, step: Move) {
        self.moves.push(step.letter());
    }

    /// Forgets all moves but the first `count`.
    pub fn truncate_moves(&mut self, count: usize) {
        self.moves.truncate(count);
    }
}

/// What a replay says became of a snake. Playing it shows whether that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub outcome: Outcome,
    pub score: u64,
    pub length: usize,
}

impl Standing {
    pub fn describe(self, ticks: u64) -> Message {
        let Self { outcome, score, length } = self;
        msg!(
            "replay-standing",
            outcome = msg!(format!("outcome-{}", outcome.name())),
            score = score,
            length = length,
            ticks = ticks
        )
    }

    pub fn of(game: &Game, seat: usize) -> Self {
        let snake = &game.snakes()[seat];
        Self { outcome: snake.outcome(), score: snake.score(), length: snake.length() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// For the title and the theme only: the rules are all in `setup`.
    pub mode: Mode,
    pub level_name: Option<String>,
    pub setup: Arc<Setup>,
    pub seed: u64,
    /// When it was last played.
    pub date: DateTime<Utc>,
    /// For a daily game, the player's local date when they began it.
    pub began: Option<NaiveDate>,
    pub played: Duration,
    /// Whether the autopilot or another program made any move, or a crash was rewound.
    pub assisted: bool,
    pub ticks: u64,
    /// One for each start of the setup.
    pub seats: Vec<Seat>,
    /// For a round in a room, the seat of the player who kept it.
    pub own_seat: Option<usize>,
}

impl Replay {
    /// The replay of a game that has just been made from `template` and `seed`.
    pub fn new(template: &Template, seed: u64, game: &Game) -> Self {
        let seat = |(seat, &player)| Seat {
            player,
            name: String::new(),
            wins: 0,
            moves: String::new(),
            standing: Standing::of(game, seat),
        };
        Self {
            mode: template.mode,
            level_name: template.level_name.clone(),
            setup: game.setup().clone(),
            seed,
            date: DateTime::UNIX_EPOCH,
            began: None,
            played: Duration::ZERO,
            assisted: false,
            ticks: 0,
            seats: template.players.iter().enumerate().map(seat).collect(),
            own_seat: None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.seats.iter().all(|seat| seat.standing.outcome != Outcome::Running)
    }

    /// Whether its score may stand in a ranking: only people played it, and at one machine.
    pub fn is_ranked(&self) -> bool {
        !self.assisted
            && self.own_seat.is_none()
            && self.seats.iter().all(|seat| seat.player == Player::Person)
    }

    /// Whether it is the last round of a match that someone won.
    pub fn ends_a_match(&self) -> bool {
        self.seats.len() > 1 && self.seats.iter().any(|seat| seat.rounds() >= ROUNDS_TO_WIN)
    }

    /// The seat whose result is the game's, for the score tables and the statistics.
    pub fn lead(&self) -> usize {
        self.own_seat.unwrap_or(0)
    }

    pub fn standing(&self) -> Standing {
        self.seats[self.lead()].standing
    }
}
