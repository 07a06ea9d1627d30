//! The GitHub Action. Its steps are run from `action.yml`, with the variables that a runner sets.

use std::env;
use std::path::PathBuf;

use crate::install::pack_archive;
use crate::sample;
use crate::support::workspace::{Workspace, run};
use crate::support::{self, Run, VERSION, list, load, read};

pub struct Action<'a> {
    pub workspace: &'a Workspace,
    /// Where the runner has put the action's repository.
    pub folder: PathBuf,
    /// More variables for every step.
    pub env: &'a [(&'a str, &'a str)],
}

impl<'a> Action<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        Self { workspace, folder: support::repository().to_owned(), env: &[] }
    }

    /// Runs the first step where no preadmit is on `PATH`. Releases are looked for in the workspace's `server`.
    pub fn install(&self, action_ref: &str, version: &str) -> Run {
        let inherited = env::var_os("PATH").unwrap();
        let path = env::join_paths(env::split_paths(&inherited).filter(|folder| !folder.join("preadmit").exists()));
        let path = path.unwrap().into_string().unwrap();
        let env = [self.env, &[("PATH", &path)]].concat();
        let action = Action { workspace: self.workspace, folder: self.folder.clone(), env: &env };
        action.step("Install preadmit", &[("github.action_ref", action_ref), ("inputs.version", version)])
    }

    /// What the program says that the later steps would find.
    pub fn installed_version(&self) -> String {
        self.workspace.sh(r#""$(cat .runner/path)/preadmit" --version"#)
    }

    fn check(&self, inputs: &[(&str, &str)]) -> Run {
        self.step("Run preadmit", inputs)
    }

    fn step(&self, name: &str, given: &[(&str, &str)]) -> Run {
        let action = load(&read(self.folder.join("action.yml")));
        let step = list(&action["runs"]["steps"]).iter().find(|step| step["name"] == name).unwrap();
        let evaluate = |expression: &str| match given.iter().find(|(name, _)| *name == expression) {
            Some((_, value)) => *value,
            None if expression == "github.action_repository" => "owner/preadmit",
            None => action["inputs"][expression.strip_prefix("inputs.").unwrap()]["default"].as_str().unwrap(),
        };
        let script = step["run"].as_str().unwrap();
        assert!(!script.contains("${{"), "a value must reach the script through the environment");

        self.workspace.write(".runner/path", "");
        let mut command = self.workspace.command("bash");
        command
            .args(["--noprofile", "--norc", "-eo", "pipefail", "-c", script])
            .env("GITHUB_ACTION_PATH", &self.folder)
            .env("GITHUB_PATH", self.workspace.path(".runner/path"))
            .env("GITHUB_SERVER_URL", format!("file://{}", self.workspace.path("server").display()))
            .env("RUNNER_TEMP", self.workspace.path(".runner"))
            .env("RUNNER_OS", "Linux")
            .env("RUNNER_ARCH", if env::consts::ARCH == "x86_64" { "X64" } else { "ARM64" })
            .envs(self.env.iter().copied());
        for (variable, value) in step["env"].as_object().unwrap() {
            command.env(variable, evaluate(value.as_str().unwrap().trim_matches(['$', '{', '}', ' '])));
        }
        run(&mut command)
    }
}

/// Each annotation up to its message.
fn annotations(run: &Run) -> Vec<&str> {
    run.stdout.lines().filter_map(|line| Some(line.strip_prefix("::")?.split_once("::")?.0)).collect()
}

#[test]
#[ignore = "end-to-end"]
fn it_annotates_stale_files_and_findings_once_each() {
    let workspace = sample::package();
    let action = Action::new(&workspace);
    let paths = ("inputs.paths", "pk*");
    workspace.sh("mv pkg/edge.yaml 'pkg/50%, a: b.yaml'");
    let stale = action.check(&[paths]);
    let files = ["50%25%2C a%3A b", "tenant", "training", "web"];
    assert_eq!(annotations(&stale), files.map(|file| format!("error file=pkg/{file}.yaml,title=stale render")));
    assert_eq!(stale.exit, Some(1));
    action.check(&[paths, ("inputs.check-render", "false")]).success();
    assert_eq!(action.check(&[paths, ("inputs.check-render", "no")]).exit, Some(2));

    workspace.sh("preadmit render pkg");
    let current = action.check(&[paths]);
    assert!(current.exit == Some(0) && annotations(&current).is_empty(), "{current:?}");

    workspace.write(
        "pkg/a.yaml",
        "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: a, annotations: {preadmit.dev/accept: missing-namespace}}\n\
         imagePullSecrets:\n- name: b\n",
    );
    let place = "file=pkg/a.yaml,line=5,endLine=5,col=3,endColumn=10,title=missing-target";
    for (flags, level, exit) in [("", "warning", 0), ("--strict -n orchard-web", "error", 1)] {
        let run = action.check(&[paths, ("inputs.flags", flags)]);
        assert_eq!(annotations(&run), [format!("{level} {place}")]);
        assert_eq!((run.exit, run.stderr.as_str()), (Some(exit), ""));
    }
}

#[test]
#[ignore = "end-to-end"]
fn on_a_kustomization_it_names_the_input_to_set() {
    let workspace = Workspace::new();
    workspace.write("pkg/kustomization.yaml", "resources: [settings.yaml]\n");
    workspace.write("pkg/settings.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}\n");
    let action = Action::new(&workspace);
    let run = action.check(&[]);
    assert!(run.exit == Some(1) && run.stdout.contains("set check-render: false"), "{run:?}");
    action.check(&[("inputs.check-render", "false")]).success();
}

#[test]
#[ignore = "end-to-end"]
fn it_installs_a_release_whose_sum_is_right() {
    let workspace = Workspace::new();
    let action = Action::new(&workspace);
    let tag = format!("v{VERSION}");
    action.step("Install preadmit", &[("github.action_ref", &tag)]).success();
    assert_eq!(workspace.read(".runner/path"), "", "the preadmit on PATH will do");

    let name = pack_archive(&workspace);
    let release = format!("server/owner/preadmit/releases/download/{tag}");
    workspace.sh(&format!("mkdir -p {release}; sha256sum *.tar.gz > {release}/SHA256SUMS; mv *.tar.gz {release}"));
    for (action_ref, version) in [(tag.as_str(), ""), ("main", &tag)] {
        action.install(action_ref, version).success();
        assert_eq!(action.installed_version(), format!("preadmit {VERSION}\n"));
    }

    workspace.sh(&format!("echo >> {release}/{name}.tar.gz"));
    for (version, complaint) in [(tag.as_str(), "does not match"), ("v0.0.0", "cannot download")] {
        let run = action.install("main", version);
        assert!(run.exit == Some(1) && run.stdout.contains(complaint), "{run:?}");
        assert_eq!(workspace.read(".runner/path"), "");
    }
}

#[test]
#[ignore = "end-to-end"]
fn the_manuals_workflow_passes_the_linters() {
    let workspace = Workspace::new();
    workspace.follow_with("ci.md", "GitHub Actions", &[("OWNER/preadmit@VERSION", "./")]);
    workspace.sh(r#"git init; cp "$REPOSITORY/action.yml" .; actionlint
        check-jsonschema --builtin-schema vendor.github-workflows .github/workflows/preadmit.yaml"#);
}
