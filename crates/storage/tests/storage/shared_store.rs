//! A store that two programs share, that fails, and that lets the other in between any two calls.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use tanchishe_engine::SplitMix64;
use tanchishe_storage::{MemoryStore, Read, Store, Write, WriteError, block_on};
use tanchishe_text::{Message, msg};

pub struct Shared {
    pub memory: MemoryStore,
    /// Of a hundred calls, how many fail.
    pub failures: usize,
    pub random: SplitMix64,
    /// Each a program's number and a path.
    pub holds: BTreeSet<(usize, String)>,
}

/// One program's way into it.
pub struct SharedStore {
    pub shared: Rc<RefCell<Shared>>,
    pub program: usize,
}

async fn let_the_other_run() {
    let mut has_waited = false;
    poll_fn(
        |_| {
            if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending }
        },
    )
    .await;
}

impl SharedStore {
    async fn may_fail(&self) -> Result<(), Message> {
        let_the_other_run().await;
        let shared = &mut *self.shared.borrow_mut();
        if shared.random.below(100) < shared.failures {
            Err(msg!("error-unreadable"))
        } else {
            Ok(())
        }
    }
}

/// A change may also be made and then reported as failed, as when a disk times out.
impl Store for SharedStore {
    async fn list(&self, folder: &str) -> Vec<Result<String, Message>> {
        match self.may_fail().await {
            Ok(()) => block_on(self.shared.borrow().memory.list(folder)),
            Err(problem) => vec![Err(problem)],
        }
    }

    async fn read(&self, path: &str, limit: u64) -> Read {
        self.may_fail().await?;
        block_on(self.shared.borrow().memory.read(path, limit))
    }

    async fn write(&mut self, writes: &[Write<'_>]) -> Result<(), WriteError> {
        for &write in writes {
            self.may_fail().await.map_err(WriteError::Failed)?;
            block_on(self.shared.borrow_mut().memory.write(&[write]))?;
        }
        self.may_fail().await.map_err(WriteError::Failed)
    }

    async fn remove(&mut self, paths: &[String]) -> Result<(), Message> {
        for path in paths.chunks(1) {
            self.may_fail().await?;
            block_on(self.shared.borrow_mut().memory.remove(path))?;
        }
        self.may_fail().await
    }

    async fn rename(&mut self, from: &str, to: &str) -> Result<bool, Message> {
        self.may_fail().await?;
        block_on(self.shared.borrow_mut().memory.rename(from, to))
    }

    fn set_held(&mut self, path: &str, held: bool) {
        let holds = &mut self.shared.borrow_mut().holds;
        if held {
            holds.insert((self.program, path.into()));
        } else {
            holds.remove(&(self.program, path.into()));
        }
    }

    fn is_held(&self, path: &str) -> bool {
        self.shared.borrow().holds.iter().any(|(_, held)| held == path)
    }

    fn describe(&self, path: &str) -> String {
        path.into()
    }
}
