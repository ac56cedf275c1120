//! Child processes that do not outlive the judge. Nor do their own children.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// How often a wait for output stops to see whether the process has exited.
pub const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// The exit code that shells give a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());
static FOLDER: Mutex<Option<PathBuf>> = Mutex::new(None);

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A child in a process group of its own. Dropping it ends the whole group.
pub struct Process {
    pub child: Child,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = running();
        let child = command.spawn()?;
        running.push(child.id());
        Ok(Self { child })
    }

    /// The exit status, or `None` if the process is still running at the deadline.
    pub fn wait_until(&mut self, deadline: Instant) -> Option<ExitStatus> {
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => {
                    std::thread::sleep(Duration::from_micros(500));
                }
                status => return status.ok().flatten(),
            }
        }
    }

    pub fn end_group(&self) {
        end_group(self.child.id());
    }

    /// A process that has exited may have left others in the background, which keep its pipes open.
    pub fn end_group_if_exited(&mut self) {
        if matches!(self.child.try_wait(), Ok(Some(_))) {
            self.end_group();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end_group();
        let _ = self.child.kill();
        let _ = self.child.wait();
        running().retain(|&id| id != self.child.id());
    }
}

/// Has `end_all` remove the folder that the children work in.
pub fn remove_at_end(folder: &Path) {
    *FOLDER.lock().unwrap_or_else(PoisonError::into_inner) = Some(folder.into());
}

/// Ends every child and then this program. In groups of their own, the children never hear the
/// terminal's Ctrl-C.
pub fn end_all() -> ! {
    // The lock is kept, so that no other child can start.
    let running = running();
    for &leader in running.iter() {
        end_group(leader);
    }
    if let Some(folder) = FOLDER.lock().unwrap_or_else(PoisonError::into_inner).take() {
        let _ = std::fs::remove_dir_all(folder);
    }
    std::process::exit(INTERRUPTED)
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
