//! What a scene, a control or a front end asks of the app.

use std::sync::Arc;

use tanchishe_formats::challenge::Challenge;
use tanchishe_formats::options::Options;
use tanchishe_formats::replay::Replay;
use tanchishe_storage::{Errand, GameId, Resumed};

use super::{Action, Role, Screen};
use crate::settings::Setting;
use crate::ui::effect::Effect;

/// The app carries it out itself. No scene is ever given one.
#[derive(Clone, Debug)]
pub enum AppRequest {
    Open(Screen),
    /// Opens a menu straight over the board, in place of any other, or closes it again.
    Toggle(Screen),
    /// Closes the top scene, and then does this.
    CloseThen(Box<Action>),
    /// Closes all but the game and the editor, which wait under it.
    MainMenu,
    /// Goes back to the game, the editor or the room.
    Return(Role),
    /// Starts a game in place of any other.
    Start(Box<Options>),
    /// Starts a game on the level that is being drawn. It is neither kept nor ranked.
    Try(Box<Options>),
    /// Starts a race against a friend's run, which has been proved.
    Race(Arc<Challenge>),
    /// Asks the library for an unfinished game.
    Resume(GameId),
    /// Plays the unfinished game that the library has given.
    PlayResumed(Resumed),
    /// Asks the library for a draft, and opens it in the editor.
    OpenDraft(GameId),
    /// Drops a game that is now being played elsewhere.
    CloseGame,
    CloseEditor {
        then_leave: bool,
    },
    /// Leaves the program, but asks the player first if work would be lost.
    Leave,
    /// Leaves the program at once, and keeps an unfinished game.
    Exit,
    /// Pauses the top scene, as when the window has lost focus or the board no longer fits.
    Pause,
    /// Moves the focus to the control with this index.
    Focus(usize),
    Set(Setting),
    Effect(Box<Effect>),
    Errand(Box<Errand>),
    ExportEverything,
    ExportGame(Arc<Replay>),
    /// Gives the player a file.
    HandOver {
        name: String,
        text: String,
    },
}

impl AppRequest {
    pub(crate) fn close_then(action: impl Into<Action>) -> Self {
        Self::CloseThen(Box::new(action.into()))
    }
}
