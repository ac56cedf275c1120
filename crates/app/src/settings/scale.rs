//! The presets for a board's size.

use tanchishe_engine::{Mode, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Small,
    Normal,
    Large,
    Huge,
}

impl Scale {
    pub(crate) const ALL: [Self; 4] = [Self::Small, Self::Normal, Self::Large, Self::Huge];

    pub(crate) fn name(self) -> &'static str {
        ["small", "normal", "large", "huge"][self as usize]
    }

    /// `None` is the mode's own board.
    pub(crate) fn size(self, mode: Mode) -> Option<Size> {
        let own = mode.size();
        let fifths = [3, 5, 7, 10][self as usize];
        (self != Self::Normal).then(|| Size::new(own.width * fifths / 5, own.height * fifths / 5))
    }
}
