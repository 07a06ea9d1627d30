//! Installs, away from the checkout: by cargo, by pre-commit, by the GitHub Action, and from a release's archive.

use crate::github::Action;
use crate::pre_commit;
use crate::sample::{self, assert_rendered};
use crate::support::VERSION;
use crate::support::workspace::Workspace;
use crate::way::{image, programs, require_images};

/// Makes `cargo install` quick, whoever runs it: nothing is optimised, and the dependencies are built once.
const QUICK_CARGO: [(&str, &str); 4] = [
    ("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/install")),
    ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0"),
    ("CARGO_PROFILE_RELEASE_LTO", "off"),
    ("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16"),
];

fn with_quick_cargo(script: &str) -> String {
    QUICK_CARGO.map(|(name, value)| format!("export {name}='{value}'\n")).concat() + script
}

/// Fails unless `folder` holds every program, and they work.
#[track_caller]
fn assert_installed(workspace: &Workspace, folder: &str) {
    let found = workspace.sh(&format!("find {folder} -maxdepth 1 -type f -perm -555 -printf '%f\\n' | LC_ALL=C sort"));
    let mut wanted: Vec<&str> = programs().collect();
    wanted.sort_unstable();
    assert_eq!(found.lines().collect::<Vec<_>>(), wanted);
    assert_rendered(&workspace.sh(&format!("{folder}/preadmit render --stdout pkg")));
    workspace.sh(&format!(r#"PATH="$PWD/{folder}:$PATH" kpt fn render pkg --allow-exec"#));
    assert_rendered(&workspace.manifests("pkg"));
}

fn install_with_cargo(workspace: &Workspace, source: &str) {
    workspace.sh(&with_quick_cargo(&format!("cargo install --locked --root installed {source}; rm -rf source")));
    assert_installed(workspace, "installed/bin");
}

fn install_from_the_crates_archive() {
    let workspace = sample::package();
    workspace.copy_repository("source");
    // An archive's files all have one old date, which would pass for already built.
    workspace.sh(
        "cargo package --locked --no-verify --manifest-path source/Cargo.toml --package preadmit --target-dir packed
        rm -rf source; mkdir source
        tar -C source --extract --touch --strip-components 1 --file packed/package/preadmit-*.crate",
    );
    assert_eq!(workspace.sh("find source -name Kptfile"), "", "kpt would run it wherever the archive is unpacked");

    // From the same folder, so that the next install finds this one's work done.
    let action = Action { folder: workspace.path("source"), env: &QUICK_CARGO, ..Action::new(&workspace) };
    action.install("main", "").success();
    assert_eq!(action.installed_version(), format!("preadmit {VERSION}\n"));
    install_with_cargo(&workspace, "--path source");
}

fn install_from_a_git_url() {
    let workspace = sample::package();
    workspace.copy_repository("source");
    install_with_cargo(&workspace, r#"--git "file://$PWD/source" preadmit"#);
}

fn install_as_hooks() {
    let workspace = pre_commit::repository_with_hooks("");
    // The hooks must not pass by running the preadmit on PATH.
    workspace.sh("mkdir .bin; ln -s /bin/false .bin/preadmit; git add --all");
    // pre-commit passes no --locked, so online it would fetch and build newer dependencies.
    let run = workspace.try_sh(&with_quick_cargo(r#"CARGO_NET_OFFLINE=true PATH="$PWD/.bin:$PATH" pre-commit run"#));
    assert!(run.stdout.contains("files were modified by this hook") && run.stdout.contains("Passed"), "{run:?}");
    assert_rendered(&workspace.manifests("pkg"));
}

// One test, since two builds in one target folder could install each other's programs.
#[test]
#[ignore = "end-to-end"]
fn each_install_from_source_gives_working_programs() {
    Workspace::new().sh(r#"cd "$REPOSITORY"; cargo fetch --locked"#);
    install_from_the_crates_archive();
    install_from_a_git_url();
    install_as_hooks();
}

/// Packs the images' programs for this machine, as a release does, and gives the archive's name without its ending.
pub fn pack_archive(workspace: &Workspace) -> String {
    require_images();
    workspace.copy_from_image(&image("all"), "/usr/local/bin");
    // A workflow's artifacts lose their modes.
    let name = workspace.sh(r#"chmod 600 bin/*; "$REPOSITORY/scripts/pack-archive" "$(rustc --print host-tuple)" bin"#);
    name.strip_suffix(".tar.gz\n").unwrap().to_owned()
}

#[test]
#[ignore = "end-to-end"]
fn a_releases_archive_has_one_folder_of_programs_and_notices() {
    let workspace = sample::package();
    let name = pack_archive(&workspace);
    assert_eq!(name, format!("preadmit-v{VERSION}-{}", workspace.sh("rustc --print host-tuple").trim()));
    for entry in workspace.sh(&format!("tar --list --verbose --file {name}.tar.gz")).lines() {
        assert!(entry.contains(" 0/0 ") && entry.contains(&format!(" {name}/")), "{entry}");
    }

    workspace.follow_with("running.md", "Install the programs", &[("~/", "./")]);
    assert_eq!(workspace.sh(".local/bin/preadmit --version"), format!("preadmit {VERSION}\n"));
    assert_installed(&workspace, &name);
    workspace.sh(&format!("helm plugin install {name}/helm-plugin; test -s {name}/LICENSE -a -s {name}/NOTICE"));
    let notices = workspace.read(&format!("{name}/THIRD-PARTY-NOTICES"));
    assert!(notices.contains("\n======== regex v") && notices.contains("Permission is hereby granted"));
    assert!(!notices.contains("======== proptest"), "tests' dependencies are in no program");
}

#[test]
#[ignore = "end-to-end"]
fn an_archive_for_windows_needs_every_exe_and_has_that_targets_notices() {
    let workspace = Workspace::new();
    for program in programs() {
        workspace.write(&format!("bin/{program}.exe"), program);
    }
    let pack = r#""$REPOSITORY/scripts/pack-archive" x86_64-pc-windows-msvc bin"#;
    workspace.sh(&format!("tar --extract --strip-components 1 --file $({pack})"));
    assert_eq!(workspace.read("preadmit.exe"), "preadmit");
    assert!(workspace.read("THIRD-PARTY-NOTICES").contains("======== windows-sys v"));

    let run = workspace.try_sh(&format!("rm bin/bind-services.exe; {pack}"));
    assert!(run.exit == Some(1) && run.stderr.contains("bind-services.exe"), "{run:?}");
}
