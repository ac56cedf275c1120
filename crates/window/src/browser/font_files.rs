//! Downloads a Chinese script's faces when the game first shows that language.

use std::cell::RefCell;
use std::rc::Rc;

use tanchishe_text::Lang;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Array, Uint8Array};

use crate::fonts::{Fonts, file_name};

#[wasm_bindgen(raw_module = "./fonts.js")]
extern "C" {
    /// Gives the bytes of each file, or nothing for one that could not be fetched.
    async fn fetchFonts(names: Vec<String>) -> JsValue;
}

#[wasm_bindgen(raw_module = "./services.js")]
extern "C" {
    fn wakeGame();
}

/// A file's name and its bytes.
type Face = (String, Vec<u8>);

#[derive(Default)]
pub struct FontFiles {
    asked_for: Vec<Lang>,
    arrived: Rc<RefCell<Vec<Face>>>,
}

impl FontFiles {
    /// Waits for them, so that the first frame is in the right face.
    pub async fn with(lang: Lang) -> Self {
        Self { asked_for: vec![lang], arrived: Rc::new(RefCell::new(fetch(lang).await)) }
    }

    /// Hands on what has arrived, and asks for this language's faces if that has not been done.
    pub fn supply(&mut self, fonts: &mut Fonts, lang: Lang) {
        for (name, bytes) in self.arrived.take() {
            fonts.add(name, bytes);
        }
        if !self.asked_for.contains(&lang) {
            self.asked_for.push(lang);
            let arrived = self.arrived.clone();
            wasm_bindgen_futures::spawn_local(async move {
                let faces = fetch(lang).await;
                arrived.borrow_mut().extend(faces);
                wakeGame();
            });
        }
    }
}

/// Whatever does not arrive is drawn with the browser's own fonts.
async fn fetch(lang: Lang) -> Vec<Face> {
    if lang == Lang::En {
        return Vec::new();
    }
    let names = vec![file_name(lang, false), file_name(lang, true)];
    let files = Array::from(&fetchFonts(names.clone()).await);
    let face = |(name, file): (String, JsValue)| {
        Some((name, file.dyn_into::<Uint8Array>().ok()?.to_vec()))
    };
    names.into_iter().zip(files).filter_map(face).collect()
}
