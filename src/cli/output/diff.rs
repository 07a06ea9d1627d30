//! A change as a unified diff that `git apply` takes.

use std::io::{self, Write};
use std::path::MAIN_SEPARATOR;
use std::time::Duration;

use similar::{Algorithm, TextDiff};

use crate::cli::evaluate::RenderedFile;

/// After this the diff is still right, but may be longer than it need be.
const PATIENCE: Duration = Duration::from_secs(5);

pub fn write(change: &RenderedFile, out: &mut impl Write) -> io::Result<()> {
    let path = &change.shown_path;
    let [old_name, new_name] = ["a/", "b/"].map(|prefix| quoted_for_git(prefix, path.as_os_str().as_encoded_bytes()));
    // To git, only a line feed ends a line.
    let [before, after] =
        [change.before.source(), &change.after].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    // This algorithm keeps an inserted list entry whole, where Myers' borrows lines from its neighbours.
    let mut config = TextDiff::configure();
    let diff =
        config.algorithm(Algorithm::Patience).timeout(PATIENCE).newline_terminated(true).diff_slices(&before, &after);
    diff.unified_diff().header(&old_name, &new_name).to_writer(out)
}

/// In quotes and with octal escapes, if it has anything but printable ASCII.
fn quoted_for_git(prefix: &str, path: &[u8]) -> String {
    let mut written = prefix.to_owned();
    for &byte in path {
        match byte {
            _ if char::from(byte) == MAIN_SEPARATOR => written.push('/'),
            b'"' | b'\\' | ..b' ' | 0x7f.. => written += &format!("\\{byte:03o}"),
            _ => written.push(byte.into()),
        }
    }
    if written.contains('\\') { format!("\"{written}\"") } else { written }
}
