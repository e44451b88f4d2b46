//! `tsptw` and `talent` as commands. Their models have tests beside them.

use crate::{EXAMPLES, run};
use itertools::Itertools;
use std::fs::File;
use std::process::Command;

const TOUR: &str = include_str!("../../samples/tsptw.txt");
const FILM: &str = include_str!("../../samples/talent.txt");

#[test]
fn tsptw() {
    let solve = |input: &str| run("tsptw", &[], input);
    // Trying every order gives the same.
    assert!(solve(TOUR).unwrap().starts_with("80\n0 "));
    assert_eq!(solve("2\n0 5\n5 0\n0 99\n0 4\n").unwrap(), "IMPOSSIBLE");
    assert_eq!(
        solve("2\n0 5\n7 0 # back\n0 99\n9 9\n").unwrap(),
        "12\n0 1 0"
    );
    let refusal = |input| solve(input).unwrap_err();
    assert!(refusal("2\n0 5\n5\n").contains("line 3: expected 2 travel times"));
    assert!(refusal("2\n0 5\n5 0\n0 99\n4 3\n").contains("line 5: place 1 closes at 3"));
}

#[test]
fn tsptw_adds_decimals_exactly() {
    let solve = |closes: &str| {
        run(
            "tsptw",
            &[],
            &format!("2\n0 0.1\n2e-1 0 # 0.12345\n0 {closes}\n0 9"),
        )
    };
    // With floats, 0.1 + 0.2 would be too late.
    assert_eq!(solve("0.30").unwrap(), "0.3\n0 1 0");
    assert_eq!(solve("0.29999").unwrap(), "IMPOSSIBLE");
    for (closes, cause) in [
        ("0.1234567891", "over 9 decimals"),
        ("300000000", "from 0 to 200000000,"),
        ("-1", "from 0"),
        ("NaN", "expected"),
    ] {
        let error = solve(closes).unwrap_err();
        assert!(error.contains("line 4") && error.contains(cause), "{error}");
    }
    let far = "3\n0 2e9 2e9\n2e9 0 2e9\n2e9 2e9 0\n0 2e9\n0 2e9\n0 2e9";
    assert_eq!(run("tsptw", &[], far).unwrap(), "IMPOSSIBLE");
}

#[test]
fn tsptw_takes_up_to_256_places() {
    for count in [128usize, 129, 256] {
        // The places lie on a line, and their windows allow only the way out in order.
        let mut input = format!("{count}\n");
        for from in 0..count {
            input += &(0..count).map(|to| from.abs_diff(to)).join(" ");
            input += "\n";
        }
        input += "0 999\n";
        input += &(1..count).map(|place| format!("0 {place}")).join("\n");
        let tour = format!("{}\n{} 0", 2 * (count - 1), (0..count).join(" "));
        assert_eq!(run("tsptw", &[], &input).unwrap(), tour);
    }
    assert!(run("tsptw", &[], "257").unwrap_err().contains("1 to 256"));
}

#[test]
fn talent() {
    let solve = |input: &str| run("talent", &[], input);
    // A plain recursion over the sets of scenes gives the same.
    assert!(solve(FILM).unwrap().starts_with("552\n"));
    let refusal = |input| solve(input).unwrap_err();
    assert!(refusal("Film\n2 1\n1 0\n1 1\n").contains("line 3: an actor has 2 marks and a fee"));
    assert!(refusal("Film\n2 1\n1 2 9\n1 1\n").contains("line 3"));
}

#[test]
fn a_stopped_example_shows_its_bound() {
    for name in ["tsptw", "talent"] {
        let sample = File::open(format!("samples/{name}.txt")).unwrap();
        let mut command = Command::new(EXAMPLES.join(name));
        let output = command
            .args(["--time-limit", "0"])
            .stdin(sample)
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(3));
        assert!(output.stdout.is_empty());
        assert!(
            message.contains("not proved") && message.contains("at least"),
            "{message}"
        );
    }
}
