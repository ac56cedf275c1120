//! The page on which people gather: the link, who is in, and what they will play.

use std::sync::Arc;

use tanchishe_content::describe;
use tanchishe_engine::{Game, Twists};
use tanchishe_formats::options::Lineup;
use tanchishe_formats::replay::{Player, Replay};
use tanchishe_online::protocol::{RoomState, ToServer};
use tanchishe_online::{Client, RoomRules};
use tanchishe_text::{Message, msg};

use crate::shared::rows::{name_row, strength_row};
use crate::shared::{Action, Context, Control, Page, RoomAction, Screen, seats};
use crate::ui::fact::Fact;
use crate::ui::view::Qr;

/// In a fuller room, watchers are only counted.
const MOST_NAMED: usize = 6;

/// What is too slow to work out for each frame.
pub(super) struct Lobby {
    /// It was worked out for the rules with this query, and for this many snakes.
    query: String,
    snakes: usize,
    qr: Option<Arc<Qr>>,
    game: Message,
    twists: Twists,
}

fn people(room: &RoomState) -> usize {
    room.members.iter().filter(|member| member.seat.is_some()).count()
}

impl Lobby {
    pub fn renewed(old: Option<Self>, client: &Client) -> Option<Self> {
        let (room, rules) = client.room()?;
        let snakes = rules.players(people(room)).len();
        if old.as_ref().is_some_and(|old| old.query == rules.query() && old.snakes == snakes) {
            return old;
        }
        let template = rules.template(&vec![Player::Person; snakes]).ok()?;
        let replay = Replay::new(&template, 0, &Game::new(template.setup.clone(), 0));
        let mut game = describe::rules(&replay, false);
        if template.blender {
            game = msg!("list", list = game, next = msg!("twist-blender"));
        }
        let qr =
            if client.server().is_loopback() { None } else { Qr::of(&client.link()).map(Arc::new) };
        let twists = template.setup.rules().twists;
        Some(Self { query: rules.query().into(), snakes, qr, game, twists })
    }

    pub fn page(&self, client: &Client, context: &Context) -> Option<Page> {
        let (room, rules) = client.room()?;
        let mut controls = vec![
            start_control("room-start", room, context),
            context.control("room-copy", Screen::Copy(client.link())),
        ];
        if room.you == room.owner {
            controls.extend(owner_rows(room, rules, context));
        }
        let watches = room.members[room.you].watches;
        controls.push(name_row(context).value(room.members[room.you].name.clone()));
        controls.push(context.switch("room-watch", watches, ToServer::Watch(!watches)));
        if !self.twists.is_empty() {
            controls.push(context.control("room-twists", Screen::TwistRules(self.twists)));
        }
        controls.push(context.control("room-leave", RoomAction::AskToLeave));
        let standing =
            if client.is_reconnecting() { msg!("room-reconnecting") } else { self.game.clone() };
        let mut paragraphs = vec![client.link()];
        if client.server().is_loopback() {
            paragraphs.push(context.text("serve-loopback"));
        }
        paragraphs.push(context.say(&standing));
        Some(Page {
            title: context.say(&msg!("room-title", code = client.code())),
            paragraphs,
            qr: self.qr.clone(),
            facts: members(client, room, rules, context),
            ..context.list("menu-friends", controls)
        })
    }
}

/// The owner's way to begin a match. The others are told whom they wait for.
pub(super) fn start_control(label: &str, room: &RoomState, context: &Context) -> Control {
    let waiting = msg!("room-waiting", name = &room.members[room.owner].name);
    if room.you == room.owner {
        context.control(label, ToServer::Start)
    } else {
        Control::new(context.say(&waiting), Action::Back).enabled(false)
    }
}

fn owner_rows(room: &RoomState, rules: &RoomRules, context: &Context) -> [Control; 3] {
    let lineup = rules.options().lineup;
    let people = people(room);
    let rivals = rules.players(people).len() - people;
    let least = 2usize.saturating_sub(people);
    let choices = (rules.capacity() + 1).saturating_sub(people + least).max(1);
    let step = |by: usize| {
        // A rival that only keeps a lone person company makes way for the first friend.
        let extra = (rivals - least + by) % choices;
        RoomAction::Lineup(Lineup {
            people: people.min(1),
            rivals: if extra == 0 { 0 } else { least + extra },
            ..lineup
        })
    };
    [
        context.control("room-change", RoomAction::ChangeGame),
        context
            .control("versus-rivals", step(1))
            .value(rivals.to_string())
            .steps(step(choices - 1), step(1))
            .enabled(choices > 1),
        strength_row(lineup, |lineup| RoomAction::Lineup(lineup).into(), context)
            .enabled(rivals > 0),
    ]
}

/// The players with their round trips, then the rivals, then how many watch.
fn members(client: &Client, room: &RoomState, rules: &RoomRules, context: &Context) -> Vec<Fact> {
    let mut facts = Vec::new();
    for (index, member) in room.members.iter().enumerate() {
        let mut notes = Vec::new();
        if index == room.you {
            notes.push(msg!("room-you"));
        }
        if index == room.owner {
            notes.push(msg!("room-owner"));
        }
        if member.away {
            notes.push(msg!("room-away"));
        } else {
            if member.seat.is_none() {
                notes.push(msg!("room-watches"));
            }
            if let Some(ms) = client.rtt(index) {
                notes.push(msg!("room-ms", ms = ms));
            }
        }
        let notes = notes.into_iter().reduce(|list, next| msg!("list", list = list, next = next));
        if member.seat.is_some() || index == room.you || room.members.len() <= MOST_NAMED {
            facts.push(Fact::new(
                &member.name,
                notes.map(|notes| context.say(&notes)).unwrap_or_default(),
            ));
        }
    }
    let unnamed = room.members.len() - facts.len();
    for (index, rival) in rules.players(people(room)).iter().skip(people(room)).enumerate() {
        let strength = context.text(&format!("strength-{}", rival.name()));
        facts.push(Fact::new(context.say(&seats::rival_name(index)), strength));
    }
    if unnamed > 0 {
        facts.push(context.fact("room-watchers", unnamed));
    }
    facts
}
