//! The picture of a game, with the figures, controls and key hints around it.

use tanchishe_content::puzzles::Puzzle;
use tanchishe_content::{describe, stars, templates};
use tanchishe_engine::{Direction, Pace, Shift};
use tanchishe_formats::speed::{Speed, milliseconds};
use tanchishe_play::{Phase, Session};
use tanchishe_text::{Message, msg};

use super::{Ghost, Play, action_after, label_after};
use crate::settings::Setting;
use crate::shared::seats::{self, Seats};
use crate::shared::{AppRequest, Context, Control, PlayAction, Screen, Stage, twists};
use crate::ui::fact::Fact;
use crate::ui::figures::Emblem;
use crate::ui::icon::Icon;
use crate::ui::keys::{Command, sets_by_place};
use crate::ui::picture::{Item, Look, Picture};
use crate::ui::theme::ThemeName;
use crate::ui::view::{Card, StarMeter};

pub(super) fn stage(play: &Play, context: &Context) -> Stage {
    let session = &play.session;
    let mode = play.template.mode;
    let round = session.round();
    let score = session.lead().score();
    let seats = Seats { replay: round.header(), game: round.game() };
    let (primary, icon, action) = match session.phase() {
        Phase::Ready => ("start", Icon::Play, PlayAction::TogglePause),
        Phase::Running if session.may_skip() => ("skip", Icon::Skip, PlayAction::Skip),
        Phase::Running => ("pause", Icon::Pause, PlayAction::TogglePause),
        Phase::Paused => ("resume", Icon::Play, PlayAction::TogglePause),
        Phase::Over => (label_after(session), Icon::Again, action_after(session)),
    };
    let help = AppRequest::Toggle(Screen::Help);
    let modes = AppRequest::Toggle(Screen::Modes { current: mode, over_game: true });
    let best = if play.is_ranked() { play.best.max(score) } else { play.best };
    // Where stars are to be had, moves count and points do not.
    let (score, best) = match &play.star_rules {
        Some(_) => {
            let best = play.fewest_moves().map_or("-".into(), |ticks| ticks.to_string());
            (context.fact("moves", round.game().ticks()), context.fact("best-moves", best))
        }
        None => (context.fact("score", score), context.fact("best", best)),
    };
    Stage {
        picture: context
            .orientation(round.game(), session.followed())
            .picture_on_screen(picture(play, context)),
        phase: session.phase(),
        glide: session.glide(),
        seats: seats.lines(context),
        has_bar: has_bar(play),
        mode: context.control("menu-mode", modes).value(context.say(&describe::mode(mode))),
        speed: speed_control(play, context),
        primary: context.control(primary, action).icon(icon),
        tools: vec![
            context.control("help", help.clone()).icon(Icon::Help),
            context.control("menu", AppRequest::MainMenu).icon(Icon::Back),
        ],
        score,
        best,
        subject: level(play, context).or_else(|| twists::fact(round.game(), context)),
        goal: goal(session, context),
        meter: meter(play),
        to_beat: play.race.as_ref().map(|race| race.to_beat(context)),
        facts: facts(play, context),
        asides: asides(play, context),
        keys: key_hints(play, seats, context),
        prompt: prompt(play, seats, context).map(|prompt| context.say(&prompt)),
        cards: cards(play, context),
        help: help.into(),
        count: session.count(),
        notes: context
            .mode_text(mode, "notes")
            .iter()
            .flat_map(|notes| notes.lines())
            .map(String::from)
            .collect(),
        timeline: None,
        buttons: buttons(play, context),
    }
}

/// A mode that has a look of its own keeps its controls too.
pub(super) fn has_bar(play: &Play) -> bool {
    ThemeName::of_mode(play.template.mode).is_some()
}

fn meter(play: &Play) -> Option<StarMeter> {
    if !play.is_ranked() || play.session.lead().crash().is_some() {
        return None;
    }
    let rules = play.star_rules.as_ref()?;
    let for_two = rules.limit(2)?;
    let for_three = rules.limit(stars::MOST)?;
    let game = play.session.game();
    // Unless it is over, a clear needs at least one more move.
    let soonest_clear = game.ticks() + u64::from(!game.is_over());
    // The bar runs on past the second star, since the first is never lost.
    let left_after = |moves: u64| (1.0 - moves as f32 / (1.5 * for_two as f32)).max(0.0);
    Some(StarMeter {
        in_reach: 1 + u8::from(soonest_clear <= for_two) + u8::from(soonest_clear <= for_three),
        left: left_after(game.ticks()),
        marks: [0.0, left_after(for_two), left_after(for_three)],
    })
}

/// The level's tip, and the rule of each twist.
fn cards(play: &Play, context: &Context) -> Vec<Card> {
    let rules = play.session.game().rules();
    let of_puzzle = play
        .puzzle
        .map(|puzzle| (puzzle.name(), msg!("puzzle-tip", growth = rules.growth, par = puzzle.par)));
    let tip = of_puzzle
        .or(templates::campaign_level(&play.template).map(|entry| (entry.name(), entry.lesson())));
    let tip = tip.map(|(name, line)| Card {
        emblem: Emblem::Flag,
        name: context.say(&name),
        line: context.say(&line),
    });
    tip.into_iter().chain(twists::cards(play.session.game(), context)).collect()
}

/// The ghost, if it is to be seen. In a puzzle, the player's own would only give the answer away.
fn ghost<'a>(play: &'a Play, context: &Context) -> Option<&'a Ghost> {
    let is_wanted = play.race.is_some() || (context.settings.ghost && play.puzzle.is_none());
    if is_wanted { play.ghost.as_ref() } else { None }
}

fn picture(play: &Play, context: &Context) -> Picture {
    let session = &play.session;
    let next_turn = |seat| session.round().next_turn(seat);
    let mut picture =
        Picture::in_motion(session.game(), session.followed(), &session.glide(), next_turn);
    if let Some(autopilot) = session.autopilot()
        && context.settings.shows_path
    {
        picture.items.extend(autopilot.path().map(|cell| Item { cell, look: Look::Path }));
    }
    picture.is_shared = session.followed().seats().len() > 1 && !session.game().is_over();
    picture.ghost = ghost(play, context).and_then(Ghost::picture);
    if play.puzzle.is_some() {
        picture.number_coming_food(session.game());
    }
    if session.game().is_versus() { picture } else { picture.wearing(context.settings.worn_coat()) }
}

fn prompt(play: &Play, seats: Seats, context: &Context) -> Option<Message> {
    let session = &play.session;
    let can_move = || Direction::ALL.into_iter().any(|way| session.game().view().is_safe(0, way));
    if play.can_undo() && !can_move() {
        return Some(msg!("puzzle-stuck"));
    }
    let people = session.followed().seats();
    match session.phase() {
        _ if play.offered_race().is_some() => None,
        Phase::Running => seats.who_is_out(people, session.may_skip(), context),
        Phase::Ready if !context.by_touch => {
            Some(msg!("prompt-start", key = context.key_name(Command::Pause)))
        }
        Phase::Ready if people.len() == 1 => Some(msg!("prompt-swipe")),
        Phase::Ready => Some(msg!("prompt-swipe-sides")),
        Phase::Paused | Phase::Over => None,
    }
}

fn speed_control(play: &Play, context: &Context) -> Control {
    let game = play.session.game();
    let mode = play.template.mode;
    let name = match (game.rules().pace, game.rules().fixed_tick) {
        (Pace::Steady(own), fixed) => Speed::of_tick(fixed.unwrap_or(own), mode).label(),
        (Pace::Gears, _) => msg!("speed-gear", gear = game.speed()),
        (Pace::Rising, Some(tick)) => milliseconds(tick),
        (Pace::Rising, None) => msg!("speed-rising", speed = game.speed()),
        _ => msg!("speed-per-move"),
    };
    let current = next_speed(play);
    context
        .control(
            "menu-speed",
            AppRequest::Toggle(Screen::Speeds { mode, current, over_game: true }),
        )
        .value(context.say(&name))
        .enabled(matches!(game.rules().pace, Pace::Steady(_)))
}

/// The speed of the next game, which may have been changed during this one.
pub(super) fn next_speed(play: &Play) -> Speed {
    let tick = play.template.setup.rules().fixed_tick;
    tick.map_or(Speed::Normal, |tick| Speed::of_tick(tick, play.template.mode))
}

fn level(play: &Play, context: &Context) -> Option<Fact> {
    if let Some(day) = play.day {
        return Some(context.fact("menu-daily", day.format("%m-%d")));
    }
    let name = play.puzzle.map(Puzzle::name).or_else(|| templates::level_label(&play.template))?;
    Some(context.fact("level", context.say(&name)))
}

fn goal(session: &Session, context: &Context) -> Option<Fact> {
    let goal = session.game().rules().goal?;
    Some(context.fact("goal", format!("{}/{goal}", session.lead().eaten())))
}

/// Who steers, how fast, and whether the game has lost its rank.
fn asides(play: &Play, context: &Context) -> Vec<Fact> {
    let session = &play.session;
    let game = play.session.game();
    let mut facts = Vec::new();
    if let Some(autopilot) = session.autopilot()
        && !game.is_over()
    {
        let promise =
            if autopilot.is_certain() { "autopilot-certain" } else { "autopilot-uncertain" };
        facts.push(context.fact("command-autopilot", context.text(promise)));
    }
    if session.round().header().assisted && session.autopilot().is_none() {
        facts.push(context.fact("ranked", context.text("ranked-no")));
    }
    if session.is_unattended() && !game.is_over() {
        facts.push(context.fact("replay-tempo", session.tempo().label()));
    }
    facts
}

fn facts(play: &Play, context: &Context) -> Vec<Fact> {
    let session = &play.session;
    let game = session.game();
    let mut facts = asides(play, context);
    facts.extend(play.race.as_ref().map(|race| race.to_beat(context)));
    facts.extend(level(play, context).into_iter().chain(goal(session, context)));
    if let Some(star_rules) = &play.star_rules
        && let Some(par) = star_rules.par
    {
        facts.push(context.fact("par", par));
    }
    if let Some(ghost) = ghost(play, context) {
        facts.push(context.fact("ghost", ghost.score()));
    }
    facts.extend(twists::fact(game, context));
    if play.star_rules.is_none() {
        facts.push(context.fact("food-value", game.food_value()));
    }
    if !game.is_versus() {
        facts.push(context.fact("length", session.lead().length()));
    }
    facts
}

fn buttons(play: &Play, context: &Context) -> Vec<Control> {
    let session = &play.session;
    if session.autopilot().is_some() {
        let tempo = |label, way| {
            context
                .control(label, PlayAction::Steer { place: 0, way })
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
    } else if play.puzzle.is_some() {
        vec![context.control("editor-undo", PlayAction::Undo).enabled(play.can_undo())]
    } else if context.by_touch && session.game().rules().pace == Pace::Gears {
        vec![
            context.control("command-slower", PlayAction::Shift(Shift::Down)),
            context.control("command-faster", PlayAction::Shift(Shift::Up)),
        ]
    } else {
        Vec::new()
    }
}

fn key_hints(play: &Play, seats: Seats, context: &Context) -> Vec<Fact> {
    let session = &play.session;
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
            let hint = |(&set, &seat)| {
                Fact::new(
                    context.steering_name(set),
                    context.say(&seats::name(seats.replay, seat, context)),
                )
            };
            sets_by_place(people.len()).iter().zip(people).map(hint).collect()
        }
    };
    if play.puzzle.is_some() {
        hints.push(context.hint(context.letter_name('z'), "editor-undo"));
        hints.push(context.hint(context.key_name(Command::Restart), "restart"));
    }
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
