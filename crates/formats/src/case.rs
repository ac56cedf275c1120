//! A case of the Snake interview problem, as JSON in either of its two forms.

use serde::Deserialize;
use serde_json::value::RawValue;
use tanchishe_engine::{Cell, Direction, Mode, Setup, Size, limits};
use tanchishe_text::{Message, excerpt, half_width, msg};

use crate::moves::{Move, MoveReader};
use crate::source::{decode, place, place_of};
use crate::value;

/// What sites write before the two lines of a case, and before what follows them.
const INPUT_LABELS: [&str; 3] = ["input", "输入", "輸入"];
const LATER_LABELS: [&str; 6] = ["output", "输出", "輸出", "explanation", "解释", "解釋"];

#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub fn parse(bytes: &[u8]) -> Result<(Self, Form), Message> {
        // Chinese Windows saves in GBK unless told otherwise. A wrong guess cannot be misread,
        // since all but the labels and punctuation must be ASCII.
        let text = decode(bytes).unwrap_or_else(|_| encoding_rs::GBK.decode(bytes).0);
        let text = tidy(&text);
        let json = Json { text: &text };
        let mut values = serde_json::Deserializer::from_str(&text).into_iter::<&RawValue>();
        let mut next = || values.next().transpose().map_err(|error| broken(&error));
        let first = next()?.ok_or_else(|| msg!("case-empty"))?;
        let parsed = if first.get().starts_with('{') {
            (json.object()?, Form::Object)
        } else {
            json.list(first)?;
            let arguments = next()?.ok_or_else(|| json.at(first, msg!("case-no-arguments")))?;
            (json.calls(first, arguments)?, Form::Calls)
        };
        match next()? {
            Some(extra) => Err(json.at(extra, msg!("case-extra"))),
            None => Ok(parsed),
        }
    }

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

    pub fn setup(&self) -> Result<Setup, Message> {
        let builder = Mode::Puzzle.builder().size(self.size).listed_food(self.food.clone());
        builder.build().map_err(value::explain)
    }
}

/// A food list by itself: `[[row, column], ...]`.
pub fn parse_food(text: &str, size: Size) -> Result<Vec<Cell>, Message> {
    // Windows's cmd.exe passes on the single quotes that other shells take off.
    let text =
        tidy(text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(text));
    let list = serde_json::from_str(&text).map_err(|error| broken(&error))?;
    Json { text: &text }.food(list, size)
}

/// Turns a pasted case into plain JSON, keeping every line and column where it was.
fn tidy(text: &str) -> String {
    let plain = |c| match half_width(c) {
        '\'' => '"',
        plain => plain,
    };
    let mut tidy = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let line: String = line.chars().map(plain).collect();
        let (label, rest) = line.split_at(line.find(['[', '{', '\r', '\n']).unwrap_or(line.len()));
        let word = label.trim_matches([' ', '\t', ':', '*']);
        let is_among =
            |labels: &[&str]| labels.iter().any(|label| label.eq_ignore_ascii_case(word));
        if is_among(&LATER_LABELS) {
            break;
        } else if is_among(&INPUT_LABELS) || word.starts_with("```") {
            tidy.extend(label.chars().map(|_| ' '));
            tidy.push_str(rest);
        } else {
            tidy.push_str(&line);
        }
    }
    tidy
}

fn broken(error: &serde_json::Error) -> Message {
    let detail = error.to_string();
    let detail = detail.rsplit_once(" at line ").map_or(&*detail, |(detail, _)| detail);
    let detail: String = detail.chars().take(120).collect();
    msg!("case-json", detail = detail).within(place(error.line(), error.column().max(1)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<'a> {
    #[serde(borrow, alias = "Width", alias = "WIDTH")]
    width: &'a RawValue,
    #[serde(alias = "Height", alias = "HEIGHT")]
    height: &'a RawValue,
    #[serde(alias = "Food", alias = "FOOD")]
    food: &'a RawValue,
    #[serde(alias = "Moves", alias = "MOVES")]
    moves: &'a RawValue,
}

/// Walks the JSON one level at a time. Values stay slices of the text, so each knows its place,
/// and no depth of nesting can overflow the stack.
struct Json<'a> {
    text: &'a str,
}

impl<'a> Json<'a> {
    fn at(&self, value: &RawValue, problem: Message) -> Message {
        problem.within(place_of(self.text, value.get()))
    }

    fn expected(&self, value: &RawValue, what: Message) -> Message {
        self.at(value, msg!("case-expected", what = what, value = excerpt(value.get())))
    }

    fn list(&self, value: &'a RawValue) -> Result<Vec<&'a RawValue>, Message> {
        serde_json::from_str(value.get()).map_err(|_| self.expected(value, msg!("case-a-list")))
    }

    fn tuple<const N: usize>(
        &self,
        value: &'a RawValue,
        shape: &str,
    ) -> Result<[&'a RawValue; N], Message> {
        let items = self.list(value).ok().and_then(|items| items.try_into().ok());
        items.ok_or_else(|| self.expected(value, msg!("verbatim", text = shape)))
    }

    fn string(&self, value: &RawValue) -> Result<String, Message> {
        serde_json::from_str(value.get()).map_err(|_| self.expected(value, msg!("case-a-string")))
    }

    fn object(&self) -> Result<Case, Message> {
        let fields = Fields::deserialize(&mut serde_json::Deserializer::from_str(self.text));
        let fields = fields.map_err(|error| broken(&error))?;
        let mut case = self.board(fields.width, fields.height, fields.food)?;
        let mut reader = MoveReader::new(true);
        for moves in self.list(fields.moves).unwrap_or_else(|_| vec![fields.moves]) {
            self.read_moves(moves, &mut reader, &mut case.moves)?;
        }
        Ok(case)
    }

    fn calls(&self, names: &'a RawValue, arguments: &'a RawValue) -> Result<Case, Message> {
        let (calls, argument_lists) = (self.list(names)?, self.list(arguments)?);
        for (index, &call) in calls.iter().enumerate() {
            let expected = if index == 0 { "SnakeGame" } else { "move" };
            if !self.string(call)?.trim().eq_ignore_ascii_case(expected) {
                return Err(self.expected(call, msg!("verbatim", text = format!("\"{expected}\""))));
            }
        }
        if calls.is_empty() || calls.len() != argument_lists.len() {
            let problem = msg!("case-counts", calls = calls.len(), lists = argument_lists.len());
            return Err(self.at(arguments, problem));
        }
        let [width, height, food] = self.tuple(argument_lists[0], "[width, height, food]")?;
        let mut case = self.board(width, height, food)?;
        let mut reader = MoveReader::new(true);
        for (before, &list) in argument_lists[1..].iter().enumerate() {
            let [letter] = self.tuple(list, "[\"R\"]")?;
            self.read_moves(letter, &mut reader, &mut case.moves)?;
            if case.moves.len() != before + 1 {
                return Err(self.expected(letter, msg!("case-one-move")));
            }
        }
        Ok(case)
    }

    fn board(
        &self,
        width: &RawValue,
        height: &RawValue,
        food: &'a RawValue,
    ) -> Result<Case, Message> {
        let side = |name, side: &RawValue| {
            let number = value::number(side.get(), limits::LISTED_SIDE);
            number.map_err(|problem| self.at(side, problem.within(name)))
        };
        let size = Size::new(side("width", width)?, side("height", height)?);
        Ok(Case { size, food: self.food(food, size)?, moves: Vec::new() })
    }

    fn food(&self, list: &'a RawValue, size: Size) -> Result<Vec<Cell>, Message> {
        let cell = |(index, pair): (usize, &'a RawValue)| {
            let [row, column] = self.tuple(pair, "[row, column]")?;
            let cell = column.get().parse().ok().zip(row.get().parse().ok());
            cell.map(|(x, y)| Cell::new(x, y)).filter(|&cell| size.contains(cell)).ok_or_else(
                || {
                    let value = excerpt(&format!("[{row},{column}]"));
                    self.at(pair, msg!("case-food", number = index + 1, value = value, size = size))
                },
            )
        };
        self.list(list)?.into_iter().enumerate().map(cell).collect()
    }

    fn read_moves(
        &self,
        letters: &RawValue,
        reader: &mut MoveReader,
        moves: &mut Vec<Direction>,
    ) -> Result<(), Message> {
        for letter in self.string(letters)?.chars() {
            let step = reader.read_unplaced(letter).map_err(|problem| self.at(letters, problem))?;
            if let Some(Move::Tick(Some(way))) = step {
                moves.push(way);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use tanchishe_text::Lang;

    use super::*;

    const OBJECT: &str = r#"{"width": 3, "height": 2, "food": [[1,2],[0,1]], "moves": "RD"}"#;
    const CALLS: &str = "[\"SnakeGame\",\"move\",\"move\"]\n[[3,2,[[1,2],[0,1]]],[\"R\"],[\"D\"]]";

    fn expected() -> Case {
        let food = vec![Cell::new(2, 1), Cell::new(1, 0)];
        Case { size: Size::new(3, 2), food, moves: vec![Direction::Right, Direction::Down] }
    }

    fn error(text: &str) -> String {
        Lang::En.say(&Case::parse(text.as_bytes()).unwrap_err())
    }

    #[test]
    fn cases_read_as_people_paste_and_save_them() {
        let chinese = format!("输入：\r\n{}\r\n输出：\r\n[null,0,0]", CALLS.replace(',', "，"));
        let utf16: Vec<u8> =
            format!("\u{feff}{CALLS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [
            CALLS.into(),
            format!("Input: {CALLS}\n\nOutput\n[null, 0, 0]\nExplanation\nSnakeGame s;").into(),
            CALLS.replace('"', "'").replace(',', ",\u{a0}").to_lowercase().into(),
            encoding_rs::GBK.encode(&chinese).0.into_owned(),
            chinese.into(),
            utf16,
        ] {
            assert_eq!(Case::parse(&bytes), Ok((expected(), Form::Calls)), "{bytes:?}");
        }
        for text in [
            format!("\u{feff}\r\n {OBJECT} \r\n"),
            OBJECT.replace('"', "“").to_uppercase(),
            OBJECT.replace("\"RD\"", r#"["r", "d"]"#),
        ] {
            assert_eq!(Case::parse(text.as_bytes()), Ok((expected(), Form::Object)), "{text}");
        }
    }

    #[test]
    fn mistakes_are_named_with_their_place() {
        for (text, said) in [
            (OBJECT.replace("[0,1]", "[2,1]"), "line 1, column 42: food 2, [2,1], is not"),
            (OBJECT.replace(": 3", ": 0"), "line 1, column 11: width: '0' is not a whole number"),
            (OBJECT.replace("RD", "RX"), "line 1, column 59: move 2 is 'X'"),
            (OBJECT.replace("food", "foods"), "unknown field `foods`"),
            (OBJECT.replace('}', ""), "line 1, column 62: broken JSON"),
            (format!("{OBJECT}\n{OBJECT}"), "line 2, column 1: there is more"),
            (CALLS.replace(",[\"D\"]", ""), "line 2, column 1: 3 calls, but 2 lists"),
            (CALLS.replace("\"D\"", "\"DD\""), "line 2, column 29: expected one move"),
            (" \n".into(), "empty"),
        ] {
            assert!(error(&text).contains(said), "{}", error(&text));
        }
    }

    #[test]
    fn deep_nesting_is_refused_without_recursion() {
        let deep = format!("{}{}", "[".repeat(200_000), "]".repeat(200_000));
        assert!(error(&OBJECT.replace("[[1,2],[0,1]]", &deep)).contains("expected [row, column]"));
        assert!(error(&"[".repeat(200_000)).contains("broken JSON"));
    }
}
