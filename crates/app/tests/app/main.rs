//! The app, driven by keys and a pretend clock.

mod arena;
mod autopilot;
mod browser;
mod challenges;
mod daily;
mod front_door;
mod games;
mod getting_better;
mod help;
mod keeping;
mod keyboards;
mod layers;
mod looks;
mod menus;
mod monkey;
mod not_saved;
mod player;
mod puzzles;
mod rooms;
mod slips;
mod steering;
mod things;
mod timing;
mod together;
mod truth;
mod twists;
