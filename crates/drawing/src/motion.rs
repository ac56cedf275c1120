//! Remembers enough of earlier pictures to make things move, pop in and fade.
//!
//! It only ever adds to what the picture shows: a thing that arrives can be seen in its very first
//! frame. A `Motion` that is never told of a picture draws everything at rest, which is reduced motion.

mod changes;

use std::f32::consts::PI;
use std::time::Duration;

use emath::{Vec2, easing, lerp};
use tanchishe_app::{Burst, BurstKind, Item, Look, Picture, SnakePicture};
use tanchishe_engine::{Cell, Size};
use tanchishe_play::Glide;

use self::changes::{Change, is_same_thing};
use crate::board::Board;
use crate::bursts;
use crate::grid::centre_of;
use crate::sheet::Pose;

const ARRIVAL: Duration = Duration::from_millis(260);
const LEAVING: Duration = Duration::from_millis(150);
/// A move that has no tick to fill, as in a puzzle, takes this long.
const UNTIMED_GLIDE: Duration = Duration::from_millis(90);
const RECOIL: Duration = Duration::from_millis(480);
/// How long a snake that is out takes to shrink away.
const FALL: Duration = Duration::from_millis(520);
/// How long a meal takes from the head to the tail.
const SWALLOW: Duration = Duration::from_millis(1_100);
/// More changes than these at once are another game or a jump in a replay, and are not animated.
const MOST_CHANGES: usize = 150;
/// Comparing more things than these at each tick would cost more than it shows.
const MOST_THINGS: usize = 4_000;
/// A very fast game eats more often than anyone can see.
const MOST_BURSTS: usize = 8;

/// Something that is under way.
struct Timed<T> {
    what: T,
    start: Duration,
    length: Duration,
}

impl<T> Timed<T> {
    /// From 0 to 1.
    fn progress(&self, now: Duration) -> f32 {
        now.saturating_sub(self.start).div_duration_f32(self.length).min(1.0)
    }

    fn is_over(&self, now: Duration) -> bool {
        now >= self.start + self.length
    }
}

/// How a snake differs from its picture at this moment.
#[derive(Clone)]
pub(crate) struct Liveliness {
    /// The share of the last move that is still to be shown.
    pub lag: f32,
    /// How many cells the head is drawn back.
    pub recoil: f32,
    /// How many cells behind the head each swallowed meal is.
    pub meals: Vec<f32>,
    /// From 1, down to 0 as it shrinks away.
    pub size: f32,
    pub clock: f32,
}

#[derive(Default)]
pub struct Motion {
    now: Duration,
    lag: f32,
    /// Seconds in which a snake has moved. Things stir by this clock, and so stand still with the game.
    clock: f32,
    /// These three are of the last picture.
    size: Option<Size>,
    items: Vec<Item>,
    snakes: Vec<SnakePicture>,
    changes: Vec<Timed<(Item, Change)>>,
    fallen: Vec<Timed<SnakePicture>>,
    bursts: Vec<Timed<Burst>>,
}

impl Motion {
    pub fn add(&mut self, burst: Burst, now: Duration) {
        if self.bursts.len() == MOST_BURSTS {
            self.bursts.remove(0);
        }
        let length =
            if matches!(burst.kind, BurstKind::Meal { .. }) { SWALLOW } else { bursts::LIFE };
        self.bursts.push(Timed { what: burst, start: now, length });
    }

    /// Takes note of the board that is about to be drawn. A look of whole cells moves by whole cells.
    pub fn follow(&mut self, board: &Board, glide: &Glide, now: Duration) {
        let picture = board.picture;
        let length = if glide.length.is_zero() { UNTIMED_GLIDE } else { glide.length };
        if self.lag > 0.0 {
            self.clock += now.saturating_sub(self.now).min(length).as_secs_f32();
        }
        self.now = now;
        let has_moved = board.is_smooth() && picture.snakes.iter().any(|snake| snake.glides);
        self.lag = if has_moved { 1.0 - Glide { length, ..*glide }.progress(now) } else { 0.0 };
        self.changes.retain(|change| !change.is_over(now));
        self.fallen.retain(|snake| !snake.is_over(now));
        self.bursts.retain(|burst| !burst.is_over(now));
        if board.is_smooth() && self.size == Some(picture.size) {
            self.note_changes(picture, length);
            self.note_fallen(picture);
        }
        self.size = Some(picture.size);
        self.items.clone_from(&picture.items);
        self.snakes.clone_from(&picture.snakes);
    }

    /// Ends all that is under way, as a pause or a new game must.
    pub fn settle(&mut self) {
        *self = Self { clock: self.clock, ..Self::default() };
    }

    /// Whether the next frame will differ from this one.
    pub fn is_under_way(&self) -> bool {
        self.lag > 0.0
            || !self.changes.is_empty()
            || !self.fallen.is_empty()
            || !self.bursts.is_empty()
    }

    fn note_changes(&mut self, picture: &Picture, glide: Duration) {
        if picture.items == self.items || picture.items.len() > MOST_THINGS {
            return;
        }
        let changes = changes::between(&self.items, &picture.items);
        if changes.len() > MOST_CHANGES {
            return;
        }
        for (item, change) in changes {
            let length = match change {
                Change::Arrived => ARRIVAL,
                Change::Moved { .. } => glide,
                Change::Left => LEAVING,
            };
            self.changes.retain(|earlier| !is_same_thing(&earlier.what.0, &item));
            self.changes.push(Timed { what: (item, change), start: self.now, length });
        }
    }

    fn note_fallen(&mut self, picture: &Picture) {
        for snake in self.snakes.drain(..) {
            if picture.snakes.iter().all(|other| other.skin != snake.skin) {
                let what = SnakePicture { crashed: true, glides: false, ..snake };
                self.fallen.push(Timed { what, start: self.now, length: FALL });
            }
        }
    }

    pub(crate) fn clock(&self) -> f32 {
        self.clock
    }

    /// Where a thing of the picture is drawn, in cells, and how large.
    pub(crate) fn pose_of(&self, item: &Item) -> Pose {
        let at_rest = Pose::new(centre_of(item.cell), 1.0);
        let Some(timed) = self.changes.iter().find(|timed| is_same_thing(&timed.what.0, item))
        else {
            return at_rest;
        };
        let progress = timed.progress(self.now);
        match timed.what.1 {
            Change::Arrived => {
                Pose { size: lerp(0.4..=1.0, easing::back_out(progress)), ..at_rest }
            }
            Change::Moved { from } => {
                Pose { centre: centre_of(from).lerp(at_rest.centre, progress), ..at_rest }
            }
            Change::Left => Pose { size: 1.0 - progress * progress, ..at_rest },
        }
    }

    /// The things that the picture no longer has, and that are still shrinking.
    pub(crate) fn leaving(&self) -> impl Iterator<Item = Item> {
        self.changes.iter().filter(|timed| timed.what.1 == Change::Left).map(|timed| timed.what.0)
    }

    /// The walls that are still popping up, and have not joined the others yet.
    pub fn rising_walls(&self) -> Vec<Cell> {
        let changes = self.changes.iter().map(|timed| timed.what);
        changes
            .filter(|(item, change)| item.look == Look::Wall && *change == Change::Arrived)
            .map(|(item, _)| item.cell)
            .collect()
    }

    /// The ghost shares the snakes' glide, and nothing else.
    pub(crate) fn gliding(&self) -> Liveliness {
        Liveliness { lag: self.lag, recoil: 0.0, meals: Vec::new(), size: 1.0, clock: self.clock }
    }

    pub(crate) fn liveliness_of(&self, snake: &SnakePicture) -> Liveliness {
        let mut life = self.gliding();
        for burst in &self.bursts {
            match burst.what.kind {
                BurstKind::Meal { skin, .. } if skin == snake.skin => {
                    life.meals.push(burst.progress(self.now) * (snake.length() + 1) as f32);
                }
                BurstKind::Crash { skin } if skin == snake.skin && snake.crashed => {
                    life.recoil =
                        recoil(self.now.saturating_sub(burst.start).div_duration_f32(RECOIL));
                }
                _ => {}
            }
        }
        life
    }

    /// The snakes that are out, and still shrinking.
    pub(crate) fn fallen(&self) -> impl Iterator<Item = (&SnakePicture, Liveliness)> {
        self.fallen.iter().map(|snake| {
            let size = 1.0 - easing::cubic_in(snake.progress(self.now));
            (&snake.what, Liveliness { size, ..self.liveliness_of(&snake.what) })
        })
    }

    /// Each burst with its age, and a number that is its own.
    pub(crate) fn bursts(&self) -> impl Iterator<Item = (Burst, Duration, u64)> {
        self.bursts.iter().map(|burst| {
            (burst.what, self.now.saturating_sub(burst.start), burst.start.as_nanos() as u64)
        })
    }

    /// How far a crash or a blast has shaken the board from its place, in the painter's units.
    pub fn shake(&self) -> Vec2 {
        self.bursts()
            .map(|(burst, age, _)| bursts::shake(burst, age))
            .fold(Vec2::ZERO, |sum, shake| sum + shake)
    }
}

/// The head bumps forward, springs back further, and settles.
fn recoil(progress: f32) -> f32 {
    const BUMP_SHARE: f32 = 0.18;
    if progress < BUMP_SHARE {
        -0.22 * (PI * progress / BUMP_SHARE).sin()
    } else if progress < 1.0 {
        0.42 * (PI * ((progress - BUMP_SHARE) / (1.0 - BUMP_SHARE)).powf(0.7)).sin()
    } else {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use emath::Pos2;
    use tanchishe_app::{Skin, World};
    use tanchishe_engine::Direction;

    use super::*;
    use crate::grid::Grid;

    fn picture(food_x: u16) -> Picture {
        let body = (0..4).rev().map(|x| (Cell::new(x, 0), Some(Direction::Right))).collect();
        Picture {
            items: vec![Item { cell: Cell::new(food_x, 3), look: Look::Food }],
            snakes: vec![SnakePicture::new(Skin::Plain, Cell::new(4, 0), Direction::Right, body)],
            ..Picture::empty(Size::new(9, 9))
        }
    }

    fn at(motion: &mut Motion, picture: &Picture, millis: u64) {
        let board =
            Board::whole(picture, World::Fields.theme(), Grid { origin: Pos2::ZERO, cell: 20.0 });
        motion.follow(&board, &Glide::default(), Duration::from_millis(millis));
    }

    #[test]
    fn new_food_shows_at_once_pops_and_comes_to_rest() {
        let mut motion = Motion::default();
        at(&mut motion, &picture(1), 0);
        assert!(!motion.is_under_way());
        let next = picture(7);
        let sizes = [0, 160, 300].map(|millis| {
            at(&mut motion, &next, millis);
            motion.pose_of(&next.items[0]).size
        });
        assert!(sizes[0] > 0.39 && sizes[1] > 1.0 && sizes[2] == 1.0, "{sizes:?}");
        assert!(!motion.is_under_way());
    }

    #[test]
    fn a_meal_travels_from_the_head_to_the_tail() {
        let mut motion = Motion::default();
        let picture = picture(1);
        let kind = BurstKind::Meal { skin: Skin::Plain, points: 1 };
        motion.add(Burst { cell: Cell::new(4, 0), kind }, Duration::ZERO);
        let meals = [0, 550, 1_100].map(|millis| {
            at(&mut motion, &picture, millis);
            motion.liveliness_of(&picture.snakes[0]).meals
        });
        assert_eq!(meals, [vec![0.0], vec![3.0], vec![]]);
    }

    #[test]
    fn a_crash_shakes_the_board_and_throws_the_head_back_briefly() {
        let mut motion = Motion::default();
        let mut picture = picture(1);
        picture.snakes[0].crashed = true;
        motion.add(
            Burst { cell: Cell::new(4, 0), kind: BurstKind::Crash { skin: Skin::Plain } },
            Duration::ZERO,
        );
        let mut after = |millis| {
            at(&mut motion, &picture, millis);
            (motion.shake().length(), motion.liveliness_of(&picture.snakes[0]).recoil)
        };
        assert!(after(20).0 > 3.0);
        assert!(after(240).1 > 0.3);
        assert_eq!(after(500), (0.0, 0.0));
    }
}
