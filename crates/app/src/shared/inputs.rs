//! The inputs of each kind of scene. Any control can hold one, and the app takes it to its scene.

use chrono::NaiveDate;
use tanchishe_engine::{Cell, Direction, Shift, Size, Twists};
use tanchishe_formats::options::{Lineup, Options};
use tanchishe_formats::twists::TwistChoice;
use tanchishe_online::protocol::ToServer;
use tanchishe_play::Transport;

use crate::ui::keys::Key;

/// For the menus that have state of their own.
#[derive(Clone, Debug)]
pub enum MenuAction {
    /// Replaces the text in the open entry.
    Type(String),
    Submit,
    /// Binds this key to the command that is asking for one.
    Bind(Key),
    /// Shows this day of the calendar.
    ShowDay(NaiveDate),
    /// Replaces the twists in the open list.
    Twists(TwistChoice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    /// People's places count from the left: of the keyboard, of a touch screen, and of the board.
    Steer {
        place: usize,
        way: Direction,
    },
    /// Starts, pauses or resumes, as the game stands.
    TogglePause,
    Shift(Shift),
    /// Asks first if that would cost the game its rank.
    ToggleAutopilot,
    /// Gives the snake to the autopilot, once the player has agreed to lose the rank.
    HandOver,
    /// Ends the game as `quit`.
    GiveUp,
    /// Another game like this one. An unfinished one is kept.
    Restart,
    NextRound,
    /// Skips to the result of a round that only rivals play.
    Skip,
    /// The same game again, food and all.
    SameSeed,
    NextLevel,
    Undo,
    Rewind,
    WatchReplay,
    Download,
    Share,
    /// Makes a link that holds the finished run.
    Challenge,
    /// Closes the panel that introduces a friend's run.
    AcceptChallenge,
    /// Adds a level that came in a link to the player's own.
    AddLevel,
}

#[derive(Clone, Debug)]
pub enum RoomAction {
    Tell(ToServer),
    /// Opens the page on which the game is chosen.
    ChangeGame,
    /// The next match's game, for whoever plays now.
    Game(Box<Options>),
    Lineup(Lineup),
    /// Goes from a match's result back to the lobby.
    ShowLobby,
    AskToLeave,
    /// Gives the place up.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchAction {
    Transport(Transport),
    Download,
    /// Makes the move of a person who has a seat in the arena.
    Steer(Direction),
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditAction {
    Change(Edit),
    Try,
    Save,
    Share,
    /// Drops the unsaved work, as the answer to the question about it.
    Discard,
    /// Asks first if work would be lost.
    Close {
        then_leave: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Tool(Tool),
    /// A press begins a stroke, which is undone as a whole.
    Press(Cell),
    /// Begins a stroke that erases, whatever the tool.
    PressToErase(Cell),
    Drag(Cell),
    Name(String),
    Size(Size),
    Goal(Option<u32>),
    Wrap(bool),
    Twists(Twists),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Floor,
    /// Moves the first start. On a start, it turns the heading.
    Start,
    /// Adds a start for another snake. On a start, it turns the heading.
    AddStart,
    /// Two clicks make a pair.
    Portal,
    /// Moves the view, and draws nothing.
    Pan,
}
