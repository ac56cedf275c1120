//! The messages that wait for one connection. A room never waits for it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::Utf8Bytes;

#[derive(Default)]
pub struct Outbox {
    waiting: RefCell<VecDeque<Utf8Bytes>>,
    bytes: Cell<usize>,
    is_closed: Cell<bool>,
    changed: Notify,
    overflowed: Notify,
}

impl Outbox {
    /// Past `most_bytes`, all that waits is dropped and the connection ends.
    pub fn push(&self, text: Utf8Bytes, most_bytes: usize) {
        if self.is_closed.get() {
            return;
        }
        self.bytes.update(|bytes| bytes + text.len());
        self.waiting.borrow_mut().push_back(text);
        if self.bytes.get() > most_bytes {
            self.waiting.take();
            self.close();
            self.overflowed.notify_one();
        }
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
            let first = self.waiting.borrow_mut().pop_front();
            if first.is_some() || self.is_closed.get() {
                return first.inspect(|text| self.bytes.update(|bytes| bytes - text.len()));
            }
            self.changed.notified().await;
        }
    }

    pub async fn overflow(&self) {
        self.overflowed.notified().await;
    }
}
