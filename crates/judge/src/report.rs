//! A failure, told so that the learner can see it and repeat it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tanchishe_engine::{Game, Size};
use tanchishe_formats::case::Case;
use tanchishe_formats::trace;
use tanchishe_text::{Lang, Message, msg, printable};

use crate::{Failure, Fault};

/// Scores shown on either side of the first wrong one.
const CONTEXT: usize = 12;

/// The largest part of a board that is drawn, so that it fits a terminal.
const BOARD_SHOWN: Size = Size::new(76, 20);

/// A case with more moves and foods than this is not printed, but put in a file.
const LONG_CASE: usize = 200;

impl Failure {
    /// The report on a program that speaks the protocol, as lines to print.
    pub fn report(&self, lang: Lang, timeout: Duration) -> Result<Vec<String>, Message> {
        let mut lines = vec![lang.say(&self.headline(timeout)), String::new()];
        lines.extend(self.board(lang)?);
        lines.extend(self.scores(lang));
        let command = if is_long(&self.case) {
            format!("tanchishe simulate {}", quoted_path(&keep(&self.case)?))
        } else {
            simulate_command(&self.case)
        };
        lines.push(format!("\n{}\n  {command}", lang.text("judge-repeat")));
        if !self.printed.trim().is_empty() {
            lines.push(format!("\n{}", lang.text("judge-errors")));
            lines.extend(self.printed.lines().map(indented));
        }
        Ok(lines)
    }

    pub(crate) fn headline(&self, timeout: Duration) -> Message {
        match &self.fault {
            Fault::Wrong => msg!("judge-wrong", number = self.first_wrong_move() + 1),
            Fault::TooFew => {
                msg!("judge-too-few", count = self.actual.len(), moves = self.expected.len())
            }
            Fault::TooMuch => msg!("judge-too-much"),
            Fault::Unreadable(word) => msg!("judge-unreadable", value = word),
            Fault::NotANumber(word) => msg!("judge-not-a-number", value = word),
            Fault::Flood => msg!("judge-flood"),
            Fault::Crash(status) => msg!("judge-crash", status = status),
            Fault::Hang => msg!("judge-hang", seconds = timeout.as_secs()),
        }
    }

    /// The board before the first wrong move, under its caption.
    pub(crate) fn board(&self, lang: Lang) -> Result<Vec<String>, Message> {
        let wrong = self.first_wrong_move();
        let Some(way) = self.case.moves.get(wrong) else { return Ok(Vec::new()) };
        let mut game = Game::new(self.case.setup()?, 0);
        for &way in &self.case.moves[..wrong] {
            game.step(&[Some(way)]);
        }
        let caption = msg!("judge-board", number = wrong + 1, letter = way.letter());
        Ok(vec![lang.say(&caption), trace::draw_within(&game, BOARD_SHOWN)])
    }

    pub(crate) fn scores(&self, lang: Lang) -> [String; 2] {
        let wrong = self.first_wrong_move();
        [("judge-expected", &self.expected), ("judge-actual", &self.actual)].map(|(id, scores)| {
            let shown = scores.iter().take(wrong + CONTEXT).skip(wrong.saturating_sub(CONTEXT));
            let shown: Vec<String> = shown.map(i64::to_string).collect();
            let cut = if wrong > CONTEXT { "... " } else { "" };
            format!("{} {cut}{}", lang.text(id), shown.join(" "))
        })
    }
}

/// A line that a solution or a compiler printed.
pub fn indented(line: &str) -> String {
    format!("  {}", printable(&line.replace('\t', "    ")))
}

pub fn is_long(case: &Case) -> bool {
    case.moves.len() + case.food.len() > LONG_CASE
}

/// Writes a case to a new file, which outlives the judge.
pub fn keep(case: &Case) -> Result<PathBuf, Message> {
    let write = || {
        let mut name = tempfile::Builder::new();
        let mut file = name.prefix("tanchishe-case-").suffix(".txt").tempfile()?;
        writeln!(file, "{}", case.calls().join("\n"))?;
        let (_, path) = file.keep()?;
        Ok(path)
    };
    write().map_err(temporary_problem)
}

pub fn temporary_problem(error: std::io::Error) -> Message {
    msg!("judge-no-folder", folder = std::env::temp_dir().display(), cause = error)
}

pub fn simulate_command(case: &Case) -> String {
    format!(
        "tanchishe simulate --size {} --food '{}' --moves {}",
        case.size,
        case.food_list(),
        case.letters()
    )
}

/// A path as one word of a command.
pub fn quoted_path(path: &Path) -> String {
    let text = printable(&path.to_string_lossy());
    if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        shlex::try_quote(&text).unwrap_or_default().into()
    }
}
