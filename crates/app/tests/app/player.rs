//! A player with a pretend clock.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use chrono::DateTime;
use tanchishe_app::{
    Action, App, AppRequest, Control, Effect, Key, Launch, Opening, Page, PageKind, Phase,
    PlayAction, Settings, Sound, Surface,
};
use tanchishe_bot::{Autopilot, Bot};
use tanchishe_engine::{Direction, Game, Mode};
use tanchishe_formats::options::Options;
use tanchishe_formats::replay::Replay;
use tanchishe_storage::{Library, MemoryStore, block_on};
use tanchishe_text::Lang;

pub fn game(options: Options) -> Opening {
    Opening::Game(options.template().unwrap())
}

pub fn link(query: &str) -> Opening {
    Opening::of_link(query, &mut Settings::new(Lang::En)).unwrap()
}

pub struct Player {
    pub app: App,
    pub now: Duration,
    pub library: Library<MemoryStore>,
    /// Every effect but the library's requests.
    pub effects: Vec<Effect>,
}

impl Player {
    pub fn new(opening: Opening) -> Self {
        Self::with_files(opening, Default::default())
    }

    /// Another run of the program, over these files.
    pub fn with_files(opening: Opening, files: BTreeMap<String, String>) -> Self {
        Self::on(Surface::Window, opening, files)
    }

    pub fn on(surface: Surface, opening: Opening, files: BTreeMap<String, String>) -> Self {
        let mut library = Library::new(MemoryStore::default());
        // The date stands still here, so only this keeps one run's game ids from the next one's.
        let entropy = BuildHasherDefault::<DefaultHasher>::default().hash_one(&files);
        library.store.files = files;
        let date = DateTime::parse_from_rfc3339("2027-01-31T07:00:00+08:00").unwrap();
        let settings = block_on(Settings::load(&mut library, Settings::new(Lang::En)));
        let app = App::new(Launch { surface, settings, opening, entropy, chance: || 7, date });
        let mut player = Self { app, now: Duration::ZERO, library, effects: Vec::new() };
        player.serve();
        player
    }

    pub fn next_run(&self) -> Self {
        Self::with_files(Opening::MainMenu, self.library.store.files.clone())
    }

    pub fn serve(&mut self) -> &mut Self {
        for effect in self.app.take_effects() {
            let Effect::Ask(request) = effect else {
                self.effects.push(effect);
                continue;
            };
            let report = block_on(self.library.serve(request));
            self.app.receive(report, self.now);
            self.serve();
        }
        self
    }

    pub fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.app.act(action, self.now);
        self.serve()
    }

    pub fn at_board(mode: Mode) -> Self {
        Self::new(game(Options { seed: Some(1), ..Options::new(mode) }))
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
            self.serve();
        }
        self
    }

    /// Holds a key down for a second in a terminal, which sends repeats as presses.
    pub fn hold(&mut self, key: Key) -> &mut Self {
        for pause in [500].into_iter().chain([30; 17]) {
            self.app.press_or_repeat(key, self.now);
            for _ in 0..pause / 10 {
                self.wait(10);
            }
        }
        self.wait(200)
    }

    /// Pauses, and ends the game by the panel.
    pub fn give_up(&mut self) -> &mut Self {
        self.act(AppRequest::Pause).choose("End game").choose("End game")
    }

    /// Plays by keys as the autopilot would, until the game ends or so many foods are eaten.
    pub fn eat(&mut self, foods: u64) -> &mut Self {
        let mut hands = Autopilot::new();
        while self.phase() != Phase::Over && self.game().snakes()[0].eaten() < foods {
            let way = hands.decide(self.game().view(), 0);
            self.act(PlayAction::Steer { place: 0, way }).ticks(1);
        }
        self
    }

    /// Goes straight on until something stops it.
    pub fn crash(&mut self) -> &mut Self {
        self.ticks(999);
        self
    }

    pub fn control(&self, label: &str) -> Control {
        let mut controls = self.page().controls.into_iter();
        controls.find(|control| control.label.starts_with(label)).expect(label)
    }

    pub fn sounds(&self) -> Vec<Sound> {
        let sound = |effect: &Effect| match effect {
            Effect::Sound { sound, .. } => Some(*sound),
            _ => None,
        };
        self.effects.iter().filter_map(sound).collect()
    }

    pub fn notice(&self) -> String {
        self.app.view().notice.map(|notice| notice.text).unwrap_or_default()
    }

    /// The replays whose paths begin with `folder`.
    pub fn kept(&self, folder: &str) -> Vec<Replay> {
        let files = self.library.store.files.iter().filter(|(path, _)| path.starts_with(folder));
        files.map(|(_, text)| Replay::parse(text.as_bytes()).unwrap()).collect()
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.now += Duration::from_millis(millis);
        self.app.advance(self.now);
        self.serve()
    }

    /// Lets ticks fall on time, and returns the first snake's heading after each.
    pub fn ticks(&mut self, count: usize) -> String {
        let tick = |_| {
            let before = self.game().ticks();
            while self.game().ticks() == before {
                // A write that waits has deadlines too, for ever.
                if self.phase() != Phase::Running {
                    return None;
                }
                self.now = self.app.deadline()?;
                self.wait(0);
            }
            Some(self.game().snakes()[0].heading().letter())
        };
        (0..count).map_while(tick).collect()
    }

    /// Walks down the open page to the control with this label, and presses Enter.
    pub fn choose(&mut self, label: &str) -> &mut Self {
        if self.page().kind == PageKind::End {
            self.wait(500);
        }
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
        self.app.game().expect("a board is shown")
    }

    pub fn phase(&self) -> Phase {
        self.app.view().stage.expect("a board is shown").phase
    }
}
