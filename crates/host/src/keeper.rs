//! Runs the library on a thread of its own, so that no disk ever delays a tick.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tanchishe_app::App;
use tanchishe_app::library::{Library, Reply, Request};
use tanchishe_text::Message;

use crate::{Disk, system};

/// Long enough for a quick disk, so that the first frame need not be drawn twice.
const FIRST_ANSWER_WAIT: Duration = Duration::from_millis(2);

pub struct Keeper {
    requests: Sender<Request>,
    replies: Receiver<Vec<Reply>>,
    worker: JoinHandle<()>,
    unanswered: usize,
    has_answered: bool,
}

impl Keeper {
    /// `wake` is called whenever there is something for [`deliver`](Self::deliver).
    pub fn start(mut library: Library<Disk>, wake: impl Fn() + Send + 'static) -> Self {
        system::survive_file_size_limit();
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let worker = thread::spawn(move || {
            for request in inbox {
                let replies = library.serve(request);
                let has_news = !replies.is_empty();
                if outbox.send(replies).is_ok() && has_news {
                    wake();
                }
            }
        });
        Self { requests, replies, worker, unanswered: 0, has_answered: false }
    }

    pub fn ask(&mut self, request: Request) {
        self.unanswered += usize::from(self.requests.send(request).is_ok());
    }

    /// Gives the app the date, and any replies that have come.
    pub fn deliver(&mut self, app: &mut App, now: Duration) {
        app.date = system::date();
        let is_first = self.unanswered > 0 && !std::mem::replace(&mut self.has_answered, true);
        let first = is_first.then(|| self.replies.recv_timeout(FIRST_ANSWER_WAIT).ok()).flatten();
        for replies in first.into_iter().chain(self.replies.try_iter()) {
            self.unanswered -= 1;
            replies.into_iter().for_each(|reply| app.receive(reply, now));
        }
    }

    /// Waits until everything is written, and returns the warnings that the app never got.
    pub fn finish(self) -> Vec<Message> {
        drop(self.requests);
        let _ = self.worker.join();
        let warning =
            |reply| if let Reply::Warning(warning) = reply { Some(warning) } else { None };
        self.replies.into_iter().flatten().filter_map(warning).collect()
    }
}
