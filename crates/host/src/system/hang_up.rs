//! Whether the program was started with SIGHUP ignored, as `nohup` does.

#![allow(unsafe_code, reason = "no safe crate reads how a signal is handled")]

use std::{mem, ptr};

pub fn is_ignored() -> bool {
    // SAFETY: all zeroes are a valid `sigaction`. With no new action, the call only writes the
    // current one into it.
    unsafe {
        let mut current: libc::sigaction = mem::zeroed();
        libc::sigaction(libc::SIGHUP, ptr::null(), &mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}
