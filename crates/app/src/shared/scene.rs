//! What a scene is: an event goes in, and a view and requests come out.

use std::sync::Arc;
use std::time::Duration;

use tanchishe_arena::Record;
use tanchishe_engine::Game;
use tanchishe_formats::replay::Replay;
use tanchishe_online::{Address, NetEvent};
use tanchishe_text::Message;

use super::{
    Action, AppRequest, Canvas, Context, EditAction, LibraryNews, MenuAction, Page, PlayAction,
    RoomAction, Stage, WatchAction, page_keys,
};
use crate::settings::Setting;
use crate::ui::keys::Key;
use crate::ui::theme::Theme;
use crate::ui::view;

/// A menu with no state of its own needs only `page`.
pub(crate) trait Scene {
    fn role(&self) -> Role {
        Role::Menu
    }

    /// The menu, dialog or panel that it shows now.
    fn page(&self, context: &Context) -> Option<Page>;

    /// What it shows under its own page, and under the menus that lie over it.
    fn backdrop(&self, _context: &Context) -> Option<Backdrop> {
        None
    }

    /// What a key means here. `page` is its own, with the focus in place.
    fn key(&self, key: Key, page: Option<&Page>, context: &Context) -> Option<Action> {
        page_keys::in_menu(key, page?, context)
    }

    /// Reacts to an event, and returns what the app is to do next.
    fn handle(&mut self, _event: Event, _context: &mut Context) -> Option<AppRequest> {
        None
    }

    /// When it next needs [`Event::TimePassed`].
    fn deadline(&self) -> Option<Duration> {
        None
    }

    /// The app reads this at every key, so it must be cheap.
    fn status(&self) -> Status<'_> {
        Status::default()
    }

    /// A line about the game that waits in this scene, for the main menu's Continue.
    fn waiting_game(&self) -> Option<Message> {
        None
    }
}

/// What a scene is told. Of the inputs, it is given only `Back` and its own kind.
pub(crate) enum Event<'a> {
    /// The app closes a menu or a viewer that makes no request in return.
    Back,
    Menu(MenuAction),
    /// A room is given these too, since its snake is steered as any other is.
    Play(PlayAction),
    Room(RoomAction),
    Watch(WatchAction),
    Edit(EditAction),
    /// The player has done something while this scene is on top, whichever scene it was meant for.
    PlayerActed,
    /// The context has a new time. The top scene and the room are told.
    TimePassed,
    /// Every open scene is told.
    Library(LibraryNews<'a>),
    /// The room's socket has opened, closed or received a message.
    Socket(NetEvent),
    /// The server that the room asked for has started at this address, or has failed to.
    Hosted(Result<Address, Message>),
    /// The arena's game so far. It waits for the person's move, or it is over.
    ArenaTurn(Arc<Record>),
    /// The top scene is told, after the settings have changed.
    SettingChanged(&'a Setting),
    /// The player can no longer see the scene. A request in return is ignored.
    Hidden,
    /// The scene is about to be dropped, or the program to end. A request in return is ignored.
    Closed,
}

/// What the app needs to know about a scene, besides its view.
pub(crate) struct Status<'a> {
    pub game: Option<ShownGame<'a>>,
    /// How many people steer at this screen.
    pub people: usize,
    /// Whether it takes keys as they come, and not for what they are bound to.
    pub reads_raw_keys: bool,
    /// Whether dropping it would lose something that the player made.
    pub has_unsaved_work: bool,
}

impl Default for Status<'_> {
    fn default() -> Self {
        Self { game: None, people: 1, reads_raw_keys: false, has_unsaved_work: false }
    }
}

/// The game that a scene shows.
#[derive(Clone, Copy)]
pub(crate) struct ShownGame<'a> {
    pub game: &'a Game,
    /// It names the level, which the game itself does not know.
    pub header: &'a Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Lies over the scene below.
    Menu,
    MainMenu,
    Replay,
    /// There is at most one, and it waits while the player is elsewhere.
    Game,
    /// There is at most one, and it waits as the game does.
    Editor,
    /// There is at most one, and it goes on under whatever lies over it.
    Room,
}

pub(crate) enum Backdrop {
    Stage(Box<Stage>, &'static Theme),
    Canvas(Canvas),
    Demo(view::Demo),
}
