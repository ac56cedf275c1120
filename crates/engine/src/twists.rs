//! Twists: extra rules that combine. Each has a file here, and `docs/twists.md` has them in words.

#[cfg(test)]
pub(crate) mod fixture;

use crate::SplitMix64;
use crate::game::Hooks;

/// Declares each twist once: its variant, and the module that is also its name.
macro_rules! twists {
    ($($(#[$about:meta])* $twist:ident $file:ident,)*) => {
        $(pub(crate) mod $file;)*

        /// One extra rule, on top of any mode or level with random food.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Twist {
            $($(#[$about])* $twist,)*
        }

        impl Twist {
            /// Every twist, in the order in which they take part in a phase.
            pub const ALL: &[Self] = &[$(Self::$twist),*];

            /// Its name on the command line and in files.
            pub fn name(self) -> &'static str {
                [$(stringify!($file)),*][self as usize]
            }
        }

        static HOOKS: [Hooks; Twist::ALL.len()] = [$($file::HOOKS),*];
    };
}

// Replays depend on this order, so a new twist goes at the end.
twists! {
    /// A move that would end the snake is not made.
    Peaceful peaceful,
    /// Every second meal adds a wall.
    Walls walls,
    /// Foods come in pairs, and a head that eats one comes out on the other.
    Warp warp,
    /// Each food comes with a poisoned one, which takes away the steering for a while.
    Poison poison,
    /// Food is locked until its key is picked up.
    Keys keys,
    /// A second snake makes every move turned by half.
    Mirror mirror,
    /// After each meal the head and the tail change places.
    Flip flip,
    /// Every fifth meal brings a bonus that loses its worth.
    Bonus bonus,
    /// Food moves diagonally, and bounces.
    Flying flying,
    /// Ended snakes turn into food, and the longer snake wins a head-on meeting.
    Feast feast,
    /// Food comes in a box, which opens when pushed onto a mark.
    Boxes boxes,
    /// Each meal lays a mine.
    Mines mines,
    /// At every fifth meal the back half of the snake turns to stone.
    Shed shed,
    /// Only food and the cells around a head can be seen.
    Dark dark,
    /// The tail never leaves.
    Trail trail,
    /// The edges of the board move in.
    Closing closing,
}

/// The blender picks among these for good, so that a seed always gives the same game.
const BLENDED: usize = 16;

/// A set of twists.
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
    #[doc(hidden)]
    pub fn blend(seed: u64, snakes: usize) -> Self {
        let mut random = SplitMix64::new(seed ^ u64::from_be_bytes(*b"\0blender"));
        let mut left = Twist::ALL[..BLENDED].to_vec();
        left.retain(|&twist| snakes == 1 || twist != Twist::Mirror);
        (0..2 + random.below(3)).map(|_| left.remove(random.below(left.len()))).collect()
    }

    #[inline]
    pub(crate) fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) const fn with(self, twist: Twist) -> Self {
        Self(self.0 | 1 << twist as u32)
    }

    #[inline]
    pub(crate) fn hooks(self) -> impl Iterator<Item = &'static Hooks> {
        self.iter().map(Twist::hooks)
    }
}

impl Twist {
    #[inline]
    pub(crate) const fn hooks(self) -> &'static Hooks {
        &HOOKS[self as usize]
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
        assert!(blends(2).all(|set| !set.contains(Twist::Mirror)));
    }
}
