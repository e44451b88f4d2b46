//! The files that `--report` and `--assignment` name. Each is replaced whole, or not at all.
//! A stream, such as `/dev/stdout`, is added to instead, even if it leads to a file.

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

fn is_input(path: &Path, input: Option<&Path>) -> bool {
    match input {
        Some(input) => input.is_file() && is_same_file(path, || Handle::from_path(input)),
        None => is_same_file(path, Handle::stdin),
    }
}

/// Compares the files themselves, since one file can have many names.
fn is_same_file(path: &Path, other: impl FnOnce() -> io::Result<Handle>) -> bool {
    // To open a named pipe would disturb its other end.
    if !path.is_file() {
        return false;
    }
    match (Handle::from_path(path), other()) {
        (Ok(file), Ok(other)) => file == other,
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
    let fill_file = |file: &mut dyn Write| {
        let mut out = BufWriter::new(file);
        fill(&mut out)?;
        out.flush()
    };
    // Opened anew, these would have a position of their own, and other output would overwrite ours.
    if is_same_file(path, Handle::stdout) {
        return fill_file(&mut io::stdout());
    }
    if is_same_file(path, Handle::stderr) {
        return fill_file(&mut io::stderr());
    }
    if is_stream(path) {
        return fill_file(&mut File::options().append(true).open(path)?);
    }
    let path = follow_links(path);
    let draft = draft_beside(&path)?;
    if let Ok(old) = path.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    fill_file(&mut draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// A pipe, a device or a file that the caller has opened must be written to and not replaced.
fn is_stream(path: &Path) -> bool {
    if path.is_file() {
        return links_from(path).any(|link| is_descriptor(&link));
    }
    path.exists() && !path.is_dir()
}

/// Such as `/dev/fd/3`.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.is_some() && folder == Path::new("/dev/fd").canonicalize().ok()
}

/// Where a symbolic link leads, even if no file is there yet.
fn follow_links(path: &Path) -> PathBuf {
    links_from(path)
        .last()
        .expect("the chain starts with the path")
}

/// `path`, and each path that its chain of symbolic links goes through.
fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS)
}

/// A rename is atomic only within one file system, so the draft lies in the same folder.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Unlike the default, this gives the permissions of any other new file.
    tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))
}
