//! The subsets of Noto Sans CJK that `scripts/subset-fonts` makes.
//!
//! The two Chinese scripts draw some shared characters differently, so each has faces of its own. A
//! browser downloads those only once it shows that language.

use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId};
use tanchishe_text::Lang;

macro_rules! face {
    ($name:literal) => {
        ($name, include_bytes!(concat!("../assets/", $name)))
    };
}

/// The English faces also have the name of each language.
const BUILT_IN: &[(&str, &[u8])] = &[
    face!("en-Regular.otf"),
    face!("en-Bold.otf"),
    #[cfg(not(target_arch = "wasm32"))]
    face!("zh-CN-Regular.otf"),
    #[cfg(not(target_arch = "wasm32"))]
    face!("zh-CN-Bold.otf"),
    #[cfg(not(target_arch = "wasm32"))]
    face!("zh-TW-Regular.otf"),
    #[cfg(not(target_arch = "wasm32"))]
    face!("zh-TW-Bold.otf"),
];

pub struct Fonts {
    /// By the names of their files.
    faces: BTreeMap<String, Arc<FontData>>,
    are_installed: bool,
}

impl Default for Fonts {
    fn default() -> Self {
        let face = |&(name, bytes): &(&str, &'static [u8])| {
            (name.to_owned(), Arc::new(FontData::from_static(bytes)))
        };
        Self { faces: BUILT_IN.iter().map(face).collect(), are_installed: false }
    }
}

impl Fonts {
    #[cfg(target_arch = "wasm32")]
    pub fn add(&mut self, file_name: String, bytes: Vec<u8>) {
        self.faces.insert(file_name, Arc::new(FontData::from_owned(bytes)));
        self.are_installed = false;
    }

    pub fn forget_context(&mut self) {
        self.are_installed = false;
    }

    /// Returns whether egui was given anything new.
    pub fn install_if_new(&mut self, context: &Context) -> bool {
        if std::mem::replace(&mut self.are_installed, true) {
            return false;
        }
        let mut fonts =
            FontDefinitions { font_data: self.faces.clone(), ..FontDefinitions::empty() };
        for lang in Lang::ALL {
            for bold in [false, true] {
                fonts.families.insert(font(lang, 0.0, bold).family, self.faces_for(lang, bold));
            }
        }
        for family in [FontFamily::Proportional, FontFamily::Monospace] {
            fonts.families.insert(family, self.faces_for(Lang::En, false));
        }
        context.set_fonts(fonts);
        true
    }

    /// The language's own face comes first, and the others fill in what it lacks.
    fn faces_for(&self, lang: Lang, bold: bool) -> Vec<String> {
        let others = Lang::ALL.into_iter().filter(|&other| other != lang);
        let names = [lang].into_iter().chain(others).map(|lang| file_name(lang, bold));
        names.filter(|name| self.faces.contains_key(name)).collect()
    }
}

pub fn file_name(lang: Lang, bold: bool) -> String {
    format!("{}-{}.otf", lang.tag(), if bold { "Bold" } else { "Regular" })
}

pub fn font(lang: Lang, size: f32, bold: bool) -> FontId {
    FontId::new(size, FontFamily::Name(file_name(lang, bold).into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_needs_only_its_own_faces_and_the_english_ones() {
        for lang in Lang::ALL {
            let mut fonts = Fonts::default();
            fonts.faces.retain(|name, _| name.starts_with(lang.tag()) || name.starts_with("en"));
            let context = Context::default();
            fonts.install_if_new(&context);
            // Only a terminal shows what the judge says.
            let topics = lang.sources().filter(|&(topic, _)| {
                !["judge", "course", "lessons", "tournament"].contains(&topic)
            });
            let mut text: String = topics.map(|(_, source)| source.replace('\n', "")).collect();
            text.extend(Lang::ALL.map(|other| other.text("language-name")));
            let output = context.run_ui(Default::default(), |ui| {
                for bold in [false, true] {
                    let lacks = |&c: &char| {
                        !ui.fonts_mut(|fonts| fonts.has_glyph(&font(lang, 12.0, bold), c))
                    };
                    assert_eq!(
                        String::from_iter(text.chars().filter(lacks)),
                        "",
                        "run scripts/subset-fonts"
                    );
                }
            });
            output.drop_without_applying_deltas();
        }
    }
}
