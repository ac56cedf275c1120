//! A room's match: its rounds, by the clock, with the turns that its players have sent.

use std::time::Duration;

use tanchishe_engine::{Direction, Game};
use tanchishe_formats::moves::Move;
use tanchishe_formats::replay::Player;
use tanchishe_formats::template::Template;
use tanchishe_play::{Controller, Round};
use tanchishe_text::Message;

use super::SeatedRound;
use crate::RoomRules;
use crate::limits::{COUNT_TIME, RESULT_TIME};
use crate::protocol::{CHECKED_TICKS, RoundState, SeatState, ToClient, checksum};
use crate::turns::Turns;

/// A round that is skipped is played in pieces of so many cells times ticks, with other rooms between.
const SKIPPED_CELLS: usize = 10_000;
/// A server that was held up makes up no more than this.
const MOST_BEHIND: Duration = Duration::from_millis(100);

struct Person {
    token: String,
    name: String,
    turns: Turns,
    has_left: bool,
}

pub struct Contest {
    rules: RoomRules,
    template: Template,
    /// By seat. Rivals have the seats after theirs.
    people: Vec<Person>,
    number: u32,
    round: Round,
    /// Of the next tick, or of the next round.
    due: Duration,
    is_skipping: bool,
}

pub enum Progress {
    None,
    Tick(ToClient),
    /// The round has been played to its end, and nobody was told of its ticks.
    Skipped,
    WantsNextRound,
}

impl Contest {
    /// `people` are tokens and names. A seed in the rules goes before `chance`.
    pub fn new(
        rules: &RoomRules,
        people: Vec<(String, String)>,
        number: u32,
        chance: u64,
        now: Duration,
    ) -> Result<Self, Message> {
        let template = rules.template(&rules.players(people.len()))?;
        let person =
            |(token, name)| Person { token, name, turns: Turns::default(), has_left: false };
        Ok(Self {
            rules: rules.clone(),
            people: people.into_iter().map(person).collect(),
            number,
            round: Round::new(&template, template.seed.unwrap_or(chance)),
            template,
            due: now + COUNT_TIME,
            is_skipping: false,
        })
    }

    pub fn next_round(&mut self, number: u32, chance: u64, now: Duration) {
        let seed = self.template.seed.map_or(chance, |_| self.round.header().seed.wrapping_add(1));
        self.round = Round::new(&self.template, seed).after(&self.round.tally());
        self.people.iter_mut().for_each(|person| person.turns = Turns::default());
        (self.number, self.due, self.is_skipping) = (number, now + COUNT_TIME, false);
    }

    /// After a round: waits for the next, and returns whether there is one.
    pub fn rest(&mut self, now: Duration) -> bool {
        self.due = now + RESULT_TIME;
        self.round.tally().goes_on
    }

    pub fn game(&self) -> &Game {
        self.round.game()
    }

    pub fn deadline(&self) -> Duration {
        self.due
    }

    pub fn seat_of(&self, token: &str) -> Option<usize> {
        self.people.iter().position(|person| person.token == token)
    }

    pub fn turn(&mut self, token: &str, round: u32, tick: u64, way: Direction) {
        if let Some(seat) = self.seat_of(token).filter(|_| round == self.number) {
            self.people[seat].turns.push(tick, way);
        }
    }

    pub fn give_up_seat(&mut self, token: &str) {
        if let Some(seat) = self.seat_of(token) {
            self.people[seat].has_left = true;
        }
    }

    /// Not while a snake plays that its person has, or may take back.
    pub fn skip(&mut self, now: Duration) {
        let mut seats = self.people.iter().zip(self.game().snakes());
        let is_attended = seats.any(|(person, snake)| snake.is_running() && !person.has_left);
        if !is_attended && !self.game().is_over() {
            (self.is_skipping, self.due) = (true, now);
        }
    }

    /// `steers` tells whether the person with a token is there to steer.
    pub fn advance(&mut self, now: Duration, steers: impl Fn(&str) -> bool) -> Progress {
        if now < self.due {
            return Progress::None;
        } else if self.game().is_over() {
            return Progress::WantsNextRound;
        }
        self.stand_in_for_the_absent(steers);
        if self.is_skipping {
            self.due = now;
            for _ in 0..SKIPPED_CELLS.div_ceil(self.game().board().size().area()) {
                self.round.tick();
                if self.game().is_over() {
                    return Progress::Skipped;
                }
            }
            return Progress::None;
        }
        let tick = self.tick();
        let length = self.game().tick_length().unwrap_or_default();
        self.due = self.due.max(now.saturating_sub(MOST_BEHIND)) + length;
        Progress::Tick(tick)
    }

    fn stand_in_for_the_absent(&mut self, steers: impl Fn(&str) -> bool) {
        let (rival, seed) = (self.rules.options().lineup.strength, self.round.header().seed);
        for (seat, person) in self.people.iter_mut().enumerate() {
            let is_there = steers(&person.token);
            if is_there != self.round.has_keys(seat) {
                let player = if is_there { Player::Person } else { rival };
                self.round.hand_over(seat, Controller::of(player, seat, seed));
            }
        }
    }

    fn tick(&mut self) -> ToClient {
        let n = self.game().ticks() + 1;
        for (seat, person) in self.people.iter_mut().enumerate() {
            self.round.script(seat, person.turns.take(n));
        }
        self.round.think();
        let letter = |seat: usize| {
            // A person's turn is told even if it changes nothing, so that they know it was used.
            let is_news = |&way: &Direction| {
                self.round.has_keys(seat) || way != self.game().snakes()[seat].heading()
            };
            Move::Tick(self.round.next_turn(seat).filter(is_news)).letter()
        };
        let turns = (0..self.template.players.len()).map(letter).collect();
        self.round.tick();
        let is_checked = n.is_multiple_of(CHECKED_TICKS) || self.game().is_over();
        ToClient::Tick { n, turns, sum: is_checked.then(|| checksum(self.game())) }
    }

    pub(super) fn round(&self, now: Duration) -> SeatedRound {
        let replay = self.round.header();
        let seats = replay.seats.iter().enumerate().map(|(index, seat)| SeatState {
            player: seat.player.name().into(),
            name: self.people.get(index).map(|person| person.name.clone()).unwrap_or_default(),
            wins: seat.wins,
            moves: seat.moves().into(),
        });
        let state = RoundState {
            number: self.number,
            rules: format!("{}&seed={}", self.rules.query(), replay.seed),
            seats: seats.collect(),
            seat: None,
            wait: self.due.saturating_sub(now).as_millis() as u32,
        };
        SeatedRound { state, tokens: self.people.iter().map(|it| it.token.clone()).collect() }
    }
}
