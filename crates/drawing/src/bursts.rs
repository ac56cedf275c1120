//! Sparks and rising points at a meal, a twist, a crash or a win, and the shake of the board.

use std::f32::consts::TAU;
use std::time::Duration;

use emath::{Vec2, easing, vec2};
use tanchishe_app::{Burst, BurstKind, Rgb, Theme, rgb};
use tanchishe_engine::SplitMix64;

use crate::digits::number;
use crate::grid::centre_of;
use crate::scenery::spread;
use crate::sheet::{Pose, Sheet};

pub const LIFE: Duration = Duration::from_millis(600);
const SHAKE: Duration = Duration::from_millis(300);
/// In the painter's units.
const WIDEST_SHAKE: f32 = 6.0;
const SPARKS: u8 = 10;
const GOLD: Rgb = rgb(0xffd43b);

pub fn shake(burst: Burst, age: Duration) -> Vec2 {
    if age >= SHAKE || !matches!(burst.kind, BurstKind::Crash { .. } | BurstKind::Blast(_)) {
        return Vec2::ZERO;
    }
    let progress = age.div_duration_f32(SHAKE);
    vec2((4.0 * TAU * progress).sin(), 0.6 * (3.0 * TAU * progress).sin())
        * WIDEST_SHAKE
        * (1.0 - progress)
}

/// `seed` gives each spark the same path in every frame. `least_size` keeps points legible in small cells.
pub fn draw(
    sheet: &mut Sheet,
    burst: Burst,
    age: Duration,
    seed: u64,
    least_size: f32,
    theme: &Theme,
) {
    if age >= LIFE {
        return;
    }
    let progress = age.div_duration_f32(LIFE);
    let centre = centre_of(burst.cell);
    let (colour, reach) = match burst.kind {
        BurstKind::Meal { .. } => (theme.food, 1.1),
        BurstKind::Puff(emblem) => (emblem.figure(theme).colour, 1.3),
        BurstKind::Blast(_) => (rgb(0xff8a2b), 2.6),
        BurstKind::Crash { .. } => {
            (if theme.world.is_some() { Rgb::WHITE } else { theme.warning }, 1.7)
        }
        BurstKind::Win => (GOLD, 2.6),
    };
    let flown = easing::cubic_out(progress);
    if !matches!(burst.kind, BurstKind::Meal { .. }) {
        // A ring, and not a flash, so that the cells inside it can be seen.
        sheet.ring(centre, 0.4 + 0.6 * reach * flown, 0.2 * (1.0 - flown), colour);
    }
    let random = &mut SplitMix64::new(seed);
    for spark in 0..SPARKS {
        let angle = TAU * (f32::from(spark) + 0.4 * spread(random)) / f32::from(SPARKS);
        let distance = 0.3 + reach * flown * (0.7 + 0.3 * spread(random));
        sheet.disc(centre + distance * Vec2::angled(angle), 0.1 * (1.0 - progress), colour);
    }
    if let BurstKind::Meal { points, .. } = burst.kind {
        let size = least_size.max(0.5)
            * easing::back_out((3.0 * progress).min(1.0)).min(6.0 * (1.0 - progress));
        let pose = Pose::new(centre - vec2(0.0, 0.6 + 0.9 * flown), size);
        let text = format!("+{points}");
        sheet.posed(pose, |sheet| {
            number(sheet, &text, 0.5, rgb(0x2a2438));
            number(sheet, &text, 0.24, Rgb::WHITE);
        });
    }
}
