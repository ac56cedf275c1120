//! The names by which one scene asks for another to be opened.

use std::sync::Arc;

use tanchishe_arena::Record;
use tanchishe_engine::{Mode, Twists};
use tanchishe_formats::level::Level;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::speed::Speed;
use tanchishe_storage::{KeptDraft, KeptGame, OwnLevel, Table, Unfinished};

use super::{Action, Question, Visit};
use crate::ui::keys::Command;

/// A scene that can be opened over the others, with what it needs to know.
#[derive(Clone, Debug)]
pub enum Screen {
    Help,
    FreePlay,
    Me,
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
    /// Makes the link that challenges a friend with this run.
    ChallengeLink {
        run: Arc<Replay>,
        is_answer: bool,
    },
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
    /// Shows the rule of each of these twists.
    TwistRules(Twists),
    Twists {
        is_versus: bool,
    },
    /// The twists of the level that is being drawn.
    LevelTwists(Twists),
    Tables,
    Table {
        table: Box<Table>,
        page: usize,
    },
    Replay(Arc<Replay>),
    Arena(Arc<Record>),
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
}
