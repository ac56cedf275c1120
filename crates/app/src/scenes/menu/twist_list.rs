//! The page on which the twists of a custom or a versus game are switched on and off.

use tanchishe_engine::Twist;
use tanchishe_formats::options::Options;
use tanchishe_formats::twists::TwistChoice;

use crate::scenes::{Action, Context, Control, Page, Scene, twists};
use crate::settings::Setting;
use crate::ui::view::Card;

pub struct TwistList {
    pub is_versus: bool,
}

impl TwistList {
    fn choice(&self, context: &Context) -> TwistChoice {
        if self.is_versus { context.settings.versus_twists } else { context.settings.custom.twists }
    }

    fn setting(&self, twists: TwistChoice, context: &Context) -> Setting {
        match self.is_versus {
            true => Setting::VersusTwists(twists),
            false => {
                Setting::Custom(Box::new(Options { twists, ..context.settings.custom.clone() }))
            }
        }
    }

    fn row(&self, twist: Twist, context: &Context) -> Control {
        let (choice, Card { emblem, name, line }) =
            (self.choice(context), twists::card(twist, context));
        let is_on = choice.set.contains(twist);
        let switch = Control::new(name, self.setting(choice.toggled(twist), context));
        // Sixteen times "Off" would hide the few that are on.
        let value = if is_on { context.text("on") } else { String::new() };
        Control { emblem: Some(emblem), ..switch.value(value).detail(line) }
    }
}

impl Scene for TwistList {
    fn page(&self, context: &Context) -> Option<Page> {
        let choice = self.choice(context);
        let blender = self.setting(TwistChoice { blender: !choice.blender, ..choice }, context);
        let mut controls: Vec<_> =
            Twist::ALL.iter().map(|&twist| self.row(twist, context)).collect();
        controls.extend([
            context
                .switch("twist-blender", choice.blender, blender)
                .detail(context.text("twist-blender-line")),
            context.control("twist-clear", self.setting(TwistChoice::default(), context)),
        ]);
        Some(context.list_with_back("custom-twist", controls))
    }

    /// Only the top scene hears of a setting, so the page below is told on the way back.
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        Some(match action {
            Action::Back => Action::answer(self.setting(self.choice(context), context)),
            other => other,
        })
    }
}
