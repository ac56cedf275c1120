//! The pictures that things are chosen by. Each is a moment of a real game.

use std::sync::{Arc, LazyLock};

use tanchishe_content::campaign::CAMPAIGN;
use tanchishe_content::puzzles::PUZZLES;
use tanchishe_engine::{Mode, Size, Twist, Twists};
use tanchishe_formats::level::Level;
use tanchishe_formats::options::Options;
use tanchishe_play::Round;

use super::Context;
use crate::ui::coat::Coat;
use crate::ui::picture::Picture;
use crate::ui::preview::Preview;
use crate::ui::theme::Theme;

const SMALL: Size = Size::new(10, 7);
const SEED: u64 = 3;
const MOST_TICKS: u64 = 300;

/// The autopilot's game, a little after this many meals.
fn played(options: Options, meals: u64) -> Arc<Picture> {
    let options = Options { size: Some(SMALL), autopilot: true, ..options };
    let mut round = Round::new(&options.template().expect("a small game"), SEED);
    let mut picture = Picture::of(round.game(), &round.followed());
    let mut ticks_after = 0;
    while ticks_after < 2 && round.game().ticks() < MOST_TICKS {
        round.tick();
        if round.game().is_over() {
            break;
        }
        picture = Picture::of(round.game(), &round.followed());
        if round.game().snakes()[0].eaten() >= meals {
            ticks_after += 1;
        }
    }
    Arc::new(picture)
}

fn at_start(options: &Options) -> Option<Arc<Picture>> {
    let round = Round::new(&options.template().ok()?, options.seed.unwrap_or(SEED));
    let mut picture = Picture::of(round.game(), &round.followed());
    picture.number_coming_food(round.game());
    // A board in the dark would show nothing to choose by.
    picture.lights.clear();
    Some(Arc::new(picture))
}

fn of_level(level: &Arc<Level>) -> Arc<Picture> {
    let bare = || Arc::new(Picture::of_things(&level.board, level.board.things()));
    at_start(&Options { level: Some(level.clone()), ..Options::default() }).unwrap_or_else(bare)
}

static PLAIN: LazyLock<Arc<Picture>> = LazyLock::new(|| played(Options::default(), 5));
static MODES: LazyLock<Vec<Arc<Picture>>> =
    LazyLock::new(|| Mode::ALL.iter().map(|&mode| played(Options::new(mode), 4)).collect());
static TWISTS: LazyLock<Vec<Arc<Picture>>> = LazyLock::new(|| {
    Twist::ALL.iter().map(|&twist| twisted(Twists::from_iter([twist]), 5)).collect()
});
static LEVELS: LazyLock<Vec<Arc<Picture>>> =
    LazyLock::new(|| CAMPAIGN.iter().map(|entry| of_level(&entry.level)).collect());
static PUZZLE_STARTS: LazyLock<Vec<Arc<Picture>>> =
    LazyLock::new(|| PUZZLES.iter().filter_map(|puzzle| at_start(&puzzle.options)).collect());

fn twisted(twists: Twists, meals: u64) -> Arc<Picture> {
    played(Options { twists: twists.into(), ..Options::default() }, meals)
}

fn in_mode(picture: &Arc<Picture>, mode: Mode, context: &Context) -> Preview {
    Preview { picture: picture.clone(), theme: context.settings.theme_on(mode, None) }
}

fn on_level(
    picture: &Arc<Picture>,
    mode: Mode,
    level: Option<&Level>,
    context: &Context,
) -> Preview {
    let level = level.map(|level| (level.name.as_str(), level.board.size()));
    Preview { picture: picture.clone(), theme: context.settings.theme_on(mode, level) }
}

pub fn mode(mode: Mode, context: &Context) -> Preview {
    in_mode(&MODES[mode as usize], mode, context)
}

pub fn theme(theme: &'static Theme) -> Preview {
    Preview { picture: PLAIN.clone(), theme }
}

pub fn coat(coat: Option<Coat>, context: &Context) -> Preview {
    in_mode(&Arc::new(Picture::clone(&PLAIN).wearing(coat)), Mode::Classic, context)
}

pub fn twist(twist: Twist, context: &Context) -> Preview {
    in_mode(&TWISTS[twist as usize], Mode::Classic, context)
}

pub fn campaign_level(index: usize, context: &Context) -> Preview {
    on_level(&LEVELS[index], Mode::Classic, Some(&CAMPAIGN[index].level), context)
}

pub fn puzzle(index: usize, context: &Context) -> Preview {
    on_level(&PUZZLE_STARTS[index], Mode::Puzzle, Some(&PUZZLES[index].level), context)
}

/// This is drawn afresh at each call, so a scene should keep it.
pub fn level(level: &Arc<Level>, context: &Context) -> Preview {
    in_mode(&of_level(level), Mode::Classic, context)
}

/// This is drawn afresh at each call, so a scene should keep it.
pub fn game(options: &Options, context: &Context) -> Preview {
    let picture = at_start(options).unwrap_or_else(|| PLAIN.clone());
    on_level(&picture, options.mode, options.level.as_deref(), context)
}
