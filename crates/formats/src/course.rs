//! `course.json`, which marks a folder as a learner's project. See `docs/course.md`.

use serde::{Deserialize, Serialize};
use tanchishe_text::Message;

use crate::source::parse_json;

pub const FILE: &str = "course.json";
pub const MAX_BYTES: u64 = 64 << 10;
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    version: u32,
    pub language: String,
    /// The name of the step that the last hint was for, and how many of its hints were shown.
    #[serde(default)]
    pub hinted_step: String,
    #[serde(default)]
    pub hints_shown: usize,
}

impl Course {
    pub fn new(language: &str) -> Self {
        Self {
            version: VERSION,
            language: language.into(),
            hinted_step: String::new(),
            hints_shown: 0,
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        parse_json(bytes, VERSION)
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("it is plain data") + "\n"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frozen_sample_is_read_and_written_as_it_is() {
        let text = include_str!("../tests/samples/course-v1.json");
        let course = Course::parse(text.as_bytes()).unwrap();
        assert_eq!(
            (&*course.language, &*course.hinted_step, course.hints_shown),
            ("c", "walls", 2)
        );
        assert_eq!(course.to_text(), text);
    }
}
