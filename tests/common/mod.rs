//! Runs the real binary in a home folder of its own.
#![allow(dead_code, reason = "each test program uses a part")]

#[cfg(unix)]
pub mod pty;

use std::{
    ffi::OsString,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use tempfile::TempDir;

pub const BULLCOW: &str = env!("CARGO_BIN_EXE_bullcow");

/// Also the working folder, so the project's own config.toml plays no part.
pub struct Home(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn command(&self, args: &str) -> Command {
        self.command_of(BULLCOW.as_ref(), args)
    }

    pub fn command_of(&self, program: &Path, args: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(args.split_whitespace())
            .current_dir(self.0.path())
            .env_clear()
            .envs(self.environment());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str) -> Ran {
        self.feed(args, "")
    }

    pub fn feed(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        // The game may end before it has read everything.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    pub fn json(&self, args: &str) -> serde_json::Value {
        let ran = self.run(&format!("{args} --json"));
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
    }

    #[cfg(unix)]
    pub fn open(&self, args: &str) -> pty::Pty {
        self.open_program(BULLCOW, args.split_whitespace())
    }

    /// Runs `setup` in a shell first.
    #[cfg(unix)]
    pub fn open_after(&self, setup: &str, args: &str) -> pty::Pty {
        self.open_program(
            "/bin/sh",
            ["-c", &format!("{setup}; exec \"$0\" {args}"), BULLCOW],
        )
    }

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
        self.environment()
            .into_iter()
            .for_each(|(name, value)| command.env(name, value));
        pty::Pty::spawn(command)
    }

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
