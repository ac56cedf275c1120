//! What holds under any twists: every pair and random larger sets, on every kind of board.

use std::collections::BTreeSet;

use tanchishe_engine::{
    Board, Cell, Direction, Event, Game, Mode, Outcome, Setup, SetupBuilder, SetupError, Size,
    Snake, SplitMix64, Thing, ThingKind, Twist,
};

const MOST_TICKS: u64 = 400;

/// Two rooms with one door, and a pair of portals between them.
fn rooms() -> SetupBuilder {
    let walls = (0..10).filter(|&y| y != 4).map(|y| Cell::new(6, y));
    let board = Board::new(Size::new(13, 10)).unwrap().with_walls(walls).unwrap();
    let board = board.with_portals([(Cell::new(2, 7), Cell::new(10, 5))]).unwrap();
    let starts = [(3, 1), (9, 8), (9, 2)].map(|(x, y)| (Cell::new(x, y), Direction::Right));
    Mode::Classic.builder().level(board, starts.into())
}

fn grounds() -> [SetupBuilder; 8] {
    let open = |mode: Mode, width, height| mode.builder().size(Size::new(width, height));
    [
        open(Mode::Classic, 11, 9),
        open(Mode::Arcade, 8, 8).wrap(true).foods(3).growth(2),
        open(Mode::Sprint, 9, 10).foods(6),
        open(Mode::Classic, 4, 3),
        open(Mode::Classic, 2, 2).wrap(true),
        open(Mode::Classic, 12, 11).snakes(4).foods(4),
        rooms().foods(2),
        rooms().snakes(3).wrap(true),
    ]
}

/// Mostly toward something good and by a safe way, and now and then anywhere.
fn choose(game: &Game, seat: usize, random: &mut SplitMix64) -> Direction {
    let is_good = |thing: &Thing| {
        matches!(thing.kind, ThingKind::Food | ThingKind::Key { .. } | ThingKind::Box)
    };
    let goals: Vec<Cell> = game.things().filter(is_good).map(|thing| thing.cell).collect();
    let is_rash = random.below(150) == 0;
    let mut rank = |way| {
        let target = game.board().ahead(game.snakes()[seat].head(), way);
        let distance = goals.iter().filter_map(|goal| Some(goal.distance(target?))).min();
        let is_stuck = game.view().landing(seat, way).is_none();
        (is_stuck != is_rash, 2 * distance.unwrap_or(0) as usize + random.below(6))
    };
    Direction::ALL.into_iter().min_by_key(|&way| rank(way)).unwrap()
}

fn cells_where(game: &Game, is_wanted: impl Fn(ThingKind) -> bool) -> BTreeSet<Cell> {
    game.things().filter(|thing| is_wanted(thing.kind)).map(|thing| thing.cell).collect()
}

fn is_deadly(kind: ThingKind) -> bool {
    use ThingKind::{Lock, Mine, Stone, Wall};
    matches!(kind, Wall | Lock { .. } | Mine { .. } | Stone)
}

fn check_nothing_overlaps(game: &Game) {
    let has_cell_to_itself = |kind: ThingKind| {
        kind.name().is_some() || matches!(kind, ThingKind::Food | ThingKind::Portal { .. })
    };
    let mut seen = BTreeSet::new();
    for thing in game.things().filter(|thing| has_cell_to_itself(thing.kind)) {
        assert!(seen.insert(thing.cell), "{thing:?}");
    }
    seen = &seen - &cells_where(game, |kind| kind == ThingKind::Mark);
    for snake in game.snakes().iter().filter(|snake| snake.crash().is_none()) {
        for cell in snake.body() {
            assert!(seen.insert(cell), "a snake on {cell}");
        }
    }
    assert!(game.food().is_sorted());
}

/// The cells that the heads can get to in so many steps.
fn flood(game: &Game, steps: usize, is_open: impl Fn(&Cell) -> bool) -> BTreeSet<Cell> {
    let alive = game.snakes().iter().filter(|snake| snake.crash().is_none());
    let mut edge: Vec<Cell> = alive.map(Snake::head).collect();
    let mut reached: BTreeSet<Cell> = edge.iter().copied().collect();
    for _ in 0..steps {
        let next =
            edge.iter().flat_map(|&cell| Direction::ALL.map(|way| game.board().ahead(cell, way)));
        edge = next.flatten().filter(&is_open).filter(|&cell| reached.insert(cell)).collect();
    }
    reached
}

fn check_fair_warning(before: &Game, after: &Game) {
    let warned = cells_where(before, |kind| kind == ThingKind::Warning { ticks: 1 });
    let new = &cells_where(after, is_deadly) - &cells_where(before, is_deadly);
    // Cracks move with the snake. Twins that both eat can pass a meal, but only body turns to stone.
    let stones = cells_where(after, |kind| kind == ThingKind::Stone);
    let was_cracked = before.things().any(|thing| thing.kind == ThingKind::Crack);
    let is_hasty = after.snakes()[0].eaten() > before.snakes()[0].eaten() + 1;
    for cell in new.intersection(&flood(after, 3, |_| true)) {
        let is_shed = stones.contains(cell) && (was_cracked || is_hasty);
        assert!(warned.contains(cell) || is_shed, "no warning of {cell}");
    }
}

fn check_within_reach(before: &Game, after: &Game) {
    let is_wanted = |kind| matches!(kind, ThingKind::Key { .. } | ThingKind::Food);
    let twists = after.rules().twists;
    // Food also comes out of a box, a lock or a snake, and it flies.
    let is_drawn = ![Twist::Boxes, Twist::Flying].iter().any(|&twist| twists.contains(twist));
    let bodies = before.snakes().iter().flat_map(Snake::body);
    let old = cells_where(before, |kind| is_wanted(kind) || is_deadly(kind));
    let new = &(&cells_where(after, is_wanted) - &old) - &bodies.collect();
    if new.is_empty() || !is_drawn {
        return;
    }
    let walls = cells_where(after, |kind| kind == ThingKind::Wall);
    let passing = cells_where(after, |kind| is_deadly(kind) && kind != ThingKind::Wall);
    let reached = flood(after, after.board().size().area(), |cell| {
        let is_body = !after.view().is_clear(*cell) && !passing.contains(cell);
        !(walls.contains(cell) || (twists.contains(Twist::Trail) && is_body))
    });
    // For a snake that is shut in, the board's only food has to come somewhere.
    let free_cells = flood(after, 20, |&cell| after.view().is_clear(cell)).len();
    let is_shut_in = free_cells
        <= after.snakes().len()
            + cells_where(before, |kind| {
                matches!(kind, ThingKind::Poison | ThingKind::Bonus { .. })
            })
            .len();
    assert!(is_shut_in || twists.has_twin() || new.is_subset(&reached), "{new:?}");
}

fn check_safety_was_told(before: &Game, after: &Game, turns: &[Option<Direction>]) {
    for (seat, way) in turns.iter().enumerate() {
        let Some(way) = *way else { continue };
        let crash = after.snakes()[seat].crash();
        match (before.view().is_safe(seat, way), before.is_versus()) {
            (is_safe, false) => assert_eq!(is_safe, crash.is_none()),
            (true, true) => assert!(matches!(crash, None | Some(Outcome::OtherSnake))),
            // Only a rival can get out of the way.
            (false, true) if crash.is_none() => {
                let head = after.snakes()[seat].head();
                let had_eaten = after.snakes()[seat].eaten() > before.snakes()[seat].eaten();
                let mut ends =
                    before.snakes().iter().flat_map(|snake| [snake.head(), snake.tail()]);
                assert!(had_eaten || ends.any(|end| end == head));
            }
            (false, true) => {}
        }
    }
}

fn check_game(setup: Setup, seed: u64) {
    let mut game = Game::new(setup.clone(), seed);
    // This one is used, reset, taken apart and put together again, and must never differ.
    let mut second = Game::new(setup.clone(), !seed);
    for _ in 0..3 {
        second.step(&[]);
    }
    second.reset(seed);
    let mut random = SplitMix64::new(seed);
    check_nothing_overlaps(&game);
    while !game.is_over() && game.ticks() < MOST_TICKS {
        let before = game.clone();
        let turn = |seat: usize| {
            game.snakes()[seat].is_running().then(|| choose(&game, seat, &mut random))
        };
        let turns: Vec<_> = (0..setup.starts().len()).map(turn).collect();
        assert_eq!(game.step(&turns), second.step(&turns));
        assert_eq!(game.snapshot(), second.snapshot());
        if game.ticks().is_multiple_of(16) || game.is_over() {
            second = Game::restore(setup.clone(), second.snapshot()).unwrap();
        }
        check_nothing_overlaps(&game);
        check_fair_warning(&before, &game);
        check_within_reach(&before, &game);
        check_safety_was_told(&before, &game, &turns);
        assert!(game.is_over() || !game.is_out_of_food());
    }
}

fn check_set(twists: &[Twist], seed: u64) {
    for (number, ground) in grounds().into_iter().enumerate() {
        // Shown only if the test fails.
        println!("{twists:?} on ground {number} with seed {seed}");
        match ground.twists(twists.iter().copied()).build() {
            Ok(setup) => check_game(setup, seed),
            Err(error) => assert_eq!(error.to_string(), "mirror takes no second player"),
        }
    }
}

#[test]
fn every_twist_and_every_pair_keeps_the_promises() {
    for (index, &one) in Twist::ALL.iter().enumerate() {
        for &other in &Twist::ALL[index..] {
            check_set(&[one, other], 16 * one as u64 + other as u64);
        }
    }
}

#[test]
fn larger_sets_keep_them_too() {
    let sets = option_env!("TWIST_SETS").map_or(100, |count| count.parse().unwrap());
    let mut random = SplitMix64::new(1);
    for seed in 0..sets {
        let pick = |_| Twist::ALL[random.below(Twist::ALL.len())];
        check_set(&(0..3 + seed % 12).map(pick).collect::<Vec<_>>(), seed);
    }
    check_set(Twist::ALL, 0);
}

/// This holds the hooks of a game with twists to those of a plain game.
#[test]
fn a_twist_that_lays_nothing_leaves_the_game_and_its_food_as_they_were() {
    for (ground, seed) in grounds().into_iter().cycle().zip(0..80) {
        let mut plain = Game::new(ground.clone().build().unwrap(), seed);
        let mut dark = Game::new(ground.twists([Twist::Dark]).build().unwrap(), seed);
        let mut random = SplitMix64::new(seed);
        while !plain.is_over() && plain.ticks() < MOST_TICKS {
            let seats = 0..plain.snakes().len();
            let turns: Vec<_> = seats.map(|seat| Some(choose(&plain, seat, &mut random))).collect();
            let mut events = dark.step(&turns).to_vec();
            events.retain(|event| !matches!(event, Event::Twisted { .. }));
            assert_eq!(plain.step(&turns), events);
            assert_eq!((plain.snakes(), plain.food()), (dark.snakes(), dark.food()));
        }
    }
}

#[test]
fn a_board_that_fills_ends_the_game() {
    let size = Size::new(4, 2);
    let lap = |Cell { x, y }| match (x, y) {
        (3, 0) => Direction::Down,
        (_, 0) => Direction::Right,
        (0, _) => Direction::Up,
        _ => Direction::Left,
    };
    for &twist in Twist::ALL {
        let builder = Mode::Classic
            .builder()
            .level(Board::new(size).unwrap(), vec![(Cell::new(2, 0), Direction::Right)]);
        let mut game = Game::new(builder.twists([twist]).build().unwrap(), 1);
        while !game.is_over() && game.ticks() < MOST_TICKS {
            game.step(&[Some(lap(game.snakes()[0].head()))]);
        }
        assert!(game.is_over(), "{twist:?}");
    }
}

#[test]
fn listed_food_takes_no_twist() {
    assert_eq!(Mode::Puzzle.builder().twists([Twist::Dark]).build(), Err(SetupError::TwistedList));
}

#[test]
fn a_snapshot_keeps_to_its_own_twists_and_takes_edited_food() {
    let with =
        |twists: &[Twist]| Mode::Classic.builder().twists(twists.iter().copied()).build().unwrap();
    let mut snapshot = Game::new(with(&[Twist::Poison]), 1).snapshot();
    for other in [with(&[]), with(&[Twist::Keys])] {
        assert_eq!(Game::restore(other, snapshot.clone()).err(), Some(SetupError::Snapshot));
    }
    snapshot.food = vec![Cell::new(5, 7)];
    let mut game = Game::restore(with(&[Twist::Poison]), snapshot.clone()).unwrap();
    game.step(&[None]);
    assert_eq!((game.snakes()[0].score(), game.food().len()), (1, 1));
    snapshot.food = vec![Cell::new(4, 7)];
    assert!(matches!(Game::restore(with(&[Twist::Poison]), snapshot), Err(SetupError::Overlap(_))));
}
