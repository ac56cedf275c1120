//! What the player asks for, by key or by control.

use std::sync::Arc;

use chrono::NaiveDate;
use tanchishe_formats::options::Options;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::twists::TwistChoice;
use tanchishe_play::Transport;
use tanchishe_storage::{Errand, GameId, OwnLevel, Resumed};

use super::{Edit, EditAction, PlayAction, Role, RoomAction, Screen, WatchAction};
use crate::settings::Setting;
use crate::ui::effect::Effect;
use crate::ui::keys::Key;

/// It goes to the top scene. The app carries out what that scene returns.
#[derive(Clone, Debug)]
pub enum Action {
    Open(Screen),
    /// Opens a menu straight over the board, in place of any other, or closes it again.
    Toggle(Screen),
    Back,
    /// Closes the top scene, and then does this.
    Answer(Box<Action>),
    /// Closes all but the game and the editor, which wait under it.
    MainMenu,
    /// Goes back to the game, the editor or the room.
    Return(Role),
    /// Starts a game in place of any other.
    Start(Box<Options>),
    /// The same for a level that is being drawn: the game is neither kept nor ranked.
    Try(Box<Options>),
    /// Takes up an unfinished game.
    Resume(GameId),
    /// Plays the game that the library has given for that.
    PlayResumed(Resumed),
    /// Takes up a draft.
    OpenDraft(GameId),
    /// Drops a game that is now being played elsewhere.
    CloseGame,
    CloseEditor {
        then_leave: bool,
    },
    /// The player's own way out, which is asked about first if work would be lost.
    Leave,
    /// Leaves the program at once, and keeps an unfinished game.
    Exit,
    /// The window lost focus, or the board no longer fits.
    Pause,
    Focus(usize),
    Set(Setting),
    Effect(Box<Effect>),
    Errand(Box<Errand>),
    ExportEverything,
    ExportGame(Arc<Replay>),
    ExportLevel(OwnLevel),

    /// Replaces the text in the open entry.
    Type(String),
    Submit,
    /// Binds this key to the command that is asking for one.
    Bind(Key),
    /// Shows this day of the calendar.
    ShowDay(NaiveDate),
    /// Replaces the twists in the open list.
    Twists(TwistChoice),
    Play(PlayAction),
    Room(RoomAction),
    Watch(WatchAction),
    Edit(EditAction),
}

impl Action {
    pub(crate) fn answer(action: impl Into<Self>) -> Self {
        Self::Answer(Box::new(action.into()))
    }

    /// Whether a key that is held down may go on doing it.
    pub(crate) fn may_repeat(&self) -> bool {
        match self {
            Self::Focus(_) | Self::Type(_) | Self::ShowDay(_) => true,
            Self::Play(action) => matches!(action, PlayAction::Steer { .. } | PlayAction::Shift(_)),
            Self::Watch(WatchAction::Transport(transport)) => *transport != Transport::TogglePause,
            Self::Watch(WatchAction::Steer(_)) => true,
            Self::Edit(action) => matches!(action, EditAction::Change(Edit::Undo | Edit::Redo)),
            _ => false,
        }
    }
}

impl From<Errand> for Action {
    fn from(errand: Errand) -> Self {
        Self::Errand(Box::new(errand))
    }
}

impl From<Effect> for Action {
    fn from(effect: Effect) -> Self {
        Self::Effect(Box::new(effect))
    }
}

impl From<Screen> for Action {
    fn from(screen: Screen) -> Self {
        Self::Open(screen)
    }
}

impl From<Options> for Action {
    fn from(options: Options) -> Self {
        Self::Start(Box::new(options))
    }
}

impl From<Setting> for Action {
    fn from(setting: Setting) -> Self {
        Self::Set(setting)
    }
}
