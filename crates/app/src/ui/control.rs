//! One thing on a page that can be chosen.

use super::fact::Fact;
use super::figures::Emblem;
use super::icon::Icon;
use super::preview::Preview;

/// How much room a control deserves. A terminal gives each a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Row,
    /// A picture, in a grid with its neighbours.
    Tile,
    /// A small button, side by side with its neighbours.
    Chip,
}

/// Where a front end has put a control. Up and Down go to the nearest one in the next row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    /// It grows downward, and controls that stand side by side share it.
    pub row: i32,
    pub x: f32,
}

#[derive(Clone, Debug)]
pub struct Control<A> {
    pub label: String,
    /// Shown before the label.
    pub emblem: Option<Emblem>,
    /// Shown beside the label, or alone on a round button.
    pub icon: Option<Icon>,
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
    pub form: Form,
    /// Only a tile has a picture.
    pub preview: Option<Preview>,
    /// How many of the three stars have been won.
    pub stars: Option<u8>,
    /// The name of the group that begins with it, if one does.
    pub heading: Option<Fact>,
    /// What Left and Right do, if it has a row of presets.
    pub steps: Option<Box<[A; 2]>>,
    /// `None` when it cannot be used now.
    pub action: Option<A>,
}

impl<A> Control<A> {
    pub(crate) fn new(label: String, action: impl Into<A>) -> Self {
        Self {
            label,
            value: String::new(),
            detail: String::new(),
            emblem: None,
            icon: None,
            cells: Vec::new(),
            fallback: String::new(),
            chosen: false,
            form: Form::Row,
            preview: None,
            stars: None,
            heading: None,
            steps: None,
            action: Some(action.into()),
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

    pub(crate) fn preview(self, preview: Preview) -> Self {
        Self { preview: Some(preview), form: Form::Tile, ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn minor(self) -> Self {
        Self { form: Form::Chip, ..self }
    }

    pub(crate) fn steps(self, less: impl Into<A>, more: impl Into<A>) -> Self {
        Self { steps: Some(Box::new([less.into(), more.into()])), ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        if enabled { self } else { Self { action: None, steps: None, ..self } }
    }
}
