//! Runs each `functions/<name>/examples/<example>/input.yaml`, with the `config.yaml` beside it if there is one.
//!
//! What changes must be `expected.diff`, and what is reported `expected.stderr`. `UPDATE_EXPECTED=1` rewrites both.

use std::path::Path;

use crate::support::data_files::check_each;
use crate::support::generated::assert_current;
use crate::support::{assert_same_text, diff, files, repository, run_example};

#[test]
fn examples() {
    check_each(files(&repository().join("functions"), "/input.yaml"), example);
}

fn example(path: &Path, input: &str) {
    let folder = path.parent().unwrap();
    let first = run_example(folder, input);
    assert_current(&folder.join("expected.stderr"), &first.stderr);
    if first.stderr.starts_with("error: ") {
        assert_eq!((first.exit, first.stdout.as_str()), (Some(1), ""), "an error must stop the pipe");
        assert_current(&folder.join("expected.diff"), "");
        return;
    }
    let output = first.success();
    assert_current(&folder.join("expected.diff"), &diff(input, &output, ["input.yaml", "output.yaml"]));

    assert_same_text(&output, &run_example(folder, &output).success(), "a second render changed the output");
}
