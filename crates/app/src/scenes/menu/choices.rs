//! The lists that change a setting.

use tanchishe_engine::Mode;
use tanchishe_formats::speed::{Speed, milliseconds};
use tanchishe_formats::{describe, value};
use tanchishe_text::Lang;

use crate::scenes::{Action, Context, Control, Page, Question, Screen, Surface};
use crate::settings::Setting;
use crate::ui::theme::ThemeName;
use crate::ui::view::PageKind;

/// Changes the setting, and closes the list that offered it.
fn choice(label: String, setting: Setting, chosen: bool) -> Control {
    Control::new(label, Action::answer(setting)).chosen(chosen)
}

pub(super) fn mode_line(context: &Context, mode: Mode) -> String {
    context.text(&format!("mode-{}-line", mode.name()))
}

pub(super) fn mode_link(context: &Context) -> Control {
    let current = context.settings.mode;
    let link = context.control("menu-mode", Screen::Modes { current, over_game: false });
    link.value(context.say(&describe::mode(current)))
}

pub(crate) fn modes(context: &Context, current: Mode, over_game: bool) -> Page {
    let control = |&mode| {
        choice(context.say(&describe::mode(mode)), Setting::Mode(mode), mode == current)
            .detail(mode_line(context, mode))
    };
    let controls = Mode::ALL.iter().map(control).collect();
    match over_game {
        true => Page { kind: PageKind::ModeList, ..context.list("menu-mode", controls) },
        false => context.list_with_back("menu-mode", controls),
    }
}

pub(crate) fn speeds(context: &Context, mode: Mode, current: Speed, over_game: bool) -> Page {
    let tick = |speed: Speed| {
        speed.tick(mode).map(|tick| context.say(&milliseconds(tick))).unwrap_or_default()
    };
    let mut controls = Vec::new();
    for speed in Speed::NAMED {
        let label = context.say(&speed.label());
        controls.push(choice(label, Setting::Speed(speed), speed == current).value(tick(speed)));
    }
    let so_far = current.tick(mode).unwrap_or_default().as_millis().to_string();
    let question = Question::screen("speed-custom", "entry-speed", &so_far, |text| {
        Ok(Action::answer(Setting::Speed(Speed::Custom(value::tick(text)?))))
    });
    let custom = context.control("speed-custom", question);
    controls.push(match current {
        Speed::Custom(_) => custom.chosen(true).value(tick(current)),
        _ => custom,
    });
    match over_game {
        true => Page { kind: PageKind::SpeedList, ..context.list("menu-speed", controls) },
        false => context.list_with_back("menu-speed", controls),
    }
}

pub(super) fn language_link(context: &Context) -> Control {
    context.control("menu-language", Screen::Languages).value(context.text("language-name"))
}

pub(crate) fn languages(context: &Context) -> Page {
    let control = |lang: Lang| {
        choice(lang.text("language-name"), Setting::Lang(lang), lang == context.settings.lang)
    };
    context.list_with_back("menu-language", Lang::ALL.map(control).into())
}

fn theme_name(context: &Context, theme: Option<ThemeName>) -> String {
    context.text(&format!("theme-{}", ThemeName::choice_name(theme)))
}

pub(crate) fn themes(context: &Context) -> Page {
    let control = |theme| {
        choice(theme_name(context, theme), Setting::Theme(theme), theme == context.settings.theme)
    };
    context.list_with_back("menu-theme", ThemeName::choices().into_iter().map(control).collect())
}

pub(crate) fn settings(context: &Context) -> Page {
    let (sound, motion) = (context.settings.sound, context.settings.motion);
    let theme = theme_name(context, context.settings.theme);
    let mut controls = vec![
        language_link(context),
        context.control("menu-theme", Screen::Themes).value(theme),
        context.control("menu-keys", Screen::Keys),
    ];
    if context.surface != Surface::Terminal {
        controls.push(context.switch("menu-sound", sound, Setting::Sound(!sound)));
        controls.push(context.switch("menu-motion", motion, Setting::Motion(!motion)));
    }
    context.list_with_back("menu-settings", controls)
}
