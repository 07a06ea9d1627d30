//! Each declared code is in the manual and pinned by a case. `UPDATE_EXPECTED=1` rewrites the manual's tables.

use std::collections::BTreeSet;
use std::path::Path;

use crate::support::{files, generated, list, load, read, repository};
use preadmit::functions::{self, Code, SHARED_CODES};

const TABLE_HEADER: &str = "| Code | Severity | Cause | Fix |\n";

/// Fails unless the table that opens with [`TABLE_HEADER`] lists `codes`.
#[track_caller]
fn assert_table_is_current(page: &Path, codes: &[Code]) {
    let text = read(page);
    let Some((before, rest)) = text.split_once(TABLE_HEADER) else {
        panic!("{} needs the line {TABLE_HEADER}", page.display());
    };
    let mut current = format!("{before}{TABLE_HEADER}|---|---|---|---|\n");
    for Code { id, severity, summary, fix, .. } in codes {
        current += &format!("| `{id}` | {severity} | {summary} | {fix} |\n");
    }
    current.extend(rest.split_inclusive('\n').skip_while(|line| line.starts_with('|')));
    generated::assert_current(page, &current);
}

#[test]
fn the_manual_lists_the_declared_codes() {
    assert_table_is_current(&repository().join("docs/reference.md"), SHARED_CODES);
    assert_table_is_current(&repository().join("docs/command.md"), preadmit::cli::codes::ALL);
    for function in functions::ALL {
        assert_table_is_current(&repository().join("functions").join(function.name).join("README.md"), function.codes);
    }
}

/// The codes that a function's cases expect. An expected error or warning must name one.
fn pinned_codes(function: &str) -> BTreeSet<String> {
    let mut pinned = BTreeSet::new();
    for path in files(&repository().join("testdata").join(function), ".yaml") {
        let case = load(&read(&path));
        for result in list(&case["expect"]["results"]) {
            match result["code"].as_str() {
                Some(code) => _ = pinned.insert(code.to_owned()),
                None => assert_eq!(result["severity"], "info", "{} expects a result with no code", path.display()),
            }
        }
    }
    pinned
}

#[test]
fn cases_pin_every_declared_code_and_no_other() {
    let ids = |codes: &[Code]| codes.iter().map(|code| code.id.to_owned()).collect::<BTreeSet<_>>();
    for function in functions::ALL {
        let (own, pinned) = (ids(function.codes), pinned_codes(function.name));
        let unpinned = &own - &pinned;
        assert!(unpinned.is_empty(), "no case of {} expects {unpinned:?}", function.name);
        let undeclared = &(&pinned - &own) - &ids(SHARED_CODES);
        assert!(undeclared.is_empty(), "{} does not declare {undeclared:?}", function.name);
    }
}
