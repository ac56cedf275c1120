//! A game in progress: its turns, and the random events between them.

use tanchishe_engine::SplitMix64;

use crate::board::{FULL_HEALTH, START_LENGTH};
use crate::{Board, Move, Point, Settings, Snake, limits, placing};

pub struct Game {
    pub settings: Settings,
    pub board: Board,
    pub turn: u32,
    random: SplitMix64,
    safe_area: SafeArea,
}

/// The rectangle of a royale that is free of hazards, by how far each side has moved in: left,
/// right, bottom and top.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SafeArea([i16; 4]);

impl SafeArea {
    pub fn shrink(&mut self, random: &mut SplitMix64) {
        self.0[random.below(4)] += 1;
    }

    pub fn hazards(self, settings: &Settings) -> impl Iterator<Item = Point> {
        let [left, right, bottom, top] = self.0;
        let columns = left..settings.width - right;
        let rows = bottom..settings.height - top;
        settings
            .points()
            .filter(move |point| !columns.contains(&point.x) || !rows.contains(&point.y))
    }
}

#[inline]
pub(crate) fn is_over(settings: &Settings, snakes: usize, living: usize, turn: u32) -> bool {
    let snakes_needed = if settings.is_solo(snakes) { 1 } else { 2 };
    living < snakes_needed || turn >= limits::TURNS
}

/// How many foods a turn adds to those that are `lying` on the board.
#[inline]
pub(crate) fn food_to_add(settings: &Settings, lying: usize, random: &mut SplitMix64) -> usize {
    let lacking = (settings.minimum_food as usize).saturating_sub(lying);
    let is_lucky = random.below(100) + 1 < settings.food_spawn_chance as usize;
    lacking.max(usize::from(is_lucky))
}

impl Game {
    /// `None` if so many snakes do not fit.
    pub fn new(settings: Settings, snakes: usize, seed: u64) -> Option<Self> {
        let mut random = SplitMix64::new(seed);
        let starts = placing::starts(&settings, snakes, &mut random)?;
        let snake =
            |start| Snake { body: vec![start; START_LENGTH], health: FULL_HEALTH, out: None };
        let mut board =
            Board { snakes: starts.iter().copied().map(snake).collect(), ..Board::default() };
        if !settings.ruleset.constricts() {
            match placing::fixed_first_food(&starts, &settings, &mut random) {
                Some(food) => board.food = food.to_vec(),
                None => placing::add_food(&mut board, &settings, snakes, &mut random),
            }
        }
        Some(Self { settings, board, turn: 0, random, safe_area: SafeArea::default() })
    }

    /// Goes on from a position, all of whose snakes are alive.
    pub fn from_position(settings: Settings, board: Board, turn: u32, seed: u64) -> Self {
        let is_safe = |point: &Point| !board.hazards.contains(point);
        let safe: Vec<Point> = settings.points().filter(is_safe).collect();
        // The safe cells of a royale are a rectangle, whose first and last cells are its corners.
        let shrunk = match (safe.first(), safe.last()) {
            (Some(first), Some(last)) => {
                [first.x, settings.width - 1 - last.x, first.y, settings.height - 1 - last.y]
            }
            _ => [settings.width; 4],
        };
        Self {
            settings,
            board: board.playable(&settings),
            turn,
            random: SplitMix64::new(seed),
            safe_area: SafeArea(shrunk),
        }
    }

    pub fn is_over(&self) -> bool {
        is_over(&self.settings, self.board.snakes.len(), self.board.living().count(), self.turn)
    }

    /// `moves` are by seat.
    pub fn step(&mut self, moves: &[Move]) {
        self.board.play(&self.settings, moves);
        self.turn += 1;
        if self.settings.shrinks_on(self.turn) {
            self.safe_area.shrink(&mut self.random);
            self.board.hazards = self.safe_area.hazards(&self.settings).collect();
        }
        let count = food_to_add(&self.settings, self.board.food.len(), &mut self.random);
        if count > 0 {
            placing::add_food(&mut self.board, &self.settings, count, &mut self.random);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Map;
    use crate::turn::tests::points;

    fn sized(width: i16, height: i16) -> Settings {
        Settings { width, height, ..Settings::default() }
    }

    #[test]
    fn four_snakes_share_the_corners_or_the_midpoints_each_with_a_food_behind_it() {
        let groups = [points("11 19 91 99"), points("15 51 59 95")];
        let mut seen = [false; 2];
        for seed in 0..50 {
            let Board { snakes, food, .. } = Game::new(sized(11, 11), 4, seed).unwrap().board;
            let group = groups
                .iter()
                .position(|group| snakes.iter().all(|snake| group.contains(&snake.head())));
            seen[group.unwrap()] = true;
            assert_eq!((food.len(), food[4]), (5, Point { x: 5, y: 5 }));
            for (snake, food) in snakes.iter().zip(food) {
                assert_eq!(
                    [food.x - snake.head().x, food.y - snake.head().y].map(i16::abs),
                    [1, 1]
                );
                assert!((food.x % 10 == 0) != (food.y % 10 == 0));
            }
        }
        assert_eq!(seen, [true; 2]);
    }

    #[test]
    fn every_board_that_takes_its_snakes_gives_each_a_cell_and_keeps_the_food_on_it() {
        for (width, height, count) in (3..20).flat_map(|side| {
            (1..=17).flat_map(move |count| [(side, side, count), (side, 6, count)])
        }) {
            let Some(Game { board, settings, .. }) = Game::new(sized(width, height), count, 1)
            else {
                assert!(count > 16 || width < 7, "{count} on {width}x{height}");
                continue;
            };
            let heads: Vec<Point> = board.snakes.iter().map(Snake::head).collect();
            assert!(
                (0..count).all(|seat| !heads[..seat].contains(&heads[seat])),
                "{count} on {width}x{height}"
            );
            assert!(heads.iter().chain(&board.food).all(|&point| settings.contains(point)));
        }
    }

    /// Goes round a square, and is kept fed.
    fn circle(settings: Settings, turns: u32, mut look: impl FnMut(&mut Board)) {
        let mut game = Game::new(settings, 1, 3).unwrap();
        for way in
            [Move::Up, Move::Right, Move::Down, Move::Left].into_iter().cycle().take(turns as usize)
        {
            game.step(&[way]);
            game.board.snakes[0].body.truncate(3);
            game.board.snakes[0].health = FULL_HEALTH;
            look(&mut game.board);
        }
        assert!(!game.is_over());
    }

    #[test]
    fn the_chance_of_food_is_one_less_than_its_setting() {
        for (food_spawn_chance, expected) in [(0, 0..1), (1, 0..1), (15, 1_320..1_480)] {
            let settings = Settings { food_spawn_chance, minimum_food: 0, ..sized(11, 12) };
            let mut count = 0;
            circle(settings, 10_000, |board| count += board.food.drain(..).count());
            // The first food is counted too.
            assert!(expected.contains(&count.saturating_sub(1)), "{count}");
        }
    }

    #[test]
    fn a_royale_loses_a_side_at_a_time_until_nothing_is_safe() {
        let settings = Settings { map: Map::Royale, shrink_every: 3, ..sized(11, 11) };
        let mut counts = Vec::new();
        circle(settings, 90, |board| counts.push(board.hazards.len()));
        assert_eq!((&counts[..4], counts[89]), (&[0, 0, 11, 11][..], 121));
    }
}
