//! The bar of controls and scores that some modes have: above the board, or beside it on a phone that lies on its side.

use eframe::egui::{Align2, Id, Rect, Ui, vec2};
use tanchishe_app::{Fact, Rgb, Stage};

use crate::buttons::{button, drop_down};
use crate::hud;
use crate::stage::is_on_its_side;
use crate::widgets::{Pen, announce, bold, colour, plain};

const MARGIN: f32 = 8.0;
const ROW: f32 = 44.0;
const TOOLS_WIDTH: f32 = 144.0;
/// The widths of the mode, speed and primary buttons. A narrow window scales them to fill a row.
const BUTTON_WIDTHS: [f32; 3] = [148.0, 124.0, 100.0];
const MAX_SCORES_WIDTH: f32 = 260.0;
/// A narrower window has the bar in two rows.
const ONE_ROW_WIDTH: f32 = 760.0;

/// Where the bar and its parts are.
pub struct Bar {
    /// What is left of the window.
    pub rest: Rect,
    pub mode: Rect,
    pub speed: Rect,
    ground: Rect,
    primary: Rect,
    scores: Rect,
    tools: Rect,
}

impl Bar {
    fn above(window: Rect) -> Self {
        let narrow = window.width() < ONE_ROW_WIDTH;
        let mut first = row(window, 0);
        let last = if narrow { row(window, 1) } else { first };
        let (ground, rest) = window.split_top_bottom_at_y(last.bottom() + MARGIN);
        let natural_width: f32 = BUTTON_WIDTHS.iter().sum();
        let share = if narrow { (first.width() - 2.0 * MARGIN) / natural_width } else { 1.0 };
        let [mode, speed, primary] = BUTTON_WIDTHS.map(|width| {
            let area = first.with_max_x(first.left() + width * share);
            first.min.x = area.right() + MARGIN;
            area
        });
        let free = if narrow { last } else { first };
        let (free, tools) = free.split_left_right_at_x(free.right() - TOOLS_WIDTH);
        let scores =
            Rect::from_center_size(free.center(), vec2(free.width().min(MAX_SCORES_WIDTH), ROW));
        Self { rest, mode, speed, ground, primary, scores, tools }
    }

    fn beside(window: Rect) -> Self {
        let (ground, rest) =
            window.split_left_right_at_x(window.left() + TOOLS_WIDTH + 2.0 * MARGIN);
        let [scores, mode, speed, primary, tools] = std::array::from_fn(|index| row(ground, index));
        Self { rest, mode, speed, ground, primary, scores, tools }
    }
}

fn row(within: Rect, index: usize) -> Rect {
    let corner = within.min + vec2(MARGIN, MARGIN + index as f32 * (ROW + MARGIN));
    Rect::from_min_size(corner, vec2(within.width() - 2.0 * MARGIN, ROW))
}

pub fn show(ui: &Ui, pen: &mut Pen, window: Rect, stage: &Stage) -> Bar {
    let bar = if is_on_its_side(window) { Bar::beside(window) } else { Bar::above(window) };
    ui.painter().rect_filled(bar.ground, 0, colour(pen.theme.panel));
    // A level or twists say more than the mode, which is then the small print.
    let mut mode = stage.mode.clone();
    if let Some(subject) = &stage.subject {
        mode.label = std::mem::replace(&mut mode.value, subject.value.clone());
    }
    drop_down(ui, pen, bar.mode, "mode", &mode);
    drop_down(ui, pen, bar.speed, "speed", &stage.speed);
    button(ui, pen, bar.primary, Id::unique("primary"), &stage.primary, true);
    let pitch = (TOOLS_WIDTH + MARGIN) / 2.0;
    for (index, tool) in stage.tools.iter().rev().enumerate() {
        let right = bar.tools.right() - index as f32 * pitch;
        let area = bar.tools.with_max_x(right).with_min_x(right - pitch + MARGIN);
        button(ui, pen, area, Id::unique(("tool", index)), tool, false);
    }
    scores(ui, pen, bar.scores, stage);
    bar
}

/// Each seat's score or, in a game for one, the goal, the score and the best score.
fn scores(ui: &Ui, pen: &Pen, row: Rect, stage: &Stage) {
    let theme = pen.theme;
    let mut figures: Vec<(Fact, Rgb)> = Vec::new();
    if stage.seats.is_empty() {
        if let Some(goal) = &stage.goal {
            figures.push((goal.clone(), theme.accent));
        }
        figures.push((stage.score.clone(), theme.score));
        figures.push((stage.best.clone(), theme.best));
    }
    for seat in &stage.seats {
        let fact = Fact { label: seat.name.clone(), value: seat.score.clone() };
        figures.push((fact, pen.scene.snake_colour(seat.skin, 1, 1)));
    }
    let size = vec2(row.width() / figures.len() as f32, ROW);
    for (index, (fact, ink)) in figures.iter().enumerate() {
        let corner = row.min + vec2(index as f32 * size.x, 0.0);
        let area = Rect::from_min_size(corner, size);
        figure(ui, pen, area, fact, *ink);
        if let Some(seat) = stage.seats.get(index) {
            hud::rounds(ui, area.center_bottom() + vec2(0.0, 1.0), seat.rounds, *ink);
        }
    }
}

fn figure(ui: &Ui, pen: &Pen, area: Rect, fact: &Fact, ink: Rgb) {
    for (text, ink, y) in
        [(&fact.label, plain(12.0, pen.theme.muted), 8.0), (&fact.value, bold(24.0, ink), 29.0)]
    {
        let ink = pen.fit(ui, text, ink, area.width() - 4.0);
        pen.write(ui, area.center_top() + vec2(0.0, y), Align2::CENTER_CENTER, text, ink);
    }
    announce(ui, area, &format!("{} {}", fact.label, fact.value));
}
