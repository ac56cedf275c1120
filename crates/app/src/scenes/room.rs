//! A room on a server: its lobby and its rounds. It goes on under any menu, since nobody can pause it.

mod lobby;
mod panels;
mod stage;

use std::time::Duration;

use tanchishe_engine::{Game, Snake};
use tanchishe_formats::options::{Lineup, Options};
use tanchishe_formats::replay::Replay;
use tanchishe_online::protocol::{MemberState, ToServer};
use tanchishe_online::{Address, Client, Code, Live, NetEvent, Purpose, RoomRules, Ticket};
use tanchishe_play::Followed;
use tanchishe_storage::Request;
use tanchishe_text::Message;

use self::lobby::Lobby;
use super::{Action, Backdrop, Context, Page, PlayAction, Role, Scene, Screen, page_keys};
use crate::settings::Setting;
use crate::ui::effect::Effect;
use crate::ui::keys::{Command, Key};

/// How a room is come by.
#[derive(Clone, Debug)]
pub enum Visit {
    /// On a server that this program starts.
    Host(Box<Options>),
    Open(Address, Box<Options>),
    Enter(Address, Code, Option<Ticket>),
}

#[derive(Clone, Debug)]
pub enum RoomAction {
    Tell(ToServer),
    /// The next match's game, for whoever plays now.
    Game(Box<Options>),
    Lineup(Lineup),
    /// From a match's result.
    ShowLobby,
    Leave,
}

impl From<Visit> for Action {
    fn from(visit: Visit) -> Self {
        Screen::Room(Box::new(visit)).into()
    }
}

impl From<RoomAction> for Action {
    fn from(action: RoomAction) -> Self {
        Self::Room(action)
    }
}

impl From<ToServer> for Action {
    fn from(message: ToServer) -> Self {
        RoomAction::Tell(message).into()
    }
}

enum Stay {
    /// Until the server is up.
    Hosting(Box<Options>),
    Failed(Message),
    In(Box<Client>),
}

pub(crate) struct Room {
    stay: Stay,
    lobby: Option<Lobby>,
    /// The number of the last round, and whether it is on show in place of the lobby.
    round: u32,
    shows_round: bool,
    /// Whether the panel is open that would be the pause of a game on one machine.
    has_menu: bool,
    has_kept: bool,
    /// As the front end was last told it.
    ticket: Option<Ticket>,
}

impl Room {
    pub fn new(visit: Visit, context: &mut Context) -> Self {
        let stay = match visit {
            Visit::Host(game) => {
                context.effects.push(Effect::Host);
                Stay::Hosting(game)
            }
            Visit::Open(server, game) => open(server, &game, context),
            Visit::Enter(server, code, ticket) => Stay::In(Box::new(
                client(server, Purpose::Enter(code), context).with_ticket(ticket),
            )),
        };
        Self {
            stay,
            lobby: None,
            round: 0,
            shows_round: false,
            has_menu: false,
            has_kept: false,
            ticket: None,
        }
    }

    fn client(&self) -> Option<&Client> {
        if let Stay::In(client) = &self.stay { Some(client) } else { None }
    }

    /// The round on show.
    fn live(&self) -> Option<&Live> {
        self.client()?.live().filter(|_| self.shows_round)
    }

    /// Every change to the client goes through here, so that nothing that it hands over is missed.
    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Client)) {
        let Stay::In(client) = &mut self.stay else { return };
        change(client);
        context.effects.extend(client.take_commands().into_iter().map(Effect::Socket));
        let news = client.take_news();
        if let Some(live) = client.live() {
            context.announce(&news, live.game(), &followed(live));
            if std::mem::replace(&mut self.round, live.number()) != live.number() {
                (self.shows_round, self.has_menu) = (true, false);
            }
        }
        for replay in client.take_finished().into_iter().filter(|it| it.own_seat.is_some()) {
            let (id, replay) =
                (context.new_game_id(), Replay { date: context.date.to_utc(), ..replay });
            context.ask(Request::Keep { id, replay, in_play: false });
            self.has_kept = true;
        }
        self.lobby = Lobby::renewed(self.lobby.take(), client);
        let ticket = client.ticket().filter(|_| client.deadline().is_some());
        if self.ticket.as_ref() != ticket {
            self.ticket = ticket.cloned();
            let text =
                ticket.map(|Ticket { token, seen }| format!("{} {seen} {token}", client.link()));
            context.effects.push(Effect::Ticket(text));
        }
        if let Some(problem) = client.failure() {
            self.stay = Stay::Failed(problem.clone());
        }
    }

    fn set_game(&mut self, options: &Options, context: &mut Context) {
        match RoomRules::new(options) {
            Ok(rules) => self.change(context, |it| it.send(&ToServer::Rules(rules.query().into()))),
            Err(problem) => context.notices.tell(problem),
        }
    }

    fn carry_out(&mut self, action: RoomAction, context: &mut Context) -> Option<Action> {
        let options =
            self.client().and_then(Client::room).map(|(_, rules)| rules.options().clone());
        match action {
            RoomAction::Tell(message) => self.change(context, |client| client.send(&message)),
            RoomAction::Game(game) => {
                self.set_game(&Options { lineup: options?.lineup, ..*game }, context)
            }
            RoomAction::Lineup(lineup) => self.set_game(&Options { lineup, ..options? }, context),
            RoomAction::ShowLobby => self.shows_round = false,
            RoomAction::Leave => return Some(Action::MainMenu),
        }
        None
    }

    fn go_back(&mut self) -> Option<Action> {
        let is_playing = self.client().and_then(Client::room).map(|(room, _)| room.playing);
        match (is_playing, self.live()) {
            (None, _) => return Some(Action::MainMenu),
            (Some(true), Some(_)) => self.has_menu = !self.has_menu,
            (Some(false), Some(_)) => self.shows_round = false,
            (Some(_), None) => return Some(leave().into()),
        }
        None
    }
}

fn client(server: Address, purpose: Purpose, context: &Context) -> Client {
    Client::new(server, purpose, context.settings.name.clone(), context.chance)
}

fn open(server: Address, game: &Options, context: &Context) -> Stay {
    // The versus page may hold a game that no room plays. The lobby can change a plain one.
    match RoomRules::new(game).or_else(|_| RoomRules::new(&Options::default())) {
        Ok(rules) => Stay::In(Box::new(client(server, Purpose::Open(Box::new(rules)), context))),
        Err(problem) => Stay::Failed(problem),
    }
}

fn leave() -> Screen {
    Screen::confirm("room-leave", RoomAction::Leave)
}

/// The own snake. Without one that plays, the first that does.
fn followed(live: &Live) -> Followed {
    let plays = |&seat: &usize| live.game().is_over() || live.game().snakes()[seat].is_running();
    Followed::one(
        live.seat().into_iter().chain(0..live.header().seats.len()).find(plays).unwrap_or(0),
    )
}

/// The person who has a seat, or may take it back.
fn holder(client: &Client, seat: usize) -> Option<&MemberState> {
    client.room()?.0.members.iter().find(|member| member.seat == Some(seat))
}

/// Whether only rivals are left in the round.
fn may_skip(client: &Client) -> bool {
    let game = client.live().map(Live::game).filter(|game| !game.is_over());
    let is_attended =
        |(seat, snake): (_, &Snake)| snake.is_running() && holder(client, seat).is_some();
    game.is_some_and(|game| !game.snakes().iter().enumerate().any(is_attended))
}

impl Scene for Room {
    fn role(&self) -> Role {
        Role::Room
    }

    fn page(&self, context: &Context) -> Option<Page> {
        match (&self.stay, &self.lobby, self.live()) {
            (Stay::Failed(problem), ..) => Some(panels::failure(problem, self.has_kept, context)),
            (Stay::In(client), Some(lobby), None) => lobby.page(client, context),
            (Stay::In(_), _, Some(_)) if self.has_menu => Some(panels::menu(context)),
            (Stay::In(client), _, Some(live)) => panels::result(client, live, context),
            _ => Some(panels::connecting(context)),
        }
    }

    fn backdrop(&self, context: &Context) -> Option<Backdrop> {
        let live = self.live()?;
        Some(Backdrop::Stage(
            Box::new(stage::stage(self.client()?, live, context)),
            live.header().mode,
        ))
    }

    fn key(&self, key: Key, page: Option<&Page>, context: &Context) -> Option<Action> {
        if let Some(page) = page {
            return page_keys::in_menu(key, page, context);
        }
        let bindings = &context.settings.bindings;
        Some(match (bindings.steering(key), bindings.command(key), key.plain()) {
            (Some((_, way)), ..) => PlayAction::Steer { place: 0, way }.into(),
            (_, Some(Command::Mute), _) => page_keys::mute(context),
            (_, Some(Command::Help), _) => Screen::Help.into(),
            (.., Key::Escape | Key::Tab | Key::Char('q')) => Action::Back,
            (.., Key::Enter) if self.client().is_some_and(may_skip) => ToServer::Skip.into(),
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let now = context.now;
        match action {
            Action::Play(PlayAction::Steer { way, .. }) => {
                self.change(context, |it| it.steer(way, now))
            }
            Action::Play(_) => {}
            Action::Room(action) => return self.carry_out(action, context),
            Action::Back => return self.go_back(),
            other => return Some(other),
        }
        None
    }

    fn advance(&mut self, context: &mut Context) {
        let now = context.now;
        self.change(context, |client| client.advance(now));
    }

    fn deadline(&self) -> Option<Duration> {
        self.client()?.deadline()
    }

    /// A new round, or the end of the room, closes whatever lies over it.
    fn hear(&mut self, event: NetEvent, context: &mut Context) -> Option<Action> {
        let (now, before) = (context.now, (self.round, self.client().is_some()));
        self.change(context, |client| client.hear(event, now));
        (before != (self.round, self.client().is_some())).then_some(Action::Return(Role::Room))
    }

    fn hosted(&mut self, server: Result<Address, Message>, context: &mut Context) {
        if let Stay::Hosting(game) = &self.stay {
            self.stay = server.map_or_else(Stay::Failed, |server| open(server, game, context));
        }
    }

    fn setting_changed(&mut self, setting: &Setting, context: &mut Context) {
        if let Setting::Name(name) = setting {
            self.change(context, |client| client.send(&ToServer::Name(name.clone())));
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.change(context, Client::leave);
    }

    fn game(&self) -> Option<&Game> {
        self.live().map(Live::shown)
    }
}
