//! The list of score tables, and one table.

use std::cmp::Reverse;

use tanchishe_engine::Mode;
use tanchishe_formats::describe;
use tanchishe_storage::{KeptGame, ROWS_A_PAGE, Reply, Request, Table};
use tanchishe_text::msg;

use crate::scenes::{Action, Context, Control, Page, Scene, Screen, Surface};
use crate::ui::effect::Effect;
use crate::ui::view::Fact;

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
    /// `None` while they are being fetched.
    tables: Option<Vec<Table>>,
}

impl TableList {
    pub(crate) fn new(context: &mut Context) -> Self {
        context.ask(Request::Tables);
        Self { tables: None }
    }
}

impl Scene for TableList {
    fn page(&self, context: &Context) -> Option<Page> {
        let (mut controls, mut last_group) = (Vec::new(), None);
        for table in self.tables.iter().flatten() {
            let group = Group::of(table);
            let heading =
                (last_group.replace(group) != Some(group)).then(|| group.heading(context));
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
        if self.tables.as_ref().is_some_and(Vec::is_empty) {
            page.paragraphs.push(context.text("scores-none"));
        }
        Some(page)
    }

    fn receive(&mut self, reply: &Reply, context: &mut Context) -> Option<Action> {
        match reply {
            Reply::Tables(tables) => {
                let newest_day =
                    |table: &Table| table.id.is_daily().then_some(Reverse(table.best.seed));
                let tables = self.tables.insert(tables.clone());
                tables.sort_by_key(|table| (Group::of(table), newest_day(table)));
            }
            Reply::Changed => context.ask(Request::Tables),
            _ => {}
        }
        None
    }
}

pub struct TablePage {
    table: Table,
    page: usize,
    /// `None` while they are being fetched.
    rows: Option<Vec<KeptGame>>,
}

impl TablePage {
    pub(crate) fn new(table: Table, page: usize, context: &mut Context) -> Self {
        context.ask(Request::Rows { table: table.id.clone(), page });
        Self { table, page, rows: None }
    }
}

impl Scene for TablePage {
    fn page(&self, context: &Context) -> Option<Page> {
        let (lang, first) = (context.settings.lang, self.page * ROWS_A_PAGE);
        let mut controls = Vec::new();
        for (index, kept) in (first..).zip(self.rows.iter().flatten()) {
            let cells = describe::row(lang, index, &kept.replay, *context.date.offset());
            let row = Control::new(cells.join(" "), Screen::KeptGame(kept.clone()));
            controls.push(Control { cells, ..row });
        }
        if self.rows.is_some() && self.table.games > first + ROWS_A_PAGE {
            let next = Screen::Table { table: Box::new(self.table.clone()), page: self.page + 1 };
            controls.push(context.control("scores-more", Action::answer(next)));
        }
        // Ranked games are the player's progress. The others only take room.
        if !self.table.best.is_ranked() {
            let delete = Action::answer(Request::DeleteTable(self.table.id.clone()));
            controls.push(context.control("delete-table", Screen::confirm("delete-table", delete)));
        }
        Some(Page {
            title: context.say(&self.table.title),
            headings: describe::headings(lang),
            ..context.list_with_back("menu-scores", controls)
        })
    }

    fn receive(&mut self, reply: &Reply, context: &mut Context) -> Option<Action> {
        match reply {
            Reply::Rows(rows) => self.rows = Some(rows.clone()),
            Reply::Changed => {
                context.ask(Request::Rows { table: self.table.id.clone(), page: self.page })
            }
            _ => {}
        }
        None
    }
}
