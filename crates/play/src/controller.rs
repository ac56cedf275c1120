//! Where a seat's turns come from.

use tanchishe_bot::{Autopilot, Bot, Rival, Strength};
use tanchishe_engine::{Direction, View};
use tanchishe_formats::replay::Player;

use crate::turn_queue::TurnQueue;

pub enum Controller {
    /// A person. With no key pressed, the snake goes straight on.
    Keys(TurnQueue),
    /// A rival, or any other program.
    Bot(Box<dyn Bot>),
    /// A bot that can also tell its path, and whether it is sure to win.
    Autopilot(Box<Autopilot>),
}

/// The rival that takes a seat in the game with this seed. A person's seat has none.
pub fn rival(player: Player, seat: usize, seed: u64) -> Option<Rival> {
    let strength = match player {
        Player::Person => return None,
        Player::Easy => Strength::Easy,
        Player::Medium => Strength::Medium,
        Player::Hard => Strength::Hard,
    };
    // This differs from the game's own seed, so that a rival's random choices say nothing about the food.
    Some(Rival::new(strength, !seed ^ seat as u64))
}

impl Controller {
    pub fn of(player: Player, seat: usize, seed: u64) -> Self {
        rival(player, seat, seed).map_or_else(Self::keys, |rival| Self::Bot(Box::new(rival)))
    }

    pub fn keys() -> Self {
        Self::Keys(TurnQueue::default())
    }

    pub fn autopilot() -> Self {
        Self::Autopilot(Box::default())
    }

    /// A bot's turn. Keys have none to give.
    #[inline]
    pub fn decide(&mut self, game: View, seat: usize) -> Option<Direction> {
        match self {
            Self::Keys(_) => None,
            Self::Bot(bot) => Some(bot.decide(game, seat)),
            Self::Autopilot(autopilot) => Some(autopilot.decide(game, seat)),
        }
    }
}

/// A controller, and what is known of its next turn.
pub(crate) struct Seat {
    pub controller: Controller,
    /// A bot's answer for the next tick, once it has been asked.
    decided: Option<Direction>,
    /// A script's turn for the next tick, which goes before the controller's.
    pub scripted: Option<Direction>,
}

impl Seat {
    pub fn new(controller: Controller) -> Self {
        Self { controller, decided: None, scripted: None }
    }

    /// A bot is asked once a tick, however often this is called.
    #[inline]
    pub fn think(&mut self, game: View, seat: usize) {
        if self.decided.is_none() {
            self.decided = self.controller.decide(game, seat);
        }
    }

    pub fn next_turn(&self) -> Option<Direction> {
        self.scripted.or(match &self.controller {
            Controller::Keys(queue) => queue.peek(),
            _ => self.decided,
        })
    }

    #[inline]
    pub fn take_turn(&mut self) -> Option<Direction> {
        let own = match &mut self.controller {
            Controller::Keys(queue) => queue.pop(),
            _ => self.decided.take(),
        };
        self.scripted.take().or(own)
    }
}
