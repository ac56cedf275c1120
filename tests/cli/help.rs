use crate::program::Home;

const COMMANDS: [&str; 10] =
    ["", "play", "scores", "replay", "level", "solve", "simulate", "judge", "completions", "man"];

#[test]
fn every_command_has_help_with_examples_in_every_language() {
    for (lang, heading) in [("en", "Examples"), ("zh-CN", "示例"), ("zh-TW", "範例")] {
        for command in COMMANDS {
            let help = Home::new().run(&format!("{command} --lang {lang} --help")).success();
            assert!(help.contains(heading), "{help}");
            assert_eq!(help.contains("Print") || help.contains("Options"), lang == "en", "{help}");
        }
    }
}

#[test]
fn a_mistake_on_the_command_line_is_named() {
    for (arguments, said) in [
        ("simulat", "'simulat' is not a command or flag here; did you mean simulate?"),
        ("play --\u{1b}x", "is not a command or flag here; see --help"),
        ("paly", "did you mean play?"),
        ("level --lang en", "missing list | check"),
        ("play --seed", "--seed <N>: needs a value"),
        ("play --wrap=1", "--wrap: takes no value"),
        ("play --size 3x3 --level 1", "cannot be used with --level"),
        ("replay verify --lang zh-CN", "缺少 <FILE>"),
        ("completions dos", "'dos' is not one of bash, zsh"),
    ] {
        Home::new().run(arguments).refuses(said);
    }
}

#[test]
fn help_is_a_command_too() {
    let home = Home::new();
    let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_tanchishe"));
    program.args(["help", "play", "--lang", "en"]).env("TANCHISHE_HOME", home.0.path());
    assert_eq!(program.output().unwrap().stdout, home.run("play --help").success().as_bytes());
}

#[test]
fn the_manual_page_has_every_command() {
    let page = Home::new().run("man").success();
    for command in COMMANDS[1..].iter().chain(&["replay export"]) {
        assert!(page.contains(&format!(".SS \"tanchishe {command}\"")), "{command} in {page}");
    }
    assert!(page.contains(".SS tanchishe-window"));
}

#[test]
#[cfg(unix)]
fn bash_completes_commands_flags_and_values() {
    for (flag, line, offered) in [
        ("", "tanchishe si", "simulate"),
        ("", "tanchishe play --mode a", "arcade"),
        ("--window", "tanchishe-window --str", "--strength"),
    ] {
        let script = Home::new().run(&format!("completions bash {flag}")).success();
        let press_tab = r#"COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            $(complete -p | grep -o '_tanchishe[^ ]*') "$COMP_WORDS" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
            echo "${COMPREPLY[@]}""#;
        let home = Home::new();
        let path = home.write("script", format!("{script}\nCOMP_WORDS=({line})\n{press_tab}"));
        let output = std::process::Command::new("bash").arg(path).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap().trim(), offered);
    }
}
