//! The small pictures that stand for a control.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    Skip,
    Again,
    Back,
    Help,
    Download,
    Star,
    Calendar { day: u8 },
    Puzzle,
    Friends,
    Challenge,
    Sliders,
    Person,
    Gear,
}
