//! The question before anything is ended or deleted.

use crate::shared::{Action, Context, Page};

/// It opens with the focus on Cancel, so that the key that led here cannot also answer it.
pub(crate) fn confirm(context: &Context, id: &str, action: &Action) -> Page {
    let controls = vec![
        context.control("cancel", Action::Back),
        context.control(id, Action::close_then(action.clone())),
    ];
    Page { paragraphs: vec![context.text(&format!("{id}-line"))], ..context.list(id, controls) }
}
