//! The names of files and folders. They say enough to rank games without opening one.

use std::cmp::Reverse;

use chrono::{DateTime, NaiveDate, Utc};
use tanchishe_content::daily;
use tanchishe_formats::replay::Replay;
use tanchishe_text::{Message, msg};

pub const GAMES: &str = "games";
pub const LEVELS: &str = "levels";
pub const UNFINISHED: &str = "unfinished";
pub const REPLAY: &str = ".replay";
pub const DRAFTS: &str = "drafts";
pub const DRAFT: &str = ".draft";
pub const EXPORTS: &str = "exports";
pub const SETTINGS: &str = "settings.toml";
pub const PROGRESS: &str = "progress.json";
pub const SUMMARY: &str = "cache/summary.json";
pub const TICKETS: &str = "tickets";
pub const TICKET: &str = ".ticket";
/// The folders of the player's things that have no folders in them.
pub const FLAT_FOLDERS: [&str; 3] = [UNFINISHED, LEVELS, DRAFTS];
const DAILY: &str = "daily";
const UNRANKED: &str = "-unranked";

/// The longest name that common file systems take.
const MOST_NAME_BYTES: usize = 255;
/// How many digits of an id stay the same when its game is resumed.
const LINEAGE_DIGITS: usize = 8;

/// A set of games with comparable rules, which is also the name of their folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId(pub(crate) String);

impl TableId {
    /// The table that a game goes to if it is `ranked`, or else if it is not.
    pub fn of(replay: &Replay, ranked: bool) -> Self {
        let name = if daily::day_of(replay).is_some() { DAILY } else { replay.mode.name() };
        let (size, fingerprint) = (replay.setup.board().size(), Replay::fingerprint(&replay.setup));
        Self(format!("{name}-{size}-{fingerprint:016x}{}", if ranked { "" } else { UNRANKED }))
    }

    pub fn is_daily(&self) -> bool {
        self.0.starts_with(DAILY)
    }

    pub(crate) fn folder(&self) -> String {
        format!("{GAMES}/{}", self.0)
    }
}

/// Names the file of an unfinished game, a draft or a ticket.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub(crate) String);

impl GameId {
    /// Ids sort by date. `chance` keeps apart games begun in the same millisecond.
    pub fn new(date: DateTime<Utc>, chance: u64) -> Self {
        Self(format!("{}_{:012x}", date.format("%Y%m%dT%H%M%S%3fZ"), chance >> 16))
    }

    /// Where its game is in the store.
    pub fn path(&self) -> String {
        unfinished(self)
    }

    /// Where this state of its game belongs: among the finished games, or the unfinished.
    pub fn path_of(&self, replay: &Replay) -> String {
        if replay.is_finished() { finished(self, replay) } else { unfinished(self) }
    }

    /// Where its draft is in the store.
    pub fn draft_path(&self) -> String {
        draft(self)
    }

    /// The id for this game once it is resumed: `fresh`, with this one's [lineage](lineage_of).
    #[must_use]
    pub fn continued_as(&self, fresh: &Self) -> Self {
        match (lineage_of(&self.0), lineage_of(&fresh.0)) {
            (Some(old), Some(new)) => Self(fresh.0.replacen(new, old, 1)),
            _ => fresh.clone(),
        }
    }

    pub(crate) fn is_days_before(&self, later: &Self) -> bool {
        let day = |id: &Self| NaiveDate::parse_from_str(id.0.get(..8)?, "%Y%m%d").ok();
        day(self).zip(day(later)).is_some_and(|(day, later)| (later - day).num_days() > 1)
    }
}

/// The part of an id, or of a save's path, that all the files of one game share.
pub fn lineage_of(id: &str) -> Option<&str> {
    let start = id.find("Z_")?;
    id.get(start..start + "Z_".len() + LINEAGE_DIGITS)
}

pub fn level(file: &str) -> String {
    format!("{LEVELS}/{file}")
}

pub fn ticket(id: &GameId) -> String {
    format!("{TICKETS}/{}{TICKET}", id.0)
}

pub fn unfinished(id: &GameId) -> String {
    format!("{UNFINISHED}/{}{REPLAY}", id.0)
}

pub fn id_of_save(path: &str) -> Option<GameId> {
    let name = path.strip_prefix(UNFINISHED)?.strip_prefix('/')?;
    Some(GameId(name.strip_suffix(REPLAY)?.into()))
}

pub fn draft(id: &GameId) -> String {
    format!("{DRAFTS}/{}{DRAFT}", id.0)
}

pub fn finished(id: &GameId, replay: &Replay) -> String {
    let table = TableId::of(replay, replay.is_ranked());
    let standing = replay.standing();
    format!("{}/{}_{}_{}{REPLAY}", table.folder(), standing.score, id.0, standing.outcome.name())
}

/// The name of the table, if this is the path of a finished game.
pub fn table_of(path: &str) -> Option<&str> {
    let (table, name) = path.strip_prefix(GAMES)?.strip_prefix('/')?.split_once('/')?;
    (name.ends_with(REPLAY) && !name.contains('/')).then_some(table)
}

/// `my.level`, then `my~2.level` and so on.
pub fn numbered(path: &str, number: usize) -> String {
    if number == 1 {
        return path.into();
    }
    let name_start = path.rfind('/').map_or(0, |slash| slash + 1);
    let (folder, name) = path.split_at(name_start);
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let ending = format!("~{number}{extension}");
    let stem = &stem[..stem.floor_char_boundary(MOST_NAME_BYTES.saturating_sub(ending.len()))];
    format!("{folder}{stem}{ending}")
}

/// Refuses a path at which the library keeps no file, or which some system could not store.
pub fn check_importable(path: &str) -> Result<(), Message> {
    let parts: Vec<&str> = path.split('/').collect();
    let is_placed = match parts[..] {
        [name] => name == SETTINGS || name == PROGRESS,
        [folder, name] => FLAT_FOLDERS.contains(&folder) && !name.ends_with(".toml"),
        _ => table_of(path).is_some(),
    };
    if is_placed && parts.into_iter().all(is_usable_name) {
        Ok(())
    } else {
        Err(msg!("backup-bad-name"))
    }
}

fn is_usable_name(name: &str) -> bool {
    let is_refused = |c: char| c.is_control() || c == '\\' || c == ':';
    (1..=MOST_NAME_BYTES).contains(&name.len())
        && !name.starts_with('.')
        && !name.contains(is_refused)
        && !is_windows_device(name)
}

/// Windows takes these for devices, in any letter case and with any extension.
fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    let is_port = |number: &str| matches!(number.parse(), Ok('0'..='9' | '¹' | '²' | '³'));
    ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str()) || port.is_some_and(is_port)
}

/// The path with `_` for each character that Windows refuses or drops, and other systems allow.
pub fn portable(path: &str) -> String {
    let mend = |name: &str| {
        let mut name = name.replace(['<', '>', '"', '|', '?', '*'], "_");
        if name.ends_with(['.', ' ']) {
            name.pop();
            name.push('_');
        }
        name
    };
    path.split('/').map(mend).collect::<Vec<_>>().join("/")
}

pub fn says_won(path: &str) -> bool {
    path.strip_suffix(REPLAY).is_some_and(|stem| stem.ends_with("_won"))
}

/// Best score first, and of equal scores the earliest.
pub fn sort_by_rank(paths: &mut [String]) {
    let score = |path: &str| path.rsplit('/').next()?.split('_').next()?.parse::<u64>().ok();
    paths.sort_unstable();
    paths.sort_by_cached_key(|path| Reverse(score(path)));
}

pub fn sort_newest_first(paths: &mut [String]) {
    let after_score = |path: &str| Some(path.rsplit('/').next()?.split_once('_')?.1.to_owned());
    paths.sort_by_cached_key(|path| Reverse(after_score(path)));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(millis: i64, chance: u64) -> GameId {
        GameId::new(DateTime::from_timestamp_millis(millis).unwrap(), chance << 16)
    }

    #[test]
    fn a_resumed_game_has_the_new_date_and_the_old_lineage() {
        let resumed = id(0, 0xaaaa_bbbb_cccc).continued_as(&id(1_000, 0x1111_2222_3333));
        assert_eq!(resumed.0, "19700101T000001000Z_aaaabbbb3333");
        assert_eq!(GameId("mine".into()).continued_as(&resumed), resumed);
    }

    #[test]
    fn an_id_is_old_from_the_day_after_tomorrow() {
        const DAY: i64 = 86_400_000;
        let is_old = |days: i64| id(0, 0).is_days_before(&id(days * DAY, 0));
        assert_eq!([0, 1, 2].map(is_old), [false, false, true]);
    }

    #[test]
    fn a_number_goes_before_the_extension_and_never_makes_a_name_too_long() {
        assert_eq!(numbered("levels/my.level", 1), "levels/my.level");
        assert_eq!(numbered("levels/my.level", 2), "levels/my~2.level");
        assert_eq!(numbered("games/a.b/plain", 3), "games/a.b/plain~3");
        let long = numbered(&format!("levels/{}.level", "蛇".repeat(83)), 2);
        assert_eq!(long, format!("levels/{}~2.level", "蛇".repeat(82)));
    }

    #[test]
    fn only_our_places_and_names_that_every_system_takes_are_imported() {
        let longest = format!("levels/{}", "a".repeat(255));
        for path in ["settings.toml", "progress.json", "games/t/1.replay", "levels/com10", &longest]
        {
            assert!(check_importable(path).is_ok(), "{path}");
        }
        let too_long = format!("{longest}a");
        for path in [
            "other.json",
            "exports/a",
            "levels/a.toml",
            "levels/",
            "levels/..",
            "levels/a\\b",
            "levels/c:d",
            "levels/a\nb",
            "levels/CON",
            "levels/nul .level",
            "levels/Lpt1.level",
            "games/aux/1.replay",
            "games/t/1.txt",
            "games/t/u/1.replay",
            &too_long,
        ] {
            assert!(check_importable(path).is_err(), "{path}");
        }
    }

    #[test]
    fn a_number_shortens_a_name_that_is_as_long_as_can_be() {
        let longest = format!("levels/{}.level", "a".repeat(MOST_NAME_BYTES - 6));
        let second = numbered(&longest, 2);
        assert!(second.ends_with("a~2.level") && second.len() == longest.len(), "{second}");
    }

    #[test]
    fn a_name_that_only_windows_refuses_is_mended() {
        assert_eq!(portable("levels/why?.level"), "levels/why_.level");
        assert_eq!(portable("games/t./1.replay"), "games/t_/1.replay");
    }
}
