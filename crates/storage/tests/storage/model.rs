//! Two programs do random things to one store that fails and fills up, and are killed at random.
//! After every single call to the store, all that was ever called kept must still be there.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use tanchishe_engine::SplitMix64;
use tanchishe_formats::backup::Backup;
use tanchishe_formats::progress::Ledger;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::settings::{Change, Value};
use tanchishe_storage::{Errand, GameId, Library, MemoryStore, Request, Saved, block_on};

use crate::samples::{ask, day, finished_daily, id, level, save};
use crate::shared_store::{Shared, SharedStore};

const SEEDS: u64 = 60;
const DEEDS: usize = 25;

/// Something that the player was told is kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    /// Some file in the folder has this text.
    File { folder: &'static str, text: String },
    /// Some save has this seed, and at least so many moves.
    Save { seed: u64, ticks: u64 },
    /// The settings or the ledger have this in them.
    Mention { path: &'static str, words: String },
}

impl Promise {
    fn is_kept(&self, files: &BTreeMap<String, String>) -> bool {
        let texts_in = |folder: &'static str| {
            files.iter().filter(move |(path, _)| path.starts_with(folder)).map(|(_, text)| text)
        };
        match self {
            Self::File { folder, text } => texts_in(folder).any(|kept| kept == text),
            Self::Save { seed, ticks } => {
                let seed_line = format!("\nseed {seed}\n");
                let moves = format!("\nmoves 1 {}", ".".repeat(*ticks as usize));
                texts_in("unfinished")
                    .any(|text| text.contains(&seed_line) && text.contains(&moves))
            }
            Self::Mention { path, words } => {
                files.get(*path).is_some_and(|text| text.contains(words))
            }
        }
    }
}

#[derive(Default)]
struct Model {
    promises: BTreeSet<Promise>,
    /// What the player has deleted or replaced on purpose.
    given_up: BTreeSet<Promise>,
    /// Numbers that nothing else has had.
    last_number: u64,
    times_something_waited: usize,
}

struct Program {
    library: Library<SharedStore>,
    model: Rc<RefCell<Model>>,
    random: SplitMix64,
    /// What becomes a promise once the library says that nothing is waiting.
    on_the_way: Vec<Promise>,
}

impl Program {
    async fn run(mut self) {
        for _ in 0..DEEDS {
            match self.random.below(8) {
                0 => self.finish_a_game().await,
                1 => self.leave_a_game().await,
                2 => self.continue_a_game().await,
                3 => self.save_a_level().await,
                4 => self.change_a_setting().await,
                5 => self.import().await,
                6 => self.delete_a_game().await,
                _ => drop(ask(&mut self.library, Request::Progress).await),
            }
            self.hear_what_waits().await;
        }
        // The store is mended in the end, so this must come to an end too.
        while self.library.not_saved().is_some() {
            self.hear_what_waits().await;
        }
    }

    fn fresh_number(&self) -> u64 {
        let model = &mut *self.model.borrow_mut();
        model.last_number += 1;
        model.last_number
    }

    fn promise(&self, promise: Promise) {
        self.model.borrow_mut().promises.insert(promise);
    }

    async fn hear_what_waits(&mut self) {
        let report = self.library.serve(Request::Retry).await;
        let model = &mut *self.model.borrow_mut();
        if report.not_saved.is_some() {
            model.times_something_waited += 1;
        } else {
            model.promises.extend(self.on_the_way.drain(..));
        }
    }

    async fn keep(&mut self, id: GameId, replay: Replay, promise: Promise) {
        let replay = Box::new(replay);
        let request = |reply| Request::Keep { id, replay, in_play: false, reply };
        match ask(&mut self.library, request).await.0 {
            Saved::Yes => self.promise(promise),
            Saved::NotYet => self.on_the_way.push(promise),
        }
    }

    async fn finish_a_game(&mut self) {
        let number = self.fresh_number();
        let replay = finished_daily(number);
        let promise = Promise::File { folder: "games", text: replay.to_string() };
        self.keep(id(number), replay, promise).await;
    }

    async fn leave_a_game(&mut self) {
        let seed = self.fresh_number();
        self.keep(id(seed), save(seed, 1), Promise::Save { seed, ticks: 1 }).await;
    }

    async fn continue_a_game(&mut self) {
        let fresh = id(self.fresh_number());
        let Some(resumed) = self.library.resume_newest(&fresh).await else { return };
        let seed = resumed.saved.replay.seed;
        let ticks = (resumed.saved.replay.ticks + 1).min(10);
        self.keep(resumed.id, save(seed, ticks), Promise::Save { seed, ticks }).await;
    }

    /// Changes a level that is there, or draws a new one with the same name.
    async fn save_a_level(&mut self) {
        let levels = self.library.levels().await;
        let old = levels.get(self.random.below(levels.len() + 1));
        if let Some(old) = old {
            let replaced = Promise::File { folder: "levels", text: old.level.to_string() };
            self.model.borrow_mut().given_up.insert(replaced);
        }
        let level = Box::new(level(self.fresh_number()));
        let text = level.to_string();
        let file = old.map(|old| old.file.clone());
        if ask(&mut self.library, |reply| Request::SaveLevel { level, file, reply }).await.0.is_ok()
        {
            self.promise(Promise::File { folder: "levels", text });
        }
    }

    async fn change_a_setting(&mut self) {
        let name = format!("key-{}-", self.fresh_number()).leak();
        let change = Change { table: None, name, value: Value::Switch(true) };
        self.on_the_way.push(Promise::Mention { path: "settings.toml", words: name.to_string() });
        self.library.serve(Request::Set(vec![change])).await;
    }

    /// Every backup has a level of its own under one name, and stars and a setting of its own.
    async fn import(&mut self) {
        let number = self.fresh_number();
        let words = format!("own-{number}-");
        let ledger = Ledger { stars: [(words.clone(), 3)].into(), ..Ledger::default() };
        let game = finished_daily(number);
        let backup = Backup(BTreeMap::from([
            ("progress.json".into(), ledger.to_string()),
            ("settings.toml".into(), format!("[keys]\n{words} = 1")),
            ("levels/my-level.level".into(), level(number).to_string()),
            (id(number).path_of(&game), game.to_string()),
        ]));
        let request = |reply| Request::Errand(Errand::Import(backup), reply);
        if ask(&mut self.library, request).await.0.is_ok() {
            self.promise(Promise::Mention { path: "progress.json", words: words.clone() });
            self.promise(Promise::Mention { path: "settings.toml", words });
            self.promise(Promise::File { folder: "levels", text: level(number).to_string() });
            self.promise(Promise::File { folder: "games", text: game.to_string() });
        }
    }

    /// What the game earned must outlast it.
    async fn delete_a_game(&mut self) {
        let Some(table) = self.library.tables().await.pop() else { return };
        let Some(game) = self.library.rows(&table.id, 0, 1).await.pop() else { return };
        let deleted = Promise::File { folder: "games", text: game.replay.to_string() };
        self.model.borrow_mut().given_up.insert(deleted);
        let request = |reply| Request::Errand(Errand::DeleteFinished(game.path), reply);
        if ask(&mut self.library, request).await.0.is_ok() {
            let words = game.replay.began.unwrap_or(day(0)).to_string();
            self.promise(Promise::Mention { path: "progress.json", words });
        }
    }
}

struct World {
    shared: Rc<RefCell<Shared>>,
    model: Rc<RefCell<Model>>,
    random: SplitMix64,
}

impl World {
    /// Starts a program, in place of any that had this number.
    fn start(&mut self, program: usize) -> Pin<Box<dyn Future<Output = ()>>> {
        self.shared.borrow_mut().holds.retain(|(holder, _)| *holder != program);
        let library = Library::new(SharedStore { shared: self.shared.clone(), program });
        let random = SplitMix64::new(self.random.next_u64());
        Box::pin(
            Program { library, model: self.model.clone(), random, on_the_way: Vec::new() }.run(),
        )
    }

    fn change_the_weather(&mut self) {
        let shared = &mut *self.shared.borrow_mut();
        shared.failures = [0, 0, 5, 30][self.random.below(4)];
        let is_nearly_full = self.random.below(3) == 0;
        shared.memory.limit = is_nearly_full.then(|| shared.memory.used() + self.random.below(900));
    }

    fn mend(&self) {
        let shared = &mut *self.shared.borrow_mut();
        shared.failures = 0;
        shared.memory.limit = None;
    }

    fn broken_promise(&self) -> Option<Promise> {
        let model = self.model.borrow();
        let files = &self.shared.borrow().memory.files;
        model.promises.difference(&model.given_up).find(|promise| !promise.is_kept(files)).cloned()
    }
}

fn play(seed: u64) -> World {
    const STORMY_STEPS: usize = 1_200;
    let random = SplitMix64::new(!seed);
    let shared =
        Shared { memory: MemoryStore::default(), failures: 0, random, holds: BTreeSet::new() };
    let mut world = World {
        shared: Rc::new(RefCell::new(shared)),
        model: Rc::default(),
        random: SplitMix64::new(seed),
    };
    let mut programs = [Some(world.start(0)), Some(world.start(1))];
    let mut seen = BTreeMap::new();
    for step in 0.. {
        assert!(step < 100_000, "seed {seed}: a write waits for ever");
        let which = world.random.below(2);
        if step >= STORMY_STEPS {
            world.mend();
        } else if world.random.below(50) == 0 {
            world.change_the_weather();
        } else if world.random.below(400) == 0 {
            programs[which] = Some(world.start(which));
        }
        let context = &mut Context::from_waker(Waker::noop());
        programs[which].take_if(|program| program.as_mut().poll(context).is_ready());

        let has_ended = programs.iter().all(Option::is_none);
        if has_ended || seen != world.shared.borrow().memory.files {
            seen.clone_from(&world.shared.borrow().memory.files);
            assert_eq!(world.broken_promise(), None, "seed {seed}, step {step}");
        }
        if has_ended {
            break;
        }
    }
    world
}

#[test]
fn nothing_that_was_called_kept_is_ever_gone() {
    let mut promises = 0;
    let mut waits = 0;
    for seed in 0..SEEDS {
        let world = play(seed);
        promises += world.model.borrow().promises.len();
        waits += world.model.borrow().times_something_waited;

        // Whatever the summary went through, it must say what the games themselves say.
        world.mend();
        let mut store = world.shared.borrow().memory.clone();
        let with_summary = block_on(Library::new(store.clone()).progress());
        store.files.remove("cache/summary.json");
        assert_eq!(with_summary, block_on(Library::new(store).progress()), "seed {seed}");
    }
    assert!(promises > 1_000 && waits > 100, "{promises} promises, {waits} waits");
}
