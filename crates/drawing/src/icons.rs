//! The icons of controls, each around the origin and about 1 across.

use std::f32::consts::TAU;

use emath::{Pos2, Rect, Vec2, vec2};
use tanchishe_app::{Icon, Rgb, rgb};

use crate::digits::number;
use crate::sheet::{Pose, Sheet};

pub const GOLD: Rgb = rgb(0xffd43b);
const STROKE: f32 = 0.15;

/// `ink` is the icon's colour, and `paper` that of what is cut out of it.
pub fn draw(sheet: &mut Sheet, icon: Icon, ink: Rgb, paper: Rgb) {
    match icon {
        Icon::Play => sheet.rounded(&[(-0.22, -0.33), (0.36, 0.0), (-0.22, 0.33)], 0.08, ink),
        Icon::Pause => {
            for x in [-0.22, 0.22] {
                sheet.slab(centred((x, 0.0), 0.27, 0.82), 0.08, ink);
            }
        }
        Icon::Skip => {
            sheet.rounded(&[(-0.32, -0.28), (0.12, 0.0), (-0.32, 0.28)], 0.07, ink);
            sheet.line(&[(0.33, -0.3), (0.33, 0.3)], STROKE, ink);
        }
        Icon::Again => {
            sheet.line(&arc((0.0, 0.03), 0.34, 0.0, 0.76), STROKE, ink);
            sheet.rounded(&[(0.03, -0.5), (0.3, -0.31), (0.03, -0.12)], 0.03, ink);
        }
        Icon::Back => sheet.line(&[(0.14, -0.36), (-0.2, 0.0), (0.14, 0.36)], 0.18, ink),
        Icon::Help => {
            let mut hook = arc((0.0, -0.2), 0.22, 0.5, 1.15);
            hook.extend([Pos2::new(0.02, 0.06), Pos2::new(0.0, 0.16)]);
            sheet.line(&hook, STROKE, ink);
            sheet.disc((0.0, 0.41), 0.1, ink);
        }
        Icon::Download => {
            sheet.line(&[(0.0, -0.4), (0.0, 0.1)], STROKE, ink);
            sheet.line(&[(-0.24, -0.1), (0.0, 0.14), (0.24, -0.1)], STROKE, ink);
            sheet.line(&[(-0.34, 0.4), (0.34, 0.4)], STROKE, ink);
        }
        Icon::Star => sheet.star(0.48, 0.07, GOLD),
        Icon::Calendar { day } => calendar(sheet, day, ink, paper),
        Icon::Puzzle => puzzle_piece(sheet, ink, paper),
        Icon::Friends => {
            snake_face(sheet, (-0.28, 0.0), ink, paper);
            snake_face(sheet, (0.36, 0.0), GOLD, paper);
        }
        Icon::Challenge => {
            sheet.line(&[(-0.32, -0.42), (-0.32, 0.44)], 0.12, ink);
            sheet.rounded(&[(-0.3, -0.38), (0.4, -0.16), (-0.3, 0.08)], 0.04, ink);
        }
        Icon::Sliders => {
            for (y, knob) in [(-0.3, 0.18), (0.0, -0.18), (0.3, 0.1)] {
                sheet.line(&[(-0.42, y), (0.42, y)], 0.09, ink);
                sheet.disc((knob, y), 0.14, ink);
            }
        }
        Icon::Person => {
            sheet.disc((0.0, -0.23), 0.22, ink);
            sheet.rounded(&arc((0.0, 0.42), 0.34, 0.5, 1.0), 0.04, ink);
        }
        Icon::Gear => {
            for tooth in 0..8_u8 {
                let way = Vec2::angled(TAU * f32::from(tooth) / 8.0);
                sheet.line(&[(0.3 * way).to_pos2(), (0.38 * way).to_pos2()], 0.19, ink);
            }
            sheet.ring((0.0, 0.0), 0.24, 0.2, ink);
        }
    }
}

/// A star that has been won is gold, and any other has the colour that is given.
pub fn star(sheet: &mut Sheet, is_won: bool, unwon: Rgb) {
    let (fill, edge) =
        if is_won { (GOLD, rgb(0xb88400)) } else { (unwon, unwon.toward(Rgb::BLACK, 22)) };
    sheet.star(0.42, 0.12, edge);
    sheet.star(0.4, 0.05, fill);
}

pub fn trophy(sheet: &mut Sheet) {
    for side in [-1.0, 1.0] {
        sheet.ring((0.3 * side, -0.2), 0.14, 0.08, GOLD.toward(Rgb::BLACK, 14));
    }
    sheet.rounded(
        &[(-0.24, -0.38), (0.24, -0.38), (0.18, -0.04), (0.0, 0.06), (-0.18, -0.04)],
        0.07,
        GOLD,
    );
    sheet.line(&[(0.0, 0.1), (0.0, 0.34)], 0.13, GOLD);
    sheet.line(&[(-0.2, 0.38), (0.2, 0.38)], 0.15, GOLD);
}

pub fn padlock(sheet: &mut Sheet, ink: Rgb) {
    sheet.ring((0.0, -0.16), 0.22, 0.12, ink);
    sheet.slab(centred((0.0, 0.17), 0.76, 0.56), 0.1, ink);
}

fn centred(centre: (f32, f32), width: f32, height: f32) -> Rect {
    Rect::from_center_size(centre.into(), vec2(width, height))
}

/// `from` and `to` are in turns, clockwise from the right.
fn arc(centre: (f32, f32), radius: f32, from: f32, to: f32) -> Vec<Pos2> {
    const STEPS: u8 = 14;
    let angle = |step: u8| TAU * emath::lerp(from..=to, f32::from(step) / f32::from(STEPS));
    (0..=STEPS).map(|step| Pos2::from(centre) + radius * Vec2::angled(angle(step))).collect()
}

fn calendar(sheet: &mut Sheet, day: u8, ink: Rgb, paper: Rgb) {
    sheet.slab(centred((0.0, 0.04), 0.96, 0.9), 0.2, ink);
    for x in [-0.22, 0.22] {
        sheet.line(&[(x, -0.5), (x, -0.34)], 0.12, paper);
    }
    sheet.posed(Pose::new((0.0, 0.1), 0.4), |sheet| number(sheet, &day.to_string(), 0.24, paper));
}

fn puzzle_piece(sheet: &mut Sheet, ink: Rgb, paper: Rgb) {
    sheet.slab(centred((-0.08, 0.1), 0.76, 0.76), 0.1, ink);
    sheet.disc((-0.08, -0.37), 0.17, ink);
    sheet.disc((0.39, 0.1), 0.17, ink);
    sheet.disc((-0.08, 0.12), 0.11, paper);
}

fn snake_face(sheet: &mut Sheet, centre: (f32, f32), ink: Rgb, paper: Rgb) {
    sheet.posed(Pose::new(centre, 1.0), |sheet| {
        sheet.disc((0.0, 0.0), 0.4, ink);
        for side in [-1.0, 1.0] {
            sheet.disc((0.14 * side, -0.07), 0.065, paper);
        }
        sheet.line(&arc((0.0, 0.02), 0.19, 0.12, 0.38), 0.06, paper);
    });
}
