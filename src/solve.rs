//! `tanchishe solve`: a bot plays many games without a screen.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use serde::Serialize;
use tanchishe_bot::{Autopilot, FixedCycle, Greedy};
use tanchishe_engine::{Mode, Outcome};
use tanchishe_formats::replay::{MAX_TICKS, Replay};
use tanchishe_formats::value;
use tanchishe_host::cli::flag;
use tanchishe_host::{GameFlags, date, files, write_whole};
use tanchishe_play::{Controller, Round};
use tanchishe_text::{Lang, Message, msg};

use crate::output;

const EXAMPLES: &str = "  tanchishe solve --size 10x10 --games 1000
  tanchishe solve --size 20x20 --agent cycle --json
  tanchishe solve --level spiral --games 5 --record replays";

const DEFAULT_GAMES: u32 = 10;
const MAX_GAMES: u32 = 10_000_000;
const MAX_THREADS: usize = 1_024;

/// A bot that eats nothing for this many ticks for each cell of the board is going round in
/// circles.
const STARVING_TICKS_PER_CELL: u64 = 8;
/// It gets this many ticks more, which matter on tiny boards.
const STARVING_EXTRA_TICKS: u64 = 100;
/// A larger board buys no more ticks.
const STARVING_MAX_CELLS: usize = 1 << 20;

pub const AGENTS: [Agent; 3] = [
    ("autopilot", Controller::autopilot),
    ("cycle", || Controller::Bot(Box::new(FixedCycle::new()))),
    ("greedy", || Controller::Bot(Box::new(Greedy::new()))),
];
type Agent = (&'static str, fn() -> Controller);

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    games: Option<String>,
    #[arg(long)]
    agent: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    threads: Option<String>,
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameFlags,
}

struct Played {
    outcome: Outcome,
    ticks: u64,
    score: u64,
    certain: bool,
}

#[derive(Serialize)]
struct Summary {
    agent: &'static str,
    games: u64,
    won: u64,
    /// Whether the autopilot had proof of a win from the first move of every game.
    guaranteed: bool,
    mean_ticks: f64,
    deviation: f64,
    mean_score: f64,
    outcomes: BTreeMap<&'static str, u64>,
    seconds: f64,
}

pub fn run(flags: &Flags, lang: Lang) -> Result<ExitCode, Message> {
    let games = flag("--games", &flags.games, |text| value::number(text, 1..=MAX_GAMES))?
        .unwrap_or(DEFAULT_GAMES);
    let agent =
        flag("--agent", &flags.agent, |text| value::choice(text, &AGENTS, |(name, _)| name))?;
    let threads = flag("--threads", &flags.threads, |text| value::number(text, 1..=MAX_THREADS))?;
    let (agent, controller) = agent.unwrap_or(AGENTS[0]);
    let template = flags.game.texts.template(&flags.game.options(Mode::Classic)?)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
    let pool = pool.map_err(|error| msg!("verbatim", text = error))?;

    let start = Instant::now();
    let progress = output::progress_bar(games.into());
    let one_game = |index: u32| {
        let seed = template.seed.unwrap_or(0).wrapping_add(index.into());
        let mut round = Round::new(&template, seed);
        let played = play(&mut round, controller());
        if let Some(folder) = &flags.record {
            let mode = template.mode.name();
            let size = template.setup.board().size();
            let path = folder.join(format!("{mode}-{size}-{agent}-{seed}.replay"));
            let replay = Replay { assisted: true, date: date().to_utc(), ..round.replay() };
            let written = write_whole(&path, replay.to_string().as_bytes());
            written.map_err(|error| files::explain(error).within(files::name(&path)))?;
        }
        progress.inc(1);
        Ok(played)
    };
    // The games are collected in order, so that the sums do not depend on the number of threads.
    let played: Result<Vec<Played>, Message> =
        pool.install(|| (0..games).into_par_iter().map(one_game).collect());
    progress.finish_and_clear();
    let summary = summarise(agent, &played?, start.elapsed());
    output::print(|output| {
        if flags.json {
            output::json(output, &summary)?;
        } else {
            for line in describe(&summary, lang) {
                writeln!(output, "{}", lang.say(&line))?;
            }
        }
        Ok(())
    })
}

fn play(round: &mut Round, agent: Controller) -> Played {
    let seat = round.followed().lead();
    round.hand_over(seat, agent);
    let cells = round.game().board().size().area().min(STARVING_MAX_CELLS) as u64;
    let starving_ticks = STARVING_EXTRA_TICKS + STARVING_TICKS_PER_CELL * cells;
    let mut certain = !round.game().is_out_of_food();
    let mut eaten = 0;
    let mut last_meal = 0;
    while !round.game().is_over() {
        let game = round.game();
        if game.snakes()[seat].eaten() > eaten {
            eaten = game.snakes()[seat].eaten();
            last_meal = game.ticks();
        }
        let starves = game.ticks() - last_meal > starving_ticks || game.is_out_of_food();
        // Some twists cut the snake short, so that it could go on for ever.
        let has_had_enough =
            !game.rules().twists.is_empty() && eaten >= game.board().size().area() as u64;
        if ((starves || has_had_enough) && !game.is_versus()) || game.ticks() == MAX_TICKS {
            round.quit();
        } else {
            round.tick();
            certain &= round.autopilot(seat).is_some_and(Autopilot::is_certain);
        }
    }
    let game = round.game();
    let snake = &game.snakes()[seat];
    Played { outcome: snake.outcome(), ticks: game.ticks(), score: snake.score(), certain }
}

fn summarise(agent: &'static str, played: &[Played], time: Duration) -> Summary {
    let mean = |figure: &dyn Fn(&Played) -> f64| {
        played.iter().map(figure).sum::<f64>() / played.len() as f64
    };
    let mean_ticks = mean(&|game| game.ticks as f64);
    let mut outcomes = BTreeMap::new();
    for game in played {
        *outcomes.entry(game.outcome.name()).or_default() += 1;
    }
    Summary {
        agent,
        games: played.len() as u64,
        won: outcomes.get(Outcome::Won.name()).copied().unwrap_or(0),
        guaranteed: played.iter().all(|game| game.certain),
        mean_ticks,
        deviation: mean(&|game| (game.ticks as f64 - mean_ticks).powi(2)).sqrt(),
        mean_score: mean(&|game| game.score as f64),
        outcomes,
        seconds: time.as_secs_f64(),
    }
}

fn describe(summary: &Summary, lang: Lang) -> Vec<Message> {
    let tenths = |figure: f64| format!("{figure:.1}");
    let others = summary.outcomes.iter().filter(|&(&name, _)| name != Outcome::Won.name());
    let others: String = others
        .map(|(name, count)| {
            format!("{}{} {count}", lang.text("list-comma"), lang.text(&format!("outcome-{name}")))
        })
        .collect();
    let mut lines = vec![
        msg!("solve-wins", won = summary.won, games = summary.games, outcomes = others),
        msg!(
            "solve-moves",
            mean = tenths(summary.mean_ticks),
            deviation = tenths(summary.deviation),
            score = tenths(summary.mean_score)
        ),
        msg!("solve-time", seconds = format!("{:.2}", summary.seconds)),
    ];
    if summary.agent == "autopilot" && !summary.guaranteed {
        lines.push(msg!("solve-no-guarantee"));
    }
    lines
}
