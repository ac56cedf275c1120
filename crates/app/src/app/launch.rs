//! What the app starts from.

use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use tanchishe_arena::Record;
use tanchishe_content::game_link;
use tanchishe_engine::SplitMix64;
use tanchishe_formats::challenge::{self, Challenge};
use tanchishe_formats::level::Level;
use tanchishe_formats::link;
use tanchishe_formats::options::OptionTexts;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::template::Template;
use tanchishe_online::{Code, Invitation};
use tanchishe_storage::{Progress, Resumed};
use tanchishe_text::Message;

use crate::scenes::arena::Arena;
use crate::scenes::menu::MainMenu;
use crate::scenes::play::Play;
use crate::scenes::room::{Room, parse_ticket};
use crate::scenes::watch::Watch;
use crate::settings::{Settings, parse_lang};
use crate::shared::{Context, MealStreak, Scene, Surface, Visit};
use crate::ui::notices::Notices;
use crate::ui::theme::ThemeName;

/// What the player sees first.
#[derive(Clone, Debug)]
pub enum Opening {
    MainMenu,
    Game(Template),
    /// A game on a level that came in a link, and that the player may want to keep.
    SharedLevel(Template, Arc<Level>),
    /// A friend's run, which has been proved.
    Challenge(Arc<Challenge>),
    Resumed(Resumed),
    Replay(Arc<Replay>),
    Arena(Arc<Record>),
    /// A game of the arena in which the person has this seat. Its turns come by
    /// [`App::show_arena_turn`](crate::App::show_arena_turn).
    ArenaSeat(usize),
    Room(Box<Visit>),
}

impl Opening {
    /// What a link opens with. It may also choose the language and the theme.
    pub fn of_link(query: &str, settings: &mut Settings) -> Result<Self, Message> {
        let link = link::split(query)?;
        settings.lang = link.read("lang", parse_lang)?.unwrap_or(settings.lang);
        settings.theme = link.read("theme", ThemeName::parse)?.or(settings.theme);
        if let (Some(code), Some(site)) = (link.read("room", Code::parse)?, &settings.site) {
            return Ok(Self::Room(Box::new(Visit::Enter(
                Invitation::parse(site)?.server,
                code,
                None,
            ))));
        }
        if let Some(value) = link.text(challenge::OPTION) {
            return Self::of_challenge(value);
        }
        Ok(game_link::game(&link)?.map_or(Self::MainMenu, |game| Self::of_game(game, &link)))
    }

    /// A game, given the options that it was made from.
    pub fn of_game(game: Template, options: &OptionTexts) -> Self {
        match options.text("level").and_then(game_link::unpack) {
            Some(Ok(level)) => Self::SharedLevel(game, level),
            _ => Self::Game(game),
        }
    }

    pub fn of_challenge(link: &str) -> Result<Self, Message> {
        Ok(Self::Challenge(Arc::new(tanchishe_playback::challenge::open(link)?)))
    }

    /// The place that the page had in a room before it was reloaded, unless it now asks for something else.
    pub fn or_ticket(self, text: &str) -> Self {
        let read = || {
            let (link, ticket) = parse_ticket(text)?;
            let Invitation { server, code } = Invitation::parse(link).ok()?;
            Some((server, code?, ticket))
        };
        let Some((server, code, ticket)) = read() else { return self };
        let goes_back = match &self {
            Self::MainMenu => true,
            Self::Room(visit) => matches!(**visit, Visit::Enter(_, asked, _) if asked == code),
            _ => false,
        };
        if !goes_back {
            return self;
        }
        Self::Room(Box::new(Visit::Enter(server, code, Some(ticket))))
    }
}

/// All that the app needs from outside to start.
#[derive(Clone, Debug)]
pub struct Launch {
    pub surface: Surface,
    pub settings: Settings,
    pub opening: Opening,
    /// The source of every seed that the player does not choose.
    pub entropy: u64,
    /// The system's randomness, for the code of a room. A seed that is shared must not give that away.
    pub chance: fn() -> u64,
    pub date: DateTime<FixedOffset>,
}

impl Launch {
    pub(super) fn first_scene(self) -> (Box<dyn Scene>, Context) {
        let mut context = Context {
            surface: self.surface,
            settings: self.settings,
            by_touch: false,
            is_upright: false,
            spots: Vec::new(),
            meals: MealStreak::default(),
            editor_is_open: false,
            progress: Progress::default(),
            not_saved: None,
            follow_ups: Vec::new(),
            is_copied: false,
            date: self.date,
            now: Duration::ZERO,
            seeds: SplitMix64::new(self.entropy),
            chance: self.chance,
            notices: Notices::default(),
            effects: Vec::new(),
        };
        let scene: Box<dyn Scene> = match self.opening {
            Opening::MainMenu => Box::new(MainMenu::new(None, &mut context)),
            Opening::Game(template) => Box::new(Play::start(template, &mut context)),
            Opening::SharedLevel(template, level) => {
                Box::new(Play::on_shared_level(template, level, &mut context))
            }
            Opening::Challenge(challenge) => Box::new(Play::race(challenge, &mut context)),
            Opening::Resumed(resumed) => Box::new(Play::resume(resumed, &mut context)),
            Opening::Room(visit) => Box::new(Room::new(*visit, &mut context)),
            Opening::Arena(record) => Box::new(Arena::watching(record, &context)),
            Opening::ArenaSeat(seat) => Box::new(Arena::seated(seat)),
            Opening::Replay(replay) => Box::new(Watch::new(replay, &context)),
        };
        (scene, context)
    }
}
