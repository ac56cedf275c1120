//! What the app itself asks of the library, and what it does with the library's reports.

use std::time::Duration;

use tanchishe_storage::{GameId, NotSaved, Report, Request};
use tanchishe_text::msg;

use super::App;
use crate::shared::{AppRequest, Context, LibraryNews, Loss, Screen};
use crate::ui::notices::Notices;

/// How often writes that have failed are tried again.
const RETRY_PAUSE: Duration = Duration::from_secs(5);

impl App {
    /// The library has served a request, and its answer is in the request's reply.
    pub fn receive(&mut self, report: Report, now: Duration) {
        self.context.now = now;
        self.note_not_saved(report.not_saved);
        for warning in report.warnings {
            self.warn(warning);
        }
        for request in self.context.run_follow_ups() {
            self.run(request);
        }
        if report.has_changed {
            self.context.refresh_progress();
            self.tell_scenes(LibraryNews::Changed);
        } else {
            self.tell_scenes(LibraryNews::Served);
        }
    }

    /// Another tab has taken the unfinished game or the draft at this path away.
    pub fn lose(&mut self, path: &str, loss: Loss, now: Duration) {
        self.context.now = now;
        self.tell_scenes(LibraryNews::Lost(path, loss));
    }

    fn tell_scenes(&mut self, news: LibraryNews) {
        for request in self.stack.tell_all(news, &mut self.context) {
            self.run(request);
        }
    }

    /// The cause is told once, when it begins. After that, the view's mark is enough.
    fn note_not_saved(&mut self, not_saved: Option<NotSaved>) {
        match (&self.context.not_saved, &not_saved) {
            (None, Some(not_saved)) => self.warn(not_saved.message()),
            (Some(_), None) => {
                self.context.notices = Notices::default();
                self.context.notices.tell(msg!("all-saved"));
            }
            _ => {}
        }
        let is_waiting = matches!(not_saved, Some(NotSaved::Waiting { .. }));
        self.retry_due = is_waiting.then_some(self.context.now + RETRY_PAUSE);
        self.context.not_saved = not_saved;
    }
}

/// Takes up an unfinished game, unless another program has been quicker.
pub(super) fn resume(id: GameId, context: &mut Context) {
    let new_id = id.continued_as(&context.new_game_id());
    context.ask_then(
        |reply| Request::Resume { id, new_id, reply },
        |resumed, context| {
            if resumed.is_none() {
                context.notices.tell(msg!("game-gone"));
            }
            resumed.map(AppRequest::PlayResumed)
        },
    );
}

/// Takes up a draft, unless another program has been quicker.
pub(super) fn open_draft(id: GameId, context: &mut Context) {
    let new_id = context.new_game_id();
    context.ask_then(
        |reply| Request::OpenDraft { id, new_id, reply },
        |kept, context| {
            if kept.is_none() {
                context.notices.tell(msg!("draft-gone"));
            }
            Some(AppRequest::Open(Screen::Draft(Box::new(kept?))))
        },
    );
}
