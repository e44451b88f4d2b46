//! The files that `--report` and `--assignment` name. Each is replaced whole, or not at all.

use crate::failure::{Failure, say};
use same_file::Handle;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::NamedTempFile;

/// No system follows a longer chain of symbolic links.
const MOST_LINKS: usize = 64;

/// The files that were asked for and are not written yet, as their flags and paths.
static MISSING: Mutex<Vec<(&str, PathBuf)>> = Mutex::new(Vec::new());

/// A file to write.
pub struct Written<'p> {
    /// The name of its flag.
    kind: &'static str,
    path: &'p Path,
}

impl<'p> Written<'p> {
    pub fn report(path: &'p Path) -> Self {
        Self::expected("report", path)
    }

    pub fn assignment(path: &'p Path) -> Self {
        Self::expected("assignment", path)
    }

    fn expected(kind: &'static str, path: &'p Path) -> Self {
        missing().push((kind, path.to_owned()));
        Self { kind, path }
    }

    /// Refuses a file that cannot be written, or that is the file `input`, or else standard input.
    pub fn check(&self, input: Option<&Path>) -> Result<(), Failure> {
        if is_input(self.path, input.filter(|&input| input != Path::new("-"))) {
            let fault = format!("--{} would overwrite the input", self.kind);
            return Err(Failure::Usage(fault));
        }
        rehearse(self.path).map_err(|error| self.failure(error))
    }

    /// Refuses a file that is the report too. Call [`check`](Self::check) first.
    pub fn check_differs(&self, report: Option<&Path>) -> Result<(), Failure> {
        if report.is_some_and(|report| place_of(report) == place_of(self.path)) {
            let fault = format!("--{} and --report name the same file", self.kind);
            return Err(Failure::Usage(fault));
        }
        Ok(())
    }

    pub fn write(
        &self,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        replace(self.path, fill).map_err(|error| self.failure(error))?;
        missing().retain(|(kind, _)| *kind != self.kind);
        Ok(())
    }

    fn failure(&self, error: io::Error) -> Failure {
        Failure::File(format!("{} {}", self.kind, self.path.display()), error)
    }
}

/// Call this as the process ends, so that nobody takes an old file for this run's.
pub fn say_what_is_missing() {
    for (kind, path) in missing().iter() {
        let path = path.display();
        say(format_args!("searchlab: the {kind} {path} was not written"));
    }
}

fn missing() -> MutexGuard<'static, Vec<(&'static str, PathBuf)>> {
    MISSING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The real folder and the name of a file that may not exist yet.
fn place_of(path: &Path) -> Option<PathBuf> {
    let path = path::absolute(follow_links(path)).ok()?;
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}

/// Compares the files themselves, since one file can have many names.
fn is_input(path: &Path, input: Option<&Path>) -> bool {
    // To open a named pipe would disturb its other end.
    if !path.is_file() || input.is_some_and(|input| !input.is_file()) {
        return false;
    }
    let input = input.map_or_else(Handle::stdin, Handle::from_path);
    match (Handle::from_path(path), input) {
        (Ok(output), Ok(input)) => output == input,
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
fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill_file = |file: &File| {
        let mut out = BufWriter::new(file);
        fill(&mut out)?;
        out.flush()
    };
    if is_stream(path) {
        return fill_file(&File::create(path)?);
    }
    let path = follow_links(path);
    let draft = draft_beside(&path)?;
    if let Ok(old) = path.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    fill_file(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// A pipe or a device, such as `/dev/stdout`, must be written to and not replaced.
fn is_stream(path: &Path) -> bool {
    path.exists() && !path.is_file() && !path.is_dir()
}

/// Where a symbolic link leads, even if no file is there yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else {
            break;
        };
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
