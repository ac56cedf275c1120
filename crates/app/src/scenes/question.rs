//! Something that a scene asks the player to type.

use std::fmt;
use std::rc::Rc;

use tanchishe_text::Message;

use super::{Action, Screen};

type Reader = dyn Fn(&str) -> Result<Action, Message>;

#[derive(Clone)]
pub struct Question {
    /// Ids of messages.
    pub(super) title: String,
    pub(super) prompt: String,
    /// The value so far.
    pub(super) text: String,
    /// What the text asks for, or why it is refused.
    pub(super) read: Rc<Reader>,
}

impl Question {
    pub(super) fn screen(
        title: &str,
        prompt: &str,
        text: &str,
        read: impl Fn(&str) -> Result<Action, Message> + 'static,
    ) -> Screen {
        Screen::Question(Self {
            title: title.into(),
            prompt: prompt.into(),
            text: text.into(),
            read: Rc::new(read),
        })
    }
}

impl fmt::Debug for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Question({})", self.title)
    }
}
