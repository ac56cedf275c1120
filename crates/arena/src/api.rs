//! What bots are sent and what they answer, field for field as the official runner has it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map as Object, Value};
use tanchishe_formats::source::place;
use tanchishe_formats::value;
use tanchishe_text::{Message, msg};

use crate::board::{FULL_HEALTH, START_LENGTH};
use crate::{Board, Map, Move, Point, Ruleset, Said, Settings, Snake, limits};

/// Hazards may be stacked, so a request may list this many for each cell of its board.
const MAX_HAZARDS_PER_CELL: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameInfo {
    pub id: String,
    pub ruleset: RulesetInfo,
    pub map: String,
    pub timeout: u32,
    pub source: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RulesetInfo {
    pub name: String,
    pub version: String,
    pub settings: RulesetSettings,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RulesetSettings {
    food_spawn_chance: u32,
    minimum_food: u32,
    hazard_damage_per_turn: i32,
    hazard_map: String,
    hazard_map_author: String,
    royale: Royale,
    squad: Squad,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Royale {
    shrink_every_n_turns: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Squad {
    allow_body_collisions: bool,
    shared_elimination: bool,
    shared_health: bool,
    shared_length: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Customizations {
    pub color: String,
    pub head: String,
    pub tail: String,
}

/// What stays the same of a snake all through a game.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Identity {
    pub id: String,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub customizations: Customizations,
}

impl GameInfo {
    pub fn new(id: String, settings: &Settings) -> Self {
        let ruleset = RulesetInfo {
            name: settings.ruleset.name().into(),
            version: "cli".into(),
            settings: RulesetSettings {
                food_spawn_chance: settings.food_spawn_chance,
                minimum_food: settings.minimum_food,
                hazard_damage_per_turn: settings.hazard_damage,
                royale: Royale { shrink_every_n_turns: settings.shrink_every },
                ..RulesetSettings::default()
            },
        };
        Self {
            id,
            ruleset,
            map: settings.map.name().into(),
            timeout: settings.timeout_ms,
            source: String::new(),
        }
    }
}

/// A snake as a request describes it.
#[derive(Serialize)]
struct SentSnake<'a> {
    id: &'a str,
    name: &'a str,
    latency: String,
    health: i32,
    body: &'a [Point],
    head: Point,
    length: usize,
    shout: &'a str,
    squad: &'a str,
    customizations: &'a Customizations,
}

impl<'a> SentSnake<'a> {
    fn new(identity: &'a Identity, snake: &'a Snake, said: &'a Said) -> Self {
        Self {
            id: &identity.id,
            name: &identity.name,
            latency: said.latency_ms.to_string(),
            health: snake.health,
            body: &snake.body,
            head: snake.head(),
            length: snake.body.len(),
            shout: &said.shout,
            squad: "",
            customizations: &identity.customizations,
        }
    }
}

/// A turn's requests. They differ only in `you`, so the rest is written once.
pub struct Requests {
    /// The JSON of a request, up to the value of `you`.
    start: String,
    /// The JSON of each seat's snake.
    snakes: Vec<String>,
}

impl Requests {
    pub fn new(
        game: &GameInfo,
        settings: &Settings,
        players: &[Identity],
        turn: u32,
        board: &Board,
        said: &[Said],
    ) -> Self {
        let mut snakes = Vec::with_capacity(players.len());
        for ((identity, snake), said) in players.iter().zip(&board.snakes).zip(said) {
            snakes.push(json(&SentSnake::new(identity, snake, said)));
        }
        let living: Vec<&str> = board.living().map(|(seat, _)| &*snakes[seat]).collect();
        let start = format!(
            r#"{{"game":{},"turn":{turn},"board":{{"height":{},"width":{},"snakes":[{}],"food":{},"hazards":{}}},"you":"#,
            json(game),
            settings.height,
            settings.width,
            living.join(","),
            json(&board.food),
            json(&board.hazards),
        );
        Self { start, snakes }
    }

    pub fn to(&self, seat: usize) -> String {
        [&self.start, &self.snakes[seat], "}"].concat()
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("its keys are strings")
}

/// A request, as it is read from a log or a connection.
#[derive(Deserialize)]
pub struct Request {
    pub game: GameInfo,
    pub turn: u32,
    pub board: BoardInfo,
    pub you: SnakeInfo,
}

#[derive(Deserialize)]
pub struct BoardInfo {
    width: i16,
    height: i16,
    pub snakes: Vec<SnakeInfo>,
    #[serde(default)]
    pub food: Vec<Point>,
    #[serde(default)]
    pub hazards: Vec<Point>,
}

#[derive(Deserialize)]
pub struct SnakeInfo {
    #[serde(flatten)]
    pub identity: Identity,
    pub health: i32,
    pub body: Vec<Point>,
    /// A string, but some tools write a number.
    #[serde(default)]
    latency: Value,
    #[serde(default)]
    shout: String,
}

impl SnakeInfo {
    pub(crate) fn snake(&self) -> Snake {
        Snake { body: self.body.clone(), health: self.health.clamp(0, FULL_HEALTH), out: None }
    }

    pub(crate) fn said(&self) -> Said {
        let latency =
            self.latency.as_str().and_then(|text| text.parse().ok()).or(self.latency.as_u64());
        Said { latency_ms: latency.unwrap_or(0) as u32, shout: self.shout.clone() }
    }
}

/// A problem names the field that it is in.
pub(crate) fn with_path<T: DeserializeOwned>(value: &Value) -> Result<T, Message> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let problem = msg!("verbatim", text = error.inner());
        if error.path().iter().next().is_some() { problem.within(error.path()) } else { problem }
    })
}

/// Some tools write `null` for what they lack.
fn remove_nulls(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| !field.is_null());
            fields.values_mut().for_each(remove_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_nulls),
        _ => {}
    }
}

impl Request {
    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        // Nearly every request is read at once. The slower way is for nulls, and to name a fault.
        if let Ok(request) = serde_json::from_slice(bytes) {
            return Ok(request);
        }
        let mut value: Value = serde_json::from_slice(bytes).map_err(|error| {
            let cause = if error.is_eof() { "error-cut-short" } else { "error-damaged" };
            msg!(cause).within(place(error.line(), error.column()))
        })?;
        remove_nulls(&mut value);
        with_path(&value)
    }

    /// The game's settings, or an error if the request describes no valid position.
    /// An unknown ruleset is read as the standard one.
    pub fn settings(&self) -> Result<Settings, Message> {
        let BoardInfo { width, height, snakes, food, hazards } = &self.board;
        let given = &self.game.ruleset;
        for (field, side) in [("board.width", width), ("board.height", height)] {
            value::number(&side.to_string(), limits::SIDE)
                .map_err(|problem| problem.within(field))?;
        }
        let settings = Settings {
            width: *width,
            height: *height,
            ruleset: value::choice(&given.name, &Ruleset::ALL, Ruleset::name)
                .unwrap_or(Ruleset::Standard),
            map: value::choice(&self.game.map, &Map::ALL, Map::name).unwrap_or(Map::Standard),
            timeout_ms: self.game.timeout,
            food_spawn_chance: given.settings.food_spawn_chance,
            minimum_food: given.settings.minimum_food,
            hazard_damage: given.settings.hazard_damage_per_turn,
            shrink_every: given.settings.royale.shrink_every_n_turns,
        };
        let are_on_board = |points: &[Point]| points.iter().all(|&point| settings.contains(point));
        let lengths = 1..=settings.area() + START_LENGTH;
        let is_snake =
            |snake: &SnakeInfo| lengths.contains(&snake.body.len()) && are_on_board(&snake.body);
        let wrong_field = if snakes.len() > limits::SNAKES || !snakes.iter().all(is_snake) {
            "board.snakes"
        } else if food.len() > settings.area() || !are_on_board(food) {
            "board.food"
        } else if hazards.len() / MAX_HAZARDS_PER_CELL > settings.area() {
            "board.hazards"
        } else {
            return Ok(settings);
        };
        Err(msg!("arena-no-position").within(wrong_field))
    }

    /// Some maps list hazards that lie off the board. [`Board::playable`] leaves those out.
    pub fn position(&self) -> Board {
        let BoardInfo { snakes, food, hazards, .. } = &self.board;
        Board {
            snakes: snakes.iter().map(SnakeInfo::snake).collect(),
            food: food.clone(),
            hazards: hazards.clone(),
        }
    }

    /// The seat of `you`, if that snake is still on the board.
    pub fn own_seat(&self) -> Option<usize> {
        self.board.snakes.iter().position(|snake| snake.identity.id == self.you.identity.id)
    }
}

/// The string under `key`, in upper or lower case. A missing or null value is an empty string,
/// and a value of any other type is `None`.
fn string_field(reply: &Object<String, Value>, key: &str) -> Option<String> {
    match reply.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)) {
        None | Some((_, Value::Null)) => Some(String::new()),
        Some((_, value)) => Some(value.as_str()?.chars().take(limits::SHOUT).collect()),
    }
}

/// A bot's reply to `POST /move`.
#[derive(Debug, PartialEq, Eq)]
pub struct MoveReply {
    pub way: Move,
    pub shout: String,
}

/// Returns `None` if the reply is malformed.
pub fn read_move(reply: &[u8]) -> Option<MoveReply> {
    let reply = serde_json::from_slice(reply).ok()?;
    let way = serde_json::from_value(Value::String(string_field(&reply, "move")?)).ok()?;
    Some(MoveReply { way, shout: string_field(&reply, "shout")? })
}

/// Reads the reply to `GET /`.
pub fn read_customizations(reply: &[u8]) -> Option<Customizations> {
    let reply = serde_json::from_slice(reply).ok()?;
    let field = |key: &str| string_field(&reply, key).unwrap_or_default();
    Some(Customizations { color: field("color"), head: field("head"), tail: field("tail") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_may_have_other_keys_in_any_case_but_only_the_four_moves() {
        let read = |text: &str| read_move(text.as_bytes());
        assert_eq!(
            read(r#"{"MOVE":"left","shout":null,"x":1}"#),
            Some(MoveReply { way: Move::Left, shout: String::new() })
        );
        let long = format!(r#"{{"move":"up","shout":"{}"}}"#, "蛇".repeat(300));
        assert_eq!(read(&long), Some(MoveReply { way: Move::Up, shout: "蛇".repeat(256) }));
        for bad in [r#"{"move":"UP"}"#, r#"{"move":"up","shout":1}"#, r#"["up"]"#, "{}", "up", ""] {
            assert_eq!(read(bad), None, "{bad}");
        }
    }
}
