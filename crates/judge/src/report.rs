//! A failure, told so that the learner can see it and repeat it.

use std::time::Duration;

use tanchishe_engine::Game;
use tanchishe_formats::case::Case;
use tanchishe_formats::trace;
use tanchishe_text::{Lang, Message, msg, printable};

use crate::{Failure, Fault};

/// Scores shown on either side of the first wrong one.
const CONTEXT: usize = 12;

impl Failure {
    /// The lines to print.
    pub fn report(&self, lang: Lang, timeout: Duration) -> Result<Vec<String>, Message> {
        let wrong = self.first_wrong_move();
        let mut lines = vec![lang.say(&self.headline(timeout)), String::new()];
        if let Some(way) = self.case.moves.get(wrong) {
            let mut game = Game::new(self.case.setup()?, 0);
            for &way in &self.case.moves[..wrong] {
                game.step(&[Some(way)]);
            }
            lines.push(lang.say(&msg!("judge-board", number = wrong + 1, letter = way.letter())));
            lines.push(trace::draw(&game));
        }
        for (id, scores) in [("judge-expected", &self.expected), ("judge-actual", &self.actual)] {
            let shown = scores.iter().take(wrong + CONTEXT).skip(wrong.saturating_sub(CONTEXT));
            let shown: Vec<String> = shown.map(i64::to_string).collect();
            let cut = if wrong > CONTEXT { "... " } else { "" };
            lines.push(format!("{} {cut}{}", lang.text(id), shown.join(" ")));
        }
        lines.push(format!("\n{}\n  {}", lang.text("judge-repeat"), simulate_command(&self.case)));
        if !self.errors.trim().is_empty() {
            lines.push(format!("\n{}", lang.text("judge-errors")));
            for line in self.errors.lines() {
                lines.push(format!("  {}", printable(&line.replace('\t', "    "))));
            }
        }
        Ok(lines)
    }

    fn headline(&self, timeout: Duration) -> Message {
        match &self.fault {
            Fault::Wrong => msg!("judge-wrong", number = self.first_wrong_move() + 1),
            Fault::TooFew => {
                msg!("judge-too-few", count = self.actual.len(), moves = self.expected.len())
            }
            Fault::TooMuch => msg!("judge-too-much"),
            Fault::Unreadable(word) => msg!("judge-unreadable", value = word),
            Fault::Crash(status) => msg!("judge-crash", status = status),
            Fault::Hang => msg!("judge-hang", seconds = timeout.as_secs()),
        }
    }
}

fn simulate_command(case: &Case) -> String {
    let food: Vec<String> =
        case.food.iter().map(|cell| format!("[{},{}]", cell.y, cell.x)).collect();
    format!(
        "tanchishe simulate --size {} --food '[{}]' --moves {}",
        case.size,
        food.join(","),
        case.letters()
    )
}
