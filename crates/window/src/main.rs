//! The `tanchishe-window` program.

// Without this, Windows opens a console behind the window.
#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    tanchishe_window::native::main()
}

// In a browser the page calls into the library, which the linker must keep.
#[cfg(target_arch = "wasm32")]
extern crate tanchishe_window as _;

#[cfg(target_arch = "wasm32")]
fn main() {}
