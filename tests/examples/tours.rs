//! `tsp` as a command. Its model has tests beside it.

use crate::{EXAMPLES, run};
use itertools::Itertools;
use std::fs::File;
use std::process::Command;

const SAMPLE: &str = include_str!("../../samples/tsp.txt");
const SQUARE: &str = "NAME: square\nTYPE: TSP\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\n\
    NODE_COORD_SECTION\n1 0 0\n2 3 4\n3 0 4\n4 3 0\nEOF\n";
const MATRIX: &str = "DIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\n\
    EDGE_WEIGHT_SECTION\n0 1 2\n1 0 4\n2 4 0\n";

fn solve(input: &str) -> Result<String, String> {
    run("tsp", &["--steps", "1000"], input)
}

fn with_points(points: &[(usize, usize)]) -> String {
    let count = points.len();
    let lines = (1..)
        .zip(points)
        .map(|(city, (x, y))| format!("{city} {x} {y}"))
        .join("\n");
    format!("DIMENSION: {count}\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n{lines}")
}

#[test]
fn tsp_comes_near_the_best_tour_of_a_grid() {
    // No leg is shorter than 100, and an even grid has a tour of such legs alone.
    let points = (0..144)
        .map(|cell| (cell % 12 * 100, cell / 12 * 100))
        .collect_vec();
    let output = run("tsp", &["--steps", "500000"], &with_points(&points)).unwrap();
    let numbers = output
        .split_whitespace()
        .map(|word| word.parse::<usize>().unwrap())
        .collect_vec();
    let (length, tour) = (numbers[0], &numbers[1..]);
    assert!(tour.iter().copied().sorted().eq(1..=144));
    let leg = |index: usize| {
        let (from, to) = (points[tour[index] - 1], points[tour[(index + 1) % 144] - 1]);
        (from.0.abs_diff(to.0) as f64)
            .hypot(from.1.abs_diff(to.1) as f64)
            .round() as usize
    };
    assert_eq!((0..144).map(leg).sum::<usize>(), length);
    assert!((14_400..14_600).contains(&length), "{length}");
}

#[test]
fn tsp_leaves_clusters_that_are_larger_than_its_lists() {
    // Twelve cities at each corner of a convex hexagon, on which the nearest corner misleads.
    let corners = [(0, 30), (160, 0), (190, 0), (350, 30), (190, 60), (160, 60)];
    let input = with_points(&corners.repeat(12));
    let output = run("tsp", &["--steps", "300000"], &input).unwrap();
    assert!(output.starts_with("712\n"), "{output}");
}

#[test]
fn tsp_takes_one_two_and_three_cities() {
    assert_eq!(solve(&with_points(&[(0, 0)])).unwrap(), "0\n1");
    assert_eq!(
        solve(&with_points(&[(0, 0)]).replace("EUC_2D", "GEO")).unwrap(),
        "0\n1"
    );
    assert_eq!(solve(&with_points(&[(0, 0), (3, 4)])).unwrap(), "10\n1 2");
    assert_eq!(solve(MATRIX).unwrap(), "7\n1 2 3");
}

#[test]
fn tsp_gives_one_tour_on_any_number_of_threads() {
    // Every tour is as long as any other, so the answer shows which round has won.
    let input = with_points(&[(0, 0); 6]);
    let on = |threads| run("tsp", &["--steps", "500000", "--threads", threads], &input).unwrap();
    assert_eq!(on("1"), on("3"));
    let with = |seed| run("tsp", &["--steps", "500", "--seed", seed], SAMPLE).unwrap();
    assert_eq!(with("1"), with("1"));
    assert_ne!(with("1"), with("2"));
}

#[test]
fn tsp_takes_files_as_they_are_written() {
    let answer = solve(SQUARE).unwrap();
    assert!(answer.starts_with("14\n1 "));
    for input in [
        SQUARE.replace(": ", ":"),
        SQUARE.replace(": ", " : ").replace('\n', " \r\n\r\n"),
        SQUARE.to_lowercase(),
        SQUARE.replace("EOF\n", ""),
        SQUARE.replace("TSP", "TSP (ours)\nEDGE_WEIGHT_FORMAT: FUNCTION"),
        SQUARE.replace("1 0 0\n2 3 4", "2,3.0e+00,4.\n1\t0\t-0"),
        format!("\u{feff}Four corners\n{SQUARE}"),
    ] {
        assert_eq!(solve(&input).unwrap(), answer, "{input}");
    }
    let shown = format!("{MATRIX}DISPLAY_DATA_SECTION\n1 0 0\n2 50 0\n3 0 50\nEOF");
    assert_eq!(solve(&shown), solve(MATRIX));
}

#[test]
fn tsp_names_the_line_and_the_cause() {
    for (input, old, new, message) in [
        (
            SQUARE,
            "TSP",
            "ATSP",
            "line 2: TYPE \"ATSP\" is not supported",
        ),
        (
            SQUARE,
            "EUC_2D",
            "EUC_3D",
            "line 4: EDGE_WEIGHT_TYPE \"EUC_3D\" is not",
        ),
        (
            SQUARE,
            "EUC_2D",
            "",
            "line 4: EDGE_WEIGHT_TYPE has no value",
        ),
        (
            SQUARE,
            "EUC_2D",
            "EXPLICIT",
            "line 10: the file ends without an EDGE_WEIGHT_SECTION",
        ),
        (
            SQUARE,
            "EOF",
            "FIXED_EDGES_SECTION\n1 2\n-1",
            "line 10: fixed edges",
        ),
        (
            SQUARE,
            "EOF",
            "DEMAND_SECTION",
            "line 10: \"DEMAND_SECTION\" is no keyword",
        ),
        (
            SQUARE,
            "EOF",
            "DIMENSION: 5",
            "line 10: DIMENSION is given twice",
        ),
        (SQUARE, "EOF", "5 1 1", "line 10: the section has more"),
        (SQUARE, "EOF", "EOF\n5 1 1", "line 11: \"5\" is left over"),
        (
            SQUARE,
            ": 4",
            ": 100001",
            "line 3: DIMENSION must be from 1 to 100000",
        ),
        (
            SQUARE,
            ": 4",
            ": 5",
            "line 9: the section ends here, with 4 of the 5",
        ),
        (
            SQUARE,
            "DIMENSION: 4",
            "",
            "line 5: DIMENSION must come before",
        ),
        (SQUARE, "2 3 4", "1 3 4", "line 7: city 1 is listed twice"),
        (
            SQUARE,
            "2 3 4",
            "2 3",
            "line 7: expected a city and 2 coordinates",
        ),
        (
            SQUARE,
            "2 3 4",
            "2 3,5 4",
            "line 7: expected a city and 2 coordinates",
        ),
        (SQUARE, "2 3 4", "2 3 NaN", "line 7: expected a coordinate"),
        (SQUARE, "2 3 4", "2 3 -2e9", "line 7: expected a coordinate"),
        (
            MATRIX,
            "2 4 0",
            "2 5 0",
            "line 7: the matrix is not symmetric: 3 to 2",
        ),
        (MATRIX, "2 4 0", "2 4", "line 7: the section ends here"),
        (
            MATRIX,
            "0 1 2",
            "0 1.5 2",
            "line 5: expected a distance, a whole number",
        ),
        (
            MATRIX,
            "FULL_MATRIX",
            "UPPER_ROW",
            "line 6: the section has more",
        ),
        (
            MATRIX,
            "FULL_MATRIX",
            "FUNCTION",
            "line 4: the matrix needs",
        ),
        (MATRIX, "EXPLICIT", "ATT", "line 7: the file has a matrix"),
        (
            MATRIX,
            ": 3",
            ": 5001",
            "line 4: a matrix may have up to 5000",
        ),
    ] {
        let error = solve(&input.replace(old, new)).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn tsp_claims_no_proof_and_tells_when_its_steps_are_cut_short() {
    for (args, status) in [
        ("--steps 0", 0),
        ("--time-limit 0", 0),
        ("--time-limit 0.05 --threads 2", 0),
        ("--steps 100 --time-limit 1000", 0),
        ("--steps 1000000000000 --time-limit 0", 3),
    ] {
        let mut command = Command::new(EXAMPLES.join("tsp"));
        command
            .args(args.split(' '))
            .stdin(File::open("samples/tsp.txt").unwrap());
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{args}");
        assert!(
            String::from_utf8(output.stderr)
                .unwrap()
                .contains("not proved")
        );
        assert_eq!(
            String::from_utf8(output.stdout)
                .unwrap()
                .split_whitespace()
                .count(),
            61
        );
    }
}
