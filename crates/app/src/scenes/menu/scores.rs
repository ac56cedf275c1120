//! The list of score tables, and one table.

use tanchishe_formats::describe;
use tanchishe_storage::{KeptGame, ROWS_A_PAGE, Reply, Request, Table};
use tanchishe_text::msg;

use crate::scenes::{Action, Context, Control, Page, Scene, Screen, Surface};
use crate::ui::effect::Effect;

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
        let mut controls = Vec::new();
        for table in self.tables.iter().flatten() {
            let summary =
                msg!("scores-summary", best = table.best.standing().score, games = table.games);
            let open = Screen::Table { table: Box::new(table.clone()), page: 0 };
            controls
                .push(Control::new(context.say(&table.title), open).value(context.say(&summary)));
        }
        if context.surface == Surface::Browser {
            let pick = Action::Effect(Box::new(Effect::PickReplay));
            controls.push(context.control("open-replay", pick));
        }
        let mut page = context.list_with_back("menu-scores", controls);
        if self.tables.as_ref().is_some_and(Vec::is_empty) {
            page.paragraphs.push(context.text("scores-none"));
        }
        Some(page)
    }

    fn receive(&mut self, reply: &Reply, _context: &mut Context) -> Option<Action> {
        if let Reply::Tables(tables) = reply {
            self.tables = Some(tables.clone());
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
            let row = Control::new(cells.join(" "), Screen::Replay(kept.replay.clone()));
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
            hint: context.text("hint-table"),
            ..context.list_with_back("menu-scores", controls)
        })
    }

    fn receive(&mut self, reply: &Reply, _context: &mut Context) -> Option<Action> {
        if let Reply::Rows(rows) = reply {
            self.rows = Some(rows.clone());
        }
        None
    }
}
