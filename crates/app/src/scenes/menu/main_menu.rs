//! The main menu, and its page of more ways to play.

use tanchishe_formats::daily;
use tanchishe_formats::options::Options;
use tanchishe_storage::{KeptDraft, Reply, Request, Unfinished};
use tanchishe_text::{Message, printable};

use super::choices;
use crate::scenes::{Action, Context, Control, Page, Role, Scene, Screen, Surface, page_keys};
use crate::ui::keys::Key;
use crate::ui::view::PageKind;

pub(crate) struct MainMenu {
    /// A line about the game that is paused under this menu.
    waiting: Option<Message>,
    /// The newest of the library's unfinished games, and of its drafts.
    games: Vec<Unfinished>,
    draft: Option<KeptDraft>,
}

impl MainMenu {
    pub fn new(waiting: Option<Message>, context: &mut Context) -> Self {
        // Two are enough to know whether a list is needed.
        context.ask(Request::Unfinished(2));
        Self { waiting, games: Vec::new(), draft: None }
    }

    /// The ways back to what the player has left.
    fn continue_controls(&self, context: &Context) -> Vec<Control> {
        let waiting = self.waiting.iter().map(|line| (line, Action::Return(Role::Game)));
        let kept = self.games.iter().map(|game| (&game.line, Action::Resume(game.id.clone())));
        let (mut games, mut controls) = (waiting.chain(kept), Vec::new());
        if let Some((line, action)) = games.next() {
            controls.push(context.control("menu-continue", action).detail(context.say(line)));
        }
        if games.next().is_some() {
            controls.push(context.explained("menu-unfinished", Screen::UnfinishedList));
        }
        if let Some(kept) = self
            .draft
            .as_ref()
            .filter(|_| context.surface != Surface::Terminal && !context.editor_is_open)
        {
            let control = context.control("menu-draft", Screen::Draft(Box::new(kept.clone())));
            controls.push(control.detail(printable(&kept.draft.level.name)));
        }
        controls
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
        let mut controls = self.continue_controls(context);
        controls.extend([
            context.control("menu-play", context.settings.chosen_game()).detail(mode_line.clone()),
            // Where every line shows at once, it would stand there twice.
            choices::mode_link(context).detail(if context.by_touch {
                String::new()
            } else {
                mode_line
            }),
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
        match action {
            Action::Back if key == Key::Backspace || !context.can_leave() => None,
            // Esc only points at the way out, so that one too many does no harm.
            Action::Back if key == Key::Escape => Some(Action::Focus(page.controls.len() - 1)),
            Action::Back => Some(Action::Leave),
            other => Some(other),
        }
    }

    /// There is no way back from here, though a game may wait below.
    fn act(&mut self, action: Action, _context: &mut Context) -> Option<Action> {
        Some(action).filter(|action| !matches!(action, Action::Back))
    }

    fn receive(&mut self, reply: &Reply, context: &mut Context) -> Option<Action> {
        match reply {
            Reply::Unfinished { games, drafts } => {
                (self.games, self.draft) = (games.clone(), drafts.first().cloned())
            }
            Reply::Resumed(None) => context.ask(Request::Unfinished(2)),
            _ => {}
        }
        None
    }
}

pub(crate) fn more_games(context: &Context) -> Page {
    let watch = Options { autopilot: true, ..context.settings.chosen_game() };
    let mut controls = vec![
        context.explained("menu-daily", daily::options(context.date.to_utc().date_naive())),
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
