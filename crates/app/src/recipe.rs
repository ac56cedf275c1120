//! What the player asked for, from which any number of like games can be made.

use std::time::Duration;

use tanchishe_engine::{Cell, Food, Mode, Setup, Size};
use tanchishe_formats::replay::Replay;
use tanchishe_formats::value::explain;
use tanchishe_text::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub mode: Mode,
    pub size: Option<Size>,
    pub tick: Option<Duration>,
    pub wrap: bool,
    pub foods: u32,
    pub growth: u32,
    pub listed_food: Option<Vec<Cell>>,
    /// `None` takes a fresh seed for each game.
    pub seed: Option<u64>,
}

impl Recipe {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            size: None,
            tick: None,
            wrap: false,
            foods: 1,
            growth: 1,
            listed_food: None,
            seed: None,
        }
    }

    /// What would have been asked for to get this game, with any seed.
    pub(crate) fn of(replay: &Replay) -> Self {
        let (board, rules) = (replay.setup.board(), replay.setup.rules());
        let recipe = Self {
            tick: rules.fixed_tick,
            wrap: board.wraps(),
            foods: if let Food::Random(count) = rules.food { count } else { 1 },
            growth: rules.growth,
            listed_food: if let Food::Listed(list) = &rules.food {
                Some(list.clone())
            } else {
                None
            },
            ..Self::new(replay.mode)
        };
        let on_own_board = recipe.setup().is_ok_and(|setup| setup == *replay.setup);
        Self { size: (!on_own_board).then_some(board.size()), ..recipe }
    }

    pub fn setup(&self) -> Result<Setup, Message> {
        let mut builder = self.mode.builder().wrap(self.wrap).foods(self.foods).growth(self.growth);
        if let Some(size) = self.size {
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
}
