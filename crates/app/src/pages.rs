//! Every menu and panel, built afresh from the app's state.

mod choices;
mod editor;
mod entry;
mod games;
mod help;
mod keys;
mod panels;
mod scores;
mod welcome;

pub use self::games::Lineup;
use crate::app::OpenScreen;
use crate::{Action, App, Control, Page, PageKind, Phase, Screen, Surface};

impl App {
    pub(crate) fn page(&self) -> Option<Page> {
        let (mut page, focus) = match (self.screens.last(), &self.session) {
            (Some(open), _) => (self.screen_page(open)?, open.focus),
            (None, Some(session)) if session.phase == Phase::Paused => {
                (self.pause_panel(), Some(self.panel_focus))
            }
            (None, Some(session)) if session.phase == Phase::Over => {
                (self.end_panel(session), Some(self.panel_focus))
            }
            (None, _) => return None,
        };
        page.focus = focus.unwrap_or(page.focus).min(page.controls.len().saturating_sub(1));
        Some(page)
    }

    fn screen_page(&self, open: &OpenScreen) -> Option<Page> {
        let list = |title, controls| self.list_with_back(open.screen, title, controls);
        Some(match open.screen {
            Screen::Replay | Screen::Editor => return None,
            Screen::MoreGames => list("menu-more", self.more_games()),
            Screen::Levels => self.levels(),
            Screen::LevelChoice => list("level", self.level_choices()),
            Screen::Custom => self.custom(),
            Screen::Versus => self.versus(),
            Screen::EditorStart => list("menu-editor", self.editor_start()),
            Screen::Unsaved { exit } => self.unsaved(exit),
            Screen::Welcome => self.welcome(),
            Screen::Modes => list("menu-mode", self.modes()),
            Screen::Speeds => list("menu-speed", self.speeds()),
            Screen::Languages => list("menu-language", self.languages()),
            Screen::Themes => list("menu-theme", self.themes()),
            Screen::Settings => list("menu-settings", self.settings_list()),
            Screen::Help => self.help(),
            Screen::Entry(field) => self.entry(field, open),
            Screen::Keys => list("menu-keys", self.key_list()),
            Screen::Rebind(command) => self.rebind(command, open),
            Screen::Tables => self.tables(),
            Screen::Table { index, page } => self.table(index, page),
        })
    }

    fn list(&self, screen: Screen, title: &str, controls: Vec<Control>) -> Page {
        let page = Page::new(PageKind::Screen(screen), self.text(title), controls);
        Page { hint: self.text("hint-list"), ..page }
    }

    /// A mouse or a finger has no Esc key.
    fn list_with_back(&self, screen: Screen, title: &str, mut controls: Vec<Control>) -> Page {
        let drops_down = !self.in_main_menu() && matches!(screen, Screen::Modes | Screen::Speeds);
        if self.surface != Surface::Terminal && !drops_down {
            controls.push(self.control("back", Action::Back));
        }
        self.list(screen, title, controls)
    }

    fn control(&self, label: &str, action: Action) -> Control {
        Control::new(self.text(label), action)
    }

    /// A control with the key that also works it, for a player who has keys.
    fn keyed(&self, label: &str, action: Action, key: &str) -> Control {
        self.control(label, action).value(if self.by_touch { String::new() } else { key.into() })
    }

    fn link(&self, label: &str, screen: Screen) -> Control {
        self.control(label, Action::Open(screen))
    }
}
