use tanchishe_course::Project;
use tanchishe_text::Lang;

use crate::{check, report, stage};

/// The step, a text in our file after that step, what replaces it, and the slip that must be named.
type Wrong = (usize, &'static str, &'static str, &'static str);

const IN_C: &[Wrong] = &[
    (1, "x < game->width", "x <= game->width", "wall-far"),
    (1, "y >= 0", "y > 0", "wall-near"),
    (
        1,
        "x < game->width && y >= 0 && y < game->height",
        "x < game->height && y >= 0 && y < game->width",
        "sides",
    ),
    (2, "{x, height / 2}", "{length - 1 - x, height / 2}", "tail-first"),
    (2, "{x, height / 2}", "{x, 0}", "start-place"),
    (2, "x < length", "x < length - 1", "start-length"),
    (2, "free(game->snake);", "", "leak"),
    (3, "    remove_tail(game);", "", "tail-kept"),
    (3, "    add_head(game, head);", "", "shrinks"),
    (3, "cell.x++", "cell.x += 2", "head"),
    (
        3,
        "remove_tail(game);\n    add_head(game, head);",
        "for (int i = 1; i < game->length; i++) game->snake[i] = game->snake[i - 1];\ngame->snake[0] = head;",
        "following",
    ),
    (4, "case UP: cell.y--", "case UP: cell.y++", "upside-down"),
    (4, "!is_opposite(direction, game->heading)", "true", "reverse"),
    (4, "game->heading = direction;", "", "no-turn"),
    (
        5,
        "!is_inside(game, head.x, head.y)",
        "head.x > game->width || head.y > game->height",
        "through-wall",
    ),
    (5, "!is_inside(game, head.x, head.y)", "!is_inside(game, head.x + 1, head.y)", "wall-near"),
    (5, "game->state = LOST;\n        return;", "game->state = LOST;", "moved-into-crash"),
    (5, "game->state != PLAYING", "false", "moves-when-over"),
    (
        6,
        "add_head(game, head);",
        "add_head(game, head); if (eats) { game->snake[game->length] = game->snake[game->length - 1]; game->length++; }",
        "grows-twice",
    ),
    (
        6,
        "if (!eats) {",
        "static bool owed; bool grows = owed; owed = eats; if (!grows) {",
        "grows-late",
    ),
    (7, " && !is_same(head, cell_at(game, game->length - 1))", "", "tail"),
    (
        7,
        "i < game->length; i++) {\n        if",
        "i < game->length && i < 3; i++) {\n        if",
        "bite",
    ),
    (
        8,
        "while (is_on_snake(game, game->food))",
        "while (is_same(cell_at(game, 0), game->food))",
        "food-on-snake",
    ),
    (8, "rand() % game->width", "rand() % (game->width - 1)", "food-never"),
    (8, "rand() % game->height", "rand() % (game->height - 1)", "food-never"),
    (8, "rand() % game->height", "rand() % (game->height - 2) + 1", "food-never"),
    (8, "rand() % game->width", "rand() % game->width + 1", "food-outside"),
    (8, "    do {", "    srand(7); do {", "food-same"),
    (
        8,
        "    } while (is_on_snake(game, game->food));",
        "} while (0); while (is_on_snake(game, game->food)) game->food.x++;",
        "food-unfair",
    ),
    (8, "game->length == game->width * game->height", "false", "full-board"),
    (8, "game->state = WON;", "", "no-win"),
    (8, "game->length == game->width", "game->length + 1 == game->width", "early-win"),
    (8, "        place_food(game);", "", "food-stays"),
    (8, "    if (eats) {", "    if (true) {", "food-moves"),
    (9, "10 * game->eaten;\n}", "10 * game->length;\n}", "score"),
    (9, "milliseconds > 60 ? milliseconds : 60", "milliseconds", "delay"),
    (10, "game->turn_count < 3", "game->turn_count < 1", "queue"),
    (10, "direction != last && ", "", "queue"),
    (
        10,
        "game->heading = game->turns[0];",
        "game->heading = game->turns[game->turn_count - 1];",
        "quick-reverse",
    ),
    (
        11,
        "    add_head(game, head);",
        "    for (int i = 0; i < game->length; i++) cell_at(game, i);\nadd_head(game, head);",
        "slow",
    ),
    (12, "text[count] = '\\0';", "", "draw-unended"),
    (12, "text[count++] = '\\n';", "", "draw-line-ends"),
    (12, "Cell cell = {x, y};", "Cell cell = {x, game->height - 1 - y};", "draw-symbols"),
    (13, "while (screen_read_key(&key))", "if (screen_read_key(&key))", "loop-keys"),
    (13, "screen_sleep(delay(game))", "screen_sleep(200)", "loop-sleep"),
    (13, "while (game->state == PLAYING)", "while (true)", "loop-endless"),
    (13, "        show(game);", "", "loop-nothing"),
    (13, "free(text);", "", "leak"),
    (3, "    remove_tail(game);", "    for (;;) {}", "hang"),
    (3, "    remove_tail(game);", "    abort();", "crash"),
];

const IN_PYTHON: &[Wrong] = &[
    (2, "height // 2", "height / 2", "not-a-number"),
    (3, "        self.remove_tail()", "        while True: print('step' * 99)", "flood"),
    (4, "self.heading = direction", "heading = direction", "no-turn"),
    (6, "head == self.food", "list(head) == self.food", "grows-late"),
    (8, "        self.place_food()\n\n    def add", "\n    def add", "no-food"),
    (11, "cell in self.taken", "cell in self.snake", "slow"),
];

const IN_JAVA: &[Wrong] = &[
    (
        3,
        "Point next = new Point(head().x + heading.dx, head().y + heading.dy);",
        "Point next = head(); next.x++;",
        "following",
    ),
    (6, "next.equals(food)", "next == food", "grows-late"),
    (7, "!next.equals(tail())", "next != tail()", "tail"),
];

fn changed(project: Project, step: usize, old: &str, new: &str) -> String {
    let source = stage(project, step, Lang::En);
    assert_eq!(source.matches(old).count(), 1, "{old} at step {step}");
    source.replace(old, new)
}

fn assert_each_is_caught(project: Project, wrong_ones: &[Wrong]) {
    let mut faults = Vec::new();
    for &(step, old, new, slip) in wrong_ones {
        let verdict = check(project, &changed(project, step, old, new));
        let shown = report(project, &verdict);
        let named = verdict.failure.as_ref().map(|failure| failure.slip.id().to_owned());
        if (verdict.passed + 1, named) != (step, Some(format!("course-slip-{slip}"))) {
            faults.push(format!(
                "wanted {slip} at step {step}, got at {}:\n{shown}",
                verdict.passed + 1
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn each_slip_in_c_is_named_at_its_step() {
    assert_each_is_caught(Project::C, IN_C);
}

#[test]
#[ignore = "needs Java and Python"]
fn each_slip_in_java_and_python_is_named_at_its_step() {
    assert_each_is_caught(Project::Python, IN_PYTHON);
    assert_each_is_caught(Project::Java, IN_JAVA);
}

#[test]
fn a_failure_is_shown_on_the_smallest_case() {
    let source = changed(Project::Rust, 7, " && head != self.snake[self.snake.len() - 1]", "");
    let expected = "\
A new game, 4 wide and 4 high, with a snake of 4.
  1. turn(Up), step()
  2. turn(Left), step()
  3. turn(Down), step()

  Before          Expected        Got
  # # # # # #     # # # # # #     # # # # # #
  # . . . . #     # . . . . #     # . . . . #
  # . . @ o #     # . . o o #     # . . @ o #
  # . . o o #     # . . @ o #     # . . o o #
  # . . . . #     # . . . . #     # . . . . #
  # # # # # #     # # # # # #     # # # # # #
  Playing         Playing         Lost
";
    let shown = report(Project::Rust, &check(Project::Rust, &source));
    assert!(shown.starts_with(expected), "{shown}");
}

#[test]
fn an_error_names_the_learners_own_line() {
    for (project, old, new) in [
        (Project::C, "return false;", "return fals;"),
        (Project::Rust, "        false\n", "        fals\n"),
    ] {
        let source = changed(project, 0, old, new);
        let line = source
            .lines()
            .position(|line| line.trim().trim_end_matches(';').ends_with("fals"))
            .unwrap()
            + 1;
        let shown = report(project, &check(project, &source));
        assert!(shown.contains(&format!("{}:{line}:", project.own_file())), "{shown}");
    }
}

#[test]
#[ignore = "needs a C compiler with AddressSanitizer"]
fn a_use_after_free_names_both_lines() {
    let source = include_str!("../solutions/linked_list.c");
    let unlinking = "    game->tail = tail->newer;\n    free(tail);";
    let verdict = check(
        Project::C,
        &source.replace(unlinking, "    free(tail);\n    game->tail = tail->newer;"),
    );
    let shown = report(Project::C, &verdict);
    assert!(shown.contains("after it was freed"), "{shown}");
    assert_eq!(shown.matches("in drop_tail snake.c:").count(), 2, "{shown}");
}

#[test]
fn a_full_width_semicolon_is_named_among_chinese_comments() {
    let source = stage(Project::C, 0, Lang::ZhCn).replace("return false;", "return false；");
    let line = source.lines().position(|line| line.contains("false；")).unwrap() + 1;
    let shown = report(Project::C, &check(Project::C, &source));
    assert!(shown.starts_with(&format!("Line {line} has a full-width '；'")), "{shown}");
}
