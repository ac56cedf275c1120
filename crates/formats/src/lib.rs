//! Text formats, to and from engine values. Internal: no stable interface.
//!
//! Nothing here touches a file. Every error is a [`tanchishe_text::Message`] that names its place.

pub mod backup;
pub mod campaign;
pub mod case;
pub mod daily;
pub mod describe;
pub mod level;
mod lines;
pub mod link;
pub mod moves;
pub mod options;
pub mod progress;
pub mod puzzles;
pub mod replay;
pub mod report;
pub mod settings;
pub mod source;
pub mod speed;
pub mod stars;
pub mod template;
pub mod trace;
pub mod twists;
pub mod value;
