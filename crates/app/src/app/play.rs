//! Starting games, and what follows from the things that happen in them.

use std::sync::Arc;

use tanchishe_engine::{Event, Outcome};
use tanchishe_text::msg;

use crate::session::Session;
use crate::{App, Effect, Phase, Recipe, Sound, Speed};

impl App {
    pub(crate) fn chosen_recipe(&self) -> Recipe {
        let mode = self.settings.mode;
        Recipe { tick: self.settings.speed.tick(mode), ..Recipe::new(mode) }
    }

    pub(super) fn start(&mut self, recipe: Recipe) {
        let setup = match recipe.setup() {
            Ok(setup) => Arc::new(setup),
            Err(problem) => return self.notice = Some(problem),
        };
        let seed = recipe.seed.unwrap_or_else(|| self.seeds.next_u64());
        self.session = Some(Session::new(recipe, setup, seed));
        self.screens.clear();
        self.new_record = false;
    }

    pub(super) fn restart(&mut self) {
        if let Some(session) = &self.session {
            self.start(session.recipe.clone());
        }
    }

    /// A game that has begun keeps its speed, or its score would belong in no table.
    pub(super) fn change_speed(&mut self, speed: Speed) {
        let Some(session) = &mut self.session else { return };
        session.recipe.tick = speed.tick(session.recipe.mode);
        match session.phase {
            Phase::Ready => self.restart(),
            _ => self.notice = Some(msg!("speed-next-game")),
        }
    }

    /// Every change to the game goes through here, so that none of its news is missed.
    pub(super) fn play(&mut self, change: impl FnOnce(&mut Session)) {
        let Some(session) = &mut self.session else { return };
        let before = session.phase;
        change(session);
        let after = session.phase;
        for event in std::mem::take(&mut session.news) {
            let sound = sound_of(event).filter(|_| self.settings.sound);
            self.effects.extend(sound.map(Effect::Sound));
            self.effects.push(Effect::Show(event));
        }
        if before != after {
            self.panel_focus = 0;
            if after == Phase::Over {
                self.finish();
            }
        }
    }

    fn finish(&mut self) {
        let Some(session) = &self.session else { return };
        let score = session.game.snakes()[0].score();
        self.new_record = score > self.best(session);
        if self.new_record {
            self.bests.insert(0, (session.game.setup().clone(), score));
        }
    }

    /// The best score of the finished games that had this one's rules.
    pub(crate) fn best(&self, session: &Session) -> u64 {
        let same = self.bests.iter().find(|(setup, _)| setup == session.game.setup());
        same.map_or(0, |&(_, score)| score)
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
