//! `arena why`: the turn on which a game was lost, for one game or for a folder of them.

mod report;
mod summary;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use rayon::prelude::*;
use tanchishe_arena::Record;
use tanchishe_arena::why::{Impossible, Inquiry, Why};
use tanchishe_host::files;
use tanchishe_text::{Lang, Message, excerpt, msg};

use self::summary::Summary;
use super::keeping::files_in;
use super::position::{chosen_seat, load, save_in_suite, seat_named};
use crate::output;

const MOST_GAMES: usize = 100_000;

#[derive(clap::Args)]
pub struct WhyFlags {
    #[arg(value_name = "FILE")]
    lost_games: PathBuf,
    #[arg(short = 'n', long = "name", value_name = "NAME")]
    loser_name: Option<String>,
    #[arg(long = "save", value_name = "FOLDER")]
    suite_of_losses: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

/// One death, explained.
struct Loss {
    file: PathBuf,
    name: String,
    why: Why,
    /// Whether the last snakes died together, this one among them.
    is_draw: bool,
    /// Says what `--save` did with it.
    saved: Option<Message>,
}

/// A game of a folder.
struct Examined {
    /// The snakes that were asked about.
    names: Vec<String>,
    losses: Vec<Loss>,
}

impl WhyFlags {
    pub fn run(&self, lang: Lang) -> Result<ExitCode, Message> {
        if self.lost_games.is_dir() { self.sum_up(lang) } else { self.explain(lang) }
    }

    fn explain(&self, lang: Lang) -> Result<ExitCode, Message> {
        let path = &self.lost_games;
        let record = load(path)?;
        let seat = chosen_seat(&record, &self.loser_name)?;
        let Some(loss) = self.loss(path, &record, seat)? else {
            let problem = msg!("why-no-death", name = &record.players[seat].name);
            return Err(problem.within(files::name(path)));
        };
        output::print(|output| {
            if self.json {
                return Ok(output::json(output, &report::json(&loss))?);
            }
            Ok(writeln!(output, "{}", report::lines(&record, seat, &loss, lang).join("\n"))?)
        })
    }

    fn loss(&self, path: &Path, record: &Record, seat: usize) -> Result<Option<Loss>, Message> {
        let Some(inquiry) = Inquiry::new(record, seat) else { return Ok(None) };
        let why = inquiry.finish(record).map_err(|Impossible(turn)| {
            msg!("why-impossible", turn = turn).within(files::name(path))
        })?;
        let saved = match (&self.suite_of_losses, record.turn(why.turn)) {
            (Some(folder), Some(turn)) if why.is_proved_mistake() => {
                Some(save_in_suite(folder, record, turn, seat, "allow", &why.saving)?)
            }
            (Some(_), _) => Some(msg!("why-not-saved")),
            (None, _) => None,
        };
        let last = record.last();
        let is_draw = record.players.len() > 1
            && why.death.turn == last.number
            && last.board.living().count() == 0;
        Ok(Some(Loss {
            is_draw,
            file: path.into(),
            name: record.players[seat].name.clone(),
            why,
            saved,
        }))
    }

    fn sum_up(&self, lang: Lang) -> Result<ExitCode, Message> {
        let folder = &self.lost_games;
        let paths = files_in(folder, "jsonl", MOST_GAMES)?
            .ok_or(msg!("why-count", max = MOST_GAMES).within(files::name(folder)))?;
        let progress = output::progress_bar(paths.len() as u64);
        let examine = |path: &PathBuf| self.examine(path).inspect(|_| progress.inc(1));
        let games: Vec<Examined> = paths.par_iter().map(examine).collect::<Result<_, _>>()?;
        drop(progress);

        let summary = Summary::of(games, self.suite_of_losses.as_deref());
        if let Some(name) = &self.loser_name
            && summary.is_empty()
        {
            return Err(msg!("why-no-such-snake", value = excerpt(name)).within("--name"));
        }
        output::print(|output| {
            if self.json {
                return Ok(output::json(output, &summary.json())?);
            }
            Ok(writeln!(output, "{}", summary.lines(lang).join("\n"))?)
        })
    }

    fn examine(&self, path: &Path) -> Result<Examined, Message> {
        let record = load(path)?;
        let seats = match &self.loser_name {
            Some(name) => Vec::from_iter(seat_named(&record, name)),
            None => Vec::from_iter(0..record.players.len()),
        };
        let mut examined = Examined { names: Vec::new(), losses: Vec::new() };
        for seat in seats {
            examined.names.push(record.players[seat].name.clone());
            examined.losses.extend(self.loss(path, &record, seat)?);
        }
        Ok(examined)
    }
}
