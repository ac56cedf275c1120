//! A race against the run that a friend has sent.

use std::cmp::Ordering;
use std::sync::Arc;

use tanchishe_content::{describe, templates};
use tanchishe_formats::challenge::Challenge;
use tanchishe_formats::replay::Player;
use tanchishe_formats::template::Template;
use tanchishe_text::{Message, msg};

use super::{Ghost, Play, shared_level};
use crate::shared::challenges::{RunResult, sender};
use crate::shared::{AppRequest, Context, Page, PlayAction, Screen};
use crate::ui::fact::Fact;
use crate::ui::view::PageKind;

pub(super) struct Race {
    challenge: Arc<Challenge>,
    /// Until then, a panel says whose run it is and how it went.
    pub is_accepted: bool,
}

impl Play {
    pub fn race(challenge: Arc<Challenge>, context: &mut Context) -> Self {
        let run = &challenge.run;
        let template = Template {
            seed: Some(run.seed),
            players: vec![Player::Person],
            ..templates::of_replay(run)
        };
        let mut play = Self::start(template, context);
        play.shared_level = shared_level::of_run(run);
        play.join_race(Race { challenge, is_accepted: false });
        play
    }

    /// The friend's run takes the place of the player's own ghost.
    pub(super) fn join_race(&mut self, race: Race) {
        self.ghost = Some(Ghost::new(race.challenge.run.clone(), self.session.game()));
        self.race = Some(race);
    }

    /// The race, for as long as the player has only been told of it.
    pub(super) fn offered_race(&self) -> Option<&Race> {
        self.race.as_ref().filter(|race| !race.is_accepted)
    }

    pub(super) fn accept_race(&mut self) {
        if let Some(race) = &mut self.race {
            race.is_accepted = true;
        }
    }
}

impl Race {
    fn result(&self) -> RunResult {
        RunResult::of(&self.challenge.run)
    }

    pub fn title(&self) -> Message {
        let id =
            if self.challenge.is_answer { "challenge-answer-title" } else { "challenge-title" };
        msg!(id, name = sender(&self.challenge))
    }

    pub fn to_beat(&self, context: &Context) -> Fact {
        Fact::new(context.say(&sender(&self.challenge)), context.say(&self.result().in_words()))
    }

    /// How the player's own result compares.
    pub fn verdict(&self, own: RunResult) -> Message {
        let id = match own.cmp(&self.result()) {
            Ordering::Greater => "challenge-won",
            Ordering::Equal => "challenge-tied",
            Ordering::Less => "challenge-lost",
        };
        let name = if self.challenge.name().is_empty() {
            msg!("challenge-your-friend")
        } else {
            sender(&self.challenge)
        };
        msg!(id, name = name, result = self.result().in_words())
    }

    pub fn offer(&self, play: &Play, context: &Context) -> Page {
        let run = &self.challenge.run;
        let mut lines = vec![describe::rules(run, play.day.is_some()), msg!("challenge-proved")];
        if !run.is_ranked() {
            lines.push(msg!("challenge-assisted"));
        }
        if let Some(best) = &play.best_run {
            lines.push(msg!("challenge-own-best", result = RunResult::of(best).in_words()));
        }
        let mut controls = vec![
            context.control("challenge-race", PlayAction::AcceptChallenge),
            context.control("challenge-watch", Screen::Replay(run.clone())).minor(),
        ];
        controls.extend(shared_level::control(play, context));
        controls.push(context.control("menu", AppRequest::MainMenu).minor());
        let (label, figure) = self.result().figure();
        Page {
            headline: Some(context.fact(label, figure)),
            paragraphs: lines.iter().map(|line| context.say(line)).collect(),
            ..Page::new(PageKind::End, context.say(&self.title()), controls)
        }
    }
}
