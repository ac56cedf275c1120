//! The settings file as TOML. What its names mean is for the app to say.
//!
//! A change edits the file in place, so comments and unknown keys survive.

use tanchishe_text::{Message, excerpt, half_width, msg};
use toml_edit::{Array, Document, Item, TableLike};

use crate::{source, value};

pub const MAX_BYTES: u64 = 1 << 20;
const VERSION: u32 = 1;

/// One key of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// As the file spells it.
    pub name: String,
    /// A single value as it was written, or else the name of its type.
    pub text: String,
    /// The items of a list, or the single value.
    pub list: Vec<String>,
    /// The keys in it, if it is a table.
    pub table: Option<Vec<Entry>>,
    line: usize,
}

impl Entry {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// The warning for a key that is none of the `known`, if it was meant to be one of them.
    pub fn misspelling<'a>(&self, known: impl IntoIterator<Item = &'a str>) -> Option<Message> {
        let guess = value::nearest(&self.name, known).filter(|&guess| !self.is(guess))?;
        let problem = msg!("settings-misspelt", value = excerpt(&self.name), guess = guess);
        Some(problem.within(msg!("place-line", line = self.line)))
    }

    /// The warning for a value that cannot be used.
    pub fn refusal(&self, problem: Message) -> Message {
        let problem = msg!("settings-default-used", problem = problem.within(&self.name));
        problem.within(msg!("place-line", line = self.line))
    }
}

/// A value to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub table: Option<&'static str>,
    pub name: &'static str,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Number(i64),
    Switch(bool),
    List(Vec<String>),
}

pub fn read(bytes: &[u8]) -> Result<Vec<Entry>, Message> {
    let document = parse(bytes)?;
    let line_ends: Vec<usize> = document.raw().match_indices('\n').map(|(at, _)| at).collect();
    Ok(entries(document.as_table(), &line_ends))
}

fn entries(table: &dyn TableLike, line_ends: &[usize]) -> Vec<Entry> {
    let entry = |(name, item): (&str, &Item)| {
        let list = match item.as_array() {
            Some(list) if !list.is_empty() => list.iter().map(text_of_value).collect(),
            _ => vec![text_of(item)],
        };
        let start = item.span().map_or(0, |span| span.start);
        Entry {
            name: name.into(),
            text: text_of(item),
            list,
            table: item.as_table_like().map(|inner| entries(inner, line_ends)),
            line: line_ends.partition_point(|&end| end < start) + 1,
        }
    };
    table.iter().map(entry).collect()
}

/// The file's new text. A file that cannot be understood is an error, and so is never replaced.
pub fn change(bytes: &[u8], changes: &[Change]) -> Result<String, Message> {
    let document = parse(bytes)?;
    let has_crlf = document.raw().contains("\r\n");
    let mut document = document.into_mut();
    let root = document.as_table_mut();
    put(root, "version", &Value::Number(VERSION.into()));
    for Change { table, name, value } in changes {
        let Some(table) = table else {
            put(root, name, value);
            continue;
        };
        let item = root.entry(&spelling(root, table)).or_insert_with(toml_edit::table);
        let inner = item.as_table_like_mut().ok_or(msg!("settings-not-a-table").within(table))?;
        put(inner, name, value);
    }
    let text = document.to_string().replace("\r\n", "\n");
    Ok(if has_crlf { text.replace('\n', "\r\n") } else { text })
}

fn parse(bytes: &[u8]) -> Result<Document<String>, Message> {
    let text = source::decode(bytes)?;
    let document = Document::parse(text.to_string()).map_err(|error| {
        let offset = error.span().map(|span| span.start);
        let problem = match full_width_sign_on_line(&text, offset.unwrap_or(0)) {
            Some(sign) => msg!("settings-wide-sign", sign = sign, plain = half_width(sign)),
            None => msg!("settings-damaged", detail = error.message().trim().replace('\n', "; ")),
        };
        on_line(&text, offset, problem)
    })?;
    if let Some(item) = document.get(&spelling(document.as_table(), "version")) {
        let version = value::number(&text_of(item), 1..=u32::MAX);
        let checked = version.and_then(|version| value::check_version(version, VERSION));
        checked.map_err(|problem| on_line(&text, item.span().map(|span| span.start), problem))?;
    }
    Ok(document)
}

/// A curly quote, or another sign that an input method puts for the one that TOML needs.
fn full_width_sign_on_line(text: &str, offset: usize) -> Option<char> {
    let before = &text[..text.floor_char_boundary(offset)];
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = text[line_start..].lines().next()?;
    // Inside a string or a comment, such a sign is just text.
    let outside_strings = line.split('#').next()?.split('"').step_by(2);
    let is_sign = |&c: &char| !c.is_ascii() && "\"'=[],#".contains(half_width(c));
    outside_strings.flat_map(str::chars).find(is_sign)
}

fn on_line(text: &str, offset: Option<usize>, problem: Message) -> Message {
    let line = text.bytes().take(offset.unwrap_or(0)).filter(|&byte| byte == b'\n').count() + 1;
    problem.within(msg!("place-line", line = line))
}

/// The key as this file spells it, which may be in another letter case.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    let mut keys = table.iter().map(|(key, _)| key);
    keys.find(|key| key.eq_ignore_ascii_case(name)).unwrap_or(name).into()
}

fn put(table: &mut dyn TableLike, name: &str, value: &Value) {
    let mut value: toml_edit::Value = match value {
        Value::Text(text) => text.into(),
        Value::Number(number) => (*number).into(),
        Value::Switch(on) => (*on).into(),
        Value::List(items) => Array::from_iter(items).into(),
    };
    let item = table.entry(&spelling(table, name)).or_insert(Item::None);
    // The decor is the space and the comment around the value.
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

fn text_of(item: &Item) -> String {
    item.as_value().map_or_else(|| item.type_name().into(), text_of_value)
}

fn text_of_value(value: &toml_edit::Value) -> String {
    match value {
        toml_edit::Value::String(text) => text.value().clone(),
        toml_edit::Value::Integer(number) => number.value().to_string(),
        toml_edit::Value::Float(number) => number.value().to_string(),
        toml_edit::Value::Boolean(flag) => flag.value().to_string(),
        other => other.type_name().into(),
    }
}

/// `ours`, with each setting of `theirs` that it lacks, in its tables too.
pub fn merge(ours: &[u8], theirs: &[u8]) -> Result<String, Message> {
    let mut merged = parse(ours)?.into_mut();
    add_missing(merged.as_table_mut(), parse(theirs)?.into_mut().as_table());
    Ok(merged.to_string())
}

fn add_missing(ours: &mut dyn TableLike, theirs: &dyn TableLike) {
    for (name, item) in theirs.iter() {
        let our_name = spelling(ours, name);
        let Some(known) = ours.get_mut(&our_name) else {
            ours.insert(name, item.clone());
            continue;
        };
        if let (Some(ours), Some(theirs)) = (known.as_table_like_mut(), item.as_table_like()) {
            add_missing(ours, theirs);
        }
    }
}
