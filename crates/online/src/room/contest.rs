//! A room's match: its rounds, by the clock, with the turns that its players have sent.

use std::time::Duration;

use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Direction, Game, Outcome, SplitMix64};
use tanchishe_formats::moves::Move;
use tanchishe_formats::template::Template;
use tanchishe_play::Round;
use tanchishe_playback::SavedGame;

use super::history::SeatedRound;
use super::job::{self, Job, MatchOutput, Rivals, SeatTurns, Task};
use crate::RoomRules;
use crate::limits::{COUNT_TIME, IDLE_ROUNDS, RESULT_TIME};
use crate::protocol::{CHECKED_TICKS, RoundState, SeatState, ToClient, checksum};
use crate::turns::Turns;

/// A server that was held up makes up no more than this.
const MOST_BEHIND: Duration = Duration::from_millis(100);

pub struct Person {
    token: String,
    name: String,
    turns: Turns,
    has_left: bool,
    /// Whether a rival steers for them now.
    is_away: bool,
    /// Whether a rival has steered for them in this round, or in an earlier one that they won.
    rival_played: bool,
    rival_won: bool,
}

impl Person {
    pub fn new(token: String, name: String) -> Self {
        Self {
            token,
            name,
            turns: Turns::default(),
            has_left: false,
            is_away: false,
            rival_played: false,
            rival_won: false,
        }
    }
}

/// What a match does next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Waits for the time of the next tick, while the rivals think.
    Playing,
    /// A job plays the tick with these turns.
    Ticking(SeatTurns),
    Skipping,
    /// Shows the result of a round.
    Resting,
    SettingUp,
}

pub struct Contest {
    rules: RoomRules,
    template: Template,
    /// By seat. Rivals have the seats after theirs.
    people: Vec<Person>,
    number: u32,
    round: Round,
    phase: Phase,
    /// Of the next tick, or of the next round.
    due: Duration,
    /// What the rivals have decided for the next tick.
    rival_turns: SeatTurns,
    /// Whether any person has turned in this round.
    has_turns: bool,
    /// Drawn rounds in a row in which nobody turned.
    idle_rounds: u32,
}

pub enum Progress {
    None,
    Tick(ToClient),
    /// The round has been played to its end, and nobody was told of its ticks.
    Skipped,
    NewRound,
}

/// What follows a round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    NextRound,
    Won,
    Idle,
}

impl Contest {
    pub fn new(
        rules: &RoomRules,
        people: Vec<Person>,
        number: u32,
        (template, round): (Template, SavedGame),
        now: Duration,
    ) -> Self {
        Self {
            rules: rules.clone(),
            template,
            people,
            number,
            round: job::resume(round),
            phase: Phase::Playing,
            due: now + COUNT_TIME,
            rival_turns: [None; SNAKES],
            has_turns: false,
            idle_rounds: 0,
        }
    }

    /// After a round: shows its result for a while, and says what follows.
    pub fn rest(&mut self, now: Duration) -> Sequel {
        self.phase = Phase::Resting;
        self.due = now + RESULT_TIME;
        let snakes = self.round.game().players();
        for (person, snake) in self.people.iter_mut().zip(snakes) {
            person.rival_won |= person.rival_played && snake.outcome() == Outcome::Won;
        }
        let has_winner = snakes.iter().any(|snake| snake.outcome() == Outcome::Won);
        self.idle_rounds = if has_winner || self.has_turns { 0 } else { self.idle_rounds + 1 };
        if !self.round.tally().goes_on {
            Sequel::Won
        } else if self.idle_rounds == IDLE_ROUNDS {
            Sequel::Idle
        } else {
            Sequel::NextRound
        }
    }

    pub fn game(&self) -> &Game {
        self.round.game()
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn due(&self) -> Duration {
        self.due
    }

    /// `None` while it waits for a job.
    pub fn deadline(&self) -> Option<Duration> {
        match self.phase {
            Phase::Playing if self.undecided_rivals().is_none() => Some(self.due),
            Phase::Resting => Some(self.due),
            Phase::Playing | Phase::Ticking(_) | Phase::Skipping | Phase::SettingUp => None,
        }
    }

    pub fn seat_of(&self, token: &str) -> Option<usize> {
        self.people.iter().position(|person| person.token == token)
    }

    pub fn turn(&mut self, token: &str, round: u32, tick: u64, way: Direction) {
        if let Some(seat) = self.seat_of(token)
            && round == self.number
        {
            self.people[seat].turns.push(tick, way);
            self.has_turns = true;
        }
    }

    /// Gives up the seats of those who are no longer members of the room.
    pub fn keep_seats_of(&mut self, is_member: impl Fn(&str) -> bool) {
        for person in &mut self.people {
            person.has_left = !is_member(&person.token);
        }
    }

    /// Not while a snake plays that its person has, or may take back.
    pub fn skip(&mut self) {
        let mut seats = self.people.iter().zip(self.game().snakes());
        let is_attended = seats.any(|(person, snake)| snake.is_running() && !person.has_left);
        if !is_attended && !self.game().is_over() {
            self.note_absences(|_| false);
            self.note_stand_ins();
            self.phase = Phase::Skipping;
        }
    }

    /// `steers` tells whether the person with a token is there to steer.
    pub fn advance(&mut self, now: Duration, steers: impl Fn(&str) -> bool) -> Progress {
        if self.deadline().is_none_or(|due| now < due) {
            return Progress::None;
        }
        if self.phase == Phase::Resting {
            self.phase = Phase::SettingUp;
            return Progress::None;
        }
        self.note_absences(steers);
        if self.undecided_rivals().is_some() {
            return Progress::None;
        }
        self.note_stand_ins();
        let turns = self.take_turns();
        if self.rules.has_dear_ticks() {
            self.phase = Phase::Ticking(turns);
            return Progress::None;
        }
        job::play_tick(&mut self.round, turns);
        self.tell_tick(turns, now)
    }

    /// The work that it waits for. `seeds` is drawn on for a new round.
    pub fn job(&self, seeds: &mut SplitMix64) -> Option<Job> {
        let seed = self.round.header().seed;
        let task = match self.phase {
            Phase::Playing => {
                let rivals = self.undecided_rivals()?;
                Task::Think { game: self.game().clone(), seed, rivals }
            }
            Phase::Ticking(turns) => Task::Tick { round: job::save(&self.round), turns },
            Phase::Skipping => Task::Skip { round: job::save(&self.round), rivals: self.rivals() },
            Phase::Resting => return None,
            Phase::SettingUp => {
                let is_seeded = self.template.seed.is_some();
                let seed = if is_seeded { seed.wrapping_add(1) } else { seeds.next_u64() };
                Task::NextRound { template: self.template.clone(), seed }
            }
        };
        Some(Job { lane: self.rules.lane(), task })
    }

    pub fn finish_job(&mut self, output: MatchOutput, now: Duration) -> Progress {
        match output {
            MatchOutput::NextRound(round) => {
                self.begin_round(round, now);
                Progress::NewRound
            }
            MatchOutput::Thought(turns) => {
                for (known, turn) in self.rival_turns.iter_mut().zip(turns) {
                    *known = known.or(turn);
                }
                Progress::None
            }
            MatchOutput::Ticked { round, turns } => {
                self.round = job::resume(round);
                if self.phase != Phase::Skipping {
                    self.phase = Phase::Playing;
                }
                self.tell_tick(turns, now)
            }
            MatchOutput::Skipped(round) => {
                self.round = job::resume(round);
                self.due = now;
                if self.game().is_over() { Progress::Skipped } else { Progress::None }
            }
        }
    }

    fn begin_round(&mut self, round: SavedGame, now: Duration) {
        self.round = job::resume(round).after(&self.round.tally());
        for person in &mut self.people {
            person.turns = Turns::default();
            person.rival_played = person.rival_won;
        }
        self.number += 1;
        self.phase = Phase::Playing;
        self.due = now + COUNT_TIME;
        self.rival_turns = [None; SNAKES];
        self.has_turns = false;
    }

    fn note_absences(&mut self, steers: impl Fn(&str) -> bool) {
        for (person, snake) in self.people.iter_mut().zip(self.round.game().players()) {
            person.is_away = snake.is_running() && !steers(&person.token);
        }
    }

    fn note_stand_ins(&mut self) {
        for person in &mut self.people {
            person.rival_played |= person.is_away;
        }
    }

    /// Those that steer a running snake, in their own seat or for a person who is away.
    fn rivals(&self) -> Rivals {
        let mut rivals = [None; SNAKES];
        for (seat, snake) in self.game().players().iter().enumerate() {
            if snake.is_running() && self.people.get(seat).is_none_or(|person| person.is_away) {
                rivals[seat] = Some(self.rules.options().lineup.strength);
            }
        }
        rivals
    }

    /// Those that have yet to decide on the next tick, if there are any.
    fn undecided_rivals(&self) -> Option<Rivals> {
        let mut rivals = self.rivals();
        for (rival, turn) in rivals.iter_mut().zip(self.rival_turns) {
            if turn.is_some() {
                *rival = None;
            }
        }
        rivals.iter().any(Option::is_some).then_some(rivals)
    }

    /// A person's turn counts even if it changes nothing, so that they are told that it was used.
    fn take_turns(&mut self) -> SeatTurns {
        let (game, rivals) = (self.round.game(), self.rivals());
        let mut turns = [None; SNAKES];
        for (seat, snake) in game.players().iter().enumerate() {
            let decided = self.rival_turns[seat].take();
            if let Some(person) = self.people.get_mut(seat) {
                turns[seat] = person.turns.take(game.ticks() + 1);
            }
            if rivals[seat].is_some() {
                turns[seat] = turns[seat].or(decided).filter(|&way| way != snake.heading());
            }
        }
        turns
    }

    /// Sets the time of the next tick, and describes the one that has just been played.
    fn tell_tick(&mut self, turns: SeatTurns, now: Duration) -> Progress {
        let game = self.round.game();
        let length = game.tick_length().unwrap_or_default();
        self.due = self.due.max(now.saturating_sub(MOST_BEHIND)) + length;
        let turns = &turns[..self.template.players.len()];
        let is_checked = game.ticks().is_multiple_of(CHECKED_TICKS) || game.is_over();
        Progress::Tick(ToClient::Tick {
            n: game.ticks(),
            turns: turns.iter().map(|&turn| Move::Tick(turn).letter()).collect(),
            sum: is_checked.then(|| checksum(game)),
            away: (0..self.people.len()).filter(|&seat| self.people[seat].is_away).collect(),
        })
    }

    pub fn round(&self, now: Duration) -> SeatedRound {
        let replay = self.round.header();
        let seats = replay.seats.iter().enumerate().map(|(index, seat)| {
            let person = self.people.get(index);
            SeatState {
                player: seat.player.name().into(),
                name: person.map(|person| person.name.clone()).unwrap_or_default(),
                wins: seat.wins,
                moves: seat.moves().into(),
                rival_played: person.is_some_and(|person| person.rival_played),
            }
        });
        let state = RoundState {
            number: self.number,
            rules: format!("{}&seed={}", self.rules.query(), replay.seed),
            seats: seats.collect(),
            seat: None,
            wait: self.due.saturating_sub(now).as_millis() as u32,
        };
        let tokens = self.people.iter().map(|person| person.token.clone()).collect();
        SeatedRound { state, tokens }
    }
}
