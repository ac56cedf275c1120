//! From the user's files and flags to an app that is ready to show.

use tanchishe_app::{App, Launch, Opening, Settings, Surface};
use tanchishe_storage::{Library, block_on};
use tanchishe_text::{Lang, Message};

use crate::{Disk, date, entropy};

pub struct Startup {
    pub library: Library<Disk>,
    pub settings: Settings,
}

impl Startup {
    /// The language is the one that `--lang` asked for, else the saved one, else the system's.
    pub fn new(system: Lang, asked: Option<Lang>) -> Result<Self, Message> {
        let mut library = Library::new(Disk::of_user()?);
        let mut settings = block_on(Settings::load(&mut library, Settings::new(system)));
        settings.lang = asked.unwrap_or(settings.lang);
        Ok(Self { library, settings })
    }

    pub fn launch(mut self, surface: Surface, opening: Opening) -> (App, Library<Disk>) {
        let mut app = App::new(Launch {
            surface,
            settings: self.settings,
            opening,
            entropy: entropy(),
            chance: tanchishe_server::chance,
            date: date(),
        });
        for warning in self.library.take_warnings() {
            app.warn(warning);
        }
        (app, self.library)
    }
}
