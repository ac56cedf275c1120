//! Levels: our own format, and those of nsnake and GNOME Nibbles. See `docs/levels.md`.

mod draft;
mod nibbles;
mod nsnake;
mod own;

use tanchishe_engine::{Board, Cell, Direction, Mode, SetupBuilder, Size, Twists, limits};
use tanchishe_text::{Message, msg};

pub use draft::Draft;
pub use own::{PORTAL_MARKS, START_MARKS};

use crate::campaign;
use crate::replay::MAX_NAME_CHARS;
use crate::source::{decode, place};
use crate::value::{self, explain};

pub const MAX_BYTES: u64 = 8 << 20;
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
    /// The format is told by the contents. A level without a name takes it from `file_name`.
    ///
    /// A copy of a campaign level that also has its name gets a number after that name. Replays
    /// know a level by its name, so the copy would otherwise earn the campaign's stars.
    pub fn parse(bytes: &[u8], file_name: &str) -> Result<Self, Message> {
        let mut level = Self::parse_as_written(bytes, file_name)?;
        if campaign::has_lookalike_of(&level) {
            level.name.push_str(" (2)");
        }
        Ok(level)
    }

    pub(crate) fn parse_as_written(bytes: &[u8], file_name: &str) -> Result<Self, Message> {
        let text = decode(bytes)?;
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        let stem: String = stem.chars().take(MAX_NAME_CHARS).collect();
        let name = value::name(&stem).unwrap_or_else(|_| "?".into());
        if text.trim().is_empty() {
            Err(msg!("level-empty"))
        } else if own::is_one(&text) {
            own::parse(&text, name).and_then(own::with_a_start)
        } else if nsnake::is_one(&text) {
            nsnake::parse(&text, name)
        } else if nibbles::is_one(&text) || file_name.to_lowercase().ends_with(".gnl") {
            nibbles::parse(&text, name)
        } else {
            Err(msg!("level-unknown").within(place(1, 1)))
        }
    }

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
    pub(crate) fn check_opens(&self) -> Result<(), Message> {
        self.apply(Mode::Classic.builder(), false).build().map_err(explain)?;
        Ok(())
    }

    /// The board and starts as they are played, with or without `--wrap`.
    pub fn ground(&self, wrap: bool) -> (Board, Vec<(Cell, Direction)>) {
        let unframed =
            (wrap && self.source == Source::Nsnake).then(|| nsnake::without_frame(self)).flatten();
        let (board, starts) = unframed.unwrap_or_else(|| (self.board.clone(), self.starts.clone()));
        (board.with_wrap(wrap || self.board.wraps()), starts)
    }

    pub fn apply(&self, builder: SetupBuilder, wrap: bool) -> SetupBuilder {
        let (board, starts) = self.ground(wrap);
        let builder = builder.level(board, starts).twists(self.twists.iter());
        self.goal.into_iter().fold(builder, SetupBuilder::goal)
    }
}

/// The lines of a map, each with its number in the file.
type Rows<'a> = [(usize, &'a str)];

/// The size of a map, refused before anything that big is made.
fn measure(rows: &Rows) -> Result<Size, Message> {
    let (min, max) =
        (usize::from(*limits::RANDOM_SIDE.start()), usize::from(*limits::RANDOM_SIDE.end()));
    let wrong =
        |line, column| Err(msg!("setup-side", min = min, max = max).within(place(line, column)));
    let widest =
        rows.iter().map(|&(line, row)| (row.chars().count(), line)).max_by_key(|&(width, _)| width);
    let (width, line) = widest.ok_or(msg!("level-no-map"))?;
    match rows.get(max) {
        Some(&(line, _)) => wrong(line, 1),
        None if width > max => wrong(line, max + 1),
        None if width < min || rows.len() < min => wrong(line, 1),
        None => Ok(Size::new(width as u16, rows.len() as u16)),
    }
}

fn check_not_ragged(rows: &Rows, indent: usize) -> Result<(), Message> {
    let width = |row: &str| row.chars().count();
    let first = rows.first().map_or(0, |&(_, row)| width(row));
    rows.iter().find(|(_, row)| width(row) != first).map_or(Ok(()), |&(line, row)| {
        Err(msg!(
            "level-ragged",
            width = width(row).saturating_sub(indent),
            first = first.saturating_sub(indent)
        )
        .within(place(line, width(row).min(first) + 1)))
    })
}

/// A tab has no one width, so the map would not be what its author saw.
fn check_no_tabs(rows: &Rows) -> Result<(), Message> {
    let tab = rows
        .iter()
        .find_map(|&(line, row)| Some(place(line, row.chars().position(|c| c == '\t')? + 1)));
    tab.map_or(Ok(()), |place| Err(msg!("level-tab").within(place)))
}

/// Each mark of a map that [`measure`] has passed, with its cell.
fn marks<'a>(rows: &'a Rows) -> impl Iterator<Item = (Cell, char)> + 'a {
    (0..).zip(rows).flat_map(|(y, (_, row))| {
        (0..).zip(row.chars()).map(move |(x, mark)| (Cell::new(x, y), mark))
    })
}

fn place_of(rows: &Rows, cell: Cell) -> Message {
    place(rows[usize::from(cell.y)].0, usize::from(cell.x) + 1)
}

fn board(size: Size, walls: Vec<Cell>, portals: Vec<(Cell, Cell)>) -> Result<Board, Message> {
    Board::new(size)
        .and_then(|board| board.with_walls(walls)?.with_portals(portals))
        .map_err(explain)
}

/// The rows among the lines of a map. Spaces are floor as far as the map is wide, so a line of them
/// is a row if it reaches that far, and otherwise just a blank line.
fn rows_of<'a>(lines: &[(usize, &'a str)]) -> Vec<(usize, &'a str)> {
    let width = lines.iter().map(|(_, line)| line.trim_end().chars().count()).max().unwrap_or(0);
    let row = |&(number, line): &(usize, &'a str)| match line.char_indices().nth(width.max(1) - 1) {
        Some((at, last)) if !line[..at].contains('\t') && last != '\t' => {
            Some((number, &line[..at + last.len_utf8()]))
        }
        _ => Some((number, line.trim_end())).filter(|(_, row)| !row.is_empty()),
    };
    lines.iter().filter(|_| width > 0).filter_map(row).collect()
}

/// Each line with its number, and without the spaces at its end.
fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim_end))
}
