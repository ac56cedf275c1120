//! The frames of a GIF: a board with its score above it, as pixels.

use tanchishe_app::{Look, Picture, Rgb, Theme};
use tanchishe_drawing::{Board, Grid, Motion, Pixels, Pos2, Pose, Rect, Sheet, number, scenery};
use tanchishe_engine::{Cell, Size, limits};
use tanchishe_text::{Message, msg};

/// The longer side of the picture, if the cells can be made to fit it.
const WANTED_SIDE: u16 = 480;
const LARGEST_CELL: u16 = 32;
// These are in pixels.
const HEADER: u16 = 28;
const LEAST_MARGIN: u16 = 10;
const SCORE_HEIGHT: f32 = 15.0;

pub struct Frames {
    pub width: u16,
    pub height: u16,
    theme: &'static Theme,
    grid: Grid,
    /// The surround, the floor and these walls, which seldom change.
    ground: Option<(Vec<Cell>, Pixels)>,
}

impl Frames {
    pub fn new(size: Size, theme: &'static Theme) -> Result<Self, Message> {
        let max = *limits::RANDOM_SIDE.end();
        if size.width.max(size.height) > max {
            return Err(msg!("export-too-big", size = size, max = max));
        }
        let cell = (WANTED_SIDE / (size.width.max(size.height) + 2)).clamp(1, LARGEST_CELL);
        let margin = cell.max(LEAST_MARGIN);
        Ok(Self {
            width: size.width * cell + 2 * margin,
            height: size.height * cell + 2 * margin + HEADER,
            theme,
            grid: Grid {
                origin: Pos2::new(margin.into(), (margin + HEADER).into()),
                cell: cell.into(),
            },
            ground: None,
        })
    }

    /// Row by row.
    pub fn draw(&mut self, picture: &Picture, score: u64) -> Vec<Rgb> {
        let board = Board::whole(picture, self.theme, self.grid);
        let mut pixels = self.ground(&board);
        let digits = score.to_string();
        let middle = self.grid.origin.x + 0.41 * SCORE_HEIGHT * digits.len() as f32;
        let place = Pose::new((middle, 4.0 + f32::from(HEADER) / 2.0), SCORE_HEIGHT);
        pixels
            .fill(&Sheet::shapes_of(place, |sheet| number(sheet, &digits, 0.22, self.theme.score)));
        pixels.clip_to(board.clip());
        pixels.fill(&board.contents(&Motion::default()));
        pixels.colours()
    }

    fn ground(&mut self, board: &Board) -> Pixels {
        let walls: Vec<Cell> = board.picture.cells_of(Look::Wall).collect();
        if let Some((drawn, pixels)) = &self.ground
            && *drawn == walls
        {
            return pixels.clone();
        }
        let mut pixels = Pixels::new(self.width, self.height);
        let whole =
            Rect::from_min_max(Pos2::ZERO, Pos2::new(self.width.into(), self.height.into()));
        pixels.fill(&Sheet::shapes_of(Pose::new(Pos2::ZERO, 1.0), |sheet| {
            scenery::surround(sheet, whole, self.theme);
        }));
        pixels.fill(&board.ground(&[]));
        self.ground = Some((walls, pixels.clone()));
        pixels
    }
}
