//! The flags that fill the seats: `-u`, `--start` and `-n`.

use std::path::Path;
use std::sync::{Mutex, mpsc};

use clap::{ArgMatches, Args, Command, FromArgMatches};
use tanchishe_arena::{Effort, Strength, limits};
use tanchishe_formats::value;
use tanchishe_host::ArenaLine;
use tanchishe_referee::{Entrant, Kind, Url};
use tanchishe_text::{Message, excerpt, is_unprintable, msg};

use super::effort::EffortFlags;

const PERSON: &str = "you";
const NAME_CHARS: usize = 64;

#[derive(Args)]
struct Declared {
    #[arg(short = 'n', long = "name", value_name = "NAME")]
    snake_names: Vec<String>,
    #[arg(short = 'u', long = "url", value_name = "URL")]
    snake_urls: Vec<String>,
    #[arg(long = "start", value_name = "COMMAND")]
    bot_commands: Vec<String>,
    #[command(flatten)]
    effort: EffortFlags,
}

enum Seat {
    Url(String),
    Start(String),
}

/// `-u` and `--start` take their seats in the order in which they were typed, which a derived
/// parser would forget.
pub struct SeatFlags {
    names: Vec<String>,
    seats: Vec<Seat>,
    effort: EffortFlags,
}

impl Args for SeatFlags {
    fn augment_args(command: Command) -> Command {
        Declared::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Declared::augment_args_for_update(command)
    }
}

impl FromArgMatches for SeatFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let Declared { snake_names, snake_urls, bot_commands, effort } =
            Declared::from_arg_matches(matches)?;
        let places = |id| matches.indices_of(id).into_iter().flatten();
        let mut seats =
            Vec::from_iter(places("snake_urls").zip(snake_urls.into_iter().map(Seat::Url)));
        seats.extend(places("bot_commands").zip(bot_commands.into_iter().map(Seat::Start)));
        seats.sort_by_key(|&(place, _)| place);
        Ok(Self {
            effort,
            names: snake_names,
            seats: seats.into_iter().map(|(_, seat)| seat).collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// The seat of the person in a game, and the screen's ends of the channels to the referee.
pub struct Person {
    pub seat: usize,
    pub line: ArenaLine,
}

/// A bot that the arena starts. Its entrant has no URL until then.
pub struct BotCommand {
    pub entrant: usize,
    pub command: String,
}

#[derive(Default)]
pub struct Lineup {
    pub entrants: Vec<Entrant>,
    pub commands: Vec<BotCommand>,
    pub person: Option<Person>,
}

impl SeatFlags {
    /// The first name goes with the first seat, and so on.
    pub fn lineup(&self) -> Result<Lineup, Message> {
        if self.seats.is_empty() {
            return Err(msg!("usage-missing", what = "--url <URL> | --start <COMMAND>"));
        }
        if let Some(name) = self.names.get(self.seats.len()) {
            return Err(msg!("arena-no-url", value = excerpt(name)).within("--name"));
        }
        let effort = self.effort.effort()?;
        let mut lineup = Lineup::default();
        // One snake over the limit is enough for the game to be refused.
        for (index, seat) in self.seats.iter().enumerate().take(limits::SNAKES + 1) {
            let (usual_name, kind) = match seat {
                Seat::Start(command) => {
                    lineup.commands.push(BotCommand { entrant: index, command: command.clone() });
                    (name_of_command(command), Kind::Bot(Vec::new()))
                }
                Seat::Url(text) if text.trim().eq_ignore_ascii_case(PERSON) => {
                    (PERSON.into(), lineup.seat_person(index)?)
                }
                Seat::Url(text) => {
                    of_url(text, effort).map_err(|problem| problem.within("--url"))?
                }
            };
            let name = match self.names.get(index) {
                Some(name) => checked_name(name)?,
                None => {
                    usual_name.chars().filter(|&c| !is_unprintable(c)).take(NAME_CHARS).collect()
                }
            };
            lineup.entrants.push(Entrant::new(unique_name(&name, &lineup.entrants), kind));
        }
        if lineup.master_effort().is_none() {
            self.effort.refuse()?;
        }
        Ok(lineup)
    }
}

impl Lineup {
    pub fn master_effort(&self) -> Option<Effort> {
        self.entrants.iter().find_map(|entrant| match entrant.kind {
            Kind::BuiltIn(Strength::Master, effort) => Some(effort),
            _ => None,
        })
    }

    fn seat_person(&mut self, seat: usize) -> Result<Kind, Message> {
        if self.person.is_some() {
            return Err(msg!("arena-one-person").within("--url"));
        }
        let (record_sender, records) = mpsc::channel();
        let (moves, move_receiver) = mpsc::channel();
        self.person = Some(Person { seat, line: ArenaLine { records, moves } });
        Ok(Kind::Person { records: record_sender, moves: Mutex::new(move_receiver) })
    }
}

/// A bare word is never taken for a host name, so a misspelt opponent contacts nobody.
fn of_url(text: &str, effort: Effort) -> Result<(String, Kind), Message> {
    if text.contains(':') {
        let url = Url::parse(text)?;
        return Ok((url.name().into(), Kind::Bot(vec![url])));
    }
    let strength = value::choice(text, &Strength::ALL, Strength::name)
        .map_err(|_| msg!("arena-bad-url", value = excerpt(text)))?;
    Ok((strength.name().into(), Kind::BuiltIn(strength, effort)))
}

/// Rivals are told the name, so of a command only a file's path is used, and never an argument
/// that might be a secret.
fn name_of_command(command: &str) -> String {
    let mut words = command.split_whitespace().map(|word| word.trim_matches(['"', '\'']));
    words.rfind(|word| Path::new(word).is_file()).unwrap_or("bot").into()
}

fn checked_name(name: &str) -> Result<String, Message> {
    let name = name.trim();
    if !(1..=NAME_CHARS).contains(&name.chars().count()) || name.contains(is_unprintable) {
        return Err(msg!("room-bad-name", max = NAME_CHARS).within("--name"));
    }
    Ok(name.into())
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
