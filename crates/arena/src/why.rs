//! Works back from a death to the turn on which the game was lost.

mod outlook;
mod proof;
#[cfg(test)]
mod tests;

pub use self::outlook::Line;
use self::outlook::{Outlook, Paused, Question};
use self::proof::Notes;
use crate::{Cause, Death, Move, Record};

/// No proof looks further ahead.
const MOST_TURNS: u32 = 40;
/// The other side of a guess must live so long, or it was no way out.
const TURNS_AFTER_A_GUESS: u32 = 6;
/// The work between two pauses, which is a few milliseconds.
const SLICE: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finding {
    /// The move that was played loses by force, and another does not.
    Mistake,
    /// The move was a mistake, and the bot had given no valid reply in time.
    NoReply,
    /// The move was safe, until new food or new hazards came.
    Chance,
    /// The mistake lies further back than can be proved.
    TooDeep,
    /// Every move was lost already on the log's first turn.
    LostFromStart,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    pub death: Death,
    pub finding: Finding,
    /// The last turn that was not lost. If that is unknown, the earliest that is known to be lost.
    pub turn: u32,
    /// A log may hide a fatal move.
    pub played: Option<Move>,
    /// The other moves that live for `depth` turns, whatever the others do.
    pub saving: Vec<Move>,
    /// How far it looked. If `turn` is lost, the others can force the death within so many turns.
    pub depth: u32,
    pub line: Option<Line>,
    /// If the death was a guess between heads, the moves that would have been right that time.
    pub right_guesses: Vec<Move>,
}

impl Why {
    /// Whether the move on `turn` loses by force, while the saving ones do not.
    pub fn is_proved_mistake(&self) -> bool {
        matches!(self.finding, Finding::Mistake | Finding::NoReply)
    }

    /// How many turns the others need after a mistake. A move that the log hides killed at once.
    pub fn turns_to_kill(&self) -> usize {
        self.line.iter().flat_map(|line| &line.moves).map(Vec::len).max().unwrap_or(1)
    }
}

/// The work on one death, which can be done a little at a time.
pub struct Inquiry {
    seat: usize,
    death: Death,
    notes: Notes,
}

/// A board of the log has snakes that no game leads to, on this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible(pub u32);

enum Stop {
    Paused,
    Impossible(Impossible),
}

impl Inquiry {
    /// `None` if the snake did not die.
    pub fn new(record: &Record, seat: usize) -> Option<Self> {
        Some(Self { seat, death: record.deaths[seat]?, notes: Notes::default() })
    }

    pub fn seat(&self) -> usize {
        self.seat
    }

    /// Works for a moment, and gives the result once there is one. Each call begins again from the
    /// death, and the notes carry it at once to where the last one paused.
    pub fn advance(&mut self, record: &Record) -> Option<Result<Why, Impossible>> {
        self.notes.pause_at = self.notes.work + SLICE;
        match self.work_back(record) {
            Ok(why) => Some(Ok(why)),
            Err(Stop::Impossible(turn)) => Some(Err(turn)),
            Err(Stop::Paused) => None,
        }
    }

    pub fn finish(mut self, record: &Record) -> Result<Why, Impossible> {
        loop {
            if let Some(result) = self.advance(record) {
                return result;
            }
        }
    }

    fn work_back(&mut self, record: &Record) -> Result<Why, Stop> {
        let last = self.death.turn - 1;
        let mut why = Why {
            death: self.death,
            finding: Finding::LostFromStart,
            turn: last,
            played: record.move_on(last, self.seat),
            saving: Vec::new(),
            depth: 0,
            line: None,
            right_guesses: Vec::new(),
        };
        // The turns within which the turn after this one is lost.
        let mut next_lost_within = 0;
        for turn in record.turns.iter().rev().filter(|turn| turn.number <= last) {
            let played = record.move_on(turn.number, self.seat);
            // To count as saving, a move must outlast both the real game and the forced one.
            let turns_needed = (self.death.turn - turn.number).max(next_lost_within + 1);
            let question = Question {
                record,
                board: &turn.board,
                name: turn.number.into(),
                seat: self.seat,
                turns_needed,
                most_turns: MOST_TURNS,
                played,
            };
            let Outlook { mut safe, turns: depth, line } = self.outlook(&question, turn.number)?;
            if safe.is_empty() {
                if turn.number == last && self.death.cause == Cause::Head {
                    why.right_guesses = self.right_guesses(&question, last)?;
                }
                why = Why { turn: turn.number, played, depth, ..why };
                next_lost_within = depth;
                continue;
            }
            if depth < turns_needed {
                return Ok(Why { finding: Finding::TooDeep, ..why });
            }
            let finding = if played.is_some_and(|way| safe.contains(&way)) {
                Finding::Chance
            } else if self.gave_no_reply(record, turn.number) {
                Finding::NoReply
            } else {
                Finding::Mistake
            };
            safe.retain(|&way| Some(way) != played);
            return Ok(Why {
                finding,
                turn: turn.number,
                played,
                saving: safe,
                depth,
                line,
                ..why
            });
        }
        Ok(why)
    }

    /// With no new food, a hungry snake starves whatever it does. Unless it really starved, that is
    /// no part of why it died, so the search stops short of it.
    fn outlook(&mut self, question: &Question, turn: u32) -> Result<Outlook, Stop> {
        let outlook = self.ask(question, turn)?;
        let health = question.board.snakes[self.seat].health as u32;
        let has_starved = matches!(self.death.cause, Cause::OutOfHealth | Cause::Hazard);
        let would_starve_later = outlook.turns >= health && outlook.turns > question.turns_needed;
        if outlook.safe.is_empty() && would_starve_later && !has_starved {
            return self.ask(&Question { most_turns: outlook.turns - 1, ..*question }, turn);
        }
        Ok(outlook)
    }

    fn ask(&mut self, question: &Question, turn: u32) -> Result<Outlook, Stop> {
        match question.answer(&mut self.notes) {
            Ok(outlook) => outlook.ok_or(Stop::Impossible(Impossible(turn))),
            Err(Paused) => Err(Stop::Paused),
        }
    }

    /// The moves that would have lived through what the others really did on the last turn.
    fn right_guesses(&mut self, last: &Question, turn: u32) -> Result<Vec<Move>, Stop> {
        let Some(mut moves) = real_moves(last, turn) else { return Ok(Vec::new()) };
        let mut right = Vec::new();
        for way in Move::ALL {
            moves[self.seat] = way;
            let mut board = last.board.clone();
            board.play(&last.record.settings, &moves);
            let question = Question {
                board: &board,
                // The log's own boards are named by their turns.
                name: u64::MAX - way as u64,
                turns_needed: 1,
                most_turns: TURNS_AFTER_A_GUESS,
                played: None,
                ..*last
            };
            if board.snakes[self.seat].is_alive()
                && (board.living().count() == 1 || !self.outlook(&question, turn)?.safe.is_empty())
            {
                right.push(way);
            }
        }
        Ok(right)
    }

    /// A kept game notes its bad replies, and any log shows how long a reply took.
    fn gave_no_reply(&self, record: &Record, turn: u32) -> bool {
        let timeout = record.settings.timeout_ms;
        let took = record.turn(turn + 1).map_or(0, |next| next.said[self.seat].latency_ms);
        let lapse = record.lapses[self.seat].as_ref();
        record.unanswered_turns[self.seat].contains(&turn)
            || lapse.is_some_and(|lapse| lapse.turn <= turn)
            || (timeout > 0 && took >= timeout)
    }
}

/// By seat, the moves of a turn. Of two heads that kill each other a log shows only one move, but
/// the other went to the same cell.
fn real_moves(question: &Question, turn: u32) -> Option<Vec<Move>> {
    let Question { record, board, seat: own_seat, .. } = *question;
    let heads_after = &record.turn(turn + 1)?.board.snakes;
    let mut moves = vec![Move::Up; board.snakes.len()];
    for (seat, snake) in board.living().filter(|&(seat, _)| seat != own_seat) {
        let to_our_head =
            || record.settings.move_between(snake.head(), heads_after[own_seat].head());
        moves[seat] = record.move_on(turn, seat).or_else(to_our_head)?;
    }
    Some(moves)
}
