//! The messages that wait for one connection. A room never waits for it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::Limits;

/// What a message in the queue takes beside its text.
const OVERHEAD_BYTES: usize = 64;
/// A client that reads has less than this waiting, and is never dropped for what others hold.
const ASSURED_BYTES: usize = 4 << 10;

/// The bytes that wait in all of a server's outboxes.
pub type Backlog = Rc<Cell<usize>>;

pub struct Outbox {
    waiting: RefCell<VecDeque<Utf8Bytes>>,
    bytes: Cell<usize>,
    backlog: Backlog,
    is_closed: Cell<bool>,
    changed: Notify,
    overflowed: Notify,
}

impl Outbox {
    pub fn new(backlog: Backlog) -> Self {
        Self {
            waiting: RefCell::default(),
            bytes: Cell::new(0),
            backlog,
            is_closed: Cell::new(false),
            changed: Notify::new(),
            overflowed: Notify::new(),
        }
    }

    /// Past the limits, all that waits is dropped and the connection ends.
    pub fn push(&self, text: Utf8Bytes, limits: &Limits) {
        if self.is_closed.get() {
            return;
        }
        let is_server_full = self.backlog.get() > limits.all_waiting_bytes;
        let most = if is_server_full { ASSURED_BYTES } else { limits.waiting_bytes };
        if self.bytes.get() > most {
            self.waiting.take();
            self.set_bytes(0);
            self.close();
            self.overflowed.notify_one();
            return;
        }
        self.set_bytes(self.bytes.get() + text.len() + OVERHEAD_BYTES);
        self.waiting.borrow_mut().push_back(text);
        self.changed.notify_one();
    }

    /// What waits is still sent.
    pub fn close(&self) {
        self.is_closed.set(true);
        self.changed.notify_one();
    }

    /// `None` once it is closed and empty.
    pub async fn next(&self) -> Option<Utf8Bytes> {
        loop {
            if let Some(text) = self.waiting.borrow_mut().pop_front() {
                self.set_bytes(self.bytes.get() - text.len() - OVERHEAD_BYTES);
                return Some(text);
            }
            if self.is_closed.get() {
                return None;
            }
            self.changed.notified().await;
        }
    }

    pub async fn overflow(&self) {
        self.overflowed.notified().await;
    }

    fn set_bytes(&self, bytes: usize) {
        let before = self.bytes.replace(bytes);
        self.backlog.update(|all| all + bytes - before);
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.set_bytes(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_server_drops_those_who_do_not_read_and_nobody_else() {
        let limits = Limits { all_waiting_bytes: 100_000, ..Limits::default() };
        let backlog = Backlog::default();
        let [deaf, reader] = [(); 2].map(|()| Outbox::new(backlog.clone()));
        deaf.push("x".repeat(200_000).into(), &limits);
        for outbox in [&reader, &reader, &deaf] {
            outbox.push("a tick".into(), &limits);
        }
        assert!(deaf.is_closed.get() && !reader.is_closed.get());
        drop(reader);
        assert_eq!(backlog.get(), 0);
    }
}
