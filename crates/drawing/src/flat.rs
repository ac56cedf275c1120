//! The looks in which each thing fills one cell. A board with very small cells is drawn so too.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use tanchishe_app::{Look, Rgb, Shape, Skin, SnakePicture, Theme};
use tanchishe_engine::{Cell, Size};

use crate::board::Board;
use crate::grid::{centre_of, square_of};
use crate::ground::{self, area_of};
use crate::scenery::surround_colour;
use crate::sheet::Sheet;
use crate::things::outline_for;

/// In smaller cells than this, a chequered floor would only flicker.
const SMALLEST_CHEQUERED_CELL: f32 = 8.0;
/// In the painter's units.
pub const BORDER_WIDTH: f32 = 8.0;

pub fn ground(sheet: &mut Sheet, board: &Board) {
    let theme = board.theme;
    let colour = theme.standing_out(theme.wall);
    border(sheet, board, colour);
    if board.grid.cell >= SMALLEST_CHEQUERED_CELL {
        ground::floor(sheet, board.view(), theme);
    } else {
        sheet.square(board.view(), theme.floor[0]);
    }
    for cell in board.picture.cells_of(Look::Wall).filter(|&cell| board.shows(cell)) {
        if theme.shape == Shape::Symbols {
            hollow_square(sheet, square_of(cell), colour, board);
        } else {
            sheet.square(square_of(cell), colour);
        }
    }
}

/// Faint where the edges wrap, and missing on a side where the board goes on out of view.
fn border(sheet: &mut Sheet, board: &Board, wall: Rgb) {
    let size = board.picture.size;
    let whole = area_of(size);
    let view = board.view();
    let colour =
        if board.picture.wraps { wall.toward(surround_colour(board.theme), 75) } else { wall };
    if board.theme.shape == Shape::Symbols && view.expand(0.5).contains_rect(whole) {
        let ring = Size::new(size.width + 2, size.height + 2);
        let is_on_ring = |cell: &Cell| {
            cell.x == 0 || cell.y == 0 || cell.x == ring.width - 1 || cell.y == ring.height - 1
        };
        for cell in ring.cells().filter(is_on_ring) {
            hollow_square(sheet, square_of(cell).translate(Vec2::splat(-1.0)), colour, board);
        }
        return;
    }
    let width = BORDER_WIDTH / board.grid.cell;
    let edge = |shown: f32, all: f32| if (shown - all).abs() < 0.5 { width } else { 0.0 };
    let before = vec2(edge(view.left(), whole.left()), edge(view.top(), whole.top()));
    let after = vec2(edge(view.right(), whole.right()), edge(view.bottom(), whole.bottom()));
    sheet.slab(Rect::from_min_max(view.min - before, view.max + after), width, colour);
}

/// The width of a thin line, in cells. It is a whole number of the painter's units, to be crisp.
fn hairline(board: &Board) -> f32 {
    (board.grid.cell / 14.0).round().max(1.0) / board.grid.cell
}

fn hollow_square(sheet: &mut Sheet, square: Rect, colour: Rgb, board: &Board) {
    let line = hairline(board);
    sheet.square(square.shrink(2.0 * line), colour);
    sheet.square(square.shrink(3.0 * line), board.theme.floor[0]);
}

/// Around the origin. It is never square, since red and green squares are the same to some eyes.
pub fn food(sheet: &mut Sheet, theme: &Theme) {
    let colour = theme.standing_out(theme.food);
    match theme.shape {
        Shape::Blocks | Shape::Smooth => sheet.disc((0.0, 0.0), 0.55, colour),
        Shape::Tiles => sheet.disc((0.0, 0.0), 0.45, colour),
        Shape::Symbols | Shape::Marked => sheet.star(0.52, 0.01, colour),
    }
}

/// Returns where the head is.
pub fn snake(sheet: &mut Sheet, snake: &SnakePicture, board: &Board) -> Pos2 {
    let theme = board.theme;
    let line = hairline(board);
    for (index, cell) in snake.cells().enumerate().filter(|&(_, cell)| board.shows(cell)) {
        let colour = snake.colour(theme, index, snake.length());
        let mut fill = |inset: f32, colour: Rgb| match theme.shape {
            Shape::Blocks | Shape::Smooth => sheet.square(square_of(cell).shrink(inset), colour),
            Shape::Symbols => sheet.disc(centre_of(cell), 0.44 - inset, colour),
            Shape::Marked if index == 0 => sheet.disc(centre_of(cell), 0.5 - inset, colour),
            Shape::Tiles | Shape::Marked => {
                sheet.square(square_of(cell).shrink(line + inset), colour);
            }
        };
        fill(0.0, theme.standing_out(colour));
        // A colour that is too faint for the floor keeps an edge of the stronger one.
        if !theme.stands_out(colour) && line < 0.3 {
            fill(line, colour);
        }
        marking(sheet, centre_of(cell), 0.2, snake.pattern(), theme.floor[0]);
    }
    if snake.crashed {
        sheet.cross(centre_of(snake.head), 0.25, theme.floor[0]);
    }
    centre_of(snake.head)
}

/// Tells the snakes apart without colour.
pub fn marking(sheet: &mut Sheet, centre: Pos2, radius: f32, skin: Skin, colour: Rgb) {
    match skin {
        Skin::Plain => {}
        Skin::Dotted => sheet.disc(centre, 0.8 * radius, colour),
        Skin::Crossed => sheet.cross(centre, 0.75 * radius, colour),
        Skin::Ringed => sheet.ring(centre, 0.95 * radius, 0.4 * radius, colour),
    }
}

/// Where a snake will begin, around the origin and heading right.
pub fn start(sheet: &mut Sheet, colour: Rgb, theme: &Theme) {
    let corners = [pos2(0.36, 0.0), pos2(-0.34, 0.34), pos2(-0.34, -0.34)];
    sheet.rounded(&corners, 0.08, outline_for(colour, theme));
    sheet.rounded(&corners, 0.02, colour);
}
