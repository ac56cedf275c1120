//! The list of levels: to play one, to build a custom game on one, or to edit one.

use std::sync::Arc;

use tanchishe_formats::campaign::CAMPAIGN;
use tanchishe_formats::level::Level;
use tanchishe_formats::options::Options;
use tanchishe_formats::replay::Replay;
use tanchishe_storage::{KeptDraft, OwnLevel, Reply, Request};
use tanchishe_text::{msg, printable};

use crate::scenes::{Action, Context, Control, Page, Scene, Screen};
use crate::settings::Setting;

#[derive(Clone, Copy)]
pub enum Purpose {
    Play,
    Custom,
    Edit,
}

pub struct LevelList {
    purpose: Purpose,
    own: Vec<OwnLevel>,
    wins: Vec<Arc<Replay>>,
    drafts: Vec<KeptDraft>,
}

impl LevelList {
    pub(crate) fn new(purpose: Purpose, context: &mut Context) -> Self {
        context.ask(Request::Levels);
        if matches!(purpose, Purpose::Edit) {
            context.ask(Request::Unfinished(2));
        }
        Self { purpose, own: Vec::new(), wins: Vec::new(), drafts: Vec::new() }
    }

    /// The campaign, then the player's own.
    fn rows(&self, context: &Context, action: impl Fn(Arc<Level>) -> Action) -> Vec<Control> {
        let mut rows = Vec::new();
        for (number, entry) in (1..).zip(CAMPAIGN.iter()) {
            let state = match entry.is_cleared(&self.wins) {
                true => msg!("level-cleared"),
                false => msg!("rules-foods", count = entry.level.goal.unwrap_or(0)),
            };
            let label = format!("{number}. {}", context.say(&entry.name()));
            let row = Control::new(label, action(entry.level.clone())).value(context.say(&state));
            rows.push(row.detail(context.say(&entry.lesson())));
        }
        rows.extend(self.own.iter().map(|own| own_row(own, action(own.level.clone()))));
        rows
    }

    fn to_play(&self, context: &Context) -> Page {
        let rows = self.rows(context, |level| context.settings.level_game(level).into());
        let next = CAMPAIGN.iter().position(|entry| !entry.is_cleared(&self.wins));
        Page { focus: next.unwrap_or(0), ..context.list_with_back("menu-levels", rows) }
    }

    fn to_build_on(&self, context: &Context) -> Page {
        let pick = |level| {
            let draft = Options { level, ..context.settings.custom.clone() };
            Action::answer(Setting::Custom(Box::new(draft)))
        };
        let mut rows = vec![context.control("none", pick(None))];
        rows.extend(self.rows(context, |level| pick(Some(level))));
        context.list_with_back("level", rows)
    }

    fn to_edit(&self, context: &Context) -> Page {
        let mut rows = vec![context.control("editor-new", Screen::Editor(None))];
        for kept in &self.drafts {
            let row = Control::new(
                printable(&kept.draft.level.name),
                Screen::Draft(Box::new(kept.clone())),
            );
            rows.push(row.value(context.text("editor-unsaved")));
        }
        for own in self.own.iter().filter(|own| own.level.is_editable()) {
            rows.push(own_row(own, Screen::Editor(Some(own.clone())).into()));
        }
        context.list_with_back("menu-editor", rows)
    }
}

fn own_row(own: &OwnLevel, action: Action) -> Control {
    let row =
        Control::new(printable(&own.level.name), action).value(own.level.board.size().to_string());
    Control { fallback: printable(&own.file), ..row.detail(printable(&own.file)) }
}

impl Scene for LevelList {
    fn page(&self, context: &Context) -> Option<Page> {
        Some(match self.purpose {
            Purpose::Play => self.to_play(context),
            Purpose::Custom => self.to_build_on(context),
            Purpose::Edit => self.to_edit(context),
        })
    }

    fn receive(&mut self, reply: &Reply, _context: &mut Context) -> Option<Action> {
        match reply {
            Reply::Levels { own, wins } => (self.own, self.wins) = (own.clone(), wins.clone()),
            Reply::Unfinished { drafts, .. } => self.drafts.clone_from(drafts),
            _ => {}
        }
        None
    }
}
