#![no_main]

use tanchishe_formats::moves::{MoveReader, MoveStream};
use tanchishe_fuzz::accepted;
use tanchishe_text::Message;

fn in_pieces(bytes: &[u8], size: usize) -> Result<String, Message> {
    let mut stream = MoveStream::new(MoveReader::new(false));
    let mut letters = String::new();
    // An empty piece marks the end of the input.
    for piece in bytes.chunks(size).chain([&[][..]]) {
        for step in stream.feed(piece) {
            letters.push(step?.letter());
        }
    }
    Ok(letters)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert_eq!(in_pieces(bytes, 1), in_pieces(bytes, usize::MAX));
    accepted(in_pieces(bytes, 3));
});
