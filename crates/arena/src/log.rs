//! A game as lines of JSON: the official runner's log, and after it a line of our own in a kept game.

use std::io::{BufRead, Read};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tanchishe_formats::source::{decode, place};
use tanchishe_formats::value::check_version;
use tanchishe_text::{Message, msg};

use crate::api::{GameInfo, Request, SnakeInfo, json};
use crate::deaths::{self, KnownHead};
use crate::{Board, Cause, Death, Lapse, Record, Turn, limits, rules};

/// Version 2 added the lapses, and lets a game begin at any turn.
const VERSION: u32 = 2;
/// The longest line that a game can have is about a quarter of this.
const MAX_LINE_BYTES: u64 = 4 << 20;

/// What the official log leaves out.
#[derive(Serialize, Deserialize)]
struct Footer {
    version: u32,
    #[serde(default)]
    seed: Option<i64>,
    #[serde(default)]
    deaths: Vec<Option<Death>>,
    lapses: Option<Vec<Option<Lapse>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unanswered: Option<Vec<Vec<u32>>>,
}

/// The official log's last line. It is parsed only to tell it from a request.
#[derive(Deserialize)]
struct Outcome {
    #[serde(rename = "isDraw")]
    _is_draw: bool,
}

struct Line {
    /// Counts from 1.
    number: usize,
    text: String,
}

impl Line {
    fn parse<T: DeserializeOwned>(&self) -> Result<T, Message> {
        serde_json::from_str(&self.text).map_err(|error| {
            let cause = if error.is_eof() { "error-cut-short" } else { "error-damaged" };
            msg!(cause).within(place(self.number, error.column()))
        })
    }

    /// Adds this line's number to a problem.
    fn locate(&self, problem: Message) -> Message {
        problem.within(place(self.number, 1))
    }
}

impl Record {
    /// How much of the start of a file [`Record::is_log`] looks at.
    pub const SIGNATURE_BYTES: usize = 1_024;

    /// The most that is [read](Self::read) of a log, which is more than any game writes.
    pub const MAX_BYTES: u64 = 4 << 30;

    /// A log, as the official runner writes it, is this line, one for each turn, and the last one.
    pub fn first_line(&self) -> String {
        json(&self.game)
    }

    pub fn turn_line(&self, turn: &Turn) -> String {
        self.requests(turn).to(self.seat_to_log(turn))
    }

    pub fn last_line(&self) -> String {
        let winner = self.winner().map(|seat| &self.players[seat]);
        format!(
            r#"{{"winnerId":{},"winnerName":{},"isDraw":{}}}"#,
            json!(winner.map_or("", |player| &player.id)),
            json!(winner.map_or("", |player| &player.name)),
            self.is_over && winner.is_none() && self.players.len() > 1
        )
    }

    /// A logged request may have any snake as `you`. One that has just died is the best choice,
    /// since a reader can then see its fatal move.
    fn seat_to_log(&self, turn: &Turn) -> usize {
        let has_just_died =
            |death: &Option<Death>| death.is_some_and(|death| death.turn == turn.number);
        let first_living = turn.board.living().next().map(|(seat, _)| seat);
        self.deaths.iter().position(has_just_died).or(first_living).unwrap_or(0)
    }

    /// The line that follows the log in a kept game, with the seed and the causes of death.
    pub fn footer(&self) -> String {
        let has_unanswered = self.unanswered_turns.iter().any(|turns| !turns.is_empty());
        json(&Footer {
            version: VERSION,
            seed: self.seed,
            deaths: self.deaths.clone(),
            lapses: Some(self.lapses.clone()),
            unanswered: has_unanswered.then(|| self.unanswered_turns.clone()),
        })
    }

    /// Whether a file starts like a log, with or without our own last line.
    pub fn is_log(bytes: &[u8]) -> bool {
        let start = bytes.iter().copied().take(Self::SIGNATURE_BYTES);
        let start: Vec<u8> = start.filter(u8::is_ascii_graphic).collect();
        start.starts_with(b"{") && String::from_utf8_lossy(&start).contains(r#""ruleset":{"#)
    }

    /// Reads a log, a kept game, or one request as a game of one turn.
    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        let text = decode(bytes)?;
        let first_value =
            serde_json::Deserializer::from_str(&text).into_iter::<serde_json::Value>().next();
        if first_value.is_some_and(|value| value.is_ok_and(|value| value.get("board").is_some())) {
            return Self::of_request(&Request::parse(text.as_bytes())?);
        }
        if !Self::is_log(text.as_bytes()) {
            return Err(msg!("arena-no-log"));
        }
        Self::read(text.as_bytes())
    }

    pub(crate) fn of_request(request: &Request) -> Result<Self, Message> {
        let record = Self::from_first_request(request.game.clone(), request)?;
        Ok(Self { own_seat: request.own_seat(), ..record })
    }

    /// Reads a log in UTF-8 a line at a time, so that its text need not fit in memory.
    pub fn read(mut source: impl BufRead) -> Result<Self, Message> {
        let mut number = 0;
        let mut read_line = || -> Result<Option<Line>, Message> {
            loop {
                number += 1;
                let mut line = Line { number, text: String::new() };
                match source.by_ref().take(MAX_LINE_BYTES).read_line(&mut line.text) {
                    Ok(0) => return Ok(None),
                    Ok(length) if length as u64 == MAX_LINE_BYTES => {
                        return Err(line.locate(msg!("error-too-big", mib = MAX_LINE_BYTES >> 20)));
                    }
                    Ok(_) if line.text.trim().is_empty() => {}
                    Ok(_) => {
                        line.text.truncate(line.text.trim_end().len());
                        return Ok(Some(line));
                    }
                    Err(_) => return Err(line.locate(msg!("error-damaged"))),
                }
            }
        };
        let mut next_line = || read_line()?.ok_or(msg!("error-cut-short"));
        let game: GameInfo = next_line()?.parse()?;
        let first_line = next_line()?;
        let first_request: Request = first_line.parse()?;
        let mut record = Self::from_first_request(game, &first_request)
            .map_err(|problem| first_line.locate(problem))?;
        loop {
            let line = next_line()?;
            match line.parse::<Request>() {
                Ok(request) => record.add_turn(&request).map_err(|problem| line.locate(problem))?,
                Err(_) if line.parse::<Outcome>().is_ok() => break,
                Err(problem) => return Err(problem),
            }
        }
        // A game that was saved from training may stop before its end.
        let last = record.last();
        record.is_over = rules::is_over(
            &record.settings,
            record.players.len(),
            last.board.living().count(),
            last.number,
        );
        if let Some(line) = read_line()? {
            record.apply_footer(line.parse()?).map_err(|problem| line.locate(problem))?;
        }
        match read_line()? {
            Some(extra_line) => Err(extra_line.locate(msg!("error-damaged"))),
            None => Ok(record),
        }
    }

    fn from_first_request(game: GameInfo, request: &Request) -> Result<Self, Message> {
        let settings = request.settings()?;
        let snakes = &request.board.snakes;
        let players: Vec<_> = snakes.iter().map(|snake| snake.identity.clone()).collect();
        let is_unique =
            |seat: usize| players[..seat].iter().all(|other| other.id != players[seat].id);
        if request.turn >= limits::TURNS || players.is_empty() || !(0..players.len()).all(is_unique)
        {
            return Err(msg!("arena-no-position"));
        }
        let first = Turn {
            number: request.turn,
            board: request.position(),
            said: snakes.iter().map(SnakeInfo::said).collect(),
        };
        Ok(Self {
            game,
            settings,
            deaths: vec![None; players.len()],
            lapses: vec![None; players.len()],
            unanswered_turns: vec![Vec::new(); players.len()],
            own_seat: None,
            players,
            turns: vec![first],
            seed: None,
            is_over: false,
        })
    }

    fn add_turn(&mut self, request: &Request) -> Result<(), Message> {
        if request.settings()? != self.settings || request.turn != self.last().number + 1 {
            return Err(msg!("arena-no-sequel"));
        }
        if request.turn > limits::TURNS {
            return Err(msg!("error-long-list", max = limits::TURNS));
        }
        let mut turn = self.next_turn(request)?;
        if turn.board.living().count() < self.last().board.living().count() {
            self.guess_deaths(&mut turn, &request.you);
        }
        self.turns.push(turn);
        Ok(())
    }

    fn seat_of(&self, snake: &SnakeInfo) -> Option<usize> {
        self.players.iter().position(|player| player.id == snake.identity.id)
    }

    /// A request lists only the living snakes, so the others are carried over from the last turn.
    fn next_turn(&self, request: &Request) -> Result<Turn, Message> {
        let before = self.last();
        let mut snakes = before.board.snakes.clone();
        let mut said = before.said.clone();
        // Each snake counts as dead until the request lists it. `guess_deaths` mends the cause.
        for snake in &mut snakes {
            snake.out = snake.out.or(Some(Cause::Wall));
        }
        for snake in &request.board.snakes {
            let seat = self.seat_of(snake).filter(|&seat| before.board.snakes[seat].is_alive());
            let seat = seat.ok_or(msg!("arena-no-sequel"))?;
            snakes[seat] = snake.snake();
            said[seat] = snake.said();
        }
        let board = Board { snakes, ..request.position() };
        Ok(Turn { number: request.turn, board, said })
    }

    fn guess_deaths(&mut self, turn: &mut Turn, you: &SnakeInfo) {
        let known = match (self.seat_of(you), you.body.first()) {
            (Some(seat), Some(&head)) => Some(KnownHead { seat, head }),
            _ => None,
        };
        let guesses = deaths::guess(&self.settings, &self.last().board, &turn.board, known);
        for guess in guesses {
            if known.is_some_and(|known| known.seat == guess.seat) {
                turn.board.snakes[guess.seat].body = you.body.clone();
            }
            turn.board.snakes[guess.seat].out = Some(guess.cause);
            self.deaths[guess.seat] =
                Some(Death { turn: turn.number, cause: guess.cause, is_guess: guess.is_uncertain });
        }
    }

    fn apply_footer(&mut self, footer: Footer) -> Result<(), Message> {
        check_version(footer.version, VERSION)?;
        let turn_of = |death: &Option<Death>| death.map(|death| death.turn);
        if !footer.deaths.iter().map(turn_of).eq(self.deaths.iter().map(turn_of)) {
            return Err(msg!("arena-no-sequel"));
        }
        if let Some(lapses) = footer.lapses {
            if lapses.len() != self.players.len() {
                return Err(msg!("arena-no-sequel"));
            }
            self.lapses = lapses;
        }
        if let Some(unanswered) = footer.unanswered {
            if unanswered.len() != self.players.len() {
                return Err(msg!("arena-no-sequel"));
            }
            self.unanswered_turns = unanswered;
        }
        self.seed = footer.seed;
        self.deaths = footer.deaths;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use tanchishe_text::Lang;

    use super::*;
    use crate::{Game, Ruleset, Said, Settings, Strength};

    impl Record {
        fn log(&self) -> String {
            let turns: String = self.turns.iter().map(|turn| self.turn_line(turn) + "\n").collect();
            format!("{}\n{turns}{}\n", self.first_line(), self.last_line())
        }

        fn kept(&self) -> String {
            format!("{}{}\n", self.log(), self.footer())
        }
    }

    fn played(ruleset: Ruleset, seed: u64) -> Record {
        let mut game =
            Game::new(Settings { ruleset, width: 7, height: 7, ..Settings::default() }, 3, seed)
                .unwrap();
        let mut record =
            Record::new(&game, vec![("蛇 \"1\"".into(), Default::default()); 3], seed as i64, 0);
        while !game.is_over() {
            let moves = [0, 1, 2].map(|seat| {
                Strength::Easy.choose(
                    &game.settings,
                    &game.board,
                    seat,
                    seed + u64::from(game.turn),
                    &Default::default(),
                )
            });
            game.step(&moves);
            record.note(&game, vec![Said { latency_ms: game.turn, shout: "\u{1b}".into() }; 3]);
        }
        record
    }

    #[test]
    fn a_kept_game_gives_back_each_request_and_cause_and_a_log_never_misleads() {
        for (seed, ruleset) in (0..60).zip(Ruleset::ALL.into_iter().cycle()) {
            let record = played(ruleset, seed);
            let [kept, logged] =
                [record.kept(), record.log()].map(|text| Record::parse(text.as_bytes()).unwrap());
            assert_eq!(
                (&kept.deaths, kept.seed, kept.winner()),
                (&record.deaths, record.seed, record.winner())
            );
            for (ours, read) in record.turns.iter().zip(&kept.turns) {
                assert!(ours.board.living().all(
                    |(seat, _)| record.requests(ours).to(seat) == kept.requests(read).to(seat)
                ));
            }
            let mut deaths = logged.deaths.iter().zip(&record.deaths);
            assert!(deaths.all(|(read, real)| read == real || read.unwrap().is_guess));
        }
    }

    #[test]
    fn a_damaged_log_is_refused_with_its_line() {
        let kept = played(Ruleset::Standard, 1).kept();
        for (text, said) in [
            (
                kept.replacen("\"turn\":2,", "\"turn\":9,", 1),
                "line 4, column 1: this line does not follow",
            ),
            (
                kept.replacen("\"food\":[{\"x\":", "\"food\":[{\"x\":99", 1),
                "line 2, column 1: board.food: this is no position",
            ),
            (kept.replacen("\"turn\":1,", "\"turn\":,", 1), "line 3, column"),
            (kept.lines().take(5).collect::<Vec<_>>().join("\n"), "cut short"),
            (kept.replace("\"version\":2", "\"version\":3"), "version 3"),
            ("{}".into(), "not a log"),
        ] {
            let problem = Lang::En.say(&Record::parse(text.as_bytes()).unwrap_err());
            assert!(problem.contains(said), "{problem}");
        }
    }
}
