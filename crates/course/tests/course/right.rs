use tanchishe_course::{Project, Step};
use tanchishe_text::Lang;

use crate::{check, report, stage};

/// Our file passes exactly the steps that it has taken, and one that is built otherwise passes all.
fn assert_right_ones_pass(project: Project, other: &str) {
    for (passed, lang) in (0..=Step::ALL.len()).zip(Lang::ALL.into_iter().cycle()) {
        let verdict = check(project, &stage(project, passed, lang));
        assert!(
            verdict.passed == passed && verdict.pupil.is_some(),
            "at {passed}: {}",
            report(project, &verdict)
        );
        assert_eq!(report(project, &verdict).is_empty(), passed == Step::ALL.len());
    }
    let verdict = check(project, other);
    assert_eq!(verdict.passed, Step::ALL.len(), "{}", report(project, &verdict));
}

#[test]
fn in_c() {
    assert_right_ones_pass(Project::C, include_str!("../solutions/linked_list.c"));
}

#[test]
fn in_rust() {
    assert_right_ones_pass(Project::Rust, include_str!("../solutions/arrows.rs"));
}

#[test]
#[ignore = "needs Java"]
fn in_java() {
    assert_right_ones_pass(Project::Java, include_str!("../solutions/Game.java"));
}

#[test]
#[ignore = "needs Python"]
fn in_python() {
    assert_right_ones_pass(Project::Python, include_str!("../solutions/ordered_dict.py"));
}
