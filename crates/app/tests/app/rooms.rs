//! The app in a room, with no socket.

use std::time::Duration;

use tanchishe_app::{AppRequest, Effect, Opening, PageKind, Phase};
use tanchishe_online::protocol::{Hello, Refusal, ToClient, ToServer};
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
        let ada =
            table.players[0].choose("Together").choose("Your name").keys("Ada\n").choose("Host");
        assert!(ada.effects.contains(&Effect::Host));
        ada.app.hosted(Ok(Invitation::parse("192.168.1.20:7353").unwrap().server));
        let link = table.wait(100).players[0].page().paragraphs[0].clone();
        table.players[1].choose("Together").choose("Enter a code").keys(&link).keys("\n");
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
            room.run_jobs(self.players[0].now);
            for mail in room.take_mail() {
                for &to in &mail.to {
                    self.hear(to as usize, NetEvent::Text(mail.message.text()));
                }
            }
        }
        self
    }

    fn hear(&mut self, index: usize, event: NetEvent) {
        let player = &mut self.players[index];
        player.app.hear(event, player.now);
    }

    fn carry_out(&mut self, index: usize, effect: Effect) {
        let id = index as u64;
        let now = self.players[0].now;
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
                    self.room.as_mut().unwrap().receive(id, ToServer::parse(&text).unwrap(), now);
                }
            },
            Effect::Socket(Command::Close) => self.room.as_mut().unwrap().lose(id, now),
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
    let record = table.players[1].next_run().choose("Me").choose("Match record").page();
    assert_eq!(record.controls[0].label, "You won: Ada 0, You 3");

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
    assert_eq!((&*stage.seats[1].name, &*stage.seats[1].tag), ("P1 (away)", "P1 (away)"));
    assert!(stage.primary.action.is_some());
    table.players[0].keys("\n");
    assert!(table.wait(1_000).players[0].game().is_over());
}

#[test]
fn a_match_that_a_rival_won_for_someone_says_so_on_screen_and_in_the_record() {
    let mut table = Table::of_two();
    table.players[0].choose("Start");
    table.wait(100).room.as_mut().unwrap().lose(1, Duration::ZERO);
    table.players.pop();
    while table.wait(100).room.as_ref().unwrap().game().is_some() {}
    assert_eq!(table.wait(100).players[0].page().title, "Match winner: P1 (rival played)!");
    let record = table.players[0].next_run().choose("Me").choose("Match record").page();
    assert!(record.controls[0].label.starts_with("P1 (rival played) won: You 0"));
}

#[test]
fn closing_the_program_keeps_the_place_and_its_ticket() {
    let mut table = Table::of_two();
    let friend = &mut table.players[1];
    friend.app.act(AppRequest::Exit, friend.now);
    assert!(!friend.wait(10).effects.contains(&Effect::Ticket(None)));
    let lobby = table.wait(100).players[0].page();
    assert_eq!((&*lobby.facts[1].label, &*lobby.facts[1].value), ("P1", "away"));
}

#[test]
fn the_question_about_leaving_outlasts_the_start_of_a_round() {
    let mut table = Table::of_two();
    table.players[1].choose("Leave the room");
    table.players[0].choose("Start");
    assert_eq!(table.wait(10_000).players[1].page().title, "Leave the room");
    assert!(table.players[1].choose("Leave the room").effects.contains(&Effect::Ticket(None)));
}

#[test]
fn a_new_owner_changes_the_rooms_game_and_not_their_own() {
    let mut table = Table::of_two();
    let rules = ToServer::Rules("mode=worm&size=22x21&speed=77&wrap".into());
    table.room.as_mut().unwrap().receive(0, rules, Duration::ZERO);
    let game = table.wait(100).players[1].page().paragraphs.pop();
    table.players[0].keys("~").choose("Leave the room");
    table.wait(100).players[1].choose("Change the game").choose("Use this game");
    assert_eq!(table.wait(100).players[1].page().paragraphs.pop(), game);
    table.players[1].choose("Start");
    assert_eq!(table.wait(100).players[1].game().tick_length(), Some(Duration::from_millis(77)));
}

#[test]
fn a_wrong_code_comes_back_in_its_field() {
    let mut player = Player::new(Opening::MainMenu);
    let link = "http://example.org/?room=ACE347";
    player.choose("Together").choose("Enter a code").keys(link).keys("。\n").wait(10);
    player.app.hear(NetEvent::Text(ToClient::Refused(Refusal::NoRoom).text()), player.now);
    let page = player.page();
    assert!(page.paragraphs[0].starts_with("No room has this code"));
    assert_eq!(page.entry.unwrap().text, link);
}

#[test]
fn opening_the_link_again_gives_the_snake_back() {
    let mut table = Table::of_two();
    let link = table.players[0].page().paragraphs[0].clone();
    table.players[0].choose("Start the match");
    table.wait(500).players[1].act(AppRequest::Exit);
    let mut reopened = table.wait(100).players[1].next_run();
    reopened.now = table.players[0].now;
    reopened.choose("Together").choose("Enter a code").keys(&link).keys("\n");
    table.players.push(reopened);
    let seats = table.wait(500).players[2].app.view().stage.unwrap().seats;
    assert_eq!(Vec::from_iter(seats.iter().map(|seat| seat.is_you)), [false, true]);
}

#[test]
fn changing_a_rooms_game_leaves_the_settings_file_alone() {
    let mut table = Table::of_two();
    let ada = &mut table.players[0];
    let before = ada.library.store.files["settings.toml"].clone();
    ada.choose("Change the game").choose("Wrap").choose("Speed").choose("Very slow");
    assert_eq!(ada.choose("Use this game").library.store.files["settings.toml"], before);
    assert!(table.wait(200).players[1].page().paragraphs.concat().contains("Very slow"));
}
