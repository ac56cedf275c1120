//! Child processes that do not outlive the judge, and nor do their own children.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());
static FOLDER: OnceLock<PathBuf> = OnceLock::new();

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends its whole group when dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = running();
        let child = command.spawn()?;
        running.push(child.id());
        Ok(Self(child))
    }

    /// `None` if it is still running then.
    pub fn wait_until(&mut self, deadline: Instant) -> Option<ExitStatus> {
        loop {
            match self.0.try_wait() {
                Ok(None) if Instant::now() < deadline => {
                    std::thread::sleep(Duration::from_micros(500))
                }
                status => return status.ok().flatten(),
            }
        }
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

/// Has `end_all` remove the folder that the children work in.
pub fn remove_at_end(folder: &Path) {
    FOLDER.get_or_init(|| folder.into());
}

/// Ends every child and then this program. In groups of their own, the children never hear the
/// terminal's Ctrl-C.
pub fn end_all() -> ! {
    // The lock is kept, so that no other child can start.
    let running = running();
    running.iter().copied().for_each(end_group);
    let _ = FOLDER.get().map(std::fs::remove_dir_all);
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
