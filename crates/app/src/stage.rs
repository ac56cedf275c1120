//! The figures, controls and key hints around a game.

mod replay;

use tanchishe_bot::Autopilot;
use tanchishe_engine::{Direction, Game, Pace, Shift, Snake};
use tanchishe_formats::level::START_MARKS;
use tanchishe_formats::replay::Player;
use tanchishe_text::msg;

use crate::session::{ROUNDS_TO_WIN, Session};
use crate::speed::milliseconds;
use crate::{Action, App, Command, Control, Fact, Key, Phase, Screen, Speed, Stage, campaign};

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
            Phase::Over if session.match_goes_on() => ("next-round", Action::Restart),
            Phase::Over => ("restart", Action::Restart),
        };
        let ranked_score = if session.recording.notes.is_ranked() { snake.score() } else { 0 };
        let prompt = match session.recipe.players[..] {
            _ if !self.by_touch => msg!("prompt-start", key = self.key_name(Command::Pause)),
            [Player::Person, Player::Person, ..] => msg!("prompt-swipe-sides"),
            _ => msg!("prompt-swipe"),
        };
        Stage {
            game,
            phase: session.phase,
            glide: session.glide,
            next_turns: session.next_turns(),
            path: session
                .crew
                .autopilot
                .iter()
                .filter(|_| self.shows_path)
                .flat_map(Autopilot::path)
                .collect(),
            seats: self.seats(game, session.recipe.players.iter().copied().zip(session.wins())),
            mode: toggle("menu-mode", Screen::Modes).value(self.mode_name(session.recipe.mode)),
            speed: toggle("menu-speed", Screen::Speeds)
                .value(self.speed_name(session))
                .enabled(matches!(game.rules().pace, Pace::Steady(_))),
            primary: Control::new(self.text(primary), action),
            tools: vec![toggle("help", Screen::Help), toggle("menu", Screen::Welcome)],
            score: Fact::new(self.text("score"), snake.score()),
            best: Fact::new(self.text("best"), self.best(session).max(ranked_score)),
            facts: self.facts(session),
            keys: self.key_hints(session),
            prompt: (session.phase == Phase::Ready).then(|| self.say(&prompt)),
            timeline: None,
            buttons: [self.watching_buttons(session), self.gear_buttons(session)].concat(),
        }
    }

    fn facts(&self, session: &Session) -> Vec<Fact> {
        let (game, lang) = (session.game(), self.settings.lang);
        let snake = &game.snakes()[0];
        let fact = |id, value: String| Some(Fact::new(self.text(id), value));
        let promise = |autopilot: &Autopilot| {
            self.text(if autopilot.is_certain() {
                "autopilot-certain"
            } else {
                "autopilot-uncertain"
            })
        };
        let facts = [
            session
                .crew
                .autopilot
                .as_ref()
                .filter(|_| !game.is_over())
                .and_then(|pilot| fact("command-autopilot", promise(pilot))),
            fact("replay-tempo", session.tempo.label())
                .filter(|_| session.is_unattended() && !game.is_over()),
            session
                .recipe
                .level
                .as_ref()
                .and_then(|level| fact("level", campaign::level_name(lang, level))),
            (session.recipe == self.daily_recipe())
                .then(|| Fact::new(self.text("menu-daily"), self.date.to_utc().format("%m-%d"))),
            game.rules().goal.and_then(|goal| fact("goal", format!("{}/{goal}", snake.eaten()))),
            fact("food-value", game.food_value().to_string()),
            fact("length", snake.length().to_string()).filter(|_| game.snakes().len() == 1),
        ];
        facts.into_iter().flatten().collect()
    }

    /// Each seat's player, with the rounds that it has won.
    fn seats(&self, game: &Game, seats: impl Iterator<Item = (Player, u32)>) -> Vec<Fact> {
        let (players, wins): (Vec<_>, Vec<_>) = seats.unzip();
        let seat = |(seat, snake): (usize, &Snake)| {
            let figures = msg!(
                "seat-figures",
                score = snake.score(),
                wins = wins[seat],
                needed = ROUNDS_TO_WIN
            );
            Fact::new(self.seat_name(&players, seat), self.say(&figures))
        };
        game.snakes().iter().enumerate().filter(|_| players.len() > 1).map(seat).collect()
    }

    pub(crate) fn seat_name(&self, players: &[Player], seat: usize) -> String {
        match players[seat] {
            Player::Person if players.get(1) == Some(&Player::Person) => match self.by_touch {
                true => self.text(if seat == 0 { "seat-left" } else { "seat-right" }),
                false => self.steering_name(seat.min(1)),
            },
            Player::Person => self.text("seat-you"),
            _ => {
                let number =
                    players[..=seat].iter().filter(|&&player| player != Player::Person).count();
                self.say(&msg!("seat-rival", number = ["A", "B", "C", "D"][number - 1]))
            }
        }
    }

    fn watching_buttons(&self, session: &Session) -> Vec<Control> {
        if session.crew.autopilot.is_none() {
            return Vec::new();
        }
        let tempo = |id, way| {
            Control::new(self.text(id), Action::Steer { keys: 0, way })
                .enabled(session.is_unattended())
        };
        vec![
            tempo("command-slower", Direction::Down),
            tempo("command-faster", Direction::Up),
            Control::new(self.text("command-path"), Action::TogglePath),
            Control::new(self.text("take-over"), Action::ToggleAutopilot)
                .enabled(session.phase != Phase::Over),
        ]
    }

    fn gear_buttons(&self, session: &Session) -> Vec<Control> {
        let is_steered = session.crew.autopilot.is_none();
        if !(self.by_touch && is_steered && session.game().rules().pace == Pace::Gears) {
            return Vec::new();
        }
        let gear = |(id, shift)| Control::new(self.text(id), Action::Shift(shift));
        [("command-slower", Shift::Down), ("command-faster", Shift::Up)].map(gear).into()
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
        if session.phase == Phase::Over || self.by_touch {
            return Vec::new();
        }
        let steering = format!("{}/{}", self.steering_name(0), self.steering_name(1));
        let mut hints = vec![match session.is_unattended() {
            true => Fact::new(
                format!("{}/{}", self.text("key-up"), self.text("key-down")),
                self.text("replay-tempo"),
            ),
            false => Fact::new(steering, self.text("hint-steer")),
        }];
        if session.crew.autopilot.is_some() {
            hints.push(Fact::new(self.key_name(Command::Autopilot), self.text("take-over")));
            hints.push(Fact::new(self.key_name(Command::Path), self.text("command-path")));
        }
        hints.push(Fact::new(self.key_name(Command::Pause), self.text("pause")));
        if session.game().rules().pace == Pace::Gears {
            hints.push(Fact::new(self.key_names(Command::Faster, 2), self.text("command-faster")));
            hints.push(Fact::new(self.key_names(Command::Slower, 2), self.text("command-slower")));
        }
        hints.push(Fact::new(self.key_name(Command::Help), self.text("help")));
        hints.push(Fact::new("Esc", self.text("give-up")));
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
        let short = |key| match key {
            Key::Arrow(way) => START_MARKS[way as usize].to_string(),
            _ => self.name_of_key(key),
        };
        keys.map(short).concat()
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
