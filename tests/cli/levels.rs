use tanchishe_content::level_file;
use tanchishe_formats::link;

use crate::program::Home;

const LEVEL: &str = "tanchishe level 1\nname: Mine\nmap:\n.>.#.\n...#.\n";

#[test]
fn check_draws_a_level_and_counts_what_is_in_it() {
    let home = Home::new();
    home.write("levels/a.level", LEVEL);
    assert!(
        home.run("level check levels/a.level").success().starts_with(".>.#.\n...#.\nMine: 5x2")
    );
    let report = home.run("level check mine --json").json();
    assert_eq!(
        ["width", "height", "walls", "starts", "unreachable"]
            .map(|key| report[key].as_u64().unwrap()),
        [5, 2, 2, 1, 2]
    );
    assert_eq!(
        home.run("level list").stdout.lines().count(),
        tanchishe_content::campaign::CAMPAIGN.len() + 1
    );
}

#[test]
fn bad_levels_are_refused_before_any_screen_opens() {
    let home = Home::new();
    home.write("empty.nsnake", "");
    home.write("one.level", LEVEL);
    home.write("huge.level", "#".repeat((8 << 20) + 1));
    home.run("play --level empty.nsnake").refuses("empty.nsnake: the level is empty");
    home.run("play --level huge.level").refuses("limit of 8 MiB");
    home.run("play --size 2x2 --bots 3").refuses("no room for food");
    home.run("play --level nowhere").refuses("nowhere: no such file or level");
    home.run("play --level one.level --bots 1").refuses("too few starts");
    home.run("play --players 2 --bots 3")
        .refuses("--players 2 --bots 3: a game has from 1 to 4 snakes");
}

#[test]
fn simulate_plays_a_level_by_the_rules_of_classic_unless_told_otherwise() {
    let home = Home::new();
    home.write("one.level", LEVEL);
    let play = |flags: &str| home.run(&format!("simulate {flags} --json")).json();
    // The first has a twist, and the others have walls.
    for level in ["13", "1", "one.level"] {
        let flags = format!("--level {level} --moves ..");
        assert_eq!(play(&flags), play(&format!("{flags} --mode classic")), "{level}");
    }
    let length = |flags: &str| play(flags)["snake"].as_array().unwrap().len();
    assert_eq!(length("--level 1 --mode console --moves ."), 5);
    assert_eq!(length("--level one.level --food [[1,0]] --moves R"), 1);
}

#[test]
fn a_link_that_cannot_be_opened_is_not_printed_whole() {
    let walled_in = "tanchishe level 1\nname: No way out\nmap:\n.#..\n#>#.\n.#..";
    let query = link::of_level(&level_file::parse(walled_in.as_bytes(), "").unwrap()).unwrap();
    for (link, saying) in [
        (format!("https://example.org/?{query}"), "column 2, row 2 is walled in"),
        (format!("https://example.org/?{}", query.replace('=', "%3D")), "no such file or level"),
    ] {
        let finished = Home::new().run(&format!("simulate --level {link} --moves ."));
        assert!(!finished.stderr.contains(&query[query.len() - 20..]), "{}", finished.stderr);
        finished.refuses(saying);
    }
}
