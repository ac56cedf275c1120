//! A game as its seed and its moves. The plain rules play it again for a request or a log.

use tanchishe_arena::{Game, Move, Record, Said};

use super::config::Config;

#[derive(Clone, Default)]
pub struct History {
    pub seed: u64,
    /// For each turn, a move for each seat.
    pub moves: Vec<Move>,
}

impl History {
    /// The record has every turn, or only the last.
    pub fn record(&self, config: &Config, keeps_turns: bool) -> Record {
        let seats = config.seats.len();
        let mut game =
            Game::new(config.settings, seats, self.seed).expect("the snakes were checked to fit");
        let player = |seat: usize| (name(config, seat), Default::default());
        let mut record = Record::new(&game, (0..seats).map(player).collect(), self.seed as i64, 0);
        let turns = self.moves.len() / seats;
        for (turn, moves) in (1..).zip(self.moves.chunks_exact(seats)) {
            game.step(moves);
            if keeps_turns || turn == turns {
                record.note(&game, vec![Said::default(); seats]);
            }
        }
        record
    }

    /// A kept game, as `arena --keep` writes it.
    pub fn log(&self, config: &Config) -> String {
        let record = self.record(config, true);
        let mut lines = vec![record.first_line()];
        lines.extend(record.turns.iter().map(|turn| record.turn_line(turn)));
        lines.extend([record.last_line(), record.footer(), String::new()]);
        lines.join("\n")
    }
}

fn name(config: &Config, seat: usize) -> String {
    format!("{}_{seat}", config.seats[seat].map_or("snake", |strength| strength.name()))
}
