//! The window front end: draws the app with egui, and passes keys and clicks to it.
//! Internal: no stable interface.

mod bar;
mod board;
#[cfg(target_arch = "wasm32")]
pub mod browser;
mod buttons;
mod canvas;
mod cards;
mod fonts;
mod footer;
mod keys;
mod layout;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
mod pads;
mod page;
mod swipes;
mod synth;
mod transport;
mod welcome;
mod widgets;
mod window;

pub use window::{Platform, Window};
