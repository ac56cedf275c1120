//! Every sentence that Tanchishe shows, in every language. Internal: no stable interface.
//!
//! Code builds a [`Message`] with [`msg!`], and the edge of the program turns it into text with
//! [`Lang::say`]. The sentences are Fluent files in `messages/`.

mod catalogue;
mod lang;
mod message;
mod printable;

pub use lang::Lang;
pub use message::{Argument, Message};
pub use printable::{excerpt, half_width, is_unprintable, printable};
