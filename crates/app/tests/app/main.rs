//! The app, driven by keys and a pretend clock.

mod autopilot;
mod browser;
mod games;
mod keeping;
mod layers;
mod menus;
mod player;
mod steering;
mod timing;
