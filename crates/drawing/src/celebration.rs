//! The stars that land on a cleared level's panel, and the confetti behind them.
//!
//! Each takes the time since the panel opened, or `None` to be drawn at rest.

use std::time::Duration;

use emath::{Rect, easing, lerp, vec2};
use tanchishe_app::{Rgb, rgb, star_landing};
use tanchishe_engine::SplitMix64;

use crate::icons;
use crate::scenery::spread;
use crate::shape::Ink;
use crate::sheet::{Pose, Sheet};

/// All has come to rest after this long.
pub const LENGTH: Duration = Duration::from_millis(2_800);
/// Seconds that a star falls before it lands, and in which it then settles.
const FALL: f32 = 0.24;
const SETTLING: f32 = 0.3;
const CONFETTI: usize = 64;
const CONFETTI_COLOURS: [Rgb; 4] = [icons::GOLD, rgb(0xf0568c), rgb(0x7ee8e0), Rgb::WHITE];

/// Three stars around the origin, the middle one 1 across. Those not won have the colour `unwon`.
pub fn stars(sheet: &mut Sheet, won: u8, age: Option<Duration>, unwon: Rgb) {
    let places = [
        Pose::new((-0.88, 0.2), 0.78).turned(-0.2),
        Pose::new((0.0, 0.0), 1.0),
        Pose::new((0.88, 0.2), 0.78).turned(0.2),
    ];
    for (index, place) in (0..).zip(places) {
        sheet.posed(place, |sheet| {
            icons::star(sheet, false, unwon);
            if index < won {
                let since_landing = age
                    .map_or(SETTLING, |age| age.as_secs_f32() - star_landing(index).as_secs_f32());
                landing_star(sheet, since_landing, unwon);
            }
        });
    }
}

fn landing_star(sheet: &mut Sheet, since_landing: f32, unwon: Rgb) {
    if since_landing < -FALL {
        return;
    }
    let pose = if since_landing < 0.0 {
        let height = 1.0 - easing::quadratic_in(1.0 + since_landing / FALL);
        Pose::new((0.0, -0.7 * height), 1.0 + 0.9 * height).turned(-0.9 * height)
    } else {
        let settled = (since_landing / SETTLING).min(1.0);
        if settled < 1.0 {
            sheet.ring((0.0, 0.0), 0.5 + 0.4 * settled, 0.12 * (1.0 - settled), icons::GOLD);
        }
        Pose::new((0.0, 0.0), lerp(0.82..=1.0, easing::back_out(settled)))
    };
    sheet.posed(pose, |sheet| icons::star(sheet, true, unwon));
}

/// It falls through `area`, which is in the painter's units.
pub fn confetti(sheet: &mut Sheet, area: Rect, age: Duration) {
    let progress = age.div_duration_f32(LENGTH);
    let opacity = (4.0 * (1.0 - progress)).clamp(0.0, 1.0);
    let random = &mut SplitMix64::new(0);
    for colour in CONFETTI_COLOURS.into_iter().cycle().take(CONFETTI) {
        let across = 0.5 + 0.5 * spread(random);
        let speed = 0.85 + 0.3 * spread(random);
        let head_start = 0.16 * (spread(random) - 1.0);
        let phase = 9.0 * spread(random) + 14.0 * progress * speed;
        let at = area.lerp_inside(vec2(across, head_start + speed * progress))
            + vec2(14.0 * phase.sin(), 0.0);
        let flutter = 1.0 + 2.4 * (1.7 * phase).cos().abs();
        sheet.posed(Pose::new(at, 1.0).turned(phase), |sheet| {
            sheet.polygon(
                &[(-5.0, -flutter), (5.0, -flutter), (5.0, flutter), (-5.0, flutter)],
                Ink::new(colour, opacity),
            );
        });
    }
}
