//! The command as a user runs it: what it prints where, and its exit status.

mod common;

use common::{answer, command, end, object, run};
use itertools::Itertools;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const ROW_OF_FOUR: &str = "4\n5 1 2 3\n1 2\n2 1 3\n2 2 4\n1 3\n";
const MAZE: &str = "3 4\n####\n#FJ.\n####\n";
const MONTANA: &str = "gerrymandering --graph montana-2020.json";

/// A list of words over 300 letters, whose best 40 nobody will prove.
fn hard_words() -> String {
    let letter = |seed: u32| {
        char::from_u32(0xac00 + seed.wrapping_mul(seed).wrapping_mul(2_654_435_761) % 300).unwrap()
    };
    (0..3000)
        .map(|word| format!("{}{}\n", letter(2 * word), letter(2 * word + 1)))
        .collect()
}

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
fn a_stopped_run_gives_its_bound() {
    let args = "teaching --words - --letters 40 --time-limit 0.5 --json";
    let (_, out, error) = run(args, &hard_words());
    let stopped: Value = serde_json::from_str(&out).unwrap();
    let bound = stopped["bound"].as_u64().unwrap();
    assert!(bound > stopped["answer"].as_u64().unwrap_or(0));
    assert!(error.contains(&format!("at most {bound}.")), "{error}");

    // An odd number of people, and no time to find a plan.
    let (_, out, error) = run("gerrymandering --time-limit 1e-9 --json", ROW_OF_FOUR);
    let stopped: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(
        (&stopped["answer"], &stopped["bound"]),
        (&json!(null), &json!(1))
    );
    assert!(error.contains("at least 1."), "{error}");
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
fn a_stopped_run_shows_its_best_but_never_a_partial_count() {
    let (status, out, error) = run(
        "teaching --words - --letters 40 --time-limit 1",
        &hard_words(),
    );
    assert!(
        status == 3 && out.trim().parse::<u32>().unwrap() > 0 && error.contains("not proved"),
        "{out} {error}"
    );

    let (status, out, error) = run(
        &format!("{MONTANA} --count --max-difference 1 --memory-limit 1"),
        "",
    );
    assert!(
        status == 3 && out.is_empty() && error.contains("Try a --memory-limit above 1 MiB"),
        "{error}"
    );
    let stopped = object(
        &format!("{MONTANA} --count --method textbook --time-limit 0.1"),
        "",
    );
    assert_eq!(
        (&stopped["answer"], &stopped["complete"]),
        (&json!(null), &json!(false))
    );
}

#[test]
fn the_time_limit_ends_a_read_that_never_would() {
    let mut child = command("fire --time-limit 0.1 --json").spawn().unwrap();
    let _open_input = child.stdin.take();
    let (status, out, _) = end(child);
    assert!(status == 3 && out.starts_with("{\"answer\":null,\"complete\":false"));
}

#[cfg(unix)]
fn send(signal: &str, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert!(status.success());
}

#[cfg(unix)]
#[test]
fn ctrl_c_and_sigterm_exit_3() {
    for signal in ["INT", "TERM"] {
        let mut child = command(&format!("{MONTANA} --list")).spawn().unwrap();
        BufReader::new(child.stdout.as_mut().unwrap())
            .read_line(&mut String::new())
            .unwrap();
        send(signal, &child);
        let (status, out, error) = end(child);
        assert!(
            status == 3 && error.contains("cancelled") && (out.is_empty() || out.ends_with('\n')),
            "{error}"
        );
    }
}

/// Starts an endless search by way of `env`'s arguments, and waits until it has a solution.
#[cfg(target_os = "linux")]
fn searching(launcher: &str) -> Child {
    let mut child = Command::new("env")
        .args([launcher, env!("CARGO_BIN_EXE_searchlab")])
        .args("teaching --words - --letters 40 --time-limit 60".split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let words = hard_words();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(words.as_bytes())
        .unwrap();
    std::thread::sleep(std::time::Duration::from_secs(1));
    child
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_keeps_the_best_answer_even_if_it_comes_twice() {
    for signal in ["TERM", "HUP"] {
        let child = searching("--default-signal");
        send(signal, &child);
        send(signal, &child);
        let (status, out, error) = end(child);
        assert!(status == 3 && error.contains("cancelled"), "{error}");
        assert!(out.trim().parse::<u32>().unwrap() > 0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn nohup_outlives_a_hangup() {
    let mut child = searching("nohup");
    send("HUP", &child);
    std::thread::sleep(std::time::Duration::from_millis(500));
    assert_eq!(child.try_wait().unwrap(), None);
    send("TERM", &child);
    assert_eq!(end(child).0, 3);
}

#[test]
fn the_time_limit_ends_a_list_that_nobody_reads() {
    let args = format!("{MONTANA} --list --time-limit 0.5");
    let mut child = command(&args).spawn().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn the_advice_on_memory_helps() {
    let maze = format!("600 600\nJ{}", &(".".repeat(600) + "\n").repeat(600)[1..]);
    let (status, _, error) = run("fire --method textbook --memory-limit 1", &maze);
    assert!(status == 3 && error.contains("--memory-limit above 1 MiB, or --method tuned"));
    assert_eq!(
        answer("fire --method textbook --memory-limit 64", &maze),
        "1\n"
    );
    assert_eq!(answer("fire --method tuned --memory-limit 1", &maze), "1\n");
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
