//! The pages on which a custom or a versus game is put together.

use tanchishe_engine::limits;
use tanchishe_formats::options::{GameOption, Kind, Lineup, OPTIONS, Options};
use tanchishe_formats::replay::Player;
use tanchishe_formats::{campaign, value};
use tanchishe_text::{Message, msg};

use super::choices;
use crate::scenes::{Action, Context, Control, Page, Question, Scene, Screen, twists};
use crate::settings::{Setting, Settings};

pub struct Custom {
    is_versus: bool,
    options: Options,
    /// Why they give no game.
    problem: Option<Message>,
}

impl Custom {
    pub(crate) fn alone(context: &Context) -> Self {
        Self::new(false, &context.settings)
    }

    pub(crate) fn versus(context: &Context) -> Self {
        Self::new(true, &context.settings)
    }

    fn new(is_versus: bool, settings: &Settings) -> Self {
        let Options { mode, tick, lineup, .. } = settings.chosen_game();
        let lineup = if is_versus { settings.versus } else { lineup };
        let twists = if is_versus { settings.versus_twists } else { settings.custom.twists };
        let options = Options { mode, tick, lineup, twists, ..settings.custom.clone() };
        Self { is_versus, problem: options.template().err(), options }
    }

    fn row(&self, option: &'static GameOption, context: &Context) -> Option<Control> {
        let (options, label) = (&self.options, &format!("custom-{}", option.name));
        let level = options.level.as_deref();
        let draft = context.settings.custom.clone();
        Some(match option.kind {
            Kind::Mode => choices::mode_link(context),
            Kind::Level => {
                let name = level.map(|level| campaign::label(&level.name, level.board.size()));
                let name = context.say(&name.unwrap_or(msg!("none")));
                context.control("level", Screen::LevelChoice).value(name)
            }
            Kind::Size => {
                let size = level.map(|level| level.board.size()).or(options.size);
                let size = size.unwrap_or(options.mode.size()).to_string();
                let question = Question::screen(label, "entry-size", &size, move |text| {
                    let size = Some(value::size_up_to(text, *limits::RANDOM_SIDE.end())?);
                    Ok(Setting::Custom(Box::new(Options { size, ..draft.clone() })).into())
                });
                context.control(label, question).value(size).enabled(level.is_none())
            }
            Kind::Twists => context
                .control(label, Screen::Twists { is_versus: self.is_versus })
                .value(twists::summary(options.twists, context)),
            Kind::Switch { .. } => {
                let on = options.is_on(option);
                context.switch(label, on, changed(&draft, option, value::flag_name(!on)).ok()?)
            }
            Kind::Count { .. } => {
                let (prompt, count) =
                    (&format!("flag-{}", option.name), options.count(option)?.to_string());
                let question = Question::screen(label, prompt, &count, move |text| {
                    changed(&draft, option, text)
                });
                context.control(label, question).value(count)
            }
            _ => return None,
        })
    }
}

fn changed(draft: &Options, option: &GameOption, text: &str) -> Result<Action, Message> {
    let mut draft = Box::new(draft.clone());
    draft.set(option, text)?;
    Ok(Setting::Custom(draft).into())
}

/// Each row steps to its next value, and skips any that would not make two to four snakes.
fn lineup_rows(lineup: Lineup, context: &Context) -> [Control; 3] {
    let fit = |people: usize, rivals: usize| {
        let rivals = if people + rivals > limits::SNAKES { 0 } else { rivals };
        Setting::Versus(Lineup { people, rivals: rivals.max(2 - people), ..lineup })
    };
    let strength = Player::RIVALS[lineup.strength as usize % Player::RIVALS.len()];
    let people = if lineup.people == 1 || context.by_touch {
        lineup.people.to_string()
    } else {
        format!("2 ({}, {})", context.steering_name(0), context.steering_name(1))
    };
    [
        context
            .control("versus-people", fit(3 - lineup.people, lineup.rivals.min(2)))
            .value(people),
        context
            .control("versus-rivals", fit(lineup.people, lineup.rivals + 1))
            .value(lineup.rivals.to_string()),
        context
            .control("versus-strength", Setting::Versus(Lineup { strength, ..lineup }))
            .value(context.text(&format!("strength-{}", lineup.strength.name()))),
    ]
}

impl Scene for Custom {
    fn page(&self, context: &Context) -> Option<Page> {
        let play = context.control("menu-play", self.options.clone());
        let mut controls = vec![play.enabled(self.problem.is_none())];
        if self.is_versus {
            controls.extend(lineup_rows(self.options.lineup, context));
        }
        let mut offered: Vec<_> = OPTIONS.iter().filter(|option| option.is_offered).collect();
        offered.sort_by_key(|option| !matches!(option.kind, Kind::Mode | Kind::Twists));
        controls.extend(offered.into_iter().filter_map(|option| self.row(option, context)));
        let title = if self.is_versus { "menu-versus" } else { "menu-custom" };
        let mut page = context.list_with_back(title, controls);
        if let Some(problem) = self.problem.clone() {
            page.paragraphs.push(context.say(&msg!("custom-cannot", problem = problem)));
        }
        Some(page)
    }

    fn setting_changed(&mut self, _setting: &Setting, context: &mut Context) {
        *self = Self::new(self.is_versus, &context.settings);
    }
}
