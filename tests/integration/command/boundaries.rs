//! A stranger's repository: paths and links that leave it, and builds that would not end.
//! Each is refused before kustomize would run.

use super::{SETTINGS, assert_fails, folder};
use crate::support::workspace::Workspace;

const PASSWORD: &str = "plum-and-quince";

/// A repository in `repo`, with a Secret and a kustomization beside it.
fn repository() -> Workspace {
    let secret = format!("apiVersion: v1\nkind: Secret\nmetadata: {{name: key}}\nstringData: {{key: {PASSWORD}}}\n");
    folder(&[
        ("repo/.git/HEAD", ""),
        ("home/key.yaml", &secret),
        ("home/kustomization.yaml", "resources: [key.yaml]\n"),
    ])
}

#[track_caller]
fn assert_refused(workspace: &Workspace, arguments: &str, reason: &str) {
    let run = workspace.try_sh(&format!("cd repo; preadmit render --stdout {arguments}"));
    assert_fails(&run, 1, reason);
    assert!(!run.stderr.contains(PASSWORD), "{run:?}");
}

#[test]
fn a_kustomization_reads_nothing_outside_the_repository() {
    let workspace = repository();
    workspace.sh("mkdir repo/app; cd repo/app; ln -s ../../home/key.yaml link.yaml; ln -s ../../home linked");
    let absolute = workspace.path("home/key.yaml");
    for fields in [
        "resources: [../../home]",
        "resources: [../../home/key.yaml]",
        "resources: [../../home/absent.yaml]",
        "resources: [link.yaml]",
        "components: [linked]",
        "resources: [linked/key.yaml]",
        &format!("resources: [{}]", absolute.display()),
        &format!("resources: [{}{}]", "../".repeat(30), workspace.path("home").display()),
        "configMapGenerator: [{name: a, files: [key=link.yaml]}]",
        "patches: [{path: ../../home/key.yaml}]",
        "transformers: [link.yaml]",
        "transformers: ['{apiVersion: builtin, kind: PatchTransformer, metadata: {name: a}, path: link.yaml}']",
    ] {
        workspace.write("repo/app/kustomization.yaml", fields);
        assert_refused(&workspace, "app", "leads out of the repository");
    }
}

#[test]
fn a_plain_folder_follows_no_link_out_of_the_repository_and_prints_nothing_without_a_linked_folder() {
    let workspace = repository();
    workspace.write("repo/app/settings.yaml", SETTINGS);
    workspace.sh("ln -s ../../home/key.yaml repo/app/key.yaml");
    assert_refused(&workspace, "app", "app/key.yaml: error: this link leads out of the repository");
    workspace.sh("rm repo/app/key.yaml; mkdir repo/more; ln -s ../more repo/app/more");
    assert_refused(&workspace, "app", "app/more: error: a link to a folder is not followed");
    assert_eq!(workspace.check("repo/app"), ["repo/app/more info passed-over"]);
}

#[test]
fn a_deployers_path_stays_in_its_source() {
    let workspace = repository();
    workspace.sh("ln -s ../home repo/linked");
    for path in ["../home", "./linked", "/../home"] {
        let spec = format!("{{path: {path}, sourceRef: {{kind: GitRepository, name: flux-system}}}}");
        let head = "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: shop}";
        workspace.write("repo/cluster/shop.yaml", &format!("{head}\nspec: {spec}\n"));
        assert_refused(&workspace, "--select '*/shop'", "leads out of the repository");
    }
}

#[test]
fn a_cycle_of_kustomizations_is_an_error_at_the_entry_that_closes_it() {
    let workspace = folder(&[
        ("a/kustomization.yaml", "resources: [../b]\n"),
        ("b/kustomization.yaml", "components: []\nresources: [../a]\n"),
        ("c/kustomization.yaml", "transformers: [.]\n"),
    ]);
    let errors =
        ["b/kustomization.yaml:2:13 error kustomize-failed", "c/kustomization.yaml:1:16 error kustomize-failed"];
    assert_eq!(workspace.check(""), errors);
}

#[test]
fn bases_that_double_at_each_level_or_nest_without_end_are_refused() {
    for (levels, entries, reason) in [(40, 2, "over 100000 times"), (150, 1, "over 100 deep")] {
        let workspace = folder(&[(&format!("repo/{levels}/kustomization.yaml"), "resources: []\n")]);
        for level in 0..levels {
            let next = vec![format!("../{}", level + 1); entries];
            workspace.write(&format!("repo/{level}/kustomization.yaml"), &format!("resources: {next:?}\n"));
        }
        assert_refused(&workspace, "0", reason);
    }
}
