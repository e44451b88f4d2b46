//! The `searchlab` command: flags, files, printing, progress and signals.

mod args;
mod failure;
mod job;
mod json;
mod output;
mod progress;
mod report;
mod signals;
mod tasks;
mod watchdog;

use args::{Args, Task};
use clap::Parser;
use job::Job;
use std::process::ExitCode;

fn main() -> ExitCode {
    let args = Args::parse();
    let job = Job::start(&args.common);
    let result = match &args.task {
        Task::Teaching(task) => tasks::teaching::run(task, &job),
        Task::Gerrymandering(task) => tasks::gerrymandering::run(task, &job),
        Task::Fire(task) => tasks::fire::run(task, &job),
    };
    let status = match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    };
    report::say_if_missing(args.common.report.as_deref());
    status
}
