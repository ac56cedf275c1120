//! The flags of a game. Those that the official runner has are spelled as it spells them.

use std::fmt::Display;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use tanchishe_arena::{Effort, Map, Ruleset, Settings, Sprt, limits};
use tanchishe_formats::value;
use tanchishe_host::cli::flag;
use tanchishe_host::entropy;
use tanchishe_referee::{Kind, Origin, Pacing, Schedule, Tournament};
use tanchishe_text::{Message, excerpt, msg};

use super::position;
use super::seats::{BotCommand, Lineup, Person, SeatFlags};

const MOST_GAMES: u64 = 10_000_000;
/// A test that has no verdict after this many games is given up, unless `--games` says otherwise.
const GAMES_OF_A_TEST: u64 = 100_000;
const MOST_JOBS: usize = 256;
const MOST_ELO: f64 = 1_000.0;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct GameFlags {
    #[command(flatten)]
    seats: SeatFlags,
    #[arg(short = 'W', long, value_name = "N")]
    width: Option<String>,
    #[arg(short = 'H', long, value_name = "N")]
    height: Option<String>,
    #[arg(short = 'g', long, value_name = "RULESET")]
    gametype: Option<String>,
    #[arg(short = 'm', long)]
    map: Option<String>,
    #[arg(short = 'r', long = "seed", value_name = "N")]
    pub arena_seed: Option<String>,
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
    pub jobs: Option<String>,
    #[arg(long, value_name = "DIR")]
    pub keep: Option<PathBuf>,
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<String>,
    #[arg(long, conflicts_with = "sprt")]
    gauntlet: bool,
    #[arg(long = "from", value_name = "FILE", conflicts_with_all = ["width", "height", "gametype", "map"])]
    from_file: Option<PathBuf>,
    #[arg(long = "turn", value_name = "N", requires = "from_file")]
    from_turn: Option<String>,
    #[arg(short = 'v', long)]
    pub viewmap: bool,
    #[arg(short = 'c', long)]
    pub color: bool,
    #[arg(short = 's', long)]
    sequential: bool,
    #[arg(short = 'd', long, value_name = "MS")]
    delay: Option<String>,
    #[arg(short = 'D', long, value_name = "MS")]
    duration: Option<String>,
    #[arg(long, hide = true)]
    browser: bool,
    #[arg(long)]
    pub json: bool,
}

/// What the flags ask to be played.
pub struct Plan {
    pub tournament: Tournament,
    pub commands: Vec<BotCommand>,
    pub person: Option<Person>,
    pub sprt: Option<Sprt>,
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
        if self.browser {
            return Err(msg!("arena-no-browser").within("--browser"));
        }
        let lineup = self.seats.lineup()?;
        let schedule = self.schedule(lineup.entrants.len())?;
        let sprt = flag("--sprt", &self.sprt, parse_sprt)?;
        if sprt.is_some() && (schedule.entrants != 2 || schedule.settings.ruleset == Ruleset::Solo)
        {
            return Err(msg!("arena-sprt-needs-two").within("--sprt"));
        }
        let games = self.games(schedule.entrants)?;
        if games > 1 && self.log.is_some() {
            return Err(msg!("arena-one-log").within("--output"));
        }
        if lineup.person.is_some() && (games > 1 || self.prints_boards()) {
            let flag = if games > 1 { "--games" } else { "--viewmap" };
            return Err(msg!("error-conflict", other = "-u you").within(flag));
        }
        let milliseconds =
            |name, text| number(name, text, 0..=60_000, 0).map(Duration::from_millis);
        let pacing = Pacing {
            asks_in_turn: self.sequential,
            delay: milliseconds("--delay", &self.delay)?,
            least_turn: milliseconds("--duration", &self.duration)?,
        };
        let jobs = number("--jobs", &self.jobs, 1..=MOST_JOBS, self.usual_jobs(&lineup))?;
        let Lineup { entrants, commands, person } = lineup;
        let tournament = Tournament {
            schedule,
            entrants,
            games,
            jobs: jobs.min(games as usize),
            pacing,
            keeps_turns: person.is_some(),
            log_folders: Vec::new(),
            show_turn: None,
            stop: Default::default(),
        };
        Ok(Plan { tournament, commands, person, sprt })
    }

    pub fn prints_boards(&self) -> bool {
        self.viewmap || self.color
    }

    /// No bot may be made late by another game: a URL gets one game, and a started bot one core.
    fn usual_jobs(&self, lineup: &Lineup) -> usize {
        let has_url = lineup
            .entrants
            .iter()
            .any(|entrant| matches!(&entrant.kind, Kind::Bot(urls) if !urls.is_empty()));
        if has_url || self.prints_boards() {
            return 1;
        }
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let thinking_at_once =
            if self.gauntlet { lineup.commands.len().min(2) } else { lineup.commands.len() };
        let threads = lineup.master_effort().map_or(1, Effort::threads);
        (cores / thinking_at_once.max(threads)).clamp(1, MOST_JOBS)
    }

    fn games(&self, entrants: usize) -> Result<u64, Message> {
        let usual = if self.sprt.is_some() { GAMES_OF_A_TEST } else { 1 };
        let asked = number("--games", &self.arena_games, 1..=MOST_GAMES, usual)?;
        Ok(if self.gauntlet { asked.next_multiple_of(2) * (entrants as u64 - 1) } else { asked })
    }

    fn schedule(&self, entrants: usize) -> Result<Schedule, Message> {
        if self.gauntlet && entrants < 2 {
            return Err(msg!("arena-gauntlet-needs-two").within("--gauntlet"));
        }
        let (usual, origin): (Settings, Option<Origin>) = match &self.from_file {
            Some(path) => position::origin(path, &self.from_turn)
                .map(|(settings, origin)| (settings, Some(origin)))?,
            None => (Settings::default(), None),
        };
        // A seed of 31 bits is short enough to type again.
        let random_seed = (entropy() >> 33) as i64;
        let seed = number("--seed", &self.arena_seed, i64::MIN..=i64::MAX, random_seed)?;
        let schedule = Schedule {
            settings: self.settings(usual)?,
            origin,
            entrants,
            is_gauntlet: self.gauntlet,
            seed,
        };
        let seats = schedule.seats_in_a_game();
        match schedule.game(0) {
            Some(game) if game.board.snakes.len() != seats => {
                Err(msg!("arena-wrong-seats", snakes = game.board.snakes.len(), seats = seats)
                    .within("--from"))
            }
            Some(_) if entrants <= limits::SNAKES => Ok(schedule),
            _ => {
                let size = format!("{}x{}", schedule.settings.width, schedule.settings.height);
                Err(msg!("arena-too-many", count = entrants, size = size, max = limits::SNAKES))
            }
        }
    }

    fn settings(&self, usual: Settings) -> Result<Settings, Message> {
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
}

fn parse_sprt(text: &str) -> Result<Sprt, Message> {
    let elo = |word: &str| word.trim().parse::<f64>().ok().filter(|elo| elo.abs() <= MOST_ELO);
    match text.split_once([',', '，']).map(|(low, high)| (elo(low), elo(high))) {
        Some((Some(elo0), Some(elo1))) if elo0 < elo1 => Ok(Sprt { elo0, elo1 }),
        _ => Err(msg!("arena-bad-sprt", value = excerpt(text), max = MOST_ELO)),
    }
}
