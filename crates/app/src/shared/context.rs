//! All that a scene knows of the world around it, and all that it can do to it.

use std::time::Duration;

use chrono::{DateTime, FixedOffset, NaiveDate};
use tanchishe_engine::{Event, Game, Mode, Outcome, SplitMix64};
use tanchishe_formats::replay::Replay;
use tanchishe_play::Followed;
use tanchishe_storage::{Errand, GameId, NotSaved, Progress};
use tanchishe_text::Message;

use super::asking::FollowUp;
use crate::settings::Settings;
use crate::ui::effect::{Burst, BurstKind, Effect, Sound};
use crate::ui::notices::Notices;
use crate::ui::twist_looks::TwistLook;

/// What kind of front end shows the app. Menus leave out what it cannot do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Terminal,
    Window,
    Browser,
}

pub(crate) struct Context {
    pub surface: Surface,
    pub settings: Settings,
    /// Whether the player uses fingers and not keys.
    pub by_touch: bool,
    /// How many tiles stand in a row.
    pub columns: usize,
    pub editor_is_open: bool,
    /// As the library last told it.
    pub progress: Progress,
    pub not_saved: Option<NotSaved>,
    pub follow_ups: Vec<Box<dyn FollowUp>>,
    /// Whether the last text that was to be copied is known to be on the clipboard.
    pub is_copied: bool,
    /// The local date and time.
    pub date: DateTime<FixedOffset>,
    /// The time that was last handed in.
    pub now: Duration,
    /// The source of every seed that the player does not choose.
    pub seeds: SplitMix64,
    pub chance: fn() -> u64,
    pub notices: Notices,
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn warn(&mut self, warning: Message) {
        self.notices.warn(warning, self.now);
    }

    pub fn new_game_id(&mut self) -> GameId {
        GameId::new(self.date.to_utc(), self.seeds.next_u64())
    }

    /// A page in a browser cannot close itself.
    pub fn can_leave(&self) -> bool {
        self.surface != Surface::Browser
    }

    /// Has the front end mark a game's meals, twists and endings. They sound as the followed seats fared.
    pub fn announce(&mut self, news: &[Event], game: &Game, followed: &Followed) {
        // Sounds queue up, so a tick has only one: the last of those that matter most.
        let mut sounds = Vec::new();
        for &event in news {
            let (cell, kind) = match event {
                Event::Twisted { twist, is_slight: true, .. } => {
                    sounds.push((1, Sound::Tune(TwistLook::of(twist).hint)));
                    continue;
                }
                Event::Twisted { twist, cell, .. } => {
                    let &TwistLook { emblem, sound, shakes, .. } = TwistLook::of(twist);
                    sounds.push((2, Sound::Tune(sound)));
                    (cell, if shakes { BurstKind::Blast(emblem) } else { BurstKind::Puff(emblem) })
                }
                Event::Ate { cell, points, .. } => (cell, BurstKind::Meal { points }),
                Event::Ended { seat, outcome: Outcome::Won, .. } => {
                    (game.snakes()[seat].head(), BurstKind::Win)
                }
                Event::Ended { seat, .. } => (game.snakes()[seat].head(), BurstKind::Crash),
                _ => continue,
            };
            self.effects.push(Effect::Burst(Burst { cell, kind }));
            if matches!(kind, BurstKind::Meal { .. }) {
                sounds.push((1, Sound::Eat));
            }
        }
        let loudest = sounds.into_iter().max_by_key(|&(rank, _)| rank);
        let mut sounds = Vec::from_iter(loudest.map(|(_, sound)| sound));
        if news.iter().any(|event| matches!(event, Event::Ended { .. })) {
            let has_won = |&seat: &usize| game.snakes()[seat].outcome() == Outcome::Won;
            sounds.push(if followed.seats().iter().any(has_won) {
                Sound::Win
            } else {
                Sound::Crash
            });
        }
        if self.settings.sound {
            self.effects.extend(sounds.into_iter().map(Effect::Sound));
        }
    }

    /// The date where the player is, which is the day of their daily game.
    pub fn today(&self) -> NaiveDate {
        self.date.date_naive()
    }

    /// Gives the player a file: as a download, or in a folder that a notice names.
    pub fn hand_over(&mut self, name: String, text: String) {
        match self.surface {
            Surface::Browser => self.effects.push(Effect::Download { name, text }),
            Surface::Terminal | Surface::Window => self.run_errand(Errand::Export { name, text }),
        }
    }

    /// The link for a query of one option. If no site is known, it is the command that does the same.
    pub fn link(&self, query: &str) -> String {
        match &self.settings.site {
            Some(site) => format!("{site}?{query}"),
            None => format!("tanchishe play --{}", query.replacen('=', " ", 1)),
        }
    }

    pub fn download(&mut self, replay: &Replay) {
        let date = replay.date.with_timezone(self.date.offset()).format("%Y%m%d-%H%M%S");
        let name = format!("{}-{}-{date}.replay", replay.mode.name(), replay.standing().score);
        self.hand_over(name, replay.to_string());
    }

    pub fn text(&self, id: &str) -> String {
        self.settings.lang.text(id)
    }

    /// The message `mode-NAME-KIND`, which only some modes have.
    pub fn mode_text(&self, mode: Mode, kind: &str) -> Option<String> {
        let id = format!("mode-{}-{kind}", mode.name());
        self.settings.lang.has(&id).then(|| self.text(&id))
    }

    pub fn say(&self, message: &Message) -> String {
        self.settings.lang.say(message)
    }
}
