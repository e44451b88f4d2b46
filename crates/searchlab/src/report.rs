//! The file that `--report` names. It is replaced whole, or not at all.

use crate::failure::{Failure, say};
use same_file::Handle;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use tempfile::NamedTempFile;

static IS_WRITTEN: AtomicBool = AtomicBool::new(false);

/// Refuses a report that cannot be written, or that is the file `input`, or else standard input.
pub fn check(path: &Path, input: Option<&Path>) -> Result<(), Failure> {
    if is_input(path, input) {
        return Err(Failure::Usage(
            "--report would overwrite the input".to_owned(),
        ));
    }
    rehearse(path).map_err(|error| failure(path, error))
}

pub fn write(path: &Path, html: &str) -> Result<(), Failure> {
    replace(path, html).map_err(|error| failure(path, error))?;
    IS_WRITTEN.store(true, Ordering::Relaxed);
    Ok(())
}

/// Call this as the process ends, so that nobody takes an old report for this run's.
pub fn say_if_missing(path: Option<&Path>) {
    if let Some(path) = path
        && !IS_WRITTEN.load(Ordering::Relaxed)
    {
        let path = path.display();
        say(format_args!("searchlab: the report {path} was not written"));
    }
}

fn failure(path: &Path, error: io::Error) -> Failure {
    Failure::Report(path.display().to_string(), error)
}

/// Compares the files themselves, since one file can have many names.
fn is_input(path: &Path, input: Option<&Path>) -> bool {
    // To open a named pipe would disturb its other end.
    if !path.is_file() || input.is_some_and(|input| !input.is_file()) {
        return false;
    }
    let input = input.map_or_else(Handle::stdin, Handle::from_path);
    match (Handle::from_path(path), input) {
        (Ok(report), Ok(input)) => report == input,
        _ => false,
    }
}

/// Asks for all the rights that [`replace`] needs, and changes nothing.
fn rehearse(path: &Path) -> io::Result<()> {
    if is_stream(path) {
        return Ok(());
    }
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    if let Err(error) = File::options().write(true).open(path)
        && error.kind() != io::ErrorKind::NotFound
    {
        return Err(error);
    }
    draft_beside(&follow_links(path))?.close()
}

/// Writes a temporary file, and renames it once it is whole.
fn replace(path: &Path, html: &str) -> io::Result<()> {
    if is_stream(path) {
        return fs::write(path, html);
    }
    let path = follow_links(path);
    let mut draft = draft_beside(&path)?;
    if let Ok(old) = path.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(html.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// A pipe or a device, such as `/dev/stdout`, must be written to and not replaced.
fn is_stream(path: &Path) -> bool {
    path.exists() && !path.is_file() && !path.is_dir()
}

/// Where a symbolic link leads, even if no file is there yet. [`rehearse`] refuses a cycle.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Ok(target) = path.read_link() {
        path.pop();
        path.push(target);
    }
    path
}

/// A rename is atomic only within one file system, so the draft lies in the same folder.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Unlike the default, this gives the permissions of any other new file.
    tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))
}
