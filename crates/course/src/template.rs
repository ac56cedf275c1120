//! One text holds a project's file as it is after each step. So the starter, the hints and the
//! finished game cannot drift apart.
//!
//! | in the text | means |
//! |---|---|
//! | `@@ 3..6` | the lines that follow come with step 3, and go with step 6. `3..` stay |
//! | `@@` | the lines that follow are always there |
//! | `@@: NAME` | a comment: the message `course-note-NAME`. It may stand in a `//` comment |
//! | `@@<ID>` | that message |

use std::ops::Range;

use tanchishe_text::Lang;

use crate::projects::Project;

const COMMENT_WIDTH: usize = 88;

struct Line<'a> {
    text: &'a str,
    /// It is there while the count of passed steps is in this range.
    stages: Range<usize>,
}

fn lines(template: &str) -> Vec<Line<'_>> {
    let mut stages = 0..usize::MAX;
    let mut lines = Vec::new();
    for text in template.lines() {
        if text == "@@" {
            stages = 0..usize::MAX;
        } else if let Some((first, end)) =
            text.strip_prefix("@@ ").and_then(|range| range.split_once(".."))
        {
            stages = first.parse().expect("a step")..end.parse().unwrap_or(usize::MAX);
        } else {
            lines.push(Line { text, stages: stages.clone() });
        }
    }
    lines
}

/// The file once `passed` steps are done.
pub fn render(template: &str, passed: usize, project: Project, lang: Lang) -> String {
    let mut file = String::new();
    for line in lines(template).iter().filter(|line| line.stages.contains(&passed)) {
        if let Some((indent, name)) = line.text.split_once("@@: ") {
            let comment = project.with_own_names(&lang.text(&format!("course-note-{name}")));
            let prefix = format!("{}{} ", indent.trim_end_matches("// "), project.comment_mark());
            let options = textwrap::Options::new(COMMENT_WIDTH)
                .initial_indent(&prefix)
                .subsequent_indent(&prefix);
            file += &textwrap::fill(&comment, options);
        } else if let Some((before, rest)) = line.text.split_once("@@<") {
            file += before;
            file += &with_messages(rest, lang);
        } else {
            file += line.text;
        }
        file.push('\n');
    }
    file
}

/// `text` begins just after a `@@<`.
fn with_messages(text: &str, lang: Lang) -> String {
    let filled = |piece: &str| {
        let (id, after) = piece.split_once('>').expect("an id ends");
        lang.text(id) + after
    };
    text.split("@@<").map(filled).collect()
}

/// The lines that step number `step` adds and removes, marked with `+` and `-`, among their neighbours.
pub fn changes(template: &str, step: usize) -> Vec<String> {
    let mut lines = lines(template);
    lines.retain(|line| {
        (line.stages.contains(&step) || line.stages.end == step) && !line.text.contains("@@:")
    });
    let mark = |line: &Line| match line.stages {
        Range { start, .. } if start == step => '+',
        Range { end, .. } if end == step => '-',
        _ => ' ',
    };
    let mut shown = Vec::new();
    // A function has no blank line in it, so each is shown whole or not at all.
    for part in lines.split(|line| line.text.is_empty()) {
        if part.iter().any(|line| mark(line) != ' ') {
            shown.extend(part.iter().map(|line| format!("{} {}", mark(line), line.text)));
            shown.push(String::new());
        }
    }
    shown.pop();
    shown
}
