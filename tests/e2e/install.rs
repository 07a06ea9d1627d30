//! `cargo install`, away from the checkout.

use crate::sample::{self, assert_rendered};
use crate::support::FUNCTIONS;
use crate::workspace::Workspace;

/// Both installs keep their dependencies here, from one run to the next.
const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/install");

#[track_caller]
fn assert_installs(workspace: &Workspace, source: &str) {
    workspace.sh(&format!("cargo install --debug --locked --target-dir '{TARGET}' --root installed {source}"));
    let mut wanted = FUNCTIONS;
    wanted.sort_unstable();
    assert_eq!(workspace.sh("ls installed/bin").lines().collect::<Vec<_>>(), wanted);
    workspace.sh(r#"rm -rf source; PATH="$PWD/installed/bin:$PATH" kpt fn render pkg --allow-exec"#);
    assert_rendered(&workspace.manifests("pkg"));
}

// One test, since two builds in one target folder could install each other's binaries.
#[test]
#[ignore = "end-to-end"]
fn an_archive_and_a_git_url_each_give_working_binaries() {
    let workspace = sample::package();
    workspace.copy_repository("source");
    // An archive's files all have one old date, which would pass for already built.
    workspace.sh(
        "cargo package --locked --no-verify --manifest-path source/Cargo.toml --package preadmit --target-dir packed
        rm -rf source; mkdir source
        tar -C source --extract --touch --strip-components 1 --file packed/package/preadmit-*.crate",
    );
    assert_eq!(workspace.sh("find source -name Kptfile"), "", "kpt would run it wherever the archive is unpacked");
    assert_installs(&workspace, "--path source");

    let workspace = sample::package();
    workspace.copy_repository("source");
    assert_installs(&workspace, r#"--git "file://$PWD/source" preadmit"#);
}
