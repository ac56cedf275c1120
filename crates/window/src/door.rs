//! The front door: the game's name over a snake that plays by itself, and the eight ways in.

use std::f32::consts::TAU;
use std::time::Duration;

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Align2, Color32, CornerRadius, Id, Pos2, Rect, Shadow, Ui, Vec2, pos2, vec2};
use tanchishe_app::{Control, Demo, Form, Page, Rgb};
use tanchishe_drawing::{Board, Grid, Motion, Pose, Sheet, floor, icons};

use crate::buttons::{colour_of, neutral, raised};
use crate::page::interact;
use crate::paint;
use crate::widgets::{Pen, TOUCH_TARGET, announce, bold, colour, place, plain};

/// From this width on, the entries stand beside the title.
const WIDE: f32 = 600.0;
const MAX_WIDTH: f32 = 1_160.0;
const CARD_WIDTH: f32 = 420.0;
const CARD_HEIGHT: f32 = 412.0;
/// On an upright screen, the card takes at most this share of the height.
const CARD_SHARE: f32 = 0.62;
const LEAST_CARD_HEIGHT: f32 = 250.0;
const GAP: f32 = 12.0;
/// For the line about the entry in focus, which only a pointer or keys can have.
const FOOT: f32 = 36.0;
/// The title is as high as this many cells.
const TITLE_CELLS: f32 = 3.2;

/// `now` is `None` when motion is switched off.
pub fn show(
    ui: &mut Ui,
    pen: &mut Pen,
    window: Rect,
    page: &Page,
    demo: &Demo,
    motion: &mut Motion,
    now: Option<Duration>,
) {
    let is_wide = window.width() >= WIDE && window.aspect_ratio() > 1.0;
    let foot = if pen.by_touch || window.height() < CARD_HEIGHT + 100.0 { 0.0 } else { FOOT };
    let (hero, card, rounding) = if is_wide {
        let space = Rect::from_center_size(
            window.center(),
            vec2(window.width().min(MAX_WIDTH), window.height()),
        )
        .shrink(GAP);
        let (hero, side) =
            space.split_left_right_at_x(space.right() - CARD_WIDTH.min(space.width() / 2.0));
        let size = vec2(side.width(), side.height().min(CARD_HEIGHT + foot));
        (
            hero.with_max_x(hero.right() - GAP),
            Rect::from_center_size(side.center(), size),
            CornerRadius::same(28),
        )
    } else {
        let height = (CARD_SHARE * window.height()).clamp(LEAST_CARD_HEIGHT, CARD_HEIGHT + foot);
        let (hero, card) = window.split_top_bottom_at_y(window.bottom() - height);
        (hero, card, CornerRadius { nw: 28, ne: 28, sw: 0, se: 0 })
    };
    let board = demo_board(ui, pen, hero, demo);
    match now {
        Some(now) => motion.follow(&board, &demo.glide, now),
        None => motion.settle(),
    }
    open_floor(ui, window, &board);
    paint::fill(ui.painter(), board.contents(motion));
    title(ui, pen, &board, page);

    let shadow =
        Shadow { offset: [0, 4], blur: 18, spread: 0, color: Color32::from_black_alpha(60) };
    ui.painter().add(shadow.as_shape(card, rounding));
    ui.painter().rect_filled(card, rounding, colour(pen.theme.panel));
    let padding = (0.055 * card.height()).min(24.0);
    let width = (card.width() - 2.0 * padding).min(CARD_WIDTH);
    let inside = Rect::from_center_size(card.center(), vec2(width, card.height() - 2.0 * padding));
    entries(ui, pen, inside.with_max_y(inside.bottom() - foot), page);
    if foot > 0.0 {
        let line = pen.paragraph(
            ui,
            &page.controls[page.focus].detail,
            plain(13.0, pen.theme.muted),
            width,
        );
        place(ui, inside.with_min_y(inside.bottom() - foot + GAP), line);
    }
}

/// The demo's board, placed so that it and the title above it fill `hero`.
fn demo_board<'a>(ui: &Ui, pen: &Pen, hero: Rect, demo: &'a Demo) -> Board<'a> {
    let size = demo.picture.size;
    let cells = vec2(size.width.into(), f32::from(size.height) + TITLE_CELLS);
    let cell = (hero.size() / cells).min_elem().max(8.0).floor();
    let origin = hero.center() - cells * cell / 2.0 + vec2(0.0, TITLE_CELLS * cell - 4.0);
    Board::whole(
        &demo.picture,
        pen.scene,
        Grid { origin: origin.round_to_pixels(ui.pixels_per_point()), cell },
    )
}

/// The floor runs on under the whole window, so the snake seems to roam in the open.
fn open_floor(ui: &Ui, window: Rect, board: &Board) {
    let Grid { origin, cell } = board.grid;
    let in_cells = |point: Pos2| ((point - origin) / cell).to_pos2();
    let everywhere = Rect::from_min_max(in_cells(window.min), in_cells(window.max));
    let key = Id::unique(("door", board.theme.name(), cell.to_bits(), paint::bits_of(everywhere)));
    let shapes =
        || Sheet::shapes_of(Pose::new(origin, cell), |sheet| floor(sheet, everywhere, board.theme));
    paint::kept(ui.painter(), key, origin, shapes);
}

/// Its outline is a ring of copies, since egui cannot stroke text.
fn title(ui: &Ui, pen: &Pen, board: &Board, page: &Page) {
    const COPIES: u8 = 16;
    let centre = board.area.center_top() - vec2(0.0, 0.52 * TITLE_CELLS * board.grid.cell);
    let size = (2.25 * board.grid.cell).round();
    let outline = bold(size, pen.scene.panel);
    for drop in [0.07 * size, 0.0] {
        for copy in 0..COPIES {
            let offset = 0.055 * size * Vec2::angled(TAU * f32::from(copy) / f32::from(COPIES));
            pen.write(
                ui,
                centre + offset + vec2(0.0, drop),
                Align2::CENTER_CENTER,
                &page.title,
                outline,
            );
        }
    }
    let written =
        pen.write(ui, centre, Align2::CENTER_CENTER, &page.title, bold(size, pen.scene.text));
    announce(ui, written, &page.paragraphs[0]);
}

/// One large button, the tiles two by two, and a row of chips.
fn entries(ui: &mut Ui, pen: &mut Pen, area: Rect, page: &Page) {
    let gap = GAP.min(0.034 * area.height());
    let free = area.height() - 3.0 * gap;
    let chips_height = (0.15 * free).max(TOUCH_TARGET);
    let first_height = (0.22 * free).max(TOUCH_TARGET);
    let tile_height = (free - chips_height - first_height) / 2.0;
    let rows = [(1, first_height), (2, tile_height), (2, tile_height), (3, chips_height)];

    let mut controls = page.controls.iter().enumerate();
    let mut top = area.top();
    for (columns, height) in rows {
        let pitch = (area.width() + gap) / columns as f32;
        for (column, (index, control)) in controls.by_ref().take(columns).enumerate() {
            let place = Rect::from_min_size(
                pos2(area.left() + column as f32 * pitch, top),
                vec2(pitch - gap, height),
            );
            interact(ui, pen, place, page, index);
            let is_focused = index == page.focus;
            match control.form {
                Form::Row => first_entry(ui, pen, place, control, is_focused),
                Form::Tile => tile(ui, pen, place, control, is_focused),
                Form::Chip => chip(ui, pen, place, control, is_focused),
            }
        }
        top += height + gap;
    }
}

fn first_entry(ui: &Ui, pen: &Pen, area: Rect, control: &Control, is_focused: bool) {
    let top = raised(ui, pen, area, pen.theme.accent, is_focused);
    let size = (0.42 * top.height()).min(30.0).round();
    let ink = pen.theme.background;
    pen.write(
        ui,
        top.lerp_inside(vec2(0.5, 0.36)),
        Align2::CENTER_CENTER,
        &control.label,
        bold(size, ink),
    );
    let small = pen.fit(ui, &control.detail, plain(12.0, ink), top.width() - 16.0);
    let written = pen.write(
        ui,
        top.lerp_inside(vec2(0.5, 0.78)),
        Align2::CENTER_CENTER,
        &control.detail,
        small,
    );
    announce(ui, written, &control.detail);
}

fn tile(ui: &Ui, pen: &Pen, area: Rect, control: &Control, is_focused: bool) {
    let Some(icon) = control.icon else { return };
    let (fill, ink) = match colour_of(icon) {
        Some(own) if pen.scene.world.is_some() => (own, Rgb::WHITE),
        _ => (pen.theme.panel.toward(pen.theme.text, 12), pen.theme.text),
    };
    let top = raised(ui, pen, area, fill, is_focused);
    let size = (0.38 * top.height()).min(34.0);
    let first_line = top.top() + 0.32 * top.height();
    paint::drawing(ui.painter(), pos2(top.left() + 16.0 + size / 2.0, first_line), size, |sheet| {
        icons::draw(sheet, icon, ink, fill);
    });
    let value = pen.fit(ui, &control.value, bold(13.0, ink), top.width() - 1.3 * size - 28.0);
    pen.write(
        ui,
        pos2(top.right() - 12.0, first_line),
        Align2::RIGHT_CENTER,
        &control.value,
        value,
    );
    let label = pen.fit(
        ui,
        &control.label,
        bold((0.3 * top.height()).clamp(14.0, 21.0).round(), ink),
        top.width() - 24.0,
    );
    pen.write(
        ui,
        pos2(top.left() + 14.0, top.top() + 0.74 * top.height()),
        Align2::LEFT_CENTER,
        &control.label,
        label,
    );
}

fn chip(ui: &Ui, pen: &Pen, area: Rect, control: &Control, is_focused: bool) {
    const ICON: f32 = 16.0;
    let fill = neutral(pen.theme.panel, pen.theme.text);
    let top = raised(ui, pen, area, fill, is_focused);
    let ink = pen.fit(ui, &control.label, bold(15.0, pen.theme.text), top.width() - ICON - 18.0);
    let left = top.center().x - (pen.width(ui, &control.label, ink) + ICON + 5.0) / 2.0;
    if let Some(icon) = control.icon {
        paint::drawing(
            ui.painter(),
            pos2(left + ICON / 2.0, top.center().y + 1.0),
            ICON,
            |sheet| icons::draw(sheet, icon, pen.theme.muted, fill),
        );
    }
    pen.write(
        ui,
        pos2(left + ICON + 5.0, top.center().y),
        Align2::LEFT_CENTER,
        &control.label,
        ink,
    );
}
