//! `searchlab districts` as a user runs it.

mod common;

use common::{answer, object, run};
use itertools::Itertools;
use serde_json::json;

/// Two rows of three units, with one person each.
const DOMINOES: &str = "6  1 1 1 1 1 1  2 2 4  3 1 3 5  2 2 6  2 1 5  3 2 4 6  2 3 5";
const THREE: &str = "districts --districts 3 --tolerance 0%";

#[test]
fn each_question_prints_its_answer() {
    for method in ["textbook", "tuned"] {
        let ask = |flags: &str| answer(&format!("{THREE} --method {method} {flags}"), DOMINOES);
        assert_eq!(ask(""), "4\n");
        assert_eq!(ask("--count"), "3\n");
        assert_eq!(ask("--histogram"), "4 3\n");
        let plans = ["1 1 2 3 3 2", "1 2 2 1 3 3", "1 2 3 1 2 3"];
        assert_eq!(ask("--list").lines().sorted().collect_vec(), plans);
        let samples = ask("--sample 50 --seed 3");
        assert_eq!(samples.lines().count(), 50);
        assert_eq!(samples.lines().unique().sorted().collect_vec(), plans);
        assert_ne!(samples, ask("--sample 50 --seed 4"));
        assert!(
            ask("--explain")
                .starts_with("4\ndistrict 1: population 2, deviation +0.000%\n  1: 1\n")
        );
    }
}

#[test]
fn json_has_the_plan_or_the_histogram() {
    let fewest = object(
        "districts --districts 2 --tolerance 50%",
        "2  3 5  1 2  1 1",
    );
    assert_eq!(
        (&fewest["answer"], &fewest["bound"]),
        (&json!(1), &json!(1))
    );
    let units = json!([{"id": "1", "name": null, "population": 3}]);
    let first = json!({"population": 3, "deviation_percent": -25.0, "units": units});
    assert_eq!(fewest["witness"]["districts"][0], first);

    let histogram = object(&format!("{THREE} --histogram"), DOMINOES);
    assert_eq!(histogram["answer"], 3);
    assert_eq!(
        histogram["witness"],
        json!({"histogram": [{"cut_edges": 4, "plans": 3}]})
    );
}

#[test]
fn having_no_plan_is_an_answer_with_a_reason() {
    for (map, districts, reason) in [
        ("3  1 1 1  0 0 0", 2, "3 separate parts"),
        ("2  9 1  1 2  1 1", 2, "the unit \"1\" has 9 people"),
        (DOMINOES, 99, "more districts (99) than units (6)"),
        (DOMINOES, 4, "cannot be shared"),
    ] {
        for (question, printed) in [("", "-1\n"), ("--count", "0\n"), ("--sample 1", "")] {
            let args = format!("districts --districts {districts} --tolerance 1% {question}");
            let (status, out, error) = run(&args, map);
            assert_eq!((status, out.as_str()), (0, printed));
            assert!(error.contains(reason), "{error}");
        }
    }
}

#[test]
fn flags_that_make_no_sense_are_refused() {
    for (flags, cause) in [
        ("3", "need a --tolerance"),
        ("3 --tolerance 0.5", "ends in %"),
        ("0 --count", "from 1 to 16"),
        ("3 --count --list", "cannot be used with"),
        ("3 --count --seed 1", "cannot be used with"),
        ("3 --tolerance 1% --seed 1", "--sample"),
        ("3 --count --assignment a.csv", "cannot be used with"),
        ("3 --sample 2 --json", "cannot be used with"),
        (
            "3 --tolerance 1% --assignment a --report ./a",
            "the same file",
        ),
        (
            "3 --tolerance 1% --graph iowa-2020.json --assignment iowa-2020.json",
            "overwrite",
        ),
    ] {
        let (status, out, error) = run(&format!("districts --districts {flags}"), DOMINOES);
        assert_eq!((status, out.as_str()), (2, ""), "{flags}");
        assert!(error.contains(cause), "{flags}: {error}");
    }
}

#[test]
fn an_assignment_keeps_ids_as_text_and_has_no_formula() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("plan.csv");
    let graph = r#"{"nodes": [
        {"id": "01001", "name": "=1+1", "population": 1},
        {"id": "-2", "name": "'a, \"b\"", "population": 1}
    ], "edges": [{"source": "01001", "target": "-2"}]}"#;
    let saved = |flags: &str| {
        answer(
            &format!(
                "districts --graph - --districts 2 {flags} --assignment {}",
                file.display()
            ),
            graph,
        );
        std::fs::read_to_string(&file).unwrap()
    };
    let rows = [
        r#""id","name","district""#,
        r#""01001","'=1+1","1""#,
        r#""'-2","''a, ""b""","2""#,
    ];
    assert_eq!(saved("--tolerance 0%").lines().collect_vec(), rows);
    assert!(saved("--sample 2").starts_with("\"id\",\"name\",\"sample_1\",\"sample_2\"\n"));
}

#[test]
fn a_stopped_run_has_a_bound_and_a_wide_map_is_refused() {
    let iowa =
        "districts --graph iowa-2020.json --districts 4 --tolerance 0.0001% --time-limit 0.3";
    let (status, _, error) = run(iowa, "");
    assert!(
        status == 3 && error.contains("The optimum is at least"),
        "{error}"
    );

    let neighbors = |unit| format!("19 {}", (1..=20).filter(|&other| other != unit).join(" "));
    let clique = format!(
        "20 {}{}",
        "1 ".repeat(20),
        (1..=20).map(neighbors).join(" ")
    );
    let (status, out, error) = run("districts --districts 4 --count", &clique);
    assert!(
        status == 3 && out.is_empty() && error.contains("19 units on its frontier"),
        "{error}"
    );
}
