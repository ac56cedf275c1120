use serde_json::{Value, json};
use tanchishe_engine::Twist;

use crate::program::Home;

fn simulate(home: &Home, flags: &str) -> Value {
    home.run(&format!("simulate --json --moves . {flags}")).json()
}

#[test]
fn json_names_the_twists_and_their_things_only_if_there_are_any() {
    let home = Home::new();
    let game = simulate(&home, "--mode classic --seed 2 --twist KEYS --twist poison,flying");
    assert_eq!(
        (&game["twists"], &game["food"]),
        (&json!(["poison", "keys", "flying"]), &json!([]))
    );
    let kinds: Vec<_> =
        game["things"].as_array().unwrap().iter().map(|thing| &thing["kind"]).collect();
    assert_eq!(kinds, ["poison", "lock", "key"]);
    assert_eq!(game["things"][2], json!({"kind": "key", "cell": [9, 7]}));
    assert_eq!(simulate(&home, "--mode classic --twist none").get("twists"), None);
}

#[test]
fn the_blender_follows_the_seed() {
    let blend = |seed| {
        simulate(&Home::new(), &format!("--mode classic --twist blender --seed {seed}"))["twists"]
            .clone()
    };
    assert_eq!(
        [blend(1), blend(2)],
        [json!(["peaceful", "bonus", "dark"]), json!(["flip", "flying"])]
    );
}

#[test]
fn a_levels_twists_and_the_flags_add_up() {
    let home = Home::new();
    home.write("a.level", "tanchishe level 2\ntwists: Dark, walls\nmap:\n.>......\n........\n");
    assert_eq!(
        simulate(&home, "--mode classic --level a.level --twist flip")["twists"],
        json!(["walls", "flip", "dark"])
    );
    assert!(home.run("level check a.level --json").stdout.contains(r#""twists":["walls","dark"]"#));
}

#[test]
fn what_cannot_work_is_refused_with_the_reason() {
    for (arguments, said) in [
        (
            "simulate --moves U --twist walls",
            "--twist walls: the puzzle's listed food takes no twist",
        ),
        ("solve --mode puzzle --twist blender", "takes no twist"),
        ("solve --twist mirror --bots 1", "--twist mirror --bots 1: mirror brings a second snake"),
        ("play --twist wals", "did you mean 'walls'?"),
    ] {
        Home::new().run(arguments).refuses(said);
    }
}

#[test]
fn each_twist_has_a_golden_game_and_a_picture() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for name in Twist::ALL.iter().map(|twist| twist.name()) {
        assert!(root.join(format!("tests/golden/twist-{name}.txt")).exists(), "{name}");
        assert!(root.join(format!("docs/images/twists/{name}.gif")).exists(), "{name}");
    }
}

#[test]
fn a_game_with_every_twist_is_recorded_verified_and_drawn() {
    let home = Home::new();
    let names = Twist::ALL.iter().map(|twist| twist.name());
    let all = names.filter(|&name| name != "peaceful").collect::<Vec<_>>().join(",");
    let solved = home.run(&format!("solve --size 12x10 --games 1 --record . --twist {all}"));
    assert!(solved.stdout.contains("no guarantee"), "{solved:?}");
    for command in ["verify", "export"] {
        assert_eq!(
            home.run(&format!("replay {command} classic-12x10-autopilot-0.replay")).code,
            Some(0)
        );
    }
}
