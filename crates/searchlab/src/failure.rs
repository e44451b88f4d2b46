//! Every way in which the command ends without a proved answer, and its exit status.

use problems::input::InputError;
use search_core::Stop;
use std::io::{self, Write};
use std::process::ExitCode;

pub const STOPPED: u8 = 3;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}: {1}")]
    Input(String, InputError),
    #[error("{0}: {1}, or name its encoding, as in --encoding windows-1252")]
    Encoding(String, InputError),
    #[error("{0}")]
    Usage(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("cannot write the {0}: {1}")]
    File(String, io::Error),
    /// The reason, then what the output is worth and what to try.
    #[error("{0}; {1}")]
    Stopped(Stop, String),
    /// The same, in a task's own words.
    #[error("{0}")]
    Unproved(String),
    #[error(
        "the map is too wide to count: too many districts lie on a line across it. Try a map \
         with fewer districts, or --list to stream the plans"
    )]
    TooWide,
    #[error("{0}. Try a map of larger units, such as counties, or one part of the state")]
    TooWideToSweep(#[from] problems::districts::TooWide),
}

impl Failure {
    /// The results of two steps as one. If both have failed, the first is reported now.
    pub fn both(first: Result<(), Self>, second: Result<(), Self>) -> Result<(), Self> {
        match (first, second) {
            (Err(first), Err(second)) => {
                first.report();
                Err(second)
            }
            (first, second) => first.and(second),
        }
    }

    /// Prints the message, and returns the exit status.
    pub fn report(self) -> ExitCode {
        let status = match &self {
            // The reader has all that it wants.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(_) | Self::File(..) => 1,
            Self::Input(..) | Self::Encoding(..) | Self::Usage(_) => 2,
            Self::Stopped(..) | Self::Unproved(_) => STOPPED,
            Self::TooWide | Self::TooWideToSweep(_) => STOPPED,
        };
        say(format_args!("searchlab: {self}"));
        ExitCode::from(status)
    }
}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn say(line: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{line}");
}
