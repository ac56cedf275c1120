//! Runs the library on a thread of its own, so that no disk ever delays a tick.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tanchishe_app::App;
use tanchishe_storage::{Library, Reply, Request};
use tanchishe_text::Message;

use crate::{Disk, system};

pub struct LibraryThread {
    requests: Sender<Request>,
    replies: Receiver<Reply>,
    worker: JoinHandle<()>,
}

impl LibraryThread {
    /// `wake` is called whenever there is something for [`deliver`](Self::deliver).
    pub fn start(mut library: Library<Disk>, wake: impl Fn() + Send + 'static) -> Self {
        system::survive_file_size_limit();
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let worker = thread::spawn(move || {
            library.store.tidy();
            for request in inbox {
                for reply in library.serve(request) {
                    if outbox.send(reply).is_ok() {
                        wake();
                    }
                }
            }
        });
        Self { requests, replies, worker }
    }

    pub fn ask(&self, request: Request) {
        // The worker outlives this sender, unless it has panicked and said so.
        let _ = self.requests.send(request);
    }

    /// Gives the app the date, and any replies that have come.
    pub fn deliver(&self, app: &mut App, now: Duration) {
        app.set_date(system::date());
        self.replies.try_iter().for_each(|reply| app.receive(reply, now));
    }

    /// Waits until everything is written, and returns the warnings that the app never got.
    pub fn finish(self) -> Vec<Message> {
        drop(self.requests);
        let _ = self.worker.join();
        let warning =
            |reply| if let Reply::Warning(warning) = reply { Some(warning) } else { None };
        self.replies.into_iter().filter_map(warning).collect()
    }
}
