//! Text formats, to and from engine values. Internal: no stable interface.
//!
//! Nothing here touches a file. Every error is a [`tanchishe_text::Message`] that names its place.

pub mod answer;
pub mod campaign;
pub mod case;
pub mod level;
mod lines;
pub mod moves;
pub mod picture;
pub mod replay;
pub mod report;
pub mod source;
pub mod value;
