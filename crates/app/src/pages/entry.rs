//! Things that the player types in: how each is asked for, and what its text means.

use tanchishe_engine::{Size, limits};
use tanchishe_formats::value;
use tanchishe_text::{Message, msg};

use crate::app::OpenScreen;
use crate::{Action, App, Edit, Entry, Field, Page, Recipe, Setting, Speed, editor};

impl App {
    pub(super) fn entry(&self, field: Field, open: &OpenScreen) -> Page {
        let (title, prompt) = match field {
            Field::Speed => ("speed-custom", "entry-speed"),
            Field::Size | Field::LevelSize => ("custom-size", "entry-size"),
            Field::Foods => ("custom-foods", "flag-foods"),
            Field::Growth => ("custom-growth", "flag-growth"),
            Field::LevelName => ("editor-name", "entry-name"),
            Field::LevelGoal => ("goal", "entry-goal"),
        };
        let controls =
            vec![self.control("ok", Action::Submit), self.control("cancel", Action::Back)];
        let error = open.error.as_ref().map(|error| self.say(error));
        Page {
            paragraphs: vec![self.text(prompt)],
            entry: Some(Entry { text: open.typed.clone(), error }),
            hint: self.text("hint-entry"),
            ..self.list(open.screen, title, controls)
        }
    }

    pub(crate) fn read_entry(&self, field: Field, text: &str) -> Result<Action, Message> {
        let draft = self.draft.clone();
        let drafted = |recipe| Action::Draft(Box::new(recipe));
        let size_up_to = |max| {
            let fits = |size: &Size| {
                size.width.min(size.height) >= 2 && size.width.max(size.height) <= max
            };
            Some(value::size(text)?).filter(fits).ok_or(msg!("setup-side", min = 2, max = max))
        };
        Ok(match field {
            Field::Speed => Action::Choose(Setting::Speed(Speed::Custom(value::tick(text)?))),
            Field::Size => {
                drafted(Recipe { size: Some(size_up_to(*limits::RANDOM_SIDE.end())?), ..draft })
            }
            Field::Foods => drafted(Recipe { foods: value::number(text, limits::FOODS)?, ..draft }),
            Field::Growth => {
                drafted(Recipe { growth: value::number(text, limits::GROWTH)?, ..draft })
            }
            Field::LevelName => Action::Edit(Edit::Name(value::name(text)?)),
            Field::LevelSize => Action::Edit(Edit::Size(size_up_to(editor::MAX_SIDE)?)),
            Field::LevelGoal => Action::Edit(Edit::Goal(
                Some(value::number(text, 0..=10_000)?).filter(|&goal| goal > 0),
            )),
        })
    }
}
