//! The front door. It has eight entries, and all else lies one page behind them.

use std::time::Duration;

use chrono::Datelike;
use tanchishe_content::campaign::{LEVELS_A_WORLD, WORLDS};
use tanchishe_content::{puzzles, stars};
use tanchishe_storage::{Request, Unfinished};
use tanchishe_text::Message;

use super::choices;
use super::demo::Demo;
use crate::shared::daily::streak;
use crate::shared::{
    Action, AppRequest, Backdrop, Context, Control, Event, Fetched, Page, Role, Scene, Screen,
    Surface, page_keys,
};
use crate::ui::control::Form;
use crate::ui::icon::Icon;
use crate::ui::keys::Key;
use crate::ui::view::PageKind;

pub(crate) struct MainMenu {
    /// A line about the game that is paused under this menu.
    waiting: Option<Message>,
    /// The newest of the library's unfinished games.
    games: Fetched<Vec<Unfinished>>,
    /// A terminal has none, and writes nothing while its menu is open.
    demo: Option<Demo>,
}

impl MainMenu {
    pub fn new(waiting: Option<Message>, context: &mut Context) -> Self {
        let games = Fetched::new(|reply| Request::Unfinished { most: 1, reply }, context);
        context.refresh_progress();
        let demo = (context.surface != Surface::Terminal).then(|| Demo::new(context));
        Self { waiting, games, demo }
    }

    /// The way back to the game that the player left last, if there is one.
    fn continue_control(&self, context: &Context) -> Option<Control> {
        let (line, action) = match (&self.waiting, self.games.items().first()) {
            (Some(line), _) => (line, AppRequest::Return(Role::Game)),
            (None, Some(kept)) => (&kept.line, AppRequest::Resume(kept.id.clone())),
            (None, None) => return None,
        };
        Some(context.control("menu-continue", action).detail(context.say(line)))
    }
}

impl Scene for MainMenu {
    fn role(&self) -> Role {
        Role::MainMenu
    }

    fn page(&self, context: &Context) -> Option<Page> {
        let mut free_play = context.explained("menu-free-play", Screen::FreePlay);
        let first = if let Some(control) = self.continue_control(context) {
            // Play has given up its place, and is the first row behind this entry.
            free_play.label = context.text("menu-new-game");
            control
        } else {
            let line = choices::mode_line(context, context.settings.mode);
            context.control("menu-play", context.settings.chosen_game()).detail(line)
        };
        let mut controls = vec![first];
        controls.extend(ways_to_play(context));
        controls.extend([
            free_play.icon(Icon::Sliders).minor(),
            context.explained("menu-me", Screen::Me).icon(Icon::Person).minor(),
            context.explained("menu-settings", Screen::Settings).icon(Icon::Gear).minor(),
        ]);
        Some(Page {
            kind: PageKind::MainMenu,
            paragraphs: vec![context.text("welcome")],
            hint: context.text("hint-welcome"),
            ..context.list("game-name", controls)
        })
    }

    fn key(&self, key: Key, page: Option<&Page>, context: &Context) -> Option<Action> {
        match page_keys::in_menu(key, page?, context)? {
            // Only Q leaves, so that one Esc too many does no harm.
            Action::Back if key.plain() == Key::Char('q') && context.can_leave() => {
                Some(AppRequest::Leave.into())
            }
            Action::Back => None,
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

fn ways_to_play(context: &Context) -> [Control; 4] {
    let ledger = &context.progress.ledger;
    // Counting reads every level, which a new player's first frame need not wait for.
    let has_stars = !ledger.stars.is_empty();
    let stars = if has_stars { stars::campaign_total(ledger) } else { 0 };
    let solved =
        if has_stars { stars::of_puzzles(ledger).filter(|&stars| stars > 0).count() } else { 0 };
    let all_stars = usize::from(stars::MOST) * LEVELS_A_WORLD * WORLDS.len();
    let today = match ledger.day(context.today()) {
        Some(_) => streak(context).unwrap_or_default(),
        None => context.text("daily-new"),
    };
    let tile = |label, screen, icon, value| Control {
        form: Form::Tile,
        ..context.explained(label, screen).icon(icon).value(value)
    };
    [
        tile("menu-levels", Screen::Levels, Icon::Star, format!("{stars} / {all_stars}")),
        tile(
            "menu-daily",
            Screen::Daily,
            Icon::Calendar { day: context.today().day() as u8 },
            today,
        ),
        tile(
            "menu-puzzles",
            Screen::Puzzles,
            Icon::Puzzle,
            format!("{solved} / {}", puzzles::COUNT),
        ),
        tile("menu-friends", Screen::Friends, Icon::Friends, context.text("menu-friends-note")),
    ]
}
