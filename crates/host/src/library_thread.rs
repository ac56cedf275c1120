//! Runs the library on a thread of its own, so that no disk ever delays a tick.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tanchishe_app::App;
use tanchishe_storage::{Library, NotSaved, Report, Request, block_on};
use tanchishe_text::Message;

use crate::{Disk, system};

pub struct LibraryThread {
    requests: Sender<Request>,
    reports: Receiver<Report>,
    worker: JoinHandle<Library<Disk>>,
}

impl LibraryThread {
    /// `wake` is called whenever there is something for [`deliver`](Self::deliver).
    pub fn start(mut library: Library<Disk>, wake: impl Fn() + Send + 'static) -> Self {
        system::survive_file_size_limit();
        let (requests, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let worker = thread::spawn(move || {
            library.store.tidy();
            for request in inbox {
                if outbox.send(block_on(library.serve(request))).is_ok() {
                    wake();
                }
            }
            library
        });
        Self { requests, reports, worker }
    }

    pub fn ask(&self, request: Request) {
        // The worker outlives this sender, unless it has panicked and said so.
        let _ = self.requests.send(request);
    }

    /// Gives the app the date, and tells it of the requests that have been served.
    pub fn deliver(&self, app: &mut App, now: Duration) {
        app.set_date(system::date());
        for report in self.reports.try_iter() {
            app.receive(report, now);
        }
    }

    /// Waits until every request is served, and gives the writes that failed a last try. Returns the
    /// warnings that the app never got, and what has not been saved.
    pub fn finish(self) -> Vec<Message> {
        self.ask(Request::Retry);
        drop(self.requests);
        let not_saved = self.worker.join().ok().and_then(|library| library.not_saved());
        let mut warnings: Vec<Message> =
            self.reports.into_iter().flat_map(|report| report.warnings).collect();
        warnings.extend(not_saved.as_ref().map(NotSaved::message));
        warnings
    }
}
