//! Short bursts on eating, crashing and winning.

use std::f32::consts::TAU;
use std::time::Duration;

use eframe::egui::{Align2, Ui, Vec2, vec2};
use tanchishe_app::{Burst, BurstKind};
use tanchishe_engine::SplitMix64;

use super::Grid;
use crate::widgets::{Pen, bold, colour};

const LIFE: Duration = Duration::from_millis(500);
/// A very fast game eats more often than anyone can see.
const MOST_BURSTS: usize = 6;

#[derive(Default)]
pub struct Sparks(Vec<(Burst, Duration)>);

impl Sparks {
    pub fn add(&mut self, burst: Burst, now: Duration) {
        if self.0.len() == MOST_BURSTS {
            self.0.remove(0);
        }
        self.0.push((burst, now));
    }

    /// Returns whether any are still in the air. `now` is `None` when there should be none.
    pub fn draw(&mut self, ui: &Ui, pen: &Pen, grid: Grid, now: Option<Duration>) -> bool {
        self.0.retain(|&(_, born)| now.is_some_and(|now| now < born + LIFE));
        for &(Burst { cell, kind }, born) in &self.0 {
            let age = now.unwrap_or(born).saturating_sub(born).div_duration_f32(LIFE);
            let (ink, reach) = match kind {
                BurstKind::Meal { points } => {
                    let at = grid.centre(cell) - vec2(0.0, grid.cell * (0.6 + 0.7 * age));
                    let ink = colour(pen.theme.best).gamma_multiply(1.0 - age * age);
                    let font = pen.font(bold(18.0, pen.theme.best));
                    ui.painter().text(at, Align2::CENTER_CENTER, format!("+{points}"), font, ink);
                    (pen.theme.food, 1.2)
                }
                BurstKind::Crash => (pen.theme.warning, 2.4),
                BurstKind::Win => (pen.theme.best, 2.4),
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
