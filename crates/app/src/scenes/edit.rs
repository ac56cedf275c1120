//! The level editor: trying, saving, and the guard on unsaved work.

mod canvas;
mod drawing;

use std::time::Duration;

use tanchishe_formats::level::{Draft, Level};
use tanchishe_formats::{campaign, link};
use tanchishe_storage::{GameId, KeptDraft, OwnLevel, Reply, Request};
use tanchishe_text::{Message, msg};

use self::drawing::Drawing;
pub use self::drawing::{Edit, Tool};
use super::{Action, Backdrop, Context, Page, Role, Scene, Screen, page_keys};
use crate::ui::keys::Key;

/// The most drawing that a sudden death of the program can lose.
const AUTOSAVE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq)]
pub enum EditAction {
    Change(Edit),
    Try,
    Save,
    Share,
    /// Drops the unsaved work, as the answer to the question about it.
    Discard,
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
    /// The level as it was last saved or opened, if that is known, and its file if it has one.
    saved: Option<Level>,
    file: Option<String>,
    /// Unsaved work is kept as a draft, in case the editor is never closed.
    draft_id: GameId,
    draft_due: Option<Duration>,
    /// While the player is asked about unsaved work: the way out that they were taking.
    closing: Option<Action>,
}

impl Editor {
    pub(crate) fn new(own: Option<OwnLevel>, context: &mut Context) -> Self {
        let (drawing, file) = match own {
            Some(OwnLevel { file, level }) => (Drawing::new(Level::clone(&level)), Some(file)),
            None => (Drawing::blank(context.text("editor-new-name")), None),
        };
        let (saved, draft_id) = (Some(drawing.level.clone()), context.new_game_id());
        Self { drawing, saved, file, draft_id, draft_due: None, closing: None }
    }

    /// It gets another name, or it would pass for the built-in level.
    pub(crate) fn of_copy(level: &Level, context: &mut Context) -> Self {
        let name = campaign::label(&level.name, level.board.size());
        let level =
            Level { name: context.say(&msg!("editor-copy-name", name = name)), ..level.clone() };
        Self {
            saved: Some(level.clone()),
            drawing: Drawing::new(level),
            ..Self::new(None, context)
        }
    }

    pub(crate) fn of_draft(KeptDraft { id, draft }: KeptDraft, context: &mut Context) -> Self {
        let (drawing, file) = (Drawing::new(draft.level), draft.file);
        let mut editor =
            Self { drawing, saved: None, file, draft_id: id, draft_due: None, closing: None };
        // Writing it tells other programs that it is open.
        editor.keep_draft(context);
        editor
    }

    /// With nothing unsaved, that deletes it.
    fn keep_draft(&mut self, context: &mut Context) {
        self.draft_due = None;
        let draft =
            || Box::new(Draft { level: self.drawing.level.clone(), file: self.file.clone() });
        context.ask(Request::KeepDraft(self.draft_id.clone(), self.has_unsaved_work().then(draft)));
    }

    fn carry_out(
        &mut self,
        action: EditAction,
        context: &mut Context,
    ) -> Result<Option<Action>, Message> {
        match action {
            EditAction::Change(edit) => {
                self.drawing.edit(edit)?;
                self.draft_due.get_or_insert(context.now + AUTOSAVE);
            }
            EditAction::Discard => {
                self.saved = Some(self.drawing.level.clone());
                self.keep_draft(context);
                return Ok(self.closing.take());
            }
            EditAction::Try => {
                let game = context.settings.level_game(self.drawing.finished()?);
                return Ok(Some(Action::Try(Box::new(game))));
            }
            EditAction::Share => {
                let query = link::of_level(&*self.drawing.finished()?)?;
                return Ok(Some(Screen::Copy(context.link(&query)).into()));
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
        self.closing.as_ref()?;
        let controls = vec![
            context.control("editor-keep", Action::Back),
            context.control("editor-save", EditAction::Save),
            context.control("editor-drop", EditAction::Discard),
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
            (None, Key::Char('y')) => Some(Edit::Redo.into()),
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
        (self.saved, self.file) = (Some(Level::clone(level)), Some(file.clone()));
        self.keep_draft(context);
        if self.has_unsaved_work() { None } else { self.closing.take() }
    }

    fn advance(&mut self, context: &mut Context) {
        if self.draft_due.is_some_and(|due| due <= context.now) {
            self.keep_draft(context);
        }
    }

    fn deadline(&self) -> Option<Duration> {
        self.draft_due
    }

    fn pause(&mut self, context: &mut Context) {
        if self.draft_due.is_some() {
            self.keep_draft(context);
        }
    }

    fn has_unsaved_work(&self) -> bool {
        self.saved.as_ref() != Some(&self.drawing.level)
    }
}
