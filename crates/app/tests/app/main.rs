//! The app, driven by keys and a pretend clock.

mod menus;
mod player;
mod steering;
mod timing;
