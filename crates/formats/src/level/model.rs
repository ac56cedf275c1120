//! A level, whichever format it came from.

use tanchishe_engine::{Board, Cell, Direction, Mode, SetupBuilder, Size, Twists};
use tanchishe_text::{Message, msg};

use super::map::board;
use crate::value::explain;

/// Beyond this, the editor's cells are too small to hit with a mouse.
pub const MAX_EDITED_SIDE: u16 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub board: Board,
    /// Heads and headings, in the order that snakes take them.
    pub starts: Vec<(Cell, Direction)>,
    pub goal: Option<u32>,
    pub twists: Twists,
    pub source: Source,
    /// Features of the file that this game cannot keep.
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// With its comment lines, which an editor must not lose.
    Own(Vec<String>),
    Nsnake,
    Nibbles,
}

impl Level {
    /// Other games' formats are only read.
    pub fn is_editable(&self) -> bool {
        let size = self.board.size();
        matches!(self.source, Source::Own(_)) && size.width.max(size.height) <= MAX_EDITED_SIDE
    }

    /// Says why the level is not fit to play, naming a start that is walled in.
    pub fn check_playable(&self) -> Result<(), Message> {
        for &(cell, heading) in &self.starts {
            // A snake cannot turn back, so floor behind it is no way out.
            let is_way_out = |way: Direction| {
                let ahead = self.board.ahead(cell, way);
                way != heading.opposite() && ahead.is_some_and(|next| self.board.is_floor(next))
            };
            if !Direction::ALL.into_iter().any(is_way_out) {
                return Err(msg!("level-walled-in", column = cell.x + 1, row = cell.y + 1));
            }
        }
        self.check_opens()
    }

    /// Says why no game can be set up on the level, however short that game would be.
    pub fn check_opens(&self) -> Result<(), Message> {
        self.apply(Mode::Classic.builder(), false).build().map_err(explain)?;
        Ok(())
    }

    /// The board and starts as they are played, with or without `--wrap`.
    pub fn ground(&self, wrap: bool) -> (Board, Vec<(Cell, Direction)>) {
        if wrap
            && self.source == Source::Nsnake
            && let Some((board, starts)) = without_frame(self)
        {
            return (board.with_wrap(true), starts);
        }
        (self.board.clone().with_wrap(wrap || self.board.wraps()), self.starts.clone())
    }

    pub fn apply(&self, builder: SetupBuilder, wrap: bool) -> SetupBuilder {
        let (board, starts) = self.ground(wrap);
        let builder = builder.level(board, starts).twists(self.twists.iter());
        match self.goal {
            Some(goal) => builder.goal(goal),
            None => builder,
        }
    }
}

/// In nsnake, a snake that wraps jumps over the border that is drawn in the map. To play the same
/// here, this removes that border. It returns `None` if the border has a gap.
fn without_frame(level: &Level) -> Option<(Board, Vec<(Cell, Direction)>)> {
    let size = level.board.size();
    let inner = Size::new(size.width - 2, size.height - 2);
    let inward = |cell: Cell| {
        let moved = Cell::new(cell.x.checked_sub(1)?, cell.y.checked_sub(1)?);
        inner.contains(moved).then_some(moved)
    };
    let has_gap = size.cells().any(|cell| inward(cell).is_none() && !level.board.is_wall(cell));
    if has_gap || inner.width.min(inner.height) < 2 {
        return None;
    }
    let walls = size.cells().filter(|&cell| level.board.is_wall(cell)).filter_map(inward).collect();
    let starts = level.starts.iter().map(|&(cell, heading)| Some((inward(cell)?, heading)));
    Some((board(inner, walls, Vec::new()).ok()?, starts.collect::<Option<_>>()?))
}
