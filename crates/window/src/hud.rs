//! The little that stands around a board in play: the score, the goal, the stars in reach and Pause.

use eframe::egui::{Align2, Color32, Id, Pos2, Rect, Ui, Vec2, pos2, vec2};
use tanchishe_app::{Control, Fact, Phase, Rgb, SeatLine, Stage, StarMeter};
use tanchishe_drawing::{Sheet, icons, marking, things};
use tanchishe_text::msg;

use crate::widgets::{Pen, TOUCH_TARGET, announce, bold, colour};
use crate::{buttons, paint};

pub const HEIGHT: f32 = TOUCH_TARGET + 2.0 * GAP;
pub const GAP: f32 = 8.0;
const METER_WIDTH: f32 = 128.0;
pub const SECOND_ROW: f32 = TOUCH_TARGET + 4.0;
const ONE_ROW_WIDTH: f32 = 560.0;
const WIDEST_SEAT: f32 = 150.0;
/// The title is left out where it would have less room than this.
const NARROWEST_TITLE: f32 = 96.0;

/// One plate of figures.
enum Readout<'a> {
    /// An apple, with the foods eaten and the goal, or with the score.
    Food(&'a Fact),
    Best(&'a Fact),
    Labelled(&'a Fact),
    /// With the moves so far.
    Stars(StarMeter, &'a Fact),
    Seat(&'a SeatLine),
}

fn readouts(stage: &Stage) -> Vec<Readout<'_>> {
    if !stage.seats.is_empty() {
        return stage.seats.iter().map(Readout::Seat).collect();
    }
    let first = Readout::Food(stage.goal.as_ref().unwrap_or(&stage.score));
    let second = match (stage.meter, &stage.to_beat) {
        (Some(meter), _) => Readout::Stars(meter, &stage.score),
        _ if stage.goal.is_some() => Readout::Labelled(&stage.score),
        (None, Some(friend)) => Readout::Labelled(friend),
        (None, None) => Readout::Best(&stage.best),
    };
    vec![first, second]
}

/// The round buttons, from the right. A game in play has only Pause, and its panels have the rest.
fn controls(stage: &Stage, has_panel: bool) -> Vec<&Control> {
    let is_played_here = stage.timeline.is_none() && stage.primary.action.is_some();
    let mut controls = Vec::new();
    if stage.phase != Phase::Ready
        && stage.primary.action.is_some()
        && !(has_panel && stage.phase == Phase::Over)
    {
        controls.push(&stage.primary);
    }
    if !has_panel && (stage.phase == Phase::Ready || !is_played_here) {
        controls.extend(stage.tools.iter().rev());
    }
    controls
}

/// Draws the buttons leftward from a corner, and returns where they end.
pub fn buttons(ui: &Ui, pen: &mut Pen, top_right: Pos2, stage: &Stage, has_panel: bool) -> f32 {
    let mut right = top_right.x;
    for control in controls(stage, has_panel) {
        let area =
            Rect::from_min_size(pos2(right - TOUCH_TARGET, top_right.y), Vec2::splat(TOUCH_TARGET));
        buttons::round(ui, pen, area, Id::unique(("round", &control.label)), control);
        right = area.left() - GAP / 2.0;
    }
    right
}

/// Everything in one row above the board.
pub fn row(ui: &Ui, pen: &mut Pen, area: Rect, stage: &Stage, has_panel: bool) {
    let right = buttons(ui, pen, area.right_top(), stage, has_panel) - GAP / 2.0;
    let mut readouts = readouts(stage);
    if has_second_row(ui, stage) {
        plates(
            ui,
            pen,
            area.translate(vec2(0.0, SECOND_ROW)).with_max_x(right),
            &readouts.split_off(2),
        );
    }
    let left = plates(ui, pen, area.with_max_x(right), &readouts);
    title(ui, pen, Rect::from_x_y_ranges(left..=right, area.y_range()), area.center().x, stage);
}

/// On an upright phone, more than two names in one row could not be read.
pub fn has_second_row(ui: &Ui, stage: &Stage) -> bool {
    stage.seats.len() > 2 && ui.ctx().content_rect().width() < ONE_ROW_WIDTH
}

/// Draws them side by side, narrowed if need be, and returns where the free space begins.
fn plates(ui: &Ui, pen: &Pen, area: Rect, readouts: &[Readout]) -> f32 {
    let wanted: f32 = readouts.iter().map(|readout| width_of(ui, pen, readout) + GAP).sum();
    let share = ((area.width() + GAP) / wanted).min(1.0);
    let mut left = area.left();
    for readout in readouts {
        let width = share * (width_of(ui, pen, readout) + GAP) - GAP;
        draw(
            ui,
            pen,
            Rect::from_min_size(pos2(left, area.top()), vec2(width, TOUCH_TARGET)),
            readout,
        );
        left += width + GAP;
    }
    left
}

/// The figures in a column beside the board. Returns where they end.
pub fn column(ui: &Ui, pen: &Pen, area: Rect, stage: &Stage) -> f32 {
    let mut place = area.with_max_y(area.top() + TOUCH_TARGET);
    for readout in readouts(stage) {
        draw(ui, pen, place, &readout);
        place = place.translate(vec2(0.0, TOUCH_TARGET + GAP));
    }
    title(ui, pen, place, place.center().x, stage);
    place.bottom()
}

/// It stands as near to `middle` as the area allows.
fn title(ui: &Ui, pen: &Pen, area: Rect, middle: f32, stage: &Stage) {
    let text = stage.subject.as_ref().map_or(&stage.mode.value, |subject| &subject.value);
    announce(ui, area, text);
    if area.width() >= NARROWEST_TITLE {
        let ink = pen.fit(ui, text, bold(19.0, pen.scene.text), area.width() - GAP);
        let half = (pen.width(ui, text, ink).min(area.width() - GAP) + GAP) / 2.0;
        let x = middle.max(area.left() + half).min(area.right() - half);
        pen.write(ui, pos2(x, area.center().y), Align2::CENTER_CENTER, text, ink);
    }
}

fn width_of(ui: &Ui, pen: &Pen, readout: &Readout) -> f32 {
    // Digits have one width, so a plate grows only with their number.
    let width = |text: &str, size| pen.width(ui, text, bold(size, pen.scene.text));
    match readout {
        Readout::Food(fact) | Readout::Best(fact) => (60.0 + width(&fact.value, 22.0)).max(88.0),
        Readout::Labelled(fact) => {
            32.0 + width(&fact.label, 11.0).max(width(&fact.value, 20.0)).clamp(44.0, 110.0)
        }
        Readout::Stars(..) => METER_WIDTH,
        Readout::Seat(seat) => (56.0 + width(&seat.name, 11.0).max(48.0)).min(WIDEST_SEAT),
    }
}

fn draw(ui: &Ui, pen: &Pen, area: Rect, readout: &Readout) {
    pen.plate(ui, area);
    let fact = match *readout {
        Readout::Food(fact) => {
            with_picture(ui, pen, area, &fact.value, |sheet| things::apple(sheet, pen.scene));
            fact
        }
        Readout::Best(fact) => {
            with_picture(ui, pen, area, &fact.value, icons::trophy);
            fact
        }
        Readout::Labelled(fact) => {
            two_lines(ui, pen, area.shrink2(vec2(10.0, 0.0)), &fact.label, &fact.value);
            fact
        }
        Readout::Stars(meter, moves) => {
            star_meter(ui, pen, area, meter, moves);
            moves
        }
        Readout::Seat(seat) => return seat_plate(ui, pen, area, seat),
    };
    announce(ui, area, &format!("{} {}", fact.label, fact.value));
}

/// A value such as `7/12` has its second part smaller.
fn with_picture(ui: &Ui, pen: &Pen, area: Rect, value: &str, picture: impl FnOnce(&mut Sheet)) {
    paint::drawing(ui.painter(), area.left_center() + vec2(24.0, 1.0), 26.0, picture);
    let (figure, goal) =
        value.split_once('/').map_or((value, None), |(figure, goal)| (figure, Some(goal)));
    let start = area.left_center() + vec2(44.0, -1.0);
    let ink = pen.fit(ui, figure, bold(24.0, pen.scene.text), area.width() - 52.0);
    let written = pen.write(ui, start, Align2::LEFT_CENTER, figure, ink);
    if let Some(goal) = goal {
        let quiet = bold(15.0, pen.scene.text.toward(pen.scene.background, 22));
        pen.write(
            ui,
            written.right_center() + vec2(2.0, 3.0),
            Align2::LEFT_CENTER,
            &format!("/{goal}"),
            quiet,
        );
    }
}

fn two_lines(ui: &Ui, pen: &Pen, area: Rect, label: &str, value: &str) {
    for (text, size, y) in [(label, 11.0, 11.0), (value, 19.0, 28.0)] {
        let ink = pen.fit(ui, text, bold(size, pen.scene.text), area.width());
        pen.write(ui, area.center_top() + vec2(0.0, y), Align2::CENTER_CENTER, text, ink);
    }
}

fn star_meter(ui: &Ui, pen: &Pen, area: Rect, meter: StarMeter, moves: &Fact) {
    let track = Rect::from_min_max(
        area.left_top() + vec2(20.0, 12.0),
        area.right_top() + vec2(-16.0, 20.0),
    );
    let at = |share: f32| track.lerp_inside(vec2(share, 0.5));
    ui.painter().rect_filled(track, 4, Color32::from_black_alpha(110));
    ui.painter().rect_filled(track.with_max_x(at(meter.left).x), 4, colour(icons::GOLD));
    for (index, mark) in (0..).zip(meter.marks) {
        let lost = Rgb(0x8c, 0x90, 0x98);
        paint::drawing(ui.painter(), at(mark), 20.0, |sheet| {
            icons::star(sheet, index < meter.in_reach, lost);
        });
    }
    let line = format!("{} {}", moves.label, moves.value);
    pen.write(
        ui,
        area.center_bottom() - vec2(0.0, 10.5),
        Align2::CENTER_CENTER,
        &line,
        bold(11.0, pen.scene.text),
    );
    announce(ui, track, &pen.lang.say(&msg!("stars-in-reach", count = meter.in_reach)));
}

fn seat_plate(ui: &Ui, pen: &Pen, area: Rect, seat: &SeatLine) {
    let own = pen.scene.snake_colour(seat.skin, 1, 1);
    let indent = (0.3 * area.width()).min(36.0);
    paint::drawing(
        ui.painter(),
        area.left_center() + vec2(0.6 * indent, 0.0),
        0.66 * indent,
        |sheet| {
            sheet.disc((0.0, 0.0), 0.5, Rgb::WHITE);
            sheet.disc((0.0, 0.0), 0.44, own);
            marking(sheet, Pos2::ZERO, 0.26, seat.skin, own.toward(Rgb::BLACK, 55));
        },
    );
    let text_area =
        Rect::from_x_y_ranges(area.left() + indent..=area.right() - 8.0, area.y_range());
    // The lines move up, to leave room for the rings.
    two_lines(ui, pen, text_area.translate(vec2(0.0, -3.0)), &seat.name, &seat.score);
    rounds(ui, text_area.center_bottom() - vec2(0.0, 5.0), seat.rounds, icons::GOLD);
    announce(ui, area, &format!("{} {}", seat.name, seat.figures));
}

/// A ring for each round that a match takes, filled once it is won.
pub fn rounds(ui: &Ui, centre: Pos2, (won, needed): (u32, u32), ink: Rgb) {
    for round in 0..needed {
        let at = centre + vec2(10.0 * (round as f32 - (needed - 1) as f32 / 2.0), 0.0);
        let fill = if round < won { colour(ink) } else { Color32::TRANSPARENT };
        ui.painter().circle(at, 3.0, fill, (1.0, colour(ink)));
    }
}
