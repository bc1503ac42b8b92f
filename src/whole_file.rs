//! Writing a file whole or not at all. Every file that the game replaces goes through here.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use crate::os;

/// Makes a file. It fails if there is one, and a failure leaves no part of the new one.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = write(&File::create_new(path)?, bytes);
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}

/// Replaces a file in one step, through any link, and keeps its permissions as far as the umask
/// allows. A failure or a kill leaves the old file whole.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize()?;
    let permissions = path.metadata()?.permissions();
    if permissions.readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let temporary = tempfile::Builder::new()
        .prefix(".bullcow-")
        .suffix(".tmp")
        // They are given as the file is made, since a USB stick may refuse to change them afterwards.
        .permissions(permissions)
        .tempfile_in(folder)?;
    write(temporary.as_file(), bytes)?;
    temporary.persist(path)?;
    Ok(())
}

fn write(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    os::sync(file)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn a_new_file_never_takes_the_place_of_another() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("file");
        create(&path, b"old").unwrap();
        assert!(create(&path, b"new").is_err());
        assert_eq!(fs::read(path).unwrap(), b"old");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_followed_and_stays_a_link() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("file");
        let link = folder.path().join("link");
        create(&path, b"old").unwrap();
        std::os::unix::fs::symlink(&path, &link).unwrap();
        replace(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(path).unwrap(), b"new");
    }

    /// Windows may refuse to rename onto a file that is being read, or to read one just renamed.
    #[cfg(unix)]
    #[test]
    fn two_writers_at_once_never_tear_the_file() {
        const WRITES: usize = 100;
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("file");
        let texts = ["short\n".repeat(10), "a longer line\n".repeat(5000)];
        create(&path, texts[0].as_bytes()).unwrap();
        let write_and_read = |text: &str| {
            for _ in 0..WRITES {
                replace(&path, text.as_bytes()).unwrap();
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
