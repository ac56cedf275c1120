//! The small picture on a tile or a page.

use std::sync::Arc;

use super::picture::Picture;
use super::theme::Theme;

/// A board to choose by.
#[derive(Clone, Debug)]
pub struct Preview {
    pub picture: Arc<Picture>,
    pub theme: &'static Theme,
}
