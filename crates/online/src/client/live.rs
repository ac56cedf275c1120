//! A round as a client has it: what the server has committed, and a guess at the next few ticks.

use std::time::Duration;

use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Direction, Event, Game};
use tanchishe_formats::moves::Move;
use tanchishe_formats::replay::{Player, ROUNDS_TO_WIN, Replay};
use tanchishe_formats::value;
use tanchishe_play::{Controller, Glide, Round, Tally};
use tanchishe_playback::SavedGame;

use super::pace::Pace;
use crate::RoomRules;
use crate::limits::COUNT_TIME;
use crate::protocol::{self, RoundState, ToServer, checksum};
use crate::turns::Turns;

/// When the server falls silent, the picture runs on no further than this, in ticks and in time.
const MOST_TICKS_AHEAD: u64 = 40;
const MOST_TIME_AHEAD: Duration = Duration::from_secs(1);
/// As with a game on one machine.
const QUEUED_TURNS: usize = 3;

pub struct Live {
    number: u32,
    /// Every seat's turns come from the server.
    committed: Round,
    /// The committed game, played on by the guesses.
    shown: Game,
    /// The own turns that the server has not played yet, and those of them that are not shown yet.
    turns: Turns,
    unshown: Turns,
    /// During the count, only the last key counts.
    first_turn: Option<Direction>,
    unsent: Vec<ToServer>,
    pilot: Option<Controller>,
    pace: Pace,
    glide: Glide,
    /// The number on show before the first tick.
    count: u32,
    /// Whether the next tick is one that only the server may show.
    waits: bool,
    /// The seats of the people for whom a rival played the last tick.
    away: Vec<usize>,
    /// By seat: whether a rival has a part in that person's result.
    rival_played: Vec<bool>,
    /// The strength of a rival that stands in.
    stand_in: Player,
}

impl Live {
    /// `None` if the state is no round.
    pub(crate) fn new(state: &RoundState, pilot: Option<Player>, now: Duration) -> Option<Self> {
        let rules = RoomRules::parse(&state.rules).ok()?;
        let committed = rebuild(state, &rules)?;
        let seed = committed.header().seed;
        let wait = Duration::from_millis(state.wait.into());
        Some(Self {
            number: state.number,
            shown: committed.game().clone(),
            turns: Turns::default(),
            unshown: Turns::default(),
            first_turn: None,
            unsent: Vec::new(),
            pilot: pilot.zip(state.seat).map(|(rival, seat)| Controller::of(rival, seat, seed)),
            pace: Pace::new(now + wait),
            glide: Glide::default(),
            count: if committed.game().ticks() == 0 { 3 } else { 0 },
            waits: false,
            away: Vec::new(),
            rival_played: state.seats.iter().map(|seat| seat.rival_played).collect(),
            stand_in: rules.options().lineup.strength,
            committed,
        })
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    /// The server's game.
    pub fn game(&self) -> &Game {
        self.committed.game()
    }

    /// The game to draw. It may be wrong about the others, and is never over before the server's is.
    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn glide(&self) -> Glide {
        self.glide
    }

    /// Its seed, names and players.
    pub fn header(&self) -> &Replay {
        self.committed.header()
    }

    /// A seat in which a rival stood in has that rival as its player, and keeps its person's name.
    pub fn replay(&self) -> Replay {
        let mut replay = self.committed.replay();
        for (index, seat) in replay.seats.iter_mut().enumerate() {
            if self.rival_played(index) {
                seat.player = self.stand_in;
            }
        }
        replay
    }

    /// Whether a rival played the last tick for the person in this seat.
    pub fn is_away(&self, seat: usize) -> bool {
        self.away.contains(&seat)
    }

    /// Whether a rival steered for this person in this round, or in an earlier one that they won.
    pub fn rival_played(&self, seat: usize) -> bool {
        self.rival_played[seat]
    }

    pub(crate) fn note_away(&mut self, away: Vec<usize>) {
        for (seat, played) in self.rival_played.iter_mut().enumerate() {
            *played |= away.contains(&seat);
        }
        self.away = away;
    }

    pub fn tally(&self) -> Tally {
        self.committed.tally()
    }

    /// A watcher has none.
    pub fn seat(&self) -> Option<usize> {
        self.header().own_seat
    }

    pub fn count(&self) -> Option<u32> {
        (self.count > 0 && !self.game().is_over()).then_some(self.count)
    }

    /// The own turn that the next tick on show will take.
    pub fn next_turn(&self) -> Option<Direction> {
        self.first_turn.or(self.unshown.next(u64::MAX).map(|(_, way)| way))
    }

    pub(crate) fn take_unsent(&mut self) -> Vec<ToServer> {
        std::mem::take(&mut self.unsent)
    }

    pub(crate) fn steer(&mut self, way: Direction, now: Duration) {
        if self.count > 0 {
            self.first_turn = Some(way);
        } else if self.queue_turn(way) && self.waits {
            self.waits = false;
            self.show_due_ticks(now);
        }
    }

    /// Returns whether it was kept, as a turn is that changes something.
    fn queue_turn(&mut self, way: Direction) -> bool {
        let Some(seat) = self.seat().filter(|&seat| self.shown.snakes()[seat].is_running()) else {
            return false;
        };
        let is_turn = match self.unshown.last() {
            Some((_, last)) => way != last && way != last.opposite(),
            None => {
                self.shown.view().heading_after(seat, way) != self.shown.snakes()[seat].heading()
            }
        };
        let tick = self.shown.ticks() + 1 + self.unshown.count() as u64;
        let is_kept = is_turn && self.unshown.count() < QUEUED_TURNS && self.turns.push(tick, way);
        if is_kept {
            self.unshown.push(tick, way);
            self.unsent.push(ToServer::Turn { round: self.number, tick, way: way.letter() });
        }
        is_kept
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        let beats = COUNT_TIME / 3 * self.count.saturating_sub(1);
        (!self.waits && !self.game().is_over()).then(|| self.pace.due().saturating_sub(beats))
    }

    pub(crate) fn advance(&mut self, slowest_round_trip: Duration, now: Duration) {
        self.pace.set_round_trip(slowest_round_trip);
        while self.count > 0 && self.deadline().is_some_and(|beat| beat <= now) {
            self.count -= 1;
        }
        self.show_due_ticks(now);
    }

    fn show_due_ticks(&mut self, now: Duration) {
        while self.count == 0 && self.deadline().is_some_and(|due| due <= now) {
            let ahead = self.shown.ticks() - self.game().ticks();
            if ahead >= MOST_TICKS_AHEAD || self.length() * ahead as u32 >= MOST_TIME_AHEAD {
                self.waits = true;
                return;
            }
            // The pilot decides as late as it can, when the most is known.
            let view = self.shown.view();
            let piloted = self.pilot.as_mut().zip(self.committed.header().own_seat);
            let piloted = piloted.filter(|&(_, seat)| view.snakes()[seat].is_running());
            let decided = piloted.and_then(|(pilot, seat)| pilot.decide(view, seat));
            if let Some(way) = self.first_turn.take().or(decided)
                && self.unshown.count() == 0
            {
                self.queue_turn(way);
            }
            self.waits = !self.guess_tick();
            if !self.waits {
                self.note_shown(self.pace.due().max(now.saturating_sub(self.length())));
            }
        }
    }

    fn length(&self) -> Duration {
        self.shown.tick_length().unwrap_or_default()
    }

    fn note_shown(&mut self, start: Duration) {
        let ahead = (self.shown.ticks() - self.game().ticks()) as u32;
        let length = self.length();
        self.glide = Glide { length, ..Glide::of(self.shown.events(), start, &mut Vec::new()) };
        self.pace.note_shown(length * ahead, length);
    }

    /// Plays one tick on show, unless that would end the own snake or the round: those are for the
    /// server to say.
    fn guess_tick(&mut self) -> bool {
        let mut next = self.shown.clone();
        let mut unshown = self.unshown.clone();
        let mut turns = [None; SNAKES];
        for (seat, turn) in turns.iter_mut().enumerate().take(next.players().len()) {
            *turn = if self.seat() == Some(seat) {
                unshown.take(next.ticks() + 1)
            } else {
                likely_turn(&next, seat)
            };
        }
        next.step(&turns);
        let ends = |seat: usize| {
            self.shown.snakes()[seat].is_running() && !next.snakes()[seat].is_running()
        };
        let may_show = !next.is_over() && !self.seat().is_some_and(ends);
        if may_show {
            self.shown = next;
            self.unshown = unshown;
        }
        may_show
    }

    /// Plays the server's tick, and the guesses again from there. Returns whether the games agree.
    pub(crate) fn commit(
        &mut self,
        tick: u64,
        letters: &str,
        sum: Option<u32>,
        now: Duration,
        news: &mut Vec<Event>,
    ) -> bool {
        let Some(turns) = self.turns_of_next_tick(tick, letters) else { return false };
        self.forget_own_turn_if_played(tick, &turns);
        for (seat, turn) in turns.into_iter().enumerate() {
            self.committed.script(seat, turn);
        }
        Glide::of(self.committed.tick(), now, news);

        let shown_ticks = self.shown.ticks();
        self.guess_again_up_to(shown_ticks);
        self.count = 0;
        self.waits = false;
        self.pace.note_arrival(self.game().tick_length().unwrap_or_default(), now);
        if tick > shown_ticks {
            self.note_shown(now);
        } else {
            // The same tick stays on show, so its glide keeps its timing and takes the new moves.
            let Glide { start, length, .. } = self.glide;
            self.glide = Glide { length, ..Glide::of(self.shown.events(), start, &mut Vec::new()) };
        }
        sum.is_none_or(|sum| sum == checksum(self.game()))
    }

    /// Each seat's turn, or `None` unless these letters are a tick that can be played next.
    fn turns_of_next_tick(&self, tick: u64, letters: &str) -> Option<Vec<Option<Direction>>> {
        if tick != self.game().ticks() + 1 || self.game().is_over() {
            return None;
        }
        let turns: Vec<_> = letters.chars().map(turn_of_letter).collect::<Option<_>>()?;
        (turns.len() == self.header().seats.len()).then_some(turns)
    }

    fn forget_own_turn_if_played(&mut self, tick: u64, turns: &[Option<Direction>]) {
        if let Some(seat) = self.seat()
            && let Some((_, waiting)) = self.turns.next(tick)
            && turns[seat] == Some(waiting)
        {
            self.turns.take(tick);
        }
    }

    /// Throws the guesses away, and plays on from the server's game with the own waiting turns.
    fn guess_again_up_to(&mut self, ticks: u64) {
        self.shown = self.game().clone();
        self.unshown = self.turns.clone();
        while self.shown.ticks() < ticks && !self.shown.is_over() {
            if !self.guess_tick() {
                break;
            }
        }
    }
}

/// Straight on, unless that is fatal and a turn is not.
fn likely_turn(game: &Game, seat: usize) -> Option<Direction> {
    let snake = &game.snakes()[seat];
    let mut ways = [snake.heading()].into_iter().chain(Direction::ALL);
    ways.find(|&way| snake.is_running() && game.view().is_safe(seat, way))
}

fn turn_of_letter(letter: char) -> Option<Option<Direction>> {
    if let Move::Tick(turn) = Move::from_letter(letter)? { Some(turn) } else { None }
}

/// The round that a state tells of, played up to now.
fn rebuild(state: &RoundState, rules: &RoomRules) -> Option<Round> {
    let players =
        state.seats.iter().map(|seat| value::choice(&seat.player, &Player::ALL, Player::name).ok());
    let players: Vec<Player> = players.collect::<Option<_>>()?;
    let template = rules.template(&players).ok()?;
    if players.len() < 2 || state.seat.is_some_and(|seat| seat >= players.len()) {
        return None;
    }
    let game = Game::new(template.setup_for(template.seed?), template.seed?);
    let mut replay =
        Replay { own_seat: state.seat, ..Replay::new(&template, template.seed?, &game) };
    for (seat, told) in replay.seats.iter_mut().zip(&state.seats) {
        seat.name = protocol::name(&told.name).ok()?;
        seat.wins = told.wins.min(ROUNDS_TO_WIN);
    }
    let mut round = Round::resume(SavedGame { replay, game });
    for seat in 0..players.len() {
        round.hand_over(seat, Controller::keys());
    }
    for tick in 0..state.seats.iter().map(|seat| seat.moves.len()).max()? {
        if round.game().is_over() {
            return None;
        }
        for (index, seat) in state.seats.iter().enumerate() {
            let letter = seat.moves.as_bytes().get(tick).map_or('.', |&letter| letter.into());
            round.script(index, turn_of_letter(letter)?);
        }
        round.tick();
    }
    Some(round)
}
