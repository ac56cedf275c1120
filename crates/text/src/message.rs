//! A sentence that has not been put in a language yet. Errors are messages too.

use std::borrow::Cow;
use std::fmt::Display;

use crate::printable;

/// Builds a [`Message`]: `msg!("error-in-file", file = path.display(), problem = inner)`.
#[macro_export]
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    Text(String),
    Message(Message),
}

/// Arguments may be users' text, so each is made printable on the way in.
impl<T: Display> From<T> for Argument {
    fn from(value: T) -> Self {
        Self::Text(printable(&value.to_string()))
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Says where the problem is: a file, a flag, or a place in a file.
    #[must_use]
    pub fn within(self, place: impl Into<Argument>) -> Self {
        msg!("error-within", place = place, problem = self)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }
}
