//! Keys and signals on Linux and macOS.

use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;

use rustix::process::{self, Signal};
use signal_hook::consts::{SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::escape_codes::Decoder;
use super::{Input, PROBE};
use crate::guard;

/// Set while a stop signal that we sent to our own group is on its way back to us.
static OWN_STOP: AtomicBool = AtomicBool::new(false);

pub fn listen(inputs: Sender<Input>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTSTP, SIGWINCH])?;
    let from_signals = inputs.clone();
    thread::spawn(move || {
        for signal in signals.forever() {
            let input = match signal {
                SIGWINCH => Input::Redraw,
                _ if OWN_STOP.swap(false, Ordering::SeqCst) => continue,
                _ => Input::Suspend,
            };
            if from_signals.send(input).is_err() {
                return;
            }
        }
    });

    let (pieces, received) = mpsc::channel();
    thread::spawn(move || read_until_closed(&pieces));
    thread::spawn(move || {
        let mut decoder = Decoder::default();
        loop {
            let decoded = match received.recv_timeout(decoder.timeout()) {
                Ok(bytes) => decoder.decode(&bytes),
                Err(RecvTimeoutError::Timeout) => decoder.give_up(),
                Err(RecvTimeoutError::Disconnected) => return inputs.send(Input::Leave),
            };
            for input in decoded {
                inputs.send(input)?;
            }
        }
    });
    Ok(())
}

fn read_until_closed(pieces: &Sender<Vec<u8>>) {
    let mut buffer = [0; 256];
    loop {
        match io::stdin().read(&mut buffer) {
            Ok(length) if length > 0 && pieces.send(buffer[..length].to_vec()).is_ok() => {}
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}

/// The answer comes as an [`Input`], or never; nothing waits for it.
pub fn ask_symbol_width(_inputs: &Sender<Input>) -> io::Result<()> {
    guard::write(&format!("{PROBE}\x1b[6n"))
}

/// Whether a shell could bring us back. One that could gives each job a process group of its own.
pub fn can_suspend() -> bool {
    process::getsid(None) != Ok(process::getpgrp())
}

/// Stops the job as Ctrl-Z does outside raw mode, and returns after `fg`.
pub fn suspend() -> io::Result<()> {
    // A script that started us must stop too, or the shell would go on waiting for it.
    if rustix::termios::tcgetpgrp(io::stdin()) == Ok(process::getpgrp()) {
        OWN_STOP.store(true, Ordering::SeqCst);
        process::kill_current_process_group(Signal::TSTP)?;
    }
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}
