//! What scenes have in common. It lies below them, so that no scene needs to import another.

mod action;
mod announcing;
mod asking;
pub mod challenges;
mod context;
mod controls;
pub mod daily;
mod inputs;
pub mod page_keys;
pub mod previews;
mod question;
mod request;
pub mod rows;
mod scene;
mod screen;
pub mod seats;
pub mod twists;
pub mod viewer;
mod visit;

pub use self::action::Action;
pub(crate) use self::announcing::MealStreak;
pub use self::asking::Loss;
pub(crate) use self::asking::{Fetched, LibraryNews};
pub(crate) use self::context::Context;
pub use self::context::Surface;
pub use self::inputs::{Edit, EditAction, MenuAction, PlayAction, RoomAction, Tool, WatchAction};
pub(crate) use self::question::Question;
pub use self::request::AppRequest;
pub use self::scene::Role;
pub(crate) use self::scene::{Backdrop, Event, Scene, ShownGame, Status};
pub use self::screen::Screen;
pub use self::visit::Visit;
use crate::ui::{control, view};

pub type AppView = view::AppView<Action>;
pub type Canvas = view::Canvas<Action>;
pub type Control = control::Control<Action>;
pub type Page = view::Page<Action>;
pub type Stage = view::Stage<Action>;
