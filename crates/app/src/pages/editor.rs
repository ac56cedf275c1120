//! The level editor's controls and dialogs.

use tanchishe_formats::level::Source;

use crate::editor::{Editor, MAX_SIDE};
use crate::{Action, App, Canvas, Control, Edit, Field, Page, Screen, Tool};

impl App {
    pub(super) fn editor_start(&self) -> Vec<Control> {
        let editable = self.shelf.levels.iter().filter(|own| {
            let size = own.level.board.size();
            matches!(own.level.source, Source::Own(_)) && size.width.max(size.height) <= MAX_SIDE
        });
        let open = editable.map(|own| Self::own_level(own, Action::OpenEditor(Some(own.clone()))));
        [self.control("editor-new", Action::OpenEditor(None))].into_iter().chain(open).collect()
    }

    pub(super) fn unsaved(&self, exit: bool) -> Page {
        let controls = vec![
            self.control("editor-keep", Action::Back),
            self.control("editor-save", Action::SaveLevel),
            self.control("editor-drop", Action::CloseEditor { exit, confirmed: true }),
        ];
        Page {
            paragraphs: vec![self.text("editor-unsaved-line")],
            ..self.list(Screen::Unsaved { exit }, "editor-unsaved", controls)
        }
    }

    pub(crate) fn canvas<'a>(&self, editor: &'a Editor) -> Canvas<'a> {
        let level = &editor.level;
        let tool =
            |tool, id| self.control(id, Action::Edit(Edit::Tool(tool))).chosen(editor.tool == tool);
        let field = |id, field| self.link(id, Screen::Entry(field));
        let hint = match editor.tool {
            Tool::Wall | Tool::Floor => "editor-hint-paint",
            Tool::Start => "editor-hint-start",
            Tool::Portal => "editor-hint-portal",
        };
        Canvas {
            level,
            loose_end: editor.loose_end,
            tools: vec![
                tool(Tool::Wall, "editor-wall"),
                tool(Tool::Floor, "editor-floor"),
                tool(Tool::Start, "editor-start"),
                tool(Tool::Portal, "editor-portal"),
                self.control("editor-undo", Action::Edit(Edit::Undo))
                    .enabled(editor.history.iter().any(|earlier| earlier != level)),
                self.control("editor-try", Action::TryLevel),
                self.control("editor-save", Action::SaveLevel),
                self.control("back", Action::CloseEditor { exit: false, confirmed: false }),
            ],
            properties: vec![
                field("editor-name", Field::LevelName).value(level.name.clone()),
                field("custom-size", Field::LevelSize).value(level.board.size().to_string()),
                field("goal", Field::LevelGoal)
                    .value(level.goal.map_or(self.text("none"), |goal| goal.to_string())),
                self.switch(
                    "custom-wrap",
                    level.board.wraps(),
                    Action::Edit(Edit::Wrap(!level.board.wraps())),
                ),
            ],
            hint: self.text(hint),
        }
    }
}
