//! It edits people's files, so a failure changes none, and none is ever half written.

use std::fs;
use std::os::unix::fs::MetadataExt;

use super::{RENDERED_SERVICE, SERVICE, SETTINGS, TENANT, assert_fails, folder};
use crate::support::workspace::Workspace;

/// Two files that a render changes. `b.yaml` is over 2 KiB.
fn two_services() -> Workspace {
    let long = SERVICE.replace("web", "other") + &"# More.\n".repeat(300);
    folder(&[("app/a.yaml", SERVICE), ("app/b.yaml", &long), ("app/tenant.yaml", TENANT)])
}

#[track_caller]
fn assert_changes_nothing(workspace: &Workspace, script: &str, reason: &str) {
    let state = || workspace.sh("ls -Ai app; cat app/*");
    let before = state();
    assert_fails(&workspace.try_sh(script), 1, reason);
    assert_eq!(state(), before);
}

#[test]
fn a_file_keeps_its_mode_its_line_endings_and_its_bom() {
    let as_saved = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let workspace = folder(&[("web.yaml", &as_saved(SERVICE)), ("tenant.yaml", TENANT)]);
    let metadata = |name| fs::metadata(workspace.path(name)).unwrap();
    let untouched = metadata("tenant.yaml");
    workspace.sh("chmod 750 web.yaml; preadmit render");
    assert_eq!((workspace.read("web.yaml"), metadata("web.yaml").mode() & 0o777), (as_saved(RENDERED_SERVICE), 0o750));
    let still = metadata("tenant.yaml");
    assert_eq!((still.ino(), still.modified().unwrap()), (untouched.ino(), untouched.modified().unwrap()));
}

#[test]
fn a_symbolic_link_stays_one_and_counts_once() {
    let workspace = folder(&[("shared/web.yaml", SERVICE), ("app/tenant.yaml", TENANT)]);
    workspace.sh("ln -s ../shared/web.yaml app/web.yaml");
    assert_eq!(workspace.sh("preadmit render --stdout").matches("kind: Service").count(), 1);
    workspace.sh("preadmit render app; test -L app/web.yaml");
    assert_eq!(workspace.read("shared/web.yaml"), RENDERED_SERVICE);
}

#[test]
fn two_packages_may_share_a_file_only_if_they_agree_on_it() {
    let other_tenant = TENANT.replace("team: oil", "team: gas");
    let workspace =
        folder(&[("app/web.yaml", SERVICE), ("app/tenant.yaml", TENANT), ("other/tenant.yaml", &other_tenant)]);
    workspace.sh("ln -s ../app/web.yaml other/web.yaml");
    assert_changes_nothing(&workspace, "preadmit render app other", "[file-changed]");
    workspace.write("other/tenant.yaml", TENANT);
    assert!(workspace.sh("preadmit render app other app 2>&1").ends_with("1 file changed\n"));
}

#[test]
fn a_loop_of_links_ends() {
    let workspace = two_services();
    workspace.sh("ln -s .. app/up");
    assert_eq!(workspace.check("app"), ["app/up info passed-over"]);
    workspace.sh("rm app/up; ln -s self.yaml self.yaml");
    assert_changes_nothing(&workspace, "preadmit render", "self.yaml: error: ");
}

#[test]
fn a_read_only_file_stops_the_whole_render() {
    let workspace = two_services();
    workspace.sh("chmod a-w app/b.yaml");
    assert_changes_nothing(&workspace, "preadmit render", "app/b.yaml:1:1: error: cannot write the file");
}

/// A limit on the size of files makes a write fail midway, as a full disk does.
#[test]
fn a_write_that_fails_midway_changes_no_file_and_leaves_none_behind() {
    let workspace = two_services();
    assert_changes_nothing(&workspace, "trap '' XFSZ; ulimit -f 1; preadmit render", "[unwritable-output]");
    assert_changes_nothing(&workspace, "preadmit render --stdout > /dev/full", "[unwritable-output]");
}

#[test]
fn a_file_that_changes_during_the_run_is_not_overwritten() {
    let workspace = two_services();
    // On one thread it reads the files in order, so it opens the pipe once it has read the others.
    let run = workspace.try_sh(
        "mkfifo tenant
        { exec 3> tenant; echo '# Edited.' >> app/b.yaml; cat app/tenant.yaml >&3; } &
        RAYON_NUM_THREADS=1 preadmit render app/a.yaml app/b.yaml tenant",
    );
    assert_fails(&run, 1, "app/b.yaml:1:1: error: the file has changed since it was read");
    assert!(workspace.read("app/b.yaml").ends_with("# Edited.\n"));
    assert_eq!(
        (workspace.read("app/a.yaml"), workspace.sh("ls -A app")),
        (SERVICE.into(), "a.yaml\nb.yaml\ntenant.yaml\n".into())
    );
}

#[test]
fn a_linked_file_that_one_package_would_leave_is_not_changed_for_the_other() {
    let workspace = two_services();
    workspace.write("other/settings.yaml", SETTINGS);
    workspace.sh("ln -s ../app/a.yaml other/a.yaml");
    for paths in ["app other", "other app"] {
        assert_changes_nothing(&workspace, &format!("preadmit render {paths}"), "[file-changed]");
    }
}
