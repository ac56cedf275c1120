//! The clock, chance, language and signals of the machine.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use chrono::{DateTime, FixedOffset, Local};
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

pub fn date() -> DateTime<FixedOffset> {
    Local::now().fixed_offset()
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

/// Calls `end` from another thread when the system asks the program to stop.
pub fn on_ending_signal(end: impl Fn() + Send + 'static) {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        if let Ok(mut signals) =
            signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])
        {
            std::thread::spawn(move || signals.forever().for_each(|_| end()));
        }
    }
    #[cfg(not(unix))]
    drop(end);
}

/// Has Ctrl-C or a request to end set a flag. A second one ends the program at once.
pub fn on_interrupt(flag: Arc<AtomicBool>) {
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
        let _ = signal_hook::flag::register_conditional_shutdown(signal, 130, flag.clone());
        let _ = signal_hook::flag::register(signal, flag.clone());
    }
}

/// Makes a write past `ulimit -f` fail, as one to a full disk does, and not kill the game.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}
