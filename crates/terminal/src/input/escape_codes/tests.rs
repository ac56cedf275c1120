use super::*;

const SPACE: Input = Input::Key(Key::Char(' '));

fn decode(bytes: &str) -> Vec<Input> {
    let mut decoder = Decoder::default();
    [decoder.decode(bytes.as_bytes()), decoder.give_up()].concat()
}

#[test]
fn codes_read_the_same_however_they_are_cut() {
    let bytes = "\x1b[A\x1bOD\x1bOR\x1b[13~\x1b[[Cｗ\x1b[1;5B\x1b[200~\x1bOx\x1bOk\r".as_bytes();
    let arrow = Key::Arrow;
    let f3 = Key::Function(3);
    let keys = [arrow(Direction::Up), arrow(Direction::Left), f3, f3, f3, Key::Char('ｗ')];
    let more = [arrow(Direction::Down), Key::Char('8'), Key::Char('+'), Key::Enter];
    let expected: Vec<_> = keys.into_iter().chain(more).map(Input::Key).collect();
    for size in 1..bytes.len() {
        let mut decoder = Decoder::default();
        let inputs: Vec<_> = bytes.chunks(size).flat_map(|piece| decoder.decode(piece)).collect();
        assert_eq!(inputs, expected, "pieces of {size}");
    }
}

#[test]
fn noise_never_swallows_ctrl_c() {
    for noise in [&b"\x1b[12"[..], b"\xe4\xb8", b"\xff", b"\x1bO", b"\x1b", b"\x1b]11;"] {
        assert_eq!(Decoder::default().decode(&[noise, b"\x03"].concat()), [Input::Leave]);
    }
}

#[test]
fn chords_reports_and_halves_of_codes_are_nothing_and_the_next_key_works() {
    let chords = ["\x1bb", "\x1bW", "\x1b\r", "\x1bц", "\x1b\x1b[A", "\x1b[1;3A", "\x1b[", "\x1bO"];
    let others = ["\x1b[1;", "\x1b[?62;4c", "\x1b]11;rgb:0/0/0\x07", "\x1bP>|a\x1b\\", "\x1b]"];
    for code in chords.into_iter().chain(others) {
        assert_eq!(decode(code), [], "{code:?}");
        assert_eq!(decode(&format!("{code} ")), [SPACE], "{code:?}");
    }
}

#[test]
fn quick_escapes_are_each_a_key() {
    assert_eq!(decode("\x1b\x1b\x1b"), [Input::Key(Key::Escape); 3]);
}

#[test]
fn only_the_loss_of_focus_is_an_input() {
    assert_eq!(decode("\x1b[I\x1b[O"), [Input::FocusLost]);
}

#[test]
fn every_key_of_the_common_terminals_is_one_key_or_none() {
    let codes = include_str!("terminfo-keys.txt").lines().filter(|line| !line.starts_with('#'));
    for code in codes.flat_map(str::split_whitespace) {
        let inputs = decode(&format!("\x1b{code} "));
        assert!(inputs.len() <= 2 && inputs.last() == Some(&SPACE), "{code}: {inputs:?}");
        assert!(!inputs.contains(&Input::Key(Key::Escape)), "{code}");
    }
}
