//! The list of puzzles.

use tanchishe_content::puzzles::{PUZZLES, Puzzle};
use tanchishe_content::stars;
use tanchishe_text::msg;

use crate::shared::{Context, Control, Page, previews};

pub(crate) fn puzzles(context: &Context) -> Page {
    let tile = |(puzzle, stars): (&Puzzle, u8)| {
        let label = format!("{}. {}", puzzle.number, context.say(&puzzle.name()));
        let tile = Control::new(label, puzzle.options.clone())
            .detail(context.say(&msg!("puzzle-par", par = puzzle.par)))
            .preview(previews::puzzle(puzzle.number - 1, context));
        Control { stars: Some(stars), ..tile }
    };
    let tiles: Vec<_> =
        PUZZLES.iter().zip(stars::of_puzzles(&context.progress.ledger)).map(tile).collect();
    let focus = tiles.iter().position(|tile| tile.stars == Some(0)).unwrap_or(0);
    Page { focus, ..context.list_with_back("menu-puzzles", tiles) }
}
