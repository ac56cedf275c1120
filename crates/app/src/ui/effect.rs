//! What the app asks the world outside to do.

use tanchishe_arena::Move;
use tanchishe_engine::Cell;
use tanchishe_storage::Request;

use super::figures::Emblem;

/// Something for the front end or the host to carry out.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    Burst(Burst),
    /// The library's report goes to [`App::receive`](crate::App::receive).
    Ask(Request),
    Download {
        name: String,
        text: String,
    },
    /// The file that the player picks goes to [`App::open_file`](crate::App::open_file).
    PickFile,
    /// The file at this path goes to [`App::open_file`](crate::App::open_file).
    ReadFile(String),
    /// To the clipboard. [`App::note_copied`](crate::App::note_copied) is called if that has worked.
    Copy(String),
    /// Shows the link with this query in the address bar.
    Share(String),
    /// What the socket says goes to [`App::hear`](crate::App::hear).
    Socket(tanchishe_online::Command),
    /// Starts a server for this network. Its address goes to [`App::hosted`](crate::App::hosted).
    Host,
    /// What a reloaded page hands to [`Opening::or_ticket`](crate::Opening::or_ticket), if anything.
    Ticket(Option<String>),
    /// The person's move in the arena. The turn that follows goes to
    /// [`App::show_arena_turn`](crate::App::show_arena_turn).
    ArenaMove(Move),
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Eat,
    Crash,
    Win,
    Tune(&'static [Note]),
}

/// Slides from one pitch to another, in hertz, over some milliseconds.
pub type Note = (u16, u16, u16);

/// A moment on the board, for a front end that marks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Burst {
    pub cell: Cell,
    pub kind: BurstKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BurstKind {
    Meal {
        points: u64,
    },
    /// It has the colour of the emblem.
    Puff(Emblem),
    /// Larger than a puff, and it shakes the board.
    Blast(Emblem),
    Crash,
    Win,
}
