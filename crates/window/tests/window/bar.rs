use std::time::Duration;

use eframe::egui::{Event, Key};
use tanchishe_app::Phase;
use tanchishe_engine::{Direction, Mode};
use tanchishe_text::Lang;

use crate::harness::User;

#[test]
fn one_button_follows_the_game() {
    let mut user = User::at_board(Mode::Sprint, Lang::ZhCn);
    user.sees("当前得分 0").sees("最高得分 0").click("开始").click("暂停").click("继续");
    user.wait(30, 100).sees("撞墙了").sees("别灰心").click("再来一局");
    assert_eq!(user.phase(), Phase::Ready);
}

#[test]
fn space_after_clicking_start_pauses_once() {
    let mut user = User::at_board(Mode::Worm, Lang::En);
    assert_eq!(user.click("Start").press(&[Key::Space]).phase(), Phase::Paused);
    assert_eq!(user.press(&[Key::Space]).phase(), Phase::Running);
}

#[test]
fn the_keys_still_steer_after_a_choice_in_the_bar() {
    let mut user = User::at_board(Mode::Worm, Lang::ZhCn);
    user.click("模式")
        .click("疾速")
        .click("速度")
        .click("超级快")
        .press(&[Key::ArrowUp])
        .wait(1, 10);
    assert_eq!((user.game().ticks(), user.game().snakes()[0].heading()), (1, Direction::Up));
}

#[test]
fn the_custom_speed_dialog_refuses_cancels_and_accepts() {
    let mut user = User::at_board(Mode::Sprint, Lang::ZhCn);
    let tick = |user: &User| user.game().tick_length().unwrap();
    user.click("速度").click("很慢").click("速度").click("自定义");
    user.send(Event::Text("0".into()))
        .click("确定")
        .sees("“0”不是 1 到 60000 之间的整数")
        .click("取消");
    assert_eq!(tick(&user), Duration::from_millis(35));
    user.click("自定义").send(Event::Text("120".into())).press(&[Key::Enter]);
    assert_eq!(tick(&user), Duration::from_millis(120));
}
