//! Scenes: each owns its state, its actions and its view, and none can reach into another.
//!
//! A folder here is a scene, or a family of small ones. The files are what they share.

mod action;
mod arena;
mod asking;
mod context;
mod controls;
mod daily;
mod edit;
mod menu;
mod page_keys;
mod play;
mod previews;
mod question;
mod room;
mod seats;
mod twists;
mod watch;

use std::sync::Arc;
use std::time::Duration;

use tanchishe_arena::{Chair, Record};
use tanchishe_engine::{Game, Mode, Twists};
use tanchishe_formats::level::Level;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::speed::Speed;
use tanchishe_online::{Address, NetEvent};
use tanchishe_storage::{KeptDraft, KeptGame, OwnLevel, Table, Unfinished};
use tanchishe_text::Message;

pub use self::action::Action;
pub use self::asking::Loss;
pub(crate) use self::asking::{Fetched, LibraryNews};
pub(crate) use self::context::Context;
pub use self::context::Surface;
pub use self::edit::{Edit, EditAction, Tool};
pub(crate) use self::menu::{Help, MainMenu};
pub(crate) use self::play::Play;
pub use self::play::PlayAction;
use self::question::Question;
pub(crate) use self::room::parse_ticket;
pub use self::room::{RoomAction, Visit};
pub use self::watch::WatchAction;
use crate::settings::Setting;
use crate::ui::effect::Effect;
use crate::ui::keys::{Command, Key};
use crate::ui::{control, view};

pub type AppView = view::AppView<Action>;
pub type Canvas = view::Canvas<Action>;
pub type Control = control::Control<Action>;
pub type Page = view::Page<Action>;
pub type Stage = view::Stage<Action>;

/// Only `page` is needed of a menu.
pub(crate) trait Scene {
    /// The menu, dialog or panel that it shows now.
    fn page(&self, context: &Context) -> Option<Page>;

    /// What it shows under its own page, and under the menus that lie over it.
    fn backdrop(&self, _context: &Context) -> Option<Backdrop> {
        None
    }

    fn role(&self) -> Role {
        Role::Menu
    }

    /// What a key means here. `page` is its own, with the focus in place.
    fn key(&self, key: Key, page: Option<&Page>, context: &Context) -> Option<Action> {
        page_keys::in_menu(key, page?, context)
    }

    /// Whether it takes keys as they come, and not for what they are bound to.
    fn reads_raw_keys(&self) -> bool {
        false
    }

    /// Carries out an action of its own, and returns what is left for the app to do.
    fn act(&mut self, action: Action, _context: &mut Context) -> Option<Action> {
        Some(action)
    }

    /// Plays whatever is due by the context's time.
    fn advance(&mut self, _context: &mut Context) {}

    fn deadline(&self) -> Option<Duration> {
        None
    }

    /// Every open scene hears of the library.
    fn receive(&mut self, _news: LibraryNews, _context: &mut Context) -> Option<Action> {
        None
    }

    /// What the socket has said, for the room.
    fn hear(&mut self, _event: NetEvent, _context: &mut Context) -> Option<Action> {
        None
    }

    /// Where the server is that the room asked for.
    fn hosted(&mut self, _server: Result<Address, Message>, _context: &mut Context) {}

    /// The top scene hears of a setting after it has changed.
    fn setting_changed(&mut self, _setting: &Setting, _context: &mut Context) {}

    /// The player can no longer see it.
    fn pause(&mut self, _context: &mut Context) {}

    /// It is about to be dropped, or the program to end.
    fn close(&mut self, _context: &mut Context) {}

    /// Whether dropping it would lose something that the player made.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// How many steer at this screen.
    fn people(&self) -> usize {
        1
    }

    /// For the main menu: a line about the game that waits in it.
    fn waiting_game(&self) -> Option<Message> {
        None
    }

    fn game(&self) -> Option<&Game> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Lies over the scene below.
    Menu,
    MainMenu,
    Replay,
    /// There is at most one, and it waits while the player is elsewhere.
    Game,
    /// The same.
    Editor,
    /// There is at most one, and it goes on under whatever lies over it.
    Room,
}

pub(crate) enum Backdrop {
    /// With the mode whose theme it has.
    Stage(Box<Stage>, Mode),
    Canvas(Canvas),
    Demo(view::Demo),
}

/// A scene that can be opened over the others, with what it needs to know.
#[derive(Clone, Debug)]
pub enum Screen {
    Help,
    MoreGames,
    Settings,
    Languages,
    Themes,
    Keys,
    Rebind(Command),
    /// With the mode in use. Over a game, the list drops down from its control.
    Modes {
        current: Mode,
        over_game: bool,
    },
    Speeds {
        mode: Mode,
        current: Speed,
        over_game: bool,
    },
    Question(Question),
    /// Asks before something is ended or deleted. The texts are the messages `ID` and `ID-line`.
    Confirm {
        id: &'static str,
        action: Box<Action>,
    },
    UnfinishedList,
    Unfinished(Unfinished),
    Levels,
    Puzzles,
    Daily,
    /// Shows a text, and puts it on the clipboard.
    Copy(String),
    Progress,
    Statistics,
    Achievements,
    Coats,
    Things,
    /// For an app on a phone's home screen that does not share the browser's storage.
    SeparateStorage,
    OwnLevels,
    OwnLevel(OwnLevel),
    KeptGame(KeptGame),
    /// The level of a custom game.
    LevelChoice,
    /// The level to edit.
    EditorStart,
    Custom,
    Versus,
    Matches,
    Friends,
    Room(Box<Visit>),
    /// The game that a room is to play.
    RoomGame,
    /// The rule of each of these.
    TwistRules(Twists),
    Twists {
        is_versus: bool,
    },
    /// Those of the level that is being drawn.
    LevelTwists(Twists),
    Tables,
    Table {
        table: Box<Table>,
        page: usize,
    },
    Replay(Arc<Replay>),
    Arena(Arc<Record>),
    ArenaChair(Arc<Chair>),
    /// `None` is a new level.
    Editor(Option<OwnLevel>),
    /// A new level that starts as this one.
    EditorCopy(Arc<Level>),
    /// A draft that the library has given to this program.
    Draft(Box<KeptDraft>),
}

impl Screen {
    pub(crate) fn confirm(id: &'static str, action: impl Into<Action>) -> Self {
        Self::Confirm { id, action: Box::new(action.into()) }
    }

    pub(crate) fn open(self, context: &mut Context) -> Box<dyn Scene> {
        use menu::{
            Company, Custom, Fixed, LevelList, Purpose, TwistList, choices, progress, things,
        };
        match self {
            Self::Help => Box::new(Help::in_general()),
            Self::MoreGames => Box::new(Fixed(menu::more_games)),
            Self::Settings => Box::new(Fixed(choices::settings)),
            Self::Languages => Box::new(Fixed(choices::languages)),
            Self::Themes => Box::new(Fixed(choices::themes)),
            Self::Keys => Box::new(Fixed(menu::key_list)),
            Self::Rebind(command) => Box::new(menu::Rebind::new(command)),
            Self::Modes { current, over_game } => {
                Box::new(Fixed(move |context: &_| choices::modes(context, current, over_game)))
            }
            Self::Speeds { mode, current, over_game } => Box::new(Fixed(move |context: &_| {
                choices::speeds(context, mode, current, over_game)
            })),
            Self::Question(question) => Box::new(menu::TextEntry::new(question)),
            Self::Confirm { id, action } => {
                Box::new(Fixed(move |context: &_| menu::confirm(context, id, &action)))
            }
            Self::UnfinishedList => Box::new(menu::UnfinishedList::new(context)),
            Self::Unfinished(game) => {
                Box::new(Fixed(move |context: &_| menu::unfinished(context, &game)))
            }
            Self::Levels => Box::new(LevelList::new(Purpose::Play, context)),
            Self::Puzzles => Box::new(Fixed(menu::puzzles)),
            Self::Daily => Box::new(menu::Daily::new(context.today(), context)),
            Self::Copy(text) => {
                context.is_copied = false;
                context.effects.push(Effect::Copy(text.clone()));
                Box::new(Fixed(move |context: &_| menu::copy(context, &text)))
            }
            Self::Progress => Box::new(Fixed(progress::overview)),
            Self::Statistics => Box::new(Fixed(progress::statistics)),
            Self::Achievements => Box::new(Fixed(progress::achievements)),
            Self::Coats => Box::new(Fixed(progress::coats)),
            Self::Things => Box::new(things::Things::new(context)),
            Self::SeparateStorage => Box::new(Fixed(things::separate_storage)),
            Self::OwnLevels => Box::new(LevelList::new(Purpose::Manage, context)),
            Self::OwnLevel(own) => Box::new(Fixed(things::own_level(own, context))),
            Self::KeptGame(kept) => Box::new(Fixed(things::kept_game(kept, context))),
            Self::LevelChoice => Box::new(LevelList::new(Purpose::Custom, context)),
            Self::EditorStart => Box::new(LevelList::new(Purpose::Edit, context)),
            Self::Custom => Box::new(Custom::new(Company::Alone, &context.settings)),
            Self::Versus => Box::new(Custom::new(Company::Versus, &context.settings)),
            Self::RoomGame => Box::new(Custom::new(Company::Room, &context.settings)),
            Self::Matches => Box::new(menu::Matches::new(context)),
            Self::Friends => Box::new(Fixed(menu::friends)),
            Self::Room(visit) => Box::new(room::Room::new(*visit, context)),
            Self::TwistRules(set) => {
                Box::new(Fixed(move |context: &_| twists::rules_page(set, context)))
            }
            Self::Twists { is_versus } => Box::new(TwistList::of_settings(is_versus, context)),
            Self::LevelTwists(set) => Box::new(TwistList::of_level(set)),
            Self::Tables => Box::new(menu::TableList::new(context)),
            Self::Table { table, page } => Box::new(menu::TablePage::new(*table, page, context)),
            Self::Replay(replay) => Box::new(watch::Watch::new(replay, context)),
            Self::Arena(record) => Box::new(arena::Arena::watching(record, context)),
            Self::ArenaChair(chair) => Box::new(arena::Arena::seated(chair, context)),
            Self::Editor(level) => Box::new(edit::Editor::new(level, context)),
            Self::EditorCopy(level) => Box::new(edit::Editor::of_copy(&level, context)),
            Self::Draft(kept) => Box::new(edit::Editor::of_draft(*kept)),
        }
    }
}
