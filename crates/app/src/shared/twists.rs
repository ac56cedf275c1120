//! A game's twists in words.

use tanchishe_engine::{Game, Twist, Twists};
use tanchishe_formats::twists::{self, TwistChoice};
use tanchishe_text::msg;

use super::{Action, Context, Page};
use crate::ui::fact::Fact;
use crate::ui::twist_looks::TwistLook;
use crate::ui::view::Card;

/// More than these are counted, and not named.
const MOST_NAMED: usize = 4;

pub fn summary(choice: TwistChoice, context: &Context) -> String {
    match choice.set.iter().count() {
        count if count > MOST_NAMED => count.to_string(),
        _ => context.say(&choice.label().unwrap_or(msg!("none"))),
    }
}

pub fn fact(game: &Game, context: &Context) -> Option<Fact> {
    let set = game.rules().twists;
    (!set.is_empty()).then(|| context.fact("custom-twist", summary(set.into(), context)))
}

pub fn card(twist: Twist, context: &Context) -> Card {
    Card {
        emblem: TwistLook::of(twist).emblem,
        name: context.say(&twists::label(twist.name())),
        line: context.say(&twists::line(twist.name())),
    }
}

pub fn cards(game: &Game, context: &Context) -> Vec<Card> {
    game.rules().twists.iter().map(|twist| card(twist, context)).collect()
}

pub fn rules_page(set: Twists, context: &Context) -> Page {
    let rule = |Card { name, line, .. }| context.say(&msg!("verbatim", text = line).within(name));
    let paragraphs = set.iter().map(|twist| rule(card(twist, context))).collect();
    Page { paragraphs, ..context.list("room-twists", vec![context.control("back", Action::Back)]) }
}
