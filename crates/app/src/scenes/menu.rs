//! The menus and dialogs, a file each.

mod challenge_link;
pub mod choices;
mod confirm;
mod custom;
mod daily;
mod demo;
mod free_play;
mod friends;
mod help;
mod keys;
mod levels;
mod main_menu;
mod matches;
pub mod progress;
mod puzzles;
mod scores;
mod text_entry;
pub mod things;
mod twist_list;
mod unfinished;

pub(crate) use self::challenge_link::ChallengeLink;
pub(crate) use self::confirm::confirm;
pub use self::custom::{Company, Custom};
pub(crate) use self::daily::Daily;
pub(crate) use self::free_play::FreePlay;
pub(crate) use self::friends::friends;
pub(crate) use self::help::Help;
pub(crate) use self::keys::{Rebind, key_list};
pub use self::levels::{LevelList, Purpose};
pub(crate) use self::main_menu::MainMenu;
pub(crate) use self::matches::Matches;
pub(crate) use self::puzzles::puzzles;
pub use self::scores::{TableList, TablePage};
pub use self::text_entry::TextEntry;
pub(crate) use self::things::copy;
pub use self::twist_list::TwistList;
pub(crate) use self::unfinished::{UnfinishedList, unfinished};
use crate::shared::{Context, Page, Scene};

/// A menu with no state of its own: just a function that makes its page.
pub struct Fixed<F>(pub F);

impl<F: Fn(&Context) -> Page> Scene for Fixed<F> {
    fn page(&self, context: &Context) -> Option<Page> {
        Some(self.0(context))
    }
}
