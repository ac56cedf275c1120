//! What a solution prints for the judge: scores, with white space between them.

use tanchishe_text::excerpt;

use crate::Fault;

const LONGEST_WORD: usize = 64;

/// Reads up to the first -1, the end, or a sign that the output is not `most` scores.
pub fn read(output: impl Iterator<Item = u8>, most: usize) -> (Vec<i64>, Option<Fault>) {
    let (mut scores, mut word) = (Vec::new(), Vec::new());
    let most_bytes = (most + 1_000) * LONGEST_WORD;
    for (count, byte) in output.chain([b'\n']).enumerate() {
        if count > most_bytes {
            return (scores, Some(Fault::TooMuch));
        } else if !byte.is_ascii_whitespace() && word.len() < LONGEST_WORD {
            word.push(byte);
        } else if !word.is_empty() {
            let text = String::from_utf8_lossy(&word);
            let score = text.trim_start_matches('\u{feff}').parse().ok();
            match score.filter(|_| byte.is_ascii_whitespace()) {
                None => return (scores, Some(Fault::Unreadable(excerpt(&text)))),
                Some(_) if scores.len() == most => return (scores, Some(Fault::TooMuch)),
                Some(score) => scores.push(score),
            }
            word.clear();
            if scores.last() == Some(&-1) {
                break;
            }
        }
    }
    (scores, None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stops_at_the_fatal_move() {
        assert_eq!(read("\u{feff}0\r\n1  -1 noise".bytes(), 9), (vec![0, 1, -1], None));
    }

    #[test]
    fn an_endless_word_is_not_taken_for_several_scores() {
        let (scores, fault) = read(std::iter::repeat(b'0'), 9);
        assert!(scores.is_empty() && matches!(fault, Some(Fault::Unreadable(_))));
    }
}
