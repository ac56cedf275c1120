//! The steps of the course, in order.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Board,
    Snake,
    Moving,
    Turning,
    Walls,
    Eating,
    Biting,
    Food,
    Score,
    QuickKeys,
    ConstantTime,
    Drawing,
    Loop,
}

impl Step {
    pub const ALL: [Self; 13] = [
        Self::Board,
        Self::Snake,
        Self::Moving,
        Self::Turning,
        Self::Walls,
        Self::Eating,
        Self::Biting,
        Self::Food,
        Self::Score,
        Self::QuickKeys,
        Self::ConstantTime,
        Self::Drawing,
        Self::Loop,
    ];

    /// The first step is number 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// Its messages are `lesson-NAME`, and that with `-title`, `-nudge` and `-more`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Snake => "snake",
            Self::Moving => "moving",
            Self::Turning => "turning",
            Self::Walls => "walls",
            Self::Eating => "eating",
            Self::Biting => "biting",
            Self::Food => "food",
            Self::Score => "score",
            Self::QuickKeys => "quick-keys",
            Self::ConstantTime => "constant-time",
            Self::Drawing => "drawing",
            Self::Loop => "loop",
        }
    }

    /// The lesson's picture. It has no words but the code's own, so it serves every language.
    pub(crate) fn picture(self) -> &'static str {
        let mut pictures = include_str!("pictures.txt").split("\n\n");
        pictures.nth(self as usize).expect("each step has a picture")
    }
}
