//! A dialog with one line of text to type.

use tanchishe_formats::link;
use tanchishe_text::{Message, printable};

use crate::shared::{
    Action, AppRequest, Context, Event, MenuAction, Page, Question, Scene, Status,
};
use crate::ui::keys::Key;
use crate::ui::view::Entry;

/// Longer than anything that a question accepts, so that cutting a text never makes it right.
const MAX_CHARS: usize = 2 * link::MAX_CHARS;

pub struct TextEntry {
    question: Question,
    text: String,
    /// Until the first key, the old value is selected.
    is_untouched: bool,
    refusal: Option<Message>,
}

impl TextEntry {
    pub fn new(question: Question) -> Self {
        Self { text: question.text.clone(), question, is_untouched: true, refusal: None }
    }
}

impl Scene for TextEntry {
    fn page(&self, context: &Context) -> Option<Page> {
        let controls = vec![
            context.control("ok", MenuAction::Submit),
            context.control("cancel", Action::Back),
        ];
        let error = self.refusal.as_ref().map(|refusal| context.say(refusal));
        Some(Page {
            paragraphs: vec![context.text(&self.question.prompt)],
            entry: Some(Entry { text: self.text.clone(), selected: self.is_untouched, error }),
            hint: context.text("hint-entry"),
            ..context.list(&self.question.title, controls)
        })
    }

    fn status(&self) -> Status<'_> {
        Status { reads_raw_keys: true, ..Status::default() }
    }

    fn key(&self, key: Key, _page: Option<&Page>, _context: &Context) -> Option<Action> {
        let mut text = if self.is_untouched { String::new() } else { self.text.clone() };
        match key {
            Key::Enter => return Some(MenuAction::Submit.into()),
            Key::Escape => return Some(Action::Back),
            Key::Char(c) => text.push(c),
            Key::Backspace => {
                text.pop();
            }
            Key::Arrow(_) => text.clone_from(&self.text),
            _ => return None,
        }
        Some(MenuAction::Type(text).into())
    }

    /// A refused text stays, with the reason under it.
    fn handle(&mut self, event: Event, _context: &mut Context) -> Option<AppRequest> {
        let Event::Menu(action) = event else { return None };
        match action {
            MenuAction::Type(text) => {
                self.text = printable(&text).chars().take(MAX_CHARS).collect();
                self.refusal = None;
                self.is_untouched = false;
            }
            MenuAction::Submit => match (self.question.read)(&self.text) {
                Ok(action) => return Some(AppRequest::close_then(action)),
                Err(refusal) => self.refusal = Some(refusal),
            },
            MenuAction::Bind(_) | MenuAction::ShowDay(_) | MenuAction::Twists(_) => {}
        }
        None
    }
}
