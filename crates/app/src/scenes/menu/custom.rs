//! The pages on which a custom game, a versus game or a room's game is put together.

use tanchishe_engine::limits;
use tanchishe_formats::options::{GameOption, Kind, Lineup, OPTIONS, Options};

use tanchishe_content::campaign;
use tanchishe_formats::value;
use tanchishe_online::RoomRules;
use tanchishe_text::{Message, msg};

use super::choices;
use crate::settings::{Setting, Settings};
use crate::shared::rows::strength_row;
use crate::shared::{
    Action, AppRequest, Context, Control, Event, Page, Question, RoomAction, Scene, Screen, twists,
};
use crate::ui::keys::sets_by_place;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    Alone,
    Versus,
    /// The room decides who plays, so the page has no rows for that.
    Room,
}

pub struct Custom {
    company: Company,
    options: Options,
    /// Why they give no game.
    problem: Option<Message>,
}

impl Custom {
    pub(crate) fn new(company: Company, settings: &Settings) -> Self {
        let options = match company {
            Company::Alone => Options { twists: settings.custom.twists, ..settings.versus_game() },
            Company::Versus => Options { lineup: settings.versus, ..settings.versus_game() },
            Company::Room => settings.versus_game(),
        };
        let problem = match company {
            Company::Room => RoomRules::new(&options).err(),
            _ => options.template().err(),
        };
        Self { company, options, problem }
    }

    fn row(&self, option: &'static GameOption, context: &Context) -> Option<Control> {
        let options = &self.options;
        let label = &format!("custom-{}", option.name);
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
                .control(label, Screen::Twists { is_versus: self.company != Company::Alone })
                .value(twists::summary(options.twists, context)),
            Kind::Switch { .. } => {
                let on = options.is_on(option);
                context.switch(label, on, changed(&draft, option, value::flag_name(!on)).ok()?)
            }
            Kind::Count { .. } => {
                let prompt = &format!("flag-{}", option.name);
                let count = options.count(option)?.to_string();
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

/// Each row steps round through the values that make two to four snakes.
fn lineup_rows(lineup: Lineup, context: &Context) -> [Control; 3] {
    let most = limits::SNAKES;
    let least_rivals = usize::from(lineup.people == 1);
    // People who come to play each other want no rival until they ask for one.
    let with_people = |step: usize| {
        let people = (lineup.people - 1 + step) % most + 1;
        Setting::Versus(Lineup { people, rivals: usize::from(people == 1), ..lineup })
    };
    let choices = most - lineup.people - least_rivals + 1;
    let with_rivals = |step: usize| {
        let rivals = (lineup.rivals - least_rivals + step) % choices + least_rivals;
        Setting::Versus(Lineup { rivals, ..lineup })
    };
    let keys: Vec<_> =
        sets_by_place(lineup.people).iter().map(|&set| context.steering_name(set)).collect();
    let people = context
        .control("versus-people", with_people(1))
        .steps(with_people(most - 1), with_people(1));
    let rivals = context
        .control("versus-rivals", with_rivals(1))
        .steps(with_rivals(choices - 1), with_rivals(1));
    [
        people.value(lineup.people.to_string()).detail(match lineup.people {
            2.. if !context.by_touch => context.say(&msg!("versus-keys", keys = keys.join(" / "))),
            _ => String::new(),
        }),
        rivals.value(lineup.rivals.to_string()).enabled(choices > 1),
        strength_row(lineup, |lineup| Setting::Versus(lineup).into(), context)
            .enabled(lineup.rivals > 0),
    ]
}

impl Scene for Custom {
    fn page(&self, context: &Context) -> Option<Page> {
        let (title, play) = match self.company {
            Company::Alone => ("menu-custom", context.control("menu-play", self.options.clone())),
            Company::Versus => ("menu-versus", context.control("menu-play", self.options.clone())),
            Company::Room => {
                let choose = Action::close_then(RoomAction::Game(Box::new(self.options.clone())));
                ("room-change", context.control("room-use-game", choose))
            }
        };
        let mut controls = vec![play.enabled(self.problem.is_none())];
        if self.company == Company::Versus {
            controls.extend(lineup_rows(self.options.lineup, context));
        }
        if self.company == Company::Room {
            controls.push(choices::speed_presets(context));
        }
        let mut offered: Vec<_> = OPTIONS.iter().filter(|option| option.is_offered).collect();
        offered.sort_by_key(|option| !matches!(option.kind, Kind::Mode | Kind::Twists));
        controls.extend(offered.into_iter().filter_map(|option| self.row(option, context)));
        if self.company == Company::Versus {
            controls.push(context.control("menu-matches", Screen::Matches));
        }
        let mut page = context.list_with_back(title, controls);
        if let Some(problem) = self.problem.clone() {
            page.paragraphs.push(context.say(&msg!("custom-cannot", problem = problem)));
        }
        Some(page)
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        if let Event::SettingChanged(_) = event {
            *self = Self::new(self.company, &context.settings);
        }
        None
    }
}
