//! What a solution prints for the judge: scores, with white space between them.

use tanchishe_text::excerpt;

use crate::Fault;

const LONGEST_WORD: usize = 64;

/// The output may be as long as this many extra words, to allow for generous white space.
const SPARE_WORDS: usize = 1_000;

/// Reads scores up to the first -1 or the end of the output, and returns them with any fault.
/// A word that is no score is a fault, and so are more than `most` scores.
pub fn read(output: impl Iterator<Item = u8>, most: usize) -> (Vec<i64>, Option<Fault>) {
    let mut scores = Vec::new();
    let mut word = Vec::new();
    let most_bytes = (most + SPARE_WORDS) * LONGEST_WORD;
    // The added line break ends the last word.
    for (count, byte) in output.chain([b'\n']).enumerate() {
        if count > most_bytes {
            return (scores, Some(Fault::TooMuch));
        }
        let ends_word = byte.is_ascii_whitespace();
        if !ends_word && word.len() < LONGEST_WORD {
            word.push(byte);
            continue;
        }
        if word.is_empty() {
            continue;
        }
        let text = String::from_utf8_lossy(&word);
        let score = match text.trim_start_matches('\u{feff}').parse::<i64>() {
            Ok(score) if ends_word => score,
            _ => return (scores, Some(Fault::Unreadable(excerpt(&text)))),
        };
        if scores.len() == most {
            return (scores, Some(Fault::TooMuch));
        }
        scores.push(score);
        if score == -1 {
            break;
        }
        word.clear();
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
