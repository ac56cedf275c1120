//! The clock, chance and language of the machine.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use tanchishe_text::Lang;

/// The time as the app takes it.
#[derive(Clone, Copy, Debug)]
pub struct Clock(Instant);

impl Clock {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn now(self) -> Duration {
        self.0.elapsed()
    }
}

pub fn entropy() -> u64 {
    // The standard library keys each hasher with the system's randomness.
    RandomState::new().hash_one(())
}

pub fn system_lang() -> Lang {
    // `C` is a choice of plain English that outranks the locales after it.
    let lang = |locale: String| Lang::from_locale(&locale).or((locale == "C").then_some(Lang::En));
    sys_locale::get_locales().find_map(lang).unwrap_or_default()
}
