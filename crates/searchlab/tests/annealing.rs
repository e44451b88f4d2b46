//! `searchlab districts` where it anneals.

mod common;

use common::{answer, object, run};
use itertools::Itertools;
use serde_json::{Value, json};
use std::fs;

const FOUR: &str = "districts --districts 4 --tolerance 5%";
const ANNEAL: &str = "districts --districts 4 --tolerance 5% --method anneal";
const ENDLESS: u64 = u64::MAX;

/// A map with one person in each unit.
fn map(units: usize, touch: impl Fn(usize, usize) -> bool) -> String {
    let mut text = format!("{units}\n{}\n", "1 ".repeat(units));
    for unit in 0..units {
        let around = (0..units).filter(|&other| other != unit && touch(unit, other));
        let ids = around.map(|other| other + 1).collect_vec();
        text += &format!("{} {}\n", ids.len(), ids.iter().join(" "));
    }
    text
}

fn touch_in_grid(a: usize, b: usize) -> bool {
    (a / 20).abs_diff(b / 20) + (a % 20).abs_diff(b % 20) == 1
}

/// 20 by 20 units, which is too wide for a proof.
fn grid() -> String {
    map(400, touch_in_grid)
}

/// Too wide as well, but so small that the usual steps are soon made.
fn clique() -> String {
    map(20, |_, _| true)
}

#[test]
fn annealing_succeeds_and_says_that_nothing_is_proved() {
    for budget in ["--steps 50000", "--time-limit 1"] {
        let (status, out, error) = run(&format!("{ANNEAL} {budget} --explain --stats"), &grid());
        assert_eq!(status, 0, "{error}");
        let cut: usize = out.lines().next().unwrap().parse().unwrap();
        assert!((40..80).contains(&cut), "{cut}");
        assert_eq!(out.lines().count(), 1 + 4 + 400);
        assert!(error.contains("not proved") && error.contains("peak bytes"));
        assert!(!error.contains("Try"), "{error}");
    }
}

#[test]
fn the_json_the_assignment_and_the_report_show_one_plan() {
    let folder = tempfile::tempdir().unwrap();
    let (table, page) = (folder.path().join("a.csv"), folder.path().join("a.html"));
    let files = format!(
        "--assignment {} --report {}",
        table.display(),
        page.display()
    );
    let out = answer(&format!("{ANNEAL} --steps 50000 --json {files}"), &grid());
    let found: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(
        (&found["complete"], &found["bound"]),
        (&json!(false), &json!(3))
    );

    let table = fs::read_to_string(table).unwrap();
    let district = table
        .lines()
        .skip(1)
        .map(|row| row.rsplit(',').next())
        .collect_vec();
    let is_cut = |&[a, b]: &[usize; 2]| touch_in_grid(a, b) && district[a] != district[b];
    let cut = (0..400).array_combinations().filter(is_cut).count();
    assert_eq!(found["answer"], cut);
    assert!(
        district
            .iter()
            .counts()
            .values()
            .all(|people| (95..=105).contains(people))
    );
    assert_eq!(found["witness"]["districts"].as_array().unwrap().len(), 4);

    let page = fs::read_to_string(page).unwrap();
    assert!(page.contains(&format!("{cut} cut edges with 4 districts")));
    assert!(page.contains("is not proved"));
}

#[test]
fn a_seed_and_steps_fix_the_plan_on_any_number_of_threads() {
    let sevens = "districts --districts 7 --tolerance 5% --method anneal --steps 300000 --explain";
    let plan = |flags: &str| answer(&format!("{sevens} {flags}"), &grid());
    let first = plan("--threads 1");
    assert_eq!(first, plan("--threads 3 --seed 0"));
    assert_ne!(first, plan("--threads 1 --seed 1"));
}

#[test]
fn more_steps_are_more_work() {
    let nodes = |steps: u64| {
        let found = object(&format!("{ANNEAL} --threads 1 --steps {steps}"), &grid());
        found["stats"]["nodes"].as_u64().unwrap()
    };
    assert!(nodes(400_000) > 2 * nodes(1));
}

#[test]
fn another_limit_stops_annealing_with_status_3() {
    let (status, out, error) = run(
        &format!("{ANNEAL} --steps {ENDLESS} --time-limit 1"),
        &grid(),
    );
    assert!(
        status == 3 && error.contains("by the time limit"),
        "{error}"
    );
    assert!(out.trim().parse::<usize>().unwrap() >= 40);

    let crowded = map(200, |_, _| true);
    let (status, out, error) = run(&format!("{ANNEAL} --memory-limit 1"), &crowded);
    assert_eq!((status, out.as_str()), (3, ""));
    assert!(
        error.contains("Try a --memory-limit above 1 MiB"),
        "{error}"
    );
}

#[cfg(unix)]
#[test]
fn a_signal_keeps_the_plan_but_is_no_success() {
    use std::io::Write;
    use std::process::Command;

    let mut child = common::command(&format!("{ANNEAL} --time-limit 60"))
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(grid().as_bytes())
        .unwrap();
    std::thread::sleep(std::time::Duration::from_secs(2));
    let kill = format!("kill -TERM {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    let (status, out, error) = common::end(child);
    assert!(status == 3 && error.contains("cancelled"), "{error}");
    assert!(out.trim().parse::<usize>().unwrap() >= 40);
}

#[test]
fn finding_no_plan_is_not_an_answer() {
    // Of two districts in a star, one is a single leaf.
    let star = map(30, |a, b| a == 0 || b == 0);
    let folder = tempfile::tempdir().unwrap();
    let (table, page) = (folder.path().join("a.csv"), folder.path().join("a.html"));
    let files = format!(
        "--assignment {} --report {}",
        table.display(),
        page.display()
    );
    for budget in ["--steps 1000", "--time-limit 0.5"] {
        let halves = format!("districts --districts 2 --tolerance 1% --method anneal {budget}");
        let (status, out, error) = run(&format!("{halves} {files}"), &star);
        assert_eq!((status, out.as_str()), (3, ""));
        assert!(
            error.contains("found no plan") && error.contains("--tolerance"),
            "{error}"
        );
        assert!(!table.exists());
        assert!(fs::read_to_string(&page).unwrap().contains("found no plan"));

        let found = object(&halves, &star);
        assert_eq!(
            (&found["answer"], &found["complete"]),
            (&json!(null), &json!(false))
        );
    }
}

#[test]
fn an_island_gets_a_district_or_is_named() {
    let with_island = |mainland| map(8, move |a, b| (a < mainland) == (b < mainland));
    assert_eq!(
        answer(&format!("{ANNEAL} --steps 1000"), &with_island(6)),
        "12\n"
    );

    let (status, out, error) = run(ANNEAL, &with_island(7));
    assert_eq!((status, out.as_str()), (0, "-1\n"));
    assert!(error.contains("largest part: \"8\""), "{error}");
}

#[test]
fn the_default_method_anneals_where_it_cannot_prove() {
    let (status, out, error) = run(FOUR, &clique());
    assert_eq!((status, out.as_str()), (3, "150\n"));
    for words in ["too wide", "not proved", "--method anneal"] {
        assert!(error.contains(words), "{error}");
    }

    let row = map(17, |a, b| a.abs_diff(b) == 1);
    let (status, out, error) = run("districts --districts 17 --tolerance 0%", &row);
    assert_eq!((status, out.as_str()), (3, "16\n"));
    assert!(error.contains("at most 16 districts"), "{error}");

    let (status, out, error) = run(&format!("{FOUR} --time-limit 1"), &clique());
    assert_eq!((status, out.as_str()), (3, "150\n"));
    assert!(error.contains("--method anneal"), "{error}");
}

#[test]
fn flags_that_do_not_go_with_annealing_are_refused() {
    let refused = |args: &str, cause: &str| {
        let (status, out, error) = run(args, &clique());
        assert_eq!((status, out.as_str()), (2, ""), "{args}");
        assert!(error.contains(cause), "{args}: {error}");
    };
    for task in ["teaching", "gerrymandering", "fire"] {
        refused(&format!("{task} --method anneal"), "only for districts");
    }
    for question in ["--count", "--histogram", "--list", "--sample 1"] {
        refused(&format!("{ANNEAL} {question}"), "cannot count");
        refused(
            &format!("districts --districts 17 {question}"),
            "from 1 to 16",
        );
    }
    refused(
        "districts --districts 17 --tolerance 1% --method textbook",
        "from 1 to 16",
    );

    refused(
        "districts --districts 4 --method anneal",
        "need a --tolerance",
    );
    refused(&format!("{FOUR} --steps 5"), "needs --method anneal");
    refused(&format!("{ANNEAL} --steps 0"), "--steps");

    let (status, _, error) = run(
        "districts --districts 501 --tolerance 1%",
        &map(501, |_, _| false),
    );
    assert!(status == 2 && error.contains("from 1 to 500"), "{error}");
}
