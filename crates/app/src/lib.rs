//! All that the front ends share: scenes, keys, themes and settings. Internal: no stable interface.
//!
//! A front end hands the [`App`] keys, [`Action`]s and the time. It draws the [`AppView`], wakes up
//! at the deadline, and passes [`Effect`]s on. The time is a [`Duration`](std::time::Duration)
//! since any fixed moment: nothing here reads a clock.
//!
//! There are five layers, and each uses only those before it: `ui`, `settings`, `shared`, `scenes`,
//! `app`.

mod app;
mod scenes;
mod settings;
mod shared;
mod ui;

pub use app::{App, Launch, Opening};
pub use settings::{Setting, Settings, parse_lang, theme_of_game};
pub use shared::{
    Action, AppRequest, AppView, Canvas, Control, Edit, EditAction, Loss, MenuAction, Page,
    PlayAction, Role, RoomAction, Screen, Stage, Surface, Tool, Visit, WatchAction,
};
pub use tanchishe_play::{Phase, Transport};
pub use ui::camera::Camera;
pub use ui::coat::Coat;
pub use ui::colour::{Rgb, rgb};
pub use ui::control::{Form, Spot};
pub use ui::effect::{Burst, BurstKind, Effect, Note, Sound, star_landing};
pub use ui::fact::Fact;
pub use ui::figure::{Figure, Layer, Part};
pub use ui::figures::Emblem;
pub use ui::icon::Icon;
pub use ui::keys::{Command, Key, PadButton};
pub use ui::picture::{Item, Link, Look, Picture, SnakePicture};
pub use ui::preview::Preview;
pub use ui::skin::Skin;
pub use ui::theme::{Shape, Theme, ThemeName, World};
pub use ui::view::{
    Calendar, CalendarDay, Card, Demo, Entry, Gauge, Notice, PageKind, Qr, SeatLine, StarMeter,
    Timeline,
};
