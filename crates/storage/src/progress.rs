//! What the player has earned: worked out from the kept games, and written down to outlast them.

use std::collections::HashMap;

use tanchishe_formats::daily;
use tanchishe_formats::progress::{self, Day, Ledger};
use tanchishe_formats::replay::{Player, Replay, SavedGame};
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_formats::stars::Challenge;
use tanchishe_text::Message;

use crate::{ACHIEVEMENTS, Library, Statistics, Store, names};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub ledger: Ledger,
    /// Of the games that are kept.
    pub statistics: Statistics,
    /// The ids of the achievements that were not in the ledger before.
    pub fresh: Vec<&'static str>,
}

/// What has been read so far, so that each game is opened once.
#[derive(Default)]
pub(crate) struct Reckoning {
    ledger: Ledger,
    by_path: HashMap<String, Statistics>,
}

/// What one game earns.
fn credit(replay: &Replay) -> Ledger {
    let mut ledger = Ledger::default();
    let stars = Challenge::of(&replay.setup).map(|it| (it.stars(replay), it.id));
    ledger.stars.extend(stars.filter(|&(count, _)| count > 0).map(|(count, id)| (id, count)));
    if let Some(day) = daily::day_of(replay) {
        // A plain daily game keeps a streak going, but its score is not one of that day's board.
        let best = if replay.level_name.is_some() { replay.standing().score } else { 0 };
        let on_time = replay.date.date_naive() == day;
        ledger.days.insert(day.to_string(), Day { best, on_time });
    }
    ledger
}

impl<S: Store> Library<S> {
    pub fn progress(&mut self) -> Progress {
        let statistics = self.read_new_games();
        let written = self.written_ledger();
        self.reckoning.ledger.merge(written.as_ref().unwrap_or(&Ledger::default()));
        let ledger = self.reckoning.ledger.clone();
        let mut progress = Progress { ledger, statistics, fresh: Vec::new() };
        for feat in &ACHIEVEMENTS {
            if (feat.count)(&progress) >= feat.needs
                && progress.ledger.achievements.insert(feat.id.into())
            {
                progress.fresh.push(feat.id);
            }
        }
        self.reckoning.ledger = progress.ledger.clone();
        match written {
            Ok(written) if written == progress.ledger => {}
            // The games still say it all, and a failure to keep one of them has its own warning.
            Ok(_) => _ = self.write(names::PROGRESS, &progress.ledger.to_string()),
            Err(problem) => self.warn(names::PROGRESS, problem),
        }
        progress
    }

    /// Before games are deleted: fails unless all that they have earned is on record.
    pub(crate) fn secure_progress(&mut self) -> Result<(), Message> {
        let ledger = self.progress().ledger;
        match self.written_ledger() {
            Ok(written) if written == ledger => Ok(()),
            Ok(_) => self.write(names::PROGRESS, &ledger.to_string()),
            Err(problem) => Err(self.in_ledger(problem)),
        }
    }

    pub(crate) fn in_ledger(&self, problem: Message) -> Message {
        problem.within(self.store.describe(names::PROGRESS))
    }

    pub(crate) fn written_ledger(&self) -> Result<Ledger, Message> {
        let bytes = self.store.read(names::PROGRESS, progress::MAX_BYTES)?;
        bytes.map_or(Ok(Ledger::default()), |bytes| Ledger::parse(&bytes))
    }

    /// Returns the sum for all the games that are kept now.
    fn read_new_games(&mut self) -> Statistics {
        let (mut known, mut sum) =
            (std::mem::take(&mut self.reckoning.by_path), Statistics::default());
        for path in self.finished_paths() {
            let statistics = known.remove(&path).unwrap_or_else(|| self.read_game(&path));
            sum.add(&statistics);
            self.reckoning.by_path.insert(path, statistics);
        }
        sum
    }

    /// A damaged game counts for nothing. Its score table warns of it.
    fn read_game(&mut self, path: &str) -> Statistics {
        let bytes = self.store.read(path, MAX_FILE_BYTES).ok().flatten().unwrap_or_default();
        let counts = |replay: &Replay| {
            replay.is_finished() && !replay.assisted && replay.seats[0].player == Player::Person
        };
        let replay = Replay::parse(&bytes).ok().filter(counts);
        let Some(saved) = replay.and_then(|replay| SavedGame::load(replay).ok()) else {
            return Statistics::default();
        };
        self.reckoning.ledger.merge(&credit(&saved.replay));
        Statistics::of(&saved)
    }
}
