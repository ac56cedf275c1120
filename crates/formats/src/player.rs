//! The kinds of player, which both templates and replays name.

/// Who steers a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    Easy,
    Medium,
    Hard,
}

impl Player {
    pub const ALL: [Self; 4] = [Self::Person, Self::Easy, Self::Medium, Self::Hard];
    pub const RIVALS: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["person", "easy", "medium", "hard"][self as usize]
    }
}
