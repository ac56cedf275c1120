//! The page of games that the player sets up or draws.

use tanchishe_formats::options::Options;
use tanchishe_storage::{KeptDraft, Request};
use tanchishe_text::printable;

use super::choices;
use crate::shared::{
    AppRequest, Context, Control, Event, Fetched, Page, Role, Scene, Screen, Surface, previews,
};

pub(crate) struct FreePlay {
    drafts: Fetched<Vec<KeptDraft>>,
}

impl FreePlay {
    pub fn new(context: &mut Context) -> Self {
        Self { drafts: Fetched::new(Request::Drafts, context) }
    }

    fn editor_rows(&self, context: &Context) -> Vec<Control> {
        if context.editor_is_open {
            return vec![context.control("menu-draft", AppRequest::Return(Role::Editor))];
        }
        let mut rows = vec![context.explained("menu-editor", Screen::EditorStart)];
        if let Some(kept) = self.drafts.items().first() {
            let row = context.control("menu-draft", AppRequest::OpenDraft(kept.id.clone()));
            rows.push(row.detail(printable(&kept.draft.level.name)));
        }
        rows
    }
}

impl Scene for FreePlay {
    fn page(&self, context: &Context) -> Option<Page> {
        let game = context.settings.chosen_game();
        let mode = game.mode;
        let watched = Options { autopilot: true, ..game.clone() };
        let mut controls = vec![
            context.control("menu-play", game).detail(choices::mode_line(context, mode)),
            choices::mode_link(context),
            choices::size_presets(context),
            choices::speed_presets(context),
            choices::theme_link(context),
            context.explained("menu-custom", Screen::Custom),
            context.explained("menu-watch", watched),
        ];
        if context.surface != Surface::Terminal {
            controls.extend(self.editor_rows(context));
        }
        let preview = (context.surface == Surface::Terminal).then(|| previews::mode(mode, context));
        Some(Page { preview, ..context.list_with_back("menu-free-play", controls) })
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        let Event::Library(news) = event else { return None };
        self.drafts.follow(news, context);
        None
    }
}
