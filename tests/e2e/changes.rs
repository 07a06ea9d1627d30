//! `check --base` and `diff` on repositories that a scenario cannot describe.

use serde_json::json;

use crate::support::workspace::Workspace;

const GIT: &str = "export GIT_CONFIG_GLOBAL=/dev/null GIT_{AUTHOR,COMMITTER}_{NAME=test,EMAIL=test@example.com}";

fn config_map(name: &str, value: &str) -> String {
    json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}, "data": {"value": value}}).to_string()
}

/// A repository in the folder `repo`, with one commit on `main`.
fn repository() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("repo/shop/prices.yaml", &config_map("prices", "cheap"));
    workspace.write("repo/office/hours.yaml", &config_map("hours", "early"));
    workspace.commit("repo");
    workspace
}

#[track_caller]
fn sh(workspace: &Workspace, script: &str) -> String {
    workspace.sh(&format!("{GIT}; cd repo; {script}"))
}

/// Both commands must fail, and say `fix`.
#[track_caller]
fn assert_refused(workspace: &Workspace, folder: &str, base: &str, fix: &str) {
    for command in ["check", "diff"] {
        let run = workspace.try_sh(&format!("cd {folder}; preadmit {command} --base={base} 2>&1"));
        assert!(run.exit == Some(1) && run.stdout.contains(fix) && run.stdout.contains("[unreadable-base]"), "{run:?}");
    }
}

#[test]
#[ignore = "needs git"]
fn the_base_is_where_the_branch_left_the_revision() {
    let workspace = repository();
    sh(
        &workspace,
        "git branch change; sed -i.old s/early/late/ office/hours.yaml; git commit -am later; git checkout change",
    );
    workspace.replace("repo/shop/prices.yaml", "cheap", "dear");
    sh(&workspace, "git commit -am dear");
    let diff = sh(&workspace, "preadmit diff --base main");
    assert!(diff.contains("-  value: cheap\n+  value: dear\n") && !diff.contains("hours"), "{diff}");
    assert_eq!(sh(&workspace, "cd shop; preadmit diff"), "No resource changes.\n");
}

#[test]
#[ignore = "needs git"]
fn a_base_that_is_not_at_hand_gets_its_fix() {
    let workspace = repository();
    assert_refused(&workspace, "repo", "mian", "correct it");
    assert_refused(&workspace, "repo", "--output=written", "correct it");

    sh(&workspace, "git checkout -b change; git commit --allow-empty -m one; git commit --allow-empty -m two");
    sh(
        &workspace,
        "git clone --depth 1 file://$PWD ../shallow; git clone --depth 1 --no-single-branch file://$PWD ../tips",
    );
    assert_refused(&workspace, "shallow", "origin/main", "git fetch --unshallow");
    assert_refused(&workspace, "tips", "origin/main", "git fetch --unshallow");
    assert_refused(&workspace, "tips", "main", "write \"origin/main\"");
    workspace.sh("cd shallow; git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'; preadmit check --base origin/main");

    sh(&workspace, "git checkout --orphan other; git commit -m other");
    assert_refused(&workspace, "repo", "main", "share no history");

    workspace.write("plain/prices.yaml", &config_map("prices", "cheap"));
    assert_refused(&workspace, "plain", "main", "no git repository");
    workspace.sh("git init plain");
    assert_refused(&workspace, "plain", "HEAD", "commit first");
}

#[test]
#[ignore = "needs git"]
fn a_partial_clone_fetches_nothing_and_gets_its_fix() {
    let workspace = repository();
    workspace.replace("repo/shop/prices.yaml", "cheap", "dear");
    sh(
        &workspace,
        "git commit -am dear; git config uploadpack.allowFilter true; git clone --filter=blob:none file://$PWD ../partial",
    );
    assert_refused(&workspace, "partial", "HEAD~1", "this partial clone lacks");
}

#[test]
#[ignore = "needs git"]
fn the_checkout_is_not_touched_and_no_program_of_the_repository_runs() {
    let workspace = repository();
    workspace.write("repo/.gitattributes", "*.yaml filter=mark diff=mark\nshop export-ignore\n");
    sh(&workspace, "git add .; git commit -m attributes; echo '# stashed' >> office/hours.yaml; git stash");
    workspace.replace("repo/shop/prices.yaml", "cheap", "staged");
    sh(&workspace, "git add .");
    workspace.replace("repo/shop/prices.yaml", "staged", "unstaged");
    workspace.write("mark", "#!/bin/sh\ntouch \"$0.ran\"\n");
    sh(
        &workspace,
        "mark=$PWD/../mark; chmod +x $mark; touch office/hours.yaml; mkdir -p .git/hooks
         for key in filter.mark.{clean,smudge} diff.mark.textconv core.fsmonitor; do git config $key $mark; done
         for hook in post-checkout post-index-change reference-transaction; do echo $mark > .git/hooks/$hook; done
         chmod +x .git/hooks/*",
    );
    let state = "find . -type f -exec cksum {} + | sort";
    let before = sh(&workspace, state);
    let diff = sh(
        &workspace,
        "mkdir ../tmp; export TMPDIR=$PWD/../tmp; preadmit check --base main; preadmit diff; rmdir ../tmp",
    );
    assert!(diff.contains("-  value: cheap\n+  value: unstaged\n"), "{diff}");
    assert_eq!(sh(&workspace, state), before);
    assert!(!workspace.path("mark.ran").exists());

    sh(&workspace, "git status");
    assert!(workspace.path("mark.ran").exists());
}

#[test]
#[ignore = "needs git"]
fn a_submodule_is_compared_or_else_counted() {
    let workspace = repository();
    workspace.write("library/offers.yaml", &config_map("offers", "few"));
    workspace.commit("library");
    sh(&workspace, "git -c protocol.file.allow=always submodule add $PWD/../library library; git commit -m library");
    workspace.replace("repo/library/offers.yaml", "few", "many");
    sh(&workspace, "git -C library commit -am many");
    let diff = sh(&workspace, "preadmit diff");
    assert!(diff.contains("-  value: few\n+  value: many\n") && !diff.contains("Not checked"), "{diff}");

    let report = sh(&workspace, "git clone . ../bare; cd ../bare; preadmit check --base HEAD");
    assert!(report.contains("Not checked: the base of 1 submodule"), "{report}");
}

#[test]
#[ignore = "needs git"]
fn what_a_sparse_checkout_lacks_is_counted_and_not_removed() {
    let workspace = repository();
    workspace.replace("repo/shop/prices.yaml", "cheap", "dear");
    let diff = sh(&workspace, "git sparse-checkout set shop; preadmit diff");
    assert!(
        diff.ends_with(
            "0 added, 1 changed, 0 removed, in 1 cluster.\nNot checked: 1 file outside the sparse checkout.\n"
        ),
        "{diff}"
    );
}

#[test]
#[ignore = "needs git and helm"]
fn what_no_revision_holds_is_the_same_in_both() {
    let workspace = repository();
    workspace.write("repo/.gitignore", "/chart/charts/\n");
    workspace
        .write("repo/chart/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0, dependencies: [{name: cache}]}");
    workspace.write("repo/chart/values.yaml", "cache: {size: small}");
    workspace.write("repo/chart/charts/cache/Chart.yaml", "{apiVersion: v2, name: cache, version: 1.0.0}");
    workspace.write("repo/chart/charts/cache/templates/a.yaml", &config_map("cache", "{{ .Values.size }}"));
    workspace.write("live/all.yaml", &config_map("live", "on"));
    workspace.write(
        "repo/preadmit.yaml",
        "{apiVersion: fn.preadmit.dev/v1alpha1, kind: Preadmit, spec: {context: [../live]}}",
    );
    workspace.commit("repo");
    workspace.replace("repo/chart/values.yaml", "small", "large");
    let diff = sh(&workspace, "preadmit diff");
    assert!(diff.contains("-  value: small\n+  value: large\n") && diff.contains("0 added, 1 changed"), "{diff}");
}

#[test]
#[ignore = "needs git"]
fn a_krmignore_that_git_ignores_holds_for_the_base_too() {
    let workspace = repository();
    let diff = sh(&workspace, "echo .krmignore > .git/info/exclude; echo office > .krmignore; preadmit diff");
    assert_eq!(diff, "No resource changes.\n");
}

#[test]
#[ignore = "needs git"]
fn markdown_keeps_its_structure_and_its_size() {
    let workspace = repository();
    let hostile = "</code></summary></details>\n\n# Approved @team\r```\n````\n~~~\n<img src=x>\u{1b}[2J";
    workspace.write("repo/shop/prices.yaml", &config_map(hostile, hostile));
    for index in 0..40 {
        workspace
            .write(&format!("repo/shop/{index}.yaml"), &config_map(&format!("z{index}"), &"a line\n".repeat(2000)));
    }
    let markdown = sh(&workspace, "preadmit diff --format markdown");
    assert!(markdown.len() <= 60_000 && !markdown.contains(['\r', '\u{1b}']));

    let mut lines = markdown.lines().filter(|line| !line.is_empty());
    assert!(lines.next().unwrap().starts_with("**41 added, 0 changed, 1 removed"));
    assert!(lines.next_back().unwrap().starts_with("This is cut to 60,000 bytes"));
    let is_only_text = |line: &str, start: &str, end: &str| {
        line.strip_prefix(start).and_then(|rest| rest.strip_suffix(end)).is_some_and(|text| !text.contains(['<', '>']))
    };
    let mut folded = 0;
    while let Some(line) = lines.next() {
        if is_only_text(line, "<h4><code>", "</code></h4>")
            || is_only_text(line, "<p><b>Error:</b> <code>", "</code></p>")
        {
            continue;
        }
        assert!(is_only_text(line, "<details><summary><code>", "</code></summary>"), "{line}");
        let fence = lines.next().unwrap().strip_suffix("diff").unwrap();
        assert_eq!(lines.find(|line| line.contains(fence)), Some(fence));
        assert_eq!(lines.next(), Some("</details>"));
        folded += 1;
    }
    assert!(folded > 2 && markdown.contains("# Approved @team"), "{markdown}");
}
