//! A snake's head. It is drawn around the origin, facing right.

use emath::{Vec2, pos2};
use tanchishe_app::{Rgb, rgb};

use crate::sheet::Sheet;

const PUPIL: Rgb = rgb(0x1b2140);
const THROAT: Rgb = rgb(0x5a1024);
const TONGUE: Rgb = rgb(0xe8384f);
const SIDES: [f32; 2] = [-1.0, 1.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Eyes {
    /// In this direction, which is of length 1.
    Looking(Vec2),
    Blinking,
    Crossed,
}

#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub eyes: Eyes,
    /// How far the mouth is open and the tongue is out, each from 0 to 1.
    pub mouth: f32,
    pub tongue: f32,
}

impl Face {
    /// The head's outline, with `margin` all round.
    pub fn silhouette(self, sheet: &mut Sheet, margin: f32, colour: Rgb) {
        sheet.ellipse((0.0, 0.0), (0.47 + margin, 0.4 + 0.07 * self.mouth + margin), colour);
        for side in SIDES {
            sheet.disc((-0.14, 0.24 * side), 0.23 + margin, colour);
        }
    }

    pub fn tongue(self, sheet: &mut Sheet) {
        if self.tongue > 0.0 {
            let fork = 0.42 + 0.3 * self.tongue;
            sheet.line(&[(0.4, 0.0), (fork, 0.0)], 0.07, TONGUE);
            sheet.line(&[(fork + 0.12, -0.1), (fork, 0.0), (fork + 0.12, 0.1)], 0.06, TONGUE);
        }
    }

    /// `dark` is the colour of the snake's outline.
    pub fn features(self, sheet: &mut Sheet, dark: Rgb) {
        if self.mouth > 0.0 {
            self.open_mouth(sheet);
        }
        for side in SIDES {
            if self.mouth == 0.0 {
                sheet.disc((0.31, 0.1 * side), 0.035, dark);
            }
            let eye = pos2(-0.13, 0.235 * side);
            match self.eyes {
                Eyes::Looking(direction) => {
                    sheet.disc(eye, 0.19, Rgb::WHITE);
                    sheet.disc(eye + 0.075 * direction, 0.11, PUPIL);
                }
                Eyes::Blinking => {
                    sheet.line(&[eye - 0.11 * Vec2::Y, eye + 0.11 * Vec2::Y], 0.07, dark);
                }
                Eyes::Crossed => {
                    sheet.disc(eye, 0.19, Rgb::WHITE);
                    sheet.cross(eye, 0.095, PUPIL);
                }
            }
        }
    }

    fn open_mouth(self, sheet: &mut Sheet) {
        let depth = 0.19 * self.mouth;
        let middle = 0.42 - depth;
        sheet.ellipse((middle, 0.0), (depth, 0.16 + 0.14 * self.mouth), THROAT);
        for side in SIDES {
            let root = middle - 0.8 * depth;
            sheet.polygon(
                &[(root, 0.05 * side), (root + 0.9 * depth, 0.12 * side), (root, 0.18 * side)],
                Rgb::WHITE,
            );
        }
    }
}
