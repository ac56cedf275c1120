//! The picture of a game, with the figures, controls and key hints around it.

use tanchishe_engine::{Direction, Pace, Shift};
use tanchishe_formats::describe;
use tanchishe_formats::speed::{Speed, milliseconds};
use tanchishe_play::{Phase, Session};
use tanchishe_text::{Message, msg};

use super::{Play, PlayAction};
use crate::scenes::seats::Seats;
use crate::scenes::{Action, Context, Control, Screen, Stage, twists};
use crate::settings::Setting;
use crate::ui::keys::Command;
use crate::ui::picture::{Item, Look, Picture};
use crate::ui::view::Fact;

pub(super) fn stage(play: &Play, context: &Context) -> Stage {
    let (session, mode) = (&play.session, play.template.mode);
    let (round, score) = (session.round(), session.lead().score());
    let seats = Seats { replay: round.header(), game: round.game() };
    let (primary, action) = match session.phase() {
        Phase::Ready => ("start", PlayAction::TogglePause),
        Phase::Running => ("pause", PlayAction::TogglePause),
        Phase::Paused => ("resume", PlayAction::TogglePause),
        Phase::Over => (PlayAction::after(session).label(), PlayAction::after(session)),
    };
    let modes = Action::Toggle(Screen::Modes { current: mode, over_game: true });
    let best = if play.is_ranked() { play.best.max(score) } else { play.best };
    let introduced = round.game().rules().twists.iter().filter(|_| session.phase() == Phase::Ready);
    Stage {
        picture: picture(session, context),
        phase: session.phase(),
        glide: session.glide(),
        seats: seats.lines(context),
        mode: context.control("menu-mode", modes).value(context.say(&describe::mode(mode))),
        speed: speed_control(play, context),
        primary: context.control(primary, action),
        tools: vec![
            context.control("help", Action::Toggle(Screen::Help)),
            context.control("menu", Action::MainMenu),
        ],
        score: context.fact("score", score),
        best: context.fact("best", best),
        facts: facts(play, context),
        keys: key_hints(session, seats, context),
        prompt: (session.phase() == Phase::Ready).then(|| context.say(&prompt(session, context))),
        cards: introduced.map(|twist| twists::card(twist, context)).collect(),
        count: session.count(),
        notes: context
            .mode_text(mode, "notes")
            .iter()
            .flat_map(|notes| notes.lines())
            .map(String::from)
            .collect(),
        timeline: None,
        buttons: buttons(session, context),
    }
}

fn picture(session: &Session, context: &Context) -> Picture {
    let next_turn = |seat| session.round().next_turn(seat);
    let mut picture =
        Picture::in_motion(session.game(), session.followed(), &session.glide(), next_turn);
    if let Some(autopilot) = session.autopilot().filter(|_| context.settings.shows_path) {
        picture.items.extend(autopilot.path().map(|cell| Item { cell, look: Look::Path }));
    }
    picture.is_shared = session.followed().seats().len() > 1 && !session.game().is_over();
    picture
}

fn prompt(session: &Session, context: &Context) -> Message {
    match session.followed().seats().len() {
        _ if !context.by_touch => msg!("prompt-start", key = context.key_name(Command::Pause)),
        1 => msg!("prompt-swipe"),
        _ => msg!("prompt-swipe-sides"),
    }
}

fn speed_control(play: &Play, context: &Context) -> Control {
    let (game, mode) = (play.session.game(), play.template.mode);
    let name = match (game.rules().pace, game.rules().fixed_tick) {
        (Pace::Steady(own), fixed) => Speed::of_tick(fixed.unwrap_or(own), mode).label(),
        (Pace::Gears, _) => msg!("speed-gear", gear = game.speed()),
        (Pace::Rising, Some(tick)) => milliseconds(tick),
        (Pace::Rising, None) => msg!("speed-rising", speed = game.speed()),
        _ => msg!("speed-per-move"),
    };
    let next_tick = play.template.setup.rules().fixed_tick;
    let current = next_tick.map_or(Speed::Normal, |tick| Speed::of_tick(tick, mode));
    context
        .control("menu-speed", Action::Toggle(Screen::Speeds { mode, current, over_game: true }))
        .value(context.say(&name))
        .enabled(matches!(game.rules().pace, Pace::Steady(_)))
}

fn facts(play: &Play, context: &Context) -> Vec<Fact> {
    let (session, game) = (&play.session, play.session.game());
    let mut facts = Vec::new();
    if let Some(autopilot) = session.autopilot().filter(|_| !game.is_over()) {
        let promise =
            if autopilot.is_certain() { "autopilot-certain" } else { "autopilot-uncertain" };
        facts.push(context.fact("command-autopilot", context.text(promise)));
    }
    if session.is_unattended() && !game.is_over() {
        facts.push(context.fact("replay-tempo", session.tempo().label()));
    }
    if let Some(level) = play.template.level_label() {
        facts.push(context.fact("level", context.say(&level)));
    }
    facts.extend(twists::fact(game, context));
    if let Some(day) = play.day {
        facts.push(context.fact("menu-daily", day.format("%m-%d")));
    }
    if let Some(goal) = game.rules().goal {
        facts.push(context.fact("goal", format!("{}/{goal}", session.lead().eaten())));
    }
    facts.push(context.fact("food-value", game.food_value()));
    if !game.is_versus() {
        facts.push(context.fact("length", session.lead().length()));
    }
    facts
}

fn buttons(session: &Session, context: &Context) -> Vec<Control> {
    if session.autopilot().is_some() {
        let tempo = |label, way| {
            context
                .control(label, PlayAction::Steer { keys: 0, way })
                .enabled(session.is_unattended())
        };
        vec![
            tempo("command-slower", Direction::Down),
            tempo("command-faster", Direction::Up),
            context.control("command-path", Setting::ShowsPath(!context.settings.shows_path)),
            context
                .control("take-over", PlayAction::ToggleAutopilot)
                .enabled(session.phase() != Phase::Over),
        ]
    } else if context.by_touch {
        let mut buttons = Vec::new();
        if session.game().rules().pace == Pace::Gears {
            buttons.push(context.control("command-slower", PlayAction::Shift(Shift::Down)));
            buttons.push(context.control("command-faster", PlayAction::Shift(Shift::Up)));
        }
        // Not in play, where a stray thumb would cost the game its rank.
        let waits = matches!(session.phase(), Phase::Ready | Phase::Paused);
        if session.followed().seats().len() == 1 && !session.is_unattended() {
            buttons.push(
                context.control("command-autopilot", PlayAction::ToggleAutopilot).enabled(waits),
            );
        }
        buttons
    } else {
        Vec::new()
    }
}

fn key_hints(session: &Session, seats: Seats, context: &Context) -> Vec<Fact> {
    if session.phase() == Phase::Over || context.by_touch {
        return Vec::new();
    }
    let mut hints = match session.followed().seats() {
        _ if session.is_unattended() => {
            let keys = format!("{}/{}", context.text("key-up"), context.text("key-down"));
            vec![context.hint(keys, "replay-tempo")]
        }
        [_] => {
            let keys = format!("{}/{}", context.steering_name(0), context.steering_name(1));
            vec![context.hint(keys, "hint-steer")]
        }
        people => {
            let hint = |(set, &seat)| {
                Fact::new(context.steering_name(set), context.say(&seats.name(seat, context)))
            };
            people.iter().take(2).enumerate().map(hint).collect()
        }
    };
    let bound = |command, most, meaning| context.hint(context.key_names(command, most), meaning);
    if session.autopilot().is_some() {
        hints.push(bound(Command::Autopilot, 1, "take-over"));
        hints.push(bound(Command::Path, 1, "command-path"));
    }
    hints.push(bound(
        Command::Pause,
        1,
        if session.phase() == Phase::Paused { "resume" } else { "pause" },
    ));
    if session.game().rules().pace == Pace::Gears {
        hints.push(bound(Command::Faster, 2, "command-faster"));
        hints.push(bound(Command::Slower, 2, "command-slower"));
    }
    hints.push(bound(Command::Help, 1, "help"));
    hints
}
