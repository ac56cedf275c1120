//! A view that follows the head, for a board too big to show whole.

/// The top left of the view. It is kept between frames, so that it moves only when it must.
#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    pub x: u16,
    pub y: u16,
}

impl Camera {
    /// Keeps `head` in the middle fifth of a view of `shown` cells, as far as `all` of them allow.
    pub fn follow(&mut self, head: (u16, u16), shown: (u16, u16), all: (u16, u16)) {
        let along = |start: u16, head: u16, shown: u16, all: u16| {
            let margin = shown / 5 * 2;
            let earliest = (head + margin + 1).saturating_sub(shown);
            start.max(earliest).min(head.saturating_sub(margin)).min(all - shown)
        };
        self.x = along(self.x, head.0, shown.0, all.0);
        self.y = along(self.y, head.1, shown.1, all.1);
    }
}
