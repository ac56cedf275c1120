//! The files that the player brings in, and the backup that they take out.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use tanchishe_arena::Record;
use tanchishe_formats::backup::Backup;
use tanchishe_formats::challenge;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::source::decode;
use tanchishe_playback::Playback;
use tanchishe_storage::Errand;
use tanchishe_text::Message;

use super::App;
use crate::shared::{AppRequest, Context, Role, Screen};
use crate::ui::notices::Notices;

impl App {
    /// Imports the backup or the level that the player picked or dropped, or opens the game or the challenge.
    pub fn open_file(&mut self, name: &str, bytes: Result<Vec<u8>, Message>, now: Duration) {
        self.context.now = now;
        // What was wrong with the last file must not hide how this one went.
        self.context.notices = Notices::default();
        let opened = bytes.and_then(|bytes| self.read_file(name, &bytes));
        if let Err(problem) = opened {
            self.warn(problem.within(name));
        }
    }

    fn read_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), Message> {
        let screen = if Record::is_log(bytes) {
            Screen::Arena(Arc::new(Record::parse(bytes)?))
        } else if let Some(backup) = Backup::of_file(name, bytes) {
            self.context.run_errand(Errand::Import(backup?));
            return Ok(());
        } else if let Some(link) = challenge_in(bytes) {
            self.run(AppRequest::Race(Arc::new(tanchishe_playback::challenge::open(&link)?)));
            return Ok(());
        } else {
            let replay = Arc::new(Replay::parse(bytes)?);
            if let Err(difference) = Playback::new(replay.clone()).verify() {
                self.warn(difference.within(name));
            }
            Screen::Replay(replay)
        };
        if matches!(self.stack.shown().role(), Role::Replay | Role::Editor) {
            self.run(AppRequest::MainMenu);
        }
        self.run(screen);
        Ok(())
    }
}

/// The text of a file that holds a link to a challenge. A replay may have the word in a name.
fn challenge_in(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = decode(bytes).ok()?;
    (challenge::is_in(&text) && Replay::parse(bytes).is_err()).then_some(text)
}

pub(super) fn hand_over_backup(
    backup: Result<String, Message>,
    context: &mut Context,
) -> Option<AppRequest> {
    let name = format!("tanchishe-{}.json", context.date.format("%Y%m%d-%H%M%S"));
    match backup {
        Ok(text) => context.hand_over(name, text),
        Err(problem) => context.warn(problem),
    }
    None
}
