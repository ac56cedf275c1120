//! The panel of a game that has ended: how it went, what it earned, and what can follow.

use tanchishe_engine::Outcome;
use tanchishe_formats::stars::{self, Challenge};
use tanchishe_storage::Saved;
use tanchishe_text::{Message, msg};

use super::pause_panel::back_to_editor;
use super::{Play, PlayAction};
use crate::scenes::seats::Seats;
use crate::scenes::{Action, Context, Control, Page, Screen, Surface, daily};
use crate::ui::coat::Coat;
use crate::ui::keys::Command;
use crate::ui::view::PageKind;

/// A player with many older games earns more at once than a panel has room for.
const MOST_NAMED: usize = 3;

pub(super) fn page(play: &Play, context: &Context) -> Page {
    let seats = Seats { replay: play.session.round().header(), game: play.session.game() };
    let is_solved = play.puzzle.is_some() && has_won(play);
    let title = context.say(&if is_solved { msg!("puzzle-solved") } else { seats.result(context) });
    let mut page = Page::new(PageKind::End, title, controls(play, context));
    let mut lines = Vec::new();
    if play.template.players.len() > 1 {
        lines.extend(seats.summary(play.session.followed().seats(), context));
    } else if let Some(challenge) =
        play.challenge.as_ref().filter(|_| has_won(play) && play.is_ranked())
    {
        let stars = challenge.stars(&play.session.round().replay());
        page.headline = Some(context.fact("moves", play.session.game().ticks()));
        page.stars = Some(stars);
        lines.extend(against_par(play, challenge, stars));
        let missing = stars_to_go_on(play, context).filter(|&count| count > 0);
        lines.extend(missing.map(|count| msg!("end-locked", count = count)));
    } else {
        page.headline = Some(context.fact("final-score", play.session.lead().score()));
        lines.extend(against_best(play, context));
    }
    if play.saved == Some(Saved::NotYet) && context.not_saved.is_some() {
        lines.push(msg!("game-not-kept"));
    }
    page.paragraphs =
        lines.iter().chain(&earnings(play, context)).map(|line| context.say(line)).collect();
    if play.day == Some(play.began) {
        page.paragraphs.extend(daily::streak(context));
    }
    let goes_on =
        |control: &Control| matches!(control.action, Some(Action::Play(PlayAction::NextLevel)));
    page.focus = page.controls.iter().position(goes_on).unwrap_or(0);
    page
}

fn has_won(play: &Play) -> bool {
    play.session.lead().outcome() == Outcome::Won
}

/// How many stars the next level lacks, if there is one. A world that was entered by its name stays open.
fn stars_to_go_on(play: &Play, context: &Context) -> Option<u32> {
    if let Some(puzzle) = play.puzzle {
        return puzzle.next().map(|_| 0);
    }
    let next = play.template.next_level().and(play.template.campaign_position())? + 1;
    Some(context.progress.ledger.stars_missing(next))
}

fn controls(play: &Play, context: &Context) -> Vec<Control> {
    let (next, is_alone) = (PlayAction::after(&play.session), play.template.players.len() == 1);
    let mut controls = Vec::from_iter(back_to_editor(play, context));
    controls.push(context.keyed(
        PlayAction::label_after(&play.session),
        next,
        &context.key_name(Command::Restart),
    ));
    if is_alone && has_won(play) && play.id.is_some() && stars_to_go_on(play, context) == Some(0) {
        controls.push(context.control(
            if play.puzzle.is_some() { "next-puzzle" } else { "next-level" },
            PlayAction::NextLevel,
        ));
    }
    controls.extend(play.can_rewind().then(|| context.control("rewind", PlayAction::Rewind)));

    let mut others = Vec::new();
    if is_alone && play.template.seed.is_none() && play.puzzle.is_none() {
        others.push(context.control("same-seed", PlayAction::SameSeed));
    }
    if let Some(day) = play.day.filter(|_| play.is_ranked() && play.template.level_name.is_some()) {
        let tick = play.session.game().rules().fixed_tick;
        others.push(context.control("daily-copy", daily::result(day, play.best, tick, context)));
    }
    others.extend(
        (!is_alone && next == PlayAction::Restart)
            .then(|| context.control("menu-matches", Screen::Matches)),
    );
    others.push(context.control("watch-replay", PlayAction::WatchReplay));
    if context.surface == Surface::Browser {
        others.push(context.control("download-replay", PlayAction::Download));
    }
    others.extend(play.link.as_ref().map(|_| context.control("share", PlayAction::Share)));
    let menu_key = if play.is_trial() { "" } else { "Esc" };
    others.push(context.keyed("menu", Action::MainMenu, menu_key));
    controls.extend(others.into_iter().map(Control::minor));
    controls
}

fn against_par(play: &Play, challenge: &Challenge, stars: u8) -> Vec<Message> {
    let before = play.ghost.as_ref().and_then(|ghost| ghost.winning_ticks());
    let record = before.map(|best| match play.session.game().ticks() < best {
        true => msg!("end-quicker", best = best),
        false => msg!("end-best-moves", best = best),
    });
    let next_star = match challenge.limit(stars + 1) {
        _ if stars == stars::MOST => msg!("cheer-won"),
        Some(limit) => msg!("end-next-star", moves = limit),
        None => msg!("end-no-par"),
    };
    record.into_iter().chain([next_star]).collect()
}

fn against_best(play: &Play, context: &Context) -> Vec<Message> {
    let (snake, best) = (play.session.lead(), play.old_best);
    let goal = play.session.game().rules().goal.filter(|_| !has_won(play));
    let common = match (snake.score(), goal) {
        _ if play.id.is_none() => msg!("cheer-trial"),
        _ if play.session.round().header().assisted => msg!("cheer-assisted"),
        (_, Some(goal)) => {
            msg!("end-to-goal", count = u64::from(goal).saturating_sub(snake.eaten()))
        }
        (1.., _) if best == 0 => msg!("end-first"),
        (score, _) if score > best => msg!("end-record", best = best),
        _ if has_won(play) => msg!("cheer-won"),
        _ if best == 0 => msg!("cheer-again"),
        (score, _) => msg!("end-short", best = best, count = best + 1 - score),
    };
    let own = context.mode_text(play.template.mode, "cheer").filter(|_| snake.crash().is_some());
    [common].into_iter().chain(own.map(|text| msg!("verbatim", text = text))).collect()
}

fn earnings(play: &Play, context: &Context) -> Vec<Message> {
    let names = play.earned.iter().take(MOST_NAMED).map(|id| msg!(format!("feat-{id}")));
    let feats = names.reduce(|list, next| msg!("list", list = list, next = next));
    let now = context.progress.ledger.achievements.len();
    let is_new = |coat: &Coat| coat.needs <= now && coat.needs + play.earned.len() > now;
    let coat = Coat::ALL.into_iter().rfind(is_new).map(|coat| msg!(format!("coat-{}", coat.name)));
    let feats = feats.map(|names| msg!("end-feat", names = names));
    feats.into_iter().chain(coat.map(|name| msg!("end-coat", name = name))).collect()
}
