//! A game that writes down its own moves.

use std::sync::Arc;
use std::time::Duration;

use chrono::DateTime;
use tanchishe_engine::{Direction, Event, Game, Mode, Pace, Setup, Shift};
use tanchishe_text::Message;

use super::{Playback, Player, Replay, Seat, Standing};
use crate::moves::Move;

#[derive(Clone, Debug)]
pub struct Recording {
    game: Game,
    /// Its ticks and standings lag behind the game; [`replay`](Self::replay) has them fresh.
    pub notes: Replay,
}

impl Recording {
    /// Every seat is a person's until `notes` says otherwise.
    pub fn new(mode: Mode, setup: Arc<Setup>, seed: u64) -> Self {
        let game = Game::new(setup.clone(), seed);
        let seat = |seat| Seat {
            player: Player::Person,
            wins: 0,
            moves: String::new(),
            standing: Standing::of(&game, seat),
        };
        let notes = Replay {
            mode,
            level_name: None,
            setup,
            seed,
            date: DateTime::UNIX_EPOCH,
            played: Duration::ZERO,
            assisted: false,
            ticks: 0,
            seats: (0..game.snakes().len()).map(seat).collect(),
        };
        Self { game, notes }
    }

    /// Plays a replay through, checks its result, and stands ready to go on from there.
    pub fn resume(replay: Replay) -> Result<Self, Message> {
        let mut playback = Playback::new(Arc::new(replay.clone()));
        playback.verify()?;
        Ok(Self { game: playback.game().clone(), notes: replay })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn step(&mut self, turns: &[Option<Direction>]) -> &[Event] {
        // Only real turns are written, except in the puzzle, where every move has a letter.
        let spell_out = self.game.rules().pace == Pace::PerMove;
        for (seat, snake) in
            self.game.snakes().iter().enumerate().filter(|(_, snake)| snake.is_running())
        {
            let way = turns.get(seat).copied().flatten().unwrap_or(snake.heading());
            let turn = (spell_out || way != snake.heading()).then_some(way);
            self.notes.seats[seat].moves.push(Move::Tick(turn).letter());
        }
        self.game.step(turns)
    }

    /// The gear is shared, but only a first snake that still plays can shift it.
    pub fn shift(&mut self, shift: Shift) {
        if self.game.snakes()[0].is_running() && self.game.shift(shift) {
            self.notes.seats[0].moves.push(Move::Shift(shift).letter());
        }
    }

    pub fn quit(&mut self) {
        self.game.quit();
    }

    pub fn replay(&self) -> Replay {
        let mut replay = Replay { ticks: self.game.ticks(), ..self.notes.clone() };
        for (index, seat) in replay.seats.iter_mut().enumerate() {
            seat.standing = Standing::of(&self.game, index);
        }
        replay
    }
}
