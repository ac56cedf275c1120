//! How to play.

use crate::{Action, App, Command, Fact, Key, Page, Screen, Surface};

impl App {
    pub(super) fn help(&self) -> Page {
        let mut page =
            self.list(Screen::Help, "menu-help", vec![self.control("back", Action::Back)]);
        page.paragraphs = vec![self.text("help-rules"), self.text("help-points")];
        match self.by_touch {
            true => page.paragraphs.push(self.text("help-swipe")),
            false => page.facts = self.key_facts(),
        }
        Page { hint: String::new(), ..page }
    }

    fn key_facts(&self) -> Vec<Fact> {
        let mut steering = vec![self.steering_name(0), self.steering_name(1)];
        if self.settings.bindings.command(Key::Char('k')) == Some(Command::Up) {
            steering.push("HJKL".into());
        }
        let bound = |command, id| Fact::new(self.key_names(command, 3), self.text(id));
        let mut facts = vec![
            Fact::new(steering.join(" / "), self.text("hint-steer")),
            bound(Command::Pause, "command-pause"),
            Fact::new("Esc", self.text("help-escape")),
            bound(Command::Restart, "command-restart"),
            bound(Command::Faster, "help-faster"),
            bound(Command::Slower, "help-slower"),
            bound(Command::Autopilot, "help-autopilot"),
            bound(Command::Path, "help-path"),
            Fact::new("Tab", self.text("menu")),
        ];
        match self.surface {
            Surface::Terminal => facts.push(Fact::new("Ctrl-C", self.text("help-leave"))),
            _ => facts.extend([
                bound(Command::Mute, "command-mute"),
                Fact::new("F11", self.text("help-full-screen")),
            ]),
        }
        facts
    }
}
