use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::pty::Pty;

const OURS: &str = env!("CARGO_BIN_EXE_tanchishe");
const PEER: &str = "/usr/games/nsnake";

pub fn print_all() {
    first_frame();
    ticks();
    idle();
    kept_games();
    for moves in [1_000_000, 10_000_000] {
        simulate(moves);
    }
}

/// The sum of a field of `status` over all threads, or its value in one for a `Vm` field.
fn status(process: u32, field: &str) -> u64 {
    let value = |task: std::io::Result<fs::DirEntry>| {
        let text = fs::read_to_string(task.ok()?.path().join("status")).ok()?;
        text.lines()
            .find_map(|line| line.strip_prefix(field))?
            .split_whitespace()
            .nth(1)?
            .parse::<u64>()
            .ok()
    };
    let values = fs::read_dir(format!("/proc/{process}/task")).unwrap().filter_map(value);
    let threads_counted = if field.starts_with("Vm") { 1 } else { usize::MAX };
    values.take(threads_counted).sum::<u64>()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// Each program with a word from the foot of its first screen.
fn programs() -> Vec<(&'static Path, &'static str)> {
    let all = [(Path::new(OURS), "Settings"), (Path::new(PEER), "Quit")];
    all.into_iter().filter(|(path, _)| path.exists()).collect()
}

fn time_to_see(
    program: &Path,
    arguments: &str,
    word: &str,
    variables: &[(&str, &str)],
) -> Duration {
    let start = Instant::now();
    let mut pty = Pty::spawn(program, arguments, (80, 24), variables);
    pty.see(word);
    start.elapsed()
}

/// The contenders take turns, so that a change in the machine's speed meets them all.
fn medians<T>(rounds: usize, contenders: &[T], time: impl Fn(&T) -> Duration) -> Vec<Duration> {
    let rounds: Vec<Vec<_>> = (0..rounds).map(|_| contenders.iter().map(&time).collect()).collect();
    (0..contenders.len()).map(|at| median(rounds.iter().map(|round| round[at]).collect())).collect()
}

fn first_frame() {
    let times = medians(31, &programs(), |(path, word)| time_to_see(path, "", word, &[]));
    for ((path, _), time) in programs().iter().zip(times) {
        println!("first frame, {}: {time:.1?}", path.file_name().unwrap().display());
    }
}

/// What the program wrote for one tick.
struct Frame {
    arrived: Instant,
    bytes: usize,
}

fn next_frame(pty: &mut Pty) -> Frame {
    let mut bytes = pty.read(Duration::from_secs(1));
    let arrived = Instant::now();
    while let more @ 1.. = pty.read(Duration::from_millis(20)) {
        bytes += more;
    }
    Frame { arrived, bytes }
}

fn ticks() {
    const WARM_UP_FRAMES: usize = 2;
    const TICKS: usize = 200;
    const TICK_MS: f64 = 150.0;

    let mut pty =
        Pty::start("play --mode console --wrap --seed 1", (100, 30), &[("COLORTERM", "truecolor")]);
    pty.see("Press").send(" ");
    for _ in 0..WARM_UP_FRAMES {
        next_frame(&mut pty);
    }
    let frames: Vec<Frame> = (0..=TICKS).map(|_| next_frame(&mut pty)).collect();
    let tick = (frames[TICKS].arrived - frames[0].arrived).as_secs_f64() * 1e3 / TICKS as f64;
    let drift = (tick / TICK_MS - 1.0) * 100.0;
    println!("mean tick over {TICKS}: {tick:.3} ms, {drift:+.3}% from {TICK_MS} ms");
    let bytes = || frames.iter().map(|frame| frame.bytes);
    println!(
        "bytes a tick: mean {}, most {}",
        bytes().sum::<usize>() / frames.len(),
        bytes().max().unwrap()
    );
    println!("peak memory in play: {} kB", status(pty.child.process_id().unwrap(), "VmHWM"));
}

fn idle() {
    let menus = programs().into_iter().map(|(path, word)| (path, "", "", word));
    for (path, arguments, keys, word) in menus.chain([(Path::new(OURS), "play", "  ", "Paused")]) {
        let mut pty = Pty::spawn(path, arguments, (80, 24), &[]);
        pty.see(if keys.is_empty() { word } else { "Press" })
            .send(keys)
            .see(word)
            .read(Duration::from_millis(300));
        let process = pty.child.process_id().unwrap();
        let wake_ups_before = status(process, "voluntary_ctxt_switches");
        let bytes_before = pty.written.len();
        let start = Instant::now();
        while start.elapsed() < Duration::from_secs(5) {
            pty.read(Duration::from_millis(100));
        }
        println!(
            "5 s idle, {} {arguments}: {} wake-ups, {} bytes, {} kB",
            path.file_name().unwrap().display(),
            status(process, "voluntary_ctxt_switches") - wake_ups_before,
            pty.written.len() - bytes_before,
            status(process, "VmHWM"),
        );
    }
}

/// A long game's file, then the first frame and the score table with 10,000 games in one table.
fn kept_games() {
    let home = tempfile::TempDir::new().unwrap();
    let variables = [("TANCHISHE_HOME", home.path().to_str().unwrap())];
    let run = |arguments: &str| {
        let start = Instant::now();
        let mut command = Command::new(OURS);
        command.args(arguments.split(' ')).current_dir(home.path()).envs(variables);
        assert!(command.output().unwrap().status.success());
        start.elapsed()
    };
    run("solve --size 21x21 --agent cycle --games 1 --record .");
    let file = "classic-21x21-cycle-0.replay";
    let text = fs::read_to_string(home.path().join(file)).unwrap();
    let time = median((0..21).map(|_| run(&format!("replay verify {file}"))).collect());
    println!(
        "a replay of {}: {} bytes, verified in {time:.1?}",
        text.lines().nth_back(1).unwrap(),
        text.len()
    );

    let mut pty = Pty::start("play --speed 1", (80, 24), &variables);
    pty.see("Press").send(" ").see("You hit").send("q").exits_cleanly();
    let only_entry = |folder: &Path| fs::read_dir(folder).unwrap().next().unwrap().unwrap().path();
    let game = only_entry(&only_entry(&home.path().join("games")));
    for copy in 1..10_000 {
        fs::copy(&game, game.with_file_name(format!("0_{copy}.replay"))).unwrap();
    }
    for (arguments, word) in [("", "Settings"), ("play --speed 1", "Press")] {
        let trials = [("no games", &[][..]), ("10,000 games", &variables)];
        let times = medians(61, &trials, |(_, variables)| {
            time_to_see(Path::new(OURS), arguments, word, variables)
        });
        for ((name, _), time) in trials.iter().zip(times) {
            println!("first frame of 'tanchishe {arguments}', {name}: {time:.1?}");
        }
    }
    let mut pty = Pty::start("", (80, 24), &variables);
    pty.see("Settings").send("kk").see("> Me").send("\r").see("> Scores");
    let start = Instant::now();
    pty.send("\r").see("played 10000").send("\r").see("wall");
    println!(
        "score table: {:.1?}; 'scores' {:.1?}; 'scores --json' {:.1?}",
        start.elapsed(),
        run("scores"),
        run("scores --json")
    );
}

/// Sweeps the board column by column, which touches every page of its occupancy bits.
fn simulate(moves: usize) {
    let sweep = ["D".repeat(9_999), "R".into(), "U".repeat(9_999), "R".into()].concat();
    let mut command = Command::new(OURS);
    command.args(["simulate", "--size", "10000x10000", "--moves", "-"]);
    let start = Instant::now();
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    for _ in 0..moves / sweep.len() {
        input.write_all(sweep.as_bytes()).unwrap();
    }
    let memory = status(child.id(), "VmHWM");
    drop(input);
    assert!(child.wait().unwrap().success());
    println!("simulate, {moves} moves: {:.2?}, peak memory {memory} kB", start.elapsed());
}
