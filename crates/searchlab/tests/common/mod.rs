//! Runs the command in the folder `samples`.

use serde_json::Value;
use std::io::Write;
use std::process::{Child, Command, Stdio};

pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_searchlab"));
    command
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../samples"))
        .args(args.split_whitespace());
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn end(child: Child) -> (i32, String, String) {
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

pub fn run(args: &str, input: &str) -> (i32, String, String) {
    let mut child = command(args).spawn().unwrap();
    // A usage error may come before the input is read.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    end(child)
}

pub fn answer(args: &str, input: &str) -> String {
    let (status, out, error) = run(args, input);
    assert_eq!(status, 0, "{error}");
    out
}

pub fn object(args: &str, input: &str) -> Value {
    serde_json::from_str(&run(&format!("{args} --json"), input).1).unwrap()
}
