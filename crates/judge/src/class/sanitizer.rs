//! AddressSanitizer's reports, cut down to what a learner can use.

const OPENING: &str = "ERROR: AddressSanitizer: ";
const HEADINGS: [&str; 3] = ["freed by", "previously allocated by", "allocated by"];

/// Keeps what was printed before a report, its kind of error, and its lines that point into `file`.
pub fn in_brief(printed: &str, file: &str) -> String {
    let Some((before, report)) = printed.split_once(OPENING) else { return printed.into() };
    let is_own = |line: &&str| !line.starts_with("==") && !line.starts_with("AddressSanitizer:");
    let mut lines: Vec<String> = before.lines().filter(is_own).map(String::from).collect();
    let kind = report.lines().next().unwrap_or_default();
    lines.push(format!("AddressSanitizer: {}", kind.split(" on ").next().unwrap_or(kind)));
    for line in report.lines().take_while(|line| !line.starts_with("SUMMARY")) {
        if let Some(heading) = HEADINGS.iter().find(|&heading| line.starts_with(heading)) {
            lines.push(format!("{heading}:"));
        } else if let Some((_, frame)) = line.split_once(" in ")
            && frame.contains(file)
        {
            lines.push(format!("  in {frame}"));
        }
    }
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_kind_and_the_learners_own_lines_are_left() {
        let report = "hello\n=====\n==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x60\n\
            READ of size 4\n    #0 0x40 in step a.c:9\n    #1 0x41 in main driver.c:3\n\
            freed by thread T0 here:\n    #0 0x7f in free asan.cpp:52\n    #1 0x42 in step a.c:8\n\
            SUMMARY: heap-use-after-free a.c:9 in step\nShadow bytes\n";
        let brief = "hello\nAddressSanitizer: heap-use-after-free\n  in step a.c:9\nfreed by:\n  in step a.c:8\n";
        assert_eq!(in_brief(report, "a.c"), brief);
    }
}
