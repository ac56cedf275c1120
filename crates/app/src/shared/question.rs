//! Something that a scene asks the player to type.

use std::fmt;
use std::rc::Rc;

use tanchishe_text::Message;

use super::{Action, Screen};

type Reader = dyn Fn(&str) -> Result<Action, Message>;

#[derive(Clone)]
pub struct Question {
    /// The title and the prompt are ids of messages.
    pub(crate) title: String,
    pub(crate) prompt: String,
    /// The value so far.
    pub(crate) text: String,
    /// What the text asks for, or why it is refused.
    pub(crate) read: Rc<Reader>,
}

impl Question {
    pub(crate) fn screen(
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
