//! The level editor: trying, saving, and the guard on unsaved work.

mod canvas;
mod drawing;

use tanchishe_formats::level::Level;
use tanchishe_storage::{OwnLevel, Reply, Request};
use tanchishe_text::{Message, msg};

use self::drawing::Drawing;
pub use self::drawing::{Edit, Tool};
use super::{Action, Backdrop, Context, Page, Role, Scene, page_keys};
use crate::ui::keys::Key;

#[derive(Clone, Debug, PartialEq)]
pub enum EditAction {
    Change(Edit),
    Try,
    Save,
    /// Asks first if work would be lost.
    Close {
        then_leave: bool,
    },
}

impl From<EditAction> for Action {
    fn from(action: EditAction) -> Self {
        Self::Edit(action)
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        EditAction::Change(edit).into()
    }
}

pub struct Editor {
    drawing: Drawing,
    /// The level as it was last saved or opened, and its file if it has one.
    saved: Level,
    file: Option<String>,
    /// While the player is asked about unsaved work: the way out that they were taking.
    closing: Option<Action>,
}

impl Editor {
    pub(crate) fn new(own: Option<OwnLevel>, context: &Context) -> Self {
        let (drawing, file) = match own {
            Some(OwnLevel { file, level }) => (Drawing::new(Level::clone(&level)), Some(file)),
            None => (Drawing::blank(context.text("editor-new-name")), None),
        };
        Self { saved: drawing.level.clone(), drawing, file, closing: None }
    }

    fn carry_out(
        &mut self,
        action: EditAction,
        context: &mut Context,
    ) -> Result<Option<Action>, Message> {
        match action {
            EditAction::Change(edit) => self.drawing.edit(edit)?,
            EditAction::Try => {
                return Ok(Some(context.settings.level_game(self.drawing.finished()?).into()));
            }
            EditAction::Save => {
                self.drawing.finished()?;
                context.ask(Request::SaveLevel(
                    Box::new(self.drawing.level.clone()),
                    self.file.clone(),
                ));
            }
            EditAction::Close { then_leave } if self.has_unsaved_work() => {
                self.closing = Some(Action::CloseEditor { then_leave });
            }
            EditAction::Close { then_leave } => {
                return Ok(Some(Action::CloseEditor { then_leave }));
            }
        }
        Ok(None)
    }
}

impl Scene for Editor {
    fn role(&self) -> Role {
        Role::Editor
    }

    fn page(&self, context: &Context) -> Option<Page> {
        let controls = vec![
            context.control("editor-keep", Action::Back),
            context.control("editor-save", EditAction::Save),
            context.control("editor-drop", self.closing.clone()?),
        ];
        let paragraphs = vec![context.text("editor-unsaved-line")];
        Some(Page { paragraphs, ..context.list("editor-unsaved", controls) })
    }

    fn backdrop(&self, context: &Context) -> Option<Backdrop> {
        Some(Backdrop::Canvas(canvas::canvas(&self.drawing, context)))
    }

    fn key(&self, key: Key, page: Option<&Page>, context: &Context) -> Option<Action> {
        match (page, key.plain()) {
            (Some(dialog), _) => page_keys::in_menu(key, dialog, context),
            (None, Key::Escape) => Some(Action::Back),
            (None, Key::Char('z') | Key::Backspace) => Some(Edit::Undo.into()),
            (None, Key::Enter) => Some(EditAction::Try.into()),
            (None, _) => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let action = match action {
            Action::Back if self.closing.take().is_some() => return None,
            Action::Back => EditAction::Close { then_leave: false },
            Action::Edit(action) => action,
            other => return Some(other),
        };
        self.carry_out(action, context).unwrap_or_else(|problem| {
            context.notices.tell(problem);
            None
        })
    }

    /// If the player was asked about unsaved work, saving it was the answer.
    fn receive(&mut self, reply: &Reply, context: &mut Context) -> Option<Action> {
        let Reply::LevelSaved(level, file) = reply else { return None };
        context.notices.tell(msg!("editor-saved", file = file));
        (self.saved, self.file) = (Level::clone(level), Some(file.clone()));
        if self.has_unsaved_work() { None } else { self.closing.take() }
    }

    fn has_unsaved_work(&self) -> bool {
        self.drawing.level != self.saved
    }
}
