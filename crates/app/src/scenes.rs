//! The scenes. Each owns its state and its view, and none imports another.
//!
//! Every module here is a scene, or a family of small ones. What two of them need goes in `shared`.

pub mod arena;
pub mod edit;
pub mod menu;
pub mod play;
pub mod room;
pub mod watch;
