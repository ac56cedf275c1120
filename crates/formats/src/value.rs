//! Single values as people type them, in flags, dialogs and files.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use tanchishe_engine::{Direction, Mode, SetupError, Size, limits};
use tanchishe_text::{Message, excerpt, half_width, is_unprintable, msg};

pub const MAX_NAME_CHARS: usize = 60;
/// The years of the days that a player can ask for.
pub const YEARS: RangeInclusive<i32> = 2026..=2999;

fn plain(text: &str) -> String {
    text.chars().map(half_width).collect::<String>().trim().to_ascii_lowercase()
}

pub fn number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, Message>
where
    T: FromStr + PartialOrd + Display,
{
    plain(text).parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        msg!("error-number", value = excerpt(text), min = range.start(), max = range.end())
    })
}

/// A tick, in whole milliseconds.
pub fn tick(text: &str) -> Result<Duration, Message> {
    let min = limits::TICK.start().as_millis() as u64;
    let max = limits::TICK.end().as_millis() as u64;
    number(text, min..=max).map(Duration::from_millis)
}

/// A day such as `2027-01-31`, in one of the [`YEARS`].
pub fn day(text: &str) -> Result<NaiveDate, Message> {
    let plain: String = text.trim().chars().map(half_width).collect();
    match plain.parse::<NaiveDate>() {
        Ok(day) if YEARS.contains(&day.year()) => Ok(day),
        _ => {
            Err(msg!("error-day", value = excerpt(text), first = YEARS.start(), last = YEARS.end()))
        }
    }
}

/// A date from a kept file. It may be of any year, since a player's clock may be wrong.
pub(crate) fn date(text: &str) -> Result<NaiveDate, Message> {
    text.parse().or_else(|_| day(text))
}

/// `WIDTHxHEIGHT`. Whether the kind of food allows that size is for the engine to say.
pub fn size(text: &str) -> Result<Size, Message> {
    let plain = plain(text);
    let (width, height) =
        plain.split_once(['x', '*']).ok_or_else(|| msg!("error-size", value = excerpt(text)))?;
    Ok(Size::new(number(width, limits::LISTED_SIDE)?, number(height, limits::LISTED_SIDE)?))
}

/// A size that random food allows, and that has no side over `max`.
pub fn size_up_to(text: &str, max: u16) -> Result<Size, Message> {
    let size = size(text)?;
    let min = *limits::RANDOM_SIDE.start();
    let fits = [size.width, size.height].iter().all(|side| (min..=max).contains(side));
    if fits { Ok(size) } else { Err(msg!("setup-side", min = min, max = max)) }
}

/// The one of `options` that has this name, in any letter case.
pub fn choice<T: Copy>(
    text: &str,
    options: &[T],
    name: impl Fn(T) -> &'static str,
) -> Result<T, Message> {
    let plain = plain(text);
    if let Some(&option) = options.iter().find(|&&option| name(option).eq_ignore_ascii_case(&plain))
    {
        return Ok(option);
    }
    let names: Vec<_> = options.iter().map(|&option| name(option)).collect();
    Err(msg!("error-choice", value = excerpt(text), choices = names.join(", ")))
}

/// The known name that `text` is probably a misspelling of, if there is one.
pub fn nearest<'a>(text: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let plain = plain(&excerpt(text));
    let with_distance = |name| (strsim::osa_distance(&plain, name), name);
    let (distance, name) = known.into_iter().map(with_distance).min()?;
    (distance <= name.len().div_ceil(3)).then_some(name)
}

pub fn mode(text: &str) -> Result<Mode, Message> {
    choice(text, Mode::ALL, Mode::name)
}

pub fn flag(text: &str) -> Result<bool, Message> {
    choice(text, &[true, false], flag_name)
}

pub fn flag_name(flag: bool) -> &'static str {
    if flag { "yes" } else { "no" }
}

pub fn heading_name(way: Direction) -> &'static str {
    ["up", "down", "left", "right"][way as usize]
}

pub fn heading(text: &str) -> Result<Direction, Message> {
    choice(text, &Direction::ALL, heading_name)
}

/// A level's name: one short line. Kept names may hold an Arabic letter mark, so show it escaped.
pub fn name(text: &str) -> Result<String, Message> {
    let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_refused = |c| is_unprintable(c) && c != '\u{61c}';
    if (1..=MAX_NAME_CHARS).contains(&name.chars().count()) && !name.contains(is_refused) {
        return Ok(name);
    }
    Err(msg!("error-name", max = MAX_NAME_CHARS))
}

pub fn check_version(found: u32, known: u32) -> Result<(), Message> {
    if found <= known { Ok(()) } else { Err(msg!("error-version", found = found, known = known)) }
}

/// The engine's refusal, in the player's language.
pub fn explain(error: SetupError) -> Message {
    match error {
        SetupError::Side { min, max, .. } => msg!("setup-side", min = min, max = max),
        SetupError::OffBoard(cell) => msg!("setup-off-board", cell = cell),
        SetupError::Overlap(cell) => msg!("setup-overlap", cell = cell),
        SetupError::BrokenSnake => msg!("setup-broken-snake"),
        SetupError::SnakeCount => msg!("setup-snake-count", max = limits::SNAKES),
        SetupError::TooFewStarts => msg!("setup-too-few-starts"),
        SetupError::NoRoom => msg!("setup-no-room"),
        SetupError::ListedFood => msg!("setup-listed-food"),
        SetupError::TwistedList => msg!("setup-twisted-list"),
        SetupError::MirrorRival => msg!("setup-mirror-rival"),
        // `number` refuses the rest before the engine sees them.
        other => msg!("verbatim", text = other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_read_as_people_type_them() {
        for text in ["3x2", " 3 X 2 ", "3×2", "３ｘ２", "3*2"] {
            assert_eq!(size(text), Ok(Size::new(3, 2)), "{text}");
        }
        for text in ["", "3", "0x2", "3x-2", "3x2x1", "32769x1", "99999999999999999999x1"] {
            assert!(size(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_tick_is_a_whole_number_from_1_to_60000() {
        assert_eq!(tick("６００００"), Ok(Duration::from_secs(60)));
        for text in ["0", "60001", "-5", "1.5", "fast", "", "18446744073709551616"] {
            assert_eq!(tick(text).unwrap_err().id(), "error-number", "{text}");
        }
    }
}
