//! What a game is played with.

pub mod limits {
    use std::ops::RangeInclusive;

    pub const SIDE: RangeInclusive<i16> = 3..=50;
    pub const SNAKES: usize = 16;
    pub const TIMEOUT_MS: RangeInclusive<u32> = 1..=60_000;
    /// A game that lasts this long is a draw.
    pub const TURNS: u32 = 20_000;
    /// Characters of a shout, and of any other text that a bot sends.
    pub const SHOUT: usize = 256;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruleset {
    Standard,
    Solo,
    Wrapped,
    Constrictor,
    WrappedConstrictor,
    Royale,
}

impl Ruleset {
    pub const ALL: [Self; 6] = [
        Self::Standard,
        Self::Solo,
        Self::Wrapped,
        Self::Constrictor,
        Self::WrappedConstrictor,
        Self::Royale,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Solo => "solo",
            Self::Wrapped => "wrapped",
            Self::Constrictor => "constrictor",
            Self::WrappedConstrictor => "wrapped_constrictor",
            Self::Royale => "royale",
        }
    }

    pub fn wraps(self) -> bool {
        matches!(self, Self::Wrapped | Self::WrappedConstrictor)
    }

    pub fn constricts(self) -> bool {
        matches!(self, Self::Constrictor | Self::WrappedConstrictor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Map {
    Standard,
    Royale,
}

impl Map {
    pub const ALL: [Self; 2] = [Self::Standard, Self::Royale];

    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Royale => "royale",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub width: i16,
    pub height: i16,
    pub ruleset: Ruleset,
    pub map: Map,
    pub timeout_ms: u32,
    /// One more than the percentage of turns that add a food.
    pub food_spawn_chance: u32,
    pub minimum_food: u32,
    pub hazard_damage: i32,
    pub shrink_every: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            width: 11,
            height: 11,
            ruleset: Ruleset::Standard,
            map: Map::Standard,
            timeout_ms: 500,
            food_spawn_chance: 15,
            minimum_food: 1,
            hazard_damage: 14,
            shrink_every: 25,
        }
    }
}

impl Settings {
    pub fn shrinks(&self) -> bool {
        self.ruleset == Ruleset::Royale || self.map == Map::Royale
    }

    /// Whether a game that so many began goes on when one snake is left.
    #[inline]
    pub fn is_solo(&self, snakes: usize) -> bool {
        self.ruleset == Ruleset::Solo || snakes == 1
    }

    /// Whether the safe area shrinks as this turn begins.
    #[inline]
    pub fn shrinks_on(&self, turn: u32) -> bool {
        self.shrinks() && turn.is_multiple_of(self.shrink_every)
    }

    pub fn area(&self) -> usize {
        self.width as usize * self.height as usize
    }
}
