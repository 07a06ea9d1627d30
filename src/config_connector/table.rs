//! The compiled-in table, `table.txt`, which `tools/config_connector_table` writes.
//!
//! After the header, each line is a kind, a word and a JSON value: one `kind`, then each `mapping` and `field`. The
//! lines are sorted by kind, so a run finds and parses only the kinds that it meets.

use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;

use super::cloud_kind::CloudKind;
use super::service_mapping::ResourceConfig;

const TABLE: &str = include_str!("table.txt");

static PARSED: LazyLock<Mutex<FxHashMap<&str, &CloudKind>>> = LazyLock::new(Mutex::default);

impl CloudKind {
    /// The kind of this name. No two of Config Connector's groups share one.
    pub fn named(name: &str) -> Option<&'static Self> {
        let mut parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(kind) = parsed.get(name) {
            return Some(kind);
        }
        let mut rows = from_first_line_of(name).lines().map(Row::of).take_while(|row| row.kind == name);
        let first = rows.next()?;
        let kind: &mut Self = Box::leak(first.parse());
        let group: &str = kind.group.clone().leak();
        for row in rows {
            match row.word {
                "mapping" => kind.entries.push(row.parse::<ResourceConfig>().into_entry(group)),
                _ => kind.fields.push(row.parse()),
            }
        }
        parsed.insert(first.kind, kind);
        parsed.get(name).copied()
    }

    /// The kind of this name, if it is in `group`.
    pub fn of(group: &str, name: &str) -> Option<&'static Self> {
        Self::named(name).filter(|kind| kind.group == group)
    }
}

struct Row {
    kind: &'static str,
    word: &'static str,
    json: &'static str,
}

impl Row {
    fn of(line: &'static str) -> Self {
        let mut parts = line.splitn(3, ' ');
        let mut next = || parts.next().unwrap_or_default();
        Self { kind: next(), word: next(), json: next() }
    }

    fn parse<T: DeserializeOwned>(&self) -> T {
        serde_json::from_str(self.json).expect("a test parses the whole table")
    }
}

/// The table from the first line whose kind is not less than `name`.
fn from_first_line_of(name: &str) -> &'static str {
    let (mut low, mut high) = (TABLE.find('\n').map_or(0, |end| end + 1), TABLE.len());
    while low < high {
        let start = memchr::memrchr(b'\n', &TABLE.as_bytes()[..low.midpoint(high)]).map_or(0, |end| end + 1);
        let line = TABLE[start..].split_inclusive('\n').next().unwrap_or_default();
        if Row::of(line).kind < name {
            low = start + line.len();
        } else {
            high = start;
        }
    }
    &TABLE[low..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_found_and_parsed() {
        let rows: Vec<_> = TABLE.lines().skip(1).map(Row::of).collect();
        assert!(rows.len() > 2000);
        for rows in rows.chunk_by(|one, other| one.kind == other.kind) {
            let kind = CloudKind::named(rows[0].kind).unwrap();
            assert_eq!(1 + kind.entries.len() + kind.fields.len(), rows.len(), "{}", rows[0].kind);
        }
    }

    #[test]
    fn a_name_that_is_no_kind_finds_nothing() {
        for name in ["", "#", "Compute", "ComputeNetwork kind", "ComputeNetworkk", "zone", "é"] {
            assert!(CloudKind::named(name).is_none(), "{name}");
        }
    }
}
