//! A game as lines of JSON: the official runner's log, and after it a line of our own in a kept game.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tanchishe_formats::source::{decode, place};
use tanchishe_formats::value::check_version;
use tanchishe_text::{Message, msg};

use crate::api::{GameInfo, Request, json};
use crate::{Board, Cause, Death, Record, Turn, deaths, limits};

const VERSION: u32 = 1;

/// What the official log leaves out.
#[derive(Serialize, Deserialize)]
struct Footer {
    version: u32,
    #[serde(default)]
    seed: Option<i64>,
    #[serde(default)]
    deaths: Vec<Option<Death>>,
}

#[derive(Deserialize)]
struct Outcome {
    #[serde(rename = "isDraw")]
    _is_draw: bool,
}

/// With its number.
type Line<'a> = (usize, &'a str);

fn read<T: DeserializeOwned>((number, text): Line) -> Result<T, Message> {
    serde_json::from_str(text).map_err(|error| {
        let cause = if error.is_eof() { "error-cut-short" } else { "error-damaged" };
        msg!(cause).within(place(number, error.column()))
    })
}

impl Record {
    /// As the official runner writes it.
    pub fn log(&self) -> String {
        let mut lines = vec![json(&self.game)];
        // `you` may be any snake. One that has just died tells a reader how.
        for turn in &self.turns {
            let has_just_died =
                |death: &Option<Death>| death.is_some_and(|it| it.turn == turn.number);
            let you = self.deaths.iter().position(has_just_died).or(turn
                .board
                .living()
                .map(|(seat, _)| seat)
                .next());
            lines.push(self.requests(turn).to(you.unwrap_or(0)));
        }
        let winner = self.winner().map(|seat| &self.players[seat]);
        lines.push(format!(
            r#"{{"winnerId":{},"winnerName":{},"isDraw":{}}}"#,
            json!(winner.map_or("", |it| &it.id)),
            json!(winner.map_or("", |it| &it.name)),
            winner.is_none() && self.players.len() > 1
        ));
        lines.join("\n") + "\n"
    }

    /// The log, with the seed and the causes.
    pub fn kept(&self) -> String {
        let footer = Footer { version: VERSION, seed: self.seed, deaths: self.deaths.clone() };
        format!("{}{}\n", self.log(), json(&footer))
    }

    /// Whether a file starts as either kind does.
    pub fn is_log(bytes: &[u8]) -> bool {
        let start: Vec<u8> =
            bytes.iter().copied().take(1_024).filter(u8::is_ascii_graphic).collect();
        start.starts_with(b"{") && String::from_utf8_lossy(&start).contains(r#""ruleset":{"#)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        if !Self::is_log(bytes) {
            return Err(msg!("arena-no-log"));
        }
        let text = decode(bytes)?;
        let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let mut next_line = || lines.next().ok_or(msg!("error-cut-short"));
        let (game, first): (GameInfo, _) = (read(next_line()?)?, next_line()?);
        let mut record =
            Self::starting(game, &read(first)?).map_err(|it| it.within(place(first.0, 1)))?;
        loop {
            let line = next_line()?;
            match read::<Request>(line) {
                Ok(request) => record.add(&request).map_err(|it| it.within(place(line.0, 1)))?,
                Err(_) if read::<Outcome>(line).is_ok() => break,
                Err(problem) => return Err(problem),
            }
        }
        if let Some(line) = lines.next() {
            record.take_footer(read(line)?).map_err(|it| it.within(place(line.0, 1)))?;
        }
        match lines.next() {
            Some((number, _)) => Err(msg!("error-damaged").within(place(number, 1))),
            None => Ok(record),
        }
    }

    fn starting(game: GameInfo, request: &Request) -> Result<Self, Message> {
        let (settings, snakes) = (request.settings()?, &request.board.snakes);
        let players: Vec<_> = snakes.iter().map(|snake| snake.identity.clone()).collect();
        let is_unique =
            |seat: usize| players[..seat].iter().all(|other| other.id != players[seat].id);
        if request.turn != 0 || players.is_empty() || !(0..players.len()).all(is_unique) {
            return Err(msg!("arena-no-position"));
        }
        let first = Turn {
            number: 0,
            board: request.position(&settings).0,
            said: snakes.iter().map(|it| it.said()).collect(),
        };
        Ok(Self {
            game,
            settings,
            deaths: vec![None; players.len()],
            players,
            turns: vec![first],
            seed: None,
            is_over: true,
        })
    }

    fn add(&mut self, request: &Request) -> Result<(), Message> {
        let (before, number) = (self.last(), request.turn);
        if request.settings()? != self.settings || number != before.number + 1 {
            return Err(msg!("arena-no-sequel"));
        } else if number > limits::TURNS {
            return Err(msg!("error-long-list", max = limits::TURNS));
        }
        let seat_of = |id: &str| self.players.iter().position(|player| player.id == id);
        let (mut snakes, mut said) = (before.board.snakes.clone(), before.said.clone());
        // Until its cause has been worked out, any will do.
        snakes.iter_mut().for_each(|snake| snake.out = snake.out.or(Some(Cause::Wall)));
        for snake in &request.board.snakes {
            let seat = seat_of(&snake.identity.id).filter(|&it| before.board.snakes[it].is_alive());
            let seat = seat.ok_or(msg!("arena-no-sequel"))?;
            (snakes[seat], said[seat]) = (snake.snake(), snake.said());
        }
        let mut board = Board { snakes, ..request.position(&self.settings).0 };
        if board.living().count() < before.board.living().count() {
            let known = seat_of(&request.you.identity.id).zip(request.you.body.first().copied());
            for (seat, cause, is_guess) in
                deaths::guess(&self.settings, &before.board, &board, known)
            {
                board.snakes[seat].out = Some(cause);
                self.deaths[seat] = Some(Death { turn: number, cause, is_guess });
            }
        }
        self.turns.push(Turn { number, board, said });
        Ok(())
    }

    fn take_footer(&mut self, footer: Footer) -> Result<(), Message> {
        check_version(footer.version, VERSION)?;
        let turns =
            |deaths: &[Option<Death>]| Vec::from_iter(deaths.iter().map(|it| it.map(|it| it.turn)));
        if turns(&footer.deaths) != turns(&self.deaths) {
            return Err(msg!("arena-no-sequel"));
        }
        (self.seed, self.deaths) = (footer.seed, footer.deaths);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use tanchishe_text::Lang;

    use super::*;
    use crate::{Game, Ruleset, Said, Settings, Strength};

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
                    &|| false,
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
                [record.kept(), record.log()].map(|it| Record::parse(it.as_bytes()).unwrap());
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
                "line 2, column 1: this is no position",
            ),
            (kept.replacen("\"turn\":1,", "\"turn\":,", 1), "line 3, column"),
            (kept.lines().take(5).collect::<Vec<_>>().join("\n"), "cut short"),
            (kept.replace("\"version\":1", "\"version\":2"), "version 2"),
            ("{}".into(), "not a log"),
        ] {
            let problem = Lang::En.say(&Record::parse(text.as_bytes()).unwrap_err());
            assert!(problem.contains(said), "{problem}");
        }
    }
}
