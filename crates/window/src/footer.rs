//! The small print around the board: prompts, figures, keys and notices.

use eframe::egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use tanchishe_app::{Fact, Notice, SeatLine, Stage};
use tanchishe_drawing::marking;

use crate::paint;
use crate::widgets::{Pen, ROUNDING, TextStyle, announce, bold, colour, place, plain};

pub const HEIGHT: f32 = 38.0;
pub const MARK_HEIGHT: f32 = 20.0;
pub const SIDE_WIDTH: f32 = 200.0;
/// A narrower footer has the seats in two columns.
const ONE_ROW_WIDTH: f32 = 720.0;

/// Where the board comes first: what the game waits for, or else the few figures that must be seen.
pub fn aside(ui: &Ui, pen: &Pen, area: Rect, stage: &Stage) {
    // Beside a goal, the friend's result has no plate of its own.
    let friend = stage.goal.as_ref().and(stage.to_beat.as_ref());
    let facts: Vec<String> = friend
        .into_iter()
        .chain(&stage.asides)
        .map(|fact| format!("{}: {}", fact.label, fact.value))
        .collect();
    let is_column = area.height() > 2.0 * HEIGHT;
    let (text, ink) = match &stage.prompt {
        Some(prompt) => (prompt.clone(), bold(15.0, pen.scene.text)),
        None if facts.is_empty() => return,
        None => (facts.join(if is_column { "\n" } else { "     " }), plain(13.0, pen.scene.text)),
    };
    let width = area.width() - 24.0;
    // A long sentence takes more lines in smaller print, and is never cut.
    let is_long = !is_column && pen.width(ui, &text, ink) > width - 16.0;
    let ink = if is_long { plain(12.0, pen.scene.text) } else { ink };
    let paragraph = pen.paragraph(ui, &text, ink, width);
    let written = Align2::CENTER_BOTTOM.anchor_size(
        area.center_bottom() - vec2(0.0, if is_long { 5.0 } else { 10.0 }),
        paragraph.size(),
    );
    pen.plate(ui, written.expand2(vec2(12.0, 4.0)));
    place(ui, written, paragraph);
}

/// Under a mode's own bar.
pub fn show(ui: &Ui, pen: &Pen, area: Rect, stage: &Stage, has_side_panel: bool) {
    if let Some(prompt) = &stage.prompt {
        centred_line(ui, pen, area, prompt, bold(16.0, pen.scene.accent));
    } else if !stage.seats.is_empty() {
        seats(ui, pen, area, stage);
    } else if !has_side_panel {
        facts_and_keys(ui, pen, area, stage);
    }
}

/// As many as fit on one line, without those that the bar shows.
fn facts_and_keys(ui: &Ui, pen: &Pen, area: Rect, stage: &Stage) {
    let ink = plain(13.0, if pen.scene.world.is_some() { pen.scene.text } else { pen.scene.muted });
    let in_bar = [stage.subject.as_ref(), stage.goal.as_ref()];
    let facts = stage.facts.iter().filter(|&fact| !in_bar.contains(&Some(fact)));
    let mut line = String::new();
    for Fact { label, value } in facts.chain(&stage.keys) {
        let longer = format!("{line}       {label}: {value}");
        if !line.is_empty() && pen.width(ui, &longer, ink) > area.width() - 24.0 {
            break;
        }
        line = longer;
    }
    centred_line(ui, pen, area, line.trim(), ink);
}

fn centred_line(ui: &Ui, pen: &Pen, area: Rect, text: &str, ink: TextStyle) {
    let ink = pen.fit(ui, text, ink, area.width() - 16.0);
    let centre = area.center() - vec2(0.0, 4.0);
    if pen.scene.world.is_some() {
        pen.plate(ui, Rect::from_center_size(centre, vec2(pen.width(ui, text, ink) + 24.0, 28.0)));
    }
    let written = pen.write(ui, centre, Align2::CENTER_CENTER, text, ink);
    announce(ui, written, text);
}

fn seats(ui: &Ui, pen: &Pen, area: Rect, stage: &Stage) {
    let columns = if area.width() < ONE_ROW_WIDTH { 2 } else { stage.seats.len() };
    let rows = stage.seats.len().div_ceil(columns);
    for (seat, SeatLine { skin, name, figures, .. }) in stage.seats.iter().enumerate() {
        let column = (seat % columns) as f32;
        let row = (seat / columns) as f32;
        let at = area.lerp_inside(vec2((column + 0.5) / columns as f32, (row + 0.4) / rows as f32));
        let text = format!("{name}  {figures}");
        let ink =
            pen.fit(ui, &text, bold(14.0, pen.scene.text), area.width() / columns as f32 - 28.0);
        let written = pen.write(ui, at + vec2(10.0, 0.0), Align2::CENTER_CENTER, &text, ink);
        let swatch = written.left_center() - vec2(13.0, 0.0);
        paint::drawing(ui.painter(), swatch, 14.0, |sheet| {
            sheet.disc(Pos2::ZERO, 0.5, pen.scene.snake_colour(*skin, 1, 1));
            marking(sheet, Pos2::ZERO, 0.28, *skin, pen.scene.floor[0]);
        });
        announce(ui, written, &text);
    }
}

pub fn side_panel(ui: &Ui, pen: &Pen, area: Rect, stage: &Stage) {
    let area = area.with_max_x(area.left() + SIDE_WIDTH - 28.0);
    let mut y = area.top() + 16.0;
    let mut figures: Vec<&Fact> = Vec::new();
    if stage.seats.is_empty() {
        figures.push(&stage.score);
    }
    figures.extend(&stage.facts);
    for group in [figures, stage.keys.iter().collect()] {
        for Fact { label, value } in group {
            let label_ink = plain(15.0, pen.theme.muted);
            let taken = pen.write(ui, pos2(area.left(), y), Align2::LEFT_CENTER, label, label_ink);
            let space = area.right() - taken.right() - 8.0;
            let value_ink = pen.fit(ui, value, bold(15.0, pen.theme.text), space);
            pen.write(ui, pos2(area.right(), y), Align2::RIGHT_CENTER, value, value_ink);
            y += 26.0;
        }
        y += 14.0;
    }
    for note in &stage.notes {
        let lines = pen.left_aligned(ui, note, plain(13.0, pen.theme.muted), area.width());
        let place = Rect::from_min_size(pos2(area.left(), y - 10.0), lines.size());
        if place.bottom() <= area.bottom() {
            ui.painter().galley(place.min, lines, Color32::PLACEHOLDER);
        }
        y += place.height() + 6.0;
    }
}

pub fn notice(ui: &Ui, pen: &Pen, window: Rect, notice: &Notice) {
    let paragraph =
        pen.paragraph(ui, &notice.text, plain(15.0, pen.theme.text), window.width() - 64.0);
    let area = Align2::CENTER_BOTTOM
        .anchor_size(window.center_bottom() - vec2(0.0, 8.0), paragraph.size());
    let outline =
        Stroke::new(1.5, colour(if notice.warns { pen.theme.warning } else { pen.theme.accent }));
    ui.painter().rect(
        area.expand2(vec2(16.0, 7.0)),
        ROUNDING,
        colour(pen.theme.panel),
        outline,
        StrokeKind::Inside,
    );
    place(ui, area, paragraph);
}

/// A strip across the top of the window. All else keeps clear of it, since it stays.
pub fn not_saved(ui: &Ui, pen: &Pen, window: Rect, mark: &str) {
    let strip = window.with_max_y(window.top() + MARK_HEIGHT);
    ui.painter().rect_filled(strip, 0, colour(pen.theme.warning));
    let ink = bold(13.0, pen.theme.background);
    announce(ui, pen.write(ui, strip.center(), Align2::CENTER_CENTER, mark, ink), mark);
}
