//! What bots are sent and what they answer, field for field as the official runner has it.

use serde::{Deserialize, Serialize};
use serde_json::{Map as Object, Value};
use tanchishe_formats::value;
use tanchishe_text::{Message, msg};

use crate::{Board, Map, Move, Point, Ruleset, Said, Settings, Snake, limits};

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

/// A turn's requests. They differ only in `you`, so the rest is written once.
pub struct Requests {
    start: String,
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
        #[derive(Serialize)]
        struct Sent<'a> {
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
        let snake = |((Identity { id, name, customizations }, snake), said): (
            (&Identity, &Snake),
            &Said,
        )| {
            let (Snake { body, health, .. }, latency) = (snake, said.latency_ms.to_string());
            let (head, length, shout) = (snake.head(), body.len(), &*said.shout);
            json(&Sent {
                id,
                name,
                latency,
                health: *health,
                body,
                head,
                length,
                shout,
                squad: "",
                customizations,
            })
        };
        let snakes: Vec<String> = players.iter().zip(&board.snakes).zip(said).map(snake).collect();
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
        Snake { body: self.body.clone(), health: self.health.clamp(0, 100), out: None }
    }

    pub(crate) fn said(&self) -> Said {
        let latency =
            self.latency.as_str().and_then(|text| text.parse().ok()).or(self.latency.as_u64());
        Said { latency_ms: latency.unwrap_or(0) as u32, shout: self.shout.clone() }
    }
}

impl Request {
    /// Checks that it is a position. A ruleset that is not known is taken for the standard one.
    pub fn settings(&self) -> Result<Settings, Message> {
        let (BoardInfo { width, height, snakes, food, hazards }, given) =
            (&self.board, &self.game.ruleset);
        for side in [width, height] {
            value::number(&side.to_string(), limits::SIDE)?;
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
        let mut points = snakes.iter().flat_map(|snake| &snake.body).chain(food);
        let is_sized = |snake: &SnakeInfo| (1..=settings.area() + 3).contains(&snake.body.len());
        let is_position = snakes.len() <= limits::SNAKES
            && snakes.iter().all(is_sized)
            && food.len().max(hazards.len() / 16) <= settings.area()
            && points.all(|&point| settings.contains(point));
        if is_position { Ok(settings) } else { Err(msg!("arena-no-position")) }
    }

    /// The board, and the seat of `you` if that is on it. Some maps park hazards off the board.
    pub fn position(&self, settings: &Settings) -> (Board, Option<usize>) {
        let BoardInfo { snakes, food, hazards, .. } = &self.board;
        let hazards = hazards.iter().copied().filter(|&it| settings.contains(it)).collect();
        let board = Board {
            snakes: snakes.iter().map(SnakeInfo::snake).collect(),
            food: food.clone(),
            hazards,
        };
        (board, snakes.iter().position(|snake| snake.identity.id == self.you.identity.id))
    }
}

/// A reply's text under a key of any case. The outer `None` is a value of another type.
fn text(reply: &Object<String, Value>, key: &str) -> Option<String> {
    match reply.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)) {
        None | Some((_, Value::Null)) => Some(String::new()),
        Some((_, value)) => Some(value.as_str()?.chars().take(limits::SHOUT).collect()),
    }
}

/// The move and the shout, unless the reply is a bad one.
pub fn read_move(reply: &[u8]) -> Option<(Move, String)> {
    let reply = serde_json::from_slice(reply).ok()?;
    Some((serde_json::from_value(text(&reply, "move")?.into()).ok()?, text(&reply, "shout")?))
}

/// The reply to `GET /`.
pub fn read_customizations(reply: &[u8]) -> Option<Customizations> {
    let reply = serde_json::from_slice(reply).ok()?;
    let [color, head, tail] =
        ["color", "head", "tail"].map(|key| text(&reply, key).unwrap_or_default());
    Some(Customizations { color, head, tail })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_may_have_other_keys_in_any_case_but_only_the_four_moves() {
        let read = |text: &str| read_move(text.as_bytes());
        assert_eq!(
            read(r#"{"MOVE":"left","shout":null,"x":1}"#),
            Some((Move::Left, String::new()))
        );
        let long = format!(r#"{{"move":"up","shout":"{}"}}"#, "蛇".repeat(300));
        assert_eq!(read(&long), Some((Move::Up, "蛇".repeat(256))));
        for bad in [r#"{"move":"UP"}"#, r#"{"move":"up","shout":1}"#, r#"["up"]"#, "{}", "up", ""] {
            assert_eq!(read(bad), None, "{bad}");
        }
    }
}
