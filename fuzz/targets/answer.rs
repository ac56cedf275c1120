#![no_main]

use tanchishe_judge::answer;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (scores, fault) = answer::read(bytes.iter().copied(), 8);
    assert!(scores.len() <= 8);
    if fault.is_none() && scores.last() != Some(&-1) {
        let words = bytes.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        assert_eq!(scores.len(), words.count());
    }
});
