//! The page on which the twists of a game or of a drawn level are switched on and off.

use tanchishe_engine::{Twist, Twists};
use tanchishe_formats::options::Options;
use tanchishe_formats::twists::TwistChoice;

use crate::scenes::{Action, Context, Control, Edit, Page, Scene, previews, twists};
use crate::settings::Setting;
use crate::ui::view::Card;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Custom,
    Versus,
    Level,
}

pub struct TwistList {
    owner: Owner,
    choice: TwistChoice,
}

impl TwistList {
    pub(crate) fn of_settings(is_versus: bool, context: &Context) -> Self {
        match is_versus {
            true => Self { owner: Owner::Versus, choice: context.settings.versus_twists },
            false => Self { owner: Owner::Custom, choice: context.settings.custom.twists },
        }
    }

    pub(crate) fn of_level(set: Twists) -> Self {
        Self { owner: Owner::Level, choice: set.into() }
    }

    /// What gives the owner the choice.
    fn change(&self, context: &Context) -> Action {
        let (twists, custom) = (self.choice, context.settings.custom.clone());
        match self.owner {
            Owner::Custom => Setting::Custom(Box::new(Options { twists, ..custom })).into(),
            Owner::Versus => Setting::VersusTwists(twists).into(),
            Owner::Level => Edit::Twists(twists.set).into(),
        }
    }

    fn tile(&self, twist: Twist, context: &Context) -> Control {
        let (Card { emblem, name, line }, is_on) =
            (twists::card(twist, context), self.choice.set.contains(twist));
        let switch = Control::new(name, Action::Twists(self.choice.toggled(twist))).chosen(is_on);
        // Sixteen times "Off" would hide the few that are on.
        let value = if is_on { context.text("on") } else { String::new() };
        let tile = switch.value(value).detail(line).preview(previews::twist(twist, context));
        Control { emblem: Some(emblem), ..tile }
    }
}

impl Scene for TwistList {
    fn page(&self, context: &Context) -> Option<Page> {
        let choice = self.choice;
        let mut controls: Vec<_> =
            Twist::ALL.iter().map(|&twist| self.tile(twist, context)).collect();
        if self.owner != Owner::Level {
            let blender = Action::Twists(TwistChoice { blender: !choice.blender, ..choice });
            let switch = context.switch("twist-blender", choice.blender, blender);
            controls.push(switch.detail(context.text("twist-blender-line")));
        }
        controls.push(context.control("twist-clear", Action::Twists(TwistChoice::default())));
        Some(Page { focus: 0, ..context.list_with_back("custom-twist", controls) })
    }

    /// Only the top scene hears of a change, so the one below is told on the way back.
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        Some(match action {
            Action::Twists(choice) => {
                self.choice = choice;
                self.change(context)
            }
            Action::Back => Action::answer(self.change(context)),
            other => other,
        })
    }
}
