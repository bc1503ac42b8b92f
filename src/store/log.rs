//! A file of lines that only grows. A write that is cut short can spoil its own line and no other.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::StoreError;
use crate::os::sync;

const HEADER: &str = "bullcow log ";
const VERSION: u32 = 2;
/// Room for a round of a million guesses. A longer line is damage.
const LONGEST_LINE: u64 = 16 << 20;

pub struct Log {
    pub path: PathBuf,
    pub file: File,
}

impl Log {
    pub fn open(path: PathBuf) -> io::Result<Self> {
        Ok(Self {
            file: File::options()
                .read(true)
                .write(true)
                .create(true)
                .truncate(false)
                .open(&path)?,
            path,
        })
    }

    /// `None` if there is no such file.
    pub fn open_to_read(path: PathBuf) -> io::Result<Option<Self>> {
        match File::open(&path) {
            Ok(file) => Ok(Some(Self { file, path })),
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// Gives `take` each line but the header, one in memory at a time. The file is sound if it has its
    /// header, or is empty, and `take` accepts every line.
    pub fn read(&self, mut take: impl FnMut(&str) -> bool) -> Result<bool, StoreError> {
        let has_header = self.header()?.is_some();
        (&self.file).rewind()?;
        let (mut reader, mut line) = (BufReader::with_capacity(1 << 16, &self.file), Vec::new());
        if has_header {
            reader.skip_until(b'\n')?;
        }
        let mut is_sound = has_header || self.is_empty()?;
        while reader
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)?
            > 0
        {
            is_sound &= str::from_utf8(&line)
                .map(str::trim)
                .is_ok_and(|text| text.is_empty() || take(text));
            line.clear();
        }
        Ok(is_sound)
    }

    pub fn is_empty(&self) -> io::Result<bool> {
        Ok(self.file.metadata()?.len() == 0)
    }

    /// Adds whole `lines`, or nothing. It looks at the two ends only, so the size does not matter.
    pub fn append(&self, lines: &str) -> Result<(), StoreError> {
        let (mut file, length) = (&self.file, self.file.metadata()?.len());
        // Every line of format 1 is one of format 2, so one byte is the whole migration.
        if let Some((1, digit)) = self.header()? {
            file.seek(SeekFrom::Start(digit))?;
            write!(file, "{VERSION}")?;
        }
        let mut last = [b'\n'];
        file.seek(SeekFrom::Start(length.saturating_sub(1)))?;
        if length > 0 {
            file.read_exact(&mut last)?;
        }
        let start = match (length, last) {
            (0, _) => format!("{HEADER}{VERSION}\n"),
            (_, [b'\n']) => String::new(),
            _ => "\n".into(),
        };
        // A full disk may take half of a line.
        let written = file
            .write_all((start + lines).as_bytes())
            .and_then(|()| sync(file));
        Ok(written.inspect_err(|_| drop(file.set_len(length)))?)
    }

    /// Copies the file into the folder `aside`, and returns the copy's path.
    pub fn copy_into(&self, aside: &Path) -> io::Result<PathBuf> {
        fs::create_dir_all(aside)?;
        let name = format!(
            "{}-",
            self.path.file_stem().unwrap_or_default().to_string_lossy()
        );
        let mut copy = tempfile::Builder::new()
            .prefix(&name)
            .suffix(".txt")
            .tempfile_in(aside)?;
        (&self.file).rewind()?;
        io::copy(&mut &self.file, &mut copy)?;
        sync(copy.as_file())?;
        Ok(copy.keep()?.1)
    }

    /// Replaces the file, in one step, with the lines that `write` gives. It is made in `scratch`.
    pub fn replace(
        self,
        scratch: &Path,
        write: impl FnOnce(&Self, &mut dyn Write) -> Result<(), StoreError>,
    ) -> Result<Self, StoreError> {
        let fresh = NamedTempFile::new_in(scratch)?;
        let mut out = BufWriter::new(fresh.as_file());
        writeln!(out, "{HEADER}{VERSION}")?;
        write(&self, &mut out)?;
        sync(out.into_inner().map_err(io::IntoInnerError::into_error)?)?;
        // Windows replaces no file that is open.
        let path = self.path.clone();
        drop(self);
        fresh.persist(&path).map_err(io::Error::from)?;
        Ok(Self::open(path)?)
    }

    /// The format's number and where it ends in the file; an error if it is a later one.
    fn header(&self) -> Result<Option<(u32, u64)>, StoreError> {
        let (mut file, mut start) = (&self.file, Vec::new());
        file.rewind()?;
        file.take(64).read_to_end(&mut start)?;
        let text = String::from_utf8_lossy(&start);
        // Notepad may have added a byte order mark.
        let Some(rest) = text.trim_start_matches('\u{FEFF}').strip_prefix(HEADER) else {
            return Ok(None);
        };
        let number = rest.split([' ', '\r', '\n']).next().unwrap_or_default();
        match number.parse() {
            Ok(version @ 1..=VERSION) => Ok(Some((
                version,
                (text.len() - rest.len() + number.len() - 1) as u64,
            ))),
            Ok(0) | Err(_) => Ok(None),
            Ok(_) => Err(StoreError::Newer(self.path.clone())),
        }
    }
}

impl Drop for Log {
    /// Closing would not be enough while a child process, just forked, holds a copy of the file.
    fn drop(&mut self) {
        let _ = self.file.unlock();
    }
}
