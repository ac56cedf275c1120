//! The last tick's movement, for a front end that draws the way between two cells.

use std::time::Duration;

use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Cell, Event};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Glide {
    pub start: Duration,
    pub length: Duration,
    /// By seat: the cell that the head entered, and the one that the tail left.
    pub heads: [Option<Cell>; SNAKES],
    pub vacated: [Option<Cell>; SNAKES],
}

impl Glide {
    /// Takes the moves from a tick's events, and adds its meals, twists and endings to `news`.
    pub fn of(events: &[Event], start: Duration, news: &mut Vec<Event>) -> Self {
        let mut glide = Self { start, ..Self::default() };
        for &event in events {
            match event {
                Event::Moved { seat, head, vacated, .. } => {
                    glide.heads[seat] = Some(head);
                    glide.vacated[seat] = glide.vacated[seat].or(vacated);
                }
                Event::Ate { .. } | Event::Twisted { .. } | Event::Ended { .. } => news.push(event),
                _ => {}
            }
        }
        glide
    }

    /// How much of the tick has passed, from 0 to 1.
    pub fn progress(&self, now: Duration) -> f32 {
        let passed = now.saturating_sub(self.start);
        if passed >= self.length { 1.0 } else { passed.div_duration_f32(self.length) }
    }
}
