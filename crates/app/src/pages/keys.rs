//! Rebinding keys.

use crate::app::OpenScreen;
use crate::keys::Bindings;
use crate::{Action, App, Command, Control, Page, Screen, Setting};

impl App {
    pub(super) fn key_list(&self) -> Vec<Control> {
        let row = |command: Command| {
            Control::new(self.say(&command.label()), Action::Open(Screen::Rebind(command)))
                .value(self.key_names(command, 3))
        };
        let defaults =
            Command::all().map(|command| (command, Bindings::default().keys(command).to_vec()));
        let reset = self.control("keys-reset", Action::Set(Setting::Keys(defaults.collect())));
        Command::all().map(row).chain([reset]).collect()
    }

    pub(super) fn rebind(&self, command: Command, open: &OpenScreen) -> Page {
        let mut page = self.list(
            open.screen,
            "menu-keys",
            vec![self.control("cancel", Action::Back).value("Esc".into())],
        );
        page.title = self.say(&command.label());
        page.paragraphs.push(self.text("keys-press"));
        page.paragraphs.extend(open.error.as_ref().map(|error| self.say(error)));
        Page { hint: String::new(), ..page }
    }
}
