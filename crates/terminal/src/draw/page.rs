//! Menus, dialogs and the end panel.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Constraint, Margin, Position, Rect};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};
use tanchishe_app::{Camera, Entry, Page, PageKind, Preview, Skin};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::viewport::Viewport;
use super::{board, calendar, glyphs, lines, list, qr};
use crate::align;
use crate::palette::Palette;

const LOGO: [&str; 4] = [
    "  #####   #####   ###@    *",
    "  #   #   #   #   #        ",
    "  #   #   #   #   #        ",
    "###   #####   #####        ",
];
const LIST_WIDTH: u16 = 38;
const MAIN_MENU_WIDTH: u16 = 48;
pub const END_WIDTH: u16 = 34;

pub fn draw_screen(frame: &mut Buffer, area: Rect, page: &Page, palette: Palette) {
    let (theme, area) = (palette.theme, draw_preview(frame, area, page, palette));
    let width = (area.width - 2).min(66);
    let mut above = vec![Line::styled(page.title.clone(), palette.ink(theme.accent).bold())];
    for paragraph in &page.paragraphs {
        if page.kind != PageKind::MainMenu {
            above.push(Line::default());
        }
        above.extend(lines::wrap(paragraph, width, palette.ink(theme.text)));
    }
    above.push(Line::default());
    above.extend(facts(page, area.width - 2, palette));
    above.extend(page.calendar.iter().flat_map(|month| calendar::month(month, palette)));

    let (headings, page) = &with_rows_aligned(page);
    let widest = page.controls.iter().map(|c| c.label.width() + list::value(c).width() + 7).max();
    let least = if page.kind == PageKind::MainMenu { MAIN_MENU_WIDTH } else { LIST_WIDTH };
    let list_width = (widest.unwrap_or(0) as u16).max(least).min(area.width);
    if !page.headings.is_empty() {
        let headings = Span::styled(format!("  {headings}"), palette.ink(theme.muted));
        above.push(lines::spread(headings, Span::default(), list_width));
    }
    let (mut list, focus) = match &page.entry {
        Some(entry) => (entry_lines(entry, width, palette), 0),
        None => list::grouped(page, list_width, palette),
    };

    let mut below = Vec::new();
    if page.controls.iter().any(|control| !control.detail.is_empty()) {
        below.push(Line::default());
        below.extend(lines::wrap(
            &page.controls[page.focus].detail,
            width,
            palette.ink(theme.muted),
        ));
        below.resize(3, Line::default());
    }

    let height = usize::from(area.height);
    // In a low terminal the blank lines go first, and then the list scrolls.
    if above.len() + list.len().min(8) + below.len() > height {
        above.retain(|line| line.width() > 0);
    }
    let room = height.saturating_sub(above.len() + below.len()).max(1);
    if list.len() > room {
        let first = focus.saturating_sub(room / 2).min(list.len() - room);
        list = list.drain(first..first + room).collect();
    }
    let mut text = [above, list, below].concat();
    if page.kind == PageKind::MainMenu && text.len() + LOGO.len() <= height && area.width >= 56 {
        let gap = (text.len() + LOGO.len() < height).then(Line::default);
        text.splice(..0, logo(palette).chain(gap));
    }
    lines::draw_centred(frame, area, text);
}

/// Draws the picture of what is in focus beside the list, and returns the room that is left.
fn draw_preview(frame: &mut Buffer, area: Rect, page: &Page, palette: Palette) -> Rect {
    if let Some(code) = &page.qr {
        return qr::draw(frame, area, LIST_WIDTH + 2, code, palette);
    }
    let has_any = page.preview.is_some() || page.controls.iter().any(|it| it.preview.is_some());
    if !has_any || area.width < 2 * LIST_WIDTH {
        return area;
    }
    let both = area.centered_horizontally(Constraint::Length(area.width.min(96)));
    let left = Rect { width: LIST_WIDTH + 2, ..both };
    let room = Rect { x: left.right(), width: both.width - left.width, ..both };
    let in_focus = page.controls.get(page.focus).and_then(|control| control.preview.as_ref());
    if let Some(Preview { picture, theme }) = in_focus.or(page.preview.as_ref()) {
        let palette = Palette { theme, ..palette };
        let half_blocks = glyphs::allows_half_blocks(palette);
        let viewport = Viewport::fit(picture, room, half_blocks, &mut Camera::default());
        let (width, height) = viewport.screen_size();
        let place = room.centered(Constraint::Length(width), Constraint::Length(height));
        board::draw(frame, place, picture, &viewport, palette);
    }
    left
}

/// The line of headings, and the page with each row of its table as one label.
fn with_rows_aligned(page: &Page) -> (String, Page) {
    let rows =
        [&page.headings].into_iter().chain(page.controls.iter().map(|control| &control.cells));
    let mut aligned = align(rows.cloned().collect()).into_iter();
    let (headings, mut page) = (aligned.next().unwrap_or_default(), page.clone());
    for (control, line) in
        page.controls.iter_mut().zip(aligned).filter(|(_, line)| !line.is_empty())
    {
        control.label = line;
    }
    (headings, page)
}

fn logo(palette: Palette) -> impl Iterator<Item = Line<'static>> {
    let theme = palette.theme;
    let span = move |(x, mark)| {
        let (rich, plain, colour) = match mark {
            '#' => ("  ", "[]", theme.snake_colour(Skin::Plain, 23 - x, 23)),
            '@' => (" :", "@@", theme.head),
            '*' => ("  ", "**", theme.food),
            _ => return Span::raw("  "),
        };
        match palette.is_rich() {
            true => {
                Span::styled(rich, palette.ink(theme.background).bg(palette.colour(colour)).bold())
            }
            false => Span::styled(plain, palette.ink(colour)),
        }
    };
    LOGO.into_iter().map(move |row| row.chars().enumerate().map(span).collect())
}

fn facts(page: &Page, width: u16, palette: Palette) -> Vec<Line<'static>> {
    let value_width = page.facts.iter().map(|fact| fact.value.width()).max().unwrap_or(0);
    let longest = usize::from(width).saturating_sub(value_width + 3).max(usize::from(width) / 3);
    let label = |text| lines::cut(text, longest);
    let label_width = page.facts.iter().map(|it| label(&it.label).width() + 3).max().unwrap_or(0);
    let pad = |text: &str, width: usize| format!("{text}{}", " ".repeat(width - text.width()));
    let rows = page.facts.iter().map(|fact| {
        Line::from(vec![
            Span::styled(pad(&label(&fact.label), label_width), palette.ink(palette.theme.best)),
            Span::styled(pad(&fact.value, value_width), palette.ink(palette.theme.text)),
        ])
    });
    rows.chain(page.facts.first().map(|_| Line::default())).collect()
}

fn entry_lines(entry: &Entry, width: u16, palette: Palette) -> Vec<Line<'static>> {
    let plain = palette.ink(palette.theme.text);
    // A long path shows its end, where the typing is.
    let (typed, _) = entry.text.unicode_truncate_start(usize::from(width) - 4);
    let field = Line::from(vec![
        Span::styled("[ ", plain),
        Span::styled(typed.to_owned(), if entry.selected { palette.highlight() } else { plain }),
        Span::styled(
            format!("_{}]", " ".repeat(30usize.saturating_sub(entry.text.width()))),
            plain,
        ),
    ]);
    let mut text = vec![field, Line::default()];
    text.extend(lines::wrap(
        entry.error.as_deref().unwrap_or(""),
        width,
        palette.ink(palette.theme.warning),
    ));
    text.resize(4, Line::default());
    text
}

/// Lies over the board, but away from the head, so that the player can see what happened.
pub fn draw_end(
    frame: &mut Buffer,
    area: Rect,
    board: Rect,
    head: Position,
    page: &Page,
    palette: Palette,
) {
    let theme = palette.theme;
    let width = END_WIDTH.min(area.width);
    let ink = palette.ink(theme.end_text);
    let mut text = lines::wrap(&page.title, width - 4, ink.bold());
    if let Some(fact) = &page.headline {
        text.push(Line::styled(
            format!("{} {}", fact.label, fact.value),
            palette.ink(theme.end_score).bold(),
        ));
    }
    let stars = page.stars.map(list::stars);
    text.extend(stars.map(|stars| Line::styled(stars, palette.ink(theme.end_score).bold())));
    text.extend(
        page.paragraphs.iter().flat_map(|paragraph| lines::wrap(paragraph, width - 4, ink)),
    );
    text.push(Line::default());
    text.extend(list::controls(page, width - 4, palette));

    let height = (text.len() as u16 + 2).min(area.height);
    let centred = area.centered_vertically(Constraint::Length(height));
    let y = match head.y {
        row if row + 1 < centred.top() || row > centred.bottom() => centred.y,
        row if row > area.height / 2 => row.saturating_sub(height + 1),
        row => row + 2,
    };
    // An even distance from the board's edge, so that no wide symbol is cut in half.
    let x = (board.x + board.width.saturating_sub(width) / 4 * 2).min(area.width - width);
    let panel = Rect::new(x, y, width, height).clamp(area);
    lines::fill(frame, panel, palette.paper(theme.end_panel));
    if !palette.paints() {
        outline(frame, panel, ink);
    }
    lines::draw_centred(frame, panel.inner(Margin::new(2, 1)), text);
}

/// In ASCII, since line-drawing characters have no agreed width.
fn outline(frame: &mut Buffer, area: Rect, style: Style) {
    let rule = format!("+{}+", "-".repeat(usize::from(area.width) - 2));
    for y in area.top()..area.bottom() {
        frame.set_string(area.left(), y, "|", style);
        frame.set_string(area.right() - 1, y, "|", style);
    }
    frame.set_string(area.x, area.top(), &rule, style);
    frame.set_string(area.x, area.bottom() - 1, &rule, style);
}
