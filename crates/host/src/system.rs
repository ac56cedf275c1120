//! The clock, chance, language and signals of the machine.

#[cfg(unix)]
mod hang_up;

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

/// Calls `end` from another thread each time that the system asks the program to stop.
#[cfg(unix)]
pub fn on_ending_signal(end: impl Fn() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut ending = vec![SIGINT, SIGQUIT, SIGTERM];
    if !hang_up::is_ignored() {
        ending.push(SIGHUP);
    }
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(ending) {
        std::thread::spawn(move || {
            for _ in signals.forever() {
                end();
            }
        });
    }
}

/// Calls `end` from another thread at each Ctrl-C. Windows has no way to wait for a signal.
#[cfg(not(unix))]
pub fn on_ending_signal(end: impl Fn() + Send + 'static) {
    const POLL_PAUSE: Duration = Duration::from_millis(100);
    let is_asked = Arc::new(AtomicBool::new(false));
    if signal_hook::flag::register(signal_hook::consts::SIGINT, is_asked.clone()).is_ok() {
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(POLL_PAUSE);
                if is_asked.swap(false, std::sync::atomic::Ordering::Relaxed) {
                    end();
                }
            }
        });
    }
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
