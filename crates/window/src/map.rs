//! The campaign as a map: a road that climbs from world to world, with a stop for each level.

use std::ops::Range;

use eframe::egui::scroll_area::{DragScroll, ScrollBarVisibility, ScrollSource};
use eframe::egui::{Align2, Color32, Id, Pos2, Rect, ScrollArea, Ui, UiBuilder, Vec2, pos2, vec2};
use tanchishe_app::{Control, Icon, Page, Rgb, Theme, rgb};
use tanchishe_drawing::{Pose, Sheet, icons, map, things};
use tanchishe_text::msg;

use crate::page::{interact, legible_label};
use crate::widgets::{Pen, TOUCH_TARGET, announce, bold, colour, place, plain};
use crate::{board, paint};

const STOP_RADIUS: f32 = 27.0;
const STOP_PITCH: f32 = 104.0;
/// Between a world's edge and its nearest stop.
const SHORE: f32 = 150.0;
/// How far the road swings to each side.
const SWING: f32 = 92.0;
const HEADER_WIDTH: f32 = 460.0;
const DETAIL_WIDTH: f32 = 280.0;
/// From this width on, the level in focus has a card beside the road.
const WIDE: f32 = 980.0;

/// One world's stretch of the road. Its places count from the map's top left corner.
struct Stretch {
    levels: Range<usize>,
    theme: &'static Theme,
    area: Rect,
}

struct Road {
    stretches: Vec<Stretch>,
    /// By level.
    stops: Vec<Pos2>,
    size: Vec2,
}

impl Road {
    fn of(levels: &[Control], width: f32, fallback: &'static Theme) -> Self {
        let groups: Vec<&[Control]> = levels.chunk_by(|_, next| next.heading.is_none()).collect();
        let height_of = |group: &[Control]| (group.len() - 1) as f32 * STOP_PITCH + 2.0 * SHORE;
        let size = vec2(width, groups.iter().map(|group| height_of(group)).sum());
        let mut road = Self { stretches: Vec::new(), stops: Vec::new(), size };
        let mut bottom = size.y;
        for group in groups {
            let first = road.stops.len();
            for step in 0..group.len() {
                let swing = SWING * ((first + step) as f32 * 1.12 - 1.2).sin();
                road.stops
                    .push(pos2(width / 2.0 + swing, bottom - SHORE - step as f32 * STOP_PITCH));
            }
            let area = Rect::from_x_y_ranges(0.0..=width, bottom - height_of(group)..=bottom);
            let theme = group[0].preview.as_ref().map_or(fallback, |preview| preview.theme);
            road.stretches.push(Stretch { levels: first..road.stops.len(), theme, area });
            bottom = area.top();
        }
        road
    }
}

/// The page's last control is Back, and the others are levels.
pub fn show(ui: &mut Ui, pen: &mut Pen, window: Rect, page: &Page) {
    let levels = &page.controls[..page.controls.len() - 1];
    let road = Road::of(levels, window.width(), pen.scene);
    // egui would wait until it has seen a touch, and so miss the first drag.
    let source = ScrollSource { drag: DragScroll::Always, ..Default::default() };
    let scroll = ScrollArea::vertical()
        .scroll_source(source)
        .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
    let mut inner = ui.new_child(UiBuilder::new().max_rect(window));
    let scrolled = scroll.id_salt("map").animated(false).show(&mut inner, |ui| {
        let (_, whole) = ui.allocate_space(road.size);
        land(ui, &road, whole.min);
        let next = levels.iter().position(|level| level.stars == Some(0));
        for (index, stop) in road.stops.iter().enumerate() {
            let centre = whole.min + stop.to_vec2();
            interact(
                ui,
                pen,
                Rect::from_center_size(centre, Vec2::splat(2.4 * STOP_RADIUS)),
                page,
                index,
            );
            if window.expand(STOP_PITCH).contains(centre) {
                let is_focused = index == page.focus && !pen.by_touch;
                let number = index + 1;
                draw_stop(ui, centre, &levels[index], Some(index) == next, is_focused);
                label_stop(ui, pen, centre, &levels[index], number, centre.x <= window.center().x);
            }
        }
        for stretch in &road.stretches {
            signpost(
                ui,
                pen,
                whole.min + stretch.area.center_bottom().to_vec2(),
                &levels[stretch.levels.start],
            );
        }
    });

    let middle = scrolled.state.clamped_offset().y + window.height() / 2.0;
    let in_view = road.stretches.iter().find(|stretch| stretch.area.y_range().contains(middle));
    let heading = in_view.and_then(|stretch| levels[stretch.levels.start].heading.as_ref());
    header(ui, pen, window, page, heading.map_or(&page.title, |heading| &heading.label));
    if let Some(level) = levels.get(page.focus)
        && window.width() >= WIDE
    {
        detail_card(ui, pen, window, level);
    }
}

fn land(ui: &Ui, road: &Road, origin: Pos2) {
    let pose = Pose::new(origin, 1.0);
    let is_in_view = |stretch: &&Stretch| {
        ui.is_rect_visible(stretch.area.translate(origin.to_vec2()).expand(2.0 * SHORE))
    };
    let key = |part: &str, stretch: &Stretch| {
        Id::unique((part, stretch.theme.name(), paint::bits_of(stretch.area)))
    };
    // Each world laps over the one above it, and the road lies over both.
    for stretch in road.stretches.iter().rev().filter(is_in_view) {
        paint::kept(ui.painter(), key("land", stretch), origin, || {
            Sheet::shapes_of(pose, |sheet| {
                map::world(sheet, stretch.area, stretch.theme);
                map::island(
                    sheet,
                    &road.stops[stretch.levels.clone()],
                    road.size.x / 2.0,
                    stretch.theme,
                );
            })
        });
    }
    for stretch in road.stretches.iter().filter(is_in_view) {
        let stops = &road.stops[stretch.levels.start.saturating_sub(1)..stretch.levels.end];
        paint::kept(ui.painter(), key("road", stretch), origin, || {
            Sheet::shapes_of(pose, |sheet| map::road(sheet, stops))
        });
    }
}

fn draw_stop(ui: &Ui, centre: Pos2, level: &Control, is_next: bool, is_focused: bool) {
    let fill = match level.action {
        None => rgb(0x9aa3af),
        Some(_) if is_next => rgb(0xf27a18),
        Some(_) => rgb(0x3f74f0),
    };
    let painter = ui.painter();
    if is_next {
        painter.circle_filled(
            centre + vec2(0.0, 2.0),
            STOP_RADIUS + 12.0,
            Color32::from_white_alpha(140),
        );
    }
    if is_focused {
        painter.circle(
            centre + vec2(0.0, 2.0),
            STOP_RADIUS + 6.0,
            Color32::WHITE,
            (2.5, colour(rgb(0x2a2438))),
        );
    }
    painter.circle_filled(
        centre + vec2(0.0, 5.0),
        STOP_RADIUS,
        colour(fill.toward(Rgb::BLACK, 28)),
    );
    painter.circle_filled(centre, STOP_RADIUS, colour(fill));
    for star in 0..level.stars.map_or(0, |won| if won > 0 { 3 } else { 0 }) {
        let at =
            centre + vec2(21.0 * (f32::from(star) - 1.0), if star == 1 { -39.0 } else { -32.0 });
        paint::drawing(painter, at, 22.0, |sheet| {
            icons::star(sheet, Some(star) < level.stars, rgb(0xf2eee0));
        });
    }
}

/// Writes its number on it, and its name toward the middle of the map. A player's own level has no number.
fn label_stop(
    ui: &Ui,
    pen: &Pen,
    centre: Pos2,
    level: &Control,
    number: usize,
    is_on_the_left: bool,
) {
    let label = legible_label(ui, pen, level);
    let name = label.strip_prefix(&format!("{number}. "));
    match name {
        _ if level.action.is_none() => {
            paint::drawing(ui.painter(), centre, 26.0, |sheet| icons::padlock(sheet, Rgb::WHITE));
        }
        Some(_) => {
            _ = pen.write(
                ui,
                centre - vec2(0.0, 1.0),
                Align2::CENTER_CENTER,
                &number.to_string(),
                bold(25.0, Rgb::WHITE),
            );
        }
        None => paint::drawing(ui.painter(), centre, 30.0, |sheet| things::apple(sheet, pen.scene)),
    }
    if let Some(count) = level.stars {
        let stars = pen.lang.say(&msg!("level-stars", count = count, all = 3));
        announce(ui, Rect::from_center_size(centre, Vec2::splat(STOP_RADIUS)), &stars);
    }
    let name = name.unwrap_or(label);
    let ink = pen.fit(ui, name, bold(13.0, Rgb::WHITE), 130.0);
    let size = vec2(pen.width(ui, name, ink).min(130.0) + 18.0, 24.0);
    let side = if is_on_the_left { 1.0 } else { -1.0 };
    let plate = Rect::from_center_size(
        centre + vec2(side * (STOP_RADIUS + 12.0 + size.x / 2.0), 2.0),
        size,
    );
    dark_plate(ui, plate);
    pen.write(ui, plate.center() - vec2(0.0, 1.0), Align2::CENTER_CENTER, name, ink);
}

fn dark_plate(ui: &Ui, area: Rect) {
    ui.painter().rect_filled(area, area.height() / 2.0, Color32::from_black_alpha(165));
}

/// At the way into a world that is still locked, it says how many stars are missing.
fn signpost(ui: &Ui, pen: &Pen, border: Pos2, first_level: &Control) {
    let Some(heading) = first_level.heading.as_ref().filter(|heading| !heading.value.is_empty())
    else {
        return;
    };
    let ink = bold(15.0, Rgb::WHITE);
    let plate = Rect::from_center_size(
        border - vec2(0.0, 12.0),
        vec2(pen.width(ui, &heading.value, ink) + 60.0, 40.0),
    );
    dark_plate(ui, plate);
    paint::drawing(ui.painter(), plate.left_center() + vec2(24.0, 0.0), 20.0, |sheet| {
        icons::padlock(sheet, icons::GOLD);
    });
    pen.write(ui, plate.left_center() + vec2(42.0, -1.0), Align2::LEFT_CENTER, &heading.value, ink);
    announce(ui, plate, &format!("{} {}", heading.label, heading.value));
}

fn header(ui: &mut Ui, pen: &mut Pen, window: Rect, page: &Page, world: &str) {
    let size = vec2((window.width() - 24.0).min(HEADER_WIDTH), 48.0);
    let area = Align2::CENTER_TOP.anchor_size(window.center_top() + vec2(0.0, 12.0), size);
    // The stops pass under it, so it lets nothing through.
    ui.painter().rect_filled(area, area.height() / 2.0, Color32::from_rgb(28, 36, 40));
    let back_index = page.controls.len() - 1;
    let back =
        Rect::from_center_size(area.left_center() + vec2(26.0, 0.0), Vec2::splat(TOUCH_TARGET));
    interact(ui, pen, back, page, back_index);
    // It stays in place, but the keys reach it after the last level.
    pen.spots[back_index].row = pen.spots[back_index.saturating_sub(1)].row - 1;
    if page.focus == back_index && !pen.by_touch {
        ui.painter().circle_stroke(back.center(), 19.0, (2.0, Color32::WHITE));
    }
    paint::drawing(ui.painter(), back.center(), 22.0, |sheet| {
        icons::draw(sheet, Icon::Back, Rgb::WHITE, Rgb::BLACK);
    });

    let ink = pen.fit(ui, world, bold(20.0, Rgb::WHITE), area.width() - 160.0);
    announce(
        ui,
        pen.write(ui, area.center() - vec2(0.0, 1.0), Align2::CENTER_CENTER, world, ink),
        world,
    );
    if let Some(stars) = &page.headline {
        let written = pen.write(
            ui,
            area.right_center() - vec2(18.0, 1.0),
            Align2::RIGHT_CENTER,
            &stars.value,
            bold(20.0, Rgb::WHITE),
        );
        paint::drawing(ui.painter(), written.left_center() + vec2(-16.0, 1.0), 22.0, |sheet| {
            icons::star(sheet, true, Rgb::WHITE);
        });
        announce(ui, written, &page.paragraphs[0]);
    }
}

fn detail_card(ui: &Ui, pen: &Pen, window: Rect, level: &Control) {
    const PADDING: f32 = 14.0;
    const PICTURE_HEIGHT: f32 = 190.0;
    let width = DETAIL_WIDTH - 2.0 * PADDING;
    let name = pen.paragraph(ui, &level.label, bold(18.0, pen.theme.text), width);
    let line = pen.paragraph(ui, &level.detail, plain(14.0, pen.theme.muted), width);
    let size = vec2(DETAIL_WIDTH, PICTURE_HEIGHT + name.size().y + line.size().y + 3.0 * PADDING);
    let area = Rect::from_min_size(window.center() + vec2(200.0, -150.0), size);
    ui.painter().rect_filled(area, 20, colour(pen.theme.panel));
    let (picture, words) =
        area.shrink(PADDING).split_top_bottom_at_y(area.top() + PADDING + PICTURE_HEIGHT);
    if let Some(preview) = &level.preview {
        board::thumbnail(ui, picture, preview);
    }
    let (name_area, line_area) = words.split_top_bottom_at_y(words.top() + PADDING + name.size().y);
    place(ui, name_area.with_min_y(words.top() + 10.0), name);
    place(ui, line_area, line);
}
