//! Files that a test derives, and that `UPDATE_EXPECTED=1` rewrites.

use std::fs;
use std::path::Path;

use super::diff;

/// Fails unless the file holds `actual`. No file stands for no text.
#[track_caller]
pub fn assert_current(path: &Path, actual: &str) {
    let stored = fs::read_to_string(path).unwrap_or_default();
    if stored == actual {
        return;
    }
    assert!(
        std::env::var_os("UPDATE_EXPECTED").is_some_and(|value| value == "1"),
        "{} is out of date; rewrite it with UPDATE_EXPECTED=1\n{}",
        path.display(),
        diff(&stored, actual, ["stored", "actual"])
    );
    if actual.is_empty() { fs::remove_file(path) } else { fs::write(path, actual) }.unwrap();
}
