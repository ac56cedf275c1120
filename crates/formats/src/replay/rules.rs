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
    rules.each().try_for_each(|rule| match rule {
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
        Rule::ListedFood(list) => writeln!(f, "food listed").and(write_cells(f, "list", list)),
        Rule::SeededList => writeln!(f, "food seeded"),
        Rule::Twists(set) => writeln!(f, "twists {}", TwistChoice::from(set).text()),
    })
}

pub fn read(lines: &mut Lines) -> Result<Rules, Message> {
    let micros = |line: &mut Line| {
        let (min, max) = (limits::TICK.start().as_micros(), limits::TICK.end().as_micros());
        line.number(min as u64..=max as u64).map(Duration::from_micros)
    };
    let mut rules = Rules::new(lines.required("pace", |line| {
        Ok(
            match value::choice(line.word(), &["steady", "gears", "rising", "per-move"], |name| {
                name
            })? {
                "steady" => Pace::Steady(micros(line)?),
                "gears" => Pace::Gears,
                "rising" => Pace::Rising,
                _ => Pace::PerMove,
            },
        )
    })?);
    rules.fixed_tick = lines.optional("tick-us", micros)?;
    rules.growth = lines.required("growth", |line| line.number(limits::GROWTH))?;
    rules.reversal = lines.required("reversal", Line::flag)?;
    rules.lunge = lines.required("lunge", Line::flag)?;
    rules.goal = lines.optional("goal", |line| line.number(1..=u32::MAX))?;
    rules.food = lines.required("food", |line| {
        Ok(match value::choice(line.word(), &["random", "listed", "seeded"], |name| name)? {
            "random" => Food::Random(line.number(limits::FOODS)?),
            "listed" => Food::Listed(Vec::new()),
            _ => Food::SeededList,
        })
    })?;
    if let Food::Listed(list) = &mut rules.food {
        *list = lines.cells("list")?;
    }
    rules.twists =
        lines.optional("twists", |line| twists::parse_set(line.rest()))?.unwrap_or_default();
    Ok(rules)
}
