//! A room on a server: its lobby and its rounds. It goes on under any menu, since nobody can pause it.

mod game_choice;
mod lobby;
mod names;
mod panels;
mod stage;
mod ticket;

use std::time::Duration;

use tanchishe_engine::{Direction, Snake};
use tanchishe_formats::options::Options;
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
use crate::settings::Setting;
use crate::shared::{
    Action, AppRequest, Backdrop, Context, Event, Page, PlayAction, Role, RoomAction, Scene,
    Screen, ShownGame, Status, Visit, page_keys,
};
use crate::ui::effect::Effect;
use crate::ui::keys::{Command, Key};

/// How far the player has got into the room.
enum Connection {
    /// It waits for the server to start.
    Hosting(Box<Options>),
    /// It waits for the library to say whether an earlier run left a ticket for this room.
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
    connection: Connection,
    lobby: Option<Lobby>,
    /// The number of the last round, and whether it is on show in place of the lobby.
    round: u32,
    shows_round: bool,
    /// Whether the panel is open that would be the pause of a game on one machine.
    has_menu: bool,
    asks_to_leave: bool,
    /// The player's own choice of game, while the settings hold the room's.
    own_game: Option<GameChoice>,
    has_played: bool,
    /// The field to go back to after a wrong code.
    second_try: Option<Screen>,
    ticket: KeptTicket,
}

impl Room {
    pub fn new(visit: Visit, context: &mut Context) -> Self {
        let ticket = KeptTicket::new(context);
        let connection = match visit {
            Visit::Host(game) => {
                context.effects.push(Effect::Host);
                Connection::Hosting(game)
            }
            Visit::Open(server, game) => open(server, &game, context),
            Visit::Enter(server, code, own) => {
                let left = ticket.take_over(server.link(code), context);
                Connection::Entering { server, code, own, left }
            }
        };
        Self {
            connection,
            lobby: None,
            round: 0,
            shows_round: false,
            has_menu: false,
            asks_to_leave: false,
            own_game: None,
            has_played: false,
            second_try: None,
            ticket,
        }
    }

    fn client(&self) -> Option<&Client> {
        if let Connection::In(client) = &self.connection { Some(client) } else { None }
    }

    /// The round on show.
    fn live(&self) -> Option<&Live> {
        if self.shows_round { self.client()?.live() } else { None }
    }

    /// Every change to the client goes through here, so that nothing that it hands over is missed.
    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Client)) {
        let Connection::In(client) = &mut self.connection else { return };
        change(client);
        context.effects.extend(client.take_commands().into_iter().map(Effect::Socket));
        let news = client.take_news();
        if let Some(live) = client.live() {
            context.announce(&news, live.game(), &followed(live));
            context.feel_crashes(&news, live.game(), live.seat().as_slice());
            if self.round != live.number() {
                self.round = live.number();
                self.shows_round = true;
                self.has_menu = false;
            }
        }
        for replay in client.take_finished().into_iter().filter(|round| round.own_seat.is_some()) {
            let id = context.new_game_id();
            let replay = Replay { date: context.date.to_utc(), ..replay };
            context.ask(|reply| Request::Keep {
                id,
                replay: Box::new(replay),
                in_play: false,
                reply,
            });
            self.has_played = true;
        }
        self.lobby = Lobby::renewed(self.lobby.take(), client);
        self.ticket.follow(client, context);
        if let Some(problem) = client.failure() {
            self.second_try = second_try(client, context);
            self.connection = Connection::Failed(problem.clone());
        }
    }

    fn steer(&mut self, on_screen: Direction, context: &mut Context) {
        let Some(live) = self.client().and_then(Client::live) else { return };
        let way = context.orientation(live.game(), &followed(live)).way_on_board(on_screen);
        let now = context.now;
        self.change(context, |client| client.steer(way, now));
    }

    fn set_game(&mut self, options: &Options, context: &mut Context) {
        match RoomRules::new(options) {
            Ok(rules) => {
                self.change(context, |client| client.send(&ToServer::Rules(rules.query().into())));
            }
            Err(problem) => context.notices.tell(problem),
        }
    }

    fn act(&mut self, action: RoomAction, context: &mut Context) -> Option<AppRequest> {
        let options =
            self.client().and_then(Client::room).map(|(_, rules)| rules.options().clone());
        match action {
            RoomAction::Tell(message) => self.change(context, |client| client.send(&message)),
            RoomAction::ChangeGame => {
                self.own_game.get_or_insert_with(|| GameChoice::of_settings(&context.settings));
                GameChoice::of_room(&options?, &context.settings).put_into(&mut context.settings);
                return Some(AppRequest::Open(Screen::RoomGame));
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
                return Some(AppRequest::Focus(0));
            }
            RoomAction::Leave => {
                self.change(context, Client::leave);
                return Some(AppRequest::MainMenu);
            }
        }
        None
    }

    /// A new round, or the end of the room, closes whatever lies over it.
    fn hear_socket(&mut self, event: NetEvent, context: &mut Context) -> Option<AppRequest> {
        let now = context.now;
        let round_before = self.round;
        let was_connected = self.client().is_some();
        self.change(context, |client| client.hear(event, now));
        if let Some(question) = self.second_try.take() {
            // The field replaces the room. A room that a link opened has nothing behind it, so it
            // stays and shows the reason.
            return Some(AppRequest::close_then(question));
        }
        if self.asks_to_leave && self.client().is_some() {
            return None;
        }
        let has_changed = self.round != round_before || self.client().is_some() != was_connected;
        has_changed.then_some(AppRequest::Return(Role::Room))
    }

    fn hosted(&mut self, server: Result<Address, Message>, context: &mut Context) {
        if let Connection::Hosting(game) = &self.connection {
            self.connection =
                server.map_or_else(Connection::Failed, |server| open(server, game, context));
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

    /// Enters the room, once the library has answered about a ticket.
    fn hear_library(&mut self, context: &Context) {
        let Connection::Entering { server, code, own, left } = &self.connection else { return };
        let Some(answer) = left.take() else { return };
        let left = answer.as_deref().and_then(parse_ticket).map(|(_link, ticket)| ticket);
        let client = client(server.clone(), Purpose::Enter(*code), context);
        self.connection = Connection::In(Box::new(client.with_ticket(own.clone().or(left))));
    }

    fn go_back(&mut self, context: &mut Context) -> Option<AppRequest> {
        let is_playing = self.client().and_then(Client::room).map(|(room, _)| room.playing);
        if is_playing.is_some() && self.asks_to_leave {
            self.asks_to_leave = false;
            // The lobby's last row asked the question, and its first would start the match.
            return self.live().is_none().then_some(AppRequest::Focus(usize::MAX));
        }
        match (is_playing, self.live()) {
            (None, _) => return self.act(RoomAction::Leave, context),
            (Some(true), Some(_)) => self.has_menu = !self.has_menu,
            (Some(false), Some(_)) => self.shows_round = false,
            (Some(_), None) => return self.act(RoomAction::AskToLeave, context),
        }
        None
    }
}

fn client(server: Address, purpose: Purpose, context: &Context) -> Client {
    Client::new(server, purpose, context.settings.name.clone(), context.chance)
}

fn open(server: Address, game: &Options, context: &Context) -> Connection {
    // The versus page may hold a game that no room plays. The lobby can change a plain one.
    match RoomRules::new(game).or_else(|_| RoomRules::new(&Options::default())) {
        Ok(rules) => {
            Connection::In(Box::new(client(server, Purpose::Open(Box::new(rules)), context)))
        }
        Err(problem) => Connection::Failed(problem),
    }
}

/// If a wrong code kept the client out, this is the field again, with the reason and that code.
fn second_try(client: &Client, context: &Context) -> Option<Screen> {
    let reason = client.failure()?.id();
    if client.room().is_some() || !matches!(reason, "refused-no-room" | "refused-guesses") {
        return None;
    }
    let is_known = context.settings.room_server().as_ref() == Some(client.server());
    let text = if is_known { client.code().to_string() } else { client.link() };
    Some(Visit::question(reason, &text, context))
}

/// The view follows the player's own snake while it plays, and otherwise the first one that does.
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
        match (&self.connection, &self.lobby, self.live()) {
            (Connection::Failed(problem), ..) => {
                let are_rounds_kept = self.has_played && context.not_saved.is_none();
                Some(panels::failure(problem, are_rounds_kept, context))
            }
            _ if self.asks_to_leave => Some(panels::leave_question(context)),
            (Connection::In(client), Some(lobby), None) => lobby.page(client, context),
            (Connection::In(_), _, Some(_)) if self.has_menu => Some(panels::menu(context)),
            (Connection::In(client), _, Some(live)) => panels::result(client, live, context),
            _ => Some(panels::connecting(context)),
        }
    }

    fn backdrop(&self, context: &Context) -> Option<Backdrop> {
        let live = self.live()?;
        Some(Backdrop::Stage(
            Box::new(stage::stage(self.client()?, live, context)),
            context.settings.theme_of(live.header()),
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

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        let now = context.now;
        match event {
            Event::Room(action) => return self.act(action, context),
            Event::Back => return self.go_back(context),
            Event::Socket(event) => return self.hear_socket(event, context),
            Event::Play(PlayAction::Steer { way, .. }) => self.steer(way, context),
            Event::TimePassed => self.change(context, |client| client.advance(now)),
            Event::Library(_) => self.hear_library(context),
            Event::Hosted(server) => self.hosted(server, context),
            Event::SettingChanged(Setting::Name(name)) => {
                self.change(context, |client| client.send(&ToServer::Name(name.clone())));
            }
            Event::Closed => self.close(context),
            Event::Play(_)
            | Event::SettingChanged(_)
            | Event::Menu(_)
            | Event::Watch(_)
            | Event::Edit(_)
            | Event::PlayerActed
            | Event::ArenaTurn(_)
            | Event::Hidden => {}
        }
        None
    }

    fn deadline(&self) -> Option<Duration> {
        self.client()?.deadline()
    }

    fn status(&self) -> Status<'_> {
        let game = self.live().map(|live| ShownGame { game: live.shown(), header: live.header() });
        Status { game, ..Status::default() }
    }
}
