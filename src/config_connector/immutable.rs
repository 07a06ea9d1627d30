//! The compiled-in table `immutable.txt`, which `tools/config_connector_table` writes.
//!
//! After the header, each line is a kind and its immutable fields. It is apart from `table.txt`, which other
//! functions read.

const TABLE: &str = include_str!("immutable.txt");

/// The fields of `kind` that cannot change, each as its keys below `spec` with dots between them.
pub(crate) fn immutable_fields(kind: &str) -> impl Iterator<Item = &'static str> {
    let fields = TABLE.lines().find_map(|line| line.strip_prefix(kind)?.strip_prefix(' '));
    fields.unwrap_or_default().split_whitespace()
}
