//! The app, driven by keys and a pretend clock.

mod autopilot;
mod games;
mod keeping;
mod menus;
mod player;
mod steering;
mod timing;
