//! The errors of renames that find too many resources, or none.

use rustc_hash::FxHashMap;

use super::index::Names;
use super::named::{MOST_LISTED, Named, listing};
use super::rename_chains::{History, RenameEntry};
use crate::functions::update_name_refs::codes::{NOTHING_TO_RENAME, RENAME_CONFLICT};
use crate::wording::quoted;
use crate::{Path, Problem};

pub fn conflict<'a>(history: &History<'a>, rivals: &[&Named<'a>]) -> Problem {
    let identity = |it: &Named<'a>| (it.group(), it.namespace, it.name);
    let mut copies: FxHashMap<_, Vec<&Named>> = FxHashMap::default();
    for &it in rivals {
        copies.entry(identity(it)).or_default().push(it);
    }
    let duplicates = rivals.iter().filter_map(|it| copies.get(&identity(it))).find(|copies| copies.len() > 1);
    let reason = match duplicates.map(Vec::as_slice) {
        Some(copies @ [first, ..]) => {
            let mut files: Vec<_> = copies.iter().filter_map(|it| it.resource.file()).take(MOST_LISTED).collect();
            files.dedup();
            let files = if files.is_empty() { String::new() } else { format!(", in {}", quoted(&files, " and ")) };
            format!("the package has {} duplicates of {first}{files}; keep one, or run on each alone", copies.len())
        }
        _ => format!(
            "these have them: {}; delete or rename all but one, or narrow the entry with `namespace` or Kind.group",
            listing(rivals)
        ),
    };
    let names = quoted(&history.names, " and ");
    Problem::error(RENAME_CONFLICT, format!("the renames make {names} names of one resource, but {reason}"))
}

pub fn nothing_to_rename<'a>(entry: &RenameEntry<'a>, sought: &[&'a str], names: &Names<'a>) -> Problem {
    let kind = entry.kind;
    let mut bearers = sought.iter().flat_map(|name| names.bearers(Some(kind), name, entry.namespace));
    let fix = match bearers.find(|it| entry.group.is_some_and(|group| group != it.group())) {
        Some(other) => {
            let spelling = [kind, other.group()].join(".");
            format!(
                "if you mean {other}, which is of another group, write the kind as {}",
                spelling.trim_end_matches('.')
            )
        }
        None => "correct the rename, or remove it".to_owned(),
    };
    let (place, sought) = (entry.place(), quoted(sought, " or "));
    let path = entry.index.map(|index| Path::from(["renames"]).join(index)).unwrap_or_default();
    Problem { path, ..Problem::error(NOTHING_TO_RENAME, format!("no {kind}{place} is named {sought}; {fix}")) }
}
