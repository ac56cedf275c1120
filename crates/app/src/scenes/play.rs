//! A game being played, and what its controls do.

mod end_panel;
mod ghost;
mod going_back;
mod keeping;
mod keys;
mod next_game;
mod pause_panel;
mod race;
mod shared_level;
mod stage;

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use tanchishe_content::puzzles::Puzzle;
use tanchishe_content::stars::StarRules;
use tanchishe_content::{daily, describe, game_link, templates};
use tanchishe_engine::{Direction, Outcome, Pace};
use tanchishe_formats::level::Level;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::template::Template;
use tanchishe_play::{Phase, Round, Session};
use tanchishe_storage::{Errand, GameId, Pending, Progress, Request, Resumed, Saved, TableId};
use tanchishe_text::{Message, msg};

use self::ghost::Ghost;
use self::keeping::NextRound;
use self::race::Race;
use crate::settings::Setting;
use crate::shared::{
    Action, AppRequest, Backdrop, Context, Event, LibraryNews, Loss, Page, PlayAction, Role, Scene,
    Screen, ShownGame, Status, Surface,
};
use crate::ui::effect::{Effect, Sound};
use crate::ui::keys::Key;

/// What the player is offered once the game is over.
fn action_after(session: &Session) -> PlayAction {
    if session.round().tally().goes_on { PlayAction::NextRound } else { PlayAction::Restart }
}

fn label_after(session: &Session) -> &'static str {
    if action_after(session) == PlayAction::NextRound {
        "next-round"
    } else if session.game().is_versus() {
        "rematch"
    } else {
        "again"
    }
}

pub(crate) struct Play {
    session: Session,
    /// For the next game. It differs from this one's once another speed has been chosen.
    template: Template,
    /// `None` for a game that is not kept, as the trial of a level is not.
    id: Option<GameId>,
    /// It is set once a round of a match is over.
    next_round: Option<NextRound>,
    /// The table that the game is ranked in, if it is, and the best score there.
    table: TableId,
    best: u64,
    /// The best score before this game ended.
    old_best: u64,
    star_rules: Option<StarRules>,
    puzzle: Option<&'static Puzzle>,
    /// The player's best run that this game can be compared with.
    best_run: Option<Arc<Replay>>,
    ghost: Option<Ghost>,
    race: Option<Race>,
    shared_level: Option<Arc<Level>>,
    /// The ids of the achievements that it has earned.
    earned: Vec<&'static str>,
    /// The day whose daily game this is, if it is one.
    day: Option<NaiveDate>,
    /// The player's date when it began.
    began: NaiveDate,
    /// Once it is over: the query of a link to the same game, if there is one.
    link: Option<String>,
    /// Whether the finished game has been saved, once the library has answered.
    saved: Option<Saved>,
    awaited: Awaited,
}

/// The answers that a game waits for. They are dropped with it, so none is taken for the next game's.
#[derive(Default)]
struct Awaited {
    best: Pending<u64>,
    best_run: Pending<Option<Arc<Replay>>>,
    saved: Pending<Saved>,
    progress: Pending<Progress>,
}

impl Play {
    pub fn start(mut template: Template, context: &mut Context) -> Self {
        // A person plays the puzzle key by key, so a speed must not give it a table of its own.
        if template.setup.rules().pace == Pace::PerMove && !template.autopilot {
            template = template.with_tick(None).unwrap_or(template);
        }
        let round = Round::new(&template, seed_of(&template, context));
        Self::new(Some(context.new_game_id()), template, round, context)
    }

    pub fn trial(template: Template, context: &mut Context) -> Self {
        let round = Round::new(&template, seed_of(&template, context));
        Self::new(None, template, round, context)
    }

    pub fn resume(Resumed { id, saved }: Resumed, context: &mut Context) -> Self {
        let last_played = saved.replay.date.with_timezone(context.date.offset()).date_naive();
        let began = saved.replay.began.unwrap_or(last_played);
        let template = templates::of_replay(&saved.replay);
        let mut play = Self::new(Some(id), template, Round::resume(*saved), context);
        play.began = began;
        // A save does not say whether its food was chosen, so it may be a race.
        if play.template.seed.is_none() && play.session.game().rules().goal.is_none() {
            play.ask_for_ghost(context);
        }
        play
    }

    fn new(id: Option<GameId>, template: Template, round: Round, context: &mut Context) -> Self {
        let table = TableId::of(round.header(), true);
        let followed = round.followed();
        let setup = round.game().setup();
        let is_race = setup.rules().goal.is_some() || template.seed.is_some();
        let mut play = Self {
            star_rules: StarRules::of_replay(round.header()),
            puzzle: Puzzle::of(setup),
            best_run: None,
            ghost: None,
            race: None,
            shared_level: None,
            earned: Vec::new(),
            day: daily::day_of(round.header()),
            session: Session::new(round, followed, context.now),
            template,
            id,
            next_round: None,
            table,
            best: 0,
            old_best: 0,
            began: context.today(),
            link: None,
            saved: None,
            awaited: Awaited::default(),
        };
        if play.id.is_some() {
            play.awaited.best = context.ask(|reply| Request::Best(play.table.clone(), reply));
        }
        if is_race {
            play.ask_for_ghost(context);
        }
        play
    }

    /// A race to a goal is fair on any food. A race for points is only on the same.
    fn ask_for_ghost(&mut self, context: &mut Context) {
        let game = self.session.game();
        if self.id.is_none() || game.is_versus() {
            return;
        }
        let table = self.table.clone();
        let seed = game.rules().goal.is_none().then_some(self.session.round().header().seed);
        self.awaited.best_run = context.ask(|reply| Request::BestRun { table, seed, reply });
    }

    fn collect_answers(&mut self) {
        if let Some(best) = self.awaited.best.take() {
            self.best = self.best.max(best);
            self.old_best = self.old_best.max(best);
        }
        if let Some(Some(run)) = self.awaited.best_run.take() {
            if self.race.is_none() {
                self.ghost = Some(Ghost::new(run.clone(), self.session.game()));
            }
            self.best_run = Some(run);
        }
        if let Some(saved) = self.awaited.saved.take() {
            self.saved = Some(saved);
        }
        if let Some(progress) = self.awaited.progress.take() {
            self.earned = progress.fresh;
        }
    }

    /// How many moves the player's quickest clear took.
    fn fewest_moves(&self) -> Option<u64> {
        let run = self.best_run.as_ref()?;
        (run.standing().outcome == Outcome::Won).then_some(run.ticks)
    }

    /// Whether handing over to the autopilot would take the rank from moves that were made.
    fn has_rank_to_lose(&self) -> bool {
        self.is_ranked() && self.is_unfinished() && self.session.autopilot().is_none()
    }

    /// Whether it tries out the level in the editor.
    fn is_trial(&self) -> bool {
        self.id.is_none()
    }

    fn is_ranked(&self) -> bool {
        self.id.is_some() && self.session.round().header().is_ranked()
    }

    fn steer(&mut self, place: usize, on_screen: Direction, context: &mut Context) {
        let session = &self.session;
        let now = context.now;
        if session.is_unattended() {
            // Up and Down set the tempo then, however the board is turned.
            self.change(context, |game| game.steer(place, on_screen, now));
            return;
        }
        let way = context.orientation(session.game(), session.followed()).way_on_board(on_screen);
        // A puzzle is for thinking, so a slip of the finger into a wall is no move.
        if self.puzzle.is_none() || session.game().view().is_safe(0, way) {
            self.change(context, |game| game.steer(place, way, now));
        }
    }

    fn act(&mut self, action: PlayAction, context: &mut Context) -> Option<AppRequest> {
        let now = context.now;
        match action {
            PlayAction::AddLevel => shared_level::add(self.shared_level.clone()?, context),
            PlayAction::AcceptChallenge => self.accept_race(),
            // The board waits while a friend's run is introduced, and a swipe only scrolls the panel.
            _ if self.offered_race().is_some() => {}
            PlayAction::Steer { place, way } => self.steer(place, way, context),
            PlayAction::TogglePause if self.session.phase() == Phase::Running => {
                self.pause(context);
            }
            PlayAction::TogglePause => self.change(context, |game| game.run(now)),
            PlayAction::Shift(shift) => self.change(context, |game| game.shift(shift, now)),
            PlayAction::ToggleAutopilot if self.has_rank_to_lose() => {
                return Some(AppRequest::Open(Screen::confirm("hand-over", PlayAction::HandOver)));
            }
            PlayAction::HandOver => self.change(context, |game| {
                game.toggle_autopilot(now);
                game.run(now);
            }),
            PlayAction::ToggleAutopilot => self.change(context, |game| game.toggle_autopilot(now)),
            PlayAction::GiveUp => self.change(context, Session::give_up),
            PlayAction::Restart if self.can_undo() => self.undo_to(0, context),
            PlayAction::Restart => self.restart(self.template.clone(), context),
            PlayAction::NextRound => self.play_next_round(context),
            PlayAction::Skip => self.change(context, |game| game.skip(now)),
            PlayAction::SameSeed => self.same_seed(context),
            PlayAction::NextLevel => self.play_next_level(context),
            PlayAction::Undo => self.undo(context),
            PlayAction::Rewind => self.rewind(context),
            PlayAction::WatchReplay => {
                return Some(AppRequest::Open(Screen::Replay(Arc::new(self.replay(context)))));
            }
            PlayAction::Download => context.download(&self.replay(context)),
            PlayAction::Challenge => {
                let run = Arc::new(self.replay(context));
                return Some(AppRequest::Open(Screen::ChallengeLink {
                    run,
                    is_answer: self.race.is_some(),
                }));
            }
            PlayAction::Share => {
                let query = self.link.clone()?;
                let link = context.link(&query);
                context.effects.push(Effect::Share(query));
                return Some(AppRequest::Open(Screen::Copy(link)));
            }
        }
        None
    }

    fn go_back(&mut self, context: &mut Context) -> Option<AppRequest> {
        if self.session.phase() == Phase::Running {
            self.pause(context);
            None
        } else if self.is_trial() {
            Some(AppRequest::Return(Role::Editor))
        } else {
            Some(AppRequest::MainMenu)
        }
    }

    fn advance(&mut self, context: &mut Context) {
        let now = context.now;
        self.change(context, |game| game.advance(now));
        if self.session.save_due.is_some_and(|due| due <= now) {
            self.keep(true, context);
        }
    }

    fn hear_library(&mut self, news: LibraryNews, context: &mut Context) -> Option<AppRequest> {
        self.collect_answers();
        let LibraryNews::Lost(path, loss) = news else { return None };
        if !self.is_kept_at(path) {
            return None;
        }
        // A save that still waits to be written must not bring a deleted game back.
        if loss == Loss::Deleted
            && let Some(id) = self.id.clone()
        {
            context.run_errand(Errand::DeleteUnfinished(id));
        }
        self.id = None;
        self.next_round = None;
        context.warn(match loss {
            Loss::Continued => msg!("game-taken"),
            Loss::Deleted => msg!("game-deleted"),
        });
        Some(AppRequest::CloseGame)
    }

    fn setting_changed(&mut self, setting: &Setting, context: &mut Context) {
        let changed = match setting {
            Setting::Mode(_) => self.change_mode(context),
            Setting::Speed(speed) => self.change_speed(*speed, context),
            _ => Ok(()),
        };
        if let Err(problem) = changed {
            context.notices.tell(problem);
        }
    }

    fn pause(&mut self, context: &mut Context) {
        self.change(context, Session::pause);
    }

    /// Every change to the game goes through here, so that none of its news is missed.
    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Session)) {
        let was_over = self.session.phase() == Phase::Over;
        change(&mut self.session);
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up_with(self.session.game());
        }
        let news = self.session.take_news();
        let session = &self.session;
        context.announce(&news, session.game(), session.followed());
        if session.autopilot().is_none() {
            context.feel_crashes(&news, session.game(), session.followed().seats());
        }
        match self.session.phase() {
            Phase::Over if !was_over => self.finish(context),
            Phase::Paused if self.session.save_due.is_some() => {
                self.keep(true, context);
            }
            _ => {}
        }
    }

    /// `None` unless it is a ranked clear of a built-in level or a puzzle.
    fn stars_won(&self) -> Option<u8> {
        let rules = self.star_rules.as_ref()?;
        let is_clear = self.is_ranked() && self.session.lead().outcome() == Outcome::Won;
        is_clear.then(|| rules.stars(&self.session.round().replay()))
    }

    fn finish(&mut self, context: &mut Context) {
        self.awaited.saved = self.keep(false, context);
        self.prepare_next_round(context);
        let header = self.session.round().header();
        let score = self.session.lead().score();
        if context.surface == Surface::Browser && self.day.is_none() {
            self.link = game_link::write(&templates::of_replay(header), header.seed);
        }
        if self.is_ranked() {
            self.old_best = self.best;
            self.best = self.best.max(score);
        }
        for star in 0..self.stars_won().unwrap_or(0) {
            context.play_sound(Sound::Star(star));
        }
        // Only the first request is told which achievements are new, so the game asks first.
        self.awaited.progress = context.ask(Request::Progress);
        context.refresh_progress();
    }
}

fn seed_of(template: &Template, context: &mut Context) -> u64 {
    template.seed.unwrap_or_else(|| context.seeds.next_u64())
}

impl Scene for Play {
    fn role(&self) -> Role {
        Role::Game
    }

    fn page(&self, context: &Context) -> Option<Page> {
        match self.session.phase() {
            Phase::Paused => Some(pause_panel::page(self, context)),
            Phase::Over => Some(end_panel::page(self, context)),
            Phase::Ready => Some(self.offered_race()?.offer(self, context)),
            Phase::Running => None,
        }
    }

    fn backdrop(&self, context: &Context) -> Option<Backdrop> {
        let theme = context.settings.theme_of(self.session.round().header());
        Some(Backdrop::Stage(Box::new(stage::stage(self, context)), theme))
    }

    fn key(&self, key: Key, page: Option<&Page>, context: &Context) -> Option<Action> {
        keys::meaning(key, page, &self.session, context)
    }

    fn deadline(&self) -> Option<Duration> {
        [self.session.deadline(), self.session.save_due].into_iter().flatten().min()
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        match event {
            Event::Play(action) => return self.act(action, context),
            Event::Back => return self.go_back(context),
            Event::Library(news) => return self.hear_library(news, context),
            Event::TimePassed => self.advance(context),
            Event::SettingChanged(setting) => self.setting_changed(setting, context),
            Event::Hidden => self.pause(context),
            Event::Closed => self.let_go(context),
            Event::Menu(_)
            | Event::Room(_)
            | Event::Watch(_)
            | Event::Edit(_)
            | Event::PlayerActed
            | Event::Socket(_)
            | Event::Hosted(_)
            | Event::ArenaTurn(_) => {}
        }
        None
    }

    fn status(&self) -> Status<'_> {
        Status {
            game: Some(ShownGame {
                game: self.session.game(),
                header: self.session.round().header(),
            }),
            people: self.session.followed().seats().len(),
            ..Status::default()
        }
    }

    fn waiting_game(&self) -> Option<Message> {
        // A link applies only once, so the menu is the one way back to a challenge.
        if let Some(race) = &self.race
            && self.session.phase() == Phase::Ready
        {
            return Some(race.title());
        }
        let round = match &self.next_round {
            Some(next) => &self.round_of_match(next.seed),
            None if self.session.phase() == Phase::Paused || self.is_unfinished() => {
                self.session.round()
            }
            None => return None,
        };
        Some(describe::unfinished(&round.replay()))
    }
}
