//! The two ways in which an orchestrator starts a function.

use std::iter;

use crate::support::FUNCTIONS;
use crate::support::workspace::Workspace;

/// Renders the folder `pkg`, with functions that start in either way.
pub const RENDER: &str = "kpt fn render pkg --allow-exec";
/// The same for kustomize. A folder follows it.
pub const BUILD: &str = "kustomize build --enable-alpha-plugins --enable-exec";

#[derive(Clone, Copy, Debug)]
pub enum Way {
    Exec,
    Image,
}

impl Way {
    pub fn both() -> [Self; 2] {
        require_images();
        [Self::Exec, Self::Image]
    }

    /// The key and value that name `function` in a Kptfile.
    pub fn kptfile(self, function: &str) -> String {
        match self {
            Self::Exec => format!("exec: {function}"),
            Self::Image => format!("image: '{}'", image(function)),
        }
    }

    /// The flag that names `function` to `kpt fn eval`.
    pub fn eval(self, function: &str) -> String {
        match self {
            Self::Exec => format!("--exec {function}"),
            Self::Image => format!("--image {}", image(function)),
        }
    }

    /// Kustomize configs, with each `exec` function started in this way.
    pub fn transformers(self, configs: &str) -> String {
        let mut configs = configs.to_owned();
        if let Self::Image = self {
            for function in FUNCTIONS {
                let exec = format!("exec: {{path: {function}}}");
                assert!(configs.contains(&exec), "the configs lack {exec}, so no image would run");
                configs = configs.replace(&exec, &format!("container: {{image: {}}}", image(function)));
            }
        }
        configs
    }
}

/// The command, and then each function.
pub fn programs() -> impl Iterator<Item = &'static str> {
    iter::once("preadmit").chain(FUNCTIONS)
}

pub fn image(program: &str) -> String {
    format!("localhost/preadmit/{program}:dev")
}

/// Fails unless the images are built. The tools would otherwise try to pull them.
#[track_caller]
pub fn require_images() {
    let images: Vec<String> = programs().chain(["all"]).map(image).collect();
    let run = Workspace::new().try_sh(&format!("docker image inspect {}", images.join(" ")));
    assert_eq!(run.exit, Some(0), "run scripts/build-images first: {}", run.stderr);
}
