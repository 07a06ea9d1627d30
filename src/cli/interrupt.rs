//! What SIGINT and SIGTERM do: wait for a write to finish, stop the children, remove the scratch folders, and exit.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, Once, PoisonError, RwLock};
use std::{fs, io};

use tempfile::TempDir;

/// Work that must not be cut short holds this for reading. The signal's thread takes it for writing, and keeps it.
static GATE: RwLock<()> = RwLock::new(());
static LEFTOVERS: Mutex<Leftovers> = Mutex::new(Leftovers { children: BTreeSet::new(), folders: BTreeSet::new() });

/// What would outlive the process if it ended now.
struct Leftovers {
    children: BTreeSet<u32>,
    folders: BTreeSet<PathBuf>,
}

fn leftovers() -> MutexGuard<'static, Leftovers> {
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` to its end, or never starts it. It must not call this again, since a signal would then block both.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(listen);
    let _gate = GATE.read();
    work()
}

#[cfg(unix)]
fn listen() {
    use signal_hook::consts::{SIGINT, SIGTERM};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else { return };
    std::thread::spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        let _gate = GATE.write();
        let leftovers = leftovers();
        for &child in &leftovers.children {
            kill(child);
        }
        for folder in &leftovers.folders {
            _ = fs::remove_dir_all(folder);
        }
        // A shell stops its script only if the command died of the signal.
        _ = signal_hook::low_level::emulate_default_handler(signal);
    });
}

#[cfg(not(unix))]
fn listen() {}

/// A temporary folder, which is removed when this is dropped and on a signal.
pub struct Scratch {
    folder: Option<TempDir>,
    path: PathBuf,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        uninterrupted(|| {
            let folder = tempfile::Builder::new().prefix("preadmit-").tempdir()?;
            let path = folder.path().canonicalize()?;
            leftovers().folders.insert(path.clone());
            Ok(Self { folder: Some(folder), path })
        })
    }

    /// The folder's real, absolute path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes a file inside the folder, and makes the folders above it.
    pub fn write(&self, relative: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        let relative = relative.as_ref();
        if !relative.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            return Err(io::Error::other(format!("{} leaves the temporary folder", relative.display())));
        }
        let path = self.path.join(relative);
        uninterrupted(|| {
            fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
            fs::write(&path, bytes)
        })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        uninterrupted(|| {
            self.folder = None;
            leftovers().folders.remove(&self.path);
        });
    }
}

/// A child process, which a signal stops together with the processes that it started.
pub struct Supervised(pub Child);

impl Supervised {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        uninterrupted(|| {
            let child = command.spawn()?;
            leftovers().children.insert(child.id());
            Ok(Self(child))
        })
    }
}

impl Drop for Supervised {
    fn drop(&mut self) {
        uninterrupted(|| leftovers().children.remove(&self.0.id()));
    }
}

/// Kills a [`Supervised`] child and its own children.
#[cfg(unix)]
pub fn kill(child: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    if let Some(group) = i32::try_from(child).ok().and_then(Pid::from_raw) {
        _ = kill_process_group(group, Signal::KILL);
    }
}

#[cfg(not(unix))]
pub fn kill(child: u32) {
    _ = Command::new("taskkill").args(["/F", "/T", "/PID", &child.to_string()]).output();
}
