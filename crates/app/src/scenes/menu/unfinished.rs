//! The games that were left unfinished, to continue or delete.

use tanchishe_storage::{Errand, Request, Unfinished};

use crate::shared::{Action, AppRequest, Context, Control, Event, Fetched, Page, Scene, Screen};

/// Each is played through to check it, so a longer list would be slow to open.
const MOST_LISTED: usize = 100;

pub(crate) struct UnfinishedList {
    games: Fetched<Vec<Unfinished>>,
}

impl UnfinishedList {
    pub fn new(context: &mut Context) -> Self {
        let request = |reply| Request::Unfinished { most: MOST_LISTED, reply };
        Self { games: Fetched::new(request, context) }
    }
}

impl Scene for UnfinishedList {
    fn page(&self, context: &Context) -> Option<Page> {
        let row = |game: &Unfinished| {
            let date = game.replay.date.with_timezone(context.date.offset()).format("%m-%d %H:%M");
            Control::new(context.say(&game.line), Screen::Unfinished(game.clone()))
                .value(date.to_string())
        };
        let mut page =
            context.list_with_back("menu-unfinished", self.games.items().iter().map(row).collect());
        if self.games.is_known_to_be_empty() {
            page.paragraphs.push(context.text("unfinished-none"));
        }
        Some(page)
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        let Event::Library(news) = event else { return None };
        self.games.follow(news, context);
        None
    }
}

pub(crate) fn unfinished(context: &Context, game: &Unfinished) -> Page {
    let delete = Action::close_then(Errand::DeleteUnfinished(game.id.clone()));
    let controls = vec![
        context.control("resume", AppRequest::Resume(game.id.clone())),
        context.control("watch-replay", Screen::Replay(game.replay.clone())),
        context.control("export", AppRequest::ExportGame(game.replay.clone())),
        context.control("delete-game", Screen::confirm("delete-game", delete)),
    ];
    Page {
        paragraphs: vec![context.say(&game.line)],
        ..context.list_with_back("menu-unfinished", controls)
    }
}
