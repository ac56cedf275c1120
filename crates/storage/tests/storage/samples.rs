//! Things to keep, and short ways to ask for that.

use chrono::{DateTime, Days, NaiveDate};
use tanchishe_content::{daily, level_file};
use tanchishe_engine::{Cell, Direction};
use tanchishe_formats::level::Level;
use tanchishe_formats::options::Options;
use tanchishe_formats::replay::Replay;
use tanchishe_play::Round;
use tanchishe_storage::{
    Errand, GameId, Library, MemoryStore, Reply, Report, Request, Saved, Store, block_on,
};
use tanchishe_text::Lang;

/// Ids with different numbers have different lineages, and sort by their numbers.
pub fn id(number: u64) -> GameId {
    GameId::new(DateTime::from_timestamp(1_800_000_000 + number as i64, 0).unwrap(), number << 32)
}

pub fn day(number: u64) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 1, 1).unwrap() + Days::new(number)
}

/// The daily game of a day, which earns that day in the ledger once it has ended.
pub fn daily_round(number: u64) -> Round {
    let options = daily::options(day(number));
    Round::new(&options.template().unwrap(), options.seed.unwrap())
}

pub fn finished_daily(number: u64) -> Replay {
    let mut round = daily_round(number);
    round.tick();
    round.quit();
    Replay { began: Some(day(number)), ..round.replay() }
}

/// A game with five foods in a row ahead of the snake, after this many ticks.
pub fn save(seed: u64, ticks: u64) -> Replay {
    round_with_meals(seed, ticks).replay()
}

/// The same game, once the snake has eaten this many and turned into the wall.
pub fn finished(seed: u64, score: u64) -> Replay {
    let mut round = round_with_meals(seed, score);
    round.press(0, Direction::Up);
    while !round.game().is_over() {
        round.tick();
    }
    round.replay()
}

fn round_with_meals(seed: u64, ticks: u64) -> Round {
    let listed_food = Some((5..10).map(|x| Cell::new(x, 7)).collect());
    let template = Options { listed_food, ..Options::default() }.template().unwrap();
    let mut round = Round::new(&template, seed);
    for _ in 0..ticks {
        round.tick();
    }
    round
}

/// Levels with different goals differ, and all have one name.
pub fn level(goal: u64) -> Level {
    let text = format!("tanchishe level 1\nname: My level\ngoal: {goal}\nmap:\n>..\n...");
    level_file::parse(text.as_bytes(), "").unwrap()
}

pub async fn ask<T>(
    library: &mut Library<impl Store>,
    request: impl FnOnce(Reply<T>) -> Request,
) -> (T, Report) {
    let (reply, pending) = Reply::pair();
    let report = library.serve(request(reply)).await;
    (pending.take().expect("every request is answered"), report)
}

/// A library in memory, for tests in which nothing happens at the same time.
pub struct Shelf(pub Library<MemoryStore>);

impl Shelf {
    pub fn new() -> Self {
        Self(Library::new(MemoryStore::default()))
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let mut shelf = Self::new();
        for &(path, text) in files {
            shelf.0.store.files.insert(path.into(), text.into());
        }
        shelf
    }

    /// Another run of the program, over the same files.
    pub fn reopened(&self) -> Self {
        let mut shelf = Self::new();
        shelf.0.store.files = self.0.store.files.clone();
        shelf
    }

    pub fn ask<T>(&mut self, request: impl FnOnce(Reply<T>) -> Request) -> T {
        block_on(ask(&mut self.0, request)).0
    }

    pub fn send(&mut self, request: Request) -> Report {
        block_on(self.0.serve(request))
    }

    pub fn keep(&mut self, number: u64, replay: Replay) -> Saved {
        let replay = Box::new(replay);
        self.ask(|reply| Request::Keep { id: id(number), replay, in_play: false, reply })
    }

    /// What the player would be told.
    pub fn errand(&mut self, errand: Errand) -> Result<String, String> {
        match self.ask(|reply| Request::Errand(errand, reply)) {
            Ok(news) => Ok(news.map(|news| Lang::En.say(&news)).unwrap_or_default()),
            Err(problem) => Err(Lang::En.say(&problem)),
        }
    }

    /// Leaves this many bytes free.
    pub fn fill(&mut self, free: usize) {
        self.0.store.limit = Some(self.0.store.used() + free);
    }

    pub fn make_room(&mut self) {
        self.0.store.limit = None;
    }

    pub fn paths(&self, folder: &str) -> Vec<String> {
        self.0.store.files.keys().filter(|path| path.starts_with(folder)).cloned().collect()
    }

    pub fn text(&self, path: &str) -> &str {
        &self.0.store.files[path]
    }
}
