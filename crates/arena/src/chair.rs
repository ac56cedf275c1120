//! A person's seat in a game that is run elsewhere.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use crate::{Move, Record};

#[derive(Debug)]
pub struct Chair {
    pub seat: usize,
    /// The game so far: whenever it waits for the person's move, and at its end.
    records: Mutex<Receiver<Arc<Record>>>,
    moves: Sender<Move>,
}

impl Chair {
    /// With the other end of each line, for whoever runs the game.
    pub fn new(seat: usize) -> (Self, Sender<Arc<Record>>, Receiver<Move>) {
        let ((shown, records), (moves, made)) = (mpsc::channel(), mpsc::channel());
        (Self { seat, records: Mutex::new(records), moves }, shown, made)
    }

    pub fn news(&self) -> Option<Arc<Record>> {
        self.records.lock().ok()?.try_recv().ok()
    }

    pub fn make(&self, way: Move) {
        // A game that has been given up takes no more.
        let _ = self.moves.send(way);
    }
}
