//! Paths in a container.

/// `path` without empty, `.` and `..` steps.
pub fn clean_path(path: &str) -> String {
    let mut steps = Vec::new();
    for step in path.split('/') {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    [if path.starts_with('/') { "/" } else { "" }, &steps.join("/")].concat()
}
