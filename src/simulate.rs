//! `tanchishe simulate`: plays given moves without a screen.

mod simulation;

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use tanchishe_engine::{Mode, Pace};
use tanchishe_formats::case::{self, CaseFile, Form};
use tanchishe_formats::moves::{Move, MoveReader, MoveStream};
use tanchishe_formats::options::Options;
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_formats::twists::TwistChoice;
use tanchishe_host::{GameFlags, cli, files};
use tanchishe_play::Round;
use tanchishe_text::{Lang, Message, msg};

use self::simulation::{Answer, Simulation};
use crate::output::{self, Output, Stop};

const EXAMPLES: &str = "  tanchishe simulate --size 3x2 --food '[[1,2],[0,1]]' --moves RDRULU
  tanchishe simulate case.json --trace
  tanchishe simulate --mode console --seed 1 --moves '..+D..' --json
  tanchishe simulate --size 10000x10000 --moves - < moves.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[arg(value_name = "FILE", conflicts_with_all = ["food", "moves"])]
    case_file: Option<PathBuf>,
    #[arg(long, value_name = "LIST")]
    food: Option<String>,
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    #[arg(long)]
    trace: bool,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameFlags,
}

pub fn run(flags: &Flags, lang: Lang) -> Result<ExitCode, Message> {
    output::print(|output| match (&flags.case_file, flags.moves.as_deref()) {
        (Some(path), _) => flags.play_case(path, lang, output),
        (None, Some(moves)) => flags.play_moves(moves, lang, output),
        (None, None) => Err(msg!("error-needs-moves").into()),
    })
}

impl Flags {
    fn play_case(&self, path: &Path, lang: Lang, output: &mut Output) -> Result<(), Stop> {
        let CaseFile { case, form, output: expected, warning } =
            files::load(path, MAX_FILE_BYTES, CaseFile::parse)?;
        let warn = |warning: Message| cli::warn(lang, &warning.within(files::name(path)));
        if let Some(warning) = warning {
            warn(warning);
        }
        let options = self.game.options_for_case(&case, "FILE")?;
        let answer =
            if form == Form::Calls { Answer::List(case.moves.len()) } else { Answer::Lines };
        let mut simulation = self.simulation(&options, answer)?;
        simulation.play(case.moves.iter().map(|&way| Move::Tick(Some(way))), output)?;
        if let Some(difference) =
            expected.and_then(|scores| simulation.difference(&scores, case.moves.len()))
        {
            warn(difference);
        }
        Ok(simulation.finish(output)?)
    }

    fn play_moves(&self, moves: &str, lang: Lang, output: &mut Output) -> Result<(), Stop> {
        let options = self.options(lang)?;
        let reader = MoveReader::new(options.mode.rules().pace == Pace::PerMove);
        let mut simulation = self.simulation(&options, Answer::Lines)?;
        if moves == "-" {
            stream(MoveStream::new(reader), &mut simulation, output)?;
        } else {
            let moves = reader.read_all(moves).map_err(|problem| problem.within("--moves"))?;
            simulation.play(moves, output)?;
        }
        Ok(simulation.finish(output)?)
    }

    fn options(&self, lang: Lang) -> Result<Options, Message> {
        // A level has its own rules, as in `play`. With a list of food it is the board of a puzzle.
        let plays_a_level = self.game.texts.text("level").is_some() && self.food.is_none();
        let default_mode = if plays_a_level { Mode::Classic } else { Mode::Puzzle };
        let mut options = self.game.options(default_mode)?;
        let size = options.size.unwrap_or(options.mode.size());
        if let Some((food, warning)) =
            cli::flag("--food", &self.food, |list| case::parse_food(list, size))?
        {
            options.listed_food = Some(food);
            if let Some(warning) = warning {
                cli::warn(lang, &warning.within("--food"));
            }
        }
        // Without a seed to draw food from, the puzzle is just what the flags give.
        if options.mode == Mode::Puzzle
            && options.seed.is_none()
            && options.level.is_none()
            && options.twists == TwistChoice::default()
        {
            if options.size.is_none() {
                return Err(msg!("error-needs-size"));
            }
            options.listed_food.get_or_insert_default();
        }
        Ok(options)
    }

    fn simulation(&self, options: &Options, answer: Answer) -> Result<Simulation, Message> {
        let round = Round::new(&self.game.texts.template(options)?, options.seed.unwrap_or(0));
        let answer = if self.json { Answer::Json } else { answer };
        Ok(Simulation::new(round.unrecorded(), answer, self.trace))
    }
}

/// Answers each piece of input before waiting for the next, so another program can play along.
fn stream(
    mut moves: MoveStream,
    simulation: &mut Simulation,
    output: &mut Output,
) -> Result<(), Stop> {
    let named = |problem: Message| problem.within(msg!("place-standard-input"));
    let mut input = io::stdin().lock();
    while !simulation.has_ended() {
        let bytes = input.fill_buf().map_err(|error| named(files::explain(error)))?;
        let length = bytes.len();
        for step in moves.feed(bytes) {
            simulation.play([step.map_err(named)?], output)?;
            if simulation.has_ended() {
                break;
            }
        }
        output.flush()?;
        input.consume(length);
        if length == 0 {
            break;
        }
    }
    Ok(())
}
