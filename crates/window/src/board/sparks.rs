//! Short bursts on eating, crashing and winning.

use std::f32::consts::TAU;
use std::time::Duration;

use eframe::egui::{Align2, Ui, Vec2, vec2};
use tanchishe_engine::{Event, Game, Outcome, SplitMix64};

use super::Grid;
use crate::widgets::{Pen, bold, colour};

const LIFE: Duration = Duration::from_millis(500);
/// A very fast game eats more often than anyone can see.
const MOST_BURSTS: usize = 6;

#[derive(Default)]
pub struct Sparks(Vec<(Event, Duration)>);

impl Sparks {
    pub fn add(&mut self, event: Event, now: Duration) {
        if self.0.len() == MOST_BURSTS {
            self.0.remove(0);
        }
        self.0.push((event, now));
    }

    /// Returns whether any are still in the air. `now` is `None` when there should be none.
    pub fn draw(
        &mut self,
        ui: &Ui,
        pen: &Pen,
        grid: Grid,
        game: &Game,
        now: Option<Duration>,
    ) -> bool {
        self.0.retain(|&(_, born)| now.is_some_and(|now| now < born + LIFE) && game.ticks() > 0);
        for &(event, born) in &self.0 {
            let age = now.unwrap_or(born).saturating_sub(born).div_duration_f32(LIFE);
            let (cell, ink, reach) = match event {
                Event::Ate { cell, points, .. } => {
                    let at = grid.centre(cell) - vec2(0.0, grid.cell * (0.6 + 0.7 * age));
                    let ink = colour(pen.theme.best).gamma_multiply(1.0 - age * age);
                    let font = pen.font(bold(18.0, pen.theme.best));
                    ui.painter().text(at, Align2::CENTER_CENTER, format!("+{points}"), font, ink);
                    (cell, pen.theme.food, 1.2)
                }
                Event::Ended { seat, outcome, .. } if seat < game.snakes().len() => {
                    let ink =
                        if outcome == Outcome::Won { pen.theme.best } else { pen.theme.warning };
                    (game.snakes()[seat].head(), ink, 2.4)
                }
                _ => continue,
            };
            // A generator of their own: sparks must never touch the game's.
            let mut random = SplitMix64::new(born.as_nanos() as u64);
            let mut chance = || random.below(1_000) as f32 / 1_000.0;
            let spread = grid.cell * reach * (1.0 - (1.0 - age).powi(3));
            for _ in 0..14 {
                let at = grid.centre(cell)
                    + Vec2::angled(TAU * chance()) * spread * (0.4 + 0.6 * chance());
                ui.painter().circle_filled(at, 0.11 * grid.cell * (1.0 - age), colour(ink));
            }
        }
        !self.0.is_empty()
    }
}
