//! Writing a report, and failing to.

use crate::common::{command, end, run};
use crate::{MAZE, MONTANA};
use itertools::Itertools;
use std::io::Write;
use std::process::Command;

#[test]
fn the_report_of_too_wide_a_map_does_not_blame_memory() {
    // Each of 40 districts borders all the others.
    let mut map = format!("40\n{}\n", "1 ".repeat(40));
    for district in 1..=40 {
        let others = (1..=40).filter(|&other| other != district);
        map += &format!("39 {}\n", others.format(" "));
    }
    let folder = tempfile::tempdir().unwrap();
    let report = folder.path().join("report.html");
    let mut count = command("gerrymandering --count --report");
    let mut child = count.arg(&report).spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(map.as_bytes())
        .unwrap();
    assert_eq!(end(child).0, 3);
    let page = std::fs::read_to_string(report).unwrap();
    assert!(page.contains("the map is too wide to count") && !page.contains("memory limit"));
}

#[test]
fn a_report_never_replaces_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("in.txt");
    let link = folder.path().join("link.txt");
    std::fs::write(&input, MAZE).unwrap();
    std::fs::hard_link(&input, &link).unwrap();

    let mut redirected = command("fire --report");
    redirected
        .arg(&input)
        .stdin(std::fs::File::open(&input).unwrap());
    let mut linked = command("fire --report");
    linked.arg(&link).arg(&input);
    for mut command in [redirected, linked] {
        let (status, out, error) = end(command.spawn().unwrap());
        assert!(status == 2 && out.is_empty() && error.contains("overwrite"));
        assert_eq!(std::fs::read_to_string(&input).unwrap(), MAZE);
    }
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_report_whole() {
    let folder = tempfile::tempdir().unwrap();
    let report = folder.path().join("report.html");
    std::fs::write(&report, "old").unwrap();
    std::fs::write(folder.path().join("maze"), MAZE).unwrap();
    // No file may grow past one block.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" fire maze --report report.html";
    let output = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_searchlab")])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert_eq!(
        (output.status.code(), &*output.stdout),
        (Some(1), &b"2\n"[..])
    );
    assert_eq!(std::fs::read_to_string(&report).unwrap(), "old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn a_report_that_is_not_written_is_mentioned() {
    let folder = tempfile::tempdir().unwrap();
    let start = |args: &str| {
        let report = folder.path().join("report.html");
        command(args).arg("--report").arg(report).spawn().unwrap()
    };
    let bad_input = start("fire teaching.txt");
    let mut silent_input = start("fire --time-limit 0.1");
    let _open_input = silent_input.stdin.take();
    let mut closed_output = start(&format!("{MONTANA} --list"));
    drop(closed_output.stdout.take());
    for child in [bad_input, silent_input, closed_output] {
        let (_, _, error) = end(child);
        assert!(error.contains("report.html was not written"), "{error}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_report_changes_no_answer() {
    let folder = tempfile::tempdir().unwrap();
    let report = folder.path().join("report.html");
    let tasks = [
        "fire fire.txt --explain",
        "teaching teaching.txt --explain",
        "gerrymandering gerrymandering.txt --explain",
        "gerrymandering gerrymandering.txt --count",
        "gerrymandering gerrymandering.txt --list",
    ];
    for args in tasks
        .iter()
        .flat_map(|task| ["textbook", "tuned"].map(|method| format!("{task} --method {method}")))
    {
        assert_eq!(
            end(command(&args).arg("--report").arg(&report).spawn().unwrap()),
            run(&args, "")
        );
        assert!(
            std::fs::read_to_string(&report)
                .unwrap()
                .contains("class=\"answer\"")
        );
        std::fs::remove_file(&report).unwrap();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_stream_that_leads_to_a_file_is_added_to() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("map"), "2\n3 3\n1 2\n1 1\n").unwrap();
    for (flag, mark) in [("--assignment", "\"district\""), ("--report", "<html")] {
        for (stream, start) in [
            ("/dev/stdout >> log", "earlier\n"),
            ("/dev/stderr 2>> log", "earlier\n"),
            ("/dev/fd/3 3>> log", "earlier\n"),
            ("log >> log", "earlier\n"),
            ("/dev/stdout > log", ""),
        ] {
            let log = folder.path().join("log");
            std::fs::write(&log, "earlier\n").unwrap();
            let line = format!("\"$0\" districts map --districts 2 --tolerance 0% {flag} {stream}");
            let mut shell = Command::new("sh");
            shell.args(["-c", &line, env!("CARGO_BIN_EXE_searchlab")]);
            let output = shell.current_dir(&folder).output().unwrap();
            assert!(output.status.success(), "{line}");
            let log = std::fs::read_to_string(log).unwrap();
            assert!(log.starts_with(start) && log.contains(mark), "{line}");
            let has_answer = log.lines().any(|line| line == "1");
            assert!(has_answer || output.stdout == b"1\n", "{line}");
        }
    }
}
