//! All that the front ends share: screens, menus, keys, the turn queue and the tick schedule.
//! Internal: no stable interface.
//!
//! A front end hands the [`App`] keys, [`Action`]s and the time. It draws the [`View`], wakes up
//! at the deadline, and passes [`Effect`]s on. The time is a [`Duration`](std::time::Duration)
//! since any fixed moment: nothing here reads a clock.

mod action;
mod app;
mod camera;
mod crew;
pub mod describe;
mod editor;
mod glide;
mod keys;
pub mod library;
pub mod link;
mod options;
mod pages;
mod recipe;
mod session;
mod settings;
mod settings_file;
mod speed;
mod stage;
mod tempo;
mod theme;
mod turn_queue;
mod view;
mod viewer;

pub use action::{Action, Effect, Field, Screen, Sound};
pub use app::{App, Launch, Opening, Surface};
pub use camera::Camera;
pub use crew::Crew;
pub use editor::{Edit, Tool};
pub use glide::Glide;
pub use keys::{Command, Key};
pub use options::Options;
pub use pages::Lineup;
pub use recipe::Recipe;
pub use session::Phase;
pub use settings::{Setting, Settings, parse_lang};
pub use speed::Speed;
pub use tanchishe_formats::campaign;
pub use theme::{Rgb, Shape, Theme, ThemeName};
pub use view::{Canvas, Control, Entry, Fact, Notice, Page, PageKind, Stage, Timeline, View};
pub use viewer::Transport;
