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
        tanchishe_formats::campaign::CAMPAIGN.len() + 1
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
