//! The work that a room hands out, so that whoever plays its ticks never waits for anything dear.

use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Direction, Game};
use tanchishe_formats::replay::{Player, Replay};
use tanchishe_formats::template::Template;
use tanchishe_play::{Controller, Round};
use tanchishe_playback::SavedGame;
use tanchishe_text::Message;

use crate::RoomRules;

/// A skipped round is played in pieces of so many cells times ticks, with other rooms between.
const SKIPPED_CELLS: usize = 10_000;

/// A turn for each seat that has one.
pub(super) type SeatTurns = [Option<Direction>; SNAKES];
/// The strength of the rival in each seat that one steers.
pub(super) type Rivals = [Option<Player>; SNAKES];

/// Jobs of different lanes must not share a queue, or a short one would wait for a long one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// A few milliseconds at most.
    Short,
    /// Up to some tenths of a second.
    Long,
    /// Reading rules, whose cost is known only afterwards.
    Rules,
}

/// It may be run on any thread. Its output goes to [`Room::finish_job`](super::Room::finish_job).
pub struct Job {
    pub lane: Lane,
    pub(super) task: Task,
}

pub(super) enum Task {
    ReadRules(String),
    FirstRound { rules: RoomRules, people: usize, chance: u64 },
    NextRound { template: Template, seed: u64 },
    Think { game: Game, seed: u64, rivals: Rivals },
    Tick { round: SavedGame, turns: SeatTurns },
    Skip { round: SavedGame, rivals: Rivals },
}

pub struct JobOutput(pub(super) Output);

pub(super) enum Output {
    Rules(Result<RoomRules, Message>),
    FirstRound(Result<(Template, SavedGame), Message>),
    Match(MatchOutput),
}

/// The output of a job for a match that is on.
pub(super) enum MatchOutput {
    NextRound(SavedGame),
    Thought(SeatTurns),
    Ticked { round: SavedGame, turns: SeatTurns },
    Skipped(SavedGame),
}

impl JobOutput {
    /// Those that [`Job::read_rules`] read, if a room can play them.
    pub fn into_rules(self) -> Option<RoomRules> {
        if let Output::Rules(rules) = self.0 { rules.ok() } else { None }
    }
}

impl Job {
    pub fn read_rules(query: String) -> Self {
        Self { lane: Lane::Rules, task: Task::ReadRules(query) }
    }

    pub fn run(self) -> JobOutput {
        JobOutput(match self.task {
            Task::ReadRules(query) => Output::Rules(RoomRules::parse(&query)),
            Task::FirstRound { rules, people, chance } => {
                Output::FirstRound(first_round(&rules, people, chance))
            }
            Task::NextRound { template, seed } => {
                Output::Match(MatchOutput::NextRound(set_up(&template, seed)))
            }
            Task::Think { game, seed, rivals } => {
                Output::Match(MatchOutput::Thought(think(&game, seed, rivals)))
            }
            Task::Tick { round, turns } => {
                let mut round = resume(round);
                play_tick(&mut round, turns);
                Output::Match(MatchOutput::Ticked { round: save(&round), turns })
            }
            Task::Skip { round, rivals } => {
                Output::Match(MatchOutput::Skipped(skip_a_piece(round, rivals)))
            }
        })
    }
}

/// A seed in the rules goes before `chance`.
fn first_round(
    rules: &RoomRules,
    people: usize,
    chance: u64,
) -> Result<(Template, SavedGame), Message> {
    let template = rules.template(&rules.players(people))?;
    let round = set_up(&template, template.seed.unwrap_or(chance));
    Ok((template, round))
}

fn set_up(template: &Template, seed: u64) -> SavedGame {
    let game = Game::new(template.setup_for(seed), seed);
    SavedGame { replay: Replay::new(template, seed, &game), game }
}

/// Each rival is made for one move, because its maps of a large board take half a megabyte.
fn think(game: &Game, seed: u64, rivals: Rivals) -> SeatTurns {
    // A rival breaks ties by its seed, so the same seed would break them the same way each time.
    let seed = seed.wrapping_add(game.ticks() * SNAKES as u64);
    let mut turns = [None; SNAKES];
    for (seat, snake) in game.players().iter().enumerate() {
        if let Some(rival) = rivals[seat]
            && snake.is_running()
        {
            turns[seat] = Controller::of(rival, seat, seed).decide(game.view(), seat);
        }
    }
    turns
}

fn skip_a_piece(round: SavedGame, rivals: Rivals) -> SavedGame {
    let mut round = resume(round);
    for _ in 0..SKIPPED_CELLS.div_ceil(round.game().board().size().area()) {
        let turns = think(round.game(), round.header().seed, rivals);
        play_tick(&mut round, turns);
        if round.game().is_over() {
            break;
        }
    }
    save(&round)
}

/// A round in which no seat thinks for itself: every turn is dictated.
pub(super) fn resume(saved: SavedGame) -> Round {
    let mut round = Round::resume(saved);
    for seat in 0..round.header().seats.len() {
        round.hand_over(seat, Controller::keys());
    }
    round
}

pub(super) fn save(round: &Round) -> SavedGame {
    SavedGame { replay: round.replay(), game: round.game().clone() }
}

pub(super) fn play_tick(round: &mut Round, turns: SeatTurns) {
    for (seat, turn) in turns.into_iter().enumerate().take(round.header().seats.len()) {
        round.script(seat, turn);
    }
    round.tick();
}
