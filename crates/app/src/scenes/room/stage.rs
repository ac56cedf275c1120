//! The picture of a round in a room. The snakes are drawn ahead; the figures are the server's.

use tanchishe_content::describe;
use tanchishe_online::protocol::ToServer;
use tanchishe_online::{Client, Live};
use tanchishe_play::Phase;
use tanchishe_text::{Message, msg};

use super::{followed, may_skip, names};
use crate::shared::seats::Seats;
use crate::shared::{Action, AppRequest, Context, RoomAction, Screen, Stage, twists};
use crate::ui::fact::Fact;
use crate::ui::icon::Icon;
use crate::ui::picture::Picture;

pub(super) fn stage(client: &Client, live: &Live, context: &Context) -> Stage {
    let game = live.game();
    let header = names::with_notes(client, live, context);
    let seats = Seats { replay: &header, game };
    let figure = |label, value| context.control(label, Action::Back).value(value).enabled(false);
    let rtt = client.room().and_then(|(room, _)| client.rtt(room.you));
    let rtt = rtt.map_or("-".into(), |ms| context.say(&msg!("room-ms", ms = ms)));
    let score = context.fact("score", game.snakes()[followed(live).lead()].score());
    Stage {
        picture: context.orientation(game, &followed(live)).picture_on_screen(picture(live)),
        phase: if game.is_over() { Phase::Over } else { Phase::Running },
        glide: live.glide(),
        seats: seats.lines(context),
        mode: figure("menu-mode", context.say(&describe::mode(live.header().mode))),
        has_bar: false,
        asides: vec![context.fact("room", client.code()), context.fact("room-rtt", &rtt)],
        speed: figure("room-rtt", rtt),
        primary: context.control("skip", ToServer::Skip).icon(Icon::Skip).enabled(may_skip(client)),
        tools: vec![
            context.control("help", AppRequest::Toggle(Screen::Help)).icon(Icon::Help),
            context.control("room-leave-short", RoomAction::AskToLeave).icon(Icon::Back),
        ],
        best: score.clone(),
        score,
        subject: twists::fact(game, context),
        goal: None,
        meter: None,
        to_beat: None,
        facts: [context.fact("room", client.code())]
            .into_iter()
            .chain(twists::fact(game, context))
            .collect(),
        keys: key_hints(live, context),
        prompt: prompt(client, live, seats, context).map(|line| context.say(&line)),
        cards: twists::cards(game, context),
        help: AppRequest::Toggle(Screen::Help).into(),
        count: live.count(),
        notes: Vec::new(),
        timeline: None,
        buttons: Vec::new(),
    }
}

fn picture(live: &Live) -> Picture {
    let followed = followed(live);
    let next_turn = |seat| if live.seat() == Some(seat) { live.next_turn() } else { None };
    let mut picture = Picture::in_motion(live.shown(), &followed, &live.glide(), next_turn);
    // A snake whose end is only a guess stays until the server has said so.
    for snake in Picture::of(live.game(), &followed).snakes {
        if picture.snakes.iter().all(|shown| shown.skin != snake.skin) {
            picture.snakes.push(snake);
        }
    }
    picture
}

fn prompt(client: &Client, live: &Live, seats: Seats, context: &Context) -> Option<Message> {
    if client.is_reconnecting() {
        return Some(msg!("room-reconnecting"));
    }
    if live.game().is_over() {
        return None;
    }
    match live.seat() {
        Some(seat) => seats.who_is_out(&[seat], may_skip(client), context),
        None => Some(msg!("room-watching")),
    }
}

fn key_hints(live: &Live, context: &Context) -> Vec<Fact> {
    if context.by_touch || live.game().is_over() {
        return Vec::new();
    }
    let keys = format!("{}/{}", context.steering_name(0), context.steering_name(1));
    let steering = live.seat().map(|_| context.hint(keys, "hint-steer"));
    steering.into_iter().chain([context.hint("Esc", "menu")]).collect()
}
