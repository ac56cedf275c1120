//! The stack of open screens, and the text typed into the top one.

use std::sync::Arc;
use std::time::Duration;

use tanchishe_formats::replay::Replay;

use tanchishe_text::{Message, printable};

use crate::library::Request;
use crate::session::Session;
use crate::viewer::Viewer;
use crate::{Action, App, Command, Effect, Key, Screen, Setting};

/// Longer than anything that an entry accepts, so that cutting a text never makes it right.
const MAX_ENTRY_CHARS: usize = 64;

pub(crate) struct OpenScreen {
    pub screen: Screen,
    /// `None` until the player moves it: the page then picks where it starts.
    pub focus: Option<usize>,
    pub typed: String,
    pub error: Option<Message>,
}

impl OpenScreen {
    pub fn new(screen: Screen) -> Self {
        Self { screen, focus: None, typed: String::new(), error: None }
    }
}

impl App {
    /// Whether keys are text now, as they are in an entry.
    pub fn is_typing(&self) -> bool {
        self.screens.last().is_some_and(|open| matches!(open.screen, Screen::Entry(_)))
    }

    pub(crate) fn in_main_menu(&self) -> bool {
        self.screens.first().is_some_and(|open| open.screen == Screen::Welcome)
    }

    pub(crate) fn is_editing(&self) -> bool {
        self.screens.iter().any(|open| open.screen == Screen::Editor)
    }

    pub(super) fn open(&mut self, screen: Screen) {
        self.play(Session::pause);
        match screen {
            Screen::Welcome => {
                self.screens.clear();
                self.viewer = None;
                self.ask(Request::Unfinished);
            }
            Screen::Editor => self.screens = vec![OpenScreen::new(Screen::Welcome)],
            Screen::Levels | Screen::LevelChoice | Screen::EditorStart => self.ask(Request::Levels),
            Screen::Tables => {
                self.shelf.tables = None;
                self.ask(Request::Tables);
            }
            Screen::Table { index, page } => {
                self.shelf.rows = None;
                let table = self.shelf.tables.as_ref().and_then(|tables| tables.get(index));
                self.effects.extend(
                    table.map(|table| Effect::Ask(Request::Rows { table: table.id.clone(), page })),
                );
            }
            _ => {}
        }
        self.screens.push(OpenScreen::new(screen));
    }

    pub(super) fn toggle(&mut self, screen: Screen) {
        let was_open = self.screens.first().is_some_and(|open| open.screen == screen);
        self.screens.clear();
        if !was_open {
            self.open(screen);
        }
    }

    pub(super) fn back(&mut self) {
        self.screens.pop_if(|open| open.screen != Screen::Welcome);
        self.viewer = None;
        // Only a replay opened from the command line has nothing behind it.
        if self.screens.is_empty() && self.session.is_none() {
            self.effects.push(Effect::Exit);
        }
    }

    pub(super) fn watch(&mut self, replay: Arc<Replay>) {
        self.open(Screen::Replay);
        self.viewer = Some(Viewer::new(replay, self.now));
    }

    pub(super) fn watch_last(&mut self) {
        if let Some(session) = &self.session {
            self.watch(Arc::new(session.recording.replay()));
        }
    }

    pub(super) fn bind(&mut self, command: Command, key: Key) {
        match self.settings.bindings.check(command, key.plain()) {
            Ok(()) => self
                .act(Action::Choose(Setting::Keys(vec![(command, vec![key.plain()])])), self.now),
            Err(clash) => self.refuse(clash),
        }
    }

    pub(super) fn focus(&mut self, index: usize) {
        match self.screens.last_mut() {
            Some(open) => open.focus = Some(index),
            None => self.panel_focus = index,
        }
    }

    pub(super) fn type_text(&mut self, text: &str) {
        if let Some(open) = self.screens.last_mut() {
            open.typed = printable(text).chars().take(MAX_ENTRY_CHARS).collect();
            open.error = None;
        }
    }

    /// A refused text stays in the entry, with the reason under it.
    pub(super) fn submit(&mut self, now: Duration) {
        let Some(OpenScreen { screen: Screen::Entry(field), typed, .. }) = self.screens.last()
        else {
            return;
        };
        match self.read_entry(*field, typed) {
            Ok(action) => {
                self.screens.pop();
                self.act(action, now);
            }
            Err(error) => self.refuse(error),
        }
    }

    fn refuse(&mut self, error: Message) {
        if let Some(open) = self.screens.last_mut() {
            open.error = Some(error);
        }
    }
}
