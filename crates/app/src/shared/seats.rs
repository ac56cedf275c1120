//! The players of a game by name, and what became of each.

use tanchishe_engine::{Game, Outcome, Snake};
use tanchishe_formats::replay::{Player, ROUNDS_TO_WIN, Replay};
use tanchishe_play::{Followed, Tally};
use tanchishe_text::{Message, msg};

use super::Context;
use crate::ui::keys::sets_by_place;
use crate::ui::skin::Skin;
use crate::ui::view::SeatLine;

/// A game with the replay that says who plays it.
#[derive(Clone, Copy)]
pub struct Seats<'a> {
    pub replay: &'a Replay,
    pub game: &'a Game,
}

fn is_person(replay: &Replay, seat: usize) -> bool {
    replay.seats[seat].player == Player::Person
}

/// Whether it is the one person at this screen.
fn is_you(replay: &Replay, seat: usize) -> bool {
    let is_only_person =
        (0..replay.seats.len()).all(|other| is_person(replay, other) == (other == seat));
    replay.own_seat == Some(seat) || (is_only_person && replay.seats[seat].name.is_empty())
}

/// `index` counts among the rivals.
pub fn rival_name(index: usize) -> Message {
    msg!("seat-rival", number = ["A", "B", "C", "D"][index])
}

/// Of several people at one screen, each goes by the colour of their snake.
pub fn name(replay: &Replay, seat: usize, context: &Context) -> Message {
    if !is_person(replay, seat) && !replay.seats[seat].name.is_empty() {
        // A rival that has a name stood in for the person of that name.
        msg!("room-name-with-rival", name = &replay.seats[seat].name)
    } else if !is_person(replay, seat) {
        rival_name((0..seat).filter(|&other| !is_person(replay, other)).count())
    } else if is_you(replay, seat) {
        msg!("seat-you")
    } else if !replay.seats[seat].name.is_empty() {
        msg!("verbatim", text = &replay.seats[seat].name)
    } else {
        context.settings.theme_of(replay).snake_name(Skin::of_seat(seat))
    }
}

/// Each seat's name with its number of rounds.
pub fn tally(
    replay: &Replay,
    wins: impl Iterator<Item = u32>,
    context: &Context,
) -> Option<Message> {
    let part = |(seat, wins)| msg!("tally-part", name = name(replay, seat, context), wins = wins);
    list(wins.enumerate().map(part))
}

fn list(parts: impl Iterator<Item = Message>) -> Option<Message> {
    parts.reduce(|list, next| msg!("list", list = list, next = next))
}

impl Seats<'_> {
    fn name(self, seat: usize, context: &Context) -> Message {
        name(self.replay, seat, context)
    }

    /// The name, and how the snake is steered if several people share a screen.
    fn tag(self, seat: usize, context: &Context) -> Message {
        let name = self.name(seat, context);
        let here = Followed::people(self.replay);
        let people = here.seats().len();
        if people == 1 || !self.replay.seats[seat].name.is_empty() {
            return name;
        }
        let Some(place) = here.seats().iter().position(|&other| other == seat) else { return name };
        let steering = if !context.by_touch {
            context.steering_name(sets_by_place(people)[place])
        } else if place == 0 {
            context.text("seat-left")
        } else if place + 1 == people {
            context.text("seat-right")
        } else {
            context.say(&msg!("seat-strip", number = place + 1))
        };
        msg!("seat-tag", name = name, steering = steering)
    }

    /// A line for each seat, or none at all for a lone snake.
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
                is_you: is_you(self.replay, seat),
                score: snake.score().to_string(),
                figures: context.say(&figures),
                rounds: (wins[seat], ROUNDS_TO_WIN),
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
        let snakes = self.game.players();
        let goes_on = Tally::of(self.replay, self.game).goes_on;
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
        if !self.game.is_versus() {
            return None;
        }
        let snake = &self.game.snakes()[seat];
        let cause = match snake.crash() {
            Some(crash) => crash.name(),
            None if snake.outcome() == Outcome::OtherSnake => "points",
            None => return None,
        };
        Some(if is_you(self.replay, seat) {
            msg!(format!("end-{cause}"))
        } else {
            msg!(format!("fate-{cause}"), name = self.name(seat, context))
        })
    }

    /// During a round: tells those of the people here who are out, and how to skip the rest.
    pub fn who_is_out(self, here: &[usize], may_skip: bool, context: &Context) -> Option<Message> {
        let out = here.iter().filter(|&&seat| {
            is_person(self.replay, seat) && !self.game.snakes()[seat].is_running()
        });
        let first = match here {
            &[seat] if is_you(self.replay, seat) => {
                msg!("out-you", fate = self.fate(seat, context)?)
            }
            _ => msg!("out-others", names = list(out.map(|&seat| self.name(seat, context)))?),
        };
        Some(if may_skip && !context.by_touch { msg!("out-skip", first = first) } else { first })
    }

    /// After a round: what became of the people here, and how the match stands.
    pub fn summary(self, here: &[usize], context: &Context) -> Vec<Message> {
        let Tally { wins, goes_on } = Tally::of(self.replay, self.game);
        let mut lines: Vec<Message> =
            here.iter().filter_map(|&seat| self.fate(seat, context)).collect();
        if let Some(list) = tally(self.replay, wins.into_iter(), context) {
            lines.push(msg!("tally", list = list));
        }
        if goes_on {
            lines.push(msg!("match-rule"));
        }
        lines
    }
}
