//! What goes into the app, and what comes out.

use std::sync::Arc;

use tanchishe_engine::{Direction, Event, Shift};
use tanchishe_formats::level::Level;
use tanchishe_formats::replay::Replay;

use crate::library::{OwnLevel, Request};
use crate::{Command, Edit, Key, Lineup, Recipe, Setting, Transport};

/// Something that the player asks for, by key or by control.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// `keys` is 0 for the arrows and 1 for WASD.
    Steer {
        keys: usize,
        way: Direction,
    },
    /// Starts, pauses or resumes, as the game stands.
    TogglePause,
    /// Pauses a running game: the window lost focus, or the board no longer fits.
    Pause,
    Shift(Shift),
    ToggleAutopilot,
    TogglePath,
    /// Ends the game as `quit`.
    GiveUp,
    /// Another game like this one.
    Restart,
    /// The same game again, food and all.
    SameSeed,
    /// Today's game, which is the same for everyone.
    Daily,
    /// A game of the chosen mode and speed.
    Play,
    Start(Box<Recipe>),
    /// Changes the custom game's choices.
    Draft(Box<Recipe>),
    PickLevel(Option<Arc<Level>>),
    Lineup(Lineup),
    /// `None` is a new level.
    OpenEditor(Option<OwnLevel>),
    Edit(Edit),
    TryLevel,
    SaveLevel,
    /// Closes the editor if it is open, and the program too if `exit`. Unless `confirmed`, it asks
    /// before dropping unsaved work.
    CloseEditor {
        exit: bool,
        confirmed: bool,
    },
    /// Back to the game that was left.
    Continue,
    Watch(Arc<Replay>),
    /// Watches the game that has just ended.
    WatchLast,
    Transport(Transport),
    /// Hands the player the replay on show, or that of the game that has just ended.
    Download,
    PickReplay,
    /// Hands the player a link with this query.
    Share(String),
    Open(Screen),
    /// Opens a screen in place of the top one.
    Replace(Screen),
    /// Opens a screen straight over the board, in place of any other, or closes it again.
    Toggle(Screen),
    Back,
    Focus(usize),
    /// Changes a setting and closes the list that offered it.
    Choose(Setting),
    Set(Setting),
    /// Replaces the text in the open entry.
    Type(String),
    Submit,
    /// Binds this key alone to the command, unless it clashes.
    Bind(Command, Key),
    /// Leaves the program at once, and keeps an unfinished game.
    Exit,
}

impl Action {
    /// The player's own way out, which may be asked about first.
    pub const LEAVE: Self = Self::CloseEditor { exit: true, confirmed: false };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Welcome,
    Modes,
    Speeds,
    Languages,
    Themes,
    Settings,
    Help,
    Entry(Field),
    Keys,
    /// Waits for the command's new key.
    Rebind(Command),
    Tables,
    /// A page of the table at this index in the list.
    Table {
        index: usize,
        page: usize,
    },
    Replay,
    MoreGames,
    Levels,
    LevelChoice,
    Custom,
    Versus,
    EditorStart,
    Editor,
    Unsaved {
        exit: bool,
    },
}

/// Something that the player types in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Speed,
    Size,
    Foods,
    Growth,
    LevelName,
    LevelSize,
    LevelGoal,
}

/// Something for the front end or the host to carry out.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    /// A meal or an ending, for a front end that marks them.
    Show(Event),
    /// The library's replies go to [`App::receive`](crate::App::receive).
    Ask(Request),
    Download {
        name: String,
        text: String,
    },
    /// The file that the player picks goes to [`App::open_replay`](crate::App::open_replay).
    PickReplay,
    Share(String),
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Eat,
    Crash,
    Win,
}
