//! Paths as the command holds them, which is real and absolute, and as it shows them.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::LazyLock;

/// The name of piped input.
pub const STDIN: &str = "<stdin>";

pub static WORKING_FOLDER: LazyLock<PathBuf> = LazyLock::new(|| real(Path::new(".")));

/// With every link followed. A path that leads to no file stays as it is, and fails when it is read.
pub fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// The way from `folder` to `path`.
pub fn relative(path: &Path, folder: &Path) -> PathBuf {
    match pathdiff::diff_paths(path, folder) {
        Some(way) if way.as_os_str().is_empty() => ".".into(),
        Some(way) => way,
        None => path.to_owned(),
    }
}

/// From the working folder, and with `/` between its parts, as every report format wants it.
pub fn shown(path: &Path) -> String {
    relative(path, &WORKING_FOLDER).to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// As it is shown, for a command that the user may paste. Helm takes a bare `a/b` for a chart of a repository.
pub fn as_argument(path: &Path) -> String {
    let shown = shown(path);
    let path = if shown.starts_with(['.', '/']) { shown } else { format!("./{shown}") };
    let is_plain = path.chars().all(|c| c.is_alphanumeric() || "./_-".contains(c));
    if is_plain { path } else { format!("'{}'", path.replace('\'', r"'\''")) }
}
