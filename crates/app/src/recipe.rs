//! What the player asked for, from which any number of like games can be made.

use std::sync::Arc;
use std::time::Duration;

use tanchishe_engine::{Cell, Food, Mode, Rules, Setup, Size};
use tanchishe_formats::level::Level;
use tanchishe_formats::replay::{Player, Recording, Replay};
use tanchishe_formats::value::explain;
use tanchishe_text::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub mode: Mode,
    /// Counts only without a level.
    pub size: Option<Size>,
    pub level: Option<Arc<Level>>,
    pub tick: Option<Duration>,
    pub wrap: bool,
    pub foods: u32,
    pub growth: u32,
    pub listed_food: Option<Vec<Cell>>,
    /// By seat, people first.
    pub players: Vec<Player>,
    pub autopilot: bool,
    /// `None` takes a fresh seed for each game.
    pub seed: Option<u64>,
}

impl Recipe {
    pub fn new(mode: Mode) -> Self {
        let rules = mode.rules();
        Self {
            mode,
            size: None,
            level: None,
            tick: None,
            wrap: false,
            foods: foods(&rules),
            growth: rules.growth,
            listed_food: None,
            players: vec![Player::Person],
            autopilot: false,
            seed: None,
        }
    }

    /// What would have been asked for to get this game, with any seed.
    pub(crate) fn of(replay: &Replay) -> Self {
        let (board, rules, level) = (replay.setup.board(), replay.setup.rules(), Level::of(replay));
        let recipe = Self {
            tick: rules.fixed_tick,
            wrap: board.wraps() && level.is_none(),
            level: level.map(Arc::new),
            foods: foods(rules),
            growth: rules.growth,
            listed_food: if let Food::Listed(list) = &rules.food {
                Some(list.clone())
            } else {
                None
            },
            players: replay.seats.iter().map(|seat| seat.player).collect(),
            ..Self::new(replay.mode)
        };
        let needs_no_size =
            recipe.level.is_some() || recipe.setup().is_ok_and(|setup| setup == *replay.setup);
        Self { size: (!needs_no_size).then_some(board.size()), ..recipe }
    }

    pub fn setup(&self) -> Result<Setup, Message> {
        let builder = self.mode.builder().snakes(self.players.len());
        let mut builder = builder.wrap(self.wrap).foods(self.foods).growth(self.growth);
        if let Some(level) = &self.level {
            builder = level.apply(builder, self.wrap);
        } else if let Some(size) = self.size {
            builder = builder.size(size);
        }
        if let Some(tick) = self.tick {
            builder = builder.tick(tick);
        }
        if let Some(list) = &self.listed_food {
            builder = builder.listed_food(list.clone());
        }
        builder.build().map_err(explain)
    }

    /// A new game of a setup that this recipe gave.
    pub fn record(&self, setup: Arc<Setup>, seed: u64) -> Recording {
        let mut recording = Recording::new(self.mode, setup, seed);
        recording.notes.level_name = self.level.as_ref().map(|level| level.name.clone());
        for (seat, &player) in recording.notes.seats.iter_mut().zip(&self.players) {
            seat.player = player;
        }
        recording
    }
}

fn foods(rules: &Rules) -> u32 {
    if let Food::Random(count) = rules.food { count } else { 1 }
}
