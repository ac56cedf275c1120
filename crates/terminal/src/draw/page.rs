//! Menus, dialogs and the end panel.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Constraint, Margin, Position, Rect, Size};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};
use tanchishe_app::{Camera, Entry, Page, PageKind, Preview, Skin};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::list::List;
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
pub const END_WIDTH: u16 = 34;
const MAX_TEXT_WIDTH: u16 = 66;
/// The widest that a list and the preview beside it are together.
const MAX_WIDTH_WITH_PREVIEW: u16 = 96;
/// The columns of a row that are neither its label nor its value: the pointer, a mark and spaces.
const ROW_EXTRA: usize = 7;
/// Blank lines are dropped rather than show fewer lines of the list than this.
const MIN_LIST_LINES: usize = 8;
const MIN_WIDTH_FOR_LOGO: u16 = 56;
/// The column of the snake's head in [`LOGO`], which is also how many shades its body has.
const LOGO_HEAD_COLUMN: usize = 23;
const FIELD_WIDTH: usize = 30;

pub fn draw_screen(frame: &mut Buffer, area: Rect, page: &Page, palette: Palette) {
    let area = draw_preview(frame, area, page, palette);
    let text_width = (area.width - 2).min(MAX_TEXT_WIDTH);
    let mut above = lines_above_list(page, text_width, area.width - 2, palette);

    let mut page = page.clone();
    let headings = align_table(&mut page);
    let list_width = list_width(&page).min(area.width);
    if !page.headings.is_empty() {
        let headings = Span::styled(format!("  {headings}"), palette.ink(palette.theme.muted));
        above.push(lines::spread(headings, Span::default(), list_width));
    }
    let List { lines: mut list, focus } = match &page.entry {
        Some(entry) => List { lines: entry_lines(entry, text_width, palette), focus: 0 },
        None => list::grouped(&page, list_width, palette),
    };
    let below = detail_lines(&page, text_width, palette);

    let height = usize::from(area.height);
    // In a low terminal the blank lines go first, and then the list scrolls.
    if above.len() + list.len().min(MIN_LIST_LINES) + below.len() > height {
        above.retain(|line| line.width() > 0);
    }
    let list_height = height.saturating_sub(above.len() + below.len()).max(1);
    if list.len() > list_height {
        let first = focus.saturating_sub(list_height / 2).min(list.len() - list_height);
        list = list.drain(first..first + list_height).collect();
    }
    let mut text = [above, list, below].concat();
    let logo_fits = text.len() + LOGO.len() <= height && area.width >= MIN_WIDTH_FOR_LOGO;
    if page.kind == PageKind::MainMenu && logo_fits {
        if text.len() + LOGO.len() < height {
            text.insert(0, Line::default());
        }
        text.splice(..0, logo(palette));
    }
    lines::draw_centred(frame, area, text);
}

/// The title, the paragraphs, the facts and the calendar.
fn lines_above_list(
    page: &Page,
    text_width: u16,
    facts_width: u16,
    palette: Palette,
) -> Vec<Line<'static>> {
    let theme = palette.theme;
    let mut text = vec![Line::styled(page.title.clone(), palette.ink(theme.accent).bold())];
    for paragraph in &page.paragraphs {
        if page.kind != PageKind::MainMenu {
            text.push(Line::default());
        }
        text.extend(lines::wrap(paragraph, text_width, palette.ink(theme.text)));
    }
    text.push(Line::default());
    text.extend(facts(page, facts_width, palette));
    if let Some(month) = &page.calendar {
        text.extend(calendar::month(month, palette));
    }
    text
}

fn list_width(page: &Page) -> u16 {
    let row_widths = page
        .controls
        .iter()
        .map(|control| control.label.width() + list::value(control).width() + ROW_EXTRA);
    (row_widths.max().unwrap_or(0) as u16).max(LIST_WIDTH)
}

/// What the control in focus does. It is always three lines or none, so that the list stays put.
fn detail_lines(page: &Page, width: u16, palette: Palette) -> Vec<Line<'static>> {
    if page.controls.iter().all(|control| control.detail.is_empty()) {
        return Vec::new();
    }
    let detail = &page.controls[page.focus].detail;
    let mut text = vec![Line::default()];
    text.extend(lines::wrap(detail, width, palette.ink(palette.theme.muted)));
    text.resize(3, Line::default());
    text
}

/// Draws the picture of what is in focus beside the list, and returns the space that is left.
fn draw_preview(frame: &mut Buffer, area: Rect, page: &Page, palette: Palette) -> Rect {
    if let Some(code) = &page.qr {
        return qr::draw(frame, area, LIST_WIDTH + 2, code, palette);
    }
    let has_any =
        page.preview.is_some() || page.controls.iter().any(|control| control.preview.is_some());
    if !has_any || area.width < 2 * LIST_WIDTH {
        return area;
    }
    let both =
        area.centered_horizontally(Constraint::Length(area.width.min(MAX_WIDTH_WITH_PREVIEW)));
    let left = Rect { width: LIST_WIDTH + 2, ..both };
    let space = Rect { x: left.right(), width: both.width - left.width, ..both };
    let in_focus = page.controls.get(page.focus).and_then(|control| control.preview.as_ref());
    if let Some(Preview { picture, theme }) = in_focus.or(page.preview.as_ref()) {
        let palette = Palette { theme, ..palette };
        let half_blocks = glyphs::allows_half_blocks(palette);
        let viewport =
            Viewport::fit(picture, space, half_blocks, &mut Camera::default()).grown(space);
        let Size { width, height } = viewport.screen_size();
        let place = space.centered(Constraint::Length(width), Constraint::Length(height));
        board::draw(frame, place, picture, &viewport, palette);
    }
    left
}

/// Makes each row of the page's table the label of its control, and returns the line of headings.
fn align_table(page: &mut Page) -> String {
    let mut rows = vec![page.headings.clone()];
    rows.extend(page.controls.iter().map(|control| control.cells.clone()));
    let mut aligned = align(rows).into_iter();
    let headings = aligned.next().unwrap_or_default();
    for (control, line) in page.controls.iter_mut().zip(aligned) {
        if !line.is_empty() {
            control.label = line;
        }
    }
    headings
}

fn logo(palette: Palette) -> impl Iterator<Item = Line<'static>> {
    let theme = palette.theme;
    let span = move |(x, mark): (usize, char)| {
        let (rich, plain, colour) = match mark {
            '#' => {
                let shade = LOGO_HEAD_COLUMN - x;
                ("  ", "[]", theme.snake_colour(Skin::Plain, shade, LOGO_HEAD_COLUMN))
            }
            '@' => (" :", "@@", theme.head),
            '*' => ("  ", "**", theme.food),
            _ => return Span::raw("  "),
        };
        if palette.is_rich() {
            Span::styled(rich, palette.ink(theme.background).bg(palette.colour(colour)).bold())
        } else {
            Span::styled(plain, palette.ink(colour))
        }
    };
    LOGO.into_iter().map(move |row| row.chars().enumerate().map(span).collect())
}

fn facts(page: &Page, width: u16, palette: Palette) -> Vec<Line<'static>> {
    let value_width = page.facts.iter().map(|fact| fact.value.width()).max().unwrap_or(0);
    let longest = usize::from(width).saturating_sub(value_width + 3).max(usize::from(width) / 3);
    let label = |text| lines::cut(text, longest);
    let label_width =
        page.facts.iter().map(|fact| label(&fact.label).width() + 3).max().unwrap_or(0);
    let pad = |text: &str, width: usize| format!("{text}{}", " ".repeat(width - text.width()));
    let rows = page.facts.iter().map(|fact| {
        Line::from(vec![
            Span::styled(pad(&label(&fact.label), label_width), palette.ink(palette.theme.best)),
            Span::styled(pad(&fact.value, value_width), palette.ink(palette.theme.text)),
        ])
    });
    let mut text: Vec<Line<'static>> = rows.collect();
    if !text.is_empty() {
        text.push(Line::default());
    }
    text
}

fn entry_lines(entry: &Entry, width: u16, palette: Palette) -> Vec<Line<'static>> {
    let plain = palette.ink(palette.theme.text);
    // A long path shows its end, where the typing is.
    let (typed, _) = entry.text.unicode_truncate_start(usize::from(width) - 4);
    let field = Line::from(vec![
        Span::styled("[ ", plain),
        Span::styled(typed.to_owned(), if entry.selected { palette.highlight() } else { plain }),
        Span::styled(
            format!("_{}]", " ".repeat(FIELD_WIDTH.saturating_sub(entry.text.width()))),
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
    if let Some(count) = page.stars {
        text.push(Line::styled(list::stars(count), palette.ink(theme.end_score).bold()));
    }
    text.extend(
        page.paragraphs.iter().flat_map(|paragraph| lines::wrap(paragraph, width - 4, ink)),
    );
    text.push(Line::default());
    text.extend(list::controls(page, width - 4, palette));

    let height = (text.len() as u16 + 2).min(area.height);
    let centred = area.centered_vertically(Constraint::Length(height));
    let is_clear_of_head = head.y + 1 < centred.top() || head.y > centred.bottom();
    let y = if is_clear_of_head {
        centred.y
    } else if head.y > area.height / 2 {
        head.y.saturating_sub(height + 1)
    } else {
        head.y + 2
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
