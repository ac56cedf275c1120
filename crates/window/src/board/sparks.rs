//! Short bursts on eating, crashing and winning, and the shake of a crash or a blast.

use std::f32::consts::TAU;
use std::time::Duration;

use eframe::egui::{Align2, Ui, Vec2, vec2};
use tanchishe_app::{Burst, BurstKind};
use tanchishe_engine::SplitMix64;

use super::Grid;
use crate::widgets::{Pen, bold, colour};

const LIFE: Duration = Duration::from_millis(500);
/// A very fast game eats more often than anyone can see.
const MOST_BURSTS: usize = 8;
const SHAKE: Duration = Duration::from_millis(300);
/// In points.
const WIDEST_SHAKE: f32 = 7.0;
const SPARKS_PER_BURST: usize = 14;

#[derive(Default)]
pub struct Sparks {
    /// Each with the time at which it began, oldest first.
    bursts: Vec<(Burst, Duration)>,
}

impl Sparks {
    pub fn add(&mut self, burst: Burst, now: Duration) {
        if self.bursts.len() == MOST_BURSTS {
            self.bursts.remove(0);
        }
        self.bursts.push((burst, now));
    }

    /// How far the board is from its place.
    pub fn shake(&self, now: Option<Duration>) -> Vec2 {
        let Some(now) = now else { return Vec2::ZERO };
        let shakes = |burst: &Burst| matches!(burst.kind, BurstKind::Crash | BurstKind::Blast(_));
        let Some(&(_, born)) = self.bursts.iter().rfind(|(burst, _)| shakes(burst)) else {
            return Vec2::ZERO;
        };
        let age = now.saturating_sub(born).div_duration_f32(SHAKE).min(1.0);
        vec2((4.0 * TAU * age).sin(), 0.6 * (3.0 * TAU * age).sin()) * WIDEST_SHAKE * (1.0 - age)
    }

    /// Returns whether any are still in the air. `now` is `None` when there should be none.
    pub fn draw(&mut self, ui: &Ui, pen: &Pen, grid: Grid, now: Option<Duration>) -> bool {
        let Some(now) = now else {
            self.bursts.clear();
            return false;
        };
        self.bursts.retain(|&(_, born)| now < born + LIFE);
        for &(Burst { cell, kind }, born) in &self.bursts {
            let age = now.saturating_sub(born).div_duration_f32(LIFE);
            let (ink, reach) = match kind {
                BurstKind::Meal { points } => {
                    let at = grid.centre(cell) - vec2(0.0, grid.cell * (0.6 + 0.7 * age));
                    let ink = colour(pen.theme.best).gamma_multiply(1.0 - age * age);
                    let font = pen.font(bold(18.0, pen.theme.best));
                    ui.painter().text(at, Align2::CENTER_CENTER, format!("+{points}"), font, ink);
                    (pen.theme.food, 1.2)
                }
                BurstKind::Puff(emblem) => (emblem.figure(pen.theme).colour, 1.2),
                BurstKind::Blast(emblem) => {
                    let ink = emblem.figure(pen.theme).colour;
                    let flash = colour(ink.toward(pen.theme.best, 50))
                        .gamma_multiply(0.8 * (1.0 - age).powi(2));
                    ui.painter().circle_filled(
                        grid.centre(cell),
                        grid.cell * (1.3 + 0.6 * age),
                        flash,
                    );
                    (ink, 2.6)
                }
                BurstKind::Crash => (pen.theme.warning, 2.4),
                BurstKind::Win => (pen.theme.best, 2.4),
            };
            // Seeding by the burst's time gives each spark the same path in every frame.
            let mut random = SplitMix64::new(born.as_nanos() as u64);
            let mut random_fraction = || random.below(1_000) as f32 / 1_000.0;
            let spread = grid.cell * reach * (1.0 - (1.0 - age).powi(3));
            for _ in 0..SPARKS_PER_BURST {
                let at = grid.centre(cell)
                    + Vec2::angled(TAU * random_fraction())
                        * spread
                        * (0.4 + 0.6 * random_fraction());
                ui.painter().circle_filled(at, 0.11 * grid.cell * (1.0 - age), colour(ink));
            }
        }
        !self.bursts.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use tanchishe_engine::Cell;

    use super::*;

    #[test]
    fn a_crash_shakes_the_board_briefly_unless_motion_is_off() {
        let after = |kind, millis: Option<u64>| {
            let mut sparks = Sparks::default();
            sparks.add(Burst { cell: Cell::new(0, 0), kind }, Duration::ZERO);
            sparks.shake(millis.map(Duration::from_millis)).length()
        };
        assert!(after(BurstKind::Crash, Some(20)) > 3.0);
        assert_eq!(after(BurstKind::Crash, Some(300)), 0.0);
        assert_eq!(after(BurstKind::Crash, None), 0.0);
        assert_eq!(after(BurstKind::Meal { points: 1 }, Some(20)), 0.0);
    }
}
