//! What a front end draws. All text here is already in the player's language.

use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Cell, Direction, Game, Snake};
use tanchishe_formats::level::Level;
use tanchishe_text::Lang;

use crate::{Action, Glide, Phase, Screen, Theme};

pub struct View<'a> {
    pub lang: Lang,
    /// The game's name.
    pub title: String,
    pub theme: &'static Theme,
    /// Whether things may glide and sparkle.
    pub motion: bool,
    pub stage: Option<Stage<'a>>,
    pub canvas: Option<Canvas<'a>>,
    /// Lies over the stage or the canvas, if there is one.
    pub page: Option<Page>,
    /// News or warnings, for a few seconds and then until the next key.
    pub notice: Option<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub warns: bool,
}

/// A game on show, with its figures and controls.
pub struct Stage<'a> {
    pub game: &'a Game,
    pub phase: Phase,
    pub glide: Glide,
    /// The turn that each snake takes at the next tick, so that its eyes can look there now.
    pub next_turns: [Option<Direction>; SNAKES],
    /// The cells that the autopilot means to take, if the player asked to see them.
    pub path: Vec<Cell>,
    /// With several snakes: each one's name, and its points and rounds.
    pub seats: Vec<Fact>,
    pub mode: Control,
    pub speed: Control,
    /// Start, pause, resume or restart.
    pub primary: Control,
    pub tools: Vec<Control>,
    pub score: Fact,
    pub best: Fact,
    pub facts: Vec<Fact>,
    /// Each a key and what it does.
    pub keys: Vec<Fact>,
    /// What the game is waiting for.
    pub prompt: Option<String>,
    /// Only for a replay.
    pub timeline: Option<Timeline>,
    /// For a front end with a pointer, to do what `keys` tells of.
    pub buttons: Vec<Control>,
}

/// The level editor. A press or a drag on a cell is an [`Edit`](crate::Edit).
pub struct Canvas<'a> {
    pub level: &'a Level,
    pub loose_end: Option<Cell>,
    pub tools: Vec<Control>,
    pub properties: Vec<Control>,
    pub hint: String,
}

pub struct Timeline {
    pub label: String,
    pub at: u64,
    pub all: u64,
}

impl<'a> Stage<'a> {
    /// The snakes to draw, with their seats. One that crashed leaves until the last picture.
    pub fn snakes(&self) -> impl Iterator<Item = (usize, &'a Snake)> + use<'a> {
        let over = self.game.is_over();
        self.game.snakes().iter().enumerate().filter(move |(_, snake)| over || snake.is_running())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub label: String,
    pub value: String,
}

impl Fact {
    pub(crate) fn new(label: impl ToString, value: impl ToString) -> Self {
        Self { label: label.to_string(), value: value.to_string() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKind {
    Screen(Screen),
    Pause,
    End,
}

/// A menu, a dialog or a panel: its parts are drawn in this order.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub kind: PageKind,
    pub title: String,
    /// The one figure that matters most.
    pub headline: Option<Fact>,
    pub paragraphs: Vec<String>,
    pub facts: Vec<Fact>,
    pub entry: Option<Entry>,
    /// The heads of the columns, if the controls are the rows of a table.
    pub headings: Vec<String>,
    pub controls: Vec<Control>,
    /// An index into `controls`.
    pub focus: usize,
    pub hint: String,
}

impl Page {
    pub(crate) fn new(kind: PageKind, title: String, controls: Vec<Control>) -> Self {
        Self {
            kind,
            title,
            headline: None,
            paragraphs: Vec::new(),
            facts: Vec::new(),
            entry: None,
            headings: Vec::new(),
            focus: controls.iter().position(|control| control.chosen).unwrap_or(0),
            controls,
            hint: String::new(),
        }
    }
}

/// A line of text being typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub text: String,
    pub error: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub label: String,
    /// Shown beside the label: its current value, or its key.
    pub value: String,
    /// If it is a row of a table, these are shown in place of the label.
    pub cells: Vec<String>,
    /// Stands in for a label of the user's own that no font can draw.
    pub fallback: String,
    /// A line about it.
    pub detail: String,
    /// Whether it is the choice in force.
    pub chosen: bool,
    /// `None` when it cannot be used now.
    pub action: Option<Action>,
}

impl Control {
    pub(crate) fn new(label: String, action: Action) -> Self {
        let (value, detail) = (String::new(), String::new());
        Self {
            label,
            value,
            detail,
            cells: Vec::new(),
            fallback: String::new(),
            chosen: false,
            action: Some(action),
        }
    }

    pub(crate) fn value(self, value: String) -> Self {
        Self { value, ..self }
    }

    pub(crate) fn detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    pub(crate) fn chosen(self, chosen: bool) -> Self {
        Self { chosen, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { action: self.action.filter(|_| enabled), ..self }
    }
}
