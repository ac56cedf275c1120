//! Levels in all three formats, as people save them.

use tanchishe_engine::Direction::{self, Left, Right};
use tanchishe_engine::{Cell, Game, Mode, Size, Twist};
use tanchishe_formats::level::{Draft, Level};
use tanchishe_text::Lang;

/// Frozen: every later release must read this file the same.
const DOORS: &str = include_str!("samples/doors-v1.level");
const NSNAKE: &str = "; ours\nname = Two rooms\nstart\n########\n#@ #   #\n#  # x #\n########\nend";

fn parse(text: impl AsRef<[u8]>) -> Result<Level, String> {
    Level::parse_as_written(text.as_ref(), "file.gnl").map_err(|problem| Lang::En.say(&problem))
}

/// A level is written back with the same lines, under the latest version.
fn renewed(text: &str) -> String {
    text.replace("level 1", "level 3").replace("level 2", "level 3")
}

#[test]
fn version_1_reads_whole_and_writes_back() {
    let level = parse(DOORS).unwrap();
    assert_eq!((&*level.name, level.goal, level.board.wraps()), ("两扇门", Some(10), true));
    assert_eq!(level.starts, [(Cell::new(1, 0), Right), (Cell::new(6, 3), Left)]);
    assert_eq!(level.board.portal_partner(Cell::new(5, 0)), Some(Cell::new(0, 2)));
    assert_eq!(level.to_string(), renewed(DOORS).replace('7', "B"));
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    let ground =
        |text: &str| parse(text).map(|level| (level.name, level.board, level.starts, level.goal));
    for text in [
        format!("\u{feff}\n{}\n", DOORS.replace('\n', " \t\r\n\r\n")),
        DOORS.to_uppercase(),
        DOORS.replace('\n', "\r"),
        DOORS.to_lowercase().replace(": ", "：").replace("...##", "   ＃#"),
    ] {
        assert_eq!(ground(&text), ground(DOORS), "{text}");
    }
}

#[test]
fn spaces_are_floor_inside_the_map_and_nothing_around_it() {
    let drawing =
        |map: &str| parse(format!("tanchishe level 1\nmap:\n{map}")).map(|level| level.drawing());
    let three_rows = Ok(">...#\n.....\n#...#\n".into());
    for map in [
        ">...#\n     \n#...#",
        ">...#\r     \r#...#\n",
        "  >...#\n       \n\n  \n  #...#  ",
        "\u{3000}>...#\n\u{3000}.    \n\u{3000}#...#",
    ] {
        assert_eq!(drawing(map), three_rows, "{map}");
    }
    assert!(drawing(" . > .\n . # .").unwrap_err().starts_with("line 3, column 3: write one mark"));
    assert_eq!(drawing("# # #\n  > .\n# # #"), Ok("#.#.#\n..>..\n#.#.#\n".into()));
    assert!(drawing("  >.\n  .?").unwrap_err().starts_with("line 4, column 4: '?'"));
    let nsnake = parse("start\n#@ #\n    \n\n####\nend").unwrap();
    assert_eq!(nsnake.drawing(), "#>.#\n....\n####\n");
}

#[test]
fn a_draft_of_version_1_needs_no_start_and_names_no_file_elsewhere() {
    const MAZE: &str = include_str!("samples/maze-v1.draft");
    let draft = Draft::parse(MAZE.as_bytes()).unwrap();
    assert_eq!((draft.file.as_deref(), draft.checksum), (Some("maze-1.level"), None));
    assert_eq!(draft.to_string(), renewed(MAZE).replace("draft 1", "draft 2"));
    assert_eq!(Draft::parse(MAZE.replace("maze-1", "../x").as_bytes()).unwrap().file, None);
}

#[test]
fn mistakes_are_named_with_line_and_column() {
    for (old, new, said) in [
        ("...##...", "...##..", "line 8, column 8: this row has 7 cells, and the first has 8"),
        ("...##...", "\t##...", "line 8, column 1: a tab"),
        ("...##...", "...#?...", "line 8, column 5: '?' is no mark"),
        ("...##...", "...#A...", "line 9, column 1: portal A appears 3 times"),
        ("goal: 10", "goal: ten", "line 4, column 7: 'ten' is not a whole number"),
        ("goal: 10", "gaol: 10", "line 4, column 1: 'gaol' is not one of"),
        ("goal: 10", "wrap: no", "line 5, column 1: 'wrap' is given twice"),
        ("两扇门", "\x1b[2J", "no control characters"),
        ("level 1", "level 4", "format version 4"),
        ("...##...", &".".repeat(1_025), "line 8, column 1025: each side"),
        (DOORS, " \n", "the level is empty"),
    ] {
        let error = parse(DOORS.replace(old, new)).unwrap_err();
        assert!(error.contains(said), "{error}");
    }
    assert!(parse(DOORS.replace(['<', '>'], ".")).unwrap_err().contains("no start"));
    for encoding in [encoding_rs::GBK, encoding_rs::BIG5] {
        let error = parse(encoding.encode(&DOORS.replace("两扇门", "迷宮")).0).unwrap_err();
        assert!(error.starts_with("line 3") && error.contains("GBK or Big5"), "{error}");
    }
}

#[test]
fn an_nsnake_level_starts_short_and_keeps_food_out_of_its_sealed_room() {
    let level = parse(NSNAKE).unwrap();
    let mut game =
        Game::new(level.apply(Mode::Classic.builder(), false).foods(9).build().unwrap(), 1);
    assert_eq!((&*level.name, game.food().len(), game.snakes()[0].length()), ("Two rooms", 3, 1));
    game.step(&[]);
    assert_eq!((game.snakes()[0].length(), game.snakes()[0].owed()), (2, 2));
}

#[test]
fn wrap_drops_an_nsnake_levels_frame() {
    let (board, starts) = parse(NSNAKE).unwrap().ground(true);
    assert_eq!((board.size(), starts[0].0), (Size::new(6, 2), Cell::new(0, 0)));
    assert_eq!(board.unreachable_from([starts[0].0]), []);
}

#[test]
fn a_nibbles_warp_keeps_the_lane_in_both_alphabets() {
    let old = "paaaaaaab\naaaaaaaaa\naaRaaaaaa\naaaaaaaaa\naaaaaaRaQ\naaaaaaaaa";
    let level = parse(old).unwrap();
    assert_eq!(parse(old.replace('a', ".").replace('p', "▶").replace('b', "┃")), Ok(level.clone()));
    assert!(Lang::En.say(&level.notes[0]).contains("line 5, column 9: warp Q"));
    for lane in 0..2 {
        let ways = [
            ((1 + lane, 3), (5 + lane, 2)),
            ((1 + lane, 0), (5 + lane, 5)),
            ((3, 1 + lane), (4, 3 + lane)),
            ((0, 1 + lane), (7, 3 + lane)),
        ];
        for (way, (from, to)) in Direction::ALL.into_iter().zip(ways) {
            assert_eq!(
                level.board.ahead(Cell::new(from.0, from.1), way),
                Some(Cell::new(to.0, to.1))
            );
        }
    }
}

#[test]
fn version_2_has_twists() {
    /// This sample is frozen.
    const CELLAR: &str = include_str!("samples/cellar-v2.level");
    let level = parse(CELLAR).unwrap();
    assert!(level.twists.iter().eq([Twist::Keys, Twist::Dark]));
    assert_eq!(level.to_string(), renewed(CELLAR));
    let error = parse(CELLAR.replace("dark", "drak")).unwrap_err();
    assert!(error.contains("line 4") && error.contains("did you mean 'dark'"), "{error}");
}

#[test]
fn version_3_says_which_start_is_the_first() {
    /// This sample is frozen.
    const YARD: &str = include_str!("samples/yard-v3.level");
    let level = parse(YARD).unwrap();
    let cells: Vec<_> = level.starts.iter().map(|(cell, _)| (cell.x, cell.y)).collect();
    assert_eq!(cells, [(4, 2), (1, 0), (5, 0), (0, 3)]);
    assert_eq!(level.to_string(), YARD);
    let in_reading_order = parse(YARD.replace("first: 3", "first: 1")).unwrap();
    assert!(in_reading_order.to_string().starts_with("tanchishe level 3\nname: Yard\nwrap"));
    let error = parse(YARD.replace("first: 3", "first: 5")).unwrap_err();
    assert!(error.contains("line 3, column 8") && error.contains("1 to 4"), "{error}");
}

#[test]
fn a_start_with_no_way_out_is_named() {
    let problem = |head: &str, map: &str| {
        let level = parse(format!("tanchishe level 1\n{head}map:\n{map}")).unwrap();
        level.check_playable().err().map(|problem| Lang::En.say(&problem))
    };
    assert!(problem("", ">#.\n#..").unwrap().contains("column 1, row 1"));
    assert!(problem("", "....>#\n....#.").unwrap().contains("column 5, row 1"));
    assert!(problem("", ">..#\n..#^").unwrap().contains("column 4, row 2"));
    assert_eq!(problem("", ">#.\n..."), None);
    assert_eq!(problem("wrap: yes\n", ">#.\n#..\n..."), None);
    assert_eq!(problem("", ">A#.\n##A."), None);
}

#[test]
fn a_draft_of_version_2_has_its_files_checksum() {
    const MAZE: &str = include_str!("samples/maze-v2.draft");
    let draft = Draft::parse(MAZE.replace('\n', " \r\n").as_bytes()).unwrap();
    assert_eq!((draft.checksum, draft.to_string()), (Some(4_000_000_000), renewed(MAZE)));
}
