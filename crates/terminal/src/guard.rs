//! Takes the terminal over, and always gives it back.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

/// Keep the title, switch to the other screen, hide the cursor, stop wrapping lines, and report
/// the loss of focus.
const TAKE: &str = "\x1b[22;0t\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h";
/// It clears first, since a terminal with only one screen would go on showing the game.
const GIVE_BACK: &str = "\x1b[?1004l\x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l\x1b[23;0t";

static TAKEN: AtomicBool = AtomicBool::new(false);

/// Gives the terminal back when dropped.
pub struct Guard(());

impl Guard {
    pub fn new() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            // The message is printed before anything is dropped, and would vanish with the screen.
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                give_back();
                report(panic);
            }));
        });
        let guard = Self(());
        take()?;
        Ok(guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        give_back();
    }
}

pub fn take() -> io::Result<()> {
    #[cfg(windows)]
    crossterm::ansi_support::supports_ansi();
    crossterm::terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    write(TAKE)
}

pub fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        // These fail only when the terminal is gone, and then there is nothing to restore.
        let _ = write(GIVE_BACK);
        let _ = crossterm::terminal::disable_raw_mode();
    }
}

/// Empties the screen, for a command that prints a page at a time.
pub fn clear() {
    #[cfg(windows)]
    crossterm::ansi_support::supports_ansi();
    // The text that follows will find out if the terminal is gone.
    let _ = write("\x1b[H\x1b[2J");
}

pub fn write(text: &str) -> io::Result<()> {
    let mut terminal = io::stdout().lock();
    terminal.write_all(text.as_bytes())?;
    terminal.flush()
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Runs itself again inside a pty, and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_message() {
        if std::env::var_os("PANIC_IN_PTY").is_some() {
            std::mem::forget(Guard::new().unwrap());
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let cooked = pty.master.get_termios().unwrap().local_flags;
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives", "--nocapture"]);
        command.env("PANIC_IN_PTY", "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());
        assert!(output.split_once(GIVE_BACK).unwrap().1.contains("on purpose"), "{output}");
        assert_eq!(pty.master.get_termios().unwrap().local_flags, cooked);
    }
}
