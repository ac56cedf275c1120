//! Twists: extra rules that combine. Each has a file here, and `docs/twist-rules.md` has them in words.

mod bonus;
mod boxes;
mod closing;
pub(crate) mod dark;
mod feast;
mod flip;
mod flying;
mod keys;
mod mines;
pub(crate) mod mirror;
mod peaceful;
mod poison;
mod shed;
mod trail;
mod walls;
mod warp;

#[cfg(test)]
mod fixture;
#[cfg(test)]
pub(crate) mod seeded_games;

use crate::game::Hooks;
use crate::{Size, SplitMix64};

/// One extra rule, on top of any mode or level with random food.
// Replays depend on this order, so a new twist goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Twist {
    /// A move that would end the snake is not made.
    Peaceful,
    /// Every second meal adds a wall.
    Walls,
    /// Foods come in pairs, and a head that eats one comes out on the other.
    Warp,
    /// Each food comes with a poisoned one, which takes away the steering for a while.
    Poison,
    /// Food is locked until its key is picked up.
    Keys,
    /// A second snake makes every move turned by half.
    Mirror,
    /// After each meal the head and the tail change places.
    Flip,
    /// Every fifth meal brings a bonus that loses its worth.
    Bonus,
    /// Food moves diagonally, and bounces.
    Flying,
    /// Ended snakes turn into food, and the longer snake wins a head-on meeting.
    Feast,
    /// Food comes in a box, which opens when pushed onto a mark.
    Boxes,
    /// Each meal lays a mine.
    Mines,
    /// At every fifth meal the back half of the snake turns to stone.
    Shed,
    /// Only food and the cells around a head can be seen.
    Dark,
    /// The tail never leaves.
    Trail,
    /// The edges of the board move in.
    Closing,
}

impl Twist {
    /// Every twist, in the order in which they take part in a phase.
    pub const ALL: &[Self] = &[
        Self::Peaceful,
        Self::Walls,
        Self::Warp,
        Self::Poison,
        Self::Keys,
        Self::Mirror,
        Self::Flip,
        Self::Bonus,
        Self::Flying,
        Self::Feast,
        Self::Boxes,
        Self::Mines,
        Self::Shed,
        Self::Dark,
        Self::Trail,
        Self::Closing,
    ];

    /// Its name on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Peaceful => "peaceful",
            Self::Walls => "walls",
            Self::Warp => "warp",
            Self::Poison => "poison",
            Self::Keys => "keys",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Bonus => "bonus",
            Self::Flying => "flying",
            Self::Feast => "feast",
            Self::Boxes => "boxes",
            Self::Mines => "mines",
            Self::Shed => "shed",
            Self::Dark => "dark",
            Self::Trail => "trail",
            Self::Closing => "closing",
        }
    }
}

/// The hooks of each twist, in the order of [`Twist::ALL`].
pub(crate) static HOOKS: [Hooks; Twist::ALL.len()] = [
    peaceful::HOOKS,
    walls::HOOKS,
    warp::HOOKS,
    poison::HOOKS,
    keys::HOOKS,
    mirror::HOOKS,
    flip::HOOKS,
    bonus::HOOKS,
    flying::HOOKS,
    feast::HOOKS,
    boxes::HOOKS,
    mines::HOOKS,
    shed::HOOKS,
    dark::HOOKS,
    trail::HOOKS,
    closing::HOOKS,
];

/// What single twists remember. Only a twist's own file can look inside its state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OwnStates {
    closing: closing::State,
    dark: dark::State,
    peaceful: peaceful::State,
    poison: poison::State,
    shed: shed::State,
}

impl OwnStates {
    pub fn new(size: Size) -> Self {
        Self {
            closing: closing::State::new(size),
            dark: dark::State::default(),
            peaceful: peaceful::State::default(),
            poison: poison::State::default(),
            shed: shed::State::default(),
        }
    }
}

/// The set of all twists whose hooks pass a test. It is worked out when compiling, so asking
/// whether a game has such a twist costs one instruction.
macro_rules! twists_where {
    (|$hooks:ident| $test:expr) => {
        const {
            let mut twists = $crate::Twists::NONE;
            let mut index = 0;
            while index < $crate::Twist::ALL.len() {
                let $hooks = &$crate::twists::HOOKS[index];
                if $test {
                    twists = twists.with($crate::Twist::ALL[index]);
                }
                index += 1;
            }
            twists
        }
    };
}

/// Iterates over the hook of this name of each twist in a set that has one.
macro_rules! hooks_named {
    ($name:ident, $twists:expr) => {
        $twists
            .intersection($crate::twists::twists_where!(|hooks| hooks.$name.is_some()))
            .hooks()
            .filter_map(|hooks| hooks.$name)
    };
}

pub(crate) use {hooks_named, twists_where};

/// The blender picks only among the first so many twists, so that a seed gives the same game
/// after more are added.
const BLENDED: usize = 16;

/// A set of twists.
///
/// To adapt to a game, ask the set what it does, as with [`keeps_tail`](Self::keeps_tail), rather
/// than which twists it has. Such code also works with twists that are added later.
///
/// ```
/// use tanchishe_engine::{Mode, Twist};
///
/// let setup = Mode::Classic.builder().twists([Twist::Poison, Twist::Walls]).build()?;
/// assert!(setup.rules().twists.contains(Twist::Walls));
/// # Ok::<(), tanchishe_engine::SetupError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Twists(u32);

impl Twists {
    pub(crate) const NONE: Self = Self(0);

    /// Whether it has no twist.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has this twist.
    #[inline]
    pub fn contains(self, twist: Twist) -> bool {
        self.0 & 1 << twist as u32 != 0
    }

    /// Its twists, in the order of [`Twist::ALL`].
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Twist> + Clone {
        let mut left = self.0;
        core::iter::from_fn(move || {
            let twist = *Twist::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(twist)
        })
    }

    /// The twists of both sets.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Two to four twists that `seed` picks, for a game of this many snakes.
    pub fn blend(seed: u64, snakes: usize) -> Self {
        let mut random = SplitMix64::new(seed ^ u64::from_be_bytes(*b"\0blender"));
        let mut candidates = Twist::ALL[..BLENDED].to_vec();
        if snakes != 1 {
            candidates.retain(|&twist| !Self::NONE.with(twist).has_twin());
        }
        let count = 2 + random.below(3);
        (0..count).map(|_| candidates.remove(random.below(candidates.len()))).collect()
    }

    /// Whether the player has a second snake, the twin, which makes every move turned by half.
    /// Such a game takes no second player.
    #[inline]
    pub fn has_twin(self) -> bool {
        self.overlaps(twists_where!(|hooks| hooks.has_twin))
    }

    /// This set without any twist that adds a [twin](Self::has_twin).
    #[must_use]
    pub fn without_twin(self) -> Self {
        self.intersection(twists_where!(|hooks| !hooks.has_twin))
    }

    /// Whether a tail never leaves its cell, so that a snake grows with every move.
    #[inline]
    pub fn keeps_tail(self) -> bool {
        self.overlaps(twists_where!(|hooks| hooks.keeps_tail))
    }

    /// Whether a snake's head and tail change places after each meal.
    #[inline]
    pub fn reverses_after_meal(self) -> bool {
        self.overlaps(twists_where!(|hooks| hooks.reverses_after_meal))
    }

    /// Whether a snake stands still instead of crashing.
    #[inline]
    pub fn prevents_crashes(self) -> bool {
        self.overlaps(twists_where!(|hooks| hooks.prevent_crashes.is_some()))
    }

    /// Whether the longer snake wins a head-on meeting, unless [crashes are
    /// prevented](Self::prevents_crashes).
    #[inline]
    pub fn favours_longer_snake(self) -> bool {
        self.overlaps(twists_where!(|hooks| hooks.favours_longer_snake))
    }

    /// Whether a lone snake can plan its route to the next meal as in plain Snake: nothing lies on
    /// the board but food, nothing changes before that meal, and a safe move is an ordinary one.
    #[inline]
    pub fn keeps_routes_plain(self) -> bool {
        !self.overlaps(twists_where!(|hooks| !hooks.keeps_routes_plain))
    }

    #[inline]
    pub(crate) fn pairs_food(self) -> bool {
        self.overlaps(twists_where!(|hooks| hooks.pairs_food))
    }

    #[inline]
    pub(crate) fn parts_floor(self) -> bool {
        self.overlaps(twists_where!(|hooks| hooks.parts_floor))
    }

    #[inline]
    fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    #[inline]
    pub(crate) fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) const fn with(self, twist: Twist) -> Self {
        Self(self.0 | 1 << twist as u32)
    }

    #[inline]
    pub(crate) fn hooks(self) -> impl Iterator<Item = &'static Hooks> {
        self.iter().map(|twist| &HOOKS[twist as usize])
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        twists.into_iter().fold(Self::NONE, Self::with)
    }
}

impl core::fmt::Debug for Twists {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_has_no_order_and_no_doubles() {
        let set: Twists = [Twist::Closing, Twist::Peaceful, Twist::Closing].into_iter().collect();
        assert!(set.iter().eq([Twist::Peaceful, Twist::Closing]));
        assert!(set.contains(Twist::Closing) && !set.contains(Twist::Walls));
    }

    #[test]
    fn the_blender_picks_two_to_four_and_no_mirror_among_rivals() {
        let blends = |snakes| (0..500).map(move |seed| Twists::blend(seed, snakes));
        assert_eq!(blends(1).map(|set| set.iter().count()).min(), Some(2));
        assert_eq!(blends(1).map(|set| set.iter().count()).max(), Some(4));
        assert_eq!(blends(1).fold(Twists::default(), Twists::union).iter().count(), BLENDED);
        assert!(blends(2).all(|set| !set.has_twin()));
    }

    #[test]
    fn the_list_of_all_twists_is_in_the_order_of_the_enum() {
        assert!(Twist::ALL.iter().map(|&twist| twist as usize).eq(0..Twist::ALL.len()));
    }

    #[test]
    fn each_question_about_a_set_is_answered_by_its_own_twists() {
        let names = |question: fn(Twists) -> bool| {
            let twists = Twist::ALL.iter().filter(|&&twist| question(Twists::NONE.with(twist)));
            twists.map(|twist| twist.name()).collect::<alloc::vec::Vec<_>>()
        };
        assert_eq!(names(Twists::has_twin), ["mirror"]);
        assert_eq!(names(|set| set.without_twin().is_empty()), ["mirror"]);
        assert_eq!(names(Twists::keeps_tail), ["trail"]);
        assert_eq!(names(Twists::reverses_after_meal), ["flip"]);
        assert_eq!(names(Twists::prevents_crashes), ["peaceful"]);
        assert_eq!(names(Twists::favours_longer_snake), ["feast"]);
        assert_eq!(names(Twists::keeps_routes_plain), ["peaceful", "feast", "dark"]);
        assert_eq!(names(Twists::pairs_food), ["warp"]);
        assert_eq!(names(Twists::parts_floor), ["keys", "shed", "trail", "closing"]);
    }
}
