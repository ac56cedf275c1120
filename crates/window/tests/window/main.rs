//! The window, driven by keys and clicks with no display.

mod bar;
mod editor;
mod harness;
mod keys;
mod screens;
