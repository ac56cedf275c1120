//! What any number of like games can be started from.

use std::sync::Arc;
use std::time::Duration;

use tanchishe_engine::{Mode, Pace, Setup, Twist, Twists};
use tanchishe_text::Message;

use crate::campaign::{self, CAMPAIGN, CampaignLevel};
use crate::daily;
use crate::level::Level;
use crate::replay::{Player, Replay};
use crate::value::explain;

/// A setup with its names and its players. [Options](crate::options::Options) build one, and a
/// replay holds one, so a resumed game is played again without knowing what was once asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template {
    pub mode: Mode,
    pub level_name: Option<String>,
    pub setup: Arc<Setup>,
    /// Whether each game's seed adds some twists to the setup.
    pub blender: bool,
    /// By seat, people first.
    pub players: Vec<Player>,
    pub autopilot: bool,
    /// `None` takes a fresh seed for each game.
    pub seed: Option<u64>,
}

impl Template {
    /// For other games like the one in the replay. The daily game keeps its seed.
    pub fn of(replay: &Replay) -> Self {
        Self {
            mode: replay.mode,
            level_name: replay.level_name.clone(),
            setup: replay.setup.clone(),
            blender: false,
            players: replay.seats.iter().map(|seat| seat.player).collect(),
            autopilot: false,
            seed: daily::day_of(replay).map(|_| replay.seed),
        }
    }

    /// The setup of the game with this seed.
    pub fn setup_for(&self, seed: u64) -> Arc<Setup> {
        if !self.blender {
            return self.setup.clone();
        }
        let blend = Twists::blend(seed, self.players.len());
        let with = |twists| Setup::clone(&self.setup).with_twists(twists);
        // A tiny board may have no room for a twin.
        let without_twin = |_| with(blend.iter().filter(|&twist| twist != Twist::Mirror).collect());
        with(blend).or_else(without_twin).map_or_else(|_| self.setup.clone(), Arc::new)
    }

    pub fn level_label(&self) -> Option<Message> {
        Some(campaign::label(self.level_name.as_ref()?, self.setup.board().size()))
    }

    pub fn campaign_position(&self) -> Option<usize> {
        campaign::position(self.level_name.as_ref()?, self.setup.board().size())
    }

    pub fn campaign_level(&self) -> Option<&'static CampaignLevel> {
        CAMPAIGN.get(self.campaign_position()?)
    }

    pub fn next_level(&self) -> Option<&'static CampaignLevel> {
        CAMPAIGN.get(self.campaign_position()? + 1)
    }

    /// Whether the edges are joined, and not because a level of the campaign says so.
    pub fn adds_wrap(&self) -> bool {
        self.setup.board().wraps()
            && !self.campaign_level().is_some_and(|entry| entry.level.board.wraps())
    }

    /// Whether the board and the starts are those that the mode has when no size is asked for.
    pub fn is_on_own_board(&self) -> bool {
        let own = self
            .mode
            .builder()
            .snakes(self.players.len())
            .twists(self.setup.rules().twists.iter())
            .build();
        own.is_ok_and(|own| {
            own.board().size() == self.setup.board().size() && own.starts() == self.setup.starts()
        })
    }

    /// The same rules and players on another level.
    pub fn on_level(&self, level: &Level) -> Result<Self, Message> {
        let mut rules = self.setup.rules().clone();
        let left_behind = self.campaign_level().map(|entry| entry.level.twists).unwrap_or_default();
        rules.twists = rules.twists.iter().filter(|&twist| !left_behind.contains(twist)).collect();
        let builder = self.mode.builder().rules(rules);
        let builder = level.apply(builder.snakes(self.players.len()), self.adds_wrap());
        let setup = Arc::new(builder.build().map_err(explain)?);
        Ok(Self { level_name: Some(level.name.clone()), setup, ..self.clone() })
    }

    /// The same game with another length of tick.
    pub fn with_tick(&self, tick: Option<Duration>) -> Result<Self, Message> {
        let mut rules = self.setup.rules().clone();
        // The mode's own tick is no change, and must not open a score table of its own.
        rules.fixed_tick = tick.filter(|&tick| rules.pace != Pace::Steady(tick));
        let setup = Setup::new(self.setup.board().clone(), rules, self.setup.starts().to_vec());
        Ok(Self { setup: Arc::new(setup.map_err(explain)?), ..self.clone() })
    }
}
