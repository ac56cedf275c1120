//! The settings as TOML. A change edits the file in place, so comments and unknown keys survive.

use tanchishe_formats::{source, value};
use tanchishe_text::{Lang, Message, excerpt, msg};
use toml_edit::{Array, Document, Item, TableLike, Value};

use crate::{Command, Key, Setting, Settings, Speed, ThemeName};

pub const MAX_BYTES: u64 = 1 << 20;
const VERSION: u32 = 1;

/// Applies every good value, and returns a message for each wrong one.
pub fn read(bytes: &[u8], settings: &mut Settings) -> Vec<Message> {
    let document = match parse(bytes) {
        Ok(document) => document,
        Err(problem) => return vec![problem],
    };
    let mut problems = Vec::new();
    let mut wrong = |name: &str, item: &Item, problem: Message| {
        let problem = msg!("settings-default-used", problem = problem.within(name));
        problems.push(on_line(document.raw(), item.span().map(|span| span.start), problem));
    };
    for (name, item) in document.iter() {
        match setting(&name.to_ascii_lowercase(), item) {
            Ok(setting) => setting.into_iter().for_each(|setting| settings.apply(setting)),
            Err(problem) => wrong(name, item, problem),
        }
    }

    let table = find(document.as_table(), "keys").and_then(Item::as_table_like);
    let mut bound = Vec::new();
    for command in Command::all() {
        let Some(item) = table.and_then(|table| find(table, command.name())) else { continue };
        match keys(item) {
            Ok(keys) => bound.push((command, keys, item)),
            Err(problem) => wrong(command.name(), item, problem),
        }
    }
    // Judged as a whole, since two commands may swap keys. Dropping one may uncover another clash.
    loop {
        let mut bindings = settings.bindings.clone();
        bound.iter().for_each(|(command, keys, _)| bindings.bind(*command, keys.clone()));
        let clash = bound.iter().enumerate().rev().find_map(|(index, (command, keys, _))| {
            Some((index, keys.iter().find_map(|&key| bindings.check(*command, key).err())?))
        });
        let Some((index, problem)) = clash else {
            settings.bindings = bindings;
            return problems;
        };
        let (command, _, item) = bound.remove(index);
        wrong(command.name(), item, problem);
    }
}

/// The file's new text. A file that cannot be understood is an error, and so is never replaced.
pub fn change(bytes: &[u8], setting: &Setting) -> Result<String, Message> {
    let document = parse(bytes)?;
    let has_crlf = document.raw().contains("\r\n");
    let mut document = document.into_mut();
    let root = document.as_table_mut();
    put(root, "version", i64::from(VERSION).into());
    match setting {
        Setting::Lang(lang) => put(root, "language", lang.tag().into()),
        Setting::Theme(theme) => put(root, "theme", theme.map_or("auto", ThemeName::name).into()),
        Setting::Sound(on) => put(root, "sound", (*on).into()),
        Setting::Motion(on) => put(root, "motion", (*on).into()),
        Setting::Mode(mode) => put(root, "mode", mode.name().into()),
        Setting::Speed(Speed::Custom(tick)) => put(root, "speed", (tick.as_millis() as i64).into()),
        Setting::Speed(speed) => put(root, "speed", speed.name().into()),
        Setting::Keys(changes) => {
            let table = root.entry(&spelling(root, "keys")).or_insert_with(toml_edit::table);
            let table = table.as_table_like_mut().ok_or(msg!("settings-not-a-table"))?;
            for (command, keys) in changes {
                put(
                    table,
                    command.name(),
                    Array::from_iter(keys.iter().map(|key| key.name())).into(),
                );
            }
        }
    }
    let text = document.to_string().replace("\r\n", "\n");
    Ok(if has_crlf { text.replace('\n', "\r\n") } else { text })
}

fn parse(bytes: &[u8]) -> Result<Document<String>, Message> {
    let text = source::decode(bytes)?;
    let document = Document::parse(text.to_string()).map_err(|error| {
        let problem = msg!("settings-damaged", detail = error.message().trim().replace('\n', "; "));
        on_line(&text, error.span().map(|span| span.start), problem)
    })?;
    if let Some(item) = find(document.as_table(), "version") {
        let version = value::number(&text_of(item), 1..=u32::MAX);
        let checked = version.and_then(|version| value::check_version(version, VERSION));
        checked.map_err(|problem| on_line(&text, item.span().map(|span| span.start), problem))?;
    }
    Ok(document)
}

fn on_line(text: &str, offset: Option<usize>, problem: Message) -> Message {
    let line = text.bytes().take(offset.unwrap_or(0)).filter(|&byte| byte == b'\n').count() + 1;
    problem.within(msg!("place-line", line = line))
}

/// The key as this file spells it, which may be in another letter case.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    table
        .iter()
        .map(|(key, _)| key)
        .find(|key| key.eq_ignore_ascii_case(name))
        .unwrap_or(name)
        .into()
}

fn find<'a>(table: &'a dyn TableLike, name: &str) -> Option<&'a Item> {
    table.get(&spelling(table, name))
}

fn put(table: &mut dyn TableLike, name: &str, mut value: Value) {
    let item = table.entry(&spelling(table, name)).or_insert(Item::None);
    // The decor is the space and the comment around the value.
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

fn text_of(item: &Item) -> String {
    match item.as_value() {
        Some(Value::String(text)) => text.value().clone(),
        Some(Value::Integer(number)) => number.value().to_string(),
        Some(Value::Float(number)) => number.value().to_string(),
        Some(Value::Boolean(flag)) => flag.value().to_string(),
        _ => item.type_name().into(),
    }
}

/// `None` for a name that is no setting of ours.
fn setting(name: &str, item: &Item) -> Result<Option<Setting>, Message> {
    let text = text_of(item);
    let switch = || value::choice(&text, &[true, false], |on| if on { "true" } else { "false" });
    Ok(Some(match name {
        "language" => Setting::Lang(match Lang::from_locale(&text) {
            Some(lang) => lang,
            None => value::choice(&text, &Lang::ALL, Lang::tag)?,
        }),
        "theme" => {
            let themes: Vec<_> = [None].into_iter().chain(ThemeName::ALL.map(Some)).collect();
            Setting::Theme(value::choice(&text, &themes, |theme| {
                theme.map_or("auto", ThemeName::name)
            })?)
        }
        "sound" => Setting::Sound(switch()?),
        "motion" => Setting::Motion(switch()?),
        "mode" => Setting::Mode(value::mode(&text)?),
        "speed" if text.contains(char::is_alphabetic) => {
            Setting::Speed(value::choice(&text, &Speed::NAMED, Speed::name)?)
        }
        "speed" => Setting::Speed(Speed::Custom(value::tick(&text)?)),
        "keys" if !item.is_table_like() => return Err(msg!("settings-not-a-table")),
        _ => return Ok(None),
    }))
}

fn keys(item: &Item) -> Result<Vec<Key>, Message> {
    let names = match item.as_array() {
        Some(list) if !list.is_empty() => {
            list.iter().map(|name| text_of(&Item::Value(name.clone()))).collect()
        }
        _ => vec![text_of(item)],
    };
    let key = |name: &String| {
        Key::from_name(name).ok_or_else(|| msg!("settings-no-such-key", value = excerpt(name)))
    };
    names.iter().map(key).collect()
}

#[cfg(test)]
mod tests {
    use tanchishe_engine::Mode;

    use super::*;

    /// Frozen: every later release must read this file the same.
    const VERSION_1: &str = include_str!("../tests/samples/settings-v1.toml");

    fn load(text: &str) -> (Settings, Vec<String>) {
        let mut settings = Settings::new(Lang::En);
        let problems = read(text.as_bytes(), &mut settings);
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
    fn a_change_keeps_comments_and_unknown_keys() {
        let changed = change(VERSION_1.as_bytes(), &Setting::Mode(Mode::Arcade)).unwrap();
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
    fn a_damaged_or_newer_file_is_never_rewritten() {
        for (text, said) in
            [("sound = true\nmode = \"wo", "line 2: broken TOML"), ("version = 2", "version 2")]
        {
            assert!(load(text).1[0].contains(said));
            assert!(change(text.as_bytes(), &Setting::Sound(false)).is_err());
        }
    }
}
