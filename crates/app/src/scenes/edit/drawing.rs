//! A level being drawn.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tanchishe_content::level_file;
use tanchishe_engine::{Board, Cell, Direction, Size};
use tanchishe_formats::level::{Level, PORTAL_MARKS, Source};
use tanchishe_formats::value::explain;
use tanchishe_text::{Message, msg};

use crate::shared::{Edit, Tool};

const MOST_UNDOS: usize = 200;

static NEXT_ID: AtomicU64 = AtomicU64::new(0);

pub struct Drawing {
    /// Differs for each level that is opened.
    pub id: u64,
    pub level: Level,
    /// The first end of a portal that has no second yet.
    pub loose_end: Option<Cell>,
    pub tool: Tool,
    /// The level before each step, and after each that was undone.
    past: Vec<Level>,
    future: Vec<Level>,
    /// Whether the stroke under way has changed anything, and so has its step in `past`.
    stroke_has_step: bool,
    stroke_tool: Tool,
    last_painted: Cell,
}

impl Drawing {
    pub fn new(level: Level) -> Self {
        let last_painted = Cell::new(0, 0);
        Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            level,
            loose_end: None,
            tool: Tool::Wall,
            past: Vec::new(),
            future: Vec::new(),
            stroke_has_step: false,
            stroke_tool: Tool::Wall,
            last_painted,
        }
    }

    pub fn blank(name: String) -> Self {
        Self::new(Level {
            name,
            board: Board::new(Size::new(25, 17)).expect("a valid size"),
            starts: vec![(Cell::new(4, 8), Direction::Right)],
            goal: Some(10),
            twists: Default::default(),
            source: Source::Own(Vec::new()),
            notes: Vec::new(),
        })
    }

    /// The level as its file would read, or why it cannot be played yet.
    pub fn finished(&self) -> Result<Arc<Level>, Message> {
        if self.level.starts.is_empty() {
            return Err(msg!("editor-no-start"));
        } else if self.loose_end.is_some() {
            return Err(msg!("editor-loose-end"));
        }
        let level = level_file::parse(self.level.to_string().as_bytes(), "")?;
        level.check_playable()?;
        Ok(Arc::new(level))
    }

    pub fn can_undo(&self) -> bool {
        self.loose_end.is_some() || !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), Message> {
        if !matches!(edit, Edit::Drag(_)) {
            self.stroke_has_step = false;
        }
        let (from, to) = match edit {
            Edit::Undo if self.loose_end.take().is_some() => return Ok(()),
            Edit::Undo => (&mut self.past, &mut self.future),
            Edit::Redo => (&mut self.future, &mut self.past),
            change => return self.change(change),
        };
        if let Some(level) = from.pop() {
            to.push(std::mem::replace(&mut self.level, level));
        }
        self.loose_end = None;
        Ok(())
    }

    fn change(&mut self, edit: Edit) -> Result<(), Message> {
        let before = self.level.clone();
        match edit {
            Edit::Tool(tool) => {
                self.tool = tool;
                self.loose_end = None;
            }
            Edit::Press(cell) | Edit::PressToErase(cell) | Edit::Drag(cell)
                if !before.board.size().contains(cell) => {}
            Edit::Press(cell) => self.press(cell, self.tool)?,
            Edit::PressToErase(cell) => self.press(cell, Tool::Floor)?,
            Edit::Drag(cell) if matches!(self.stroke_tool, Tool::Wall | Tool::Floor) => {
                self.paint_line_to(cell)?;
            }
            Edit::Name(name) => self.level.name = name,
            Edit::Size(size) => self.rebuild(size, |cell| size.contains(cell), None)?,
            Edit::Goal(goal) => self.level.goal = goal,
            Edit::Wrap(wrap) => self.level.board = before.board.clone().with_wrap(wrap),
            Edit::Twists(twists) => self.level.twists = twists,
            Edit::Drag(_) | Edit::Undo | Edit::Redo => {}
        }
        if self.level != before && !self.stroke_has_step {
            self.stroke_has_step = true;
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
            self.future.clear();
        }
        Ok(())
    }

    fn press(&mut self, cell: Cell, tool: Tool) -> Result<(), Message> {
        let size = self.level.board.size();
        self.last_painted = cell;
        self.stroke_tool = tool;
        match (tool, self.loose_end.take()) {
            (Tool::Wall | Tool::Floor, _) => self.paint_line_to(cell)?,
            (Tool::Pan, _) => {}
            (Tool::Start | Tool::AddStart, _) => self.place_start(cell, tool)?,
            (Tool::Portal, None) if self.level.board.portals().count() == PORTAL_MARKS.len() => {
                return Err(msg!("editor-too-many-portals", max = PORTAL_MARKS.len()));
            }
            (Tool::Portal, None) => self.loose_end = Some(cell),
            (Tool::Portal, Some(first)) if first == cell => {}
            (Tool::Portal, Some(first)) => {
                self.rebuild(size, |other| other != cell && other != first, Some((first, cell)))?;
            }
        }
        Ok(())
    }

    fn place_start(&mut self, cell: Cell, tool: Tool) -> Result<(), Message> {
        if let Some((_, heading)) = self.level.starts.iter_mut().find(|(start, _)| *start == cell) {
            *heading = match heading {
                Direction::Right => Direction::Down,
                Direction::Down => Direction::Left,
                Direction::Left => Direction::Up,
                Direction::Up => Direction::Right,
            };
            return Ok(());
        }
        self.rebuild(self.level.board.size(), |other| other != cell, None)?;
        let starts = &mut self.level.starts;
        if tool == Tool::Start && !starts.is_empty() {
            starts[0].0 = cell;
        } else {
            starts.push((cell, Direction::Right));
            // A level's file holds the starts after the first in reading order.
            starts[1..].sort_by_key(|&(start, _)| start);
        }
        Ok(())
    }

    /// A quick drag skips cells, so the stroke is joined up from where it last was.
    fn paint_line_to(&mut self, to: Cell) -> Result<(), Message> {
        let from = std::mem::replace(&mut self.last_painted, to);
        let steps = i32::from(from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1));
        let between = |a: u16, b: u16, step| {
            ((2 * (i32::from(a) * (steps - step) + i32::from(b) * step) + steps) / (2 * steps))
                as u16
        };
        let line: Vec<Cell> = (0..=steps)
            .map(|step| Cell::new(between(from.x, to.x, step), between(from.y, to.y, step)))
            .collect();
        self.rebuild(self.level.board.size(), |cell| !line.contains(&cell), None)?;
        if self.stroke_tool == Tool::Wall {
            self.level.board = self.level.board.clone().with_walls(line).map_err(explain)?;
        }
        Ok(())
    }

    /// Keeps what lies on the cells that `keeps` passes. A portal goes with its partner.
    fn rebuild(
        &mut self,
        size: Size,
        keeps: impl Fn(Cell) -> bool,
        new_pair: Option<(Cell, Cell)>,
    ) -> Result<(), Message> {
        let old = &self.level.board;
        let walls = old.size().cells().filter(|&cell| old.is_wall(cell) && keeps(cell));
        let portals =
            old.portals().filter(|&(one, other)| keeps(one) && keeps(other)).chain(new_pair);
        let board =
            Board::new(size).and_then(|board| board.with_walls(walls)?.with_portals(portals));
        self.level.board = board.map_err(explain)?.with_wrap(old.wraps());
        self.level.starts.retain(|&(cell, _)| keeps(cell));
        self.loose_end = None;
        Ok(())
    }
}
