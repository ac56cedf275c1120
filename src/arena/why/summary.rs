//! How each bot of a folder of games loses.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};
use tanchishe_arena::Move;
use tanchishe_arena::why::Finding;
use tanchishe_text::{Lang, Message, msg};

use super::report::{self, name_of};
use super::{Examined, Loss};

/// The text lists so many mistakes of a bot. The JSON has them all.
const MISTAKES_LISTED: usize = 10;

pub struct Summary<'a> {
    bots: BTreeMap<String, Bot>,
    suite: Option<&'a Path>,
}

#[derive(Default)]
struct Bot {
    games: usize,
    losses: Vec<Loss>,
}

impl<'a> Summary<'a> {
    pub fn of(games: Vec<Examined>, suite: Option<&'a Path>) -> Self {
        let mut bots: BTreeMap<String, Bot> = BTreeMap::new();
        for Examined { names, losses } in games {
            for name in names {
                bots.entry(name).or_default().games += 1;
            }
            for loss in losses {
                bots.entry(loss.name.clone()).or_default().losses.push(loss);
            }
        }
        Self { bots, suite }
    }

    pub fn is_empty(&self) -> bool {
        self.bots.is_empty()
    }

    pub fn json(&self) -> Value {
        let of_bot = |(name, bot): (&String, &Bot)| {
            json!({
                "name": name,
                "games": bot.games,
                "findings": BTreeMap::from_iter(bot.count_by(|loss| name_of(loss.why.finding))),
                "guesses": bot.guesses(),
                "losses": Vec::from_iter(bot.losses.iter().map(report::json)),
            })
        };
        json!({ "players": Vec::from_iter(self.bots.iter().map(of_bot)) })
    }

    pub fn lines(&self, lang: Lang) -> Vec<String> {
        let mut lines = Vec::new();
        for (name, bot) in &self.bots {
            lines.push(lang.say(&msg!(
                "why-deaths",
                name = name,
                count = bot.losses.len(),
                games = bot.games
            )));
            lines.extend(bot.lines(lang).into_iter().map(|line| format!("  {line}")));
            lines.push(String::new());
        }
        lines.push(lang.say(&msg!("why-assumed")));
        if let Some(folder) = self.suite {
            let losses = self.bots.values().flat_map(|bot| &bot.losses);
            let count = losses.filter(|loss| loss.why.is_proved_mistake()).count();
            lines.push(lang.say(&msg!("why-saved", count = count, folder = folder.display())));
        }
        lines
    }
}

impl Bot {
    /// The commonest first.
    fn count_by<Key: Ord>(&self, key: impl Fn(&Loss) -> Key) -> Vec<(Key, usize)> {
        let mut counts = BTreeMap::new();
        for loss in &self.losses {
            *counts.entry(key(loss)).or_default() += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }

    fn guesses(&self) -> usize {
        self.losses.iter().filter(|loss| !loss.why.right_guesses.is_empty()).count()
    }

    fn lines(&self, lang: Lang) -> Vec<String> {
        let counted = |count: usize, what: Message| format!("{count:>4}  {}", lang.say(&what));
        let mut lines = Vec::new();
        for (finding, count) in self.count_by(|loss| loss.why.finding) {
            lines.push(counted(count, msg!(format!("why-sum-{}", name_of(finding)))));
        }
        if self.losses.is_empty() {
            return lines;
        }
        let cause = |(cause, count): (tanchishe_arena::Cause, usize)| {
            lang.say(&msg!("arena-cause-count", cause = msg!(cause.message()), count = count))
        };
        let causes =
            Vec::from_iter(self.count_by(|loss| loss.why.death.cause).into_iter().map(cause));
        lines.push(lang.say(&msg!(
            "why-sum-causes",
            list = causes.join(", "),
            guesses = self.guesses()
        )));
        lines.extend(self.mistakes(lang));
        lines
    }

    /// Those that are punished soonest come first, since they are the easiest to mend.
    fn mistakes(&self, lang: Lang) -> Vec<String> {
        let mut mistakes =
            Vec::from_iter(self.losses.iter().filter(|loss| loss.why.finding == Finding::Mistake));
        mistakes.sort_by_key(|loss| loss.why.turns_to_kill());
        let (Some(middle), Some(last)) = (mistakes.get(mistakes.len() / 2), mistakes.last()) else {
            return Vec::new();
        };
        let heading = msg!(
            "why-sum-depth",
            median = middle.why.turns_to_kill(),
            most = last.why.turns_to_kill()
        );
        let mut lines = vec![lang.say(&heading)];
        for Loss { file, why, .. } in mistakes.into_iter().take(MISTAKES_LISTED) {
            let mistake = msg!(
                "why-sum-game",
                file = file.display(),
                turn = why.turn,
                way = report::played(why),
                moves = Move::list(&why.saving)
            );
            lines.push(format!("  {}", lang.say(&mistake)));
        }
        lines
    }
}
