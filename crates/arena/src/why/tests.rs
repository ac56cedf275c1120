use tanchishe_engine::SplitMix64;

use super::*;
use crate::Move::{Down, Left, Right, Up};
use crate::turn::tests::{board, points};
use crate::{Board, Game, Lapse, Reason, Ruleset, Said, Settings, Strength};

fn recorded(mut game: Game, mut choose: impl FnMut(&mut Game) -> Option<Vec<Move>>) -> Record {
    let seats = game.board.snakes.len();
    let mut record = Record::new(&game, vec![Default::default(); seats], 0, 0);
    while !game.is_over()
        && let Some(moves) = choose(&mut game)
    {
        game.step(&moves);
        record.note(&game, vec![Said::default(); seats]);
    }
    record
}

fn no_food(side: i16) -> Settings {
    Settings {
        width: side,
        height: side,
        food_spawn_chance: 0,
        minimum_food: 0,
        ..Settings::default()
    }
}

fn scripted(board: Board, turns: &[&[Move]]) -> Record {
    let mut turns = turns.iter();
    recorded(Game::from_position(no_food(9), board, 10, 0), |_| Some(turns.next()?.to_vec()))
}

fn why_first(record: &Record) -> Why {
    Inquiry::new(record, 0).unwrap().finish(record).unwrap()
}

/// The plain exhaustive search: every move of every snake, by the plain rules.
fn survives_by(settings: &Settings, board: &Board, seat: usize, way: Move, turns: u32) -> bool {
    let rivals: Vec<usize> = board.living().map(|(at, _)| at).filter(|&at| at != seat).collect();
    (0..4_usize.pow(rivals.len() as u32)).all(|combination| {
        let mut moves = vec![way; board.snakes.len()];
        for (digit, &rival) in rivals.iter().enumerate() {
            moves[rival] = Move::ALL[combination >> (2 * digit) & 3];
        }
        let mut next = board.clone();
        next.play(settings, &moves);
        let has_won = next.living().count() == 1 && settings.ruleset != Ruleset::Solo;
        let goes_on =
            || Move::ALL.iter().any(|&way| survives_by(settings, &next, seat, way, turns - 1));
        next.snakes[seat].is_alive() && (turns == 1 || has_won || goes_on())
    })
}

fn random_game(seed: u64) -> Record {
    let mut random = SplitMix64::new(seed);
    let snakes = 2 + random.below(3);
    let settings = Settings {
        width: 4 + random.below(3) as i16,
        height: 5,
        ruleset: Ruleset::ALL[random.below(Ruleset::ALL.len())],
        food_spawn_chance: 30,
        hazard_damage: 45,
        shrink_every: 4,
        ..Settings::default()
    };
    recorded(Game::new(settings, snakes, seed).unwrap(), |game| {
        let choose = |seat| {
            let strength = [Strength::Easy, Strength::Medium][random.below(2)];
            strength.choose(&settings, &game.board, seat, random.next_u64(), &Default::default())
        };
        Some((0..snakes).map(choose).collect())
    })
}

#[test]
fn every_outlook_is_what_a_plain_exhaustive_search_finds() {
    let mut lines = 0;
    for seed in 0..60 {
        let record = random_game(seed);
        let settings = &record.settings;
        for (seat, death) in record.deaths.iter().enumerate() {
            let Some(death) = death else { continue };
            let Some(turn) = record.turn(death.turn.saturating_sub(1 + seed as u32 % 4)) else {
                continue;
            };
            let turns = [0, 6, 5, 3, 2][turn.board.living().count()];
            let played = record.move_on(turn.number, seat);
            let board = &turn.board;
            let question = Question {
                record: &record,
                board,
                name: 0,
                seat,
                turns_needed: turns,
                most_turns: turns,
                played,
            };
            let mut notes = Notes::default();
            notes.pause_at = u64::MAX;
            let Ok(Some(outlook)) = question.answer(&mut notes) else { panic!("seed {seed}") };
            let safe_for = |turns| {
                Vec::from_iter(
                    Move::ALL
                        .into_iter()
                        .filter(|&way| survives_by(settings, board, seat, way, turns)),
                )
            };
            assert_eq!(outlook.safe, safe_for(outlook.turns), "seed {seed}");
            assert!(outlook.turns == turns || outlook.safe.is_empty());
            assert!(outlook.turns == 1 || !safe_for(outlook.turns - 1).is_empty());
            if let Some(line) = outlook.line {
                check_line(settings, board, seat, &line);
                lines += 1;
            }
        }
    }
    assert!(lines > 20, "{lines}");
}

/// The line must kill, and no sooner may be possible.
fn check_line(settings: &Settings, board: &Board, seat: usize, line: &Line) {
    let own = &line.moves[seat];
    assert!(own.len() == 1 || survives_by(settings, board, seat, own[0], own.len() as u32 - 1));
    let mut board = board.clone();
    for turn in 0..own.len() {
        assert!(board.snakes[seat].is_alive());
        let moves = line.moves.iter().map(|moves| moves.get(turn).copied().unwrap_or(Up));
        board.play(settings, &Vec::from_iter(moves));
    }
    assert_eq!(board.snakes[seat].out, Some(line.cause));
}

#[test]
fn the_turn_named_is_the_last_that_an_exhaustive_search_can_save() {
    const DEEPEST_CHECK: u32 = 5;
    let mut checked = 0;
    for record in (0..60).map(random_game).filter(|record| record.players.len() == 2).take(12) {
        let Some(seat) = record.deaths.iter().position(Option::is_some) else { continue };
        let why = Inquiry::new(&record, seat).unwrap().finish(&record).unwrap();
        let is_safe = |turn, way, turns| {
            survives_by(&record.settings, &record.turn(turn).unwrap().board, seat, way, turns)
        };
        assert!(why.saving.iter().all(|&way| is_safe(why.turn, way, why.depth.min(DEEPEST_CHECK))));
        let Some(line) = why.line.filter(|line| line.moves[seat].len() as u32 <= DEEPEST_CHECK)
        else {
            continue;
        };
        assert!(!is_safe(why.turn, why.played.unwrap(), line.moves[seat].len() as u32));
        if why.death.turn - why.turn <= 2 && why.right_guesses.is_empty() {
            let is_lost =
                |turn| Move::ALL.iter().all(|&way| !is_safe(turn, way, DEEPEST_CHECK + 2));
            assert!((why.turn + 1..why.death.turn).all(is_lost));
        }
        checked += 1;
    }
    assert!(checked >= 4, "{checked}");
}

/// Going left leads into a pocket of two cells, under its own body.
fn beside_a_pocket() -> Board {
    board(&["20 21 11 01 02 03 04 05 06 07", "77 78 88"], 90, "", "")
}

const INTO_THE_POCKET: [&[Move]; 3] = [&[Left, Down], &[Left, Down], &[Up, Down]];

#[test]
fn a_dead_end_was_lost_at_its_mouth() {
    let why = why_first(&scripted(beside_a_pocket(), &INTO_THE_POCKET));
    assert_eq!((why.finding, why.turn, why.played), (Finding::Mistake, 10, Some(Left)));
    assert_eq!((why.saving, why.line.unwrap().moves[0].len()), (vec![Right], 3));
    assert!(why.depth >= 10 && why.right_guesses.is_empty());
}

#[test]
fn a_mistake_with_no_reply_is_not_blamed_on_the_choice() {
    let mut record = scripted(beside_a_pocket(), &INTO_THE_POCKET);
    let lapse = |turn| Some(Lapse { turn, reason: Reason::Late, text: String::new() });
    record.lapses[0] = lapse(11);
    assert_eq!(why_first(&record).finding, Finding::Mistake);
    record.unanswered_turns[0] = vec![10];
    assert_eq!(why_first(&record).finding, Finding::NoReply);
    record.unanswered_turns[0].clear();
    record.turns[1].said[0].latency_ms = 500;
    assert_eq!(why_first(&record).finding, Finding::NoReply);
    record.turns[1].said[0].latency_ms = 0;
    record.lapses[0] = lapse(10);
    assert_eq!(why_first(&record).finding, Finding::NoReply);
}

#[test]
fn two_moves_that_a_longer_head_can_both_meet_are_a_guess() {
    let board = board(&["04 03 02", "15 25 35 45 55"], 90, "", "");
    let why = why_first(&scripted(board, &[&[Right, Down]]));
    assert_eq!((why.finding, why.right_guesses), (Finding::LostFromStart, vec![Up]));
}

#[test]
fn food_that_appears_in_the_only_way_out_is_chance() {
    // It follows its own tail round a ring, which works until it eats.
    let ring = board(&["00 10 11 01", "50 40 30 20 21 22 12 02 03 04 05 06 07"], 90, "", "");
    let mut record = scripted(ring, &[&[Up, Up]]);
    let mut game = Game::from_position(record.settings, record.last().board.clone(), 11, 0);
    game.board.food = points("11");
    record.turns[1].board.food = points("11");
    for moves in [[Right, Up], [Down, Up]] {
        game.step(&moves);
        record.note(&game, vec![Said::default(); 2]);
    }
    let why = why_first(&record);
    assert_eq!((why.finding, why.turn, why.played), (Finding::Chance, 10, Some(Up)));
}

#[test]
fn hunger_to_come_does_not_hide_a_blunder() {
    let mut hungry = board(&["44 43 42", "88 87 86"], 90, "", "");
    hungry.snakes[0].health = 9;
    let why = why_first(&scripted(hungry, &[&[Down, Left]]));
    assert_eq!((why.finding, why.turn, why.depth), (Finding::Mistake, 10, 8));
    assert_eq!(why.saving, [Up, Left, Right]);
}

#[test]
fn starving_far_from_the_mistake_is_too_deep() {
    let circle = [Up, Right, Down, Left].map(|way| vec![way]);
    let mut moves = circle.into_iter().cycle();
    let alone = Game::from_position(no_food(3), board(&["00 00 00"], 100, "", ""), 0, 0);
    let why = why_first(&recorded(alone, |_| moves.next()));
    assert_eq!((why.finding, why.saving), (Finding::TooDeep, vec![]));
    assert!(why.turn < 90);
}

#[test]
fn a_board_that_no_game_leads_to_is_named() {
    let mut record = scripted(beside_a_pocket(), &INTO_THE_POCKET);
    record.turns[1].board.snakes[1].body = points("77 55");
    assert_eq!(Inquiry::new(&record, 0).unwrap().finish(&record), Err(Impossible(11)));
}
