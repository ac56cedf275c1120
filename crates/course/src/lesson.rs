//! The screens that teach: a lesson, its hints, and the end of the course.

use tanchishe_text::{Lang, msg};

use crate::projects::Project;
use crate::steps::Step;
use crate::template;

/// A nudge, then more, then the solution.
pub const HINTS_A_STEP: usize = 3;
const WIDTH: usize = 78;

pub(crate) fn paragraph(text: &str, project: Project) -> Vec<String> {
    textwrap::wrap(&project.with_own_names(text), WIDTH).into_iter().map(String::from).collect()
}

fn text_of(step: Step, suffix: &str, lang: Lang) -> String {
    lang.text(&format!("lesson-{}{suffix}", step.name()))
}

/// A bar of the steps that have passed, with the name of the next.
pub fn progress_line(passed: usize, lang: Lang) -> String {
    let all = Step::ALL.len();
    let words = match Step::ALL.get(passed) {
        Some(&step) => msg!(
            "course-step",
            number = step.number(),
            all = all,
            title = text_of(step, "-title", lang)
        ),
        None => msg!("course-all-passed", all = all),
    };
    format!("[{}{}] {}", "#".repeat(passed), ".".repeat(all - passed), lang.say(&words))
}

pub fn lesson(step: Step, project: Project, lang: Lang) -> Vec<String> {
    let mut lines: Vec<String> =
        project.with_own_names(step.picture()).lines().map(String::from).collect();
    lines.push(String::new());
    lines.extend(paragraph(&text_of(step, "", lang), project));
    // What only one language needs to be told has a message of its own.
    let aside = format!("lesson-{}-in-{}", step.name(), project.name());
    if lang.has(&aside) {
        lines.extend(paragraph(&lang.text(&aside), project));
    }
    lines
}

/// `level` runs from 1 to [`HINTS_A_STEP`].
pub fn hint(step: Step, level: usize, project: Project, lang: Lang) -> Vec<String> {
    let (words, next) = match level {
        1 => (text_of(step, "-nudge", lang), "course-hint-again"),
        2 => (text_of(step, "-more", lang), "course-hint-last"),
        _ => {
            let mut lines = paragraph(&lang.text("course-solution"), project);
            lines.push(String::new());
            lines.extend(template::changes(project.own_template(), step.number()));
            return lines;
        }
    };
    [paragraph(&words, project), paragraph(&lang.text(next), project)].join(&String::new())
}

/// `folder` is quoted for a shell.
pub fn ending(project: Project, folder: &str, lang: Lang) -> Vec<String> {
    let mut commands = vec![format!("  cd {folder}")];
    commands.extend(project.commands().iter().map(|command| format!("  {command}")));
    let said = |id| paragraph(&lang.text(id), project);
    [said("course-ending"), commands, said("course-ideas")].join(&String::new())
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthStr;

    use super::*;

    #[test]
    fn every_lesson_fits_one_screen_with_its_heading_and_its_footer() {
        for lang in Lang::ALL {
            for project in Project::ALL {
                for step in Step::ALL {
                    let lines = lesson(step, project, lang);
                    assert!(
                        lines.len() <= 17,
                        "{step:?} in {project:?} and {lang:?} has {}",
                        lines.len()
                    );
                    assert!(
                        lines.iter().all(|line| line.width() < 80 && !line.contains('`')),
                        "{lines:#?}"
                    );
                    for level in 1..=HINTS_A_STEP {
                        assert!(hint(step, level, project, lang).len() > 2);
                    }
                }
            }
        }
    }

    #[test]
    fn a_solution_shows_only_the_functions_that_its_step_changes() {
        let shown = hint(Step::Board, HINTS_A_STEP, Project::Java, Lang::En).join("\n");
        let expected = "      boolean isInside(int x, int y) {\n-         return false;\n\
            +         return x >= 0 && x < width && y >= 0 && y < height;\n      }";
        assert!(shown.ends_with(&format!("\n\n{expected}")), "{shown}");
    }
}
