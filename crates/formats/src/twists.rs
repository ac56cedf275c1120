//! Twists by name, as flags, links and files list them.

use tanchishe_engine::{Twist, Twists};
use tanchishe_text::{Lang, Message, excerpt, half_width, msg};

use crate::value;

pub const BLENDER: &str = "blender";
const NONE: &str = "none";

/// What a player asks for. The game's seed settles what the blender adds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TwistChoice {
    pub set: Twists,
    pub blender: bool,
}

impl TwistChoice {
    pub fn parse(text: &str) -> Result<Self, Message> {
        parse(text, &[BLENDER])
    }

    /// What [`parse`](Self::parse) takes.
    pub fn text(self) -> String {
        let names = self.names();
        if names.is_empty() { NONE.into() } else { names.join(",") }
    }

    /// The names in the player's language, or `None` if there are none.
    pub fn label(self) -> Option<Message> {
        self.names()
            .into_iter()
            .map(label)
            .reduce(|list, next| msg!("list", list = list, next = next))
    }

    fn names(self) -> Vec<&'static str> {
        let mut names: Vec<_> = self.set.iter().map(Twist::name).collect();
        if self.blender {
            names.push(BLENDER);
        }
        names
    }

    #[must_use]
    pub fn toggled(self, twist: Twist) -> Self {
        let is_on = |&other: &Twist| {
            let was_on = self.set.contains(other);
            if other == twist { !was_on } else { was_on }
        };
        Self { set: Twist::ALL.iter().copied().filter(is_on).collect(), ..self }
    }
}

impl From<Twists> for TwistChoice {
    fn from(set: Twists) -> Self {
        Self { set, blender: false }
    }
}

/// A file must say which twists it has, so it takes no blender.
pub fn parse_set(text: &str) -> Result<Twists, Message> {
    Ok(parse(text, &[])?.set)
}

/// The name of a twist, or of the blender, in the player's language.
pub fn label(name: &str) -> Message {
    msg!(format!("twist-{name}"))
}

/// Its rule in one line.
pub fn line(name: &str) -> Message {
    msg!(format!("twist-{name}-line"))
}

fn parse(text: &str, also_known: &[&'static str]) -> Result<TwistChoice, Message> {
    let known = || Twist::ALL.iter().map(|twist| twist.name()).chain(also_known.iter().copied());
    let is_gap = |c: char| c.is_whitespace() || [',', '+', '、'].contains(&half_width(c));
    let mut choice = TwistChoice::default();
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        let word: String = excerpt(word).chars().map(half_width).collect();
        let is_called = |name: &&str| name.eq_ignore_ascii_case(&word);
        let is_translated_as =
            |name: &&str| Lang::ALL.iter().any(|lang| lang.say(&label(name)) == word);
        let name = known().chain([NONE]).find(is_called).or_else(|| known().find(is_translated_as));
        let name = name.ok_or_else(|| match value::nearest(&word, known()) {
            Some(guess) => msg!("twist-misspelt", value = word, guess = guess),
            None => {
                msg!("error-choice", value = word, choices = known().collect::<Vec<_>>().join(", "))
            }
        })?;
        if name == BLENDER {
            choice.blender = true;
        }
        let named = Twist::ALL.iter().copied().filter(|twist| twist.name() == name);
        choice.set = choice.set.union(named.collect());
    }
    Ok(choice)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        TwistChoice::parse(text).map_or_else(|problem| Lang::En.say(&problem), TwistChoice::text)
    }

    #[test]
    fn order_case_spaces_and_language_do_not_matter() {
        for text in [
            "walls,poison",
            " POISON , Walls,walls,",
            "poison+walls",
            "毒果、砌墙",
            "砌牆，ｐｏｉｓｏｎ",
        ] {
            assert_eq!(read(text), "walls,poison");
        }
        assert_eq!(
            [read(""), read("None"), read("Blender dark")],
            ["none", "none", "dark,blender"]
        );
    }

    #[test]
    fn an_unknown_twist_gets_the_nearest_name_or_the_list() {
        assert_eq!(read("walls,posion"), "'posion' is not a twist; did you mean 'poison'?");
        assert!(read("gravity").starts_with("'gravity' is not one of peaceful, walls,"));
        assert!(parse_set("blender").is_err());
    }

    #[test]
    fn each_has_a_name_and_a_line_in_each_language() {
        let all = TwistChoice { set: Twist::ALL.iter().copied().collect(), blender: true };
        for (name, lang) in
            all.names().into_iter().flat_map(|name| Lang::ALL.map(|lang| (name, lang)))
        {
            assert!(lang.has(label(name).id()) && lang.has(line(name).id()), "{name}");
        }
    }
}
