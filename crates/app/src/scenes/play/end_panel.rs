//! The panel of a game that has ended: how it went, what it earned, and what can follow.

use tanchishe_content::stars::{self, StarRules};
use tanchishe_content::templates;
use tanchishe_engine::Outcome;
use tanchishe_storage::Saved;
use tanchishe_text::{Message, msg};

use super::pause_panel::back_to_editor;
use super::{Play, action_after, label_after, shared_level};
use crate::shared::challenges::RunResult;
use crate::shared::seats::Seats;
use crate::shared::{AppRequest, Context, Control, Page, PlayAction, Screen, Surface, daily};
use crate::ui::coat::Coat;
use crate::ui::icon::Icon;
use crate::ui::keys::Command;
use crate::ui::view::PageKind;

/// A player with many older games earns more at once than a panel has room for.
const MOST_NAMED: usize = 3;

pub(super) fn page(play: &Play, context: &Context) -> Page {
    let seats = Seats { replay: play.session.round().header(), game: play.session.game() };
    let mut page = Page::new(
        PageKind::End,
        context.say(&title(play, seats, context)),
        controls(play, context),
    );
    let mut lines = Vec::new();
    if let Some(race) = &play.race {
        lines.push(race.verdict(RunResult::of(&play.session.round().replay())));
    }
    if play.template.players.len() > 1 {
        lines.extend(seats.summary(play.session.followed().seats(), context));
    } else if let Some(star_rules) = &play.star_rules
        && let Some(stars) = play.stars_won()
    {
        page.headline = Some(context.fact("moves", play.session.game().ticks()));
        page.stars = Some(stars);
        lines.extend(against_par(play, star_rules, stars));
        if let Some(count @ 1..) = stars_to_go_on(play, context) {
            lines.push(msg!("end-locked", count = count));
        }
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
    page
}

fn title(play: &Play, seats: Seats, context: &Context) -> Message {
    let is_alone = play.template.players.len() == 1;
    match templates::campaign_level(&play.template) {
        _ if !has_won(play) || !is_alone => seats.result(context),
        _ if play.puzzle.is_some() => msg!("puzzle-solved"),
        Some(entry) => msg!("end-named-cleared", name = entry.name()),
        None => seats.result(context),
    }
}

fn has_won(play: &Play) -> bool {
    play.session.lead().outcome() == Outcome::Won
}

/// How many stars the next level lacks, if there is one. A world that was entered by its name stays open.
fn stars_to_go_on(play: &Play, context: &Context) -> Option<u32> {
    if let Some(puzzle) = play.puzzle {
        return puzzle.next().map(|_| 0);
    }
    let next = templates::next_level(&play.template)
        .and(templates::campaign_position(&play.template))?
        + 1;
    Some(stars::missing_for(&context.progress.ledger, next))
}

fn controls(play: &Play, context: &Context) -> Vec<Control> {
    let next = action_after(&play.session);
    let is_alone = play.template.players.len() == 1;
    let mut controls = Vec::from_iter(back_to_editor(play, context));
    let again =
        context.keyed(label_after(&play.session), next, &context.key_name(Command::Restart));
    let mut others = Vec::new();
    if is_alone && has_won(play) && play.id.is_some() && stars_to_go_on(play, context) == Some(0) {
        let label = if play.puzzle.is_some() { "next-puzzle" } else { "next-level" };
        controls.push(context.control(label, PlayAction::NextLevel));
        others.push(again);
    } else {
        controls.push(again);
    }
    if is_alone && play.session.game().ticks() > 0 {
        let label = if play.race.is_some() { "challenge-answer" } else { "challenge-send" };
        let send = context.control(label, PlayAction::Challenge).icon(Icon::Challenge);
        // Someone who has just cleared a friend's level wants to answer before going on.
        let place = if play.race.is_some() && has_won(play) { 0 } else { controls.len() };
        controls.insert(place, send);
    }

    if play.can_rewind() {
        others.push(context.control("rewind", PlayAction::Rewind));
    }
    if templates::campaign_level(&play.template).is_some() {
        others.push(context.control("map", Screen::Levels));
    }
    others.extend(shared_level::control(play, context));
    if is_alone && play.template.seed.is_none() && play.puzzle.is_none() {
        others.push(context.control("same-seed", PlayAction::SameSeed));
    }
    if let Some(day) = play.day
        && play.is_ranked()
        && play.template.level_name.is_some()
    {
        let tick = play.session.game().rules().fixed_tick;
        others.push(context.control("daily-copy", daily::result(day, play.best, tick, context)));
    }
    if !is_alone && next == PlayAction::Restart {
        others.push(context.control("menu-matches", Screen::Matches));
    }
    others.push(context.control("watch-replay", PlayAction::WatchReplay));
    if context.surface == Surface::Browser {
        others.push(context.control("download-replay", PlayAction::Download));
    }
    if play.link.is_some() {
        others.push(context.control("share", PlayAction::Share));
    }
    let menu_key = if play.is_trial() { "" } else { "Esc" };
    others.push(context.keyed("menu", AppRequest::MainMenu, menu_key));
    controls.extend(others.into_iter().map(Control::minor));
    controls
}

fn against_par(play: &Play, star_rules: &StarRules, stars: u8) -> Vec<Message> {
    let mut lines = Vec::new();
    if let Some(best) = play.fewest_moves() {
        let is_quicker = play.session.game().ticks() < best;
        lines.push(if is_quicker {
            msg!("end-quicker", best = best)
        } else {
            msg!("end-best-moves", best = best)
        });
    }
    if stars == stars::MOST {
        lines.push(msg!("cheer-won"));
    } else if let Some(limit) = star_rules.limit(stars + 1) {
        let id = if stars + 1 == stars::MOST { "end-three-stars" } else { "end-two-stars" };
        lines.push(msg!(id, count = play.session.game().ticks() - limit));
    } else {
        lines.push(msg!("end-no-par"));
    }
    lines
}

fn against_best(play: &Play, context: &Context) -> Vec<Message> {
    let mut lines = vec![verdict(play)];
    if play.session.lead().crash().is_some()
        && let Some(text) = context.mode_text(play.template.mode, "cheer")
    {
        lines.push(msg!("verbatim", text = text));
    }
    lines
}

/// One sentence on how the score compares with the goal, or with the best before it.
fn verdict(play: &Play) -> Message {
    let snake = play.session.lead();
    let score = snake.score();
    let best = play.old_best;
    if play.is_trial() {
        msg!("cheer-trial")
    } else if play.session.round().header().assisted {
        msg!("cheer-assisted")
    } else if let Some(goal) = play.session.game().rules().goal
        && !has_won(play)
    {
        msg!("end-to-goal", count = u64::from(goal).saturating_sub(snake.eaten()))
    } else if score > 0 && best == 0 {
        msg!("end-first")
    } else if score > best {
        msg!("end-record", best = best)
    } else if has_won(play) {
        msg!("cheer-won")
    } else if best == 0 {
        msg!("cheer-again")
    } else {
        msg!("end-short", best = best, count = best + 1 - score)
    }
}

/// The achievements that the game has earned, and the last coat that they open.
fn earnings(play: &Play, context: &Context) -> Vec<Message> {
    let mut lines = Vec::new();
    let names = play.earned.iter().take(MOST_NAMED).map(|id| msg!(format!("feat-{id}")));
    if let Some(names) = names.reduce(|list, next| msg!("list", list = list, next = next)) {
        lines.push(msg!("end-feat", names = names));
    }
    let total = context.progress.ledger.achievements.len();
    let is_new = |coat: &Coat| coat.needs <= total && coat.needs + play.earned.len() > total;
    if let Some(coat) = Coat::ALL.into_iter().rfind(is_new) {
        lines.push(msg!("end-coat", name = msg!(format!("coat-{}", coat.name))));
    }
    lines
}
