//! A picture at a moment in time, as a list of shapes. Internal: no stable interface.
//!
//! Every eye, shadow and layer is worked out here, once. The window and the GIF only fill the
//! [`Shape`]s. Start with [`Board`], which draws a picture, and [`Motion`], which remembers enough
//! of earlier pictures to make things move.

mod board;
mod bursts;
pub mod celebration;
mod digits;
mod flat;
mod grid;
mod ground;
pub mod icons;
pub mod map;
mod motion;
mod night;
#[cfg(feature = "pixels")]
mod pixels;
pub mod scenery;
mod shape;
mod sheet;
mod snake;
pub mod things;
mod walls;

pub use board::{Board, RIM};
pub use digits::number;
pub use emath::{Pos2, Rect, Vec2};
pub use flat::marking;
pub use grid::{Grid, unit};
pub use ground::floor;
pub use motion::Motion;
#[cfg(feature = "pixels")]
pub use pixels::Pixels;
pub use shape::{Ink, Rung, Shape, Veil};
pub use sheet::{Pose, Sheet};
