//! Ordinary input in unusual YAML, and files as editors and Windows save them.

use std::fs;

use serde_json::{Value, json};

use super::{FUNCTION, SERVICE, TENANT, assert_refused, run, stream};
use crate::support::{self, FUNCTIONS, assert_same, list, load_all, merge, repository, without_bookkeeping};

fn items_of(text: &str) -> Vec<Value> {
    let items = |document: &Value| document.get("items").map_or(vec![document.clone()], |items| list(items).to_vec());
    load_all(text).iter().flat_map(items).map(|item| without_bookkeeping(&item)).collect()
}

fn comments(text: &str) -> Vec<&str> {
    let mut comments: Vec<_> = text.lines().filter_map(|line| Some(&line[line.find("# ")?..])).collect();
    comments.sort_unstable();
    comments
}

#[test]
fn only_the_intended_text_changes() {
    let folders =
        ["testdata/awkward", "testdata/captured"].map(|folder| fs::read_dir(repository().join(folder)).unwrap());
    let paths: Vec<_> = folders.into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() > 20);
    for path in paths {
        let (before, name) = (fs::read_to_string(&path).unwrap(), path.display().to_string());
        for function in FUNCTIONS.into_iter().filter(|&function| ![FUNCTION, support::VALIDATOR].contains(&function)) {
            assert_eq!(support::run(function, &[], before.as_str()).success(), before, "{function} on {name}");
        }
        let mut wanted = items_of(&before);
        for item in wanted.iter_mut().filter(|item| item["kind"] == "Service") {
            merge(item, &json!({"metadata": {"labels": {"team": "oil", "audited": "yes"}}}));
        }
        let after = run(&[], before.as_str()).success();
        assert_same(&wanted, &items_of(&after), &name);
        assert_eq!(comments(&before), comments(&after), "{name}");
        assert_eq!(run(&[], after.as_str()).success(), after, "a second render of {name}");
    }
}

fn as_people_save_it(text: &str) -> [String; 6] {
    [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        format!("\u{feff}# Saved on Windows.\n---\n{text}").replace('\n', "\r\n"),
        text.trim_end().to_owned(),
        format!("---\n# Nothing here.\n---\n---\n{text}---\n\n"),
        text.replace('\n', "  \n\n"),
    ]
}

#[test]
fn input_and_config_files_read_the_same_however_they_were_saved() {
    let input = stream(&[TENANT, SERVICE]);
    let wanted = items_of(&run(&["tenant=oil"], input.as_str()).success());
    assert_eq!(wanted[1]["metadata"]["labels"], json!({"team": "oil"}));
    for saved in as_people_save_it(&input) {
        assert_same(&wanted, &items_of(&run(&["tenant=oil"], saved.as_str()).success()), &saved);
    }
    let config = tempfile::NamedTempFile::new().unwrap();
    for saved in as_people_save_it("apiVersion: v1\nkind: ConfigMap\ndata:\n  tenant: oil\n") {
        fs::write(&config, &saved).unwrap();
        let output = run(&["--config", config.path().to_str().unwrap()], input.as_str()).success();
        assert_same(&wanted, &items_of(&output), &saved);
    }
}

#[test]
fn other_encodings_are_refused_by_name() {
    let utf16: Vec<u8> = format!("\u{feff}{SERVICE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(&run(&[], utf16), "line 1, column 1: the text is not UTF-8");
    assert_refused(&run(&[], b"a: b\nc: caf\xe9\n"), "line 2, column 7: the text is not UTF-8");
}
