//! The lines of a replay that hold its rules. They are also what names a score table.

use std::fmt::{self, Formatter};
use std::time::Duration;

use tanchishe_engine::{Food, Pace, Rule, Rules, limits};
use tanchishe_text::Message;

use crate::lines::{Line, Lines, write_cells};
use crate::twists::{self, TwistChoice};
use crate::value::{self, flag_name};

/// A new rule must write nothing while it is off, or old games would leave their score tables.
pub fn write(f: &mut Formatter, rules: &Rules) -> fmt::Result {
    for rule in rules.each() {
        write_rule(f, rule)?;
    }
    Ok(())
}

fn write_rule(f: &mut Formatter, rule: Rule) -> fmt::Result {
    match rule {
        Rule::SteadyPace(tick) => writeln!(f, "pace steady {}", tick.as_micros()),
        Rule::Gears => writeln!(f, "pace gears"),
        Rule::RisingPace => writeln!(f, "pace rising"),
        Rule::PerMove => writeln!(f, "pace per-move"),
        Rule::FixedTick(tick) => writeln!(f, "tick-us {}", tick.as_micros()),
        Rule::Growth(cells) => writeln!(f, "growth {cells}"),
        Rule::Reversal(on) => writeln!(f, "reversal {}", flag_name(on)),
        Rule::Lunge(on) => writeln!(f, "lunge {}", flag_name(on)),
        Rule::Goal(foods) => writeln!(f, "goal {foods}"),
        Rule::RandomFood(count) => writeln!(f, "food random {count}"),
        Rule::ListedFood(list) => {
            writeln!(f, "food listed")?;
            write_cells(f, "list", list)
        }
        Rule::SeededList => writeln!(f, "food seeded"),
        Rule::Twists(set) => writeln!(f, "twists {}", TwistChoice::from(set).text()),
        _ => unreachable!("{rule:?} is a new rule: give it a line here and in `read`"),
    }
}

pub fn read(lines: &mut Lines) -> Result<Rules, Message> {
    let mut rules = Rules::new(lines.required("pace", pace)?);
    rules.fixed_tick = lines.optional("tick-us", micros)?;
    rules.growth = lines.required("growth", |line| line.number(limits::GROWTH))?;
    rules.reversal = lines.required("reversal", Line::flag)?;
    rules.lunge = lines.required("lunge", Line::flag)?;
    rules.goal = lines.optional("goal", |line| line.number(1..=u32::MAX))?;
    rules.food = lines.required("food", food)?;
    if let Food::Listed(list) = &mut rules.food {
        *list = lines.cells("list")?;
    }
    rules.twists =
        lines.optional("twists", |line| twists::parse_set(line.rest()))?.unwrap_or_default();
    Ok(rules)
}

fn micros(line: &mut Line) -> Result<Duration, Message> {
    let min = limits::TICK.start().as_micros() as u64;
    let max = limits::TICK.end().as_micros() as u64;
    line.number(min..=max).map(Duration::from_micros)
}

fn pace(line: &mut Line) -> Result<Pace, Message> {
    let name = value::choice(line.word(), &["steady", "gears", "rising", "per-move"], |name| name)?;
    Ok(match name {
        "steady" => Pace::Steady(micros(line)?),
        "gears" => Pace::Gears,
        "rising" => Pace::Rising,
        _ => Pace::PerMove,
    })
}

/// Listed food comes back empty, since its cells are on the lines that follow.
fn food(line: &mut Line) -> Result<Food, Message> {
    let name = value::choice(line.word(), &["random", "listed", "seeded"], |name| name)?;
    Ok(match name {
        "random" => Food::Random(line.number(limits::FOODS)?),
        "listed" => Food::Listed(Vec::new()),
        _ => Food::SeededList,
    })
}
