#![no_main]

use tanchishe_terminal::Decoder;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut decoder = Decoder::default();
    let in_pieces: Vec<_> = bytes.chunks(1).flat_map(|piece| decoder.decode(piece)).collect();
    assert_eq!(in_pieces, Decoder::default().decode(bytes));
});
