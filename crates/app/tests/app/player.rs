//! A player with a pretend clock.

use std::time::Duration;

use tanchishe_app::{App, Key, Launch, Opening, Page, Phase, Recipe, Settings, Surface};
use tanchishe_engine::{Direction, Game, Mode};
use tanchishe_text::Lang;

pub struct Player {
    pub app: App,
    pub now: Duration,
}

impl Player {
    pub fn new(opening: Opening) -> Self {
        let settings = Settings::new(Lang::En);
        let app = App::new(Launch { surface: Surface::Window, settings, opening, entropy: 1 });
        Self { app, now: Duration::ZERO }
    }

    pub fn at_board(mode: Mode) -> Self {
        Self::new(Opening::Game(Recipe { seed: Some(1), ..Recipe::new(mode) }))
    }

    /// `^ v < >` are the arrows, `~` is Esc and a line end is Enter.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            let key = match c {
                '^' => Key::Arrow(Direction::Up),
                'v' => Key::Arrow(Direction::Down),
                '<' => Key::Arrow(Direction::Left),
                '>' => Key::Arrow(Direction::Right),
                '~' => Key::Escape,
                '\n' => Key::Enter,
                _ => Key::Char(c),
            };
            self.app.press(key, self.now);
        }
        self
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.now += Duration::from_millis(millis);
        self.app.advance(self.now);
        self
    }

    /// Lets ticks fall on time, and returns the first snake's heading after each.
    pub fn ticks(&mut self, count: usize) -> String {
        let tick = |_| {
            self.now = self.app.deadline()?;
            self.app.advance(self.now);
            Some(self.game().snakes()[0].heading().letter())
        };
        (0..count).map_while(tick).collect()
    }

    /// Walks down the open page to the control with this label, and presses Enter.
    pub fn choose(&mut self, label: &str) -> &mut Self {
        let page = self.page();
        let index = page.controls.iter().position(|control| control.label.starts_with(label));
        let index = index.unwrap_or_else(|| panic!("no {label} in {page:#?}"));
        let steps = (index + page.controls.len() - page.focus) % page.controls.len();
        self.keys(&"v".repeat(steps)).keys("\n")
    }

    pub fn page(&self) -> Page {
        self.app.view().page.expect("a page is open")
    }

    pub fn game(&self) -> &Game {
        self.app.view().stage.expect("a board is shown").game
    }

    pub fn phase(&self) -> Phase {
        self.app.view().stage.expect("a board is shown").phase
    }
}
