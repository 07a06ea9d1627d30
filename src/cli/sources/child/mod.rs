//! The one way to run kustomize or Helm: in a sandbox, and within limits of time and output.

mod sandbox;

use std::ffi::OsStr;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fmt, thread};

use self::sandbox::{Sandbox, find_program, spawn_offline};
use crate::cli::interrupt;

const LIMITS: Limits = Limits { time: Duration::from_secs(120), output_bytes: 256 << 20 };

static KUSTOMIZE: LazyLock<Option<PathBuf>> = LazyLock::new(|| find_program("kustomize"));
static KUBECTL: LazyLock<Option<PathBuf>> = LazyLock::new(|| find_program("kubectl"));
static HELM: LazyLock<Option<PathBuf>> = LazyLock::new(|| find_program("helm"));

#[derive(Clone, Copy, Debug)]
pub enum Tool {
    /// `kustomize build`, or else `kubectl kustomize`.
    Kustomize,
    Helm,
}

impl Tool {
    /// The program, and the arguments that come first.
    fn command_line(self) -> Option<(&'static Path, &'static [&'static str])> {
        match self {
            Self::Kustomize if KUSTOMIZE.is_some() => Some((KUSTOMIZE.as_deref()?, &["build"])),
            Self::Kustomize => Some((KUBECTL.as_deref()?, &["kustomize"])),
            Self::Helm => Some((HELM.as_deref()?, &[])),
        }
    }
}

impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Kustomize => "kustomize",
            Self::Helm => "helm",
        })
    }
}

#[derive(Debug)]
pub enum ChildError {
    Missing(Tool),
    TimedOut(Tool),
    TooMuchOutput(Tool),
    Io(Tool, io::Error),
    /// It exited with an error. `stderr` may quote the files that it read.
    Failed {
        tool: Tool,
        stderr: String,
    },
}

impl fmt::Display for ChildError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fix = "look for a loop, or split the package";
        match self {
            Self::Missing(Tool::Kustomize) => {
                write!(f, "cannot run kustomize or kubectl: neither is on PATH; install one")
            }
            Self::Missing(tool) => write!(f, "cannot run {tool}: it is not on PATH; install it"),
            Self::TimedOut(tool) => write!(f, "{tool} was stopped after {} seconds; {fix}", LIMITS.time.as_secs()),
            Self::TooMuchOutput(tool) => write!(f, "{tool} printed over {} MiB; {fix}", LIMITS.output_bytes >> 20),
            Self::Io(tool, error) => write!(f, "cannot run {tool}: {error}"),
            Self::Failed { tool, stderr } => write!(f, "{tool} failed: {}", stderr.trim()),
        }
    }
}

#[derive(Clone, Copy)]
struct Limits {
    time: Duration,
    /// For each of stdout and stderr.
    output_bytes: u64,
}

/// Runs `tool` in `folder`, and gives what it prints. No shell reads the arguments.
pub fn run(tool: Tool, folder: &Path, arguments: &[impl AsRef<OsStr>]) -> Result<String, ChildError> {
    let (program, first_arguments) = tool.command_line().ok_or(ChildError::Missing(tool))?;
    let sandbox = Sandbox::shared().map_err(|error| ChildError::Io(tool, error))?;
    let mut command = sandbox.command(program);
    command.args(first_arguments).args(arguments).current_dir(folder);
    run_command(tool, command, LIMITS)
}

/// What kustomize says about the schema that it has built in. kubectl cannot be asked.
pub fn kustomize_schema_info() -> Option<String> {
    let sandbox = Sandbox::shared().ok()?;
    let mut command = sandbox.command(KUSTOMIZE.as_deref()?);
    command.args(["openapi", "info"]);
    run_command(Tool::Kustomize, command, LIMITS).ok()
}

fn run_command(tool: Tool, mut command: Command, limits: Limits) -> Result<String, ChildError> {
    let io_error = |error| ChildError::Io(tool, error);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = spawn_offline(&mut command).map_err(io_error)?;
    let id = child.0.id();

    let (stdout, stderr) = (child.0.stdout.take(), child.0.stderr.take());
    let (running, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let timer = scope.spawn(move || {
            let is_late = ended.recv_timeout(limits.time) == Err(RecvTimeoutError::Timeout);
            if is_late {
                interrupt::kill(id);
            }
            is_late
        });
        let stderr = scope.spawn(move || read_output(tool, stderr, id, limits));
        let stdout = read_output(tool, stdout, id, limits);
        let stderr = stderr.join().unwrap_or_else(|_| Ok(String::new()));
        let status = child.0.wait();
        drop(running);

        if timer.join().unwrap_or_default() {
            return Err(ChildError::TimedOut(tool));
        }
        let (stdout, stderr) = (stdout?, stderr?);
        if status.map_err(io_error)?.success() { Ok(stdout) } else { Err(ChildError::Failed { tool, stderr }) }
    })
}

/// Reads a pipe to its end, or kills the child once that is past the limit.
fn read_output(tool: Tool, pipe: Option<impl Read>, child: u32, limits: Limits) -> Result<String, ChildError> {
    let mut bytes = Vec::new();
    if let Some(pipe) = pipe {
        pipe.take(limits.output_bytes + 1).read_to_end(&mut bytes).map_err(|error| ChildError::Io(tool, error))?;
    }
    if bytes.len() as u64 > limits.output_bytes {
        interrupt::kill(child);
        return Err(ChildError::TooMuchOutput(tool));
    }
    String::from_utf8(bytes).map_err(|error| ChildError::Io(tool, io::Error::other(error)))
}

#[cfg(all(test, unix))]
mod tests {
    use std::env;
    use std::net::TcpListener;

    use super::*;

    fn bash(script: &str, limits: Limits) -> Result<String, ChildError> {
        let sandbox = Sandbox::shared().unwrap();
        let mut command = sandbox.command(&find_program("bash").unwrap());
        command.args(["-c", script]);
        run_command(Tool::Helm, command, limits)
    }

    #[test]
    fn a_child_cannot_reach_a_listener_that_its_parent_can() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let script = format!("echo > /dev/tcp/127.0.0.1/{}", listener.local_addr().unwrap().port());
        assert!(matches!(bash(&script, LIMITS), Err(ChildError::Failed { .. })));
        assert!(listener.accept().is_err());

        assert!(Command::new("bash").args(["-c", &script]).status().unwrap().success());
        assert!(listener.accept().is_ok());
    }

    #[test]
    fn a_child_has_no_git_and_none_of_our_variables() {
        assert!(env::var_os("CARGO_MANIFEST_DIR").is_some());
        let said = bash(r#"git status &> /dev/null || echo "$? [$CARGO_MANIFEST_DIR]""#, LIMITS);
        assert_eq!(said.unwrap(), "1 []\n");
    }

    #[test]
    fn a_child_that_never_ends_is_stopped_with_its_own_children() {
        let limits = Limits { time: Duration::from_millis(50), ..LIMITS };
        for script in ["sleep 1000 & sleep 1000", "exec >&- 2>&-; sleep 1000"] {
            assert!(matches!(bash(script, limits), Err(ChildError::TimedOut(_))), "{script}");
        }
    }

    #[test]
    fn a_child_that_prints_without_end_is_stopped() {
        let limits = Limits { output_bytes: 1000, ..LIMITS };
        for script in ["yes; sleep 1000", "yes >&2; sleep 1000"] {
            assert!(matches!(bash(script, limits), Err(ChildError::TooMuchOutput(_))), "{script}");
        }
    }
}
