//! The main menu, and its page of more ways to play.

use tanchishe_formats::describe;
use tanchishe_formats::options::Options;
use tanchishe_storage::{Reply, Request};
use tanchishe_text::Message;

use super::choices;
use crate::scenes::{Action, Context, Control, Page, Role, Scene, Screen, Surface, page_keys};
use crate::ui::keys::Key;
use crate::ui::view::PageKind;

pub(crate) struct MainMenu {
    /// A line about the game that is paused under this menu.
    waiting: Option<Message>,
    /// And one about the newest unfinished game in the library.
    kept: Option<Message>,
}

impl MainMenu {
    pub fn new(waiting: Option<Message>, context: &mut Context) -> Self {
        context.ask(Request::Unfinished);
        Self { waiting, kept: None }
    }

    fn continue_control(&self, context: &Context) -> Option<Control> {
        let (line, action) = match &self.waiting {
            Some(line) => (line, Action::Return(Role::Game)),
            None => (self.kept.as_ref()?, Action::Resume),
        };
        Some(context.control("menu-continue", action).detail(context.say(line)))
    }
}

impl Scene for MainMenu {
    fn role(&self) -> Role {
        Role::MainMenu
    }

    fn page(&self, context: &Context) -> Option<Page> {
        let (mode, speed) = (context.settings.mode, context.settings.speed);
        let has_speeds = speed.tick(mode).is_some();
        let speed_name =
            if has_speeds { context.say(&speed.label()) } else { context.text("speed-own") };
        let speeds = Screen::Speeds { mode, current: speed, over_game: false };
        let mode_line = choices::mode_line(context, mode);
        let mut controls = Vec::from_iter(self.continue_control(context));
        controls.extend([
            context.control("menu-play", context.settings.chosen_game()).detail(mode_line.clone()),
            choices::mode_link(context).detail(mode_line),
            context.control("menu-speed", speeds).value(speed_name).enabled(has_speeds),
            context.explained("menu-levels", Screen::Levels),
            context.explained("menu-versus", Screen::Versus),
            context.explained("menu-more", Screen::MoreGames),
            context.explained("menu-scores", Screen::Tables),
            choices::language_link(context),
            context.explained("menu-settings", Screen::Settings),
            context.control("menu-help", Screen::Help),
        ]);
        if context.can_leave() {
            controls.push(context.control("menu-exit", Action::Leave));
        }
        Some(Page {
            kind: PageKind::MainMenu,
            paragraphs: vec![context.text("welcome")],
            hint: context.text("hint-welcome"),
            ..context.list("game-name", controls)
        })
    }

    fn key(&self, key: Key, page: Option<&Page>, context: &Context) -> Option<Action> {
        let (page, action) = (page?, page_keys::in_menu(key, page?, context)?);
        let last = page.controls.len() - 1;
        match action {
            Action::Back if key == Key::Backspace || !context.can_leave() => None,
            // The first Esc only points at the way out, so that one too many does no harm.
            Action::Back if key == Key::Escape && page.focus < last => Some(Action::Focus(last)),
            Action::Back => Some(Action::Leave),
            other => Some(other),
        }
    }

    fn receive(&mut self, reply: &Reply, _context: &mut Context) -> Option<Action> {
        match reply {
            Reply::Unfinished(Some(replay)) => self.kept = Some(describe::unfinished(replay)),
            Reply::Unfinished(None) | Reply::Resumed(None) => self.kept = None,
            _ => {}
        }
        None
    }
}

pub(crate) fn more_games(context: &Context) -> Page {
    let watch = Options { autopilot: true, ..context.settings.chosen_game() };
    let mut controls = vec![
        context.explained("menu-daily", context.daily_game()),
        context.explained("menu-custom", Screen::Custom),
        context.explained("menu-watch", watch),
    ];
    if context.surface != Surface::Terminal {
        let editor = match context.editor_is_open {
            true => Action::Return(Role::Editor),
            false => Screen::EditorStart.into(),
        };
        controls.push(context.explained("menu-editor", editor));
    }
    context.list_with_back("menu-more", controls)
}
