use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers, Pos2, vec2};
use egui_kittest::kittest::Queryable;
use tanchishe_app::{Look, Opening};
use tanchishe_engine::{Cell, Direction};
use tanchishe_text::Lang;

use crate::harness::User;

fn in_editor() -> User {
    let mut user = User::new(Opening::MainMenu, Lang::En);
    user.click("Free play").click("Level editor").click("New level");
    user
}

/// Where a cell of a new level is, before any zoom.
fn centre_of(user: &User, (x, y): (f32, f32)) -> Pos2 {
    let space = user.0.get_by_role(Role::Canvas).rect().shrink(10.0);
    let cell = (space.size() / vec2(25.0, 17.0)).min_elem().floor();
    space.center() + vec2(x - 12.0, y - 8.0) * cell
}

fn walls(user: &User) -> Vec<Cell> {
    user.0.state().app.view().canvas.unwrap().picture.cells_of(Look::Wall).collect()
}

fn drag(user: &mut User, from: (f32, f32), to: (f32, f32)) {
    let [from, to] = [from, to].map(|cell| centre_of(user, cell));
    user.0.hover_at(from);
    user.0.drag_at(from);
    user.0.hover_at(to);
    user.0.drop_at(to);
    user.wait(2, 500);
}

#[test]
fn a_level_is_painted_undone_tried_and_saved() {
    let mut user = in_editor();
    drag(&mut user, (10.0, 2.0), (10.0, 12.0));
    drag(&mut user, (0.0, 0.0), (9.0, 0.0));
    user.click("Undo").click("Portal");
    drag(&mut user, (8.0, 8.0), (8.0, 8.0));
    user.click("Save").sees("needs its other end");
    drag(&mut user, (20.0, 3.0), (20.0, 3.0));
    drag(user.click("Start"), (4.0, 8.0), (4.0, 8.0));
    user.click("Name").send(Event::Text("Maze".into())).press(&[Key::Enter]).click("Try");

    let board = user.game().board();
    let snake = &user.game().snakes()[0];

    assert_eq!(board.size().cells().filter(|&cell| board.is_wall(cell)).count(), 11);
    assert_eq!(
        (board.portal_partner(Cell::new(8, 8)), snake.heading()),
        (Some(Cell::new(20, 3)), Direction::Down)
    );
    user.press(&[Key::Space])
        .wait(12, 135)
        .click("Back to editor")
        .click("Save")
        .sees("Saved as maze-1.level");
    user.click("Back").click("Me").click("Your levels").sees("Maze");
}

#[test]
fn unsaved_work_is_not_dropped_unasked() {
    let mut user = in_editor();
    drag(&mut user, (1.0, 1.0), (2.0, 1.0));
    user.click("Back")
        .sees("not saved")
        .click("Keep editing")
        .press(&[Key::Escape])
        .sees("not saved");
    user.click("Discard the changes").sees("Welcome");
}

#[test]
fn the_question_about_unsaved_work_offers_to_save_it() {
    let mut user = in_editor();
    drag(&mut user, (1.0, 1.0), (2.0, 1.0));
    user.click("Back").click("Save").sees("Saved as my-level.level").sees("Welcome");
}

#[test]
fn undo_during_a_try_leaves_the_drawing_alone() {
    let mut user = in_editor();
    drag(&mut user, (1.0, 1.0), (2.0, 1.0));
    user.click("Try").0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    user.press(&[Key::Escape]).click("Try");
    assert!(user.game().board().is_wall(Cell::new(1, 1)));
}

#[test]
fn what_is_undone_can_be_redone() {
    let mut user = in_editor();
    drag(&mut user, (1.0, 1.0), (2.0, 1.0));
    assert_eq!(walls(user.click("Undo")), []);
    assert_eq!(walls(user.click("Redo")), [Cell::new(1, 1), Cell::new(2, 1)]);
}

#[test]
fn the_view_zooms_and_moves_without_drawing() {
    let mut user = in_editor();
    drag(user.click("Zoom in"), (17.0, 8.0), (17.0, 8.0));
    assert_eq!(walls(&user), [Cell::new(15, 8)]);
    drag(user.click("Move"), (12.0, 8.0), (7.0, 8.0));
    drag(user.click("Wall"), (17.0, 8.0), (17.0, 8.0));
    assert_eq!(walls(&user), [Cell::new(15, 8), Cell::new(18, 8)]);
}

fn tap(user: &mut User, cell: (f32, f32)) {
    drag(user, cell, cell);
}

fn starts(user: &User) -> Vec<Cell> {
    let items = user.0.state().app.view().canvas.unwrap().picture.items;
    let starts = items.iter().filter(|item| matches!(item.look, Look::Start { .. }));
    starts.map(|item| item.cell).collect()
}

#[test]
fn a_walled_in_start_is_named_by_try_save_and_share() {
    for button in ["Try", "Save", "Share"] {
        let mut user = in_editor();
        for cell in [(3.0, 8.0), (5.0, 8.0), (4.0, 7.0), (4.0, 9.0)] {
            tap(&mut user, cell);
        }
        user.click(button).sees("start in column 5, row 9 is walled in");
        user.click("Back").sees("not saved");
    }
}

#[test]
fn the_start_tool_moves_the_first_start_and_another_tool_adds_one() {
    let mut user = in_editor();
    tap(user.click("Start"), (10.0, 10.0));
    assert_eq!(starts(&user), [Cell::new(10, 10)]);
    tap(user.click("Add start"), (3.0, 2.0));
    assert_eq!(starts(&user), [Cell::new(10, 10), Cell::new(3, 2)]);
    tap(user.click("Start"), (12.0, 14.0));
    tap(&mut user, (3.0, 2.0));
    assert_eq!(starts(&user), [Cell::new(12, 14), Cell::new(3, 2)]);
    user.click("Try");
    assert_eq!(user.game().snakes()[0].head(), Cell::new(12, 14));
}

#[test]
fn a_newly_opened_level_starts_with_no_zoom() {
    let mut user = in_editor();
    user.click("Zoom in").click("Back").click("Free play").click("Level editor").click("New level");
    tap(&mut user, (17.0, 8.0));
    assert_eq!(walls(&user), [Cell::new(17, 8)]);
}

#[test]
fn the_zoom_outlasts_a_try() {
    let mut user = in_editor();
    user.click("Zoom in").click("Try").press(&[Key::Escape]);
    tap(&mut user, (17.0, 8.0));
    assert_eq!(walls(&user), [Cell::new(15, 8)]);
}
