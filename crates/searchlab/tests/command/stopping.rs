//! Runs that a limit or a signal stops.

use crate::common::{answer, command, end, object, run};
use crate::{MONTANA, ROW_OF_FOUR};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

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
fn a_signal_ends_a_list_with_status_3() {
    let mut child = command(&format!("{MONTANA} --list")).spawn().unwrap();
    BufReader::new(child.stdout.as_mut().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    send("TERM", &child);
    let (status, out, error) = end(child);
    assert!(
        status == 3 && error.contains("cancelled") && (out.is_empty() || out.ends_with('\n')),
        "{error}"
    );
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
    for signal in ["INT", "TERM", "HUP"] {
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
fn a_signal_that_was_ignored_stays_so() {
    for (launcher, ignored) in [("nohup", "HUP"), ("--ignore-signal=INT", "INT")] {
        let mut child = searching(launcher);
        send(ignored, &child);
        std::thread::sleep(std::time::Duration::from_millis(500));
        assert_eq!(child.try_wait().unwrap(), None);
        send("TERM", &child);
        assert_eq!(end(child).0, 3);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_list_that_is_read_too_late_ends_with_a_whole_plan() {
    // A plan of the larger ring is longer than a pipe takes in one piece.
    for units in [301, 3001] {
        let mut ring = format!("{units}\n{}\n", "1 ".repeat(units));
        for unit in 1..=units {
            ring += &format!(
                "2 {} {}\n",
                unit % units + 1,
                (unit + units - 2) % units + 1
            );
        }
        let args = "districts --districts 2 --list --time-limit 2";
        let mut child = command(args).spawn().unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(ring.as_bytes())
            .unwrap();
        child.wait().unwrap();
        let (status, out, _) = end(child);
        assert!(status == 3 && out.ends_with('\n'), "{units} units");
        assert!(out.lines().all(|plan| plan.split(' ').count() == units));
    }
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
