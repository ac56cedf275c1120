//! The bundled subsets of Noto Sans CJK, made by `scripts/subset-fonts`.

use std::sync::Arc;

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId};
use tanchishe_text::Lang;

/// The two scripts draw some shared characters differently, so each has its own faces.
const FACES: [(&str, &[u8]); 4] = [
    ("simplified", include_bytes!("../assets/zh-CN-Regular.otf")),
    ("traditional", include_bytes!("../assets/zh-TW-Regular.otf")),
    ("simplified-bold", include_bytes!("../assets/zh-CN-Bold.otf")),
    ("traditional-bold", include_bytes!("../assets/zh-TW-Bold.otf")),
];

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (index, (name, bytes)) in FACES.into_iter().enumerate() {
        // Each face falls back on its neighbour: the other script in the same weight.
        let other_script = FACES[index ^ 1].0;
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts
            .families
            .insert(FontFamily::Name(name.into()), vec![name.into(), other_script.into()]);
    }
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, vec![FACES[0].0.into(), FACES[1].0.into()]);
    }
    context.set_fonts(fonts);
}

pub fn font(lang: Lang, size: f32, bold: bool) -> FontId {
    // In `FACES` the scripts alternate, and the bold pair comes second.
    let (name, _) = FACES[usize::from(lang == Lang::ZhTw) + 2 * usize::from(bold)];
    FontId::new(size, FontFamily::Name(name.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_message_has_its_glyphs() {
        let context = Context::default();
        install(&context);
        let output = context.run_ui(Default::default(), |ui| {
            for (lang, bold) in Lang::ALL.into_iter().flat_map(|lang| [(lang, false), (lang, true)])
            {
                let lacks =
                    |&c: &char| !ui.fonts_mut(|fonts| fonts.has_glyph(&font(lang, 12.0, bold), c));
                let characters = lang.sources().flat_map(|(_, source)| source.chars());
                let missing: String = characters.filter(|&c| c != '\n').filter(lacks).collect();
                assert_eq!(missing, "", "run scripts/subset-fonts");
            }
        });
        output.drop_without_applying_deltas();
    }
}
