//! The window front end: draws the app with egui, and passes keys and clicks to it.
//! Internal: no stable interface.

mod bar;
mod board;
#[cfg(target_arch = "wasm32")]
pub mod browser;
mod buttons;
mod canvas;
mod door;
mod fonts;
mod footer;
mod hud;
mod keys;
mod layout;
mod legend;
mod map;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
mod pads;
mod page;
mod paint;
mod stage;
mod swipes;
mod synth;
mod transport;
mod widgets;
mod window;

pub use window::{Platform, Window};
