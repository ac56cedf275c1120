//! The list of levels: to play one, to build a custom game on one, to edit one or to manage one.

use std::sync::Arc;

use tanchishe_content::campaign::{CAMPAIGN, CampaignLevel, LEVELS_A_WORLD, WORLDS};
use tanchishe_content::stars;
use tanchishe_formats::level::{Level, MAX_EDITED_SIDE};
use tanchishe_formats::options::Options;
use tanchishe_storage::{KeptDraft, OwnLevel, Request};
use tanchishe_text::{msg, printable};

use crate::settings::Setting;
use crate::shared::{
    Action, AppRequest, Context, Control, Event, Fetched, Page, Scene, Screen, previews,
};
use crate::ui::fact::Fact;
use crate::ui::preview::Preview;
use crate::ui::view::PageKind;

#[derive(Clone, Copy)]
pub enum Purpose {
    Play,
    Custom,
    Edit,
    Manage,
}

pub struct LevelList {
    purpose: Purpose,
    levels: Fetched<Vec<OwnLevel>>,
    /// A level too large to make out has no picture.
    own: Vec<(OwnLevel, Option<Preview>)>,
    /// Only the editor's list has drafts.
    drafts: Option<Fetched<Vec<KeptDraft>>>,
}

impl LevelList {
    pub(crate) fn new(purpose: Purpose, context: &mut Context) -> Self {
        let levels = Fetched::new(Request::Levels, context);
        let drafts =
            matches!(purpose, Purpose::Edit).then(|| Fetched::new(Request::Drafts, context));
        Self { purpose, levels, own: Vec::new(), drafts }
    }

    fn own_rows(
        &self,
        context: &Context,
        action: impl Fn(&OwnLevel) -> Option<Action>,
    ) -> Vec<Control> {
        let row = |(own, preview): &(OwnLevel, Option<Preview>)| {
            let row = Control::new(printable(&own.level.name), action(own)?)
                .value(own.level.board.size().to_string())
                .detail(printable(&own.file.name));
            let row = match preview {
                Some(preview) => row.preview(preview.clone()),
                None => row,
            };
            Some(Control { fallback: printable(&own.file.name), ..row })
        };
        let mut rows: Vec<Control> = self.own.iter().filter_map(row).collect();
        if let Some(first) = rows.first_mut()
            && !matches!(self.purpose, Purpose::Manage)
        {
            first.heading = Some(context.fact("menu-own-levels", ""));
        }
        rows
    }

    fn to_play(&self, context: &Context) -> Page {
        let play = |level: &Arc<Level>| Action::from(context.settings.level_game(level.clone()));
        let ledger = &context.progress.ledger;
        let mut rows = Vec::new();
        for (index, (row, stars)) in
            campaign_rows(context, play).zip(stars::of_levels(ledger)).enumerate()
        {
            let missing = stars::missing_for(ledger, index);
            let mut row = Control { stars: Some(stars), ..row };
            if missing > 0 {
                let locked = context.say(&msg!("world-locked", count = missing));
                if let Some(heading) = &mut row.heading {
                    heading.value.clone_from(&locked);
                }
                row = Control { stars: None, ..row.detail(locked).enabled(false) };
            }
            rows.push(row);
        }
        let next = rows.iter().position(|row| row.stars == Some(0));
        let stars =
            msg!("level-stars", count = stars::campaign_total(ledger), all = 3 * CAMPAIGN.len());
        rows.extend(self.own_rows(context, |own| Some(play(&own.level))));
        let page = context.list_with_back("menu-levels", rows);
        Page {
            kind: PageKind::Map,
            headline: Some(context.fact("stat-stars", stars::campaign_total(ledger))),
            paragraphs: vec![context.say(&stars)],
            focus: next.unwrap_or(0),
            ..page
        }
    }

    fn to_build_on(&self, context: &Context) -> Page {
        let pick = |level: Option<&Arc<Level>>| {
            let draft = Options { level: level.cloned(), ..context.settings.custom.clone() };
            Action::close_then(Setting::Custom(Box::new(draft)))
        };
        let mut rows = vec![context.control("none", pick(None))];
        rows.extend(campaign_rows(context, |level| pick(Some(level))));
        rows.extend(self.own_rows(context, |own| Some(pick(Some(&own.level)))));
        context.list_with_back("level", rows)
    }

    fn to_edit(&self, context: &Context) -> Page {
        let mut rows = vec![context.control("editor-new", Screen::Editor(None))];
        for kept in self.drafts.iter().flat_map(Fetched::items) {
            let row = Control::new(
                printable(&kept.draft.level.name),
                AppRequest::OpenDraft(kept.id.clone()),
            );
            rows.push(row.value(context.text("editor-unsaved")));
        }
        let edit = |own: &OwnLevel| {
            own.level.is_editable().then(|| Screen::Editor(Some(own.clone())).into())
        };
        rows.extend(self.own_rows(context, edit));
        let copies = campaign_rows(context, |level| Screen::EditorCopy(level.clone()).into());
        rows.extend(copies.map(|mut row| {
            if let Some(heading) = &mut row.heading {
                heading.value = context.text("editor-copy");
            }
            row
        }));
        context.list_with_back("menu-editor", rows)
    }

    fn to_manage(&self, context: &Context) -> Page {
        let rows = self.own_rows(context, |own| Some(Screen::OwnLevel(own.clone()).into()));
        let mut paragraphs = Vec::new();
        if rows.is_empty() {
            paragraphs.push(context.text("own-levels-none"));
        }
        Page { paragraphs, ..context.list_with_back("menu-own-levels", rows) }
    }
}

fn campaign_rows(
    context: &Context,
    action: impl Fn(&Arc<Level>) -> Action,
) -> impl Iterator<Item = Control> {
    let row = move |(index, entry): (usize, &CampaignLevel)| {
        let label = format!("{}. {}", index + 1, context.say(&entry.name()));
        let row = Control::new(label, action(&entry.level)).detail(context.say(&entry.lesson()));
        let world = || context.text(&format!("world-{}", WORLDS[index / LEVELS_A_WORLD].0));
        let heading = index.is_multiple_of(LEVELS_A_WORLD).then(|| Fact::new(world(), ""));
        Control { heading, ..row.preview(previews::campaign_level(index, context)) }
    };
    CAMPAIGN.iter().enumerate().map(row)
}

impl Scene for LevelList {
    fn page(&self, context: &Context) -> Option<Page> {
        Some(match self.purpose {
            Purpose::Play => self.to_play(context),
            Purpose::Custom => self.to_build_on(context),
            Purpose::Edit => self.to_edit(context),
            Purpose::Manage => self.to_manage(context),
        })
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        let Event::Library(news) = event else { return None };
        if let Some(levels) = self.levels.follow(news, context) {
            let with_picture = |own: &OwnLevel| {
                let size = own.level.board.size();
                let is_small = size.width.max(size.height) <= MAX_EDITED_SIDE;
                (own.clone(), is_small.then(|| previews::level(&own.level, context)))
            };
            self.own = levels.iter().map(with_picture).collect();
        }
        if let Some(drafts) = &mut self.drafts {
            drafts.follow(news, context);
        }
        None
    }
}
