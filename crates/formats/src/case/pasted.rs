//! From an example as an interview site shows it to plain JSON.

use tanchishe_text::half_width;

const OUTPUT_LABELS: [&str; 4] = ["output", "expected", "输出", "輸出"];
const OTHER_LABELS: [&str; 3] = ["explanation", "解释", "解釋"];

pub struct Pasted {
    /// The case alone, with every line and column where it was.
    pub json: String,
    /// What the text after it gives as the answer.
    pub output: Option<Vec<i64>>,
}

/// Turns a full-width sign into ASCII, and Python's quotes and tuples into JSON's.
fn plain(c: char) -> char {
    match half_width(c) {
        '\'' => '"',
        '(' => '[',
        ')' => ']',
        plain => plain,
    }
}

fn starts_with_any(text: &str, words: &[&str]) -> bool {
    words
        .iter()
        .any(|word| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))
}

/// Whether a case begins here: an object, or a list whose first word is the class's name.
fn begins_case(text: &str) -> bool {
    let marks = text.chars().take(200).map(plain).filter(|c| !c.is_whitespace());
    let start: String = marks.take(11).collect();
    starts_with_any(&start, &["{\"", "[\"snakegame"])
}

pub fn tidy(text: &str) -> Pasted {
    let mut openings = text.char_indices().filter(|&(_, c)| matches!(plain(c), '[' | '{')).take(20);
    let start = openings.find(|&(at, _)| begins_case(&text[at..])).map_or(0, |(at, _)| at);
    let mut json = String::with_capacity(text.len());
    json.extend(text[..start].chars().map(|c| if c == '\n' { c } else { ' ' }));

    let mut depth = 0_usize;
    let mut in_string = false;
    let mut last_comma = None;
    for (at, c) in text[start..].char_indices() {
        let mut c = plain(c);
        match c {
            '"' => in_string = !in_string,
            _ if in_string => {}
            '[' | '{' => depth += 1,
            ']' | '}' => {
                depth = depth.saturating_sub(1);
                // Python allows a comma before the closing bracket, and JSON does not.
                if let Some(comma) = last_comma {
                    json.replace_range(comma..=comma, " ");
                }
            }
            // Separators between the two lists and Markdown's marks around them are not JSON.
            ',' | ';' | '`' | '*' if depth == 0 => c = ' ',
            _ if depth == 0 => {
                let rest = &text[start + at..];
                if starts_with_any(rest, &OUTPUT_LABELS) {
                    return Pasted { json, output: scores(rest) };
                }
                if starts_with_any(rest, &OTHER_LABELS) {
                    break;
                }
            }
            _ => {}
        }
        if !c.is_whitespace() {
            last_comma = (c == ',' && !in_string).then_some(json.len());
        }
        json.push(c);
    }
    Pasted { json, output: None }
}

/// The first list in the text, without the `null` that stands for the constructor.
fn scores(text: &str) -> Option<Vec<i64>> {
    let from_list = text.chars().map(plain).skip_while(|&c| c != '[').skip(1);
    let list: String = from_list.take_while(|&c| c != ']').collect();
    let items = list.split(',').map(str::trim).filter(|item| !item.is_empty());
    let scores =
        items.skip_while(|item| item.starts_with(['n', 'N'])).map(|item| item.parse().ok());
    scores.collect::<Option<Vec<i64>>>().filter(|scores| !scores.is_empty())
}
