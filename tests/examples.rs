//! Runs each `functions/<name>/examples/<example>/input.yaml`, with the `config.yaml` beside it if there is one.
//!
//! What changes must be `expected.diff`, and what is reported `expected.stderr`. `UPDATE_EXPECTED=1` rewrites both.

#[path = "support/generated.rs"]
mod generated;
mod support;

use std::path::Path;

use generated::{assert_current, diff};

datatest_stable::harness! {
    { test = example, root = "functions", pattern = r"^[^/]+/examples/[^/]+/input\.yaml$" },
}

fn example(path: &Path, input: String) -> datatest_stable::Result<()> {
    let folder = path.parent().ok_or("no folder")?;
    let function = folder.iter().nth_back(2).and_then(|name| name.to_str()).ok_or("no function")?;
    let config = folder.join("config.yaml");
    let arguments = if config.exists() { vec!["--config", config.to_str().ok_or("not UTF-8")?] } else { vec![] };

    let first = support::run(function, &arguments, input.as_str());
    assert_current(&folder.join("expected.stderr"), &first.stderr);
    if first.stderr.starts_with("error: ") {
        assert_eq!((first.exit, first.stdout.as_str()), (Some(1), ""), "an error must stop the pipe");
        assert_current(&folder.join("expected.diff"), "");
        return Ok(());
    }
    let output = first.success();
    assert_current(&folder.join("expected.diff"), &diff(&input, &output, ["input.yaml", "output.yaml"]));

    let again = support::run(function, &arguments, output.as_str()).success();
    assert!(again == output, "a second render changed the output\n{}", diff(&output, &again, ["first", "second"]));
    Ok(())
}
