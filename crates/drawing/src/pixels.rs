//! Fills shapes into pixels, for a GIF and for tests.

use emath::{Pos2, Rect};
use tanchishe_app::Rgb;
use tiny_skia::{
    Color, FillRule, FilterQuality, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Pattern,
    Pixmap, SpreadMode, Stroke, Transform,
};

use crate::shape::{Ink, Rung, Shape, Veil};

#[derive(Clone)]
pub struct Pixels {
    pixmap: Pixmap,
    clip: Option<Mask>,
}

impl Pixels {
    /// Neither side may be 0.
    pub fn new(width: u16, height: u16) -> Self {
        Self {
            pixmap: Pixmap::new(width.into(), height.into()).expect("a size that is not empty"),
            clip: None,
        }
    }

    /// Row by row.
    pub fn colours(&self) -> Vec<Rgb> {
        self.pixmap
            .pixels()
            .iter()
            .map(|pixel| Rgb(pixel.red(), pixel.green(), pixel.blue()))
            .collect()
    }

    /// From now on, nothing outside this area is painted.
    pub fn clip_to(&mut self, area: Rect) {
        self.clip = Mask::new(self.pixmap.width(), self.pixmap.height());
        if let (Some(clip), Some(area)) = (&mut self.clip, rect_of(area)) {
            clip.fill_path(
                &PathBuilder::from_rect(area),
                FillRule::Winding,
                false,
                Transform::identity(),
            );
        }
    }

    pub fn fill(&mut self, shapes: &[Shape]) {
        for shape in shapes {
            match *shape {
                Shape::Disc { centre, radius, ink } => {
                    self.fill_path(PathBuilder::from_circle(centre.x, centre.y, radius), ink);
                }
                Shape::Ring { centre, radius, width, ink } => {
                    self.stroke(PathBuilder::from_circle(centre.x, centre.y, radius), width, ink);
                }
                Shape::Square { area, ink } => self.fill_area(area, paint_of(ink)),
                Shape::Polygon { ref corners, ink } => self.fill_path(path_through(corners), ink),
                Shape::Line { ref points, width, ink } => {
                    self.stroke(path_through(points), width, ink);
                }
                Shape::Band(ref rungs) => self.band(rungs),
                Shape::Veil(ref veil) => self.veil(veil),
            }
        }
    }

    /// A path is `None` when its shape has no size.
    fn fill_path(&mut self, path: Option<Path>, ink: Ink) {
        if let Some(path) = path {
            self.pixmap.fill_path(
                &path,
                &paint_of(ink),
                FillRule::Winding,
                Transform::identity(),
                self.clip.as_ref(),
            );
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, ink: Ink) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.pixmap.stroke_path(
                &path,
                &paint_of(ink),
                &stroke,
                Transform::identity(),
                self.clip.as_ref(),
            );
        }
    }

    fn fill_area(&mut self, area: Rect, paint: Paint) {
        if let Some(area) = rect_of(area) {
            self.pixmap.fill_rect(
                area,
                &Paint { anti_alias: false, ..paint },
                Transform::identity(),
                self.clip.as_ref(),
            );
        }
    }

    /// Each stretch of one colour is one path. It reaches into the next, so that no seam shows.
    fn band(&mut self, rungs: &[Rung]) {
        let mut start = 0;
        for stretch in rungs.chunk_by(|one, next| one.colour == next.colour) {
            let end = rungs.len().min(start + stretch.len() + 2);
            let mut path = PathBuilder::new();
            for pair in rungs[start..end].windows(2) {
                add_triangle(&mut path, [pair[0].left, pair[0].right, pair[1].left]);
                add_triangle(&mut path, [pair[0].right, pair[1].left, pair[1].right]);
            }
            self.fill_path(path.finish(), stretch[0].colour.into());
            start += stretch.len();
        }
    }

    /// It is a small picture with one pixel for each cell, smoothly enlarged.
    fn veil(&mut self, Veil { area, columns, inks }: &Veil) {
        let rows = inks.len() / columns;
        let Some(mut small) = Pixmap::new(*columns as u32, rows as u32) else { return };
        for (pixel, &ink) in small.pixels_mut().iter_mut().zip(inks) {
            *pixel = colour_of(ink).premultiply().to_color_u8();
        }
        let enlarged =
            Transform::from_scale(area.width() / *columns as f32, area.height() / rows as f32)
                .post_translate(area.left(), area.top());
        let shader =
            Pattern::new(small.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, enlarged);
        self.fill_area(*area, Paint { shader, ..Paint::default() });
    }
}

fn colour_of(Ink { colour: Rgb(red, green, blue), opacity }: Ink) -> Color {
    Color::from_rgba8(red, green, blue, (255.0 * opacity) as u8)
}

fn paint_of(ink: Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour_of(ink));
    paint
}

fn rect_of(area: Rect) -> Option<tiny_skia::Rect> {
    tiny_skia::Rect::from_ltrb(area.left(), area.top(), area.right(), area.bottom())
}

fn path_through(points: &[Pos2]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(points[0].x, points[0].y);
    for point in &points[1..] {
        path.line_to(point.x, point.y);
    }
    path.finish()
}

/// All run the same way round, or two that overlap would cancel out.
fn add_triangle(path: &mut PathBuilder, [first, mut second, mut third]: [Pos2; 3]) {
    if (second - first).rot90().dot(third - first) < 0.0 {
        std::mem::swap(&mut second, &mut third);
    }
    path.move_to(first.x, first.y);
    path.line_to(second.x, second.y);
    path.line_to(third.x, third.y);
    path.close();
}
