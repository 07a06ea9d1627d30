//! What a child is given: a clean environment, no `git` and no network.
//!
//! The tools get only files that need no network. The guards here are for what that check may miss.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::{env, io, iter};

use crate::cli::interrupt::{Scratch, Supervised};

/// A version manager's shim needs the home folder to find the real program. Windows needs the rest to start one.
const INHERITED_VARIABLES: [&str; 4] = ["HOME", "USERPROFILE", "SYSTEMROOT", "TEMP"];
/// These point into an empty folder, so that the user's plugins, caches and clusters play no part.
const PRIVATE_PATHS: [&str; 5] =
    ["HELM_CACHE_HOME", "HELM_CONFIG_HOME", "HELM_DATA_HOME", "KUBECONFIG", "KUSTOMIZE_PLUGIN_HOME"];
/// No one can listen on port 0. Where the system has no sandbox, this still stops the tools' HTTP clients.
const DEAD_PROXY: &str = "http://127.0.0.1:0";

/// Go's monitor thread wakes many times in a millisecond, which takes a tenth of a short build. This spaces that out.
#[cfg(target_os = "linux")]
const TIMER_SLACK_NANOSECONDS: Option<std::num::NonZeroU64> = std::num::NonZeroU64::new(2_000_000);

/// It must outlive the children that it starts.
pub struct Sandbox {
    home: Scratch,
    path: OsString,
}

impl Sandbox {
    /// Children that run at the same time share one, since they write nothing into it.
    pub fn shared() -> io::Result<Arc<Self>> {
        static IN_USE: Mutex<Weak<Sandbox>> = Mutex::new(Weak::new());
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sandbox) = in_use.upgrade() {
            return Ok(sandbox);
        }
        let sandbox = Arc::new(Self::new()?);
        *in_use = Arc::downgrade(&sandbox);
        Ok(sandbox)
    }

    fn new() -> io::Result<Self> {
        let home = Scratch::new()?;
        // A shim needs the rest of `PATH`, so `git` is hidden behind a program that fails.
        #[cfg(unix)]
        if let Some(failing) = find_program("false") {
            std::os::unix::fs::symlink(failing, home.path().join("git"))?;
        }
        let folders = iter::once(home.path().to_owned()).chain(program_folders());
        Ok(Self { path: env::join_paths(folders).map_err(io::Error::other)?, home })
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = if cfg!(target_os = "macos") {
            let mut command = Command::new("/usr/bin/sandbox-exec");
            command.args(["-p", "(version 1) (allow default) (deny network*)"]).arg(program);
            command
        } else {
            Command::new(program)
        };
        command.env_clear();
        for name in INHERITED_VARIABLES {
            if let Some(value) = env::var_os(name) {
                command.env(name, value);
            }
        }
        for name in PRIVATE_PATHS {
            command.env(name, self.home.path().join(name));
        }
        command.env("PATH", &self.path).env("TMPDIR", self.home.path()).env("KUBERC", "off");
        // A build is short and makes much garbage, so by default Go collects it too often.
        command.env("GOGC", "300");
        // The other cores have builds of their own.
        command.env("GOMAXPROCS", "1");
        command.env("HTTP_PROXY", DEAD_PROXY).env("HTTPS_PROXY", DEAD_PROXY).env("GIT_ALLOW_PROTOCOL", "none");
        command
    }
}

/// The folders of `PATH`. A relative one is made absolute, or the child would resolve it among a repository's files.
fn program_folders() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).filter_map(|folder| std::path::absolute(folder).ok()).collect()
}

pub fn find_program(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    program_folders().iter().map(|folder| folder.join(&file)).find(|path| path.is_file())
}

/// A seccomp filter and a timer slack bind the thread that sets them and that thread's children, and need no privilege.
#[cfg(target_os = "linux")]
pub fn spawn_offline(command: &mut Command) -> io::Result<Supervised> {
    let spawned = std::thread::scope(|scope| {
        let spawner = scope.spawn(|| {
            if let Err(error) = deny_sockets() {
                tracing::debug!("the system has no seccomp, so only the proxy settings keep a build offline: {error}");
            }
            _ = rustix::thread::set_current_timer_slack(TIMER_SLACK_NANOSECONDS);
            Supervised::spawn(command)
        });
        spawner.join()
    });
    spawned.unwrap_or_else(|_| Err(io::Error::other("the thread that starts it failed")))
}

#[cfg(target_os = "linux")]
fn deny_sockets() -> Result<(), seccompiler::Error> {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    // io_uring can open a socket without the call `socket`.
    let denied = [(libc::SYS_socket, Vec::new()), (libc::SYS_io_uring_setup, Vec::new())];
    let refusal = SeccompAction::Errno(libc::EACCES.unsigned_abs());
    let filter = SeccompFilter::new(denied.into(), SeccompAction::Allow, refusal, env::consts::ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

#[cfg(not(target_os = "linux"))]
pub fn spawn_offline(command: &mut Command) -> io::Result<Supervised> {
    Supervised::spawn(command)
}
