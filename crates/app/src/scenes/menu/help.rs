//! How to play.

use crate::scenes::{Action, Context, Page, Scene, Screen, Surface, page_keys};
use crate::ui::keys::{Command, Key};
use crate::ui::view::Fact;

pub struct Help;

impl Scene for Help {
    fn page(&self, context: &Context) -> Option<Page> {
        let mut page = context.list("menu-help", vec![context.control("back", Action::Back)]);
        page.paragraphs = vec![context.text("help-rules"), context.text("help-points")];
        match context.by_touch {
            true => page.paragraphs.push(context.text("help-swipe")),
            false => page.facts = keys(context),
        }
        Some(Page { hint: String::new(), ..page })
    }

    /// The key that opened it closes it.
    fn key(&self, key: Key, page: Option<&Page>, context: &Context) -> Option<Action> {
        match page_keys::in_menu(key, page?, context)? {
            Action::Open(Screen::Help) => Some(Action::Back),
            other => Some(other),
        }
    }
}

fn keys(context: &Context) -> Vec<Fact> {
    let sets = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter();
    let label =
        |(set, nth)| context.settings.bindings.steering_label(set, nth, context.settings.lang);
    let steering: Vec<String> = sets.filter_map(label).collect();
    let bound = |command, meaning| context.hint(context.key_names(command, 3), meaning);
    let mut keys = vec![
        context.hint(steering.join(" / "), "hint-steer"),
        bound(Command::Pause, "command-pause"),
        context.hint("Esc", "help-escape"),
        bound(Command::Restart, "command-restart"),
        bound(Command::Faster, "help-faster"),
        bound(Command::Slower, "help-slower"),
        bound(Command::Autopilot, "help-autopilot"),
        bound(Command::Path, "help-path"),
    ];
    // A browser keeps Tab for itself.
    if context.surface != Surface::Browser {
        keys.push(context.hint("Tab", "menu"));
    }
    match context.surface {
        Surface::Terminal => keys.push(context.hint("Ctrl-C", "help-leave")),
        _ => keys.extend([
            bound(Command::Mute, "command-mute"),
            context.hint("F11", "help-full-screen"),
        ]),
    }
    keys
}
