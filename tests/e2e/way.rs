//! The two ways in which an orchestrator starts a function.

use std::iter;

use crate::support::FUNCTIONS;
use crate::workspace::Workspace;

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
        format!("--{}", self.kptfile(function).replace(": ", " "))
    }

    /// Kustomize configs, with each `exec` function started in this way.
    pub fn transformers(self, configs: &str) -> String {
        FUNCTIONS.iter().fold(configs.to_owned(), |configs, function| match self {
            Self::Exec => configs,
            Self::Image => configs
                .replace(&format!("exec: {{path: {function}}}"), &format!("container: {{image: {}}}", image(function))),
        })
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
