//! A replay from text. What comes out has a valid setup; whether its result is true is not checked.

use std::sync::Arc;
use std::time::Duration;

use chrono::DateTime;
use tanchishe_engine::{Board, Cell, Outcome, Setup, Size, Start, limits};
use tanchishe_text::{Message, excerpt, msg};

use super::{MAX_PORTAL_PAIRS, MAX_TICKS, Player, Replay, Seat, Standing, VERSION, rules};
use crate::lines::{Line, Lines};
use crate::moves::Move;
use crate::source::decode;
use crate::value::{self, explain};

impl Replay {
    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        let text = decode(bytes).map_err(|problem| match problem.id() {
            "error-not-text" => msg!("replay-not-one"),
            _ => problem,
        })?;
        let mut lines = Lines::new(&text);
        let version = lines.optional("tanchishe replay", |line| line.number(1..=u32::MAX))?;
        value::check_version(version.ok_or(msg!("replay-not-one"))?, VERSION)?;
        let last_line = text.trim_end().lines().next_back().unwrap_or_default();
        if !last_line.trim().eq_ignore_ascii_case("end") {
            return Err(msg!("replay-cut-short"));
        }

        let mode = lines.required("mode", |line| value::mode(line.word()))?;
        let level_name = lines.optional("level", |line| value::name(line.rest()))?;
        let date = lines.required("date", |line| {
            let word = line.word();
            DateTime::parse_from_rfc3339(word)
                .map_err(|_| msg!("error-date", value = excerpt(word)))
        })?;
        let began = lines.optional("began", |line| value::date(line.word()))?;
        let played = lines.required("played-ms", |line| line.number(0..=1 << 53))?;
        let assisted = lines.required("assisted", Line::flag)?;
        let setup = setup(&mut lines)?;
        let seed = lines.required("seed", |line| line.number(0..=u64::MAX))?;
        let seats = (1..=setup.starts().len()).map(|number| seat(&mut lines, number));
        let seats: Vec<Seat> = seats.collect::<Result<_, _>>()?;
        let own_seat = lines.optional("kept-by", |line| Ok(line.number(1..=seats.len())? - 1))?;
        let ticks = lines.required("ticks", |line| line.number(0..=MAX_TICKS))?;
        lines.required("end", |_| Ok(()))?;
        lines.finish()?;

        Ok(Self {
            mode,
            level_name,
            setup: Arc::new(setup),
            seed,
            date: date.to_utc(),
            began,
            played: Duration::from_millis(played),
            assisted,
            ticks,
            seats,
            own_seat,
        })
    }
}

fn setup(lines: &mut Lines) -> Result<Setup, Message> {
    let size = lines.required("size", |line| value::size(line.word()))?;
    let wrap = lines.required("wrap", Line::flag)?;
    let rules = rules::read(lines)?;
    let walls = walls(lines, size)?;
    let portals = portals(lines)?;
    let mut starts = Vec::new();
    for number in 1..=limits::SNAKES {
        let heading_and_owed =
            |line: &mut Line| Ok((value::heading(line.word())?, line.named("owed", 0..=u32::MAX)?));
        let Some((heading, owed)) = lines.optional(&format!("snake {number}"), heading_and_owed)?
        else {
            break;
        };
        starts.push(Start::new(lines.cells(&format!("body {number}"))?, heading, owed));
    }
    let board = Board::new(size).and_then(|board| board.with_walls(walls)?.with_portals(portals));
    board.and_then(|board| Setup::new(board.with_wrap(wrap), rules, starts)).map_err(explain)
}

fn walls(lines: &mut Lines, size: Size) -> Result<Vec<Cell>, Message> {
    let mut walls = Vec::new();
    let mut marks = 0;
    let most = size.area().min(usize::from(*limits::RANDOM_SIDE.end()).pow(2));
    lines.each("walls", |line| {
        for mark in line.word().chars() {
            match mark {
                '#' if marks < most => walls.push(size.cell(marks)),
                '.' if marks < most => {}
                _ => return Err(msg!("replay-walls", size = size)),
            }
            marks += 1;
        }
        Ok(())
    })?;
    if marks == 0 || marks == size.area() {
        Ok(walls)
    } else {
        Err(msg!("replay-walls", size = size))
    }
}

fn portals(lines: &mut Lines) -> Result<Vec<(Cell, Cell)>, Message> {
    let mut pairs = Vec::new();
    lines.each("portal", |line| match line.cells()?[..] {
        [one, other] if pairs.len() < MAX_PORTAL_PAIRS => {
            pairs.push((one, other));
            Ok(())
        }
        _ => Err(msg!("replay-portals", max = MAX_PORTAL_PAIRS)),
    })?;
    Ok(pairs)
}

fn seat(lines: &mut Lines, number: usize) -> Result<Seat, Message> {
    let (player, wins) = lines.required(&format!("player {number}"), |line| {
        Ok((value::choice(line.word(), &Player::ALL, Player::name)?, line.named("wins", 0..=99)?))
    })?;
    let name = lines.optional(&format!("name {number}"), |line| value::name(line.rest()))?;
    let mut moves = String::new();
    lines.each(&format!("moves {number}"), |line| {
        for letter in line.rest().chars().filter(|letter| !letter.is_whitespace()) {
            let step = Move::from_letter(letter)
                .filter(|step| number == 1 || matches!(step, Move::Tick(_)));
            let known = if number == 1 { "U D L R . + -" } else { "U D L R ." };
            let unknown =
                || msg!("error-move", number = moves.len() + 1, value = letter, known = known);
            moves.push(step.ok_or_else(unknown)?.letter());
        }
        Ok(())
    })?;
    let standing = lines.required(&format!("result {number}"), |line| {
        let word = line.word();
        Ok(Standing {
            outcome: Outcome::from_name(word)
                .ok_or_else(|| msg!("error-unexpected", value = excerpt(word)))?,
            score: line.named("score", 0..=u64::MAX)?,
            length: line.named("length", 1..=u32::MAX)? as usize,
        })
    })?;
    Ok(Seat { player, name: name.unwrap_or_default(), wins, moves, standing })
}
