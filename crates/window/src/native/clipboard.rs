//! Copying to the system's clipboard, in a way that says whether it has worked.

use std::env;

use eframe::egui::Context;
use tanchishe_app::App;

pub struct Clipboard {
    context: Context,
    /// Under X11 the text is on the clipboard for only as long as this is kept.
    system: Option<arboard::Clipboard>,
    has_copied: bool,
}

impl Clipboard {
    pub fn new(context: &Context) -> Self {
        Self { context: context.clone(), system: None, has_copied: false }
    }

    pub fn copy(&mut self, text: String) {
        // Under Wayland only the window itself may copy, which egui does without telling how it went.
        if env::var_os("WAYLAND_DISPLAY").is_some_and(|display| !display.is_empty()) {
            self.context.copy_text(text);
            return;
        }
        if self.system.is_none() {
            self.system = arboard::Clipboard::new().ok();
        }
        self.has_copied = self.system.as_mut().is_some_and(|system| system.set_text(text).is_ok());
        self.context.request_repaint();
    }

    pub fn deliver(&mut self, app: &mut App) {
        if std::mem::take(&mut self.has_copied) {
            app.note_copied();
        }
    }
}
