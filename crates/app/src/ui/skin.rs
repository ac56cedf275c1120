//! The markings that tell snakes apart.

/// What tells one snake from another, by pattern as well as by colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skin {
    Plain,
    Dotted,
    Crossed,
    Ringed,
}

impl Skin {
    pub fn of_seat(seat: usize) -> Self {
        [Self::Plain, Self::Dotted, Self::Crossed, Self::Ringed][seat % 4]
    }
}
