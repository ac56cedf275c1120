//! The lists that change a setting.

use tanchishe_content::describe;
use tanchishe_engine::Mode;
use tanchishe_formats::speed::{Speed, milliseconds};
use tanchishe_formats::value;
use tanchishe_text::Lang;

use crate::settings::{Scale, Setting, Settings};
use crate::shared::{
    Action, AppRequest, Context, Control, Page, Question, Screen, Surface, previews,
};
use crate::ui::theme::{ThemeName, World};
use crate::ui::view::PageKind;

/// Changes the setting, and closes the list that offered it.
fn choice(label: String, setting: Setting, chosen: bool) -> Control {
    Control::new(label, Action::close_then(setting)).chosen(chosen)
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
            .preview(previews::mode(mode, context))
    };
    let controls = Mode::ALL.iter().map(control).collect();
    if over_game {
        Page { kind: PageKind::ModeList, ..context.list("menu-mode", controls) }
    } else {
        context.list_with_back("menu-mode", controls)
    }
}

pub(super) fn size_presets(context: &Context) -> Control {
    let scale = context.settings.scale;
    let mode = context.settings.mode;
    let count = Scale::ALL.len();
    let step = |by: usize| Setting::Scale(Scale::ALL[(scale as usize + by) % count]);
    let name = context.text(&format!("size-{}", scale.name()));
    let value = format!("{name} {}", scale.size(mode).unwrap_or(mode.size()));
    context.control("custom-size", step(1)).value(value).steps(step(count - 1), step(1))
}

pub(super) fn speed_presets(context: &Context) -> Control {
    let current = context.settings.speed;
    let mode = context.settings.mode;
    let list = context.control("menu-speed", Screen::Speeds { mode, current, over_game: false });
    let Some(tick) = current.tick(mode) else {
        return list.value(context.text("speed-own")).enabled(false);
    };
    let named = Speed::NAMED.into_iter();
    let by_tick = |speed: &Speed| speed.tick(mode);
    let slower = named.clone().filter(|speed| by_tick(speed) > Some(tick)).min_by_key(by_tick);
    let faster = named.filter(|speed| by_tick(speed) < Some(tick)).max_by_key(by_tick);
    let [slower, faster] = [slower, faster].map(|speed| Setting::Speed(speed.unwrap_or(current)));
    list.value(context.say(&current.label())).steps(slower, faster)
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
        Ok(Action::close_then(Setting::Speed(Speed::Custom(value::tick(text)?))))
    });
    let custom = context.control("speed-custom", question);
    controls.push(match current {
        Speed::Custom(_) => custom.chosen(true).value(tick(current)),
        _ => custom,
    });
    if over_game {
        Page { kind: PageKind::SpeedList, ..context.list("menu-speed", controls) }
    } else {
        context.list_with_back("menu-speed", controls)
    }
}

fn language_link(context: &Context) -> Control {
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

pub(super) fn theme_link(context: &Context) -> Control {
    context.control("menu-theme", Screen::Themes).value(theme_name(context, context.settings.theme))
}

pub(crate) fn themes(context: &Context) -> Page {
    let control = |theme: Option<ThemeName>| {
        let shown = theme
            .or(ThemeName::of_mode(context.settings.mode))
            .unwrap_or(ThemeName::World(World::Fields));
        choice(theme_name(context, theme), Setting::Theme(theme), theme == context.settings.theme)
            .preview(previews::theme(shown.theme()))
    };
    context.list_with_back("menu-theme", ThemeName::choices().into_iter().map(control).collect())
}

fn volume_presets(context: &Context) -> Control {
    const STEP: u8 = 10;
    let volume = context.settings.volume;
    let softer = Setting::Volume(volume.saturating_sub(STEP));
    let louder = Setting::Volume((volume + STEP).min(100));
    // Choosing the row itself only plays a sound at this volume.
    let row = context.control("menu-volume", Setting::Volume(volume));
    row.value(format!("{volume}%")).steps(softer, louder).enabled(context.settings.sound)
}

pub(crate) fn settings(context: &Context) -> Page {
    let Settings { sound, motion, ghost, .. } = context.settings;
    let mut controls = vec![
        language_link(context),
        theme_link(context),
        context.control("menu-keys", Screen::Keys),
        context.switch("ghost", ghost, Setting::Ghost(!ghost)).detail(context.text("ghost-line")),
    ];
    if context.surface != Surface::Terminal {
        controls.push(context.switch("menu-sound", sound, Setting::Sound(!sound)));
        controls.push(volume_presets(context));
        controls.push(context.switch("menu-motion", motion, Setting::Motion(!motion)));
    }
    controls.push(context.control("help", Screen::Help));
    if context.can_leave() {
        controls.push(context.control("menu-exit", AppRequest::Leave));
    }
    context.list_with_back("menu-settings", controls)
}
