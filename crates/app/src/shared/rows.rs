//! The rows that both the menus and a room's lobby offer.

use tanchishe_formats::options::Lineup;
use tanchishe_formats::replay::Player;
use tanchishe_online::protocol;

use super::{Action, Context, Control, Question};
use crate::settings::Setting;

pub(crate) fn name_row(context: &Context) -> Control {
    let name = &context.settings.name;
    let question = Question::screen("friends-name", "entry-own-name", name, |text| {
        Ok(Setting::Name(protocol::name(text)?).into())
    });
    context.control("friends-name", question).value(name.clone())
}

pub(crate) fn strength_row(
    lineup: Lineup,
    choose: impl Fn(Lineup) -> Action,
    context: &Context,
) -> Control {
    let count = Player::RIVALS.len();
    let step = |by: usize| {
        choose(Lineup {
            strength: Player::RIVALS[(lineup.strength as usize - 1 + by) % count],
            ..lineup
        })
    };
    let name = context.text(&format!("strength-{}", lineup.strength.name()));
    context.control("versus-strength", step(1)).value(name).steps(step(count - 1), step(1))
}
