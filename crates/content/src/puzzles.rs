//! The built-in puzzles: small boards with listed food, played key by key.

use std::sync::{Arc, LazyLock};

use tanchishe_engine::{Cell, Mode, Setup, Size};
use tanchishe_formats::level::Level;
use tanchishe_formats::options::Options;
use tanchishe_text::{Message, msg};

/// Each is a line `growth G par P` and a level's map, in which digits are the foods in order.
const FILE: &str = include_str!("../levels/puzzles.txt");
pub const COUNT: usize = 24;

pub struct Puzzle {
    /// It counts from 1.
    pub number: usize,
    /// The fewest moves that solve it.
    pub par: u64,
    pub level: Arc<Level>,
    pub options: Options,
    pub setup: Arc<Setup>,
}

pub static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let parse = |(number, text)| Puzzle::parse(number, text).expect("a valid puzzle");
    (1..).zip(FILE.split("growth ").skip(1)).map(parse).collect()
});

impl Puzzle {
    fn parse(number: usize, text: &str) -> Option<Self> {
        let (heading, map) = text.split_once('\n')?;
        let (growth, par) = heading.trim().split_once(" par ")?;
        let cell_of = |digit| {
            (0..).zip(map.lines()).find_map(|(y, row)| Some(Cell::new(row.find(digit)? as u16, y)))
        };
        let food: Vec<Cell> = ('1'..='9').map_while(cell_of).collect();
        let map = map.replace(|mark: char| mark.is_ascii_digit(), ".");
        let file =
            format!("tanchishe level 1\nname: Puzzle {number}\ngoal: {}\nmap:\n{map}", food.len());
        let level = Arc::new(Level::parse_as_written(file.as_bytes(), "").ok()?);
        let options = Options {
            level: Some(level.clone()),
            listed_food: Some(food),
            counts: [("growth", growth.parse().ok()?)].into(),
            ..Options::new(Mode::Puzzle)
        };
        let setup = options.template().ok()?.setup;
        Some(Self { number, par: par.parse().ok()?, level, options, setup })
    }

    pub fn of(setup: &Setup) -> Option<&'static Self> {
        // Most games have no goal, and need not wait for the puzzles to be read.
        match setup.rules().goal {
            None => None,
            Some(_) => PUZZLES.iter().find(|puzzle| *puzzle.setup == *setup),
        }
    }

    /// The puzzle whose level has this name and size.
    pub fn on_level(name: &str, size: Size) -> Option<&'static Self> {
        PUZZLES.iter().find(|puzzle| puzzle.level.name == name && puzzle.level.board.size() == size)
    }

    /// What its stars are kept under.
    pub fn id(&self) -> String {
        format!("puzzle-{}", self.number)
    }

    /// What it is called among the score tables, where its number says most.
    pub fn label(&self) -> Message {
        msg!("puzzle-name", number = self.number)
    }

    pub fn name(&self) -> Message {
        msg!(self.id())
    }

    pub fn next(&self) -> Option<&'static Self> {
        PUZZLES.get(self.number)
    }
}
