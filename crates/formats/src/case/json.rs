//! A case from JSON, with the place of any mistake.

use std::fmt::{self, Formatter};

use serde::Deserializer;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use tanchishe_engine::{Cell, Direction, Size, limits};
use tanchishe_text::{Message, excerpt, msg};

use super::model::{Case, Form};
use crate::moves::{Move, MoveReader};
use crate::source::{MAX_LIST, check_list, place, place_of};
use crate::value;

const KEYS: [&str; 4] = ["width", "height", "food", "moves"];

fn broken(error: &serde_json::Error) -> Message {
    let detail = error.to_string();
    let detail = detail.rsplit_once(" at line ").map_or(&*detail, |(detail, _)| detail);
    let detail: String = detail.chars().take(120).collect();
    msg!("case-json", detail = detail).within(place(error.line(), error.column().max(1)))
}

/// Collects the items of a list, or the keys and values of an object in turn. It stops one past
/// the limit, which is enough for the caller to refuse them.
struct Items;

impl<'a> Visitor<'a> for Items {
    type Value = Vec<&'a RawValue>;

    fn expecting(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            items.push(item);
            if items.len() > MAX_LIST {
                while list.next_element::<IgnoredAny>()?.is_some() {}
                break;
            }
        }
        Ok(items)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some((key, value)) = object.next_entry::<&RawValue, &RawValue>()? {
            if items.len() <= 2 * KEYS.len() {
                items.extend([key, value]);
            }
        }
        Ok(items)
    }
}

/// Walks the JSON one level at a time. Values stay slices of the text, so each knows its place,
/// and no depth of nesting can overflow the stack.
pub struct Json<'a> {
    text: &'a str,
    pub warning: Option<Message>,
}

impl<'a> Json<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, warning: None }
    }

    pub fn case(&mut self) -> Result<(Case, Form), Message> {
        let mut values = serde_json::Deserializer::from_str(self.text).into_iter::<&RawValue>();
        let mut next = || values.next().transpose().map_err(|error| broken(&error));
        let first = next()?.ok_or_else(|| msg!("case-empty"))?;
        let parsed = if first.get().starts_with('{') {
            (self.object(first)?, Form::Object)
        } else {
            let calls = self.list(first)?;
            let arguments = next()?.ok_or_else(|| self.at(first, msg!("case-no-arguments")))?;
            (self.calls(&calls, arguments)?, Form::Calls)
        };
        match next()? {
            Some(extra) => Err(self.at(extra, msg!("case-extra"))),
            None => Ok(parsed),
        }
    }

    pub fn food_alone(&mut self, size: Size) -> Result<Vec<Cell>, Message> {
        self.food(serde_json::from_str(self.text).map_err(|error| broken(&error))?, size)
    }

    fn at(&self, value: &RawValue, problem: Message) -> Message {
        problem.within(place_of(self.text, value.get()))
    }

    fn expected(&self, value: &RawValue, what: Message) -> Message {
        self.at(value, msg!("case-expected", what = what, value = excerpt(value.get())))
    }

    fn list(&self, value: &'a RawValue) -> Result<Vec<&'a RawValue>, Message> {
        let items = serde_json::Deserializer::from_str(value.get()).deserialize_seq(Items);
        let items = items.map_err(|_| self.expected(value, msg!("case-a-list")))?;
        check_list(items.len()).map_err(|problem| self.at(value, problem))?;
        Ok(items)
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

    fn object(&mut self, object: &'a RawValue) -> Result<Case, Message> {
        let items = serde_json::Deserializer::from_str(object.get()).deserialize_map(Items);
        let mut values = [None; KEYS.len()];
        for &[key, value] in items.map_err(|error| broken(&error))?.as_chunks().0 {
            let index = value::choice(&self.string(key)?, &[0, 1, 2, 3], |index| KEYS[index]);
            let index = index.map_err(|problem| self.at(key, problem))?;
            if values[index].replace(value).is_some() {
                return Err(self.at(key, msg!("level-twice", key = KEYS[index])));
            }
        }
        let [width, height, food, moves] = std::array::from_fn(|index| {
            values[index].ok_or_else(|| self.at(object, msg!("case-no-key", key = KEYS[index])))
        });
        let mut case = self.board(width?, height?, food?)?;
        let moves = moves?;
        let mut reader = MoveReader::new(true);
        let strings = if moves.get().starts_with('[') { self.list(moves)? } else { vec![moves] };
        for letters in strings {
            self.read_moves(letters, &mut reader, &mut case.moves)?;
        }
        Ok(case)
    }

    fn calls(&mut self, calls: &[&'a RawValue], arguments: &'a RawValue) -> Result<Case, Message> {
        let argument_lists = self.list(arguments)?;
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
        &mut self,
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

    /// Food off the board is never eaten, so the list ends there. That is only a warning, because
    /// the interview site's own tests have had such food.
    fn food(&mut self, list: &'a RawValue, size: Size) -> Result<Vec<Cell>, Message> {
        let mut food = Vec::new();
        for (number, pair) in (1..).zip(self.list(list)?) {
            let [row, column] = self.tuple(pair, "[row, column]")?;
            let (Ok(y), Ok(x)) = (row.get().parse::<i64>(), column.get().parse::<i64>()) else {
                return Err(self.expected(pair, msg!("verbatim", text = "[row, column]")));
            };
            if self.warning.is_some() {
                continue;
            }
            match (u16::try_from(x), u16::try_from(y)) {
                (Ok(x), Ok(y)) if size.contains(Cell::new(x, y)) => food.push(Cell::new(x, y)),
                _ => {
                    let value = format!("[{y},{x}]");
                    let problem = msg!("case-food", number = number, value = value, size = size);
                    self.warning = Some(self.at(pair, problem));
                }
            }
        }
        Ok(food)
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
