//! The flags of a game. Those that the official runner has are spelled as it spells them.

use std::fmt::Display;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Mutex;

use tanchishe_arena::{Chair, Game, Map, Ruleset, Settings, Strength, limits};
use tanchishe_formats::value;
use tanchishe_host::cli::flag;
use tanchishe_host::entropy;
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

fn number<T>(
    name: &str,
    text: &Option<String>,
    range: RangeInclusive<T>,
    usual: T,
) -> Result<T, Message>
where
    T: FromStr + PartialOrd + Display + Copy,
{
    Ok(flag(name, text, |text| value::number(text, range))?.unwrap_or(usual))
}

impl GameFlags {
    /// With the chair of its person, if it has one.
    pub fn tournament(&self) -> Result<(Tournament, Option<Chair>), Message> {
        let (settings, (entrants, chair)) = (self.settings()?, self.entrants()?);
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
        } else if games > 1 && chair.is_some() {
            return Err(msg!("error-conflict", other = "-u you").within("--games"));
        }
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let tournament = Tournament {
            settings,
            entrants,
            seed: number(
                "--seed",
                &self.arena_seed,
                i64::MIN..=i64::MAX,
                (entropy() >> 33) as i64,
            )?,
            games,
            jobs: number("--jobs", &self.jobs, 1..=MOST_JOBS, cores.min(MOST_JOBS))?,
            keeps_turns: self.log.is_some() || self.keep.is_some() || chair.is_some(),
            stop: Default::default(),
        };
        Ok((tournament, chair))
    }

    fn settings(&self) -> Result<Settings, Message> {
        let usual = Settings::default();
        let ruleset = flag("--gametype", &self.gametype, |it| {
            value::choice(it, &Ruleset::ALL, Ruleset::name)
        })?;
        let map = flag("--map", &self.map, |it| value::choice(it, &Map::ALL, Map::name))?;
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

    /// The first name goes with the first URL, and so on. One with no name goes by its URL.
    fn entrants(&self) -> Result<(Vec<Entrant>, Option<Chair>), Message> {
        if let Some(name) = self.snake_names.get(self.snake_urls.len()) {
            return Err(msg!("arena-no-url", value = excerpt(name)).within("--name"));
        }
        let (mut entrants, mut chair) = (Vec::<Entrant>::new(), None);
        for (seat, url) in self.snake_urls.iter().enumerate().take(limits::SNAKES + 1) {
            let kind = if !url.trim().eq_ignore_ascii_case(PERSON) {
                kind(url).map_err(|problem| problem.within("--url"))?
            } else if chair.is_none() {
                let (own, shown, made) = Chair::new(seat);
                chair = Some(own);
                Kind::Person(shown, Mutex::new(made))
            } else {
                return Err(msg!("arena-one-person").within("--url"));
            };
            let by_url =
                || url.rsplit("://").next().unwrap_or(url).chars().take(NAME_CHARS).collect();
            let name: String =
                self.snake_names.get(seat).map_or_else(by_url, |it| it.trim().into());
            if !(1..=NAME_CHARS).contains(&name.chars().count()) || name.contains(is_unprintable) {
                return Err(msg!("room-bad-name", max = NAME_CHARS).within("--name"));
            }
            let mut names =
                [name.clone()].into_iter().chain((2..).map(|count| format!("{name} {count}")));
            let unique = names.find(|name| entrants.iter().all(|other| other.name != *name));
            entrants.push(Entrant::new(unique.unwrap_or_default(), kind));
        }
        Ok((entrants, chair))
    }
}

/// A bare word is never taken for a host, so a slip of the fingers contacts nobody.
fn kind(text: &str) -> Result<Kind, Message> {
    if text.contains(':') {
        return Url::parse(text).map(Kind::Bot);
    }
    let strength = value::choice(text, &Strength::ALL, Strength::name);
    strength.map(Kind::BuiltIn).map_err(|_| msg!("arena-bad-url", value = excerpt(text)))
}
