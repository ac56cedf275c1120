//! What the player has earned: worked out from the kept games, and written down to outlast them.

use tanchishe_content::daily;
use tanchishe_content::stars::StarRules;
use tanchishe_formats::progress::{self, Ledger};
use tanchishe_formats::replay::{Player, Replay};
use tanchishe_text::Message;

use crate::waiting::Change;
use crate::{ACHIEVEMENTS, Library, Statistics, Store, names};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub ledger: Ledger,
    /// Of the games that are kept.
    pub statistics: Statistics,
    /// The ids of the achievements that were not in the ledger before.
    pub fresh: Vec<&'static str>,
}

/// Whether it is a finished game in which a person played the first snake unaided.
pub(crate) fn counts(replay: &Replay) -> bool {
    replay.is_finished() && !replay.assisted && replay.seats[0].player == Player::Person
}

/// The stars and the daily result that one game earns.
pub(crate) fn earned_by(replay: &Replay) -> Ledger {
    let mut ledger = Ledger::default();
    if !counts(replay) {
        return ledger;
    }
    if let Some(star_rules) = StarRules::of(&replay.setup) {
        let stars = star_rules.stars(replay);
        if stars > 0 {
            ledger.stars.insert(star_rules.id, stars);
        }
    }
    if let Some((day, result)) = daily::result_of(replay) {
        ledger.days.insert(day.to_string(), result);
    }
    ledger
}

impl<S: Store> Library<S> {
    pub async fn progress(&mut self) -> Progress {
        let summary = self.summary().await;
        self.earned.merge(&summary.earned);
        let written = self.written_ledger().await;
        if let Ok(written) = &written {
            self.earned.merge(written);
        }

        let ledger = self.earned.clone();
        let mut progress = Progress { ledger, statistics: summary.statistics, fresh: Vec::new() };
        for achievement in &ACHIEVEMENTS {
            let is_earned = (achievement.count)(&progress) >= achievement.needs;
            if is_earned && progress.ledger.achievements.insert(achievement.id.into()) {
                progress.fresh.push(achievement.id);
            }
        }
        self.earned.merge(&progress.ledger);

        match written {
            Ok(written) if written == self.earned => {}
            Ok(_) => {
                self.submit(Change::Ledger).await;
            }
            Err(problem) => self.warn(names::PROGRESS, problem),
        }
        progress
    }

    /// Adds all that is known to be earned to whatever the file has by now.
    pub(crate) async fn write_ledger(&mut self) -> Result<(), Message> {
        let earned = self.earned.clone();
        self.add_to_ledger(&earned).await
    }

    pub(crate) async fn add_to_ledger(&mut self, more: &Ledger) -> Result<(), Message> {
        let edit = |old: Option<&[u8]>| {
            let mut ledger = old.map_or(Ok(Ledger::default()), Ledger::parse)?;
            ledger.merge(more);
            Ok(ledger.to_string())
        };
        let updated = self.update(names::PROGRESS, progress::MAX_BYTES, edit).await;
        updated.map_err(|error| error.naming(&self.store.describe(names::PROGRESS)))
    }

    pub(crate) async fn written_ledger(&self) -> Result<Ledger, Message> {
        let bytes = self.store.read(names::PROGRESS, progress::MAX_BYTES).await?;
        bytes.map_or(Ok(Ledger::default()), |bytes| Ledger::parse(&bytes))
    }

    pub(crate) fn in_ledger(&self, problem: Message) -> Message {
        problem.within(self.store.describe(names::PROGRESS))
    }
}
