//! The data folder as files: who may read it, who is using it, and how a file in it is replaced.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, bail};
use tempfile::NamedTempFile;

const LOCK_FILE: &str = "parlor.lock";

/// The sole use of a data folder. The system ends it with the process, so it is never stale.
pub struct Claim(#[expect(dead_code, reason = "the lock lasts while the file is open")] File);

impl Claim {
    /// Creates the folder if need be.
    pub fn take(folder: &Path) -> anyhow::Result<Self> {
        let failed = || format!("cannot use the data folder {}", folder.display());
        create(folder).with_context(failed)?;
        let mut options = File::options();
        let file = options.create(true).truncate(false).write(true).open(folder.join(LOCK_FILE));
        let file = file.with_context(failed)?;
        match file.try_lock() {
            Ok(()) => Ok(Self(file)),
            Err(TryLockError::WouldBlock) => bail!("{}: another server is using it", failed()),
            Err(TryLockError::Error(error)) => Err(error).with_context(failed),
        }
    }

    /// Adds no file to the folder. No server has used one that lacks the lock file.
    pub fn take_unless_never_taken(folder: &Path) -> anyhow::Result<Option<Self>> {
        folder.join(LOCK_FILE).exists().then(|| Self::take(folder)).transpose()
    }
}

/// The folder holds password hashes, so other users of the machine are kept out of it.
pub fn create(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// A private file that can take the place of `path` in one step, and is deleted if it does not.
pub fn draft_of(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    NamedTempFile::with_prefix_in(".parlor-", folder.unwrap_or(Path::new(".")))
}

/// A crash leaves the old content or the new, never a part.
pub fn replace_file(path: &Path, content: &[u8]) -> io::Result<()> {
    // A link stays a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut draft = draft_of(&path)?;
    draft.write_all(content)?;
    put_in_place(draft, &path)
}

pub fn put_in_place(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}
