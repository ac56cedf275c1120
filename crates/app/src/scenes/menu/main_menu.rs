//! The main menu, and its page of all that it has no room for.

use std::time::Duration;

use tanchishe_content::{daily, stars};
use tanchishe_formats::options::Options;
use tanchishe_storage::{KeptDraft, NotSaved, Request, Unfinished};
use tanchishe_text::{Message, printable};

use super::choices;
use super::demo::Demo;
use crate::shared::daily::streak;
use crate::shared::{
    Action, AppRequest, Backdrop, Context, Control, Event, Fetched, Page, Role, Scene, Screen,
    Surface, page_keys, previews,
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
        let waiting = self.waiting.iter().map(|line| (line, AppRequest::Return(Role::Game)));
        let kept =
            self.games.items().iter().map(|game| (&game.line, AppRequest::Resume(game.id.clone())));
        let mut games = waiting.chain(kept);
        let mut controls = Vec::new();
        if let Some((line, action)) = games.next() {
            controls.push(context.control("menu-continue", action).detail(context.say(line)));
        }
        if games.next().is_some() {
            controls.push(context.explained("menu-unfinished", Screen::UnfinishedList));
        }
        if context.editor_is_open {
            controls.push(context.control("menu-draft", AppRequest::Return(Role::Editor)));
        } else if let Some(kept) = self.drafts.items().first()
            && context.surface != Surface::Terminal
        {
            let control = context.control("menu-draft", AppRequest::OpenDraft(kept.id.clone()));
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
        if context.can_leave() {
            others.push(context.control("menu-exit", AppRequest::Leave));
        }
        controls.extend(others.into_iter().map(Control::minor));
        Some(Page {
            kind: PageKind::MainMenu,
            paragraphs: vec![context.text("welcome")],
            hint: context.text("hint-welcome"),
            ..context.list("game-name", controls)
        })
    }

    fn key(&self, key: Key, page: Option<&Page>, context: &Context) -> Option<Action> {
        let page = page?;
        match page_keys::in_menu(key, page, context)? {
            Action::Back if key == Key::Backspace || !context.can_leave() => None,
            // Esc only points at the way out, so that one too many does no harm.
            Action::Back if key == Key::Escape => {
                Some(AppRequest::Focus(page.controls.len() - 1).into())
            }
            Action::Back => Some(AppRequest::Leave.into()),
            other => Some(other),
        }
    }

    fn backdrop(&self, context: &Context) -> Option<Backdrop> {
        Some(Backdrop::Demo(self.demo.as_ref()?.view(context)))
    }

    fn deadline(&self) -> Option<Duration> {
        self.demo.as_ref()?.deadline()
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        match event {
            Event::PlayerActed => self.demo.as_mut()?.wake(context),
            Event::TimePassed => self.demo.as_mut()?.advance(context),
            Event::Library(news) => {
                self.games.follow(news, context);
                self.drafts.follow(news, context);
            }
            Event::Back
            | Event::Menu(_)
            | Event::Play(_)
            | Event::Room(_)
            | Event::Watch(_)
            | Event::Edit(_)
            | Event::Socket(_)
            | Event::Hosted(_)
            | Event::ArenaTurn(_)
            | Event::SettingChanged(_)
            | Event::Hidden
            | Event::Closed => {}
        }
        None
    }
}

fn ways_to_play(context: &Context) -> Vec<Control> {
    let ledger = &context.progress.ledger;
    let mode = context.settings.mode;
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
            .value(cleared(&|| stars::of_levels(ledger).collect())),
        context.explained("menu-daily", Screen::Daily).value(today),
        context
            .explained("menu-puzzles", Screen::Puzzles)
            .value(cleared(&|| stars::of_puzzles(ledger).collect())),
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
        previews::campaign_level(next(stars::of_levels(ledger).collect()), context),
        previews::game(&daily::options(context.today()), context),
        previews::puzzle(next(stars::of_puzzles(ledger).collect()), context),
        previews::versus(context),
        previews::friends(context),
    ];
    controls.into_iter().zip(pictures).map(|(control, picture)| control.preview(picture)).collect()
}

pub(crate) fn more_games(context: &Context) -> Page {
    let watch = Options { autopilot: true, ..context.settings.chosen_game() };
    let mut controls = vec![context.explained("menu-watch", watch)];
    if context.surface != Surface::Terminal {
        let editor = if context.editor_is_open {
            AppRequest::Return(Role::Editor)
        } else {
            AppRequest::Open(Screen::EditorStart)
        };
        controls.push(context.explained("menu-editor", editor));
    }
    controls.push(context.explained("menu-things", Screen::Things));
    context.list_with_back("menu-more", controls)
}
