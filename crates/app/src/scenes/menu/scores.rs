//! The list of score tables, and one table.

use std::cmp::Reverse;

use tanchishe_content::describe;
use tanchishe_engine::Mode;
use tanchishe_storage::{Errand, KeptGame, ROWS_A_PAGE, Request, Table};
use tanchishe_text::msg;

use crate::shared::{
    Action, AppRequest, Context, Control, Event, Fetched, Page, Scene, Screen, Surface,
};
use crate::ui::effect::Effect;
use crate::ui::fact::Fact;

/// The tables stand under these headings, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Mode(Mode),
    Levels,
    Daily,
}

impl Group {
    fn of(table: &Table) -> Self {
        match &table.best {
            _ if table.id.is_daily() => Self::Daily,
            best if best.level_name.is_some() && best.mode == Mode::Classic => Self::Levels,
            best => Self::Mode(best.mode),
        }
    }

    fn heading(self, context: &Context) -> Fact {
        match self {
            Self::Mode(mode) => Fact::new(context.say(&describe::mode(mode)), ""),
            Self::Levels => context.fact("menu-levels", ""),
            Self::Daily => context.fact("menu-daily", ""),
        }
    }
}

pub struct TableList {
    tables: Fetched<Vec<Table>>,
}

impl TableList {
    pub(crate) fn new(context: &mut Context) -> Self {
        Self { tables: Fetched::new(Request::Tables, context) }
    }
}

impl Scene for TableList {
    fn page(&self, context: &Context) -> Option<Page> {
        let mut controls = Vec::new();
        let mut last_group = None;
        for table in self.tables.items() {
            let group = Group::of(table);
            let heading = (last_group != Some(group)).then(|| group.heading(context));
            last_group = Some(group);
            let summary =
                msg!("scores-summary", best = table.best.standing().score, games = table.games);
            let open = Screen::Table { table: Box::new(table.clone()), page: 0 };
            let row = Control::new(context.say(&table.title), open).value(context.say(&summary));
            controls.push(Control { heading, ..row });
        }
        if context.surface == Surface::Browser {
            controls.push(context.control("open-replay", Effect::PickFile));
        }
        let mut page = context.list_with_back("menu-scores", controls);
        if self.tables.is_known_to_be_empty() {
            page.paragraphs.push(context.text("scores-none"));
        }
        Some(page)
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        let Event::Library(news) = event else { return None };
        let newest_day = |table: &Table| table.id.is_daily().then_some(Reverse(table.best.seed));
        if let Some(tables) = self.tables.follow(news, context) {
            tables.sort_by_key(|table| (Group::of(table), newest_day(table)));
        }
        None
    }
}

pub struct TablePage {
    table: Table,
    page: usize,
    rows: Fetched<Vec<KeptGame>>,
}

impl TablePage {
    pub(crate) fn new(table: Table, page: usize, context: &mut Context) -> Self {
        let id = table.id.clone();
        let rows =
            Fetched::new(move |reply| Request::Rows { table: id.clone(), page, reply }, context);
        Self { table, page, rows }
    }

    fn turn_to(&self, page: usize) -> Action {
        Action::close_then(Screen::Table { table: Box::new(self.table.clone()), page })
    }
}

impl Scene for TablePage {
    fn page(&self, context: &Context) -> Option<Page> {
        let lang = context.settings.lang;
        let first = self.page * ROWS_A_PAGE;
        let mut controls = Vec::new();
        for (index, kept) in (first..).zip(self.rows.items()) {
            let cells = describe::row(lang, index, &kept.replay, *context.date.offset());
            let row = Control::new(cells.join(" "), Screen::KeptGame(kept.clone()));
            controls.push(Control { cells, ..row });
        }
        if self.rows.get().is_some() && self.table.games > first + ROWS_A_PAGE {
            controls.push(context.control("scores-next", self.turn_to(self.page + 1)));
        }
        if self.rows.get().is_some() && self.page > 0 {
            controls.push(context.control("scores-previous", self.turn_to(self.page - 1)));
        }
        // Ranked games are the player's progress. The others only take room.
        if !self.table.best.is_ranked() {
            let delete = Action::close_then(Errand::DeleteTable(self.table.id.clone()));
            controls.push(context.control("delete-table", Screen::confirm("delete-table", delete)));
        }
        Some(Page {
            title: context.say(&self.table.title),
            headings: describe::headings(lang),
            ..context.list_with_back("menu-scores", controls)
        })
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        let Event::Library(news) = event else { return None };
        self.rows.follow(news, context);
        None
    }
}
