//! A level that came in a link, and adding it to the player's own.

use std::sync::Arc;

use tanchishe_content::puzzles::Puzzle;
use tanchishe_content::{campaign, daily};
use tanchishe_formats::level::{Level, PORTAL_MARKS, Source};
use tanchishe_formats::replay::Replay;
use tanchishe_formats::template::Template;
use tanchishe_storage::{NotSaved, OwnLevel, Request};
use tanchishe_text::msg;

use super::Play;
use crate::shared::{Context, Control, PlayAction};

impl Play {
    pub fn on_shared_level(template: Template, level: Arc<Level>, context: &mut Context) -> Self {
        Self { shared_level: Some(level), ..Self::start(template, context) }
    }
}

/// The level that a friend's run was played on, unless it is built in.
pub(super) fn of_run(run: &Replay) -> Option<Arc<Level>> {
    let name = run.level_name.clone()?;
    let board = run.setup.board();
    let is_built_in = campaign::position(&name, board.size()).is_some()
        || Puzzle::of(&run.setup).is_some()
        || daily::day_of(run).is_some();
    if is_built_in {
        return None;
    }
    let start = &run.setup.starts()[0];
    let level = Level {
        name,
        board: board.clone(),
        starts: vec![(start.body[0], start.heading)],
        goal: run.setup.rules().goal,
        twists: run.setup.rules().twists,
        source: Source::Own(Vec::new()),
        notes: Vec::new(),
    };
    // A replay can hold a board that no level's file can.
    let can_be_written = level.is_editable() && board.portals().count() <= PORTAL_MARKS.len();
    (can_be_written && level.check_playable().is_ok()).then(|| Arc::new(level))
}

pub(super) fn control(play: &Play, context: &Context) -> Option<Control> {
    play.shared_level.as_ref().map(|_| context.control("add-level", PlayAction::AddLevel).minor())
}

pub(super) fn add(level: Arc<Level>, context: &mut Context) {
    context.ask_then(Request::Levels, move |levels, context| {
        if levels.iter().any(|own: &OwnLevel| own.level.to_string() == level.to_string()) {
            context.notices.tell(msg!("level-is-yours"));
        } else {
            save(Level::clone(&level), context);
        }
        None
    });
}

fn save(level: Level, context: &mut Context) {
    context.ask_then(
        |reply| Request::SaveLevel { level: Box::new(level), file: None, reply },
        |saved, context| {
            let lasts = !matches!(context.not_saved, Some(NotSaved::Everything(_)));
            match saved {
                Ok(file) if lasts => context.notices.tell(msg!("editor-saved", file = file.name)),
                Ok(file) => context.notices.tell(msg!("editor-saved-for-now", file = file.name)),
                Err(problem) => context.warn(msg!("editor-not-saved", problem = problem)),
            }
            None
        },
    );
}
