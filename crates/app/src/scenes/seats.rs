//! The players of a game by name, and what became of each.

use tanchishe_engine::{Game, Outcome, Snake};
use tanchishe_formats::replay::{Player, Replay};
use tanchishe_play::{ROUNDS_TO_WIN, Tally};
use tanchishe_text::{Message, msg};

use super::Context;
use crate::ui::picture::Skin;
use crate::ui::view::SeatLine;

/// A game with the replay that says who plays it.
#[derive(Clone, Copy)]
pub struct Seats<'a> {
    pub replay: &'a Replay,
    pub game: &'a Game,
}

impl Seats<'_> {
    fn is_person(self, seat: usize) -> bool {
        self.replay.seats[seat].player == Player::Person
    }

    /// Which of the people, or which of the rivals, it is.
    fn number(self, seat: usize) -> usize {
        (0..seat).filter(|&other| self.is_person(other) == self.is_person(seat)).count()
    }

    fn is_only_person(self, seat: usize) -> bool {
        (0..self.replay.seats.len()).all(|other| self.is_person(other) == (other == seat))
    }

    /// Of several people, each goes by the colour of their snake.
    pub fn name(self, seat: usize, context: &Context) -> Message {
        if !self.is_person(seat) {
            msg!("seat-rival", number = ["A", "B", "C", "D"][self.number(seat)])
        } else if self.is_only_person(seat) {
            msg!("seat-you")
        } else {
            context.settings.theme_of(self.replay.mode).snake_name(Skin::of_seat(seat))
        }
    }

    fn tag(self, seat: usize, context: &Context) -> Message {
        let (name, set) = (self.name(seat, context), self.number(seat).min(1));
        if !self.is_person(seat) || self.is_only_person(seat) {
            return name;
        }
        let steering = match context.by_touch {
            true => context.text(["seat-left", "seat-right"][set]),
            false => context.steering_name(set),
        };
        msg!("seat-tag", name = name, steering = steering)
    }

    /// A lone snake needs none.
    pub fn lines(self, context: &Context) -> Vec<SeatLine> {
        let wins = Tally::of(self.replay, self.game).wins;
        let line = |(seat, snake): (usize, &Snake)| {
            let figures = msg!(
                "seat-figures",
                score = snake.score(),
                wins = wins[seat],
                needed = ROUNDS_TO_WIN
            );
            SeatLine {
                skin: Skin::of_seat(seat),
                name: context.say(&self.name(seat, context)),
                tag: context.say(&self.tag(seat, context)),
                score: snake.score().to_string(),
                figures: context.say(&figures),
            }
        };
        if wins.len() == 1 {
            Vec::new()
        } else {
            self.game.snakes().iter().enumerate().map(line).collect()
        }
    }

    /// How the game ended, in a few words.
    pub fn result(self, context: &Context) -> Message {
        let (snakes, goes_on) = (self.game.players(), Tally::of(self.replay, self.game).goes_on);
        let [alone] = snakes else {
            return match snakes.iter().position(|snake| snake.outcome() == Outcome::Won) {
                Some(seat) => msg!(
                    if goes_on { "round-won" } else { "match-won" },
                    name = self.name(seat, context)
                ),
                None if !self.game.is_over() => msg!("end-running"),
                None => msg!(if goes_on { "end-draw" } else { "end-quit" }),
            };
        };
        match alone.outcome() {
            Outcome::Won if self.replay.level_name.is_some() => msg!("end-cleared"),
            Outcome::Quit if self.game.is_out_of_food() => msg!("end-no-food"),
            outcome => msg!(format!("end-{}", outcome.name())),
        }
    }

    /// Among several snakes: how one that did not win came to its end.
    pub fn fate(self, seat: usize, context: &Context) -> Option<Message> {
        let snake = &self.game.snakes()[seat];
        let cause = match snake.crash() {
            _ if !self.game.is_versus() => return None,
            Some(crash) => crash.name(),
            None if snake.outcome() == Outcome::OtherSnake => "points",
            None => return None,
        };
        Some(match self.is_only_person(seat) {
            true => msg!(format!("end-{cause}")),
            false => msg!(format!("fate-{cause}"), name = self.name(seat, context)),
        })
    }

    /// The rounds that each has won.
    pub fn tally(self, context: &Context) -> Option<Message> {
        let wins = Tally::of(self.replay, self.game).wins.into_iter().enumerate();
        let parts = wins
            .map(|(seat, wins)| msg!("tally-part", name = self.name(seat, context), wins = wins));
        let list = parts.reduce(|list, next| msg!("list", list = list, next = next))?;
        Some(msg!("tally", list = list))
    }
}
