//! `searchlab cover` as a user runs it.

mod common;

use common::{answer, object, run};
use itertools::Itertools;
use serde_json::json;
use std::fs;
use std::path::Path;

const SAMPLE: &str = include_str!("../../../samples/cover.dlx");
const METHODS: [&str; 2] = ["cover --method tuned", "cover --method textbook"];
const IMPOSSIBLE: &str = "a b c\na b\nb c\n";
/// The solutions of the sample.
const ROTAS: [&str; 11] = [
    "1 2 7", "1 2 7 8", "1 2 8", "1 4 8", "2 3 8", "3 4 6", "3 4 6 8", "3 4 8", "5 6", "5 6 7",
    "5 7",
];

/// Dominoes on a board. Those that stand upright cost 1, and the others 2.
fn dominoes(rows: usize, columns: usize) -> String {
    let cells = rows * columns;
    let mut text = (0..cells).join(" ") + "\n";
    for cell in 0..cells {
        if (cell + 1) % columns > 0 {
            text += &format!("{cell} {} |2\n", cell + 1);
        }
        if cell + columns < cells {
            text += &format!("{cell} {} |1\n", cell + columns);
        }
    }
    text
}

/// Every way to pair `size` people with `size` jobs.
fn pairings(size: usize) -> String {
    let items = (0..size).map(|at| format!("p{at} j{at}")).join(" ");
    let pairs = (0..size).cartesian_product(0..size);
    let mut options = pairs.map(|(person, job)| format!("p{person} j{job} |{}", person * job % 97));
    format!("{items}\n{}", options.join("\n"))
}

#[test]
fn each_question_has_its_answer_by_both_methods() {
    for cover in METHODS {
        assert_eq!(run(cover, SAMPLE), (0, "11\n".into(), String::new()));
        let list = answer(&format!("{cover} --list"), SAMPLE);
        assert_eq!(list.lines().sorted().collect_vec(), ROTAS);
        let first = answer(&format!("{cover} --first"), SAMPLE);
        assert!(first.lines().eq(list.lines().take(1)));
        assert_eq!(answer(&format!("{cover} --cheapest"), SAMPLE), "8\n");
        assert_eq!(answer(cover, &dominoes(4, 6)), "281\n");
    }
}

#[test]
fn no_solution_prints_nothing_and_says_so() {
    for cover in METHODS {
        for flag in ["--first", "--list", "--sample 2"] {
            let said = "searchlab: there is no solution\n".to_owned();
            assert_eq!(
                run(&format!("{cover} {flag}"), IMPOSSIBLE),
                (0, String::new(), said)
            );
        }
        assert_eq!(answer(cover, IMPOSSIBLE), "0\n");
        assert_eq!(answer(&format!("{cover} --cheapest"), IMPOSSIBLE), "-1\n");
    }
}

#[test]
fn equal_options_count_twice_and_a_dropped_one_keeps_its_number() {
    for cover in METHODS {
        let (_, list, note) = run(&format!("{cover} --list"), "a | x\nx\na\na");
        assert_eq!(list, "2\n3\n");
        assert_eq!(
            note,
            "searchlab: dropped an option with no primary item: line 2\n"
        );
        // Taking no option is a solution too.
        assert_eq!(
            answer(&format!("{cover} --list"), "0:1|a\na")
                .lines()
                .sorted()
                .collect_vec(),
            ["", "1"]
        );
    }
}

#[test]
fn explain_and_json_spell_the_options_out() {
    let text = "a b | x\na  x:é |2 |1 // the only one\nb\tx:e\u{301}";
    let spelled = "1 2\n  1: a x:é |2 |1\n  2: b x:é\n";
    for flag in ["--first", "--list", "--sample 1"] {
        assert_eq!(answer(&format!("cover {flag} --explain"), text), spelled);
    }
    assert_eq!(
        answer("cover --cheapest --explain", text),
        format!("3\n{spelled}")
    );

    let witness =
        json!({"options": [{"number": 1, "text": "a x:é |2 |1"}, {"number": 2, "text": "b x:é"}]});
    let fields =
        |args| ["answer", "bound", "witness"].map(|field| object(args, text)[field].clone());
    assert_eq!(fields("cover"), [json!(1), json!(null), json!(null)]);
    assert_eq!(
        fields("cover --first"),
        [json!(1), json!(null), witness.clone()]
    );
    assert_eq!(fields("cover --cheapest"), [json!(3), json!(3), witness]);
}

#[test]
fn a_file_may_be_saved_in_any_way() {
    let untidy = format!(
        "\u{feff}// A title\r\n\r\n {}",
        SAMPLE.replace(' ', " \t").replace('\n', " \r\n\r\n")
    );
    assert_eq!(
        answer("cover --list --explain", &untidy),
        answer("cover --list --explain", SAMPLE)
    );
    assert_eq!(
        answer("cover", "a A | 색\na 색:빨강\nA 색:빨강\nA 색:빨간"),
        "1\n"
    );
}

#[test]
fn a_fault_gets_its_line_and_cause() {
    let too_many_items = "a ".repeat(1_000_001);
    for (text, message) in [
        ("| nothing", "line 1: the input is empty"),
        (
            "| c\na b\n\na c",
            "line 4: the item \"c\" is unknown; line 2 lists",
        ),
        ("a a", "line 1: item \"a\" is declared twice"),
        ("a | x\na x:1 x:1", "line 2: the item \"x\" is repeated"),
        ("a\na:red", "line 2: the item \"a\" is primary"),
        ("3:2|a", "line 1: item \"a\" has impossible bounds"),
        ("0|a", "line 1: item \"a\" has impossible bounds"),
        ("9999999999|a", "has a bound above"),
        ("a |x", "needs a space on each side"),
        ("2| a", "no name"),
        ("a:b", "has : or | in its name"),
        ("a | 2|x", "is secondary"),
        ("a | x | y", "a second |"),
        ("a | x\na x:", "line 2: \"x:\" has no colour"),
        ("a | x\na x:red|5", "line 2: the cost in"),
        ("a\na |-1", "line 2: expected a cost"),
        (
            "a\na |9223372036854775807\na |1",
            "line 3: the costs add up",
        ),
        (&too_many_items, "line 1: there are more than 1000000 items"),
    ] {
        let (status, out, error) = run("cover", text);
        assert!(
            status == 2 && out.is_empty() && error.contains(message),
            "{message}: {error}"
        );
    }
}

#[test]
fn flags_that_clash_are_refused() {
    for flags in [
        "--explain",
        "--first --list",
        "--list --json",
        "--seed 1",
        "--first --seed 1",
        "--shard 0/2 --first",
        "--shard 0/2 --json",
        "--shard 2/2",
        "merge",
    ] {
        let (status, out, _) = run(&format!("cover {flags}"), SAMPLE);
        assert_eq!((status, out.as_str()), (2, ""), "{flags}");
    }
}

#[test]
fn huge_problems_are_merged() {
    let board = dominoes(10, 10);
    assert_eq!(answer("cover --time-limit 60", &board), "258584046368\n");
    // With an odd number of rows, each column has a cell in a domino that lies flat.
    assert_eq!(
        answer("cover --cheapest --time-limit 60", &dominoes(31, 6)),
        "96\n"
    );

    let options = board.lines().collect_vec();
    let samples = answer("cover --sample 3 --time-limit 60", &board);
    assert_eq!(samples.lines().unique().count(), 3);
    for sample in samples.lines() {
        let chosen = sample
            .split(' ')
            .map(|number| options[number.parse::<usize>().unwrap()]);
        let cells = chosen
            .flat_map(|option| option.split(' ').take(2))
            .collect_vec();
        assert!(cells.len() == 100 && cells.iter().all_unique());
    }
    let too_many = (0..130).join(" ") + &(0..260).map(|at| format!("\n{}", at / 2)).join("");
    let (status, out, error) = run("cover", &too_many);
    assert!(
        status == 3 && out.is_empty() && error.contains("2^128"),
        "{error}"
    );
}

#[test]
fn merging_that_does_not_fit_gives_way_to_backtracking() {
    // The sweep meets all 40 switches before any lamp, so no two of its states are equal.
    let items = ["switch", "lamp"].map(|kind| (0..40).map(|at| format!("{kind}{at}")).join(" "));
    let options = (0..40)
        .map(|at| format!("switch{at} lamp{at}\nswitch{at}\nlamp{at}"))
        .join("\n");
    let text = format!("{}\n{options}", items.join(" "));
    let (status, out, error) = run("cover --memory-limit 1 --time-limit 1.5", &text);
    assert!(
        status == 3 && out.is_empty() && error.contains("the time limit"),
        "{error}"
    );
}

#[test]
fn samples_are_uniform_and_follow_their_seed() {
    for cover in METHODS {
        let sample = |flags| answer(&format!("{cover} --sample 11000 {flags}"), SAMPLE);
        let samples = sample("--seed 5");
        let times = samples.lines().counts();
        assert!(
            ROTAS.iter().all(|rota| (880..1120).contains(&times[rota])),
            "{times:?}"
        );
        assert_eq!(samples.lines().count(), 11_000);
        // So little memory makes several batches.
        assert_eq!(samples, sample("--seed 5 --threads 1 --memory-limit 1"));
        assert_ne!(samples, sample("--seed 6"));
    }
}

#[test]
fn a_stopped_run_proves_nothing() {
    let text = pairings(60);
    for cover in METHODS {
        for flag in ["", "--sample 1"] {
            let (status, out, _) = run(&format!("{cover} {flag} --time-limit 0.3"), &text);
            assert_eq!((status, out.as_str()), (3, ""));
        }
        for flag in ["--cheapest", "--list", "--shard 0/2"] {
            assert_eq!(run(&format!("{cover} {flag} --time-limit 0.3"), &text).0, 3);
        }
    }
}

/// Saves each shard, and returns the paths.
fn save_shards(folder: &Path, name: &str, cover: &str, text: &str) -> [String; 3] {
    [0, 1, 2].map(|index| {
        let path = folder.join(format!("{name}{index}.json"));
        fs::write(&path, answer(&format!("{cover} --shard {index}/3"), text)).unwrap();
        path.display().to_string()
    })
}

#[test]
fn shards_of_one_file_merge_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name, cover, text: &str| save_shards(folder.path(), name, cover, text);
    let board = dominoes(6, 6);
    let [a, b, c] = save("board", "cover", &board);
    let [_, crlf, _] = save("crlf", "cover --threads 1", &board.replace('\n', "\r\n"));
    assert_eq!(answer(&format!("cover merge {c} {a} {crlf}"), ""), "6728\n");
    assert_eq!(
        object(&format!("cover merge {a} {b} {c}"), "")["answer"],
        6728
    );

    // The same tree, from another file.
    let [_, renamed, _] = save("renamed", "cover", &board.replace("35", "last"));
    let [_, textbook, _] = save("textbook", METHODS[1], &board);
    for (other, message) in [
        ("", "shard 1/3 is missing"),
        (&renamed, "another instance"),
        (&textbook, "another instance"),
        ("cover.dlx", "is not a shard"),
        ("-", "is truncated"),
    ] {
        let (status, out, error) = run(&format!("cover merge {a} {other} {c}"), "");
        assert!(
            status == 2 && out.is_empty() && error.contains(message),
            "{error}"
        );
    }
}

#[test]
fn a_report_names_options_and_dead_ends_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    let text = "<x> b c\n<x> b\nb c\n<x> c\n<x> b c";
    for flag in [
        "",
        "--first",
        "--list",
        "--cheapest",
        "--sample 2",
        "--shard 0/1",
    ] {
        answer(&format!("cover {flag} --report {}", path.display()), text);
        let page = fs::read_to_string(&path).unwrap();
        assert!(
            page.contains("3 items and 4 options") && page.contains("&lt;x&gt; b c"),
            "{flag}"
        );
        assert!(!page.contains("<x>"), "{flag}");
        assert!(
            page.contains("nothing can cover") || flag.contains("shard"),
            "{flag}"
        );
    }
}
