//! A case, and the ways in which it is written out.

use tanchishe_engine::{Cell, Direction, Mode, Setup, Size};
use tanchishe_text::Message;

use crate::value;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub size: Size,
    pub food: Vec<Cell>,
    pub moves: Vec<Direction>,
}

/// How a case was written, which is how it wants its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Object,
    /// A list of method names and a list of their arguments.
    Calls,
}

impl Case {
    pub fn letters(&self) -> String {
        self.moves.iter().map(|way| way.letter()).collect()
    }

    /// The case as the judge gives it to a solution.
    pub fn judge_input(&self) -> String {
        let food: String =
            self.food.iter().map(|cell| format!("{} {}\n", cell.y, cell.x)).collect();
        format!(
            "{} {} {}\n{food}{}\n",
            self.size.width,
            self.size.height,
            self.food.len(),
            self.letters()
        )
    }

    /// The food as `[[row,column],...]`.
    pub fn food_list(&self) -> String {
        let food: Vec<String> =
            self.food.iter().map(|cell| format!("[{},{}]", cell.y, cell.x)).collect();
        format!("[{}]", food.join(","))
    }

    /// The case as interview sites write it: a line of methods, and a line of their arguments.
    pub fn calls(&self) -> [String; 2] {
        let Size { width, height } = self.size;
        let moves: String =
            self.moves.iter().map(|way| format!(r#",["{}"]"#, way.letter())).collect();
        [
            format!(r#"["SnakeGame"{}]"#, r#","move""#.repeat(self.moves.len())),
            format!("[[{width},{height},{}]{moves}]", self.food_list()),
        ]
    }

    pub fn setup(&self) -> Result<Setup, Message> {
        let builder = Mode::Puzzle.builder().size(self.size).listed_food(self.food.clone());
        builder.build().map_err(value::explain)
    }
}
