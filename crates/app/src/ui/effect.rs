//! What the app asks the world outside to do.

use std::time::Duration;

use tanchishe_arena::Move;
use tanchishe_engine::Cell;
use tanchishe_storage::Request;

use super::figures::Emblem;
use super::skin::Skin;

/// Something for the front end or the host to carry out.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// `volume` is in percent.
    Sound {
        sound: Sound,
        volume: u8,
    },
    /// Vibrates a phone for a moment.
    Buzz,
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
    /// `streak` counts the quick meals before this one, each of which raises the pitch.
    Eat {
        streak: u8,
    },
    Crash,
    Win,
    /// The star with this index, from 0, chimes as it lands on the end panel.
    Star(u8),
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
        skin: Skin,
        points: u64,
    },
    /// It has the colour of the emblem.
    Puff(Emblem),
    /// Larger than a puff, and it shakes the board.
    Blast(Emblem),
    Crash {
        skin: Skin,
    },
    Win,
}

/// How long after the end panel opens the star with this index lands.
pub fn star_landing(index: u8) -> Duration {
    Duration::from_millis(500 + 320 * u64::from(index))
}
