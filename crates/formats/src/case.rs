//! A case of the Snake interview problem, as JSON in either of its two forms.

mod json;
mod model;
mod pasted;

use tanchishe_engine::{Cell, Size};
use tanchishe_text::Message;

use self::json::Json;
pub use self::model::{Case, Form};
use crate::source::{check_list, decode, with_line_feeds};

/// A case, with what else its file said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseFile {
    pub case: Case,
    pub form: Form,
    /// The scores that a pasted example expects.
    pub output: Option<Vec<i64>>,
    pub warning: Option<Message>,
}

impl CaseFile {
    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        // Counting is far quicker than parsing. A food has two commas, and a move at most two.
        check_list(bytes.iter().filter(|&&byte| byte == b',').count().saturating_sub(16) / 4)?;
        // Chinese Windows saves in GBK unless told otherwise. A wrong guess cannot be misread,
        // since all but the labels and punctuation must be ASCII.
        let text = match decode(bytes) {
            Err(problem) if problem.id() == "error-not-text" => return Err(problem),
            Err(_) => with_line_feeds(encoding_rs::GBK.decode(bytes).0),
            Ok(text) => text,
        };
        let pasted = pasted::tidy(&text);
        drop(text);
        let mut json = Json::new(&pasted.json);
        let (case, form) = json.case()?;
        Ok(Self { case, form, output: pasted.output, warning: json.warning })
    }
}

/// A food list by itself, `[[row, column], ...]`, with a warning if some of it is never reached.
pub fn parse_food(text: &str, size: Size) -> Result<(Vec<Cell>, Option<Message>), Message> {
    // Windows's cmd.exe passes on the single quotes that other shells take off.
    let text = text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(text);
    let text = pasted::tidy(text).json;
    let mut json = Json::new(&text);
    Ok((json.food_alone(size)?, json.warning))
}

#[cfg(test)]
mod tests {
    use tanchishe_engine::Direction;
    use tanchishe_text::Lang;

    use super::*;

    const OBJECT: &str = r#"{"width": 3, "height": 2, "food": [[1,2],[0,1]], "moves": "RD"}"#;
    const CALLS: &str = "[\"SnakeGame\",\"move\",\"move\"]\n[[3,2,[[1,2],[0,1]]],[\"R\"],[\"D\"]]";

    fn expected() -> Case {
        let food = vec![Cell::new(2, 1), Cell::new(1, 0)];
        Case { size: Size::new(3, 2), food, moves: vec![Direction::Right, Direction::Down] }
    }

    fn error(text: &str) -> String {
        Lang::En.say(&CaseFile::parse(text.as_bytes()).unwrap_err())
    }

    fn parse(bytes: &[u8]) -> Result<(Case, Form), Message> {
        CaseFile::parse(bytes).map(|file| (file.case, file.form))
    }

    #[test]
    fn cases_read_as_people_paste_and_save_them() {
        let chinese = format!("输入：\r\n{}\r\n输出：\r\n[null,0,0]", CALLS.replace(',', "，"));
        let utf16: Vec<u8> =
            format!("\u{feff}{CALLS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [
            CALLS.into(),
            format!("Input: {CALLS}\n\nOutput\n[null, 0, 0]\nExplanation\nSnakeGame s;").into(),
            CALLS.replace('"', "'").replace(',', ",\u{a0}").to_lowercase().into(),
            encoding_rs::GBK.encode(&chinese).0.into_owned(),
            chinese.replace("\r\n", "\r").into(),
            format!("**Example 1 [easy]:**\n```\nInput\n{CALLS}\n```\n**Output**\n[null, 0, 0]")
                .into(),
            format!("Input {} Output [null,0,0]", CALLS.replace('\n', " ")).into(),
            CALLS.replace('\n', ",\n").into(),
            CALLS
                .replace("[[1,2],[0,1]]", "[(1, 2), (0, 1),\n]")
                .replace("\"move\"]", "\"move\",]")
                .into(),
            chinese.into(),
            utf16,
        ] {
            assert_eq!(parse(&bytes), Ok((expected(), Form::Calls)), "{bytes:?}");
        }
        for text in [
            format!("\u{feff}\r\n {OBJECT} \r\n"),
            OBJECT.replace('"', "“").to_uppercase(),
            OBJECT.replace("\"RD\"", r#"["r", "d"]"#),
        ] {
            assert_eq!(parse(text.as_bytes()), Ok((expected(), Form::Object)), "{text}");
        }
    }

    #[test]
    fn a_case_is_written_as_the_sites_write_it() {
        assert_eq!(expected().calls().join("\n"), CALLS);
    }

    #[test]
    fn mistakes_are_named_with_their_place() {
        for (text, said) in [
            (OBJECT.replace("[0,1]", "[0,1.5]"), "line 1, column 42: expected [row, column]"),
            (OBJECT.replace("\"height\": 2,", ""), "line 1, column 1: the case has no 'height'"),
            (OBJECT.replace(": 3", ": 0"), "line 1, column 11: width: '0' is not a whole number"),
            (OBJECT.replace("RD", "RX"), "line 1, column 59: move 2 is 'X'"),
            (OBJECT.replace("food", "foods"), "column 27: 'foods' is not one of width, height"),
            (OBJECT.replace('}', ""), "line 1, column 62: broken JSON"),
            (format!("{OBJECT}\n{OBJECT}"), "line 2, column 1: there is more"),
            (CALLS.replace(",[\"D\"]", ""), "line 2, column 1: 3 calls, but 2 lists"),
            (CALLS.replace("\"D\"", "\"DD\""), "line 2, column 29: expected one move"),
            (" \n".into(), "empty"),
        ] {
            assert!(error(&text).contains(said), "{}", error(&text));
        }
    }

    #[test]
    fn an_example_keeps_its_output_and_food_off_the_board_ends_the_list() {
        let example =
            format!("{}\n输出：\n[null，0，-1]\n解释", CALLS.replace("[0,1]", "[-1,1],[0,0]"));
        let file = CaseFile::parse(example.as_bytes()).unwrap();
        assert_eq!((file.case.food, file.output), (vec![Cell::new(2, 1)], Some(vec![0, -1])));
        assert!(
            Lang::En.say(&file.warning.unwrap()).starts_with("line 2, column 14: food 2, [-1,1]")
        );
    }

    #[test]
    fn a_list_far_over_the_limit_is_refused_unparsed() {
        assert_eq!(error(&",".repeat(21_000_000)), "a list may have at most 5000000 items");
    }

    #[test]
    fn deep_nesting_is_refused_without_recursion() {
        let deep = format!("{}{}", "[".repeat(200_000), "]".repeat(200_000));
        assert!(error(&OBJECT.replace("[[1,2],[0,1]]", &deep)).contains("expected [row, column]"));
        assert!(error(&"[".repeat(200_000)).contains("broken JSON"));
    }
}
