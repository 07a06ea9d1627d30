//! Files that a test derives, and that `UPDATE_EXPECTED=1` rewrites.

#![allow(dead_code, reason = "each test crate uses its own part")]

use std::fs;
use std::path::Path;

/// A unified diff, as `git diff` shows it. It is empty if nothing differs.
pub fn diff(before: &str, after: &str, [old_name, new_name]: [&str; 2]) -> String {
    // Patience keeps an inserted list entry whole, where Myers borrows lines from its neighbours.
    let diff = similar::TextDiff::configure().algorithm(similar::Algorithm::Patience).diff_lines(before, after);
    diff.unified_diff().header(old_name, new_name).to_string()
}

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
