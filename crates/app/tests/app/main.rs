//! The app, driven by keys and a pretend clock.

mod autopilot;
mod browser;
mod games;
mod keeping;
mod keyboards;
mod layers;
mod menus;
mod monkey;
mod player;
mod slips;
mod steering;
mod timing;
mod truth;
mod twists;
