//! The figures, controls and key hints around a game.

mod replay;

use tanchishe_engine::{Direction, Pace};
use tanchishe_text::msg;

use crate::session::Session;
use crate::speed::milliseconds;
use crate::turn_queue::TurnQueue;
use crate::{Action, App, Command, Control, Fact, Key, Phase, Screen, Speed, Stage};

pub(crate) const STEERING: [[Command; 4]; 2] = [
    [Command::Up, Command::Left, Command::Down, Command::Right],
    [Command::SecondUp, Command::SecondLeft, Command::SecondDown, Command::SecondRight],
];

impl App {
    pub(crate) fn stage<'a>(&self, session: &'a Session) -> Stage<'a> {
        let game = session.game();
        let snake = &game.snakes()[0];
        let toggle = |id, screen| Control::new(self.text(id), Action::Toggle(screen));
        let (primary, action) = match session.phase {
            Phase::Ready => ("start", Action::TogglePause),
            Phase::Running => ("pause", Action::TogglePause),
            Phase::Paused => ("resume", Action::TogglePause),
            Phase::Over => ("restart", Action::Restart),
        };
        let prompt = msg!("prompt-start", key = self.key_name(Command::Pause));
        Stage {
            game,
            phase: session.phase,
            glide: session.glide,
            next_turns: session.queues.each_ref().map(TurnQueue::peek),
            mode: toggle("menu-mode", Screen::Modes).value(self.mode_name(session.recipe.mode)),
            speed: toggle("menu-speed", Screen::Speeds)
                .value(self.speed_name(session))
                .enabled(matches!(game.rules().pace, Pace::Steady(_))),
            primary: Control::new(self.text(primary), action),
            tools: vec![toggle("help", Screen::Help), toggle("menu", Screen::Welcome)],
            score: Fact::new(self.text("score"), snake.score()),
            best: Fact::new(self.text("best"), self.best(session).max(snake.score())),
            facts: vec![
                Fact::new(self.text("food-value"), game.food_value()),
                Fact::new(self.text("length"), snake.length()),
            ],
            keys: self.key_hints(session),
            prompt: (session.phase == Phase::Ready).then(|| self.say(&prompt)),
            timeline: None,
            buttons: Vec::new(),
        }
    }

    fn speed_name(&self, session: &Session) -> String {
        let (game, mode) = (session.game(), session.recipe.mode);
        self.say(&match (game.rules().pace, game.rules().fixed_tick) {
            (Pace::Steady(own), fixed) => Speed::of_tick(fixed.unwrap_or(own), mode).label(),
            (Pace::Gears, _) => msg!("speed-gear", gear = game.speed()),
            (Pace::Rising, Some(tick)) => milliseconds(tick),
            (Pace::Rising, None) => msg!("speed-rising", speed = game.speed()),
            _ => msg!("speed-per-move"),
        })
    }

    fn key_hints(&self, session: &Session) -> Vec<Fact> {
        let steering = format!("{}/{}", self.steering_name(0), self.steering_name(1));
        let mut hints = vec![Fact::new(steering, self.text("hint-steer"))];
        hints.push(Fact::new(self.key_name(Command::Pause), self.text("pause")));
        if session.game().rules().pace == Pace::Gears {
            hints.push(Fact::new(self.key_names(Command::Faster, 2), self.text("command-faster")));
            hints.push(Fact::new(self.key_names(Command::Slower, 2), self.text("command-slower")));
        }
        hints.push(Fact::new(self.key_name(Command::Help), self.text("help")));
        hints.push(Fact::new("Esc", self.text("menu-exit")));
        hints
    }

    /// "Arrows", "WASD", or whatever the player has bound in their place.
    pub(crate) fn steering_name(&self, set: usize) -> String {
        let keys = STEERING[set].map(|command| self.settings.bindings.keys(command)[0]);
        if keys
            == [Direction::Up, Direction::Left, Direction::Down, Direction::Right].map(Key::Arrow)
        {
            return self.text("key-arrows");
        }
        let letters = keys.iter().all(|key| matches!(key, Key::Char(c) if *c != ' '));
        keys.map(|key| self.name_of_key(key)).join(if letters { "" } else { " " })
    }

    pub(crate) fn key_name(&self, command: Command) -> String {
        self.key_names(command, 1)
    }

    pub(crate) fn key_names(&self, command: Command, most: usize) -> String {
        let keys = self.settings.bindings.keys(command).iter().take(most);
        keys.map(|&key| self.name_of_key(key)).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn name_of_key(&self, key: Key) -> String {
        match key {
            Key::Arrow(_) | Key::Char(' ') => {
                self.text(&format!("key-{}", key.name().to_lowercase()))
            }
            _ => key.name(),
        }
    }
}
