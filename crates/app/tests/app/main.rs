//! The app, driven by keys and a pretend clock.

mod keeping;
mod menus;
mod player;
mod steering;
mod timing;
