//! A room on a server: its lobby and its rounds. It goes on under any menu, since nobody can pause it.

mod entry;
mod game_choice;
mod lobby;
mod names;
mod panels;
mod stage;
mod ticket;

use std::time::Duration;

use tanchishe_engine::{Game, Snake};
use tanchishe_formats::options::{Lineup, Options};
use tanchishe_formats::replay::Replay;
use tanchishe_online::protocol::{MemberState, ToServer};
use tanchishe_online::{Address, Client, Code, Live, NetEvent, Purpose, RoomRules, Ticket};
use tanchishe_play::Followed;
use tanchishe_storage::{Pending, Request};
use tanchishe_text::Message;

use self::game_choice::GameChoice;
use self::lobby::Lobby;
use self::ticket::KeptTicket;
pub(crate) use self::ticket::parse_ticket;
use super::{
    Action, Backdrop, Context, LibraryNews, Page, PlayAction, Role, Scene, Screen, page_keys,
};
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
    /// Opens the page on which the game is chosen.
    ChangeGame,
    /// The next match's game, for whoever plays now.
    Game(Box<Options>),
    Lineup(Lineup),
    /// From a match's result.
    ShowLobby,
    AskToLeave,
    /// Gives the place up.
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
    /// Until the library has said whether a place was left in this room.
    Entering {
        server: Address,
        code: Code,
        own: Option<Ticket>,
        left: Pending<Option<String>>,
    },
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
    asks_to_leave: bool,
    /// The player's own, while the settings hold the room's game.
    own_game: Option<GameChoice>,
    has_kept: bool,
    /// The field to go back to after a wrong code.
    second_try: Option<Screen>,
    ticket: KeptTicket,
}

impl Room {
    pub fn new(visit: Visit, context: &mut Context) -> Self {
        let ticket = KeptTicket::new(context);
        let stay = match visit {
            Visit::Host(game) => {
                context.effects.push(Effect::Host);
                Stay::Hosting(game)
            }
            Visit::Open(server, game) => open(server, &game, context),
            Visit::Enter(server, code, own) => {
                let left = ticket.take_over(server.link(code), context);
                Stay::Entering { server, code, own, left }
            }
        };
        Self {
            stay,
            lobby: None,
            round: 0,
            shows_round: false,
            has_menu: false,
            asks_to_leave: false,
            own_game: None,
            has_kept: false,
            second_try: None,
            ticket,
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
                self.shows_round = true;
                self.has_menu = false;
            }
        }
        for replay in client.take_finished().into_iter().filter(|round| round.own_seat.is_some()) {
            let (id, replay) =
                (context.new_game_id(), Replay { date: context.date.to_utc(), ..replay });
            context.ask(|reply| Request::Keep {
                id,
                replay: Box::new(replay),
                in_play: false,
                reply,
            });
            self.has_kept = true;
        }
        self.lobby = Lobby::renewed(self.lobby.take(), client);
        self.ticket.follow(client, context);
        if let Some(problem) = client.failure() {
            self.second_try = entry::second_try(client, context);
            self.stay = Stay::Failed(problem.clone());
        }
    }

    fn set_game(&mut self, options: &Options, context: &mut Context) {
        match RoomRules::new(options) {
            Ok(rules) => {
                self.change(context, |client| client.send(&ToServer::Rules(rules.query().into())))
            }
            Err(problem) => context.notices.tell(problem),
        }
    }

    fn carry_out(&mut self, action: RoomAction, context: &mut Context) -> Option<Action> {
        let options =
            self.client().and_then(Client::room).map(|(_, rules)| rules.options().clone());
        match action {
            RoomAction::Tell(message) => self.change(context, |client| client.send(&message)),
            RoomAction::ChangeGame => {
                self.own_game.get_or_insert_with(|| GameChoice::of_settings(&context.settings));
                GameChoice::of_room(&options?, &context.settings).put_into(&mut context.settings);
                return Some(Screen::RoomGame.into());
            }
            RoomAction::Game(game) => {
                let old = options?;
                // The speed list has no tick for a mode that sets its own speed.
                let tick = if game.mode == old.mode { game.tick.or(old.tick) } else { game.tick };
                self.set_game(&Options { lineup: old.lineup, tick, ..*game }, context);
            }
            RoomAction::Lineup(lineup) => self.set_game(&Options { lineup, ..options? }, context),
            RoomAction::ShowLobby => self.shows_round = false,
            RoomAction::AskToLeave => {
                self.asks_to_leave = true;
                return Some(Action::Focus(0));
            }
            RoomAction::Leave => {
                self.change(context, Client::leave);
                return Some(Action::MainMenu);
            }
        }
        None
    }

    fn go_back(&mut self, context: &mut Context) -> Option<Action> {
        let is_playing = self.client().and_then(Client::room).map(|(room, _)| room.playing);
        if is_playing.is_some() && std::mem::take(&mut self.asks_to_leave) {
            // The lobby's last row asked the question, and its first would start the match.
            return self.live().is_none().then_some(Action::Focus(usize::MAX));
        }
        match (is_playing, self.live()) {
            (None, _) => return self.carry_out(RoomAction::Leave, context),
            (Some(true), Some(_)) => self.has_menu = !self.has_menu,
            (Some(false), Some(_)) => self.shows_round = false,
            (Some(_), None) => return self.carry_out(RoomAction::AskToLeave, context),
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
            _ if self.asks_to_leave => Some(panels::leave_question(context)),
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
                self.change(context, |client| client.steer(way, now))
            }
            Action::Play(_) => {}
            Action::Room(action) => return self.carry_out(action, context),
            Action::Back => return self.go_back(context),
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
        if let Some(question) = self.second_try.take() {
            // This takes the place of the room. One that a link opened stays, and shows the reason.
            return Some(Action::answer(question));
        }
        if self.asks_to_leave && self.client().is_some() {
            return None;
        }
        (before != (self.round, self.client().is_some())).then_some(Action::Return(Role::Room))
    }

    fn receive(&mut self, _news: LibraryNews, context: &mut Context) -> Option<Action> {
        let Stay::Entering { server, code, own, left } = &self.stay else { return None };
        let left = left.take()?.and_then(|text| Some(parse_ticket(&text)?.1));
        let client = client(server.clone(), Purpose::Enter(*code), context);
        self.stay = Stay::In(Box::new(client.with_ticket(own.clone().or(left))));
        None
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

    /// The place and its ticket stay, for a player who opens the link again. Only Leave gives them up.
    fn close(&mut self, context: &mut Context) {
        self.change(context, Client::disconnect);
        self.ticket.let_go(context);
        if let Some(own_game) = self.own_game.take() {
            own_game.put_into(&mut context.settings);
        }
    }

    fn game(&self) -> Option<&Game> {
        self.live().map(Live::shown)
    }
}
