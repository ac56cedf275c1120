//! The game that takes this one's place: another try, round, level, speed or mode.

use tanchishe_content::templates;
use tanchishe_formats::speed::Speed;
use tanchishe_formats::template::Template;
use tanchishe_play::{Phase, Round};
use tanchishe_storage::GameId;
use tanchishe_text::{Message, msg};

use super::{Play, seed_of};
use crate::shared::Context;

impl Play {
    pub(super) fn turn_into(
        &mut self,
        id: Option<GameId>,
        template: Template,
        round: Round,
        context: &mut Context,
    ) {
        let before = std::mem::replace(self, Self::new(id, template, round, context));
        if before.table == self.table {
            self.best = before.best;
        }
        if before.template.level_name == self.template.level_name {
            self.shared_level = before.shared_level;
        }
        let has_same_food =
            before.session.round().header().seed == self.session.round().header().seed;
        if let Some(race) = before.race
            && before.table == self.table
            && has_same_food
        {
            self.join_race(race);
        }
    }

    /// Lets go of this game, and plays another.
    fn play_next(&mut self, template: Template, seed: u64, context: &mut Context) {
        self.let_go(context);
        let id = self.id.as_ref().map(|_| context.new_game_id());
        let round = Round::new(&template, seed);
        self.turn_into(id, template, round, context);
    }

    pub(super) fn restart(&mut self, template: Template, context: &mut Context) {
        let seed = seed_of(&template, context);
        self.play_next(template, seed, context);
    }

    pub(super) fn same_seed(&mut self, context: &mut Context) {
        let header = self.session.round().header();
        let own_seed = self.template.seed;
        if let Ok(same) = self.template.with_tick(header.setup.rules().fixed_tick) {
            let seed = header.seed;
            self.play_next(Template { seed: Some(seed), ..same }, seed, context);
            self.template.seed = own_seed;
        }
    }

    pub(super) fn play_next_level(&mut self, context: &mut Context) {
        let next = match self.puzzle {
            Some(puzzle) => puzzle.next().map(|next| next.options.template()),
            None => templates::next_level(&self.template)
                .map(|next| templates::on_level(&self.template, &next.level)),
        };
        match next {
            // A friend's food was only for the level that they played.
            Some(Ok(template)) if self.race.is_some() => {
                self.restart(Template { seed: None, ..template }, context);
            }
            Some(Ok(template)) => self.restart(template, context),
            Some(Err(problem)) => context.notices.tell(problem),
            None => {}
        }
    }

    pub(super) fn play_next_round(&mut self, context: &mut Context) {
        let Some(next) = self.next_round.take() else { return };
        let template =
            Template { seed: self.template.seed.map(|_| next.seed), ..self.template.clone() };
        let round = self.round_of_match(next.seed);
        self.turn_into(Some(next.id), template, round, context);
        // New twists have rules to be read first.
        if !self.template.blender {
            self.session.run(context.now);
        }
    }

    pub(super) fn round_of_match(&self, seed: u64) -> Round {
        Round::new(&self.template, seed).after(&self.session.round().tally())
    }

    /// A game that has begun keeps its speed, or its score would belong in no table.
    pub(super) fn change_speed(
        &mut self,
        speed: Speed,
        context: &mut Context,
    ) -> Result<(), Message> {
        self.template = self.template.with_tick(speed.tick(self.template.mode))?;
        if self.session.phase() == Phase::Ready {
            let round = self.round_of_match(self.session.round().header().seed);
            self.turn_into(self.id.clone(), self.template.clone(), round, context);
        } else {
            context.notices.tell(msg!("speed-next-game"));
        }
        Ok(())
    }

    pub(super) fn change_mode(&mut self, context: &mut Context) -> Result<(), Message> {
        if context.settings.mode != self.template.mode {
            let template = context.settings.chosen_game().template()?;
            self.let_go(context);
            *self = Self::start(template, context);
        }
        Ok(())
    }
}
