//! The games that were left unfinished, to continue or delete.

use tanchishe_storage::{Reply, Request, Unfinished};

use crate::scenes::{Action, Context, Control, Page, Scene, Screen};

/// Each is played through to check it, so a longer list would be slow to open.
const MOST_LISTED: usize = 100;

pub(crate) struct UnfinishedList {
    /// `None` while they are being fetched.
    games: Option<Vec<Unfinished>>,
}

impl UnfinishedList {
    pub fn new(context: &mut Context) -> Self {
        context.ask(Request::Unfinished(MOST_LISTED));
        Self { games: None }
    }
}

impl Scene for UnfinishedList {
    fn page(&self, context: &Context) -> Option<Page> {
        let row = |game: &Unfinished| {
            let date = game.replay.date.with_timezone(context.date.offset()).format("%m-%d %H:%M");
            Control::new(context.say(&game.line), Screen::Unfinished(game.clone()))
                .value(date.to_string())
        };
        let mut page = context
            .list_with_back("menu-unfinished", self.games.iter().flatten().map(row).collect());
        if self.games.as_ref().is_some_and(Vec::is_empty) {
            page.paragraphs.push(context.text("unfinished-none"));
        }
        Some(page)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let Action::DeleteUnfinished(id) = action else { return Some(action) };
        context.ask(Request::DeleteUnfinished(id));
        context.ask(Request::Unfinished(MOST_LISTED));
        None
    }

    fn receive(&mut self, reply: &Reply, _context: &mut Context) -> Option<Action> {
        if let Reply::Unfinished { games, .. } = reply {
            self.games = Some(games.clone());
        }
        None
    }
}

pub(crate) fn unfinished(context: &Context, game: &Unfinished) -> Page {
    let delete = Action::answer(Action::DeleteUnfinished(game.id.clone()));
    let controls = vec![
        context.control("resume", Action::Resume(game.id.clone())),
        context.control("watch-replay", Screen::Replay(game.replay.clone())),
        context.control("export", Action::ExportGame(game.replay.clone())),
        context.control("delete-game", Screen::confirm("delete-game", delete)),
    ];
    Page {
        paragraphs: vec![context.say(&game.line)],
        ..context.list_with_back("menu-unfinished", controls)
    }
}
