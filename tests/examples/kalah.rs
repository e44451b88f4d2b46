use crate::{EXAMPLES, run};
use std::process::Command;

#[test]
fn known_values_are_reproduced() {
    for seeds in ["2", "3"] {
        let output = run("kalah", &["4", seeds], "").unwrap();
        assert_eq!(output.lines().next(), Some("6"));
    }
    // The one seed goes into the store, and the opponent keeps theirs.
    assert_eq!(run("kalah", &["1", "1"], "").unwrap(), "0\n1");
    assert!(run("kalah", &["9", "1"], "").unwrap_err().contains("1..=8"));
}

#[test]
fn a_game_too_large_for_its_time_gets_an_estimate() {
    let mut command = Command::new(EXAMPLES.join("kalah"));
    let output = command
        .args(["8", "15", "--time-limit", "1"])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(3));
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .starts_with("estimate: hole ")
    );
}
