//! Text formats, to and from engine values. Internal: no stable interface.
//!
//! Nothing here touches a file. Every error is a [`tanchishe_text::Message`] that names its place.
//! Nothing here knows a built-in level, a puzzle or a daily game: those are in `tanchishe-content`.

pub mod backup;
pub mod case;
pub mod challenge;
pub mod course;
pub mod level;
mod lines;
pub mod link;
pub mod moves;
pub mod options;
mod player;
pub mod progress;
pub mod replay;
pub mod report;
pub mod settings;
pub mod source;
pub mod speed;
pub mod template;
pub mod trace;
pub mod twists;
pub mod value;
