//! `tanchishe learn`: a course in which a learner writes their own Snake.

mod folder;
mod play;
mod watch;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Subcommand};
use tanchishe_course::{HINTS_A_STEP, Project, Step, Verdict, progress_line};
use tanchishe_host::on_ending_signal;
use tanchishe_text::{Lang, Message, msg};

use self::folder::Folder;
use crate::output;

const EXAMPLES: &str = "  tanchishe learn start my-snake --in c
  tanchishe learn my-snake
  tanchishe learn hint my-snake";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    place: Place,
}

#[derive(Args)]
struct Place {
    #[arg(value_name = "DIR", default_value = ".", hide_default_value = true)]
    project_folder: PathBuf,
}

#[derive(Subcommand)]
enum Command {
    #[command(display_name = "learn-start")]
    Start {
        #[arg(value_name = "DIR")]
        new_folder: PathBuf,
        #[arg(long = "in", value_name = "LANGUAGE")]
        project_language: String,
        #[arg(long)]
        solved: bool,
    },
    #[command(display_name = "learn-check")]
    Check {
        #[command(flatten)]
        place: Place,
        #[arg(long)]
        json: bool,
    },
    #[command(display_name = "learn-play")]
    Play(Place),
    #[command(display_name = "learn-hint")]
    Hint(Place),
}

pub fn run(flags: &Flags, lang: Lang) -> Result<ExitCode, Message> {
    on_ending_signal(|| {
        tanchishe_terminal::give_back();
        tanchishe_judge::end_all()
    });
    match &flags.command {
        None => watch::run(&Folder::open(&flags.place.project_folder)?, lang),
        Some(Command::Start { new_folder, project_language, solved }) => {
            let project =
                Project::parse(project_language).map_err(|problem| problem.within("--in"))?;
            start(new_folder, project, *solved, lang)
        }
        Some(Command::Check { place, json }) => {
            check(&Folder::open(&place.project_folder)?, *json, lang)
        }
        Some(Command::Play(place)) => play::run(&Folder::open(&place.project_folder)?, lang),
        Some(Command::Hint(place)) => hint(Folder::open(&place.project_folder)?, lang),
    }
}

fn print(lines: &[String]) -> Result<ExitCode, Message> {
    output::print(|output| Ok(writeln!(output, "{}", lines.join("\n"))?))
}

fn start(path: &Path, project: Project, is_solved: bool, lang: Lang) -> Result<ExitCode, Message> {
    let folder = Folder::create(path, project, if is_solved { Step::ALL.len() } else { 0 }, lang)?;
    if is_solved {
        return print(&tanchishe_course::ending(project, &folder.quoted(), lang));
    }
    print(&[lang.say(&msg!(
        "course-started",
        file = folder.own_file().display(),
        folder = folder.quoted()
    ))])
}

/// The progress, and then the failure or the end of the course.
fn report(verdict: &Verdict, folder: &Folder, lang: Lang) -> Vec<String> {
    let body = match &verdict.failure {
        Some(failure) => failure.lines(folder.project, lang),
        None => tanchishe_course::ending(folder.project, &folder.quoted(), lang),
    };
    // A file that does not compile says nothing about how far its writer has come.
    if verdict.pupil.is_none() {
        return body;
    }
    [vec![progress_line(verdict.passed, lang), String::new()], body].concat()
}

fn check(folder: &Folder, as_json: bool, lang: Lang) -> Result<ExitCode, Message> {
    let verdict = folder.check(&folder.source()?)?;
    let lines = report(&verdict, folder, lang);
    if as_json {
        let slip = verdict.failure.as_ref().map(|failure| failure.slip.id());
        let json = serde_json::json!({
            "steps": Step::ALL.len(),
            "passed": verdict.passed,
            "step": verdict.step().map(Step::name),
            "slip": slip.map(|id| id.trim_start_matches("course-").trim_start_matches("slip-")),
            "report": lines.join("\n"),
        });
        output::print(|output| Ok(output::json(output, &json)?))?;
    } else {
        print(&lines)?;
    }
    Ok(if verdict.failure.is_none() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn hint(mut folder: Folder, lang: Lang) -> Result<ExitCode, Message> {
    let verdict = folder.check(&folder.source()?)?;
    let Some(step) = verdict.step().filter(|_| verdict.pupil.is_some()) else {
        return print(&report(&verdict, &folder, lang));
    };
    let shown =
        if folder.course.hinted_step == step.name() { folder.course.hints_shown } else { 0 };
    let level = shown.min(HINTS_A_STEP - 1) + 1;
    folder.note_hint(step, level)?;
    let heading = vec![progress_line(verdict.passed, lang), String::new()];
    print(&[heading, tanchishe_course::hint(step, level, folder.project, lang)].concat())
}
