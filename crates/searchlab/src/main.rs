//! The `searchlab` command: flags, files, printing, progress and signals.

mod args;
mod failure;
mod job;
mod output;
mod progress;
mod tasks;
mod watchdog;

use args::{Args, Task};
use clap::Parser;
use failure::Failure;
use job::Job;
use std::process::ExitCode;

fn main() -> ExitCode {
    let args: Args = Args::parse();
    let job: Job<'_> = Job::start(&args.common);
    let result: Result<(), Failure> = match &args.task {
        Task::Teaching(task) => tasks::teaching::run(task, &job),
        Task::Gerrymandering(task) => tasks::gerrymandering::run(task, &job),
        Task::Fire(task) => tasks::fire::run(task, &job),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
