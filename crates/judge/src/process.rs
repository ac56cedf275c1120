//! Child processes that do not outlive the judge, and nor do their own children.

use std::ffi::OsString;
use std::io;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends its whole group when dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(words: &[OsString]) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = running();
        let child = command.spawn()?;
        running.push(child.id());
        Ok(Self(child))
    }

    pub fn end_group(&self) {
        end_group(self.0.id());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end_group();
        let _ = self.0.kill();
        let _ = self.0.wait();
        running().retain(|&id| id != self.0.id());
    }
}

/// Ends every child and then this program. In groups of their own, the children never hear the
/// terminal's Ctrl-C.
pub fn end_all() -> ! {
    // The lock is kept, so that no other child can start.
    let running = running();
    running.iter().copied().for_each(end_group);
    std::process::exit(130)
}

/// A group that has already ended is no error.
fn end_group(leader: u32) {
    #[cfg(unix)]
    if let Some(leader) = rustix::process::Pid::from_raw(leader as i32) {
        let _ = rustix::process::kill_process_group(leader, rustix::process::Signal::KILL);
    }
    #[cfg(windows)]
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}
