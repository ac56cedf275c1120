//! A game being played: what its controls do, and when it is written down.

mod keys;
mod panels;
mod stage;

use std::sync::Arc;
use std::time::Duration;

use tanchishe_engine::{Direction, Game, Shift};
use tanchishe_formats::replay::{Replay, SavedGame};
use tanchishe_formats::speed::Speed;
use tanchishe_formats::template::Template;
use tanchishe_formats::{describe, link};
use tanchishe_play::{Phase, Round, Session, Tally};
use tanchishe_storage::{GameId, Reply, Request, TableId};
use tanchishe_text::{Message, msg};

use super::{Action, Backdrop, Context, Page, Role, Scene, Screen, Surface};
use crate::settings::Setting;
use crate::ui::effect::Effect;
use crate::ui::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    /// `keys` is 0 for the arrows or the left of a touch screen, and 1 for WASD or its right.
    Steer {
        keys: usize,
        way: Direction,
    },
    /// Starts, pauses or resumes, as the game stands.
    TogglePause,
    Shift(Shift),
    ToggleAutopilot,
    /// Ends the game as `quit`.
    GiveUp,
    /// Another game like this one, or the next round of its match.
    Restart,
    /// The same game again, food and all.
    SameSeed,
    NextLevel,
    WatchReplay,
    Download,
    Share,
}

impl From<PlayAction> for Action {
    fn from(action: PlayAction) -> Self {
        Self::Play(action)
    }
}

pub(crate) struct Play {
    session: Session,
    /// For the next game. It differs from this one's once another speed has been chosen.
    template: Template,
    id: GameId,
    /// The table that the game is ranked in, if it is, and the best score there.
    table: TableId,
    best: u64,
    is_new_record: bool,
    is_daily: bool,
    /// Once it is over: the query of a link to the same game, if there is one.
    link: Option<String>,
}

impl Play {
    pub fn start(template: Template, context: &mut Context) -> Self {
        let seed = template.seed.unwrap_or_else(|| context.seeds.next_u64());
        let round = Round::new(&template, seed);
        Self::new(context.new_game_id(), template, round, context)
    }

    pub fn resume(id: GameId, saved: SavedGame, context: &mut Context) -> Self {
        Self::new(id, Template::of(&saved.replay), Round::resume(saved), context)
    }

    fn new(id: GameId, template: Template, round: Round, context: &mut Context) -> Self {
        let table = TableId::new(template.mode, round.game().setup(), true);
        context.ask(Request::Best(table.clone()));
        let daily = context.daily_game();
        let followed = round.followed();
        Self {
            session: Session::new(round, followed, context.now),
            is_daily: template.seed == daily.seed && daily.template().as_ref() == Ok(&template),
            template,
            id,
            table,
            best: 0,
            is_new_record: false,
            link: None,
        }
    }

    fn replace(&mut self, template: Template, round: Round, context: &mut Context) {
        self.close(context);
        let mut next = Self::new(context.new_game_id(), template, round, context);
        if next.table == self.table {
            next.best = self.best;
        }
        *self = next;
    }

    fn play_next(
        &mut self,
        template: Result<Template, Message>,
        tally: &Tally,
        context: &mut Context,
    ) {
        match template {
            Ok(template) => {
                let seed = template.seed.unwrap_or_else(|| context.seeds.next_u64());
                let round = Round::new(&template, seed).after(tally);
                self.replace(template, round, context);
            }
            Err(problem) => context.notices.tell(problem),
        }
    }

    /// Within a match this is the next round, which keeps the rounds won and never the food.
    fn restart(&mut self, context: &mut Context) {
        let (mut template, mut tally) = (self.template.clone(), self.session.round().tally());
        if !tally.goes_on {
            tally = Tally::default();
        } else if self.session.phase() == Phase::Over {
            template.seed = template.seed.map(|seed| seed.wrapping_add(1));
        }
        self.play_next(Ok(template), &tally, context);
    }

    fn same_seed(&mut self, context: &mut Context) {
        let header = self.session.round().header();
        let same = Template { setup: header.setup.clone(), ..self.template.clone() };
        self.replace(self.template.clone(), Round::new(&same, header.seed), context);
    }

    /// A game that has begun keeps its speed, or its score would belong in no table.
    fn change_speed(&mut self, speed: Speed, context: &mut Context) {
        match self.template.with_tick(speed.tick(self.template.mode)) {
            Ok(template) => self.template = template,
            Err(problem) => return context.notices.tell(problem),
        }
        match self.session.phase() {
            Phase::Ready => self.restart(context),
            _ => context.notices.tell(msg!("speed-next-game")),
        }
    }

    /// Every change to the game goes through here, so that none of its news is missed.
    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Session)) {
        let before = self.session.phase();
        change(&mut self.session);
        context.announce(&self.session.take_news(), self.session.game());
        match self.session.phase() {
            phase if phase == before => {}
            Phase::Over => self.finish(context),
            Phase::Paused if self.session.save_due.is_some() => self.keep(true, context),
            _ => {}
        }
    }

    fn finish(&mut self, context: &mut Context) {
        self.keep(false, context);
        let (header, score) = (self.session.round().header(), self.session.lead().score());
        if context.surface == Surface::Browser {
            self.link = link::write(&Template::of(header), header.seed);
        }
        if header.is_ranked() {
            (self.is_new_record, self.best) = (score > self.best, score.max(self.best));
        }
    }

    fn replay(&self, context: &Context) -> Replay {
        Replay { date: context.date.to_utc(), ..self.session.round().replay() }
    }

    /// Writes the game down as it stands, if it has made a move.
    fn keep(&mut self, in_play: bool, context: &mut Context) {
        self.session.save_due = None;
        if self.session.game().ticks() > 0 {
            context.ask(Request::Keep {
                id: self.id.clone(),
                replay: self.replay(context),
                in_play,
            });
        }
    }
}

impl Scene for Play {
    fn role(&self) -> Role {
        Role::Game
    }

    fn page(&self, context: &Context) -> Option<Page> {
        match self.session.phase() {
            Phase::Paused => Some(panels::pause(context)),
            Phase::Over => Some(panels::end(self, context)),
            Phase::Ready | Phase::Running => None,
        }
    }

    fn backdrop(&self, context: &Context) -> Option<Backdrop> {
        Some(Backdrop::Stage(Box::new(stage::stage(self, context)), self.template.mode))
    }

    fn key(&self, key: Key, page: Option<&Page>, context: &Context) -> Option<Action> {
        keys::meaning(key, page, &self.session, context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let Action::Play(action) = action else { return Some(action) };
        let now = context.now;
        match action {
            PlayAction::Steer { keys, way } => {
                self.change(context, |game| game.steer(keys, way, now))
            }
            PlayAction::TogglePause if self.session.phase() == Phase::Running => {
                self.pause(context)
            }
            PlayAction::TogglePause => self.change(context, |game| game.run(now)),
            PlayAction::Shift(shift) => self.change(context, |game| game.shift(shift)),
            PlayAction::ToggleAutopilot => self.change(context, |game| game.toggle_autopilot(now)),
            PlayAction::GiveUp => self.change(context, Session::give_up),
            PlayAction::Restart => self.restart(context),
            PlayAction::SameSeed => self.same_seed(context),
            PlayAction::NextLevel => {
                let next = self.template.on_level(&self.template.next_level()?.level);
                self.play_next(next, &Tally::default(), context);
            }
            PlayAction::WatchReplay => {
                return Some(Screen::Replay(Arc::new(self.replay(context))).into());
            }
            PlayAction::Download => context.download(&self.replay(context)),
            PlayAction::Share => {
                context.effects.push(Effect::Share(self.link.clone()?));
                context.notices.tell(msg!("share-done"));
            }
        }
        None
    }

    fn advance(&mut self, context: &mut Context) {
        let now = context.now;
        self.change(context, |game| game.advance(now));
        if self.session.save_due.is_some_and(|due| due <= now) {
            self.keep(true, context);
        }
    }

    fn deadline(&self) -> Option<Duration> {
        [self.session.deadline(), self.session.save_due].into_iter().flatten().min()
    }

    fn receive(&mut self, reply: &Reply, _context: &mut Context) -> Option<Action> {
        if let Reply::Best(table, score) = reply
            && *table == self.table
        {
            self.best = self.best.max(*score);
        }
        None
    }

    fn setting_changed(&mut self, setting: &Setting, context: &mut Context) {
        match setting {
            Setting::Mode(_) => {
                let chosen = context.settings.chosen_game().template();
                self.play_next(chosen, &Tally::default(), context);
            }
            Setting::Speed(speed) => self.change_speed(*speed, context),
            _ => {}
        }
    }

    fn pause(&mut self, context: &mut Context) {
        self.change(context, Session::pause);
    }

    /// Lets go of an unfinished game, for this program or another to take up later.
    fn close(&mut self, context: &mut Context) {
        if !self.session.game().is_over() {
            self.keep(false, context);
        }
    }

    fn waiting_game(&self) -> Option<Message> {
        let is_paused = self.session.phase() == Phase::Paused;
        is_paused.then(|| describe::unfinished(&self.session.round().replay()))
    }

    fn game(&self) -> Option<&Game> {
        Some(self.session.game())
    }
}
