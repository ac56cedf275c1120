//! The flags that say how much `master` may search.

use tanchishe_arena::Effort;
use tanchishe_formats::value;
use tanchishe_host::cli::flag;
use tanchishe_text::{Message, msg};

#[derive(clap::Args)]
pub struct EffortFlags {
    #[arg(long = "positions", value_name = "N", allow_negative_numbers = true)]
    master_positions: Option<String>,
    #[arg(
        long = "threads",
        value_name = "N",
        allow_negative_numbers = true,
        conflicts_with = "master_positions"
    )]
    master_threads: Option<String>,
}

impl EffortFlags {
    pub fn effort(&self) -> Result<Effort, Message> {
        let positions = flag("--positions", &self.master_positions, |text| {
            value::number(text, Effort::POSITIONS)
        })?;
        let threads =
            flag("--threads", &self.master_threads, |text| value::number(text, Effort::THREADS))?;
        Ok(positions.map_or(Effort::Threads(threads.unwrap_or(1)), Effort::Positions))
    }

    /// Where `master` does not play, these flags would be ignored without a word.
    pub fn refuse(&self) -> Result<(), Message> {
        match (&self.master_positions, &self.master_threads) {
            (Some(_), _) => Err(msg!("arena-needs-master").within("--positions")),
            (_, Some(_)) => Err(msg!("arena-needs-master").within("--threads")),
            (None, None) => Ok(()),
        }
    }
}
