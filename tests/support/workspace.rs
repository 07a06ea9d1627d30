//! A temporary folder in which tools run, with the functions on `PATH`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, iter};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::markdown;
use crate::support::{self, Run};

const PRIVATE_PATHS: [&str; 7] = [
    "KUBECONFIG",
    "KUBECACHEDIR",
    "KPT_CACHE_DIR",
    "HELM_CACHE_HOME",
    "HELM_CONFIG_HOME",
    "HELM_DATA_HOME",
    "PRE_COMMIT_HOME",
];

/// Commits, whoever runs the tests and however their git is set up.
pub const GIT_COMMIT: &str =
    "git -c user.name=test -c user.email=test@example.com -c commit.gpgSign=false commit --message test";

pub struct Workspace(TempDir);

impl Workspace {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders above it.
    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Writes `items` as one `List`, for kubectl.
    pub fn write_list(&self, name: &str, items: &[Value]) {
        self.write(name, &json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string());
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        support::read(self.path(name))
    }

    /// Replaces text that the file must hold.
    #[track_caller]
    pub fn replace(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{name} lacks {old:?}");
        self.write(name, &text.replace(old, new));
    }

    /// Commits all of `folder`, which becomes a git repository if it is none.
    pub fn commit(&self, folder: &str) {
        self.sh(&format!("cd {folder}; git init --initial-branch main; git add --all; {GIT_COMMIT}"));
    }

    /// Makes `folder` a git repository of the checkout's files as they are now.
    pub fn copy_repository(&self, folder: &str) {
        self.sh(&format!(
            r#"mkdir {folder}
            git -C "$REPOSITORY" ls-files -z --cached --others --exclude-standard |
              tar -C "$REPOSITORY" --create --ignore-failed-read --null --files-from - | tar -C {folder} --extract"#
        ));
        self.commit(folder);
    }

    /// Copies a file or folder of an image into the workspace.
    pub fn copy_from_image(&self, image: &str, path: &str) {
        self.sh(&format!(
            r#"container=$(docker create {image} unused)
            trap 'docker rm "$container"' EXIT
            docker cp "$container:{path}" ."#
        ));
    }

    /// The text of every YAML file below `folder`, as one stream.
    pub fn manifests(&self, folder: &str) -> String {
        self.sh(&format!("cd {folder}; find . -name '*.yaml' | sort | xargs awk 'FNR == 1 {{ print \"---\" }} 1'"))
    }

    /// Follows the recipe under a heading of a page in `docs/`, and gives what it prints. Each YAML block is the
    /// file that its first line names, and each shell block is run.
    #[track_caller]
    pub fn follow(&self, page: &str, heading: &str) -> String {
        self.follow_with(page, heading, &[])
    }

    /// The same, with some of the recipe's text replaced first, as its reader would replace a placeholder.
    #[track_caller]
    pub fn follow_with(&self, page: &str, heading: &str, replacements: &[(&str, &str)]) -> String {
        self.sh(&self.prepare_recipe(page, heading, replacements))
    }

    /// Writes a recipe's files, and gives its script.
    #[track_caller]
    pub fn prepare_recipe(&self, page: &str, heading: &str, replacements: &[(&str, &str)]) -> String {
        let text = support::read(format!("docs/{page}"));
        let section = text.split("\n## ").find(|section| section.lines().next() == Some(heading));
        let mut section = section.unwrap_or_else(|| panic!("{page} has no heading {heading:?}")).to_owned();
        assert!(section.contains("```"), "{page} has no recipe under {heading:?}");
        for (old, new) in replacements {
            assert!(section.contains(old), "{heading} lacks {old:?}");
            section = section.replace(old, new);
        }
        for block in markdown::blocks(&section, "yaml") {
            let (name, text) = block.split_once('\n').unwrap();
            self.write(name.strip_prefix("# ").unwrap(), text);
        }
        markdown::blocks(&section, "sh").collect()
    }

    /// A command that starts in the folder. `$REPOSITORY` is the checkout.
    pub fn command(&self, program: &str) -> Command {
        let binaries = support::binary(support::FUNCTIONS[0]).parent().map(Path::to_owned).unwrap();
        let inherited = env::var_os("PATH").unwrap_or_default();
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("PATH", env::join_paths(iter::once(binaries).chain(env::split_paths(&inherited))).unwrap())
            .env("REPOSITORY", support::repository())
            // No tool may read or change the user's own clusters, plugins or caches.
            .envs(PRIVATE_PATHS.map(|name| (name, self.path(&format!(".home/{name}")))))
            .env_remove("RUST_LOG")
            .stdin(Stdio::null());
        command
    }

    /// Runs a bash script, which stops at the first command that fails. A missing tool fails the test.
    #[track_caller]
    pub fn try_sh(&self, script: &str) -> Run {
        run(self.command("bash").args(["-euo", "pipefail", "-c", script]))
    }

    /// What a script that must succeed prints.
    #[track_caller]
    pub fn sh(&self, script: &str) -> String {
        let run = self.try_sh(script);
        assert_eq!(run.exit, Some(0), "{script}\n{}", run.stderr);
        run.stdout
    }
}

/// Runs a command to its end. A tool that it cannot find fails the test.
#[track_caller]
pub fn run(command: &mut Command) -> Run {
    let run = Run::from(command.output().unwrap());
    assert!(!run.stderr.contains("command not found"), "a tool is not on PATH: {}", run.stderr);
    run
}
