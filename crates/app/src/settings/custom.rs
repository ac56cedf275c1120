//! The custom and versus pages' choices, as the table `[custom]` of the settings file.

use std::sync::Arc;

use tanchishe_content::campaign;
use tanchishe_engine::limits::SNAKES;
use tanchishe_formats::level::Level;
use tanchishe_formats::options::{GameOption, Kind, Lineup, OPTIONS, Options};
use tanchishe_formats::settings::{Change, Entry, Value};
use tanchishe_formats::twists::TwistChoice;
use tanchishe_storage::{Library, Store};
use tanchishe_text::{Message, msg};

use super::Settings;

pub const TABLE: &str = "custom";
const VERSUS_TWIST: &str = "versus-twist";

fn is_of_lineup(option: &GameOption) -> bool {
    matches!(option.kind, Kind::People(_) | Kind::Rivals(_) | Kind::Strength)
}

/// The mode is a setting of its own.
fn is_of_board(option: &GameOption) -> bool {
    option.is_offered && !matches!(option.kind, Kind::Mode)
}

fn changes(options: &Options, is_kept: fn(&GameOption) -> bool) -> Vec<Change> {
    let change = |option: &GameOption| Change {
        table: Some(TABLE),
        name: option.name,
        value: Value::Text(options.text(option).unwrap_or_default()),
    };
    OPTIONS.iter().filter(|option| is_kept(option)).map(change).collect()
}

pub fn board_changes(options: &Options) -> Vec<Change> {
    changes(options, is_of_board)
}

pub fn lineup_changes(lineup: Lineup) -> Vec<Change> {
    changes(&Options { lineup, ..Options::default() }, is_of_lineup)
}

pub fn versus_twists_change(twists: TwistChoice) -> Change {
    Change { table: Some(TABLE), name: VERSUS_TWIST, value: Value::Text(twists.text()) }
}

/// An empty value is the default.
pub fn read(table: &Entry, settings: &mut Settings) -> Vec<Message> {
    let kept = || OPTIONS.iter().filter(|option| is_of_board(option) || is_of_lineup(option));
    let mut options = Options { lineup: settings.versus, ..Options::default() };
    let mut problems = Vec::new();
    for entry in table.table.iter().flatten().filter(|entry| !entry.text.is_empty()) {
        if let Some(option) = kept().find(|option| entry.is(option.name)) {
            if let Err(problem) = options.set(option, &entry.text) {
                problems.push(entry.refusal(problem));
            }
        } else if entry.is(VERSUS_TWIST) {
            match TwistChoice::parse(&entry.text) {
                Ok(twists) => settings.versus_twists = twists,
                Err(problem) => problems.push(entry.refusal(problem)),
            }
        } else {
            let names = kept().map(|option| option.name).chain([VERSUS_TWIST]);
            problems.extend(entry.misspelling(names));
        }
    }
    let Lineup { people, rivals, .. } = options.lineup;
    if people > 0 && (2..=SNAKES).contains(&(people + rivals)) {
        settings.versus = options.lineup;
    } else {
        problems.push(table.refusal(msg!("settings-lineup", max = SNAKES)));
    }
    settings.custom = options;
    problems
}

pub fn level_name(entries: &[Entry]) -> Option<String> {
    let table = entries.iter().find(|entry| entry.is(TABLE))?.table.as_ref()?;
    let name = &table.iter().find(|entry| entry.is("level"))?.text;
    (!name.is_empty()).then(|| name.clone())
}

/// `None` once the player has deleted or renamed it.
pub async fn find_level(name: &str, library: &mut Library<impl Store>) -> Option<Arc<Level>> {
    let mut own = library.levels().await.into_iter().map(|own| own.level);
    campaign::find(name, || own.find(|level| level.name == name))
}
