//! The players of a game of several snakes, by name.

use tanchishe_engine::{Game, Snake};
use tanchishe_formats::replay::{Player, Replay};
use tanchishe_play::ROUNDS_TO_WIN;
use tanchishe_text::msg;

use super::Context;
use crate::ui::picture::Skin;
use crate::ui::view::Fact;

pub fn name(replay: &Replay, seat: usize, context: &Context) -> String {
    let is_person = |seat: usize| replay.seats[seat].player == Player::Person;
    let alike_before = (0..seat).filter(|&other| is_person(other) == is_person(seat)).count();
    let people = (0..replay.seats.len()).filter(|&other| is_person(other)).count();
    if !is_person(seat) {
        context.say(&msg!("seat-rival", number = ["A", "B", "C", "D"][alike_before]))
    } else if people == 1 {
        context.text("seat-you")
    } else if context.by_touch {
        context.text(["seat-left", "seat-right"][alike_before.min(1)])
    } else {
        context.steering_name(alike_before.min(1))
    }
}

/// Each seat's name, with its points and the rounds that it has won. A lone snake needs none.
pub fn lines(replay: &Replay, game: &Game, wins: &[u32], context: &Context) -> Vec<(Skin, Fact)> {
    if game.snakes().len() == 1 {
        return Vec::new();
    }
    let line = |(seat, snake): (usize, &Snake)| {
        let figures =
            msg!("seat-figures", score = snake.score(), wins = wins[seat], needed = ROUNDS_TO_WIN);
        (Skin::of_seat(seat), Fact::new(name(replay, seat, context), context.say(&figures)))
    };
    game.snakes().iter().enumerate().map(line).collect()
}
