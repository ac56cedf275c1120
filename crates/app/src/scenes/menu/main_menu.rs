//! The main menu, and its page of all that it has no room for.

use std::time::Duration;

use tanchishe_formats::daily;
use tanchishe_formats::options::Options;
use tanchishe_storage::{KeptDraft, NotSaved, Request, Unfinished};
use tanchishe_text::{Message, printable};

use super::choices;
use super::demo::Demo;
use crate::scenes::daily::streak;
use crate::scenes::{
    Action, Backdrop, Context, Control, Fetched, LibraryNews, Page, Role, Scene, Screen, Surface,
    page_keys, previews,
};
use crate::ui::keys::Key;
use crate::ui::view::PageKind;

pub(crate) struct MainMenu {
    /// A line about the game that is paused under this menu.
    waiting: Option<Message>,
    /// The newest of the library's unfinished games.
    games: Fetched<Vec<Unfinished>>,
    drafts: Fetched<Vec<KeptDraft>>,
    /// A terminal has none, and writes nothing while its menu is open.
    demo: Option<Demo>,
}

impl MainMenu {
    pub fn new(waiting: Option<Message>, context: &mut Context) -> Self {
        // Two are enough to know whether a list is needed.
        let games = Fetched::new(|reply| Request::Unfinished { most: 2, reply }, context);
        let drafts = Fetched::new(Request::Drafts, context);
        context.refresh_progress();
        let demo = (context.surface != Surface::Terminal).then(|| Demo::new(context));
        Self { waiting, games, drafts, demo }
    }

    /// The ways back to what the player has left.
    fn continue_controls(&self, context: &Context) -> Vec<Control> {
        let waiting = self.waiting.iter().map(|line| (line, Action::Return(Role::Game)));
        let kept =
            self.games.items().iter().map(|game| (&game.line, Action::Resume(game.id.clone())));
        let (mut games, mut controls) = (waiting.chain(kept), Vec::new());
        if let Some((line, action)) = games.next() {
            controls.push(context.control("menu-continue", action).detail(context.say(line)));
        }
        if games.next().is_some() {
            controls.push(context.explained("menu-unfinished", Screen::UnfinishedList));
        }
        if context.editor_is_open {
            controls.push(context.control("menu-draft", Action::Return(Role::Editor)));
        } else if let Some(kept) = self.drafts.items().first()
            && context.surface != Surface::Terminal
        {
            let control = context.control("menu-draft", Action::OpenDraft(kept.id.clone()));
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
        let mode_line = choices::mode_line(context, context.settings.mode);
        let play = context.control("menu-play", context.settings.chosen_game());
        let mut controls = self.continue_controls(context);
        controls.push(play.detail(mode_line));
        if let Some(NotSaved::Waiting { .. }) = context.not_saved {
            controls.push(context.explained("menu-not-saved", Screen::Things));
        }
        controls.extend(ways_to_play(context));
        controls.extend([choices::size_presets(context), choices::speed_presets(context)]);
        let mut others = vec![
            context
                .control("menu-custom-short", Screen::Custom)
                .detail(context.text("menu-custom-line")),
            context.explained("menu-scores", Screen::Tables),
            context.explained("menu-progress", Screen::Progress),
            context.explained("menu-more", Screen::MoreGames),
            choices::language_link(context),
            context.explained("menu-settings", Screen::Settings),
            context.control("help", Screen::Help),
        ];
        others.extend(context.can_leave().then(|| context.control("menu-exit", Action::Leave)));
        controls.extend(others.into_iter().map(Control::minor));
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
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        if let Some(demo) = self.demo.as_mut().filter(|_| !matches!(action, Action::Pause)) {
            demo.wake(context);
        }
        Some(action).filter(|action| !matches!(action, Action::Back))
    }

    fn backdrop(&self, context: &Context) -> Option<Backdrop> {
        Some(Backdrop::Demo(self.demo.as_ref()?.view(context)))
    }

    fn advance(&mut self, context: &mut Context) {
        self.demo.iter_mut().for_each(|demo| demo.advance(context));
    }

    fn deadline(&self) -> Option<Duration> {
        self.demo.as_ref()?.deadline()
    }

    fn receive(&mut self, news: LibraryNews, context: &mut Context) -> Option<Action> {
        self.games.follow(news, context);
        self.drafts.follow(news, context);
        None
    }
}

fn ways_to_play(context: &Context) -> Vec<Control> {
    let (ledger, mode) = (&context.progress.ledger, context.settings.mode);
    let cleared = |stars: &dyn Fn() -> Vec<u8>| {
        // Listing the stars reads every level, which a first frame need not wait for.
        let stars = if ledger.stars.is_empty() { Vec::new() } else { stars() };
        let count = stars.iter().filter(|&&stars| stars > 0).count();
        if count == 0 { String::new() } else { format!("{count}/{}", stars.len()) }
    };
    let today = match ledger.day(context.today()) {
        Some(_) => streak(context).unwrap_or_default(),
        None => context.text("daily-new"),
    };
    let controls = vec![
        choices::mode_link(context).detail(choices::mode_line(context, mode)),
        context
            .explained("menu-levels", Screen::Levels)
            .value(cleared(&|| ledger.level_stars().collect())),
        context.explained("menu-daily", Screen::Daily).value(today),
        context
            .explained("menu-puzzles", Screen::Puzzles)
            .value(cleared(&|| ledger.puzzle_stars().collect())),
        context.explained("menu-versus", Screen::Versus),
        context.explained("menu-friends", Screen::Friends),
    ];
    // A terminal has its logo here, and its first frame waits for no picture.
    if context.surface == Surface::Terminal {
        return controls;
    }
    let next = |stars: Vec<u8>| stars.iter().position(|&stars| stars == 0).unwrap_or(0);
    let pictures = [
        previews::mode(mode, context),
        previews::campaign_level(next(ledger.level_stars().collect()), context),
        previews::game(&daily::options(context.today()), context),
        previews::puzzle(next(ledger.puzzle_stars().collect()), context),
        previews::versus(context),
        previews::friends(context),
    ];
    controls.into_iter().zip(pictures).map(|(control, picture)| control.preview(picture)).collect()
}

pub(crate) fn more_games(context: &Context) -> Page {
    let watch = Options { autopilot: true, ..context.settings.chosen_game() };
    let mut controls = vec![context.explained("menu-watch", watch)];
    if context.surface != Surface::Terminal {
        let editor = match context.editor_is_open {
            true => Action::Return(Role::Editor),
            false => Screen::EditorStart.into(),
        };
        controls.push(context.explained("menu-editor", editor));
    }
    controls.push(context.explained("menu-things", Screen::Things));
    context.list_with_back("menu-more", controls)
}
