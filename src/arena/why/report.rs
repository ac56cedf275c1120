//! One death, in words and as JSON.

use serde_json::{Value, json};
use tanchishe_arena::why::{Finding, Line, Why};
use tanchishe_arena::{Move, Record};
use tanchishe_text::{Lang, Message, msg};

use super::Loss;

const PLAYED_MARK: char = 'x';
const SAVING_MARK: char = '+';

pub fn name_of(finding: Finding) -> &'static str {
    match finding {
        Finding::Mistake => "mistake",
        Finding::NoReply => "no-reply",
        Finding::Chance => "chance",
        Finding::TooDeep => "too-deep",
        Finding::LostFromStart => "lost-from-start",
    }
}

pub fn json(Loss { file, name, why, is_draw, .. }: &Loss) -> Value {
    json!({
        "file": file.to_string_lossy(),
        "name": name,
        "finding": name_of(why.finding),
        "turn": why.turn,
        "played": why.played,
        "saving": why.saving,
        "depth": why.depth,
        "line": why.line.as_ref().map(|line| &line.moves),
        "death": {"turn": why.death.turn - 1, "cause": why.death.cause},
        "draw": is_draw,
        "guess": !why.right_guesses.is_empty(),
    })
}

pub fn played(why: &Why) -> Message {
    why.played.map_or(msg!("why-hidden-move"), |way| msg!("verbatim", text = way.name()))
}

pub fn lines(record: &Record, seat: usize, loss: &Loss, lang: Lang) -> Vec<String> {
    let why = &loss.why;
    let mut lines = Vec::from_iter(record.death_message(seat).map(|death| lang.say(&death)));
    if loss.is_draw {
        lines.push(lang.say(&record.result()));
    }
    if !why.right_guesses.is_empty() {
        lines.push(lang.say(&msg!("why-guess", moves = Move::list(&why.right_guesses))));
    }
    let finding = format!("why-{}", name_of(why.finding));
    lines.push(lang.say(&msg!(finding, turn = why.turn, depth = why.depth)));
    lines.push(String::new());
    lines.extend(board(record, seat, why));
    lines.push(String::new());

    lines.push(lang.say(&msg!("why-played", mark = PLAYED_MARK, way = played(why))));
    if !why.saving.is_empty() {
        let moves = Move::list(&why.saving);
        lines.push(lang.say(&msg!(
            "why-saving",
            mark = SAVING_MARK,
            moves = moves,
            depth = why.depth
        )));
    }
    if let Some(line) = &why.line {
        lines.extend(killing_line(line, seat, lang));
    }
    lines.push(lang.say(&msg!("why-assumed")));
    lines.extend(loss.saved.iter().map(|saved| lang.say(saved)));
    lines
}

fn board(record: &Record, seat: usize, why: &Why) -> Vec<String> {
    let turn = record.turn(why.turn).expect("it was found in this record");
    let target = |way| record.settings.ahead(turn.board.snakes[seat].head(), way);
    let mut marks = Vec::from_iter(why.saving.iter().map(|&way| (target(way), SAVING_MARK)));
    marks.extend(why.played.map(|way| (target(way), PLAYED_MARK)));
    record.sketch_with_marks(turn, false, &marks)
}

fn killing_line(line: &Line, seat: usize, lang: Lang) -> Vec<String> {
    let turns = line.moves[seat].len();
    let mut lines =
        vec![lang.say(&msg!("why-line", turns = turns, cause = msg!(line.cause.message())))];
    for (letter, moves) in ('A'..).zip(&line.moves).filter(|(_, moves)| !moves.is_empty()) {
        let columns: String = moves.iter().map(|way| format!(" {:5}", way.name())).collect();
        lines.push(format!(" {letter}{}", columns.trim_end()));
    }
    lines
}
