//! Runs the library between frames, one request at a time, so that the database delays no tick.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use tanchishe_storage::{Library, Report, Request};
use wasm_bindgen::prelude::*;

use super::local_files;
use super::storage::Storage;

#[wasm_bindgen(raw_module = "./services.js")]
extern "C" {
    fn wakeGame();
}

#[derive(Clone)]
enum Job {
    Serve(Request),
    MoveIn,
}

#[derive(Clone)]
pub struct LibraryTask(Rc<RefCell<State>>);

struct State {
    /// The task takes it while it runs.
    idle_library: Option<Library<Storage>>,
    /// The first is the one under way.
    jobs: VecDeque<Job>,
    reports: Vec<Report>,
    /// The games and drafts that the database has refused, as of the last job.
    waiting: Vec<(String, String)>,
    /// Copies of writes that were put into local storage, until the database has them.
    rescued: BTreeMap<String, String>,
    /// Whether local storage may have files that the database had no room for.
    has_files_to_move: bool,
}

/// Moves all that local storage has into the database. Returns whether any had to stay.
pub async fn move_in(library: &mut Library<Storage>) -> bool {
    let files = local_files::read_all();
    let moved = library.move_in(&files).await;
    for &path in &moved {
        local_files::remove_if_unchanged(path, &files[path]);
    }
    moved.len() < files.len()
}

impl LibraryTask {
    pub fn new(library: Library<Storage>, has_files_to_move: bool) -> Self {
        Self(Rc::new(RefCell::new(State {
            idle_library: Some(library),
            jobs: VecDeque::new(),
            reports: Vec::new(),
            waiting: Vec::new(),
            rescued: BTreeMap::new(),
            has_files_to_move,
        })))
    }

    pub fn ask(&self, request: Request) {
        self.start(Job::Serve(request));
    }

    /// Picks up what other tabs have left in local storage, and has lists fetched again.
    pub fn catch_up(&self) {
        self.start(Job::MoveIn);
    }

    pub fn take_reports(&self) -> Vec<Report> {
        std::mem::take(&mut self.0.borrow_mut().reports)
    }

    /// For a page that may close now: copies the games and drafts that the database does not have
    /// yet into local storage, which needs no waiting. Returns whether they all fitted.
    pub fn rescue(&self) -> bool {
        let state = &mut *self.0.borrow_mut();
        let mut files: BTreeMap<String, String> = state.waiting.iter().cloned().collect();
        for job in &state.jobs {
            match job {
                Job::Serve(Request::Keep { id, replay, .. }) => {
                    files.remove(&id.path());
                    files.insert(id.path_of(replay), replay.to_string());
                }
                Job::Serve(Request::KeepDraft { id, draft: Some(draft) }) => {
                    files.insert(id.draft_path(), draft.to_string());
                }
                Job::Serve(_) | Job::MoveIn => {}
            }
        }
        let mut is_whole = true;
        for (path, text) in files {
            is_whole &= local_files::write(&path, &text);
            state.rescued.insert(path, text);
        }
        is_whole
    }

    fn start(&self, job: Job) {
        let mut state = self.0.borrow_mut();
        state.jobs.push_back(job);
        if let Some(library) = state.idle_library.take() {
            wasm_bindgen_futures::spawn_local(self.clone().run(library));
        }
    }

    fn next_job(&self) -> Option<Job> {
        self.0.borrow().jobs.front().cloned()
    }

    async fn run(self, mut library: Library<Storage>) {
        while let Some(job) = self.next_job() {
            let report = match job {
                Job::Serve(request) => library.serve(request).await,
                Job::MoveIn => {
                    // This tab's own copies are not to come back as if they were another tab's.
                    self.0.borrow_mut().drop_rescued();
                    let has_files_to_move = move_in(&mut library).await;
                    self.0.borrow_mut().has_files_to_move = has_files_to_move;
                    library.report()
                }
            };
            self.0.borrow_mut().finish_job(report, library.waiting_files());
            wakeGame();
        }
        self.0.borrow_mut().idle_library = Some(library);
    }
}

impl State {
    fn finish_job(&mut self, report: Report, waiting: Vec<(String, String)>) {
        self.jobs.pop_front();
        self.waiting = waiting;
        if self.jobs.is_empty() && report.not_saved.is_none() {
            self.drop_rescued();
            // The files that had to wait are in by now, so local storage can let go of them.
            if std::mem::take(&mut self.has_files_to_move) {
                self.jobs.push_back(Job::MoveIn);
            }
        }
        self.reports.push(report);
    }

    fn drop_rescued(&mut self) {
        for (path, text) in std::mem::take(&mut self.rescued) {
            local_files::remove_if_unchanged(&path, &text);
        }
    }
}
