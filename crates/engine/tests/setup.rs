//! What a setup or a snapshot may hold, and what the engine tells of one.

use std::time::Duration;

use tanchishe_engine::Direction::{Left, Right, Up};
use tanchishe_engine::{
    Board, Cell, Direction, Event, Game, Mode, Outcome, Pace, Rule, Rules, Setup, SetupError, Size,
    Snapshot, Start, ThingKind,
};

fn cell(x: u16, y: u16) -> Cell {
    Cell::new(x, y)
}

/// Five by two, with a wall on (2,0) and portals on (0,1) and (4,1).
fn walled() -> Board {
    let board = Board::new(Size::new(5, 2)).unwrap().with_walls([cell(2, 0)]).unwrap();
    board.with_portals([(cell(4, 1), cell(0, 1))]).unwrap()
}

#[test]
fn names_and_letters_are_those_of_the_manual() {
    let modes: Vec<_> =
        Mode::ALL[..6].iter().map(|mode| format!("{} {}", mode.name(), mode.size())).collect();
    assert_eq!(
        modes.join(", "),
        "classic 17x15, console 27x25, worm 35x35, sprint 70x70, arcade 20x20, puzzle 10x10"
    );
    assert_eq!(Direction::ALL.map(Direction::letter), ['U', 'D', 'L', 'R']);
    assert_eq!((Direction::from_letter('l'), Direction::from_letter('x')), (Some(Left), None));
    assert_eq!(Outcome::from_name("SELF"), Some(Outcome::OwnBody));
    assert_eq!(Outcome::from_name("lost"), None);
    assert_eq!(SetupError::OffBoard(cell(3, 4)).to_string(), "(3,4) is off the board");
    assert_eq!(cell(1, 7).distance(cell(4, 2)), 8);
}

#[test]
fn each_mode_has_its_own_tick() {
    let tick = |mode: &Mode| Game::new(mode.builder().build().unwrap(), 0).tick_length();
    let micros: Vec<_> = Mode::ALL.iter().map(|mode| tick(mode).map(|t| t.as_micros())).collect();
    assert_eq!(micros[..5], [135_000, 150_000, 142_857, 25_000, 333_333].map(Some));
    assert_eq!(micros[5], None);
}

#[test]
fn asking_for_a_modes_own_tick_or_rules_changes_nothing() {
    let classic = || Mode::Classic.builder();
    assert_eq!(classic().tick(Duration::from_millis(135)).build(), classic().build());
    assert_eq!(classic().growth(2).rules(Mode::Classic.rules()).build(), classic().build());
}

#[test]
fn the_rules_are_listed_in_the_order_of_a_replay() {
    let tick = Duration::from_millis(9);
    let setup = Mode::Arcade.builder().tick(tick).growth(2).goal(7).foods(3).build().unwrap();
    let expected = [
        Rule::RisingPace,
        Rule::FixedTick(tick),
        Rule::Growth(2),
        Rule::Reversal(false),
        Rule::Lunge(false),
        Rule::Goal(7),
        Rule::RandomFood(3),
    ];
    assert_eq!(setup.rules().each().collect::<Vec<_>>(), expected);
}

#[test]
fn a_game_lists_its_walls_portals_and_food() {
    let level = Mode::Classic.builder().level(walled(), vec![(cell(0, 0), Right)]);
    let game = Game::new(level.build().unwrap(), 1);
    let portal = ThingKind::Portal { pair: 0 };
    assert_eq!(
        game.things().map(|thing| (thing.kind, thing.cell)).collect::<Vec<_>>(),
        [
            (ThingKind::Wall, cell(2, 0)),
            (portal, cell(0, 1)),
            (portal, cell(4, 1)),
            (ThingKind::Food, game.food()[0]),
        ]
    );
    assert_eq!((game.view().food(), game.view().rules()), (game.food(), game.rules()));
}

#[test]
fn parts_that_do_not_fit_are_refused() {
    let build = |rules: Rules, body: &[Cell]| {
        Setup::new(walled(), rules, vec![Start::new(body.into(), Up, 0)]).err()
    };
    let classic = || Mode::Classic.rules();
    assert_eq!(build(classic(), &[cell(0, 0), cell(1, 0)]), None);
    assert_eq!(build(classic(), &[]), Some(SetupError::BrokenSnake));
    assert_eq!(build(classic(), &[cell(5, 0)]), Some(SetupError::OffBoard(cell(5, 0))));
    assert_eq!(build(classic(), &[cell(2, 0)]), Some(SetupError::Overlap(cell(2, 0))));
    let doubled = [cell(0, 0), cell(1, 0), cell(0, 0)];
    assert_eq!(build(classic(), &doubled), Some(SetupError::Overlap(cell(0, 0))));
    assert_eq!(build(Mode::Puzzle.rules(), &[cell(0, 0)]), Some(SetupError::ListedFood));
    let listed = |food| {
        let mut rules = Mode::Puzzle.rules();
        rules.food = tanchishe_engine::Food::Listed(vec![food]);
        build(rules, &[cell(0, 0)])
    };
    assert_eq!(listed(cell(1, 0)), None);
    assert_eq!(listed(cell(2, 0)), Some(SetupError::Overlap(cell(2, 0))));
    let frozen = Rules::new(Pace::Steady(Duration::ZERO));
    assert_eq!(build(frozen, &[cell(0, 0)]), Some(SetupError::Tick));
    assert_eq!(Setup::new(walled(), classic(), Vec::new()), Err(SetupError::SnakeCount));

    assert_eq!(Mode::Classic.builder().goal(0).build(), Err(SetupError::Goal));
    assert_eq!(Mode::Puzzle.builder().foods(2).build(), Err(SetupError::ListedFood));
    let outside = Mode::Puzzle.builder().listed_food(vec![cell(10, 0)]).build();
    assert_eq!(outside, Err(SetupError::OffBoard(cell(10, 0))));
    let two = [0, 2].map(|x| Start::new(vec![cell(x, 0)], Up, 0)).into();
    let open = Board::new(Size::new(5, 2)).unwrap();
    assert_eq!(Setup::new(open, Mode::Puzzle.rules(), two), Err(SetupError::ListedFood));
}

#[test]
fn snakes_on_an_open_board_start_a_quarter_of_the_way_in() {
    let setup = Mode::Classic.builder().snakes(4).build().unwrap();
    let heads: Vec<_> = setup.starts().iter().map(|start| start.body[0]).collect();
    assert_eq!(heads, [cell(4, 3), cell(12, 11), cell(12, 3), cell(4, 11)]);
}

#[test]
fn a_snapshot_holds_only_what_play_could_reach() {
    const MOST: u64 = 1 << 56;
    let game = Game::new(Mode::Classic.builder().snakes(2).build().unwrap(), 1);
    let restore = |edit: fn(&mut Snapshot)| {
        let mut snapshot = game.snapshot();
        edit(&mut snapshot);
        Game::restore(game.setup().clone(), snapshot).err()
    };
    assert_eq!(restore(|s| (s.ticks, s.snakes[0].score) = (MOST, MOST)), None);
    for edit in [
        |s: &mut Snapshot| s.ticks = MOST + 1,
        |s: &mut Snapshot| s.snakes[1].owed = MOST + 1,
        |s: &mut Snapshot| s.snakes[0].crash = Some(Outcome::Wall),
        |s: &mut Snapshot| s.snakes.truncate(1),
        |s: &mut Snapshot| s.food = vec![cell(0, 0), cell(1, 0)],
    ] {
        assert_eq!(restore(edit), Some(SetupError::Snapshot));
    }
    assert_eq!(
        restore(|s| s.snakes[1].body = vec![cell(4, 3)]),
        Some(SetupError::Overlap(cell(4, 3)))
    );
}

#[test]
fn events_come_snake_by_snake_and_giving_up_ends_all() {
    let game = Game::new(Mode::Classic.builder().snakes(2).foods(2).build().unwrap(), 1);
    let mut snapshot = game.snapshot();
    snapshot.food = vec![cell(5, 3), cell(11, 11)];
    let mut game = Game::restore(game.setup().clone(), snapshot).unwrap();
    let tell = |event: &Event| match *event {
        Event::Moved { seat, .. } => format!("{seat} moved"),
        Event::Ate { seat, points, .. } => format!("{seat} ate {points}"),
        Event::Ended { seat, outcome, .. } => format!("{seat} {}", outcome.name()),
        _ => "food".into(),
    };
    let told: Vec<_> = game.step(&[]).iter().map(tell).collect();
    assert_eq!(told, ["0 moved", "0 ate 1", "1 moved", "1 ate 1", "food", "food"]);
    game.step(&[]);
    assert_eq!(game.view().ticks(), 2);
    assert_eq!(game.quit().iter().map(tell).collect::<Vec<_>>(), ["0 quit", "1 quit"]);
    assert!(game.is_over() && game.step(&[]).is_empty());
}
