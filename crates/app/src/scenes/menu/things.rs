//! The player's things, and what can be done with each.

use tanchishe_formats::replay::Playback;
use tanchishe_formats::{daily, describe, link};
use tanchishe_play::Followed;
use tanchishe_storage::{KeptGame, OwnLevel, Request};
use tanchishe_text::printable;

use crate::scenes::{Action, Context, Page, Question, Screen, Surface, previews};
use crate::ui::effect::Effect;
use crate::ui::picture::Picture;
use crate::ui::view::Preview;

/// A larger board is a smudge in a preview, and slow to draw.
const MOST_CELLS_SHOWN: usize = 10_000;

pub(crate) fn overview(context: &Context) -> Page {
    let import: Action = match context.surface {
        Surface::Browser => Effect::PickFile.into(),
        // A file that is dropped on a terminal comes as its path in quotes.
        _ => Question::screen("import", "entry-path", "", |path| {
            Ok(Effect::ReadFile(path.trim().trim_matches(['\'', '"']).into()).into())
        })
        .into(),
    };
    let controls = vec![
        context.control("menu-kept-games", Screen::Tables),
        context.control("menu-unfinished", Screen::UnfinishedList),
        context.control("menu-own-levels", Screen::OwnLevels),
        context.explained("export-all", Request::Backup),
        context.explained("import", import),
    ];
    context.list_with_back("menu-things", controls)
}

pub(crate) fn kept_game(kept: KeptGame, context: &Context) -> impl Fn(&Context) -> Page + use<> {
    let KeptGame { path, replay } = kept;
    let preview = (replay.setup.board().size().area() <= MOST_CELLS_SHOWN).then(|| {
        let mut playback = Playback::new(replay.clone());
        playback.seek(u64::MAX);
        let picture = Picture::of(playback.game(), &Followed::people(&replay)).into();
        Preview { picture, theme: context.settings.theme_of(replay.mode) }
    });
    move |context| {
        let delete = Action::answer(Request::DeleteFinished(path.clone()));
        let controls = vec![
            context.control("watch-replay", Screen::Replay(replay.clone())),
            context.control("export", Action::ExportGame(replay.clone())),
            context.control("delete-game", Screen::confirm("delete-game", delete)),
        ];
        Page {
            title: context.say(&describe::rules(&replay, daily::day_of(&replay).is_some())),
            paragraphs: vec![context.say(&replay.standing().describe(replay.ticks))],
            preview: preview.clone(),
            ..context.list_with_back("menu-kept-games", controls)
        }
    }
}

pub(crate) fn own_level(own: OwnLevel, context: &Context) -> impl Fn(&Context) -> Page + use<> {
    let is_small = own.level.board.size().area() <= MOST_CELLS_SHOWN;
    let preview = is_small.then(|| previews::level(&own.level, context));
    let query = link::of_level(&own.level);
    move |context| {
        let mut controls =
            vec![context.control("menu-play", context.settings.level_game(own.level.clone()))];
        if context.surface != Surface::Terminal
            && own.level.is_editable()
            && !context.editor_is_open
        {
            controls.push(context.control("edit-level", Screen::Editor(Some(own.clone()))));
        }
        let share = context
            .control("share-level", Screen::Copy(context.link(query.as_deref().unwrap_or(""))));
        let problem = query.as_ref().err().map(|problem| context.say(problem));
        let delete = Action::answer(Request::DeleteLevel(own.file.clone()));
        controls.extend([
            share.enabled(query.is_ok()).detail(problem.unwrap_or_default()),
            context.control("export", Action::ExportLevel(own.clone())),
            context.control("delete-level", Screen::confirm("delete-level", delete)),
        ]);
        Page {
            title: printable(&own.level.name),
            preview: preview.clone(),
            ..context.list_with_back("menu-own-levels", controls)
        }
    }
}

/// The text is shown too, since not every terminal or browser lets a program copy.
pub(crate) fn copied(context: &Context, text: &str) -> Page {
    let page = context.list("copied", vec![context.control("ok", Action::Back)]);
    Page { paragraphs: vec![text.into()], ..page }
}
