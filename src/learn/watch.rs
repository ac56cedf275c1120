//! Shows the lesson, and checks again each time that the learner's file is saved.

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use notify::{RecursiveMode, Watcher};
use tanchishe_course::{Step, Verdict, progress_line};
use tanchishe_host::cli;
use tanchishe_text::{Lang, Message, msg};

use super::folder::Folder;
use super::{print, report};

/// An editor saves in several writes. The file is read once it has been quiet for this long.
const QUIET: Duration = Duration::from_millis(30);

#[derive(PartialEq, Eq)]
enum Wake {
    FolderChanged,
    Enter,
}

pub fn run(folder: &Folder, lang: Lang) -> Result<ExitCode, Message> {
    let (sender, wakes) = mpsc::channel();
    let _watcher = watch(folder, sender.clone())?;
    std::thread::spawn(move || io::stdin().lines().try_for_each(|_| sender.send(Wake::Enter)));

    let mut source = folder.source()?;
    let mut verdict = folder.check(&source)?;
    // The furthest step whose lesson has been shown.
    let mut taught: Option<Step> = None;
    let mut wants_lesson = false;
    loop {
        let Some(step) = verdict.step() else { return show(report(&verdict, folder, lang)) };
        let is_new = taught.is_none_or(|taught| step > taught);
        let shows_lesson = verdict.pupil.is_some() && (is_new || wants_lesson);
        if shows_lesson {
            show_lesson(step, is_new && taught.is_some(), folder, lang)?;
            taught = taught.max(Some(step));
        } else {
            show_failure(&verdict, folder, lang)?;
        }

        match next_source(&wakes, folder, &source, lang) {
            Some(saved) => {
                source = saved;
                verdict = folder.check(&source)?;
                wants_lesson = false;
            }
            None => wants_lesson = !shows_lesson,
        }
    }
}

/// Many editors save by replacing the file, so its folder is what is watched.
fn watch(folder: &Folder, sender: Sender<Wake>) -> Result<impl Watcher, Message> {
    let file = folder.own_file();
    let cannot = |error| msg!("course-cannot-watch", cause = error).within(file.display());
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        // Reading the file is an event too, and must not lead to another reading.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            let _ = sender.send(Wake::FolderChanged);
        }
    })
    .map_err(cannot)?;
    watcher.watch(file.parent().unwrap_or(&file), RecursiveMode::NonRecursive).map_err(cannot)?;
    Ok(watcher)
}

/// Waits until the file's text has changed. Returns `None` if Enter is pressed first.
fn next_source(wakes: &Receiver<Wake>, folder: &Folder, old: &str, lang: Lang) -> Option<String> {
    while wakes.recv().ok()? == Wake::FolderChanged {
        while wakes.recv_timeout(QUIET).is_ok() {}
        match folder.source() {
            Ok(source) if source != old => return Some(source),
            Ok(_) => {}
            Err(problem) => cli::warn(lang, &problem),
        }
    }
    None
}

fn show(mut lines: Vec<String>) -> Result<ExitCode, Message> {
    if io::stdout().is_terminal() {
        tanchishe_terminal::clear();
    } else {
        lines.push(String::new());
    }
    print(&lines)
}

fn show_lesson(
    step: Step,
    follows_a_pass: bool,
    folder: &Folder,
    lang: Lang,
) -> Result<ExitCode, Message> {
    let mut lines = Vec::from_iter(follows_a_pass.then(|| lang.text("course-well-done")));
    lines.extend([progress_line(step.number() - 1, lang), String::new()]);
    lines.extend(tanchishe_course::lesson(step, folder.project, lang));
    let footer = msg!("course-under-lesson", file = folder.own_file().display());
    lines.extend([String::new(), lang.say(&footer)]);
    show(lines)
}

fn show_failure(verdict: &Verdict, folder: &Folder, lang: Lang) -> Result<ExitCode, Message> {
    let mut lines = report(verdict, folder, lang);
    let id = if verdict.pupil.is_some() { "course-under-failure" } else { "course-under-error" };
    lines.extend([String::new(), lang.say(&msg!(id, folder = folder.quoted()))]);
    show(lines)
}
