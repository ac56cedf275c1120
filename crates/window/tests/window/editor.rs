use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use tanchishe_app::Opening;
use tanchishe_engine::{Cell, Direction};
use tanchishe_text::Lang;

use crate::harness::User;

fn in_editor() -> User {
    let mut user = User::new(Opening::MainMenu, Lang::En);
    user.click("More ways to play").click("Level editor").click("New level");
    user
}

fn drag(user: &mut User, from: (f32, f32), to: (f32, f32)) {
    let board = user.0.get_by_role(Role::Canvas).rect();
    let [from, to] =
        [from, to].map(|(x, y)| board.lerp_inside(vec2((x + 0.5) / 25.0, (y + 0.5) / 17.0)));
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

    let (board, snake) = (user.game().board(), &user.game().snakes()[0]);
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
    user.click("Back").click("Levels").sees("Maze");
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
