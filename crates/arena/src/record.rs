//! A game as it went: what each bot was sent, and how each snake died.

use serde::{Deserialize, Serialize};
use tanchishe_engine::SplitMix64;
use tanchishe_text::{Message, msg};

use crate::api::{Customizations, GameInfo, Identity, Requests};
use crate::{Board, Cause, Game, Lapse, Move, Settings};

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub game: GameInfo,
    pub settings: Settings,
    /// By seat.
    pub players: Vec<Identity>,
    /// If nobody keeps the game, only its last turn is here.
    pub turns: Vec<Turn>,
    /// By seat.
    pub deaths: Vec<Option<Death>>,
    /// By seat: the first of the bad replies that a snake has given since its last good one.
    pub lapses: Vec<Option<Lapse>>,
    /// By seat: every turn on which its reply was late or bad.
    pub unanswered_turns: Vec<Vec<u32>>,
    /// Only a lone request has it: the seat that it was sent to.
    pub own_seat: Option<usize>,
    /// The official runner's logs lack it.
    pub seed: Option<i64>,
    pub is_over: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub number: u32,
    pub board: Board,
    /// By seat: what came with the move that led here.
    pub said: Vec<Said>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Said {
    pub latency_ms: u32,
    pub shout: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Death {
    /// The first turn without the snake. Its last move answered the one before.
    pub turn: u32,
    pub cause: Cause,
    /// Whether the cause is uncertain, since the official runner's logs leave out the fatal move.
    #[serde(skip)]
    pub is_guess: bool,
}

impl Record {
    /// `number` tells apart the games that share a seed.
    pub fn new(
        game: &Game,
        players: Vec<(String, Customizations)>,
        seed: i64,
        number: u64,
    ) -> Self {
        let mut random = SplitMix64::new(SplitMix64::new(!(seed as u64)).next_u64() ^ number);
        let info = GameInfo::new(uuid(&mut random), &game.settings);
        let identity =
            |(name, customizations)| Identity { id: uuid(&mut random), name, customizations };
        let players: Vec<_> = players.into_iter().map(identity).collect();
        Self {
            game: info,
            settings: game.settings,
            turns: vec![Turn {
                number: game.turn,
                board: game.board.clone(),
                said: vec![Said::default(); players.len()],
            }],
            deaths: vec![None; players.len()],
            lapses: vec![None; players.len()],
            unanswered_turns: vec![Vec::new(); players.len()],
            own_seat: None,
            players,
            seed: Some(seed),
            is_over: false,
        }
    }

    /// Adds the turn that `game` has just reached.
    pub fn note(&mut self, game: &Game, said: Vec<Said>) {
        for (death, snake) in self.deaths.iter_mut().zip(&game.board.snakes) {
            if let Some(cause) = snake.out
                && death.is_none()
            {
                *death = Some(Death { turn: game.turn, cause, is_guess: false });
            }
        }
        self.turns.push(Turn { number: game.turn, board: game.board.clone(), said });
        self.is_over = game.is_over();
    }

    pub fn last(&self) -> &Turn {
        &self.turns[self.turns.len() - 1]
    }

    /// A game from a given position does not begin with turn 0.
    pub fn turn(&self, number: u32) -> Option<&Turn> {
        self.turns.get(number.checked_sub(self.turns[0].number)? as usize)
    }

    /// The move that a snake made on a turn. A log hides it if several snakes died of theirs.
    pub fn move_on(&self, number: u32, seat: usize) -> Option<Move> {
        let head = |number| Some(self.turn(number)?.board.snakes[seat].head());
        self.settings.move_between(head(number)?, head(number + 1)?)
    }

    pub fn requests(&self, Turn { number, board, said }: &Turn) -> Requests {
        Requests::new(&self.game, &self.settings, &self.players, *number, board, said)
    }

    /// The seat of the last snake alive, if exactly one is.
    pub fn winner(&self) -> Option<usize> {
        let mut living = self.last().board.living().map(|(seat, _)| seat);
        match (living.next(), living.next()) {
            (Some(seat), None) => Some(seat),
            _ => None,
        }
    }

    pub fn result(&self) -> Message {
        let turns = self.last().number;
        match self.winner() {
            Some(seat) => msg!("arena-won", name = &self.players[seat].name, turns = turns),
            None if self.players.len() == 1 => msg!("arena-lasted", turns = turns),
            None => msg!("arena-draw", turns = turns),
        }
    }

    /// Says how a snake died, if it did. The message names the last turn that it answered.
    pub fn death_message(&self, seat: usize) -> Option<Message> {
        let death = self.deaths[seat]?;
        let name = &self.players[seat].name;
        let turn = death.turn - 1;
        let cause = death.describe();
        Some(match &self.lapses[seat] {
            Some(lapse) => msg!(
                "arena-death-unanswered",
                name = name,
                from = lapse.turn,
                reason = lapse.describe(),
                turn = turn,
                cause = cause
            ),
            None => msg!("arena-death", name = name, turn = turn, cause = cause),
        })
    }
}

impl Death {
    pub fn describe(self) -> Message {
        let cause = msg!(self.cause.message());
        if self.is_guess { msg!("arena-probably", cause = cause) } else { cause }
    }
}

/// Ids have the form of a version 4 UUID, since some bots parse them.
fn uuid(random: &mut SplitMix64) -> String {
    let hex = format!("{:016x}{:016x}", random.next_u64(), random.next_u64());
    format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}
