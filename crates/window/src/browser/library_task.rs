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

/// Each text by its path.
type Files = BTreeMap<String, String>;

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
    rescued: Files,
    /// The files in local storage that the database has had no room for yet.
    left_behind: Files,
}

/// Moves all that local storage has into the database. Returns the files that wait for room there.
pub async fn move_in(library: &mut Library<Storage>) -> Files {
    let mut files = local_files::read_all();
    for path in library.move_in(&files).await {
        local_files::remove_if_unchanged(path, &files[path]);
    }
    let waiting = library.waiting_paths();
    files.retain(|path, _| waiting.contains(path));
    files
}

impl LibraryTask {
    pub fn new(library: Library<Storage>, left_behind: Files) -> Self {
        Self(Rc::new(RefCell::new(State {
            idle_library: Some(library),
            jobs: VecDeque::new(),
            reports: Vec::new(),
            waiting: Vec::new(),
            rescued: BTreeMap::new(),
            left_behind,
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
        let mut files: Files = state.waiting.iter().cloned().collect();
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
                    let left_behind = move_in(&mut library).await;
                    self.0.borrow_mut().left_behind = left_behind;
                    library.report()
                }
            };
            self.0.borrow_mut().finish_job(report, &library);
            wakeGame();
        }
        self.0.borrow_mut().idle_library = Some(library);
    }
}

impl State {
    fn finish_job(&mut self, report: Report, library: &Library<Storage>) {
        self.jobs.pop_front();
        self.waiting = library.waiting_files();
        if self.jobs.is_empty() && report.not_saved.is_none() {
            self.drop_rescued();
        }
        // A file that has gone in since must leave local storage, or it would outlive its deletion.
        let still_waiting = library.waiting_paths();
        for (path, text) in self.left_behind.extract_if(.., |path, _| !still_waiting.contains(path))
        {
            local_files::remove_if_unchanged(&path, &text);
        }
        self.reports.push(report);
    }

    fn drop_rescued(&mut self) {
        for (path, text) in std::mem::take(&mut self.rescued) {
            local_files::remove_if_unchanged(&path, &text);
        }
    }
}
