//! Writing a file whole or not at all, and clearing up after a write that was killed.
//!
//! The text goes into a temporary file beside the real one, which is then renamed. Each write has
//! its own temporary file, so two windows cannot mix their texts. The writer keeps that file locked,
//! and the system frees the locks of a dead process, so one that is not locked is a leftover.

use std::{
    fs::{self, DirEntry, File, TryLockError},
    io::{self, Write},
    iter,
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::os;

/// The start of a temporary file's name. It names the program, as the folder may be shared.
const PREFIX: &str = ".bullcow-settings-";
const SUFFIX: &str = ".tmp";

/// Makes a file, through any link, and its own folder if need be. It fails if the file exists.
pub fn create(path: &Path, text: &str) -> io::Result<()> {
    // A link's target may be on a drive that is not mounted, so no folder is made for that.
    fs::create_dir_all(folder_of(path))?;
    let path = link_target(path).unwrap_or_else(|| path.into());
    let folder = folder_of(&path);
    if path.is_symlink() || !folder.is_dir() {
        return Err(io::ErrorKind::NotFound.into());
    }
    remove_leftovers(folder);
    write_temporary(folder, text)?.persist_noclobber(path)?;
    Ok(())
}

/// Returns where the link at `path` leads in the end, whether or not a file is there.
pub fn link_target(path: &Path) -> Option<PathBuf> {
    /// Links may lead round in a circle.
    const MOST_LINKS: usize = 16;

    let follow = |link: &Path| Some(folder_of(link).join(fs::read_link(link).ok()?));
    iter::successors(follow(path), |target| follow(target))
        .take(MOST_LINKS)
        .last()
}

/// Replaces a file in one step, through any link, and with its permissions kept.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize()?;
    let permissions = path.metadata()?.permissions();
    if permissions.readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = folder_of(&path);
    remove_leftovers(folder);
    let temporary = write_temporary(folder, text)?;
    temporary.as_file().set_permissions(permissions)?;
    temporary.persist(path)?;
    Ok(())
}

/// Removes what killed writes of the file at `path` have left. That file need not exist.
pub fn remove_leftovers_beside(path: &Path) {
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    remove_leftovers(folder_of(&target));
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn write_temporary(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    let mut temporary = locked_temporary(folder)?;
    temporary.write_all(text.as_bytes())?;
    os::sync(temporary.as_file())?;
    Ok(temporary)
}

fn locked_temporary(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        let temporary = tempfile::Builder::new()
            .prefix(PREFIX)
            .suffix(SUFFIX)
            .tempfile_in(folder)?;
        // Some network drives have no locks, and writing unguarded beats not writing.
        let _ = temporary.as_file().lock();
        // In the moment before it was locked, another window may have taken it for a leftover.
        if temporary.path().try_exists()? {
            return Ok(temporary);
        }
    }
}

/// Removes the leftovers in `folder`. One that stays does no harm, so no failure is reported.
fn remove_leftovers(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else {
        return;
    };
    for entry in entries.flatten() {
        if is_temporary(&entry) {
            let _ = remove_unless_locked(&entry.path());
        }
    }
}

fn is_temporary(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let name = name.to_string_lossy();
    name.starts_with(PREFIX)
        && name.ends_with(SUFFIX)
        && entry.file_type().is_ok_and(|kind| kind.is_file())
}

fn remove_unless_locked(path: &Path) -> io::Result<()> {
    // The lock is held until the file is gone, so a writer that gets it next can tell.
    let file = File::open(path)?;
    match file.try_lock_shared() {
        Ok(()) => fs::remove_file(path),
        Err(TryLockError::WouldBlock) => Ok(()),
        // Without locks, the worst outcome is that another window reports its change as not saved.
        Err(TryLockError::Error(error)) if os::is_unsupported(&error) => fs::remove_file(path),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    /// Leaves what a kill leaves: a temporary file that nobody has open.
    fn leftover_in(folder: &Path) -> PathBuf {
        let (_file, path) = write_temporary(folder, "guess_li").unwrap().keep().unwrap();
        path
    }

    fn folder_and_path() -> (TempDir, PathBuf) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("config.toml");
        (folder, path)
    }

    #[test]
    fn creating_the_file_removes_a_leftover() {
        let (folder, path) = folder_and_path();
        let leftover = leftover_in(folder.path());
        create(&path, "new").unwrap();
        assert!(!leftover.exists());
    }

    #[test]
    fn replacing_the_file_removes_a_leftover() {
        let (folder, path) = folder_and_path();
        create(&path, "old").unwrap();
        let leftover = leftover_in(folder.path());
        replace(&path, "new").unwrap();
        assert!(!leftover.exists());
    }

    #[cfg(unix)]
    #[test]
    fn leftovers_are_looked_for_where_a_link_leads() {
        let (folder, path) = folder_and_path();
        let (_other_folder, link) = folder_and_path();
        create(&path, "old").unwrap();
        std::os::unix::fs::symlink(&path, &link).unwrap();
        let leftover = leftover_in(folder.path());
        remove_leftovers_beside(&link);
        assert!(!leftover.exists());
    }

    #[test]
    fn a_write_under_way_in_another_window_is_left_alone() {
        let (folder, path) = folder_and_path();
        let under_way = write_temporary(folder.path(), "theirs").unwrap();
        create(&path, "ours").unwrap();
        under_way.persist(&path).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), "theirs");
    }

    #[test]
    fn other_files_are_left_alone() {
        let (folder, path) = folder_and_path();
        for name in [
            ".tmpAb12Cd",
            "config.toml.tmp",
            ".bullcow-settings-old.toml",
        ] {
            let other = folder.path().join(name);
            fs::write(&other, "").unwrap();
            remove_leftovers_beside(&path);
            assert!(other.exists(), "{name}");
        }
    }

    /// Windows may refuse to rename onto a file that is being read, or to read one just renamed.
    #[cfg(unix)]
    #[test]
    fn two_writers_at_once_never_tear_the_file() {
        const WRITES: usize = 100;
        let (folder, path) = folder_and_path();
        let texts = ["short\n".repeat(10), "a longer line\n".repeat(5000)];
        create(&path, &texts[0]).unwrap();
        let write_and_read = |text: &str| {
            for _ in 0..WRITES {
                replace(&path, text).unwrap();
                assert!(texts.contains(&fs::read_to_string(&path).unwrap()));
            }
        };
        std::thread::scope(|scope| {
            scope.spawn(|| write_and_read(&texts[0]));
            scope.spawn(|| write_and_read(&texts[1]));
        });
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
