//! Tests whose cases are files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, panic, thread};

/// Runs `check` on each file and its text, in parallel, and fails with the names of all that it fails on.
///
/// The variable `ONLY` limits the run to the paths that hold its text.
#[track_caller]
pub fn check_each(mut paths: BTreeSet<PathBuf>, check: fn(&Path, &str)) {
    assert!(!paths.is_empty(), "there is no file to check");
    if let Ok(only) = env::var("ONLY") {
        paths.retain(|path| path.to_string_lossy().contains(&only));
        eprintln!("ONLY={only} leaves {} files", paths.len());
    }
    let waiting = Mutex::new(paths);
    let next = || waiting.lock().unwrap().pop_first();
    let failed = Mutex::new(BTreeSet::new());
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while let Some(path) = next() {
                    if panic::catch_unwind(|| check(&path, &super::read(&path))).is_err() {
                        eprintln!("That was in {}.", path.display());
                        failed.lock().unwrap().insert(path);
                    }
                }
            });
        }
    });
    let failed = failed.into_inner().unwrap();
    assert!(failed.is_empty(), "these failed: {failed:#?}");
}
