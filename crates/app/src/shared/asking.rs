//! Asking the library, and getting its answers.

use tanchishe_storage::{Errand, Pending, Reply, Request};

use super::{AppRequest, Context};
use crate::ui::effect::Effect;

/// What an open scene hears of the library.
#[derive(Clone, Copy)]
pub(crate) enum LibraryNews<'a> {
    /// A request has been served, so an answer that the scene waits for may have come.
    Served,
    /// Things were added or deleted, so a list of them is out of date.
    Changed,
    /// Another tab has taken the unfinished game at this path away.
    Lost(&'a str, Loss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Continued,
    Deleted,
}

/// Waits for an answer on behalf of the whole app, since the scene that asked may be gone by then.
pub(crate) trait FollowUp {
    /// Acts on the answer if it has come, and returns whether it had.
    fn run(&self, context: &mut Context, requests: &mut Vec<AppRequest>) -> bool;
}

impl<T, F: Fn(T, &mut Context) -> Option<AppRequest>> FollowUp for (Pending<T>, F) {
    fn run(&self, context: &mut Context, requests: &mut Vec<AppRequest>) -> bool {
        let (pending, then) = self;
        let Some(answer) = pending.take() else { return false };
        requests.extend(then(answer, context));
        true
    }
}

/// Something that a scene shows, as the library last gave it.
pub(crate) struct Fetched<T> {
    request: Box<dyn Fn(Reply<T>) -> Request>,
    pending: Pending<T>,
    latest: Option<T>,
}

impl<T> Fetched<T> {
    pub fn new(request: impl Fn(Reply<T>) -> Request + 'static, context: &mut Context) -> Self {
        let pending = context.ask(&request);
        Self { request: Box::new(request), pending, latest: None }
    }

    /// `None` until the first answer has come.
    pub fn get(&self) -> Option<&T> {
        self.latest.as_ref()
    }

    /// Asks again if it is out of date. Returns the answer if one has just come.
    pub fn follow(&mut self, news: LibraryNews, context: &mut Context) -> Option<&mut T> {
        let answer = self.pending.take();
        if matches!(news, LibraryNews::Changed) {
            self.pending = context.ask(&self.request);
        }
        Some(self.latest.insert(answer?))
    }
}

impl<T> Fetched<Vec<T>> {
    pub fn items(&self) -> &[T] {
        self.get().map_or(&[], Vec::as_slice)
    }

    pub fn is_known_to_be_empty(&self) -> bool {
        self.get().is_some_and(Vec::is_empty)
    }
}

impl Context {
    /// For a request that has no answer of its own.
    pub fn send(&mut self, request: Request) {
        self.effects.push(Effect::Ask(request));
    }

    /// The answer goes to whoever keeps what this returns.
    pub fn ask<T>(&mut self, request: impl FnOnce(Reply<T>) -> Request) -> Pending<T> {
        let (reply, pending) = Reply::pair();
        self.send(request(reply));
        pending
    }

    /// Calls `then` with the answer, whichever scenes are open by then.
    pub fn ask_then<T: 'static>(
        &mut self,
        request: impl FnOnce(Reply<T>) -> Request,
        then: impl Fn(T, &mut Context) -> Option<AppRequest> + 'static,
    ) {
        let pending = self.ask(request);
        self.follow_ups.push(Box::new((pending, then)));
    }

    /// Runs the follow-ups whose answers have come, and returns what they ask for.
    pub fn run_follow_ups(&mut self) -> Vec<AppRequest> {
        let mut requests = Vec::new();
        for follow_up in std::mem::take(&mut self.follow_ups) {
            if !follow_up.run(self, &mut requests) {
                self.follow_ups.push(follow_up);
            }
        }
        requests
    }

    /// The player is told how it went, once that is known.
    pub fn run_errand(&mut self, errand: Errand) {
        self.ask_then(
            |reply| Request::Errand(errand, reply),
            |outcome, context| {
                match outcome {
                    Ok(Some(news)) => context.notices.tell(news),
                    Ok(None) => {}
                    Err(problem) => context.warn(problem),
                }
                None
            },
        );
    }

    pub fn refresh_progress(&mut self) {
        self.ask_then(Request::Progress, |progress, context| {
            context.progress = progress;
            None
        });
    }
}
