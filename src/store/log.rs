//! A file of lines that only grows. A write that is cut short can spoil its own line and no other.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use tempfile::NamedTempFile;

use super::{StoreError, line::Line};

const HEADER: &str = "bullcow log ";
const VERSION: u32 = 1;
/// Far beyond any real log; the rest of such a file counts as damage.
const MOST_BYTES: u64 = 1 << 28;
/// Replaying this many lines is worth starting threads for.
const PARALLEL_FROM: usize = 10_000;

pub struct Log {
    pub path: PathBuf,
    pub file: File,
}

impl Log {
    pub fn open(path: PathBuf) -> io::Result<Self> {
        Ok(Self { file: File::options().read(true).append(true).create(true).open(&path)?, path })
    }

    /// Gives each readable line to `take`, and says whether the file is sound.
    pub fn read(&self, take: impl FnMut(Line)) -> Result<bool, StoreError> {
        let text = self.text_from(SeekFrom::Start(0), MOST_BYTES)?;
        let has_header = self.check_version(&text)?;
        let texts: Vec<&str> = text.lines().skip(has_header.into()).filter(|line| !line.trim().is_empty()).collect();
        let lines: Vec<Option<Line>> = if texts.len() < PARALLEL_FROM {
            texts.into_iter().map(Line::read).collect()
        } else {
            texts.into_par_iter().map(Line::read).collect()
        };
        let is_sound = has_header && text.ends_with('\n') && lines.iter().all(Option::is_some);
        lines.into_iter().flatten().for_each(take);
        Ok(is_sound)
    }

    /// Whether a line can be added. It looks at the two ends only, so the size does not matter.
    pub fn has_sound_ends(&self) -> Result<bool, StoreError> {
        Ok(self.is_empty()?
            || self.check_version(&self.text_from(SeekFrom::Start(0), 64)?)?
                && self.text_from(SeekFrom::End(-1), 1)? == "\n")
    }

    pub fn mentions(&self, word: &str) -> io::Result<bool> {
        Ok(self.text_from(SeekFrom::Start(0), MOST_BYTES)?.contains(word))
    }

    pub fn is_empty(&self) -> io::Result<bool> {
        Ok(self.file.metadata()?.len() == 0)
    }

    pub fn append(&self, line: &Line) -> io::Result<()> {
        let length = self.file.metadata()?.len();
        let text = if length == 0 { format!("{HEADER}{VERSION}\n{line}\n") } else { format!("{line}\n") };
        // A full disk may take half of the line.
        (&self.file).write_all(text.as_bytes()).inspect_err(|_| drop(self.file.set_len(length)))
    }

    /// Copies the file into `aside`, and replaces it with its readable lines in one step.
    pub fn repair(self, aside: &Path) -> Result<(Self, PathBuf), StoreError> {
        let mut text = format!("{HEADER}{VERSION}\n");
        self.read(|line| text += &format!("{line}\n"))?;
        fs::create_dir_all(aside)?;
        let name = format!("{}-", self.path.file_stem().unwrap_or_default().to_string_lossy());
        let mut copy = tempfile::Builder::new().prefix(&name).suffix(".txt").tempfile_in(aside)?;
        (&self.file).rewind()?;
        io::copy(&mut &self.file, &mut copy)?;
        let mut repaired = NamedTempFile::new_in(aside)?;
        repaired.write_all(text.as_bytes())?;
        copy.as_file().sync_all().and_then(|()| repaired.as_file().sync_all())?;
        let (_, kept) = copy.keep().map_err(io::Error::from)?;
        // Windows replaces no file that is open.
        let path = self.path.clone();
        drop(self);
        repaired.persist(&path).map_err(io::Error::from)?;
        Ok((Self::open(path)?, kept))
    }

    /// Whether `text` starts with this version's header; an error if with a later one's.
    fn check_version(&self, text: &str) -> Result<bool, StoreError> {
        let version =
            text.lines().next().and_then(|line| line.strip_prefix(HEADER)?.split(' ').next()?.parse::<u32>().ok());
        match version {
            Some(newer) if newer > VERSION => Err(StoreError::Newer(self.path.clone())),
            _ => Ok(version == Some(VERSION)),
        }
    }

    fn text_from(&self, start: SeekFrom, most: u64) -> io::Result<String> {
        let (mut file, mut bytes) = (&self.file, Vec::new());
        file.seek(start)?;
        file.take(most).read_to_end(&mut bytes)?;
        // Notepad may have added a byte order mark.
        if bytes.starts_with("\u{FEFF}".as_bytes()) {
            bytes.drain(..3);
        }
        Ok(String::from_utf8(bytes).unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into_owned()))
    }
}

impl Drop for Log {
    /// Closing would not be enough while a child process, just forked, holds a copy of the file.
    fn drop(&mut self) {
        let _ = self.file.unlock();
    }
}
