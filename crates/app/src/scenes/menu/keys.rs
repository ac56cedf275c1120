//! Rebinding keys.

use tanchishe_text::{Message, msg};

use crate::settings::Setting;
use crate::shared::{
    Action, AppRequest, Context, Control, Event, MenuAction, Page, Scene, Screen, Status, Surface,
};
use crate::ui::keys::{Bindings, Command, Key};

pub(crate) fn key_list(context: &Context) -> Page {
    let row = |command: Command| {
        Control::new(context.say(&command.label()), Screen::Rebind(command))
            .value(context.key_names(command, 3))
    };
    let defaults = Bindings::default();
    let defaults = Command::all().map(|command| (command, defaults.keys(command).to_vec()));
    let reset = context.control("keys-reset", Setting::Keys(defaults.collect()));
    context.list_with_back("menu-keys", Command::all().map(row).chain([reset]).collect())
}

/// Waits for a command's new key.
pub struct Rebind {
    command: Command,
    refusal: Option<Message>,
}

impl Rebind {
    pub fn new(command: Command) -> Self {
        Self { command, refusal: None }
    }
}

impl Scene for Rebind {
    fn page(&self, context: &Context) -> Option<Page> {
        let cancel = context.control("cancel", Action::Back).value("Esc".into());
        let mut page = context.list("menu-keys", vec![cancel]);
        page.title = context.say(&self.command.label());
        page.paragraphs.push(context.text("keys-press"));
        page.paragraphs.extend(self.refusal.as_ref().map(|refusal| context.say(refusal)));
        Some(Page { hint: String::new(), ..page })
    }

    fn status(&self) -> Status<'_> {
        Status { reads_raw_keys: true, ..Status::default() }
    }

    fn key(&self, key: Key, _page: Option<&Page>, _context: &Context) -> Option<Action> {
        Some(if key == Key::Escape { Action::Back } else { MenuAction::Bind(key.plain()).into() })
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        let Event::Menu(MenuAction::Bind(key)) = event else { return None };
        let checked = match context.surface {
            Surface::Browser if key.belongs_to_browser() => {
                Err(msg!("keys-browsers", key = key.name()))
            }
            _ => context.settings.bindings.check(self.command, key),
        };
        if let Err(clash) = checked {
            self.refusal = Some(clash);
            return None;
        }
        Some(AppRequest::close_then(Setting::Keys(vec![(self.command, vec![key])])))
    }
}
