//! Which files are read, and which of them make a package.

use super::{BROKEN_POD, POD, RENDERED_SERVICE, SERVICE, SETTINGS, TENANT, assert_fails, folder};

#[test]
fn ignored_files_hidden_folders_and_other_documents_are_passed_over() {
    let workspace = folder(&[
        (".gitignore", "build/\n"),
        ("app/.krmignore", "*.draft.yaml\n"),
        ("app/build/pod.yaml", BROKEN_POD),
        ("app/pod.draft.yaml", BROKEN_POD),
        ("app/.cache/pod.yaml", BROKEN_POD),
        ("app/pod.txt", BROKEN_POD),
        ("app/other.yaml", "- a list\n---\ntext\n---\nkind: Pod\nmetadata: 3\n---\n# Nothing.\n"),
        ("app/empty.json", ""),
        ("app/web.yaml", SERVICE),
    ]);
    assert_eq!(workspace.check("--strict"), [""; 0]);
    assert_eq!(workspace.check("--strict app"), [""; 0]);
    assert_eq!(workspace.check("app/pod.txt").len(), 1);
}

#[test]
fn a_file_that_does_not_parse_is_an_error_that_says_how_to_ignore_it() {
    let workspace =
        folder(&[("broken.yaml", BROKEN_POD), ("pod.yaml", POD), ("settings.yaml", &format!("{SETTINGS}data: [}}\n"))]);
    // The ConfigMap is not reported missing: it may be in that file.
    let findings = workspace.check("");
    assert_eq!((findings.len(), &*findings[1]), (2, "settings.yaml:6:7 error unreadable-input"), "{findings:?}");
    assert_fails(&workspace.try_sh("preadmit render"), 1, ".krmignore");
}

#[test]
fn a_path_that_holds_no_resource_is_an_error() {
    let workspace =
        folder(&[("app/web.yaml", SERVICE), ("app-docs/values.yaml", "replicas: 3\n"), ("app.d/web.yaml", SERVICE)]);
    assert_eq!(workspace.check("app app.d"), [""; 0]);
    assert_eq!(workspace.check("app app-docs"), ["app-docs error no-resources"]);
    assert_eq!(workspace.check("app/web.yaml app-docs/values.yaml"), ["app-docs/values.yaml error no-resources"]);
    assert_eq!(workspace.check("absent"), ["absent error unreadable-input"]);
}

#[test]
fn each_folder_is_a_package_and_all_files_together_are_one() {
    let workspace = folder(&[("a/pod.yaml", POD), ("b/settings.yaml", SETTINGS)]);
    assert_eq!(workspace.check("a b"), ["a/pod.yaml:11:13 warning missing-target"]);
    assert_eq!(workspace.check("a/pod.yaml b/settings.yaml"), [""; 0]);
    assert_eq!(workspace.check(""), [""; 0]);
}

#[test]
fn an_outermost_kpt_package_is_one_of_its_own() {
    let kptfile = "apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata: {name: app}\n";
    let workspace = folder(&[
        ("app/Kptfile", kptfile),
        ("app/pod.yaml", POD),
        ("app/sub/Kptfile", kptfile),
        ("app/sub/kustomization.yaml", "resources: [settings.yaml]\n"),
        ("app/sub/settings.yaml", SETTINGS),
        ("loose/pod.yaml", POD),
    ]);
    assert_eq!(workspace.check(""), ["loose/pod.yaml:11:13 warning missing-target"]);
    assert_eq!(workspace.check("--as-files"), [""; 0]);
}

#[test]
fn a_chart_is_passed_over_with_a_note_that_gives_the_pipe() {
    let workspace = folder(&[
        ("charts/my shop/Chart.yaml", "name: shop\n"),
        ("charts/my shop/templates/pod.yaml", "{{ if }: ]"),
        ("web.yaml", SERVICE),
    ]);
    for flags in ["--strict", "--as-files"] {
        let said = workspace.sh(&format!("preadmit check {flags}"));
        assert!(
            said.contains("note: ") && said.contains("helm template './charts/my shop' | preadmit check -"),
            "{said}"
        );
    }
    assert_eq!(
        workspace.check("charts"),
        ["charts error no-resources", "charts/my shop/Chart.yaml:1:1 info passed-over"]
    );
}

#[test]
fn a_kustomization_is_edited_in_place_only_as_files() {
    let workspace = folder(&[
        ("app/kustomization.yaml", "resources: [web.yaml]\n"),
        ("app/web.yaml", SERVICE),
        ("app/tenant.yaml", TENANT),
    ]);
    for command in ["render", "render app", "render --diff", "render --check", "rename Service web www"] {
        assert_fails(&workspace.try_sh(&format!("preadmit {command}")), 1, "transformer");
    }
    assert_eq!(workspace.read("app/web.yaml"), SERVICE);
    workspace.sh("preadmit render --as-files");
    assert_eq!(workspace.read("app/web.yaml"), RENDERED_SERVICE);
}

/// With no kustomize on `PATH`, so that a mistake here cannot fetch anything.
#[test]
fn a_kustomization_with_a_remote_base_is_not_built() {
    let workspace = folder(&[("overlay/kustomization.yaml", "resources: [../base]\n")]);
    let run = |command| workspace.try_sh(&format!("program=$(command -v preadmit); PATH= \"$program\" {command}"));
    for remote in [
        "resources: ['https://git.example/org/repo//app?ref=v1']",
        "bases: [github.com/example/repo/app]",
        "components: ['git@git.example:org/repo.git']",
        "Resources: [git.example/org/repo.git/app]",
        "patches: [{path: 'https://git.example/patch.yaml'}]",
        "configMapGenerator: [{name: a, files: ['key=http://git.example/file']}]",
    ] {
        workspace.write("base/kustomization.yaml", &format!("{remote}\n"));
        let said = run("check").success();
        assert!(said.starts_with("base/kustomization.yaml:1:"), "{said}");
        assert!(
            said.contains(": warning: ") && said.contains("kustomize build ./overlay | preadmit check -"),
            "{said}"
        );
        assert_eq!(run("check --strict").exit, Some(1));
        assert_fails(&run("render --stdout"), 1, "[unbuilt-kustomization]");
    }
    workspace
        .write("base/kustomization.yaml", "configMapGenerator: [{name: a, literals: ['url=https://shop.example']}]\n");
    assert_fails(&run("render --stdout"), 1, "cannot run kustomize");
}
