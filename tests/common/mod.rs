//! Runs the real binary in a home folder of its own.
#![allow(dead_code, reason = "each test program uses a part")]

#[cfg(unix)]
pub mod pty;

use std::{
    ffi::OsString,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
};

use tempfile::TempDir;

/// The path of the program under test.
pub const BULLCOW: &str = env!("CARGO_BIN_EXE_bullcow");

/// A temporary home folder. It is the working folder too, so the project's own config.toml plays no
/// part.
pub struct Home(TempDir);

/// The exit status of a finished run, and what it wrote to standard output and standard error.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(output: Output) -> Self {
        Self {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Home {
    /// Makes an empty home folder, which is removed when it is dropped.
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Returns the path of `name` inside the home folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file inside the home folder, and makes the folders that lead to it.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    /// Prepares a run of the game on pipes. `args` is split at white space.
    pub fn command(&self, args: &str) -> Command {
        self.command_of(BULLCOW.as_ref(), args)
    }

    /// Prepares a run of `program` on pipes. `args` is split at white space.
    pub fn command_of(&self, program: &Path, args: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(args.split_whitespace())
            .current_dir(self.0.path())
            .env_clear()
            .envs(self.environment())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs the game to its end with no input.
    pub fn run(&self, args: &str) -> Ran {
        self.feed(args, "")
    }

    /// Runs the game to its end with `input` on standard input.
    pub fn feed(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        // The game may end before it has read everything.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        Ran::of(child.wait_with_output().unwrap())
    }

    /// Runs the game with `--json` added, and parses what it prints.
    pub fn json(&self, args: &str) -> serde_json::Value {
        let ran = self.run(&format!("{args} --json"));
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
    }

    /// Starts the game on a terminal.
    #[cfg(unix)]
    pub fn open(&self, args: &str) -> pty::Pty {
        self.open_program(BULLCOW, args.split_whitespace())
    }

    /// Starts the game on a terminal, from a shell that runs `setup` first.
    #[cfg(unix)]
    pub fn open_after(&self, setup: &str, args: &str) -> pty::Pty {
        let script = format!("{setup}; exec \"$0\" {args}");
        self.open_program("/bin/sh", ["-c", &script, BULLCOW])
    }

    /// Starts `program` on a terminal.
    #[cfg(unix)]
    pub fn open_program<'a>(
        &self,
        program: &str,
        args: impl IntoIterator<Item = &'a str>,
    ) -> pty::Pty {
        let mut command = portable_pty::CommandBuilder::new(program);
        command.args(args);
        command.cwd(self.0.path());
        command.env_clear();
        for (name, value) in self.environment() {
            command.env(name, value);
        }
        pty::Pty::spawn(command)
    }

    /// The whole environment of a run. It keeps every file inside this home folder.
    fn environment(&self) -> [(&'static str, OsString); 6] {
        [
            ("HOME", self.path("").into()),
            ("XDG_CONFIG_HOME", self.path("user").into()),
            ("XDG_DATA_HOME", self.path("data").into()),
            ("APPDATA", self.path("user").into()),
            ("LANG", "en_US.UTF-8".into()),
            ("TERM", "xterm-256color".into()),
        ]
    }
}
