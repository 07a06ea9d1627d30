//! Runs each `functions/<name>/examples/<example>/input.yaml`, with the `config.yaml` beside it if there is one.
//!
//! What changes must be `expected.diff`, and what is reported `expected.stderr`. `UPDATE_EXPECTED=1` rewrites both.

mod support;

use std::path::Path;

use support::generated::assert_current;
use support::{assert_same_text, diff, run_example};

datatest_stable::harness! {
    { test = example, root = "functions", pattern = r"^[^/]+/examples/[^/]+/input\.yaml$" },
}

fn example(path: &Path, input: String) -> datatest_stable::Result<()> {
    let folder = path.parent().ok_or("no folder")?;
    let first = run_example(folder, &input);
    assert_current(&folder.join("expected.stderr"), &first.stderr);
    if first.stderr.starts_with("error: ") {
        assert_eq!((first.exit, first.stdout.as_str()), (Some(1), ""), "an error must stop the pipe");
        assert_current(&folder.join("expected.diff"), "");
        return Ok(());
    }
    let output = first.success();
    assert_current(&folder.join("expected.diff"), &diff(&input, &output, ["input.yaml", "output.yaml"]));

    assert_same_text(&output, &run_example(folder, &output).success(), "a second render changed the output");
    Ok(())
}
