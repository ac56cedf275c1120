//! What a front end draws and sends. Nothing here knows of a scene.

pub mod camera;
pub mod coat;
pub mod control;
pub mod effect;
pub mod fact;
pub mod figure;
pub mod figures;
pub mod keys;
pub mod notices;
pub mod picture;
pub mod preview;
pub mod skin;
pub mod theme;
pub mod twist_looks;
pub mod view;
