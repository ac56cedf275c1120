//! What any number of like games can be started from.

use std::sync::Arc;
use std::time::Duration;

use tanchishe_engine::{Mode, Pace, Setup, Twists};
use tanchishe_text::Message;

use crate::player::Player;
use crate::value::explain;

/// A setup with its names and its players. `Options` build one, and a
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
    /// The setup of the game with this seed.
    pub fn setup_for(&self, seed: u64) -> Arc<Setup> {
        if !self.blender {
            return self.setup.clone();
        }
        let blend = Twists::blend(seed, self.players.len());
        let with = |twists| Setup::clone(&self.setup).with_twists(twists);
        // A tiny board may have no room for a twin.
        let without_twin = |_| with(blend.without_twin());
        with(blend).or_else(without_twin).map_or_else(|_| self.setup.clone(), Arc::new)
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

    /// The same game with another length of tick.
    pub fn with_tick(&self, tick: Option<Duration>) -> Result<Self, Message> {
        let mut rules = self.setup.rules().clone();
        // The mode's own tick is no change, and must not open a score table of its own.
        rules.fixed_tick = tick.filter(|&tick| rules.pace != Pace::Steady(tick));
        let setup = Setup::new(self.setup.board().clone(), rules, self.setup.starts().to_vec());
        Ok(Self { setup: Arc::new(setup.map_err(explain)?), ..self.clone() })
    }
}
