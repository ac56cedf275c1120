//! The level editor's actions, and the guard on its unsaved work.

use tanchishe_formats::level::Level;
use tanchishe_text::msg;

use crate::editor::Editor;
use crate::library::{OwnLevel, Request};
use crate::{Action, App, Edit, Recipe, Screen};

impl App {
    /// `None` starts a new level.
    pub(super) fn open_editor(&mut self, own: Option<OwnLevel>) {
        self.editor = Some(match own {
            Some(OwnLevel { file, level }) => Editor::new((*level).clone(), Some(file)),
            None => Editor::blank(self.text("editor-new-name")),
        });
        self.open(Screen::Editor);
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        if let Some(Err(problem)) = self.editor.as_mut().map(|editor| editor.edit(edit)) {
            self.notify(problem);
        }
    }

    pub(super) fn try_level(&mut self) {
        match self.editor.as_ref().map(Editor::finished) {
            Some(Ok(level)) => self.start(Recipe { level: Some(level), ..self.level_recipe() }),
            Some(Err(problem)) => self.notify(problem),
            None => {}
        }
    }

    pub(super) fn save_level(&mut self) {
        let Some(editor) = &self.editor else { return };
        match editor.finished() {
            Ok(_) => {
                self.ask(Request::SaveLevel(Box::new(editor.level.clone()), editor.saved.1.clone()))
            }
            Err(problem) => self.notify(problem),
        }
    }

    /// If the player was asked about unsaved work, saving it was the answer.
    pub(super) fn level_saved(&mut self, level: Level, file: String) {
        self.notify(msg!("editor-saved", file = &file));
        if let Some(editor) = &mut self.editor {
            editor.saved = (level, Some(file));
        }
        if let Some(Screen::Unsaved { exit }) = self.screens.last().map(|open| open.screen) {
            self.close_editor(exit, false);
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.editor.as_ref().is_some_and(Editor::has_unsaved_work)
    }

    /// Closes the editor, and then the program if `exit`; but asks first if work would be lost.
    pub(super) fn close_editor(&mut self, exit: bool, confirmed: bool) {
        if !confirmed && self.has_unsaved_work() {
            self.open(Screen::Editor);
            return self.open(Screen::Unsaved { exit });
        }
        self.editor = None;
        if exit && self.can_leave() {
            self.act(Action::Exit, self.now)
        } else {
            self.open(Screen::Welcome)
        }
    }
}
