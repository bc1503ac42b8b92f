//! A file of lines that only grows. A write that is cut short can spoil its own line and no other.
//!
//! The records and every game's journal are read, appended to and repaired by this code.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use tempfile::TempPath;

use super::{error::StoreError, folder::LockedFolder};
use crate::{os::sync, whole_file};

/// The first line is this and the number of the format.
const HEADER: &str = "bullcow log ";
const VERSION: u32 = 4;
/// This is more than any first line needs.
const LONGEST_HEADER: u64 = 64;
/// This is room for a round of a million guesses. A longer line is damage.
const LONGEST_LINE: u64 = 16 << 20;
/// The records may be many megabytes, so they are read in large pieces.
const READ_BUFFER: usize = 64 << 10;
/// Notepad may add this to the start of a file.
const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// An open log.
pub struct Log {
    path: PathBuf,
    file: File,
}

/// The error for a line that is cut short, garbled, or impossible where it stands.
#[derive(Debug, PartialEq)]
pub struct BadLine;

/// What the first line of a log says.
struct Header {
    version: u32,
    /// Where in the file the version's last digit is.
    digit_offset: u64,
}

impl Log {
    /// Opens the log at `path` for writing, making it if need be.
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        Ok(Self {
            path: path.to_owned(),
            file,
        })
    }

    /// Opens the log at `path` for reading, if there is one.
    pub fn open_to_read(path: &Path) -> io::Result<Option<Self>> {
        match File::open(path) {
            Ok(file) => Ok(Some(Self {
                path: path.to_owned(),
                file,
            })),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                _ => Err(error),
            },
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_empty(&self) -> io::Result<bool> {
        Ok(self.file.metadata()?.len() == 0)
    }

    /// When the log was last written.
    pub fn modified(&self) -> io::Result<SystemTime> {
        self.file.metadata()?.modified()
    }

    /// Makes the log count as written now.
    pub fn touch(&self) -> io::Result<()> {
        self.file.set_modified(SystemTime::now())
    }

    /// Gives `take` each line but the header, one in memory at a time. Returns whether the file is
    /// sound: it has its header or is empty, and `take` accepted every line.
    pub fn read(
        &self,
        mut take: impl FnMut(&str) -> Result<(), BadLine>,
    ) -> Result<bool, StoreError> {
        let has_header = self.header()?.is_some();
        let mut is_sound = has_header || self.is_empty()?;
        let mut reader = BufReader::with_capacity(READ_BUFFER, &self.file);
        reader.rewind()?;
        if has_header {
            reader.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        loop {
            line.clear();
            reader
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)?;
            if line.is_empty() {
                return Ok(is_sound);
            }
            let taken = match str::from_utf8(&line).map(str::trim) {
                Ok("") => Ok(()),
                Ok(text) => take(text),
                Err(_) => Err(BadLine),
            };
            if taken.is_err() {
                is_sound = false;
            }
        }
    }

    /// Adds whole `lines`, or nothing. It looks at the two ends only, so the size does not matter.
    pub fn append(&self, lines: &str) -> Result<(), StoreError> {
        self.migrate()?;
        let length = self.file.metadata()?.len();
        let text = if length == 0 {
            format!("{HEADER}{VERSION}\n{lines}")
        } else if self.last_byte()? == b'\n' {
            lines.to_owned()
        } else {
            format!("\n{lines}")
        };
        if let Err(error) = self.write_at_end(&text) {
            // A full disk may take half of a line. If that cannot be cut off, it is repaired later.
            let _ = self.file.set_len(length);
            return Err(error.into());
        }
        Ok(())
    }

    /// Replaces a damaged log, in one step, with `lines`. Returns the path at which the original is
    /// kept.
    pub fn repair(self, folder: &LockedFolder, lines: &str) -> Result<PathBuf, StoreError> {
        let original = self.copy_into(&folder.damaged())?;
        // Windows replaces no file that is open.
        drop(self.file);
        let text = format!("{HEADER}{VERSION}\n{lines}");
        whole_file::replace(&self.path, text.as_bytes())?;
        // Had the repair failed, the copy would have been removed, or each start would add another.
        Ok(original.keep().map_err(io::Error::from)?)
    }

    /// Copies the file into `folder` under a new name, and returns the copy's path. The copy
    /// is removed when that is dropped.
    fn copy_into(&self, folder: &Path) -> io::Result<TempPath> {
        fs::create_dir_all(folder)?;
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let mut copy = tempfile::Builder::new()
            .prefix(&format!("{stem}-"))
            .suffix(".txt")
            .tempfile_in(folder)?;
        let mut file = &self.file;
        file.rewind()?;
        io::copy(&mut file, &mut copy)?;
        sync(copy.as_file())?;
        Ok(copy.into_temp_path())
    }

    /// Brings the log to this format. Every line of an earlier format is one of this, so one byte is
    /// the whole migration. It fails if the log is in a later format.
    pub fn migrate(&self) -> Result<(), StoreError> {
        if let Some(header) = self.header()?
            && header.version < VERSION
        {
            let mut file = &self.file;
            file.seek(SeekFrom::Start(header.digit_offset))?;
            write!(file, "{VERSION}")?;
        }
        Ok(())
    }

    fn last_byte(&self) -> io::Result<u8> {
        let mut file = &self.file;
        let mut byte = [0];
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut byte)?;
        Ok(byte[0])
    }

    fn write_at_end(&self, text: &str) -> io::Result<()> {
        let mut file = &self.file;
        file.seek(SeekFrom::End(0))?;
        file.write_all(text.as_bytes())?;
        sync(file)
    }

    /// Reads the header, if the log has one. It fails if the header is that of a later format.
    fn header(&self) -> Result<Option<Header>, StoreError> {
        let mut file = &self.file;
        let mut start = Vec::new();
        file.rewind()?;
        file.take(LONGEST_HEADER).read_to_end(&mut start)?;
        let text = String::from_utf8_lossy(&start);
        let Some(rest) = text
            .trim_start_matches(BYTE_ORDER_MARK)
            .strip_prefix(HEADER)
        else {
            return Ok(None);
        };
        let number = rest.split([' ', '\r', '\n']).next().unwrap_or_default();
        let number_start = text.len() - rest.len();
        match number.parse() {
            Ok(version @ 1..=VERSION) => Ok(Some(Header {
                version,
                digit_offset: (number_start + number.len() - 1) as u64,
            })),
            Ok(0) | Err(_) => Ok(None),
            Ok(_) => Err(StoreError::Newer(self.path.clone())),
        }
    }
}

/// Joins `lines` as a log holds them.
pub fn text_of(lines: &[impl Display]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}
