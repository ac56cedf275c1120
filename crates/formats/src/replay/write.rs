//! A replay as text.

use std::fmt::{self, Display, Formatter};

use chrono::SecondsFormat;
use tanchishe_engine::Setup;

use super::{Replay, Standing, VERSION, rules};
use crate::lines::write_cells;
use crate::value::{flag_name, heading_name};

/// With its keyword, a line stays short enough that no mail program wraps it.
const MOVES_A_LINE: usize = 64;

impl Replay {
    /// A number that two games share just when they have the same board, rules and starts.
    ///
    /// Folders are named by it, so it must never change for a setup that it has been given for.
    pub fn fingerprint(setup: &Setup) -> u64 {
        // This is the 64-bit FNV-1a hash.
        let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
        for byte in SetupText(setup).to_string().bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
        hash
    }
}

impl Display for Replay {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "tanchishe replay {VERSION}\nmode {}", self.mode.name())?;
        if let Some(name) = &self.level_name {
            writeln!(f, "level {name}")?;
        }
        writeln!(f, "date {}", self.date.to_rfc3339_opts(SecondsFormat::Secs, true))?;
        if let Some(day) = self.began {
            writeln!(f, "began {day}")?;
        }
        writeln!(
            f,
            "played-ms {}\nassisted {}",
            self.played.as_millis(),
            flag_name(self.assisted)
        )?;
        writeln!(f, "\n{}seed {}\n", SetupText(&self.setup), self.seed)?;
        for (number, seat) in (1..).zip(&self.seats) {
            writeln!(f, "player {number} {} wins {}", seat.player.name(), seat.wins)?;
            if !seat.name.is_empty() {
                writeln!(f, "name {number} {}", seat.name)?;
            }
            for start in (0..seat.moves.len()).step_by(MOVES_A_LINE) {
                let end = seat.moves.len().min(start + MOVES_A_LINE);
                writeln!(f, "moves {number} {}", &seat.moves[start..end])?;
            }
            let Standing { outcome, score, length } = seat.standing;
            writeln!(f, "result {number} {} score {score} length {length}\n", outcome.name())?;
        }
        if let Some(seat) = self.own_seat {
            writeln!(f, "kept-by {}", seat + 1)?;
        }
        // No line end follows, so that a file that lost even its last byte is known to be cut.
        write!(f, "ticks {}\nend", self.ticks)
    }
}

struct SetupText<'a>(&'a Setup);

impl Display for SetupText<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let board = self.0.board();
        writeln!(f, "size {}\nwrap {}", board.size(), flag_name(board.wraps()))?;
        rules::write(f, self.0.rules())?;
        if !board.is_open() {
            let marks: Vec<char> =
                board.size().cells().map(|c| if board.is_wall(c) { '#' } else { '.' }).collect();
            for line in
                marks.chunks(board.size().width.into()).flat_map(|row| row.chunks(MOVES_A_LINE))
            {
                writeln!(f, "walls {}", String::from_iter(line))?;
            }
        }
        for (one, other) in board.portals() {
            write_cells(f, "portal", &[one, other])?;
        }
        for (number, start) in (1..).zip(self.0.starts()) {
            writeln!(f, "snake {number} {} owed {}", heading_name(start.heading), start.owed)?;
            write_cells(f, &format!("body {number}"), &start.body)?;
        }
        Ok(())
    }
}
