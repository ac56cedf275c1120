//! The figures and words around a turn of the arena.

use std::cmp::Reverse;

use tanchishe_arena::Record;
use tanchishe_engine::limits::SNAKES;
use tanchishe_play::{Phase, Viewer};
use tanchishe_text::{Message, msg, printable};

use super::picture::{Dress, picture};
use super::{Arena, Shown};
use crate::shared::{Context, Stage};
use crate::ui::coat::Coat;
use crate::ui::skin::Skin;
use crate::ui::view::{SeatLine, Timeline};

/// Characters of a name beside its figures, and of a shout.
const NAME_CHARS: usize = 12;
const SHOUT_CHARS: usize = 80;

/// It is cut in the middle, since the names of two versions of a bot differ at their ends.
fn shortened(text: &str, most: usize) -> String {
    let chars: Vec<char> = printable(text).chars().collect();
    if chars.len() <= most {
        return String::from_iter(chars);
    }
    let kept = (most - 2) / 2;
    format!(
        "{}..{}",
        String::from_iter(&chars[..kept]),
        String::from_iter(&chars[chars.len() - kept..])
    )
}

fn dresses(record: &Record, leading: &[usize]) -> Vec<Dress> {
    let mut coats = (0..).map(Coat::numbered);
    let dress = |seat: usize| match leading.iter().position(|&other| other == seat) {
        Some(place) => (Skin::of_seat(place), None),
        None => (Skin::Plain, coats.next()),
    };
    (0..record.players.len()).map(dress).collect()
}

/// There are four skins, and room for four lines. They go to the person, and those who last longest.
pub(super) fn leading_seats(record: &Record, own_seat: Option<usize>) -> Vec<usize> {
    let mut seats: Vec<usize> = (0..record.players.len()).collect();
    let lasted = |seat: usize| match record.deaths[seat] {
        Some(death) if own_seat.is_none() => death.turn,
        // While a person plays, the skins must not change hands as snakes die.
        _ => u32::MAX,
    };
    seats.sort_by_key(|&seat| (Some(seat) != own_seat, Reverse(lasted(seat))));
    seats.truncate(SNAKES);
    seats.sort_unstable();
    seats
}

pub(super) fn stage(arena: &Arena, viewer: &Viewer<Shown>, context: &Context) -> Stage {
    let Shown { record, turn } = &viewer.playback;
    let shown = &record.turns[*turn];
    let leading = leading_seats(record, arena.own_seat);
    let dresses = dresses(record, &leading);
    let death = |seat: usize| record.deaths[seat].filter(|death| death.turn <= shown.number);
    let line = |&seat: &usize| {
        let snake = &shown.board.snakes[seat];
        let name = shortened(&record.players[seat].name, NAME_CHARS);
        let figures = match death(seat) {
            Some(death) => msg!(death.cause.message()),
            None => msg!("arena-figures", health = snake.health),
        };
        SeatLine {
            skin: dresses[seat].0,
            tag: name.clone(),
            name,
            is_you: arena.own_seat == Some(seat),
            score: if snake.is_alive() { snake.health.to_string() } else { "-".into() },
            figures: context.say(&figures),
            rounds: (0, 0),
        }
    };

    let seats = || 0..record.players.len();
    let just_died =
        seats().filter(|&seat| death(seat).is_some_and(|death| death.turn == shown.number));
    let result = (viewer.phase() == Phase::Over && record.is_over).then(|| record.result());
    let mistakes = arena.mistakes.until(shown.number, record);
    let just_lost = mistakes.iter().filter(|(turn, _)| *turn == shown.number);
    let deaths = just_died.filter_map(|seat| record.death_message(seat));
    let news = deaths.chain(just_lost.map(|(_, said)| said.clone())).take(2).chain(result);
    let join = |first: Message, second| msg!("arena-and-then", first = first, second = second);
    let shouts = shown.board.living().filter(|&(seat, _)| !shown.said[seat].shout.is_empty()).map(
        |(seat, _)| {
            let name = &record.players[seat].name;
            let shout = &shown.said[seat].shout;
            msg!(
                "arena-shout",
                name = shortened(name, NAME_CHARS),
                text = shortened(shout, SHOUT_CHARS)
            )
        },
    );
    let death_messages =
        seats().filter(|&seat| death(seat).is_some()).filter_map(|seat| record.death_message(seat));

    let length = |&seat: &usize| match &shown.board.snakes[seat] {
        snake if snake.is_alive() => snake.body.len().to_string(),
        _ => "-".into(),
    };
    let lengths = context.fact("length", Vec::from_iter(leading.iter().map(length)).join(" "));

    let is_gliding = !viewer.glide.length.is_zero();
    let ruleset = shortened(&record.game.ruleset.name, 24);
    let watched = crate::shared::viewer::stage(
        viewer,
        picture(record, *turn, &dresses, is_gliding, arena.own_seat),
        ruleset,
        context,
    );
    let turns = context.fact("arena-turn", format!("{}/{}", shown.number, record.last().number));
    let first = record.turns[0].number;
    let marks = record.deaths.iter().flatten().map(|death| u64::from(death.turn - first)).collect();
    let mistake_marks = arena.mistakes.turns().map(|turn| u64::from(turn - first)).collect();
    let notes = mistakes.iter().map(|(_, said)| said.clone()).chain(death_messages).chain(shouts);
    let watched = Stage {
        timeline: watched.timeline.map(|line| Timeline { marks, mistake_marks, ..line }),
        asides: [vec![turns.clone(), lengths.clone()], watched.asides].concat(),
        seats: leading.iter().map(line).collect(),
        facts: vec![lengths.clone(), turns],
        prompt: news.reduce(join).map(|line| context.say(&line)),
        notes: notes.map(|line| context.say(&line)).collect(),
        ..watched
    };
    if !arena.is_being_played() {
        return watched;
    }
    Stage {
        phase: if *turn == 0 { Phase::Ready } else { Phase::Running },
        facts: vec![lengths, context.fact("arena-turn", shown.number)],
        prompt: watched.prompt.clone().or((*turn == 0).then(|| context.text("arena-your-move"))),
        keys: vec![
            context.hint(context.steering_name(0), "arena-steer"),
            context.hint("Esc", "menu-exit"),
        ],
        timeline: None,
        buttons: Vec::new(),
        ..watched
    }
}
