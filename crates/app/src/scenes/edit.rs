//! The level editor: trying, saving, and the guard on unsaved work.

mod canvas;
mod drawing;

use std::time::Duration;

use tanchishe_content::campaign;
use tanchishe_formats::level::{Draft, Level};
use tanchishe_formats::link;
use tanchishe_storage::{GameId, KeptDraft, LevelFile, NotSaved, OwnLevel, Pending, Request};
use tanchishe_text::{Message, msg};

use self::drawing::Drawing;

use crate::shared::{
    Action, AppRequest, Backdrop, Context, Edit, EditAction, Event, LibraryNews, Page, Role, Scene,
    Screen, Status, page_keys,
};
use crate::ui::keys::Key;
use crate::ui::notices::Notices;

/// The most drawing that a sudden death of the program can lose.
const AUTOSAVE: Duration = Duration::from_secs(1);

pub struct Editor {
    drawing: Drawing,
    /// The level as it was last saved or opened, if that is known, and its file if it has one.
    saved: Option<Level>,
    file: Option<LevelFile>,
    saving: Option<Saving>,
    /// Unsaved work is kept as a draft, in case the editor is never closed.
    draft_id: GameId,
    draft_due: Option<Duration>,
    /// While the player is asked about unsaved work: the way out that they were taking.
    closing: Option<AppRequest>,
}

/// A save that the library has not answered yet.
struct Saving {
    level: Level,
    answer: Pending<Result<LevelFile, Message>>,
    /// Whether Save was pressed again meanwhile. That must wait, since it needs the file's name.
    is_asked_again: bool,
}

impl Editor {
    pub(crate) fn new(own: Option<OwnLevel>, context: &mut Context) -> Self {
        let (drawing, file) = match own {
            Some(OwnLevel { file, level }) => (Drawing::new(Level::clone(&level)), Some(file)),
            None => (Drawing::blank(context.text("editor-new-name")), None),
        };
        let saved = Some(drawing.level.clone());
        let draft_id = context.new_game_id();
        Self { drawing, saved, file, saving: None, draft_id, draft_due: None, closing: None }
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

    pub(crate) fn of_draft(KeptDraft { id, draft }: KeptDraft) -> Self {
        // Without a checksum nothing shows that the file is unchanged, so the level gets another.
        let file = draft.file.zip(draft.checksum);
        Self {
            drawing: Drawing::new(draft.level),
            saved: None,
            file: file.map(|(name, checksum)| LevelFile { name, checksum }),
            saving: None,
            draft_id: id,
            draft_due: None,
            closing: None,
        }
    }

    /// Writes the draft down, or deletes it if nothing is unsaved.
    fn keep_draft(&mut self, context: &mut Context) {
        self.draft_due = None;
        let draft = self.has_unsaved_work().then(|| {
            Box::new(Draft {
                level: self.drawing.level.clone(),
                file: self.file.as_ref().map(|file| file.name.clone()),
                checksum: self.file.as_ref().map(|file| file.checksum),
            })
        });
        context.send(Request::KeepDraft { id: self.draft_id.clone(), draft });
    }

    fn save(&mut self, context: &mut Context) -> Result<(), Message> {
        self.drawing.finished()?;
        if let Some(saving) = &mut self.saving {
            saving.is_asked_again = true;
            return Ok(());
        }
        let level = self.drawing.level.clone();
        let answer = context.ask(|reply| Request::SaveLevel {
            level: Box::new(level.clone()),
            file: self.file.clone(),
            reply,
        });
        self.saving = Some(Saving { level, answer, is_asked_again: false });
        Ok(())
    }

    fn note_saved(&mut self, level: Level, file: LevelFile, context: &mut Context) {
        let has_moved = self.file.as_ref().is_some_and(|old| old.name != file.name);
        let news = match context.not_saved {
            Some(NotSaved::Everything(_)) => "editor-saved-for-now",
            _ if has_moved => "editor-saved-apart",
            _ => "editor-saved",
        };
        // An earlier failure to save must not hide that it has worked now.
        context.notices = Notices::default();
        context.notices.tell(msg!(news, file = &file.name));
        self.saved = Some(level);
        self.file = Some(file);
        self.keep_draft(context);
    }

    fn has_unsaved_work(&self) -> bool {
        self.saved.as_ref() != Some(&self.drawing.level)
    }

    /// The player is told why, if the action cannot be done.
    fn act(&mut self, action: EditAction, context: &mut Context) -> Option<AppRequest> {
        self.try_to_act(action, context).unwrap_or_else(|problem| {
            context.notices.tell(problem);
            None
        })
    }

    fn go_back(&mut self, context: &mut Context) -> Option<AppRequest> {
        if self.closing.is_some() {
            self.closing = None;
            return None;
        }
        self.act(EditAction::Close { then_leave: false }, context)
    }

    /// Takes the answer to a save. If the player saved on the way out, the editor now closes.
    fn hear_library(&mut self, context: &mut Context) -> Option<AppRequest> {
        let answer = self.saving.as_ref()?.answer.take()?;
        let Saving { level, is_asked_again, .. } = self.saving.take()?;
        match answer {
            Ok(file) => self.note_saved(level, file, context),
            Err(problem) => {
                context.warn(msg!("editor-not-saved", problem = problem));
                return None;
            }
        }
        if !self.has_unsaved_work() {
            self.closing.take()
        } else if is_asked_again {
            self.act(EditAction::Save, context)
        } else {
            None
        }
    }

    fn try_to_act(
        &mut self,
        action: EditAction,
        context: &mut Context,
    ) -> Result<Option<AppRequest>, Message> {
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
                return Ok(Some(AppRequest::Try(Box::new(game))));
            }
            EditAction::Share => {
                let query = link::of_level(&*self.drawing.finished()?)?;
                return Ok(Some(AppRequest::Open(Screen::Copy(context.link(&query)))));
            }
            EditAction::Save => self.save(context)?,
            EditAction::Close { then_leave } if self.has_unsaved_work() => {
                self.closing = Some(AppRequest::CloseEditor { then_leave });
            }
            EditAction::Close { then_leave } => {
                return Ok(Some(AppRequest::CloseEditor { then_leave }));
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

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        match event {
            Event::Edit(action) => return self.act(action, context),
            Event::Back => return self.go_back(context),
            // Another tab has taken the draft up, and this drawing still needs one.
            Event::Library(LibraryNews::Lost(path, _)) if path == self.draft_id.draft_path() => {
                self.draft_id = context.new_game_id();
                self.keep_draft(context);
            }
            Event::Library(_) => return self.hear_library(context),
            Event::TimePassed => {
                if self.draft_due.is_some_and(|due| due <= context.now) {
                    self.keep_draft(context);
                }
            }
            Event::Hidden => {
                if self.draft_due.is_some() {
                    self.keep_draft(context);
                }
            }
            Event::Menu(_)
            | Event::Play(_)
            | Event::Room(_)
            | Event::Watch(_)
            | Event::PlayerActed
            | Event::Socket(_)
            | Event::Hosted(_)
            | Event::ArenaTurn(_)
            | Event::SettingChanged(_)
            | Event::Closed => {}
        }
        None
    }

    fn status(&self) -> Status<'_> {
        Status { has_unsaved_work: self.has_unsaved_work(), ..Status::default() }
    }

    fn deadline(&self) -> Option<Duration> {
        self.draft_due
    }
}
