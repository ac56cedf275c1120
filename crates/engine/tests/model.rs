//! Random games against a slow model that keeps everything in plain lists.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tanchishe_engine::{
    Board, Cell, Direction, Food, Game, Mode, Outcome, Setup, Size, SplitMix64,
};

#[derive(Clone)]
struct ModelSnake {
    body: Vec<Cell>,
    heading: Direction,
    owed: u32,
    eaten: u64,
    crash: Option<Outcome>,
}

struct Model<'a> {
    setup: &'a Setup,
    snakes: Vec<ModelSnake>,
    food: Vec<Cell>,
    random: SplitMix64,
}

impl<'a> Model<'a> {
    fn new(setup: &'a Setup, seed: u64) -> Self {
        let snakes = setup.starts().iter().map(|start| ModelSnake {
            body: start.body.clone(),
            heading: start.heading,
            owed: start.owed,
            eaten: 0,
            crash: None,
        });
        let random = SplitMix64::new(seed);
        let mut model = Self { setup, snakes: snakes.collect(), food: Vec::new(), random };
        model.draw_food();
        model
    }

    fn draw_food(&mut self) {
        let board = self.setup.board();
        let Food::Random(wanted) = self.setup.rules().food else { unreachable!() };
        let sealed = board.unreachable_from(self.setup.starts().iter().map(|start| start.body[0]));
        while self.food.len() < wanted as usize {
            let living = self.snakes.iter().filter(|snake| snake.crash.is_none());
            let taken: Vec<_> =
                living.flat_map(|snake| &snake.body).chain(&self.food).chain(&sealed).collect();
            let free: Vec<_> = board
                .size()
                .cells()
                .filter(|c| board.is_floor(*c) && !taken.contains(&c))
                .collect();
            if free.is_empty() {
                return;
            }
            let k = (u128::from(self.random.next_u64()) * free.len() as u128) >> 64;
            self.food.push(free[k as usize]);
            self.food.sort_by_key(|cell| (cell.y, cell.x));
        }
    }

    /// Moves copies of all snakes, then looks for overlaps.
    fn step(&mut self, turns: &[Option<Direction>]) {
        let (board, rules) = (self.setup.board(), self.setup.rules());
        let before = self.snakes.clone();
        let living: Vec<_> = (0..before.len()).filter(|&i| before[i].crash.is_none()).collect();
        let mut moved = before.clone();
        let mut targets = vec![None; before.len()];
        for &i in &living {
            let snake = &mut moved[i];
            if let Some(turn) = turns[i] {
                let neck = snake.body.get(1).copied();
                let onto_neck = neck.is_some() && board.ahead(snake.body[0], turn) == neck;
                if turn != snake.heading.opposite() && !onto_neck {
                    snake.heading = turn;
                }
            }
            targets[i] = board.ahead(snake.body[0], snake.heading);
            if targets[i].is_some_and(|cell| self.food.contains(&cell)) {
                snake.owed += rules.growth;
                snake.eaten += 1;
            }
            match snake.owed {
                0 => drop(snake.body.pop()),
                _ => snake.owed -= 1,
            }
        }
        let foods = self.food.len();
        for &i in &living {
            let hits = |j: usize, target| {
                let swap = targets[j] == Some(before[i].body[0]) && target == before[j].body[0];
                j != i && (moved[j].body.contains(&target) || targets[j] == Some(target) || swap)
            };
            self.snakes[i].crash = match targets[i] {
                None => Some(Outcome::Wall),
                Some(cell) if moved[i].body.contains(&cell) => Some(Outcome::OwnBody),
                Some(cell) if living.iter().any(|&j| hits(j, cell)) => Some(Outcome::OtherSnake),
                Some(cell) => {
                    self.snakes[i] = moved[i].clone();
                    self.snakes[i].body.insert(0, cell);
                    self.food.retain(|&food| food != cell);
                    None
                }
            };
        }
        let alone = &mut self.snakes[0];
        if rules.lunge
            && before.len() == 1
            && alone.crash.is_none()
            && self.food.len() == foods
            && let Some(cell) = board.ahead(alone.body[0], alone.heading)
            && self.food.contains(&cell)
        {
            alone.body.insert(0, cell);
            alone.owed += rules.growth - 1;
            alone.eaten += 1;
            self.food.retain(|&food| food != cell);
        }
        if self.food.len() < foods {
            self.draw_food();
        }
    }
}

/// A small board with a few walls and portals, and snakes on what is left.
fn any_setup() -> impl Strategy<Value = Setup> {
    let mode = prop::sample::select(&Mode::ALL[..5]);
    let rules = (mode, any::<bool>(), 1..6_u32, 1..4_u32, 1..=4_usize);
    (rules, (3..9_u16, 4..9_u16), 0..5_usize, 0..3_usize, any::<u64>()).prop_filter_map(
        "the snakes leave no room",
        |((mode, wrap, foods, growth, snakes), (width, height), walls, portals, seed)| {
            let size = Size::new(width, height);
            let mut random = SplitMix64::new(seed);
            let mut spare: Vec<_> = size.cells().collect();
            let mut take = || spare.swap_remove(random.below(spare.len()));
            let board = Board::new(size).unwrap().with_walls((0..walls).map(|_| take())).unwrap();
            let board = board.with_portals((0..portals).map(|_| (take(), take()))).unwrap();
            let seats = Direction::ALL.map(|way| (take(), way)).to_vec();
            let builder = mode.builder().level(board, seats).wrap(wrap);
            let built = builder.foods(foods).growth(growth).snakes(snakes).build();
            (built != Err(tanchishe_engine::SetupError::NoRoom)).then(|| built.unwrap())
        },
    )
}

/// Mostly safe turns, so that games get long, with some of any kind.
fn some_turns(game: &Game, random: &mut SplitMix64) -> Vec<Option<Direction>> {
    let mut turn = |seat| {
        let safe: Vec<_> =
            Direction::ALL.into_iter().filter(|&way| game.view().is_safe(seat, way)).collect();
        let choices = if random.below(40) == 0 { &Direction::ALL[..] } else { &safe };
        choices.get(random.below(choices.len())).copied()
    };
    (0..game.snakes().len()).map(&mut turn).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_engine_agrees_with_the_model(setup in any_setup(), seed: u64) {
        let mut game = Game::new(setup.clone(), seed);
        let mut model = Model::new(&setup, seed);
        let mut random = SplitMix64::new(!seed);
        while !game.is_over() && game.ticks() < 300 {
            let turns = some_turns(&game, &mut random);
            game.step(&turns);
            model.step(&turns);

            prop_assert_eq!(game.food(), &model.food);
            let mut covered = game.food().to_vec();
            for (snake, expected) in game.snakes().iter().zip(&model.snakes) {
                prop_assert_eq!(&snake.body().collect::<Vec<_>>(), &expected.body);
                prop_assert_eq!((snake.eaten(), snake.crash()), (expected.eaten, expected.crash));
                covered.extend(snake.body().filter(|_| snake.crash().is_none()));
            }
            covered.sort();
            prop_assert!(covered.windows(2).all(|two| two[0] != two[1]), "overlap");
        }
    }

    #[test]
    fn a_reset_or_restored_game_plays_on_the_same(setup in any_setup(), seed: u64) {
        let mut random = SplitMix64::new(!seed);
        let mut reused = Game::new(setup.clone(), !seed);
        for _ in 0..30 {
            reused.step(&some_turns(&reused, &mut random));
        }
        reused.reset(seed);
        let mut game = Game::new(setup, seed);
        for _ in 0..60 {
            let mut restored = Game::restore(game.setup().clone(), game.snapshot()).unwrap();
            let turns = some_turns(&game, &mut random);
            let events = game.step(&turns).to_vec();
            for twin in [&mut reused, &mut restored] {
                prop_assert_eq!(twin.step(&turns), &events);
                prop_assert_eq!(twin.snapshot(), game.snapshot());
            }
        }
    }

    #[test]
    fn swapping_the_seats_swaps_the_result(setup in any_setup(), seed: u64) {
        let swapped = setup.starts().iter().rev().cloned().collect();
        let swapped = Setup::new(setup.board().clone(), setup.rules().clone(), swapped).unwrap();
        let (mut game, mut mirror) = (Game::new(setup, seed), Game::new(swapped, seed));
        let mut random = SplitMix64::new(!seed);
        while !game.is_over() && game.ticks() < 300 {
            let mut turns = some_turns(&game, &mut random);
            game.step(&turns);
            turns.reverse();
            mirror.step(&turns);
            prop_assert!(game.snakes().iter().eq(mirror.snakes().iter().rev()));
        }
    }
}
