//! The one loop that plays a game: live, in `solve` and `simulate`, and for Python.

use std::time::Duration;

use tanchishe_bot::Autopilot;
use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Direction, Event, Game, Pace, Shift};
use tanchishe_formats::moves::Move;
use tanchishe_formats::replay::{Replay, Standing};
use tanchishe_formats::template::Template;
use tanchishe_playback::SavedGame;

use crate::controller::Seat;
use crate::{Controller, Followed, Tally};

/// A game with a controller for each seat, which writes down its own moves.
pub struct Round {
    game: Game,
    seats: Vec<Seat>,
    /// Its ticks and standings lag behind the game; [`replay`](Self::replay) has them fresh.
    recording: Replay,
    keeps_moves: bool,
}

impl Round {
    pub fn new(template: &Template, seed: u64) -> Self {
        let game = Game::new(template.setup_for(seed), seed);
        let mut round =
            Self::resume(SavedGame { replay: Replay::new(template, seed, &game), game });
        if template.autopilot {
            round.hand_over(round.followed().lead(), Controller::autopilot());
        }
        round
    }

    pub fn resume(SavedGame { replay, game }: SavedGame) -> Self {
        let players = replay.seats.iter().map(|seat| seat.player).enumerate();
        let seats = players.map(|(seat, player)| Controller::of(player, seat, replay.seed));
        Self { game, seats: seats.map(Seat::new).collect(), recording: replay, keeps_moves: true }
    }

    /// Stops recording moves, so that a stream of any length takes no more memory.
    #[must_use]
    pub fn unrecorded(self) -> Self {
        Self { keeps_moves: false, ..self }
    }

    /// Makes it the next round of a match.
    #[must_use]
    pub fn after(mut self, tally: &Tally) -> Self {
        for (seat, &wins) in self.recording.seats.iter_mut().zip(&tally.wins) {
            seat.wins = wins;
        }
        self
    }

    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Its seed, names and players. For its moves and results, see [`replay`](Self::replay).
    pub fn header(&self) -> &Replay {
        &self.recording
    }

    pub fn replay(&self) -> Replay {
        // A file holds whole milliseconds.
        let played = Duration::from_millis(self.recording.played.as_millis() as u64);
        let mut replay = Replay { ticks: self.game.ticks(), played, ..self.recording.clone() };
        for (index, seat) in replay.seats.iter_mut().enumerate() {
            seat.standing = Standing::of(&self.game, index);
        }
        replay
    }

    pub fn tally(&self) -> Tally {
        Tally::of(&self.recording, &self.game)
    }

    /// The seats to follow when all the people are at one screen.
    pub fn followed(&self) -> Followed {
        Followed::people(&self.recording)
    }

    pub fn hand_over(&mut self, seat: usize, controller: Controller) {
        self.seats[seat] = Seat::new(controller);
    }

    pub fn has_keys(&self, seat: usize) -> bool {
        matches!(self.seats[seat].controller, Controller::Keys(_))
    }

    pub fn autopilot(&self, seat: usize) -> Option<&Autopilot> {
        match &self.seats[seat].controller {
            Controller::Autopilot(autopilot) => Some(autopilot),
            _ => None,
        }
    }

    /// Queues a person's turn. A seat with another controller takes no notice.
    pub fn press(&mut self, seat: usize, way: Direction) {
        if let Controller::Keys(queue) = &mut self.seats[seat].controller {
            queue.push(way, self.game.view(), seat);
        }
    }

    pub fn forget_keys(&mut self) {
        for seat in 0..self.seats.len() {
            if self.has_keys(seat) {
                self.hand_over(seat, Controller::keys());
            }
        }
    }

    /// Dictates a seat's next turn. `None` leaves it to the seat's controller.
    #[inline]
    pub fn script(&mut self, seat: usize, turn: Option<Direction>) {
        self.seats[seat].scripted = turn;
    }

    /// Has the bots decide now, so that the next tick need not wait for them.
    #[inline]
    pub fn think(&mut self) {
        for (index, (seat, snake)) in self.seats.iter_mut().zip(self.game.snakes()).enumerate() {
            if snake.is_running() {
                seat.think(self.game.view(), index);
            }
        }
    }

    /// The turn that a seat will take at the next tick, as far as it is known. A twin has none.
    pub fn next_turn(&self, seat: usize) -> Option<Direction> {
        self.seats.get(seat)?.next_turn()
    }

    /// Plays one tick, with a turn from each seat.
    #[inline]
    pub fn tick(&mut self) -> &[Event] {
        let length = if self.keeps_moves { self.game.tick_length() } else { None };
        self.tick_lasting(length.unwrap_or_default())
    }

    /// Plays one tick, and records that it took `length`. This is for games without a clock.
    pub fn tick_lasting(&mut self, length: Duration) -> &[Event] {
        self.think();
        let mut turns = [None; SNAKES];
        for (turn, seat) in turns.iter_mut().zip(&mut self.seats) {
            *turn = seat.take_turn();
        }
        if self.keeps_moves {
            self.record(&turns, length);
        }
        self.game.step(&turns);
        if self.game.rules().twists.reverses_after_meal() {
            self.drop_turns_of_reversed_snakes();
        }
        self.game.events()
    }

    /// Turns that were queued before a snake reversed were meant for its other end.
    fn drop_turns_of_reversed_snakes(&mut self) {
        for seat in 0..self.seats.len() {
            if self.has_keys(seat) && self.game.status(seat).has_reversed {
                self.hand_over(seat, Controller::keys());
            }
        }
    }

    fn record(&mut self, turns: &[Option<Direction>], length: Duration) {
        self.recording.played += length;
        // Only real turns are written, except in the puzzle, where every move has a letter.
        let spell_out = self.game.rules().pace == Pace::PerMove;
        for (seat, snake) in self.game.players().iter().enumerate() {
            self.recording.assisted |= self.autopilot(seat).is_some();
            if snake.is_running() {
                let way = turns[seat].unwrap_or(snake.heading());
                let turn = (spell_out || way != snake.heading()).then_some(way);
                self.recording.seats[seat].push(Move::Tick(turn));
            }
        }
    }

    /// A replay keeps the gear among the first snake's moves, so it shifts only while that plays.
    pub fn shift(&mut self, shift: Shift) {
        if self.game.snakes()[0].is_running() && self.game.shift(shift) && self.keeps_moves {
            self.recording.seats[0].push(Move::Shift(shift));
        }
    }

    pub fn quit(&mut self) {
        self.game.quit();
    }
}
