//! A failed check, told so that a beginner can see what went wrong.

use tanchishe_judge::Fault;
use tanchishe_judge::runner::indented;
use tanchishe_text::{Lang, Message, msg, printable};
use unicode_width::UnicodeWidthStr;

use crate::lesson::paragraph;
use crate::model::{Point, Sight, Start, State};
use crate::projects::Project;
use crate::pupil::TIME_ALLOWED;

const LINES_PRINTED: usize = 12;
const CHARS_A_LINE: usize = 160;
/// A wrong drawing or body may be of any size.
const ROWS_SHOWN: usize = 12;
const COLUMNS_SHOWN: usize = 24;
const CELLS_LISTED: usize = 8;

pub struct Failure {
    /// The likely slip, or what kept the game from running.
    pub slip: Message,
    /// What was done to the game.
    pub story: Vec<Message>,
    /// They stand side by side.
    pub boards: Vec<Board>,
    /// What the boards cannot show.
    pub notes: Vec<Message>,
    pub printed: String,
}

pub struct Board {
    caption: &'static str,
    rows: Vec<String>,
}

impl Board {
    pub fn of_rows(caption: &'static str, rows: Vec<String>) -> Self {
        Self { caption, rows }
    }

    /// The wall is drawn too, and a snake that has left the board is drawn on it.
    pub fn of(caption: &'static str, start: Start, sight: &Sight) -> Self {
        let symbol =
            |cell| sight.symbol_at(cell).unwrap_or(if start.contains(cell) { '.' } else { '#' });
        let row = |y| (-1..=start.width).map(|x| format!("{} ", symbol((x, y)))).collect();
        let mut rows: Vec<String> = (-1..=start.height).map(row).collect();
        rows.push(
            match sight.state {
                State::Playing => "`PLAYING`",
                State::Lost => "`LOST`",
                State::Won => "`WON`",
            }
            .into(),
        );
        Self { caption, rows }
    }

    /// A text as the learner's `draw` made it, with its line ends written out.
    pub fn of_text(caption: &'static str, text: &str) -> Self {
        let row = |line: &str| {
            printable(&line.replace('\n', "\\n").replace('`', "'"))
                .chars()
                .take(COLUMNS_SHOWN)
                .collect()
        };
        Self { caption, rows: text.split_inclusive('\n').take(ROWS_SHOWN).map(row).collect() }
    }
}

pub fn listed(cells: &[Point]) -> String {
    let mut words: Vec<String> =
        cells.iter().take(CELLS_LISTED).map(|(x, y)| format!("({x},{y})")).collect();
    if cells.len() > CELLS_LISTED {
        words.push("...".into());
    }
    format!("[{}]", words.join(" "))
}

impl Failure {
    pub fn new(slip: Message) -> Self {
        Self {
            slip,
            story: Vec::new(),
            boards: Vec::new(),
            notes: Vec::new(),
            printed: String::new(),
        }
    }

    /// A compiler's first error is the one to mend, so the start of what it printed is kept.
    pub fn of_loading(slip: Message, printed: String) -> Self {
        let printed = printed.lines().take(LINES_PRINTED).collect::<Vec<_>>().join("\n");
        Self { printed, ..Self::new(slip) }
    }

    pub fn of_fault(fault: &Fault, printed: &str) -> Self {
        let slip = match fault {
            Fault::Hang => msg!("course-slip-hang", seconds = TIME_ALLOWED.as_secs()),
            Fault::Flood => msg!("course-slip-flood"),
            Fault::NotANumber(value) => msg!("course-slip-not-a-number", value = value),
            _ if printed.contains("use-after-free") || printed.contains("double-free") => {
                msg!("course-slip-freed")
            }
            _ if printed.contains("buffer-overflow") => msg!("course-slip-overrun"),
            _ => msg!("course-slip-crash"),
        };
        Self { printed: printed.into(), ..Self::new(slip) }
    }

    pub fn is_hang(&self) -> bool {
        self.slip.id() == "course-slip-hang"
    }

    pub fn starting(mut self, start: Start) -> Self {
        let Start { width, height, length } = start;
        self.story.insert(0, msg!("course-case", width = width, height = height, length = length));
        self
    }

    pub fn lines(&self, project: Project, lang: Lang) -> Vec<String> {
        let said = |message: &Message| paragraph(&lang.say(message), project);
        let mut parts = vec![
            self.story.iter().flat_map(said).collect(),
            side_by_side(&self.boards, project, lang),
            self.notes.iter().flat_map(said).collect(),
            said(&self.slip),
        ];
        let printed: Vec<&str> = self.printed.trim_end().lines().collect();
        let shortened =
            |line: &&str| indented(&line.chars().take(CHARS_A_LINE).collect::<String>());
        parts.push(
            printed[printed.len().saturating_sub(LINES_PRINTED)..].iter().map(shortened).collect(),
        );
        parts.retain(|part| !part.is_empty());
        parts.join(&String::new())
    }
}

fn side_by_side(boards: &[Board], project: Project, lang: Lang) -> Vec<String> {
    let height = boards.iter().map(|board| board.rows.len() + 1).max().unwrap_or(0);
    let mut lines = vec!["  ".to_owned(); height];
    for board in boards {
        let mut column = vec![lang.text(board.caption)];
        column.extend(board.rows.iter().map(|row| project.with_own_names(row)));
        column.resize(height, String::new());
        let width = column.iter().map(|row| row.width()).max().unwrap_or(0) + 4;
        for (line, row) in lines.iter_mut().zip(column) {
            *line += &format!("{row}{}", " ".repeat(width - row.width()));
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}
