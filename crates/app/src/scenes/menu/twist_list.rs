//! The page on which the twists of a game or of a drawn level are switched on and off.

use tanchishe_engine::{Twist, Twists};
use tanchishe_formats::options::Options;
use tanchishe_formats::twists::TwistChoice;

use crate::settings::Setting;
use crate::shared::{
    AppRequest, Context, Control, Edit, Event, MenuAction, Page, Scene, previews, twists,
};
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
        if is_versus {
            Self { owner: Owner::Versus, choice: context.settings.versus_twists }
        } else {
            Self { owner: Owner::Custom, choice: context.settings.custom.twists }
        }
    }

    pub(crate) fn of_level(set: Twists) -> Self {
        Self { owner: Owner::Level, choice: set.into() }
    }

    /// The choice as a setting. The twists of a level are no setting.
    fn setting(&self, context: &Context) -> Option<Setting> {
        let twists = self.choice;
        match self.owner {
            Owner::Custom => Some(Setting::Custom(Box::new(Options {
                twists,
                ..context.settings.custom.clone()
            }))),
            Owner::Versus => Some(Setting::VersusTwists(twists)),
            Owner::Level => None,
        }
    }

    fn tile(&self, twist: Twist, context: &Context) -> Control {
        let Card { emblem, name, line } = twists::card(twist, context);
        let is_on = self.choice.set.contains(twist);
        let switch =
            Control::new(name, MenuAction::Twists(self.choice.toggled(twist))).chosen(is_on);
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
            let blender = MenuAction::Twists(TwistChoice { blender: !choice.blender, ..choice });
            let switch = context.switch("twist-blender", choice.blender, blender);
            controls.push(switch.detail(context.text("twist-blender-line")));
        }
        controls.push(context.control("twist-clear", MenuAction::Twists(TwistChoice::default())));
        Some(Page { focus: 0, ..context.list_with_back("custom-twist", controls) })
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        match event {
            Event::Menu(MenuAction::Twists(choice)) => {
                self.choice = choice;
                self.setting(context).map(AppRequest::Set)
            }
            // Only the top scene hears of a change, so the one below is told on the way back.
            Event::Back => Some(match self.setting(context) {
                Some(setting) => AppRequest::close_then(setting),
                None => AppRequest::close_then(Edit::Twists(self.choice.set)),
            }),
            _ => None,
        }
    }
}
