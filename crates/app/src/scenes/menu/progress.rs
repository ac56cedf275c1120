//! The player's own page, and those of statistics, achievements and the coats that those open.

use tanchishe_content::stars;
use tanchishe_storage::{ACHIEVEMENTS, Achievement, NotSaved, Progress};
use tanchishe_text::msg;

use crate::settings::Setting;
use crate::shared::{Action, Context, Control, Page, Screen, previews};
use crate::ui::coat::Coat;

fn earned(context: &Context) -> usize {
    let ids = &context.progress.ledger.achievements;
    ACHIEVEMENTS.iter().filter(|achievement| ids.contains(achievement.id)).count()
}

fn coat_name(coat: Option<Coat>, context: &Context) -> String {
    context.text(&format!("coat-{}", Coat::choice_name(coat)))
}

pub(crate) fn me(context: &Context) -> Page {
    let count = format!("{}/{}", earned(context), ACHIEVEMENTS.len());
    let mut controls = Vec::new();
    if let Some(NotSaved::Waiting { .. }) = context.not_saved {
        controls.push(context.explained("menu-not-saved", Screen::Things));
    }
    controls.extend([
        context.explained("menu-scores", Screen::Tables),
        context.control("menu-achievements", Screen::Achievements).value(count),
        context
            .control("menu-coats", Screen::Coats)
            .value(coat_name(context.settings.coat, context)),
        context.control("menu-statistics", Screen::Statistics),
        context.control("menu-matches", Screen::Matches),
        context.explained("menu-unfinished", Screen::UnfinishedList),
        context.control("menu-own-levels", Screen::OwnLevels),
        context.explained("menu-things", Screen::Things),
    ]);
    context.list_with_back("menu-me", controls)
}

pub(crate) fn statistics(context: &Context) -> Page {
    let Progress { statistics, ledger, .. } = &context.progress;
    let seconds = statistics.played.as_secs();
    let time = format!("{}:{:02}:{:02}", seconds / 3_600, seconds / 60 % 60, seconds % 60);
    let facts = vec![
        context.fact("stat-games", statistics.games),
        context.fact("stat-wins", statistics.wins),
        context.fact("stat-time", time),
        context.fact("stat-foods", statistics.foods),
        context.fact("stat-most-foods", statistics.most_foods),
        context.fact("stat-longest", statistics.longest),
        context.fact("stat-ticks", statistics.ticks),
        context.fact("stat-walls", statistics.wall_crashes),
        context.fact("stat-bites", statistics.own_bites),
        context.fact("stat-stars", stars::campaign_total(ledger)),
        context.fact("stat-days", ledger.days.len()),
        context.fact("stat-streak", ledger.longest_streak()),
    ];
    Page { facts, ..context.list("menu-statistics", vec![context.control("back", Action::Back)]) }
}

pub(crate) fn achievements(context: &Context) -> Page {
    let row = |achievement: &Achievement| {
        let is_earned = context.progress.ledger.achievements.contains(achievement.id);
        let standing = if is_earned {
            context.text("feat-earned")
        } else {
            format!("{}/{}", (achievement.count)(&context.progress), achievement.needs)
        };
        context
            .explained(&format!("feat-{}", achievement.id), Screen::Coats)
            .value(standing)
            .chosen(is_earned)
    };
    let page = context.list_with_back("menu-achievements", ACHIEVEMENTS.iter().map(row).collect());
    Page { focus: 0, ..page }
}

pub(crate) fn coats(context: &Context) -> Page {
    let tile = |coat: Option<Coat>| {
        let tile = Control::new(coat_name(coat, context), Setting::Coat(coat))
            .chosen(coat == context.settings.coat)
            .preview(previews::coat(coat, context));
        match coat.map(|coat| coat.needs).filter(|&needs| needs > earned(context)) {
            Some(needs) => tile
                .value(format!("{}/{needs}", earned(context)))
                .detail(context.say(&msg!("coat-locked", count = needs)))
                .enabled(false),
            None => tile,
        }
    };
    let page =
        context.list_with_back("menu-coats", Coat::choices().into_iter().map(tile).collect());
    Page { paragraphs: vec![context.text("coats-line")], ..page }
}
