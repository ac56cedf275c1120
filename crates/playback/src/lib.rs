//! Playing a replay's moves through the engine, forward and back. Internal: no stable interface.
//!
//! It is apart from `tanchishe-play` because storage checks kept games with it, and storage has no
//! use for a live game or its bots.

pub mod challenge;

use std::sync::Arc;

use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Event, Game, Outcome, Snapshot};
use tanchishe_formats::moves::Move;
use tanchishe_formats::replay::{Replay, Standing};
use tanchishe_formats::report::Scores;
use tanchishe_text::{Message, msg};

/// Going back replays from the last checkpoint, so this bounds its cost.
const CHECKPOINT_TICKS: u64 = 1 << 20;

#[derive(Clone, Debug)]
struct Position {
    game: Game,
    /// How many of each seat's letters have been played.
    used: [usize; SNAKES],
}

/// A position without the board's bit for each cell, of which a vast board has 128 MB.
#[derive(Clone, Debug)]
struct Checkpoint {
    snapshot: Snapshot,
    used: [usize; SNAKES],
}

#[derive(Clone, Debug)]
pub struct Playback {
    replay: Arc<Replay>,
    now: Position,
    checkpoints: Vec<Checkpoint>,
    events: Vec<Event>,
}

impl Playback {
    pub fn new(replay: Arc<Replay>) -> Self {
        let now =
            Position { game: Game::new(replay.setup.clone(), replay.seed), used: [0; SNAKES] };
        let mut playback = Self { replay, now, checkpoints: Vec::new(), events: Vec::new() };
        playback.play_up_to_next_tick();
        playback.keep_checkpoint();
        playback
    }

    fn keep_checkpoint(&mut self) {
        self.checkpoints.push(Checkpoint { snapshot: self.game().snapshot(), used: self.now.used });
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    pub fn game(&self) -> &Game {
        &self.now.game
    }

    fn next_move(&self, seat: usize) -> Option<Move> {
        let letter = *self.replay.seats[seat].moves().as_bytes().get(self.now.used[seat])?;
        Move::from_letter(letter.into())
    }

    fn running_seats(&self) -> impl Iterator<Item = usize> {
        (0..self.replay.seats.len()).filter(|&seat| self.game().snakes()[seat].is_running())
    }

    pub fn is_at_end(&self) -> bool {
        self.game().is_over() || self.running_seats().any(|seat| self.next_move(seat).is_none())
    }

    /// Plays one tick and returns its events, or `None` at the end.
    pub fn step(&mut self) -> Option<&[Event]> {
        if self.is_at_end() {
            return None;
        }
        let mut turns = [None; SNAKES];
        for (seat, turn) in turns.iter_mut().enumerate().take(self.replay.seats.len()) {
            if self.game().snakes()[seat].is_running()
                && let Some(Move::Tick(next)) = self.next_move(seat)
            {
                *turn = next;
                self.now.used[seat] += 1;
            }
        }
        self.events.clear();
        self.events.extend_from_slice(self.now.game.step(&turns));
        self.play_up_to_next_tick();
        if self.game().ticks() == self.checkpoints.len() as u64 * CHECKPOINT_TICKS {
            self.keep_checkpoint();
        }
        Some(&self.events)
    }

    /// Shifting gear and giving up take no tick.
    fn play_up_to_next_tick(&mut self) {
        while let Some(Move::Shift(shift)) = self.next_move(0) {
            self.now.game.shift(shift);
            self.now.used[0] += 1;
        }
        if self.replay.seats.iter().any(|seat| seat.standing.outcome == Outcome::Quit)
            && self.is_at_end()
        {
            self.now.game.quit();
        }
    }

    /// Plays on for as long as the first snake does, and returns its score after each tick.
    pub fn scores(&mut self) -> Scores {
        let mut scores = Scores::default();
        while self.game().snakes()[0].is_running() && self.step().is_some() {
            scores.note(self.game());
        }
        scores
    }

    /// Goes to just after tick number `tick`, or to the end.
    pub fn seek(&mut self, tick: u64) {
        if tick < self.game().ticks() {
            let Checkpoint { snapshot, used } =
                self.checkpoints[(tick / CHECKPOINT_TICKS) as usize].clone();
            let game = Game::restore(self.replay.setup.clone(), snapshot)
                .expect("the snapshot is of this game");
            self.now = Position { game, used };
        }
        while self.game().ticks() < tick && self.step().is_some() {}
    }

    /// Plays to the end, and names the first thing that the replay says and the moves do not.
    pub fn verify(&mut self) -> Result<(), Message> {
        self.seek(u64::MAX);

        for (index, seat) in self.replay.seats.iter().enumerate() {
            let standing = Standing::of(self.game(), index);
            let ticks = self.game().ticks();
            if standing != seat.standing || ticks != self.replay.ticks {
                let stated = seat.standing.describe(self.replay.ticks);
                let actual = standing.describe(ticks);
                return Err(msg!("replay-differs", stated = stated, actual = actual));
            }
            if self.now.used[index] < seat.moves().len() {
                return Err(msg!(
                    "replay-extra-moves",
                    count = seat.moves().len() - self.now.used[index]
                ));
            }
        }
        Ok(())
    }
}

/// A replay whose moves give its result, with the game as they leave it.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub replay: Replay,
    pub game: Game,
}

impl SavedGame {
    pub fn load(replay: Replay) -> Result<Self, Message> {
        let mut playback = Playback::new(Arc::new(replay));
        playback.verify()?;
        Ok(Self { replay: Arc::unwrap_or_clone(playback.replay), game: playback.now.game })
    }

    /// The game as it stood after `tick`, with the later moves forgotten.
    pub fn rewound(replay: Replay, tick: u64) -> Self {
        let mut playback = Playback::new(Arc::new(replay));
        playback.seek(tick);
        let mut replay = Arc::unwrap_or_clone(playback.replay);
        let Position { game, used } = playback.now;
        for (index, seat) in replay.seats.iter_mut().enumerate() {
            seat.truncate_moves(used[index]);
            seat.standing = Standing::of(&game, index);
        }
        replay.played = replay.played.mul_f64(game.ticks() as f64 / replay.ticks.max(1) as f64);
        replay.ticks = game.ticks();
        Self { replay, game }
    }
}
