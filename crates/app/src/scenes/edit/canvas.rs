//! The picture of a level being drawn, with its tools.

use tanchishe_formats::level::MAX_EDITED_SIDE;
use tanchishe_formats::value;
use tanchishe_text::printable;

use super::Drawing;
use crate::shared::{
    Action, Canvas, Context, Control, Edit, EditAction, Question, Screen, Tool, twists,
};
use crate::ui::picture::{Item, Look, Picture};
use crate::ui::skin::Skin;

pub(super) fn canvas(drawing: &Drawing, context: &Context) -> Canvas {
    let tool = |tool, label| context.control(label, Edit::Tool(tool)).chosen(drawing.tool == tool);
    Canvas {
        drawing_id: drawing.id,
        picture: picture(drawing),
        name: printable(&drawing.level.name),
        pans: drawing.tool == Tool::Pan,
        tools: vec![
            tool(Tool::Wall, "editor-wall"),
            tool(Tool::Floor, "editor-floor"),
            tool(Tool::Start, "editor-start"),
            tool(Tool::AddStart, "editor-add-start"),
            tool(Tool::Portal, "editor-portal"),
            tool(Tool::Pan, "editor-pan"),
            context.control("editor-undo", Edit::Undo).enabled(drawing.can_undo()),
            context.control("editor-redo", Edit::Redo).enabled(drawing.can_redo()),
            context.control("editor-try", EditAction::Try),
            context.control("editor-save", EditAction::Save),
            context.control("editor-share", EditAction::Share),
            context.control("back", Action::Back),
        ],
        properties: properties(drawing, context),
        hint: context.text(match drawing.tool {
            Tool::Wall | Tool::Floor => "editor-hint-paint",
            Tool::Start => "editor-hint-start",
            Tool::AddStart => "editor-hint-add-start",
            Tool::Portal => "editor-hint-portal",
            Tool::Pan => "editor-hint-pan",
        }),
    }
}

fn picture(Drawing { level, loose_end, .. }: &Drawing) -> Picture {
    let mut picture = Picture::of_things(&level.board, level.board.things());
    for (seat, &(cell, heading)) in level.starts.iter().enumerate() {
        picture.items.push(Item { cell, look: Look::Start { skin: Skin::of_seat(seat), heading } });
    }
    picture.items.extend(loose_end.map(|cell| Item { cell, look: Look::Portal { pair: None } }));
    picture
}

fn properties(Drawing { level, .. }: &Drawing, context: &Context) -> Vec<Control> {
    let name = Question::screen("editor-name", "entry-name", &level.name, |text| {
        Ok(Edit::Name(value::name(text)?).into())
    });
    let size =
        Question::screen("custom-size", "entry-size", &level.board.size().to_string(), |text| {
            Ok(Edit::Size(value::size_up_to(text, MAX_EDITED_SIDE)?).into())
        });
    let goal =
        Question::screen("goal", "entry-goal", &level.goal.unwrap_or(0).to_string(), |text| {
            let foods = value::number(text, 0..=10_000)?;
            Ok(Edit::Goal((foods > 0).then_some(foods)).into())
        });
    let wraps = level.board.wraps();
    vec![
        context.control("editor-name", name).value(printable(&level.name)),
        context.control("custom-size", size).value(level.board.size().to_string()),
        context
            .control("goal", goal)
            .value(level.goal.map_or(context.text("none"), |goal| goal.to_string())),
        context.switch("custom-wrap", wraps, Edit::Wrap(!wraps)),
        context
            .control("custom-twist", Screen::LevelTwists(level.twists))
            .value(twists::summary(level.twists.into(), context)),
    ]
}
