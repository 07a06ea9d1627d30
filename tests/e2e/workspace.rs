//! A temporary folder in which tools run, with the five functions on `PATH`.

#![allow(dead_code)]

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, iter};

use tempfile::TempDir;

use crate::support::{self, Run};

pub struct Workspace(TempDir);

impl Workspace {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders above it.
    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// A command that starts in the folder. `$REPOSITORY` is the checkout.
    pub fn command(&self, program: &str) -> Command {
        let binaries = support::binary(support::FUNCTIONS[0]).parent().map(Path::to_owned).unwrap();
        let inherited = env::var_os("PATH").unwrap_or_default();
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("PATH", env::join_paths(iter::once(binaries).chain(env::split_paths(&inherited))).unwrap())
            .env("REPOSITORY", support::repository())
            .env_remove("RUST_LOG")
            .stdin(Stdio::null());
        command
    }

    /// Runs a bash script, which stops at the first command that fails. A missing tool fails the test.
    #[track_caller]
    pub fn try_sh(&self, script: &str) -> Run {
        let output = self.command("bash").args(["-euo", "pipefail", "-c", script]).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!stderr.contains("command not found"), "a tool is not on PATH: {stderr}");
        Run { exit: output.status.code(), stdout, stderr }
    }

    /// What a script that must succeed prints.
    #[track_caller]
    pub fn sh(&self, script: &str) -> String {
        let run = self.try_sh(script);
        assert_eq!(run.exit, Some(0), "{script}\n{}", run.stderr);
        run.stdout
    }
}
