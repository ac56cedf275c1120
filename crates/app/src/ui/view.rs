//! What a front end draws. All text here is already in the player's language.
//!
//! `A` is what a control does when it is used. A front end hands it back, and never looks inside.

use std::sync::Arc;

use tanchishe_play::{Glide, Phase};
use tanchishe_text::Lang;

use super::control::Control;
use super::fact::Fact;
use super::figures::Emblem;
use super::picture::{Picture, SnakePicture};
use super::preview::Preview;
use super::skin::Skin;
use super::theme::Theme;

pub struct AppView<A> {
    pub lang: Lang,
    /// The game's name.
    pub title: String,
    pub theme: &'static Theme,
    /// Whether things may glide and sparkle.
    pub motion: bool,
    /// Whether the player uses fingers, which need room and cannot hover.
    pub by_touch: bool,
    pub stage: Option<Stage<A>>,
    pub canvas: Option<Canvas<A>>,
    /// The game that plays behind the title.
    pub demo: Option<Demo>,
    /// Lies over the stage or the canvas, if there is one.
    pub page: Option<Page<A>>,
    /// News or warnings, for a few seconds and then until the next key.
    pub notice: Option<Notice>,
    /// A few words that stay on every screen for as long as something is not saved.
    pub not_saved: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub warns: bool,
}

pub struct Demo {
    pub picture: Picture,
    pub glide: Glide,
}

/// A game on show, with its figures and controls.
pub struct Stage<A> {
    pub picture: Picture,
    pub phase: Phase,
    pub glide: Glide,
    /// Only with several snakes. They are shown in place of the score and the best.
    pub seats: Vec<SeatLine>,
    /// Whether the mode has its own bar of controls, with its lists of modes and speeds.
    pub has_bar: bool,
    pub mode: Control<A>,
    pub speed: Control<A>,
    /// Start, pause, resume or restart.
    pub primary: Control<A>,
    pub tools: Vec<Control<A>>,
    pub score: Fact,
    pub best: Fact,
    /// The level or the twists, and how far the goal is: the facts that matter most.
    pub subject: Option<Fact>,
    pub goal: Option<Fact>,
    pub meter: Option<StarMeter>,
    /// The name and the result of the friend whose run is raced.
    pub to_beat: Option<Fact>,
    /// All the figures, for a side panel.
    pub facts: Vec<Fact>,
    /// The few of them that must be shown even where the board comes first.
    pub asides: Vec<Fact>,
    /// Each a key and what it does.
    pub keys: Vec<Fact>,
    /// What the game is waiting for.
    pub prompt: Option<String>,
    /// The rules. They are shown in full before the first move, and never over the board.
    pub cards: Vec<Card>,
    /// What opens those rules at any time.
    pub help: A,
    /// Three, two, one, before a game goes on.
    pub count: Option<u32>,
    /// Sentences about the mode, for a side panel with room for them.
    pub notes: Vec<String>,
    /// Only for a replay.
    pub timeline: Option<Timeline>,
    /// For a front end with a pointer, to do what `keys` tells of.
    pub buttons: Vec<Control<A>>,
}

impl<A> Stage<A> {
    /// Until the snakes move, each has its tag beside it.
    pub fn tags(&self) -> impl Iterator<Item = (&SeatLine, &SnakePicture)> {
        let waits = self.phase == Phase::Ready || self.count.is_some();
        let snakes: &[SnakePicture] = if waits { &self.picture.snakes } else { &[] };
        snakes.iter().filter_map(|snake| {
            Some((self.seats.iter().find(|seat| seat.skin == snake.skin)?, snake))
        })
    }
}

/// A bar that drains with each move, past a mark for each star.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StarMeter {
    /// How many stars a clear could still earn.
    pub in_reach: u8,
    /// How full the bar is, from 0 to 1.
    pub left: f32,
    /// For the first, second and third star: how full the bar is when it is lost.
    pub marks: [f32; 3],
}

/// A rule in one line.
pub struct Card {
    pub emblem: Emblem,
    pub name: String,
    pub line: String,
}

pub struct SeatLine {
    pub skin: Skin,
    pub name: String,
    /// The name and how it is steered, to stand by the snake before a round.
    pub tag: String,
    /// Whether it is the one person at this screen, whose tag must catch the eye.
    pub is_you: bool,
    pub score: String,
    /// Its points and its rounds.
    pub figures: String,
    /// Those won, and those that win the match.
    pub rounds: (u32, u32),
}

/// A level being drawn, with its tools.
pub struct Canvas<A> {
    /// Differs for each level that is opened, so that a front end knows when to reset its zoom.
    pub drawing_id: u64,
    pub picture: Picture,
    pub name: String,
    /// Whether a drag moves the view, and draws nothing.
    pub pans: bool,
    pub tools: Vec<Control<A>>,
    pub properties: Vec<Control<A>>,
    pub hint: String,
}

pub struct Timeline {
    pub label: String,
    pub at: u64,
    pub all: u64,
    /// The places at which a snake died.
    pub marks: Vec<u64>,
    /// The places at which a snake made the move that lost its game.
    pub mistake_marks: Vec<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKind {
    MainMenu,
    /// The campaign, whose tiles are the stops of a road.
    Map,
    /// Any other menu, or a dialog.
    Menu,
    /// A list that belongs to the stage's mode control.
    ModeList,
    /// A list that belongs to its speed control.
    SpeedList,
    Pause,
    /// The result of a game, or of the run that a friend has sent.
    End,
}

impl PageKind {
    /// Whether it goes with the board, as a menu does not.
    pub fn is_panel(self) -> bool {
        matches!(self, Self::Pause | Self::End)
    }
}

/// A menu, a dialog or a panel: its parts are drawn in this order.
#[derive(Clone, Debug)]
pub struct Page<A> {
    pub kind: PageKind,
    pub title: String,
    /// The one figure that matters most.
    pub headline: Option<Fact>,
    /// How many of the three stars have been won.
    pub stars: Option<u8>,
    pub paragraphs: Vec<String>,
    /// A picture of what the whole page is about.
    pub preview: Option<Preview>,
    pub calendar: Option<Calendar>,
    pub qr: Option<Arc<Qr>>,
    pub gauge: Option<Gauge>,
    pub facts: Vec<Fact>,
    pub entry: Option<Entry>,
    /// The heads of the columns, if the controls are the rows of a table.
    pub headings: Vec<String>,
    pub controls: Vec<Control<A>>,
    /// An index into `controls`.
    pub focus: usize,
    pub hint: String,
}

impl<A> Page<A> {
    pub(crate) fn new(kind: PageKind, title: String, controls: Vec<Control<A>>) -> Self {
        Self {
            kind,
            title,
            headline: None,
            stars: None,
            paragraphs: Vec::new(),
            preview: None,
            calendar: None,
            qr: None,
            gauge: None,
            facts: Vec::new(),
            entry: None,
            headings: Vec::new(),
            focus: controls.iter().position(|control| control.chosen).unwrap_or(0),
            controls,
            hint: String::new(),
        }
    }
}

/// How full something is.
#[derive(Clone, Debug)]
pub struct Gauge {
    pub percent: u8,
    pub label: String,
}

/// A link for a phone's camera: a square of modules, to be drawn black on white.
#[derive(Debug)]
pub struct Qr {
    width: usize,
    modules: Vec<qrcode::Color>,
}

impl Qr {
    /// Modules of white around the code.
    const MARGIN: usize = 2;

    pub(crate) fn of(link: &str) -> Option<Self> {
        // A screen has no smudges to correct, and a terminal little room.
        let code = qrcode::QrCode::with_error_correction_level(link, qrcode::EcLevel::L).ok()?;
        Some(Self { width: code.width(), modules: code.into_colors() })
    }

    pub fn side(&self) -> usize {
        self.width + 2 * Self::MARGIN
    }

    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        let inside = |at: usize| at.checked_sub(Self::MARGIN).filter(|&at| at < self.width);
        inside(x)
            .zip(inside(y))
            .is_some_and(|(x, y)| self.modules[y * self.width + x] == qrcode::Color::Dark)
    }
}

/// One month.
#[derive(Clone, Debug)]
pub struct Calendar {
    /// From Monday.
    pub weekdays: Vec<String>,
    /// Row by row. The places before the first day are empty.
    pub days: Vec<Option<CalendarDay>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CalendarDay {
    pub number: u32,
    pub is_played: bool,
    /// Whether it counts for the streak.
    pub is_on_time: bool,
    pub is_chosen: bool,
}

/// A line of text being typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub text: String,
    /// Whether it is all selected, so that typing replaces it.
    pub selected: bool,
    pub error: Option<String>,
}
