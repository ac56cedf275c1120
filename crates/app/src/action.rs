//! What goes into the app, and what comes out.

use tanchishe_engine::{Direction, Event, Shift};

use crate::Setting;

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
    /// Ends the game as `quit`.
    GiveUp,
    /// Another game like this one.
    Restart,
    /// A game of the chosen mode and speed.
    Play,
    /// Back to the game that was left.
    Continue,
    Open(Screen),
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
    /// Leaves the program.
    Exit,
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
}

/// Something that the player types in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Speed,
}

/// Something for the front end or the host to carry out.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    /// A meal or an ending, for a front end that marks them.
    Show(Event),
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Eat,
    Crash,
    Win,
}
