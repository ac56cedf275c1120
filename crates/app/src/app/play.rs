//! Starting games, and what follows from the things that happen in them.

use std::sync::Arc;

use chrono::Datelike;
use tanchishe_engine::{Event, Mode, Outcome, Setup};

use tanchishe_text::msg;

use crate::library::Request;
use crate::session::Session;
use crate::{App, Effect, Phase, Recipe, Sound, Speed};

impl App {
    pub(crate) fn chosen_recipe(&self) -> Recipe {
        let mode = self.settings.mode;
        Recipe { tick: self.settings.speed.tick(mode), ..Recipe::new(mode) }
    }

    /// The seed is the UTC date written as a number, such as 20270131.
    pub(crate) fn daily_recipe(&self) -> Recipe {
        let today = self.date.to_utc();
        let seed = today.year() as u64 * 10_000 + u64::from(today.month() * 100 + today.day());
        Recipe { seed: Some(seed), ..Recipe::new(Mode::Classic) }
    }

    pub(super) fn start(&mut self, recipe: Recipe) {
        match recipe.setup() {
            Ok(setup) => {
                let seed = recipe.seed.unwrap_or_else(|| self.seeds.next_u64());
                self.start_with(recipe, Arc::new(setup), seed);
            }
            Err(problem) => self.notify(problem),
        }
    }

    pub(super) fn same_seed(&mut self) {
        if let Some(session) = &self.session {
            let notes = &session.recording.notes;
            self.start_with(session.recipe.clone(), notes.setup.clone(), notes.seed);
        }
    }

    fn start_with(&mut self, recipe: Recipe, setup: Arc<Setup>, seed: u64) {
        let (id, recording) = (self.new_id(), recipe.record(setup, seed));
        self.begin(Session::new(id, recipe, recording, self.now));
    }

    pub(super) fn begin(&mut self, session: Session) {
        self.shelve();
        self.ask(Request::Best(session.table.clone()));
        self.session = Some(session);
        self.viewer = None;
        self.screens.clear();
        self.panel_focus = 0;
        self.new_record = false;
    }

    /// Within a match this is the next round, which keeps the rounds won and never the food.
    pub(super) fn restart(&mut self) {
        let Some(session) = &self.session else { return };
        let (mut recipe, wins) =
            (session.recipe.clone(), session.match_goes_on().then(|| session.wins()));
        if wins.is_some() && session.phase == Phase::Over {
            recipe.seed = recipe.seed.map(|seed| seed.wrapping_add(1));
        }
        self.start(recipe);
        let seats = self.session.iter_mut().flat_map(|session| &mut session.recording.notes.seats);
        seats.zip(wins.unwrap_or_default()).for_each(|(seat, wins)| seat.wins = wins);
    }

    /// A game that has begun keeps its speed, or its score would belong in no table.
    pub(super) fn change_speed(&mut self, speed: Speed) {
        let Some(session) = &mut self.session else { return };
        session.recipe.tick = speed.tick(session.recipe.mode);
        match session.phase {
            Phase::Ready => self.restart(),
            _ => self.notify(msg!("speed-next-game")),
        }
    }

    /// Every change to the game goes through here, so that none of its news is missed.
    pub(super) fn play(&mut self, change: impl FnOnce(&mut Session)) {
        let Some(session) = &mut self.session else { return };
        let before = session.phase;
        change(session);
        let (after, unsaved) = (session.phase, session.save_due.is_some());
        let news = std::mem::take(&mut session.news);
        self.announce(news);
        if before != after {
            self.panel_focus = 0;
            match after {
                Phase::Over => self.finish(),
                Phase::Paused if unsaved => self.keep(true),
                _ => {}
            }
        }
    }

    pub(super) fn announce(&mut self, news: Vec<Event>) {
        for event in news {
            let sound = sound_of(event).filter(|_| self.settings.sound);
            self.effects.extend(sound.map(Effect::Sound));
            self.effects.push(Effect::Show(event));
        }
    }

    fn finish(&mut self) {
        self.keep(false);
        let Some(session) =
            self.session.as_ref().filter(|session| session.recording.notes.is_ranked())
        else {
            return;
        };
        let score = session.game().snakes()[0].score();
        self.new_record = score > self.best(session);
        self.note_best(session.table.clone(), score);
    }
}

fn sound_of(event: Event) -> Option<Sound> {
    match event {
        Event::Ate { .. } => Some(Sound::Eat),
        Event::Ended { outcome: Outcome::Won, .. } => Some(Sound::Win),
        Event::Ended { .. } => Some(Sound::Crash),
        _ => None,
    }
}
