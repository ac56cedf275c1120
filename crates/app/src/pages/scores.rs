//! The list of score tables, and one table.

use tanchishe_text::msg;

use crate::library::ROWS_A_PAGE;
use crate::{Action, App, Control, Page, Screen, Surface, describe};

impl App {
    pub(super) fn tables(&self) -> Page {
        let tables = self.shelf.tables.as_deref();
        let controls = tables.unwrap_or_default().iter().enumerate().map(|(index, table)| {
            let summary =
                msg!("scores-summary", best = table.best.standing().score, games = table.games);
            let open = Action::Open(Screen::Table { index, page: 0 });
            Control::new(describe::rules(self.settings.lang, &table.best), open)
                .value(self.say(&summary))
        });
        let open = (self.surface == Surface::Browser)
            .then(|| self.control("open-replay", Action::PickReplay));
        let mut page =
            self.list_with_back(Screen::Tables, "menu-scores", controls.chain(open).collect());
        page.paragraphs
            .extend(tables.filter(|tables| tables.is_empty()).map(|_| self.text("scores-none")));
        page
    }

    pub(super) fn table(&self, index: usize, page: usize) -> Page {
        let lang = self.settings.lang;
        let table = self.shelf.tables.as_ref().and_then(|tables| tables.get(index));
        let rows = self.shelf.rows.iter().flatten().enumerate().map(|(row, kept)| {
            let cells =
                describe::row(lang, page * ROWS_A_PAGE + row, &kept.replay, *self.date.offset());
            Control {
                cells: cells.clone(),
                ..Control::new(cells.join(" "), Action::Watch(kept.replay.clone()))
            }
        });
        let mut controls: Vec<Control> = rows.collect();
        if self.shelf.rows.is_some()
            && table.is_some_and(|table| table.games > (page + 1) * ROWS_A_PAGE)
        {
            controls.push(
                self.control(
                    "scores-more",
                    Action::Replace(Screen::Table { index, page: page + 1 }),
                ),
            );
        }
        Page {
            title: table.map(|table| describe::rules(lang, &table.best)).unwrap_or_default(),
            headings: describe::headings(lang),
            hint: self.text("hint-table"),
            ..self.list_with_back(Screen::Table { index, page }, "menu-scores", controls)
        }
    }
}
