//! A game of the arena: watched, or played turn by turn from a seat in it.

mod mistakes;
mod picture;
mod stage;

use std::sync::Arc;
use std::time::Duration;

use tanchishe_arena::{Move, Record};
use tanchishe_engine::{Direction, Event as GameEvent};
use tanchishe_play::{Glide, Seekable, Transport, Viewer};

use self::mistakes::Mistakes;
use crate::shared::{
    Action, AppRequest, Backdrop, Context, Event, Page, Role, Scene, WatchAction, viewer,
};
use crate::ui::effect::Effect;
use crate::ui::keys::Key;

const TURN: Duration = Duration::from_millis(160);
/// The search for mistakes takes a part of each frame, until it is done.
const SEARCH_INTERVAL: Duration = Duration::from_millis(16);

/// A record, and the turn that is on show.
struct Shown {
    record: Arc<Record>,
    turn: usize,
}

impl Seekable for Shown {
    fn position(&self) -> (u64, u64) {
        (self.turn as u64, self.record.turns.len() as u64 - 1)
    }

    fn has_ended(&self) -> bool {
        self.turn + 1 == self.record.turns.len()
    }

    fn go_to(&mut self, tick: u64) {
        self.turn = tick.min(self.position().1) as usize;
    }

    fn play_on(&mut self, start: Duration, _news: &mut Vec<GameEvent>) -> Glide {
        self.turn += 1;
        Glide { start, ..Glide::default() }
    }

    fn tick_length(&self) -> Option<Duration> {
        Some(TURN)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// The game is over, or it is a log, so any turn can be shown.
    Watching,
    /// The other players are thinking, and the next turn has not come yet.
    WaitingForTurn,
    /// The game waits for the person.
    WaitingForMove,
}

pub struct Arena {
    /// A game that is being played has none until its first turn has come.
    viewer: Option<Viewer<Shown>>,
    own_seat: Option<usize>,
    state: State,
    mistakes: Mistakes,
    /// When the search for mistakes goes on, if it has work left.
    next_search: Duration,
}

impl Arena {
    pub(crate) fn watching(record: Arc<Record>, context: &Context) -> Self {
        let mistakes = Mistakes::of(&record, stage::leading_seats(&record, None));
        Self {
            viewer: Some(Viewer::new(Shown { record, turn: 0 }, context.now)),
            own_seat: None,
            state: State::Watching,
            mistakes,
            next_search: context.now + SEARCH_INTERVAL,
        }
    }

    pub(crate) fn seated(seat: usize) -> Self {
        Self {
            viewer: None,
            own_seat: Some(seat),
            state: State::WaitingForTurn,
            mistakes: Mistakes::default(),
            next_search: Duration::ZERO,
        }
    }

    fn is_being_played(&self) -> bool {
        self.state != State::Watching
    }

    fn make_move(&mut self, way: Direction, context: &mut Context) {
        let (Some(seat), Some(viewer)) = (self.own_seat, &self.viewer) else { return };
        if self.state != State::WaitingForMove {
            return;
        }
        let record = &viewer.playback.record;
        let body = &record.last().board.snakes[seat].body;
        let chosen = Move::ALL[way as usize];
        // These rules let a snake turn back into its neck and die, which is always a slip.
        let turns_back = body.get(1) == Some(&record.settings.ahead(body[0], chosen));
        if !turns_back {
            context.effects.push(Effect::ArenaMove(chosen));
            self.state = State::WaitingForTurn;
        }
    }

    fn show_turn(&mut self, record: Arc<Record>, now: Duration) {
        let Some(seat) = self.own_seat else { return };
        // A person who is out is shown the turn of their death, and can then watch the rest.
        let turn = record.deaths[seat].map_or(record.last().number, |death| death.turn);
        let index = turn - record.turns[0].number;
        self.state = if record.is_over { State::Watching } else { State::WaitingForMove };
        if record.is_over {
            self.mistakes = Mistakes::of(&record, stage::leading_seats(&record, self.own_seat));
            self.next_search = now + SEARCH_INTERVAL;
        }
        let mut viewer = Viewer::new(Shown { record, turn: 0 }, now);
        viewer.control(Transport::Seek(index.into()), now);
        viewer.pause();
        self.viewer = Some(viewer);
    }
}

impl Scene for Arena {
    fn role(&self) -> Role {
        Role::Replay
    }

    fn page(&self, _context: &Context) -> Option<Page> {
        None
    }

    fn backdrop(&self, context: &Context) -> Option<Backdrop> {
        let stage = stage::stage(self, self.viewer.as_ref()?, context);
        Some(Backdrop::Stage(Box::new(stage), context.settings.theme_of_menus()))
    }

    fn key(&self, key: Key, _page: Option<&Page>, context: &Context) -> Option<Action> {
        if self.is_being_played()
            && let Some((_, way)) = context.settings.bindings.steering(key)
        {
            return Some(WatchAction::Steer(way).into());
        }
        match viewer::action_of(key, context)? {
            Action::Back if self.own_seat.is_some() => Some(AppRequest::Exit.into()),
            Action::Watch(WatchAction::Transport(_)) if self.is_being_played() => None,
            action => Some(action),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        match event {
            Event::Watch(WatchAction::Steer(way)) => self.make_move(way, context),
            Event::Watch(WatchAction::Transport(transport)) => {
                self.viewer.as_mut()?.control(transport, context.now);
            }
            Event::ArenaTurn(record) => self.show_turn(record, context.now),
            Event::TimePassed => {
                let viewer = self.viewer.as_mut()?;
                viewer.advance(context.now);
                if context.now >= self.next_search {
                    self.mistakes.advance(&viewer.playback.record);
                    self.next_search = context.now + SEARCH_INTERVAL;
                }
            }
            Event::Hidden => self.viewer.as_mut()?.pause(),
            Event::Watch(WatchAction::Download)
            | Event::Back
            | Event::Menu(_)
            | Event::Play(_)
            | Event::Room(_)
            | Event::Edit(_)
            | Event::PlayerActed
            | Event::Library(_)
            | Event::Socket(_)
            | Event::Hosted(_)
            | Event::SettingChanged(_)
            | Event::Closed => {}
        }
        None
    }

    fn deadline(&self) -> Option<Duration> {
        let search = self.mistakes.has_work().then_some(self.next_search);
        self.viewer.as_ref()?.deadline().into_iter().chain(search).min()
    }
}
