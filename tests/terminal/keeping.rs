use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use rustix::process::Signal;
use tempfile::TempDir;

use crate::pty::Pty;

fn play_in(home: &Path, arguments: &str) -> Pty {
    Pty::start(arguments, (80, 24), &[("TANCHISHE_HOME", home.to_str().unwrap())])
}

fn files_in(folder: &Path) -> usize {
    std::fs::read_dir(folder).map_or(0, |entries| {
        entries.filter(|entry| entry.as_ref().unwrap().path().extension().is_some()).count()
    })
}

#[test]
fn every_way_out_keeps_the_game() {
    for signal in [None, Some(Signal::TERM), Some(Signal::HUP), Some(Signal::KILL)] {
        let home = TempDir::new().unwrap();
        let mut pty = play_in(home.path(), "play --mode puzzle --size 2x2 --seed 1");
        pty.see("Press").send("dsa").see_row("Score", "1");
        match signal {
            None => pty.send("\x03").exits_cleanly(),
            Some(Signal::KILL) => {
                pty.until("an autosave", |_| files_in(&home.path().join("unfinished")) == 1);
                play_in(home.path(), "play --resume").see("there is no unfinished game");
            }
            Some(signal) => pty.signal(signal).exits_cleanly(),
        }
        drop(pty);
        play_in(home.path(), "").see("Continue");
        play_in(home.path(), "play --resume")
            .see("Paused")
            .see_row("Score", "1")
            .send(" a")
            .see("You hit the wall");
    }
}

#[test]
fn eight_programs_that_finish_at_once_keep_eight_games() {
    let home = TempDir::new().unwrap();
    let mut ptys: Vec<_> =
        (0..8).map(|_| play_in(home.path(), "play --mode puzzle --seed 1")).collect();
    for pty in &mut ptys {
        pty.see("Press");
    }
    for pty in &mut ptys {
        pty.send("dw").send("q");
    }
    for pty in &mut ptys {
        pty.exits_cleanly();
    }
    let mut scores = Command::new(env!("CARGO_BIN_EXE_tanchishe"));
    let output =
        scores.args(["scores", "--json"]).env("TANCHISHE_HOME", home.path()).output().unwrap();
    assert_eq!(serde_json::from_slice::<Vec<serde_json::Value>>(&output.stdout).unwrap().len(), 8);
}

#[test]
fn a_disk_that_cannot_be_written_is_marked_and_the_game_plays_on() {
    // Permissions do not bind root, but no one can make a folder inside a file.
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut pty = play_in(file.path(), "play --mode puzzle");
    pty.see("Press")
        .send("dw")
        .see("Not saved yet: 1")
        .send("r")
        .until("a new game", |pty| !pty.text().contains("wall"));
    pty.send("dw").see("You hit the wall");
    pty.see("Not saved: 2").send("q").exits_cleanly();
    assert!(pty.text().contains("tanchishe: Not saved yet: 2"), "{}", pty.text());
}

#[test]
fn a_full_disk_leaves_the_old_file() {
    let home = TempDir::new().unwrap();
    let settings = home.path().join("settings.toml");
    let script = home.path().join("limited.sh");
    std::fs::write(&settings, "# mine\n").unwrap();
    std::fs::write(
        &script,
        format!("ulimit -f 0; exec '{}' play", env!("CARGO_BIN_EXE_tanchishe")),
    )
    .unwrap();
    let variables = [("TANCHISHE_HOME", home.path().to_str().unwrap())];
    let mut pty = Pty::spawn(Path::new("/bin/sh"), script.to_str().unwrap(), (80, 24), &variables);
    pty.see("Press").send("m").see("Not saved: 1").send("q").exits_cleanly();
    assert_eq!(std::fs::read_to_string(&settings).unwrap(), "# mine\n");
}

#[test]
fn a_wrong_setting_is_named_and_the_rest_applies() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("settings.toml"), "mode = \"arcade\"\nsound = 3\n").unwrap();
    play_in(home.path(), "").see("Every bite makes you faster").see("line 2: sound");
}

#[test]
fn a_replay_is_watched_to_its_end() {
    let sample =
        concat!(env!("CARGO_MANIFEST_DIR"), "/crates/formats/tests/samples/solo-v1.replay");

    let mut pty = Pty::play(&format!("replay watch {sample}"));
    pty.see("You hit the wall").send(",,").see("9/11").send("\x1b").exits_cleanly();
}

#[test]
fn a_game_is_held_through_its_autosaves() {
    let home = TempDir::new().unwrap();
    let mut first = play_in(home.path(), "play --mode puzzle");
    first.see("Press").send("d ").see("Paused");
    first.until("a save", |_| files_in(&home.path().join("unfinished")) == 1);
    first.send("\x03").exits_cleanly();
    let mut second = play_in(home.path(), "play --resume");
    second.see("Paused").send("\rd\x1b").until("a second save", |_| {
        let mut saves = std::fs::read_dir(home.path().join("unfinished")).unwrap().flatten();
        saves.any(|save| std::fs::read_to_string(save.path()).is_ok_and(|text| text.contains("RR")))
    });
    play_in(home.path(), "play --resume").see("there is no unfinished game");
}

#[test]
fn the_settings_file_keeps_its_mode_and_a_misspelling_is_named() {
    let home = TempDir::new().unwrap();
    let settings = home.path().join("settings.toml");
    std::fs::write(&settings, "sonud = false\n").unwrap();
    std::fs::set_permissions(&settings, Permissions::from_mode(0o600)).unwrap();
    play_in(home.path(), "play").see("'sonud' is not").see("'sound'?").send("mq").exits_cleanly();
    let text = std::fs::read_to_string(&settings).unwrap();
    assert!(text.contains("sonud = false") && text.contains("sound = false"), "{text}");
    assert_eq!(settings.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
