//! The things that lie on a board, each drawn around the origin in a cell of size 1.

use std::f32::consts::TAU;

use emath::{Vec2, vec2};
use tanchishe_app::{Emblem, Figure, Layer, Look, Part, Rgb, Theme, rgb};

use crate::digits::number;
use crate::ground::shadow_colour;
use crate::shape::Ink;
use crate::sheet::{Pose, Sheet};

/// The width of an outline, in cells.
const OUTLINE: f32 = 0.06;

/// An outline for a thing of this colour, so that either it or the thing stands out from the floor.
pub(crate) fn outline_for(fill: Rgb, theme: &Theme) -> Rgb {
    if theme.floor[0].is_light() {
        theme.standing_out(fill.toward(Rgb::BLACK, 28))
    } else if theme.stands_out(fill) {
        fill.toward(Rgb::BLACK, 38)
    } else {
        theme.standing_out(fill.toward(Rgb::WHITE, 12))
    }
}

pub fn apple(sheet: &mut Sheet, theme: &Theme) {
    let outline = outline_for(theme.food, theme);
    for (margin, colour) in [(OUTLINE, outline), (0.0, theme.food)] {
        for lobe in [-0.09, 0.09] {
            sheet.disc((lobe, 0.05), 0.33 + margin, colour);
        }
    }
    sheet.disc((-0.19, -0.06), 0.09, Ink::new(Rgb::WHITE, 0.6));
    sheet.line(&[(0.0, -0.22), (0.02, -0.44)], 0.08, rgb(0x7a4620));
    sheet.posed(Pose::new((0.22, -0.43), 1.0).turned(-0.45), |sheet| {
        sheet.ellipse((0.0, 0.0), (0.19, 0.09), rgb(0x2fa845));
    });
}

pub(crate) fn shadow(sheet: &mut Sheet, theme: &Theme) {
    sheet.ellipse((0.0, 0.42), (0.36, 0.11), shadow_colour(theme));
}

/// `spin` turns its swirl, in radians.
pub(crate) fn portal(sheet: &mut Sheet, pair: Option<usize>, spin: f32, theme: &Theme) {
    let colour = theme.portal_colour(pair);
    sheet.disc((0.0, 0.0), 0.5, outline_for(colour, theme));
    sheet.disc((0.0, 0.0), 0.44, colour);
    sheet.disc((0.0, 0.0), 0.33, colour.toward(Rgb::BLACK, 72));
    for arm in [0.0, TAU / 2.0] {
        let point = |step: u8| {
            (0.04 + 0.05 * f32::from(step)) * Vec2::angled(spin + arm + 0.55 * f32::from(step))
        };
        sheet.line(&[0, 1, 2, 3, 4, 5, 6].map(|step| point(step).to_pos2()), 0.07, colour);
    }
}

/// All but what is painted on the floor has an outline.
pub fn figure(sheet: &mut Sheet, figure: &Figure, theme: &Theme) {
    if figure.layer != Layer::Floor {
        let outline = outline_for(figure.parts.first().map_or(figure.colour, ink_of), theme);
        for part in figure.parts.iter().filter(|part| !matches!(part, Part::Number { .. })) {
            draw_part(sheet, part, OUTLINE, outline);
        }
    }
    for part in &figure.parts {
        draw_part(sheet, part, 0.0, ink_of(part));
    }
}

/// An emblem away from the board. One that lies on food brings the food along.
pub fn emblem(sheet: &mut Sheet, emblem: Emblem, theme: &Theme) {
    if emblem.lies_on_food() {
        sheet.posed(Pose::new((0.0, 0.0), 0.85), |sheet| apple(sheet, theme));
    }
    figure(sheet, &emblem.figure(theme), theme);
}

fn ink_of(part: &Part) -> Rgb {
    match *part {
        Part::Line { ink, .. }
        | Part::Ring { ink, .. }
        | Part::Polygon { ink, .. }
        | Part::Number { ink, .. } => ink,
    }
}

fn draw_part(sheet: &mut Sheet, part: &Part, margin: f32, colour: Rgb) {
    match *part {
        Part::Line { from, to, radius, .. } if from == to => {
            sheet.disc(from, radius + margin, colour);
        }
        Part::Line { from, to, radius, .. } => {
            sheet.line(&[from, to], 2.0 * (radius + margin), colour);
        }
        Part::Ring { centre, radius, width, .. } => {
            sheet.ring(centre, radius, width + 2.0 * margin, colour);
        }
        Part::Polygon { ref corners, .. } if margin > 0.0 => sheet.rounded(corners, margin, colour),
        Part::Polygon { ref corners, .. } => sheet.polygon(corners, colour),
        Part::Number { value, .. } => {
            let height = if value < 10 { 0.36 } else { 0.32 };
            sheet.posed(Pose::new((0.0, 0.0), height), |sheet| {
                number(sheet, &value.to_string(), 0.22, colour);
            });
        }
    }
}

/// How a thing stirs in its cell while the game runs. `clock` is in seconds, and at 0 all are at rest.
pub(crate) fn stirring(look: Look, clock: f32) -> Pose {
    let swing = |per_second: f32| (TAU * per_second * clock).sin();
    let rest = Pose::new((0.0, 0.0), 1.0);
    let bobbing = Pose { centre: vec2(0.0, 0.05 * swing(1.2)).to_pos2(), ..rest };
    let Look::Emblem(emblem) = look else {
        return if look == Look::Food {
            Pose { size: 1.0 + 0.06 * swing(1.3), ..rest }
        } else {
            rest
        };
    };
    match emblem {
        Emblem::Whirl { .. } => rest.turned(2.5 * clock),
        Emblem::Wings { .. } => Pose { size: 1.0 + 0.12 * swing(5.0), ..rest },
        Emblem::Sparkles => rest.turned(0.5 * swing(1.0)),
        Emblem::Skull | Emblem::Daze => rest.turned(0.22 * swing(1.1)),
        Emblem::Key { .. } | Emblem::Coin { .. } => bobbing.turned(0.16 * swing(0.8)),
        Emblem::Lock { .. } | Emblem::Crate => rest.turned(0.05 * swing(1.5)),
        Emblem::Target => Pose { size: 1.0 + 0.08 * swing(1.3), ..rest },
        // A mine throbs faster as its count runs down.
        Emblem::Bomb { count } => {
            Pose { size: 1.0 + 0.09 * swing(if count > 3 { 1.5 } else { 5.0 }), ..rest }
        }
        _ => rest,
    }
}
