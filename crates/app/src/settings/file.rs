//! What the keys of the settings file mean.

use tanchishe_formats::settings::{Change, Entry, Value};
use tanchishe_formats::speed::Speed;
use tanchishe_formats::value;
use tanchishe_online::protocol;
use tanchishe_text::{Message, excerpt, msg, printable};

use super::{Scale, Setting, Settings, custom, parse_lang, parse_server};
use crate::ui::coat::Coat;
use crate::ui::keys::{Command, Key};
use crate::ui::theme::ThemeName;

const NAMES: [&str; 16] = [
    "version",
    "language",
    "theme",
    "skin",
    "sound",
    "volume",
    "motion",
    "ghost",
    "site",
    "name",
    "server",
    "mode",
    "size",
    "speed",
    "keys",
    custom::TABLE,
];

/// Applies every good value, and returns a message for each wrong one.
pub fn read(entries: &[Entry], settings: &mut Settings) -> Vec<Message> {
    let mut problems = Vec::new();
    for entry in entries {
        match setting(entry) {
            Ok(Some(setting)) => settings.apply(setting),
            Ok(None) if entry.is(custom::TABLE) => problems.extend(custom::read(entry, settings)),
            Ok(None) if entry.is("site") => {
                settings.site = Some(printable(&entry.text)).filter(|site| !site.is_empty());
            }
            Ok(None) => problems.extend(entry.misspelling(NAMES)),
            Err(problem) => problems.push(entry.refusal(problem)),
        }
    }
    let keys = entries.iter().find(|entry| entry.is("keys")).and_then(|keys| keys.table.as_ref());
    if let Some(keys) = keys {
        problems.extend(read_bindings(keys, settings));
    }
    problems
}

/// `None` for a name that is no setting of ours.
fn setting(entry: &Entry) -> Result<Option<Setting>, Message> {
    let text = &entry.text;
    let switch = || value::choice(text, &[true, false], |on| if on { "true" } else { "false" });
    Ok(Some(match &*entry.name.to_ascii_lowercase() {
        "language" => Setting::Lang(parse_lang(text)?),
        "theme" => Setting::Theme(ThemeName::parse_choice(text)?),
        "sound" => Setting::Sound(switch()?),
        "volume" => Setting::Volume(value::number(text, 0..=100)?),
        "motion" => Setting::Motion(switch()?),
        "name" => Setting::Name(protocol::name(text)?),
        "server" => parse_server(text)?,
        "ghost" => Setting::Ghost(switch()?),
        "skin" => Setting::Coat(value::choice(text, &Coat::choices(), Coat::choice_name)?),
        "size" => Setting::Scale(value::choice(text, &Scale::ALL, Scale::name)?),
        "mode" => Setting::Mode(value::mode(text)?),
        "speed" if text.contains(char::is_alphabetic) => {
            Setting::Speed(value::choice(text, &Speed::NAMED, Speed::name)?)
        }
        "speed" => Setting::Speed(Speed::Custom(value::tick(text)?)),
        "keys" | custom::TABLE if entry.table.is_none() => {
            return Err(msg!("settings-not-a-table"));
        }
        _ => return Ok(None),
    }))
}

fn read_bindings(entries: &[Entry], settings: &mut Settings) -> Vec<Message> {
    let key = |name: &String| {
        Key::from_name(name).ok_or_else(|| msg!("settings-no-such-key", value = excerpt(name)))
    };
    let mut bound = Vec::new();
    let mut problems = Vec::new();
    problems.extend(
        entries.iter().filter_map(|entry| entry.misspelling(Command::all().map(Command::name))),
    );
    for command in Command::all() {
        let Some(entry) = entries.iter().find(|entry| entry.is(command.name())) else { continue };
        match entry.list.iter().map(key).collect::<Result<Vec<Key>, _>>() {
            Ok(keys) => bound.push((command, keys, entry)),
            Err(problem) => problems.push(entry.refusal(problem)),
        }
    }
    // Judged as a whole, since two commands may swap keys. Dropping one may uncover another clash.
    loop {
        let mut bindings = settings.bindings.clone();
        for (command, keys, _) in &bound {
            bindings.bind(*command, keys.clone());
        }
        let clash = bound.iter().enumerate().rev().find_map(|(index, (command, keys, _))| {
            Some((index, keys.iter().find_map(|&key| bindings.check(*command, key).err())?))
        });
        let Some((index, problem)) = clash else {
            settings.bindings = bindings;
            return problems;
        };
        let (.., entry) = bound.remove(index);
        problems.push(entry.refusal(problem));
    }
}

impl Setting {
    /// Whether it is a choice on the page that changes a room's game.
    pub(crate) fn describes_a_game(&self) -> bool {
        matches!(self, Self::Mode(_) | Self::Speed(_) | Self::Custom(_) | Self::VersusTwists(_))
    }

    /// What to write to the file; nothing for a choice that lasts for one run.
    pub(crate) fn changes(&self) -> Vec<Change> {
        let text = |text: &str| Value::Text(text.into());
        let (name, value) = match self {
            Self::Lang(lang) => ("language", text(lang.tag())),
            Self::Theme(theme) => ("theme", text(ThemeName::choice_name(*theme))),
            Self::Sound(on) => ("sound", Value::Switch(*on)),
            Self::Volume(percent) => ("volume", Value::Number((*percent).into())),
            Self::Motion(on) => ("motion", Value::Switch(*on)),
            Self::Ghost(on) => ("ghost", Value::Switch(*on)),
            Self::Name(name) => ("name", text(name)),
            Self::Server(server) => {
                ("server", text(&server.as_ref().map(ToString::to_string).unwrap_or_default()))
            }
            Self::Coat(coat) => ("skin", text(Coat::choice_name(*coat))),
            Self::Scale(scale) => ("size", text(scale.name())),
            Self::Mode(mode) => ("mode", text(mode.name())),
            Self::Speed(Speed::Custom(tick)) => ("speed", Value::Number(tick.as_millis() as i64)),
            Self::Speed(speed) => ("speed", text(speed.name())),
            Self::Keys(bindings) => {
                let change = |(command, keys): &(Command, Vec<Key>)| Change {
                    table: Some("keys"),
                    name: command.name(),
                    value: Value::List(keys.iter().map(|key| key.name()).collect()),
                };
                return bindings.iter().map(change).collect();
            }
            Self::Custom(options) => return custom::board_changes(options),
            Self::Versus(lineup) => return custom::lineup_changes(*lineup),
            Self::VersusTwists(twists) => return vec![custom::versus_twists_change(*twists)],
            Self::ShowsPath(_) => return Vec::new(),
        };
        vec![Change { table: None, name, value }]
    }
}

#[cfg(test)]
mod tests {
    use tanchishe_engine::Mode;
    use tanchishe_formats::settings;
    use tanchishe_text::Lang;

    use super::*;

    /// Frozen: every later release must read this file the same.
    const VERSION_1: &str = include_str!("../../tests/samples/settings-v1.toml");

    fn load(text: &str) -> (Settings, Vec<String>) {
        let mut settings = Settings::new(Lang::En);
        let problems = match settings::read(text.as_bytes()) {
            Ok(entries) => read(&entries, &mut settings),
            Err(problem) => vec![problem],
        };
        (settings, problems.iter().map(|problem| Lang::En.say(problem)).collect())
    }

    #[test]
    fn version_1_reads_whole_however_it_was_saved() {
        for text in [
            VERSION_1.into(),
            format!("\u{feff}{}", VERSION_1.replace('\n', " \r\n")),
            VERSION_1.replace("mode = \"worm\"", "Mode = \"WORM\""),
        ] {
            let (settings, problems) = load(&text);
            assert_eq!(problems, [""; 0]);
            assert_eq!(
                (settings.lang, settings.theme, settings.mode),
                (Lang::ZhTw, Some(ThemeName::Contrast), Mode::Worm)
            );
            assert_eq!((settings.sound, settings.motion), (false, false));
            assert_eq!(settings.speed, Speed::Custom(std::time::Duration::from_millis(90)));
            assert_eq!(settings.bindings.keys(Command::Pause), [Key::Char('r'), Key::Function(5)]);
            assert_eq!(settings.bindings.keys(Command::Restart), [Key::Char(' ')]);
        }
    }

    #[test]
    fn the_theme_that_was_kept_as_classic_is_the_dark_one() {
        assert_eq!(load("theme = \"Classic\"").0.theme, Some(ThemeName::Dark));
    }

    #[test]
    fn a_change_keeps_comments_and_unknown_keys() {
        let changed =
            settings::change(VERSION_1.as_bytes(), &Setting::Mode(Mode::Arcade).changes()).unwrap();
        assert_eq!(changed, VERSION_1.replace("\"worm\"", "\"arcade\""));
    }

    #[test]
    fn a_wrong_value_is_named_with_its_line_and_the_rest_is_used() {
        let (settings, problems) =
            load("mode = \"worm\"\nspeed = 0\n[keys]\nmute = \"W\"\nhelp = \"Hyper\"");
        assert_eq!(settings, Settings { mode: Mode::Worm, ..Settings::new(Lang::En) });
        for (problem, start) in problems.iter().zip([
            "line 2: speed: '0'",
            "line 5: help: 'Hyper'",
            "line 4: mute: W is",
        ]) {
            assert!(problem.starts_with(start), "{problem}");
        }
        assert_eq!(problems.len(), 3);
    }

    #[test]
    fn a_misspelt_key_is_named_with_the_nearest() {
        let (_, problems) = load(
            "langauge = \"en\"\nsounds = false\n[custom]\nwarp = \"yes\"\n[keys]\npuase = \"P\"",
        );
        let guesses: Vec<_> =
            problems.iter().map(|problem| problem.split('\'').nth(3).unwrap()).collect();
        assert_eq!(guesses, ["language", "sound", "wrap", "pause"]);
        assert!(problems[3].starts_with("line 6: 'puase' is not a setting"));
    }

    #[test]
    fn a_curly_quote_or_a_full_width_sign_is_named_as_the_cause() {
        for (line, said) in [
            (
                "language = “zh-CN”",
                "line 2: “ is a curly quote or a full-width sign; write \" instead",
            ),
            (
                "language ＝ \"zh-CN\"",
                "line 2: ＝ is a curly quote or a full-width sign; write = instead",
            ),
            ("name = \"“Ada”\" oops # ，", "line 2: broken TOML"),
        ] {
            let (_, problems) = load(&format!("sound = true\n{line}"));
            assert!(problems[0].starts_with(said), "{problems:?}");
        }
    }

    #[test]
    fn a_damaged_or_newer_file_is_never_rewritten() {
        for (text, said) in
            [("sound = true\nmode = \"wo", "line 2: broken TOML"), ("version = 2", "version 2")]
        {
            assert!(load(text).1[0].contains(said));
            assert!(settings::change(text.as_bytes(), &Setting::Sound(false).changes()).is_err());
        }
    }
}
