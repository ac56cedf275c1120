//! What a front end draws and sends. Nothing here knows of a scene.

pub mod camera;
pub mod coat;
pub mod colour;
pub mod control;
pub mod effect;
pub mod fact;
pub mod figure;
pub mod figures;
pub mod icon;
pub mod keys;
pub mod notices;
pub mod orientation;
pub mod picture;
pub mod preview;
pub mod skin;
pub mod theme;
pub mod twist_looks;
pub mod view;
