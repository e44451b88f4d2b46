//! Benchmark files as they are published.

use crate::run;

#[test]
fn max_clique_takes_a_doubled_or_halved_count_and_weights() {
    let triangle = |header: &str| {
        run(
            "max_clique",
            &[],
            &format!("{header}\ne 1 2\ne 2 1\ne 2 3\ne 3 1"),
        )
    };
    for header in [
        "p edge 3 4",
        "p edge 3 8",
        "p col 3 2",
        "p edge 3 4\nn 1 70",
    ] {
        assert_eq!(triangle(header).unwrap(), "3");
    }
    assert!(triangle("p edge 3 5").unwrap_err().contains("truncated"));
}

#[test]
fn knapsack_takes_the_value_first_and_a_row_with_the_solution() {
    let items = "3 7\n20 3\n6 4\n7 5\n";
    assert_eq!(run("knapsack", &[], items).unwrap(), "5");
    let value_first = |row: &str| run("knapsack", &["--value-first"], &format!("{items}{row}"));
    assert_eq!(value_first("").unwrap(), "26");
    assert_eq!(value_first("1 1 0").unwrap(), "26");
    for row in ["1 1", "1 2 0"] {
        assert!(value_first(row).unwrap_err().contains("left over"));
    }
}

#[test]
fn sudoku_takes_many_puzzles_with_titles_and_rules() {
    let plain = include_str!("../../samples/sudoku.txt");
    let answer = run("sudoku", &[], plain).unwrap();
    let mut ruled = String::new();
    for (number, row) in plain.lines().enumerate() {
        if number % 3 == 0 {
            ruled += ".-----+-----+-----.\n";
        }
        ruled += &format!("| {} | {} | {} |\n", &row[..3], &row[3..6], &row[6..]);
    }
    let many = format!(
        "Grid 01\n{plain}========\n{}\nGrid 03\n{ruled}",
        plain.replace('\n', "")
    );
    assert_eq!(
        run("sudoku", &[], &many).unwrap(),
        [&answer[..]; 3].join("\n")
    );
    for blank in ["x", "-"] {
        let error = run("sudoku", &[], &plain.replace('.', blank)).unwrap_err();
        assert!(error.contains("line 1: unknown symbol"), "{error}");
    }
}

/// The last box has no place for a 1, yet every cell has several digits left.
#[test]
fn sudoku_sees_a_digit_with_no_place() {
    let rows = [
        "......1..",
        ".........",
        ".........",
        ".......1.",
        ".........",
        ".........",
        "1........",
        "...1.....",
        "........2",
    ];
    assert_eq!(run("sudoku", &[], &rows.join("\n")).unwrap(), "IMPOSSIBLE");
}

#[test]
fn fifteen_takes_numbered_lines_and_a_blank_that_ends_last() {
    let board = "1 5 2 3 4 6 0 7 8 9 10 11 12 13 14 15";
    let numbered = format!("1 {board}\n100 {board} 3\n");
    assert_eq!(run("fifteen", &[], &numbered).unwrap(), "3\n3");

    let board = "1 2 3 4 5 6 0 8 9 10 7 11 13 14 15 12";
    assert_eq!(run("fifteen", &["--blank-last"], board).unwrap(), "3");
    assert_eq!(run("fifteen", &[], board).unwrap(), "IMPOSSIBLE");
    let sample = std::fs::File::open("samples/fifteen.txt").unwrap();
    let mut command = std::process::Command::new(crate::EXAMPLES.join("fifteen"));
    let hint = command.stdin(sample).output().unwrap().stderr;
    assert!(String::from_utf8(hint).unwrap().contains("--blank-last"));
}
