//! The command as a user runs it: what it prints where, and its exit status.

#[path = "../common/mod.rs"]
mod common;
mod reports;
mod stopping;

use common::{answer, command, end, object, run};
use itertools::Itertools;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};

const ROW_OF_FOUR: &str = "4\n5 1 2 3\n1 2\n2 1 3\n2 2 4\n1 3\n";
const MAZE: &str = "3 4\n####\n#FJ.\n####\n";
const MONTANA: &str = "gerrymandering --graph montana-2020.json";

#[test]
fn standard_output_is_the_answer_alone() {
    for method in ["textbook", "tuned"] {
        assert_eq!(
            run(&format!("fire - --method {method}"), MAZE),
            (0, "2\n".into(), String::new())
        );
        assert_eq!(
            answer(&format!("fire --method {method}"), "3 3\n###\n#J#\n###"),
            "IMPOSSIBLE\n"
        );
        assert_eq!(
            answer(
                &format!("--method {method} gerrymandering"),
                "3 1 1 1 0 0 0"
            ),
            "-1\n"
        );
    }
    let (_, out, error) = run("gerrymandering --stats", ROW_OF_FOUR);
    assert!(out == "1\n" && error.starts_with("nodes: "));
}

#[test]
fn explain_adds_the_witness() {
    assert_eq!(
        answer("fire --explain", MAZE),
        "2\nroute (row,column): (2,3) (2,4) out\n"
    );
    assert_eq!(
        answer("teaching --explain", "3 2\nab\nBA\nc"),
        "2\nletters: a b\nwords: ab, ba\n"
    );
    assert_eq!(
        answer("gerrymandering --explain", "2\n3 4\n1 2\n1 1"),
        "1\nside 1: population 3\n  1: 3\nside 2: population 4\n  2: 4\n"
    );
}

#[test]
fn json_has_the_documented_fields() {
    let escape = object("fire", MAZE);
    assert_eq!(
        (&escape["answer"], &escape["complete"], &escape["witness"]),
        (&json!(2), &json!(true), &json!({"route": [[2, 3], [2, 4]]}))
    );
    let fields: Vec<_> = escape["stats"].as_object().unwrap().keys().collect();
    assert_eq!(
        fields,
        [
            "nodes",
            "nodes_per_depth",
            "peak_bytes",
            "pruned",
            "pruned_per_depth",
            "seconds"
        ]
    );
    assert_eq!(
        object("teaching --words - --letters 2 --require Z", "a\na\nb\"")["witness"],
        json!({"letters": ["a", "z"], "words": ["a"]})
    );
    let side = json!({"population": 3, "districts": [{"id": "1", "name": null, "population": 3}]});
    assert_eq!(
        object("gerrymandering", "2\n3 4\n1 2\n1 1")["witness"]["sides"][0],
        side
    );
    let none = object("gerrymandering", "3 1 1 1 0 0 0");
    assert_eq!(
        (&none["answer"], &none["complete"]),
        (&json!(null), &json!(true))
    );
}

#[test]
fn montana_has_its_published_counts() {
    let (status, out, error) = run(&format!("{MONTANA} --count --max-difference 1"), "");
    assert_eq!(
        (status, &*out, &*error),
        (
            0,
            "30223\n",
            "searchlab: populations are read from \"population\"\n"
        )
    );
    assert_eq!(
        object(&format!("{MONTANA} --count"), "")["answer"],
        json!(7_012_136_966u64)
    );
    assert_eq!(answer(MONTANA, ""), "1\n");
}

#[test]
fn list_prints_the_first_side_and_quotes_ids_with_spaces() {
    let graph = r#"{"nodes": [{"id": "Big Horn", "p": 1}, {"id": 7, "p": 1}, {"id": "c", "p": 2}],
        "edges": [{"source": "Big Horn", "target": 7}, {"source": 7, "target": "c"}]}"#;
    assert_eq!(
        answer(
            "gerrymandering --graph - --population p --list --max-difference 0",
            graph
        ),
        "\"Big Horn\" 7\n"
    );
    assert_eq!(
        answer("gerrymandering --list", ROW_OF_FOUR),
        "1\n1 2\n1 2 3\n"
    );
}

#[test]
fn bad_input_and_usage_exit_2() {
    assert_eq!(
        run("fire", "1 1\nX"),
        (
            2,
            String::new(),
            "searchlab: standard input: line 2: unknown symbol 'X' in column 1; use #, ., J or F\n"
                .into()
        )
    );
    let usages = [
        "",
        "fire no-such-file",
        "fire .",
        "fire --threads 0",
        "fire --time-limit nan",
        "fire fire.txt --report fire.txt",
        "gerrymandering --max-difference 1",
        "gerrymandering --count --list",
        "gerrymandering --list --json",
        "gerrymandering --list --explain",
        "gerrymandering --count --explain",
        "gerrymandering --population p",
        "teaching --words words.txt",
        "teaching --letters 3",
        "teaching teaching.txt --words words.txt --letters 3",
        "teaching --words words.txt --letters 2 --require xyz",
    ];
    for args in usages {
        let (status, out, error) = run(args, ROW_OF_FOUR);
        assert!(status == 2 && out.is_empty() && !error.is_empty(), "{args}");
    }
}

#[test]
fn a_finished_optimisation_has_its_answer_as_its_bound() {
    assert_eq!(object("teaching", "3 2 ab ba c")["bound"], 2);
    assert_eq!(object("gerrymandering", "2 1 9 1 2 1 1")["bound"], 8);
    assert_eq!(
        object("gerrymandering", "3 1 1 1 0 0 0")["bound"],
        json!(null)
    );
    assert_eq!(
        object("gerrymandering --count", ROW_OF_FOUR)["bound"],
        json!(null)
    );
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = command(&format!("{MONTANA} --population population --list"))
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    assert_eq!(end(child), (0, String::new(), String::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_exits_1() {
    assert_eq!(
        end(command("fire fire.txt")
            .stdout(std::fs::File::create("/dev/full").unwrap())
            .spawn()
            .unwrap())
        .0,
        1
    );
    let (status, out, _) = run("fire --report no-such-folder/fire.html", MAZE);
    assert_eq!((status, &*out), (1, ""));
    let (status, out, _) = run("fire --report .", MAZE);
    assert_eq!((status, &*out), (1, ""));
}

#[test]
fn help_has_an_example_for_each_task() {
    for task in ["teaching", "gerrymandering", "fire"] {
        for help in [answer("--help", ""), answer(&format!("{task} --help"), "")] {
            assert!(help.contains(&format!("  searchlab {task} ")));
        }
    }
    assert_eq!(
        answer("--version", ""),
        concat!("searchlab ", env!("CARGO_PKG_VERSION"), "\n")
    );
}

#[test]
fn a_file_of_cases_gets_an_answer_for_each() {
    let cases = format!("2\n{MAZE}3 3\n###\n#J#\n###\n");
    assert_eq!(answer("fire", &cases), "2\nIMPOSSIBLE\n");
    let objects = answer("fire --json", &cases);
    let answers = objects
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["answer"].clone());
    assert_eq!(answers.collect_vec(), [json!(2), Value::Null]);
}

#[test]
fn the_readers_flags_reach_them_and_their_choices_are_told() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, b"9,\xe9t\xe9\n4,t\xe9\n").unwrap();
    let words = format!(
        "teaching --letters 2 --column 2 --words {}",
        file.path().display()
    );
    let (status, _, error) = run(&words, "");
    assert!(status == 2 && error.contains("--encoding"), "{error}");
    let (_, out, error) = run(&format!("{words} --encoding latin1"), "");
    assert!(out == "2\n" && error.lines().count() == 1, "{error}");

    let graph = r#"{"nodes": [{"n": 1, "population": 1.5}, {"n": 2, "population": 7}],
                    "edges": [{"source": 1, "target": 2}]}"#;
    let (_, out, error) = run("gerrymandering --graph - --id n", graph);
    assert!(
        out == "5\n" && error.contains("1 population was rounded"),
        "{error}"
    );
}

#[test]
fn json_in_place_of_the_judges_format_gets_a_hint() {
    for task in ["gerrymandering", "districts --districts 2 --count"] {
        let (status, _, error) = run(task, "\n {\"nodes\": []}");
        assert!(status == 2 && error.contains("--graph"), "{error}");
        assert!(!run(task, "x").2.contains("--graph"));
    }
}
