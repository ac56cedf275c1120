//! A turn as text. A snake is the letter of its seat, with a capital for its head.

use tanchishe_text::printable;

use crate::{Point, Record, Turn};

/// The six basic colours of a terminal, as its escape codes number them.
const SNAKE_COLOURS: [u8; 5] = [34, 32, 33, 35, 36];
const FOOD_COLOUR: u8 = 31;

impl Record {
    /// The board, with its axes, and then a line for each living snake.
    pub fn sketch(&self, turn: &Turn, is_coloured: bool) -> Vec<String> {
        self.sketch_with_marks(turn, is_coloured, &[])
    }

    /// A mark hides whatever else is in its cell.
    pub fn sketch_with_marks(
        &self,
        turn: &Turn,
        is_coloured: bool,
        marks: &[(Point, char)],
    ) -> Vec<String> {
        let painted = |letter: char, colour: u8| {
            if is_coloured { format!("\x1b[1;{colour}m{letter}\x1b[0m") } else { letter.into() }
        };
        let of_seat = |seat: usize, first_letter: u8| {
            painted(
                char::from(first_letter + seat as u8),
                SNAKE_COLOURS[seat % SNAKE_COLOURS.len()],
            )
        };
        let board = &turn.board;
        let cell = |point: Point| match board
            .living()
            .find(|(_, snake)| snake.body.contains(&point))
        {
            Some((seat, snake)) => of_seat(seat, if snake.head() == point { b'A' } else { b'a' }),
            None if board.food.contains(&point) => painted('*', FOOD_COLOUR),
            None if board.hazards.contains(&point) => "~".into(),
            None => ".".into(),
        };
        let cell = |point: Point| match marks.iter().find(|&&(marked, _)| marked == point) {
            Some(&(_, mark)) => mark.into(),
            None => cell(point),
        };
        let mut lines = Vec::new();
        for y in (0..self.settings.height).rev() {
            let cells: Vec<String> =
                (0..self.settings.width).map(|x| cell(Point { x, y })).collect();
            lines.push(format!("{y:>2} {}", cells.join(" ")));
        }
        let digits: Vec<String> = (0..self.settings.width).map(|x| (x % 10).to_string()).collect();
        lines.push(format!("   {}", digits.join(" ")));
        for (seat, snake) in board.living() {
            let name = printable(&self.players[seat].name);
            lines.push(format!(
                " {} {name}: {}/100, {}",
                of_seat(seat, b'A'),
                snake.health,
                snake.body.len()
            ));
        }
        lines
    }
}
