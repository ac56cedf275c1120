//! The player's things, and what can be done with each.

use tanchishe_content::{daily, describe};
use tanchishe_engine::Game;
use tanchishe_formats::link;
use tanchishe_formats::replay::Replay;
use tanchishe_play::Followed;
use tanchishe_playback::Playback;
use tanchishe_storage::{BEST_KEPT, Errand, KeptGame, NotSaved, OwnLevel, Request, Space, Usage};
use tanchishe_text::{Message, msg, printable};

use crate::shared::seats::Seats;
use crate::shared::{
    Action, AppRequest, Context, Control, Event, Fetched, Page, Question, Scene, Screen, Surface,
    previews,
};
use crate::ui::effect::Effect;
use crate::ui::picture::Picture;
use crate::ui::preview::Preview;
use crate::ui::view::Gauge;

/// A larger board is a smudge in a preview, and slow to draw.
const MOST_CELLS_SHOWN: usize = 10_000;

pub(crate) struct Things {
    usage: Fetched<Usage>,
}

impl Things {
    pub fn new(context: &mut Context) -> Self {
        Self { usage: Fetched::new(Request::Usage, context) }
    }
}

impl Scene for Things {
    fn page(&self, context: &Context) -> Option<Page> {
        let usage = self.usage.get();
        let games = usage.map_or(0, |usage| usage.finished_games);
        let count = if games > 0 { games.to_string() } else { String::new() };
        let make_room = Screen::confirm("keep-best", Errand::KeepOnlyTheBest);
        let controls = vec![
            context.control("menu-kept-games", Screen::Tables).value(count),
            context.control("menu-unfinished", Screen::UnfinishedList),
            context.control("menu-own-levels", Screen::OwnLevels),
            context.explained("export-all", AppRequest::ExportEverything),
            import_control(context),
            context.explained("keep-best", make_room).enabled(games as usize > BEST_KEPT),
        ];
        let problem = context.not_saved.iter().map(|not_saved| context.say(&not_saved.message()));
        Some(Page {
            paragraphs: problem.collect(),
            gauge: usage.and_then(|usage| usage.space).map(|space| gauge(space, context)),
            ..context.list_with_back("menu-things", controls)
        })
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        let Event::Library(news) = event else { return None };
        self.usage.follow(news, context);
        None
    }
}

fn gauge(Space { used, limit }: Space, context: &Context) -> Gauge {
    let megabytes = |bytes: u64| format!("{:.1}", bytes as f64 / 1e6);
    // A browser's limit is an estimate, and Chromium's is 10 GiB even when nothing more fits.
    if context.not_saved.as_ref().is_some_and(NotSaved::is_for_lack_of_room) {
        let label = msg!("storage-used-up", used = megabytes(used));
        return Gauge { percent: 100, label: context.say(&label) };
    }
    let percent = (100 * used / limit.max(1)).min(100) as u8;
    let label = msg!("storage-used", used = megabytes(used), limit = megabytes(limit));
    Gauge { percent, label: context.say(&label) }
}

pub(crate) fn separate_storage(context: &Context) -> Page {
    let controls = vec![import_control(context), context.control("start-afresh", Action::Back)];
    let paragraphs = vec![context.text("separate-storage-line")];
    Page { paragraphs, ..context.list("separate-storage", controls) }
}

fn import_control(context: &Context) -> Control {
    let import: Action = match context.surface {
        Surface::Browser => Effect::PickFile.into(),
        // A file that is dropped on a terminal comes as its path in quotes.
        _ => Question::screen("import", "entry-path", "", |path| {
            Ok(Effect::ReadFile(path.trim().trim_matches(['\'', '"']).into()).into())
        })
        .into(),
    };
    context.explained("import", import)
}

/// How a finished game went, in sentences.
fn story(replay: &Replay, game: &Game, context: &Context) -> Vec<Message> {
    let seats = Seats { replay, game };
    let mut lines = vec![seats.result(context)];
    if replay.seats.len() > 1 {
        let everyone: Vec<usize> = (0..replay.seats.len()).collect();
        lines.extend(seats.summary(&everyone, context));
    } else {
        let standing = replay.standing();
        let score = standing.score;
        let length = standing.length;
        lines.push(msg!("kept-figures", score = score, length = length, moves = replay.ticks));
    }
    lines
}

pub(crate) fn kept_game(kept: KeptGame, context: &Context) -> impl Fn(&Context) -> Page + use<> {
    let KeptGame { path, replay } = kept;
    let mut playback = Playback::new(replay.clone());
    playback.seek(u64::MAX);
    let story = story(&replay, playback.game(), context);
    let preview = (replay.setup.board().size().area() <= MOST_CELLS_SHOWN).then(|| {
        let picture = Picture::of(playback.game(), &Followed::people(&replay)).into();
        Preview { picture, theme: context.settings.theme_of(&replay) }
    });
    move |context| {
        let delete = Action::close_then(Errand::DeleteFinished(path.clone()));
        let controls = vec![
            context.control("watch-replay", Screen::Replay(replay.clone())),
            context.control("export", AppRequest::ExportGame(replay.clone())),
            context.control("delete-game", Screen::confirm("delete-game", delete)),
        ];
        Page {
            title: context.say(&describe::rules(&replay, daily::day_of(&replay).is_some())),
            paragraphs: vec![
                story.iter().map(|line| context.say(line)).collect::<Vec<_>>().join("\n"),
            ],
            preview: preview.clone(),
            ..context.list_with_back("menu-kept-games", controls)
        }
    }
}

pub(crate) fn own_level(own: OwnLevel, context: &Context) -> impl Fn(&Context) -> Page + use<> {
    let is_small = own.level.board.size().area() <= MOST_CELLS_SHOWN;
    let preview = is_small.then(|| previews::level(&own.level, context));
    let query = link::of_level(&own.level);
    let export = AppRequest::HandOver {
        name: format!("{}.level", own.file.stem()),
        text: own.level.to_string(),
    };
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
        let delete = Action::close_then(Errand::DeleteLevel(own.file.name.clone()));
        controls.extend([
            share.enabled(query.is_ok()).detail(problem.unwrap_or_default()),
            context.control("export", export.clone()),
            context.control("delete-level", Screen::confirm("delete-level", delete)),
        ]);
        Page {
            title: printable(&own.level.name),
            preview: preview.clone(),
            ..context.list_with_back("menu-own-levels", controls)
        }
    }
}

/// It says "Copied" only when that is known. A terminal never tells.
pub(crate) fn copy(context: &Context, text: &str) -> Page {
    let title = if context.is_copied { "copied" } else { "copy-this" };
    let mut paragraphs = vec![text.into()];
    if context.surface == Surface::Terminal {
        paragraphs.push(context.text("copy-in-terminal"));
    }
    Page { paragraphs, ..context.list(title, vec![context.control("ok", Action::Back)]) }
}
