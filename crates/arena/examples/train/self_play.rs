//! Games of `master` against itself, and what they teach.

use tanchishe_arena::master::{self, Features, Kind, Master, Networks, SCORE_PER_LOGIT};
use tanchishe_arena::position::{Position, Terrain};
use tanchishe_arena::{Board, Effort, Game, Map, Move, Ruleset, Settings};
use tanchishe_engine::SplitMix64;

/// How much of a turn's target comes from the next turn's, and not from its own search: TD(λ).
const LAMBDA: f32 = 0.93;
/// One turn in so many has a random move, so that games differ.
const TURNS_PER_RANDOM_MOVE: usize = 100;
/// A search judges many positions that no good game reaches, so some are made by random turns.
const TURNS_PER_ASIDE: usize = 2;
const MOST_TURNS_ASIDE: usize = 4;
/// Later turns teach little that is new.
const MOST_TURNS: u32 = 700;

pub struct Sample {
    pub features: Features,
    /// The chance of winning that the network should give.
    pub target: f32,
}

struct Turn {
    board: Board,
    /// By seat, the chance of winning that the search gave.
    chances: Vec<f32>,
    /// What follows a random move says nothing about the turn before it.
    has_random_move: bool,
    /// A board that is a few random turns away, and its chances.
    aside: Option<(Board, Vec<f32>)>,
}

struct Teacher<'a> {
    master: Master<'a>,
    settings: Settings,
    random: SplitMix64,
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Mostly the usual game of its kind, and now and then another, so that none is strange to it.
fn new_game(kind: Kind, seed: u64) -> Game {
    let variant = seed % 8;
    let side = if variant == 0 { 7 } else { 11 };
    let usual = Settings { width: side, height: side, ..Settings::default() };
    let with = |ruleset| Settings { ruleset, ..usual };
    let (settings, snakes) = match (kind, variant) {
        (Kind::Duel, _) => (usual, 2),
        (Kind::Hazards, 1) => (with(Ruleset::Wrapped), 2),
        (Kind::Hazards, 2) => (Settings { map: Map::Royale, ..with(Ruleset::Wrapped) }, 2),
        (Kind::Hazards, _) => (with(Ruleset::Royale), 2),
        (Kind::Crowd, 1) => (with(Ruleset::Wrapped), 4),
        (Kind::Crowd, 2 | 3) => (with(Ruleset::Royale), 4),
        (Kind::Crowd, _) => (usual, 4),
        (Kind::Constrictor, 1) => (with(Ruleset::WrappedConstrictor), 2),
        (Kind::Constrictor, 2) => (with(Ruleset::Constrictor), 4),
        (Kind::Constrictor, _) => (with(Ruleset::Constrictor), 2),
    };
    Game::new(settings, snakes, seed).expect("four snakes fit")
}

pub fn play(kind: Kind, networks: &Networks, positions: u64, seed: u64) -> Vec<Sample> {
    let mut game = new_game(kind, seed);
    let mut teacher = Teacher {
        master: Master { networks, effort: Effort::Positions(positions), is_late: &|| false },
        settings: game.settings,
        random: SplitMix64::new(!seed),
    };
    let mut samples = Vec::new();
    let mut turns = Vec::new();
    // Once two of a crowd are left, the duel's network knows better than one more game would.
    let fewest_snakes = if kind == Kind::Crowd { 3 } else { 2 };
    while game.board.living().count() >= fewest_snakes && game.turn < MOST_TURNS {
        let mut aside = None;
        if teacher.random.below(TURNS_PER_ASIDE) == 0 {
            let board = teacher.wander_from(&game.board);
            let (_, chances) = teacher.judge(&board);
            aside = Some((board, chances));
        }
        let (mut moves, chances) = teacher.judge(&game.board);
        let has_random_move = teacher.random.below(TURNS_PER_RANDOM_MOVE) == 0;
        if has_random_move {
            let seat = teacher.random.below(moves.len());
            moves[seat] = teacher.random_moves(&game.board)[seat];
        }
        turns.push(Turn { board: game.board.clone(), chances, has_random_move, aside });
        game.step(&moves);
    }

    let (_, mut targets) = teacher.judge(&game.board);
    for turn in turns.iter().rev() {
        let trust = if turn.has_random_move { 0.0 } else { LAMBDA };
        for (target, chance) in targets.iter_mut().zip(&turn.chances) {
            *target = trust * *target + (1.0 - trust) * chance;
        }
        teacher.add_samples(&mut samples, kind, &turn.board, &targets);
        if let Some((board, chances)) = &turn.aside {
            // What the rest of the game showed about this turn holds for a board so near it too.
            let corrected = |seat: usize| {
                let openness = 4.0 * chances[seat] * (1.0 - chances[seat]);
                (chances[seat] + openness * (targets[seat] - turn.chances[seat])).clamp(0.0, 1.0)
            };
            teacher.add_samples(
                &mut samples,
                kind,
                board,
                &Vec::from_iter((0..chances.len()).map(corrected)),
            );
        }
    }
    samples
}

impl Teacher<'_> {
    /// Each seat's best move, and its chance of winning.
    fn judge(&mut self, board: &Board) -> (Vec<Move>, Vec<f32>) {
        let mut moves = vec![Move::Up; board.snakes.len()];
        let mut chances = vec![0.0; board.snakes.len()];
        let living = board.living().count();
        for (seat, _) in board.living() {
            chances[seat] = 1.0;
            if living > 1
                && let Some(thought) =
                    self.master.think(&self.settings, board, seat, self.random.next_u64())
            {
                moves[seat] = thought.way;
                chances[seat] = sigmoid(thought.score as f32 / SCORE_PER_LOGIT as f32);
            }
        }
        // Each search fears the worst, so the chances fall short of 1. The rest is shared out.
        let total: f32 = chances.iter().sum();
        for (chance, snake) in chances.iter_mut().zip(&board.snakes) {
            if living == 0 {
                *chance = 1.0 / board.snakes.len() as f32;
            } else if snake.is_alive() {
                *chance = (*chance + (1.0 - total) / living as f32).clamp(0.0, 1.0);
            }
        }
        (moves, chances)
    }

    fn random_moves(&mut self, board: &Board) -> Vec<Move> {
        let terrain = Terrain::<2>::new(&self.settings, &[]);
        let position = Position::<2, 4>::new(&terrain, board).expect("it comes from a game");
        let mut moves = vec![Move::Up; board.snakes.len()];
        for (seat, _) in board.living() {
            let open = position.open_moves(&terrain, seat);
            moves[seat] = open.get(self.random.below(open.len())).copied().unwrap_or(Move::Up);
        }
        moves
    }

    fn wander_from(&mut self, board: &Board) -> Board {
        let mut board = board.clone();
        for _ in 0..=self.random.below(MOST_TURNS_ASIDE) {
            let moves = self.random_moves(&board);
            board.play(&self.settings, &moves);
        }
        board
    }

    fn add_samples(&self, samples: &mut Vec<Sample>, kind: Kind, board: &Board, targets: &[f32]) {
        if board.living().count() < 2 {
            return;
        }
        for (seat, &target) in targets.iter().enumerate() {
            if let Some((judge, features)) = master::features(&self.settings, board, seat)
                && judge == kind
            {
                samples.push(Sample { features, target });
            }
        }
    }
}
