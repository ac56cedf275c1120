//! The app in a room, with no socket.

use std::time::Duration;

use tanchishe_app::{Effect, Opening, PageKind, Phase};
use tanchishe_online::protocol::{Hello, ToServer};
use tanchishe_online::{Closure, Command, Invitation, NetEvent, Room, RoomRules};

use crate::player::Player;

/// Each player's number is their connection's.
struct Table {
    room: Option<Room>,
    players: Vec<Player>,
}

impl Table {
    /// Ada hosts, and a friend enters by her link.
    fn of_two() -> Self {
        let mut table = Self {
            room: None,
            players: vec![Player::new(Opening::MainMenu), Player::new(Opening::MainMenu)],
        };
        let ada = table.players[0]
            .choose("Play with friends")
            .choose("Your name")
            .keys("Ada\n")
            .choose("Host");
        assert!(ada.effects.contains(&Effect::Host));
        ada.app.hosted(Ok(Invitation::parse("192.168.1.20:7353").unwrap().server));
        let link = table.wait(100).players[0].page().paragraphs[0].clone();
        table.players[1].choose("Play with friends").choose("Enter a code").keys(&link).keys("\n");
        table.wait(1_000);
        table
    }

    fn wait(&mut self, millis: u64) -> &mut Self {
        for _ in 0..millis / 10 {
            for index in 0..self.players.len() {
                for effect in std::mem::take(&mut self.players[index].wait(10).effects) {
                    self.carry_out(index, effect);
                }
            }
            let Some(room) = &mut self.room else { continue };
            room.advance(self.players[0].now);
            for mail in room.take_mail() {
                mail.to
                    .iter()
                    .for_each(|&to| self.hear(to as usize, NetEvent::Text(mail.message.text())));
            }
        }
        self
    }

    fn hear(&mut self, index: usize, event: NetEvent) {
        let player = &mut self.players[index];
        player.app.hear(event, player.now);
    }

    fn carry_out(&mut self, index: usize, effect: Effect) {
        let (id, now) = (index as u64, self.players[0].now);
        match effect {
            Effect::Socket(Command::Connect(_)) => self.hear(index, NetEvent::Opened),
            Effect::Socket(Command::Send(text)) => match Hello::parse(&text) {
                Ok(hello) => {
                    let open = || {
                        Room::new(
                            RoomRules::parse(hello.open.as_ref().unwrap()).unwrap(),
                            1,
                            Duration::ZERO,
                        )
                    };
                    self.room.get_or_insert_with(open).enter(id, hello, id.to_string(), now);
                }
                Err(_) => {
                    self.room.as_mut().unwrap().receive(id, ToServer::parse(&text).unwrap(), now)
                }
            },
            _ => {}
        }
    }
}

#[test]
fn the_lobby_shows_the_link_and_who_is_in_and_only_the_owner_has_the_say() {
    let mut table = Table::of_two();
    table.players[0].choose("Computer rivals");
    let page = table.wait(100).players[1].page();
    assert!(page.qr.is_some() && page.paragraphs[0].starts_with("http://192.168.1.20:7353/?room="));
    let names: Vec<_> = page.facts.iter().map(|fact| &*fact.label).collect();
    assert_eq!(names, ["Ada", "P1", "Rival A"]);
    assert!(page.facts[0].value.starts_with("owner, ") && page.facts[0].value.ends_with(" ms"));
    assert!(table.players[1].control("Waiting for Ada").action.is_none());

    table.players[0].keys("~").choose("Leave the room");
    assert!(table.wait(100).players[1].control("Start").action.is_some());
}

#[test]
fn a_match_opens_over_any_menu_cannot_be_paused_and_ends_on_a_rematch() {
    let mut table = Table::of_two();
    table.players[1].keys("?");
    table.players[0].choose("Start");
    assert!(table.wait(100).players[1].app.view().page.is_none());
    table.players[0].keys("w ~");
    assert_eq!(table.wait(2_300).players[0].page().title, "The round goes on");
    assert!(table.players[0].game().ticks() > 0 && table.players[0].phase() == Phase::Running);
    while table.room.as_ref().unwrap().game().is_some() {
        table.players[0].app.swipe(0.5, tanchishe_engine::Direction::Up, Duration::ZERO);
        table.wait(100);
    }
    let [ada, friend] = [0, 1].map(|index| table.players[index].page());
    assert_eq!(
        (ada.kind, &*ada.title, &*friend.title),
        (PageKind::End, "Match winner: P1!", "Match winner: You!")
    );
    assert_eq!(ada.controls[0].label, "Rematch");
    assert_eq!(table.players[1].kept("games").len(), 3);
    let record = table.players[1].next_run().choose("Progress").choose("Match record").page();
    assert_eq!(record.controls[0].label, "Ada 0, You 3");

    table.hear(1, NetEvent::Closed(Closure::Refused));
    assert_eq!(
        table.players[1].page().paragraphs,
        ["The server has gone, and the room with it.", "The finished rounds are kept."]
    );
}

#[test]
fn a_player_who_has_left_is_marked_and_their_snake_is_not_waited_for() {
    let mut table = Table::of_two();
    table.players[0].choose("Computer rivals");
    table.wait(100).players[0].choose("Start");
    table.wait(100).room.as_mut().unwrap().receive(1, ToServer::Leave, Duration::ZERO);
    table.players[0].keys("w");
    while table.wait(100).players[0].game().snakes()[0].is_running() {}
    let stage = table.wait(200).players[0].app.view().stage.unwrap();
    assert_eq!((&*stage.facts[0].label, &*stage.facts[0].value), ("Away", "P1"));
    assert!(stage.primary.action.is_some());
    table.players[0].keys("\n");
    assert!(table.wait(1_000).players[0].game().is_over());
}
