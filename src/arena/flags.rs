//! The flags of a game. Those that the official runner has are spelled as it spells them.

use std::fmt::Display;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::{Mutex, mpsc};

use tanchishe_arena::{Game, Map, Ruleset, Settings, Strength, limits};
use tanchishe_formats::value;
use tanchishe_host::cli::flag;
use tanchishe_host::{ArenaLine, entropy};
use tanchishe_referee::{Entrant, Kind, Tournament, Url};
use tanchishe_text::{Message, excerpt, is_unprintable, msg};

const PERSON: &str = "you";
const NAME_CHARS: usize = 64;
const MOST_GAMES: u64 = 10_000_000;
const MOST_JOBS: usize = 256;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct GameFlags {
    #[arg(short = 'n', long = "name", value_name = "NAME")]
    snake_names: Vec<String>,
    #[arg(short = 'u', long = "url", value_name = "URL", required = true)]
    snake_urls: Vec<String>,
    #[arg(short = 'W', long, value_name = "N")]
    width: Option<String>,
    #[arg(short = 'H', long, value_name = "N")]
    height: Option<String>,
    #[arg(short = 'g', long, value_name = "RULESET")]
    gametype: Option<String>,
    #[arg(short = 'm', long)]
    map: Option<String>,
    #[arg(short = 'r', long = "seed", value_name = "N")]
    arena_seed: Option<String>,
    #[arg(short = 't', long = "timeout", value_name = "MS")]
    turn_time: Option<String>,
    #[arg(long = "foodSpawnChance", value_name = "N")]
    food_spawn_chance: Option<String>,
    #[arg(long = "minimumFood", value_name = "N")]
    minimum_food: Option<String>,
    #[arg(long = "hazardDamagePerTurn", value_name = "N")]
    hazard_damage: Option<String>,
    #[arg(long = "shrinkEveryNTurns", value_name = "N")]
    shrink_every: Option<String>,
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub log: Option<PathBuf>,
    #[arg(long = "games", value_name = "N")]
    arena_games: Option<String>,
    #[arg(long, value_name = "N")]
    jobs: Option<String>,
    #[arg(long, value_name = "DIR")]
    pub keep: Option<PathBuf>,
    #[arg(long)]
    pub json: bool,
}

/// The seat of the person in a game, and the screen's ends of the channels to the referee.
pub struct Person {
    pub seat: usize,
    pub line: ArenaLine,
}

/// What the flags ask to be played.
pub struct Plan {
    pub tournament: Tournament,
    pub person: Option<Person>,
}

struct Lineup {
    entrants: Vec<Entrant>,
    person: Option<Person>,
}

fn number<T>(
    name: &str,
    text: &Option<String>,
    range: RangeInclusive<T>,
    default: T,
) -> Result<T, Message>
where
    T: FromStr + PartialOrd + Display + Copy,
{
    Ok(flag(name, text, |text| value::number(text, range))?.unwrap_or(default))
}

impl GameFlags {
    pub fn plan(&self) -> Result<Plan, Message> {
        let settings = self.settings()?;
        let Lineup { entrants, person } = self.lineup()?;
        if Game::new(settings, entrants.len(), 0).is_none() {
            let size = format!("{}x{}", settings.width, settings.height);
            return Err(msg!(
                "arena-too-many",
                count = entrants.len(),
                size = size,
                max = limits::SNAKES
            ));
        }
        let games = number("--games", &self.arena_games, 1..=MOST_GAMES, 1)?;
        if games > 1 && self.log.is_some() {
            return Err(msg!("arena-one-log").within("--output"));
        }
        if games > 1 && person.is_some() {
            return Err(msg!("error-conflict", other = "-u you").within("--games"));
        }
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        // A seed of 31 bits is short enough to type again.
        let random_seed = (entropy() >> 33) as i64;
        let tournament = Tournament {
            settings,
            entrants,
            seed: number("--seed", &self.arena_seed, i64::MIN..=i64::MAX, random_seed)?,
            games,
            jobs: number("--jobs", &self.jobs, 1..=MOST_JOBS, cores.min(MOST_JOBS))?,
            keeps_turns: self.log.is_some() || self.keep.is_some() || person.is_some(),
            stop: Default::default(),
        };
        Ok(Plan { tournament, person })
    }

    fn settings(&self) -> Result<Settings, Message> {
        let usual = Settings::default();
        let ruleset = flag("--gametype", &self.gametype, |text| {
            value::choice(text, &Ruleset::ALL, Ruleset::name)
        })?;
        let map = flag("--map", &self.map, |text| value::choice(text, &Map::ALL, Map::name))?;
        Ok(Settings {
            width: number("--width", &self.width, limits::SIDE, usual.width)?,
            height: number("--height", &self.height, limits::SIDE, usual.height)?,
            ruleset: ruleset.unwrap_or(usual.ruleset),
            map: map.unwrap_or(usual.map),
            timeout_ms: number("--timeout", &self.turn_time, limits::TIMEOUT_MS, usual.timeout_ms)?,
            food_spawn_chance: number(
                "--foodSpawnChance",
                &self.food_spawn_chance,
                0..=100,
                usual.food_spawn_chance,
            )?,
            minimum_food: number(
                "--minimumFood",
                &self.minimum_food,
                0..=2_500,
                usual.minimum_food,
            )?,
            hazard_damage: number(
                "--hazardDamagePerTurn",
                &self.hazard_damage,
                -1_000..=1_000,
                usual.hazard_damage,
            )?,
            shrink_every: number(
                "--shrinkEveryNTurns",
                &self.shrink_every,
                1..=limits::TURNS,
                usual.shrink_every,
            )?,
        })
    }

    /// The first name goes with the first URL, and so on.
    fn lineup(&self) -> Result<Lineup, Message> {
        if let Some(name) = self.snake_names.get(self.snake_urls.len()) {
            return Err(msg!("arena-no-url", value = excerpt(name)).within("--name"));
        }
        let mut entrants = Vec::new();
        let mut person = None;
        // One snake over the limit is enough for `plan` to refuse the game.
        for (seat, url) in self.snake_urls.iter().enumerate().take(limits::SNAKES + 1) {
            let kind = if url.trim().eq_ignore_ascii_case(PERSON) {
                if person.is_some() {
                    return Err(msg!("arena-one-person").within("--url"));
                }
                let (record_sender, records) = mpsc::channel();
                let (moves, move_receiver) = mpsc::channel();
                person = Some(Person { seat, line: ArenaLine { records, moves } });
                Kind::Person { records: record_sender, moves: Mutex::new(move_receiver) }
            } else {
                kind(url).map_err(|problem| problem.within("--url"))?
            };
            let name = unique_name(&self.name(seat, url)?, &entrants);
            entrants.push(Entrant::new(name, kind));
        }
        Ok(Lineup { entrants, person })
    }

    /// A snake that was given no name is named after its URL.
    fn name(&self, seat: usize, url: &str) -> Result<String, Message> {
        let name: String = match self.snake_names.get(seat) {
            Some(name) => name.trim().to_owned(),
            None => url.rsplit("://").next().unwrap_or(url).chars().take(NAME_CHARS).collect(),
        };
        if !(1..=NAME_CHARS).contains(&name.chars().count()) || name.contains(is_unprintable) {
            return Err(msg!("room-bad-name", max = NAME_CHARS).within("--name"));
        }
        Ok(name)
    }
}

/// Adds a number to a name that is taken: "easy", "easy 2", "easy 3".
fn unique_name(name: &str, entrants: &[Entrant]) -> String {
    let mut unique = name.to_owned();
    let mut count = 1;
    while entrants.iter().any(|entrant| entrant.name == unique) {
        count += 1;
        unique = format!("{name} {count}");
    }
    unique
}

/// A bare word is never taken for a host name, so a misspelt opponent contacts nobody.
fn kind(text: &str) -> Result<Kind, Message> {
    if text.contains(':') {
        return Url::parse(text).map(Kind::Bot);
    }
    let strength = value::choice(text, &Strength::ALL, Strength::name);
    strength.map(Kind::BuiltIn).map_err(|_| msg!("arena-bad-url", value = excerpt(text)))
}
