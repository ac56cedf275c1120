//! The lists that change a setting.

use tanchishe_engine::Mode;
use tanchishe_text::Lang;

use crate::speed::milliseconds;
use crate::{Action, App, Control, Field, Screen, Setting, Speed, Surface, ThemeName, describe};

fn choice(label: String, setting: Setting, chosen: bool) -> Control {
    Control::new(label, Action::Choose(setting)).chosen(chosen)
}

impl App {
    pub(crate) fn mode_name(&self, mode: Mode) -> String {
        describe::mode_name(self.settings.lang, mode)
    }

    pub(super) fn mode_line(&self, mode: Mode) -> String {
        self.text(&format!("mode-{}-line", mode.name()))
    }

    /// Over a board, the lists show that game's mode and speed; else those of the next game.
    fn mode_and_speed(&self) -> (Mode, Speed) {
        match self.session.as_ref().filter(|_| !self.in_main_menu()).map(|session| &session.recipe)
        {
            Some(recipe) => (
                recipe.mode,
                recipe.tick.map_or(Speed::Normal, |tick| Speed::of_tick(tick, recipe.mode)),
            ),
            None => (self.settings.mode, self.settings.speed),
        }
    }

    pub(super) fn modes(&self) -> Vec<Control> {
        let (current, _) = self.mode_and_speed();
        let control = |&mode| {
            choice(self.mode_name(mode), Setting::Mode(mode), mode == current)
                .detail(self.mode_line(mode))
        };
        Mode::ALL.iter().map(control).collect()
    }

    pub(super) fn speeds(&self) -> Vec<Control> {
        let (mode, current) = self.mode_and_speed();
        let tick = |speed: Speed| speed.tick(mode).map(|tick| self.say(&milliseconds(tick)));
        let named = Speed::NAMED.map(|speed| {
            choice(self.say(&speed.label()), Setting::Speed(speed), speed == current)
                .value(tick(speed).unwrap_or_default())
        });
        let is_custom = matches!(current, Speed::Custom(_));
        let custom = self.link("speed-custom", Screen::Entry(Field::Speed)).chosen(is_custom);
        let custom = custom.value(tick(current).filter(|_| is_custom).unwrap_or_default());
        named.into_iter().chain([custom]).collect()
    }

    pub(super) fn language_link(&self) -> Control {
        self.link("menu-language", Screen::Languages).value(self.text("language-name"))
    }

    pub(super) fn languages(&self) -> Vec<Control> {
        let control = |lang: Lang| {
            choice(lang.text("language-name"), Setting::Lang(lang), lang == self.settings.lang)
        };
        Lang::ALL.map(control).into()
    }

    fn theme_name(&self, theme: Option<ThemeName>) -> String {
        self.text(&format!("theme-{}", theme.map_or("auto", ThemeName::name)))
    }

    pub(super) fn theme_link(&self) -> Control {
        self.link("menu-theme", Screen::Themes).value(self.theme_name(self.settings.theme))
    }

    pub(super) fn themes(&self) -> Vec<Control> {
        let control = |theme| {
            choice(self.theme_name(theme), Setting::Theme(theme), theme == self.settings.theme)
        };
        [None].into_iter().chain(ThemeName::ALL.map(Some)).map(control).collect()
    }

    pub(super) fn switch(&self, label: &str, on: bool, flip: Action) -> Control {
        self.control(label, flip).value(self.text(if on { "on" } else { "off" }))
    }

    pub(super) fn settings_list(&self) -> Vec<Control> {
        let (sound, motion) = (self.settings.sound, self.settings.motion);
        let mut controls =
            vec![self.language_link(), self.theme_link(), self.link("menu-keys", Screen::Keys)];
        if self.surface != Surface::Terminal {
            controls.push(self.switch("menu-sound", sound, Action::Set(Setting::Sound(!sound))));
            controls.push(self.switch(
                "menu-motion",
                motion,
                Action::Set(Setting::Motion(!motion)),
            ));
        }
        controls
    }
}
