//! The first screen: the game's name and a snake, beside the main menu.

use eframe::egui::{Align2, Pos2, Rect, Ui, pos2, vec2};
use tanchishe_app::{Page, Skin, SnakePicture};
use tanchishe_engine::{Cell, Direction, Size};

use crate::board::{Grid, smooth};
use crate::page::{self, Spot};
use crate::widgets::{Pen, announce, bold, plain};

/// The snake's cells on a 7x5 board, from the head.
const HEAD: Cell = Cell::new(4, 0);
const TRAIL: &str = "LLLDDRRRRDDLLLLL";

pub fn show(ui: &mut Ui, pen: &mut Pen, room: Rect, page: &Page) {
    if room.width() < 700.0 {
        page::card(ui, pen, room, page, Spot::Centre, true);
        return;
    }
    let room = Rect::from_center_size(room.center(), vec2(room.width().min(860.0), room.height()));
    let (left, right) = room.split_left_right_at_fraction(0.5);
    let centre = left.center() + vec2(16.0, 0.0);
    let scale = (room.height() / 440.0).min(1.0);
    draw_snake(ui, pen, centre - vec2(0.0, 80.0 * scale), 42.0 * scale);
    for (text, ink, y) in [
        (&page.title, bold(64.0 * scale, pen.theme.text), 90.0 * scale),
        (&page.paragraphs[0], plain(18.0, pen.theme.muted), 152.0 * scale),
    ] {
        announce(
            ui,
            pen.write(ui, pos2(centre.x, centre.y + y), Align2::CENTER_CENTER, text, ink),
            text,
        );
    }
    page::card(ui, pen, right, page, Spot::Centre, false);
}

fn draw_snake(ui: &Ui, pen: &Pen, centre: Pos2, cell: f32) {
    let board = Size::new(7, 5);
    let grid = Grid { origin: centre - vec2(7.0, 5.0) * cell / 2.0, cell };
    let mut cell_before = HEAD;
    let behind = |way: Direction| {
        cell_before = board.neighbour(cell_before, way)?;
        Some((cell_before, Some(way.opposite())))
    };
    let body = TRAIL.chars().filter_map(Direction::from_letter).filter_map(behind).collect();
    let snake = SnakePicture::new(Skin::Plain, HEAD, Direction::Right, body);
    smooth::snake(ui.painter(), grid, pen.theme, &snake, 1.0, pen.theme.background);
    smooth::fruit(ui.painter(), grid.centre(Cell::new(6, 0)), cell, pen.theme);
}
