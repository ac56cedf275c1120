//! Joins a front end to a game of the arena that runs on another thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use tanchishe_app::App;
use tanchishe_arena::{Move, Record};

/// The person's ends of the two channels to whoever runs the game.
pub struct ArenaLine {
    /// The game so far comes whenever it waits for the person's move, and at its end.
    pub records: Receiver<Arc<Record>>,
    /// Dropping this tells the game that the person has left.
    pub moves: Sender<Move>,
}

impl ArenaLine {
    /// Returns a line that calls `wake` whenever it has something for [`deliver`](Self::deliver).
    #[must_use]
    pub fn with_waker(self, wake: impl Fn() + Send + 'static) -> Self {
        let Self { records: incoming, moves } = self;
        let (outbox, records) = mpsc::channel();
        // The thread does not hold `moves`, so it cannot keep the game waiting. It ends with the game.
        thread::spawn(move || {
            for record in incoming {
                if outbox.send(record).is_err() {
                    break;
                }
                wake();
            }
        });
        Self { records, moves }
    }

    /// Shows the app the turns that have come.
    pub fn deliver(&self, app: &mut App, now: Duration) {
        for record in self.records.try_iter() {
            app.show_arena_turn(record, now);
        }
    }

    pub fn send(&self, chosen: Move) {
        // This fails only if the game has been stopped, and then it needs no move.
        let _ = self.moves.send(chosen);
    }
}
