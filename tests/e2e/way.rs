//! The two ways in which an orchestrator starts a function.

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
            Self::Image => format!("image: 'preadmit/{function}:dev'"),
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
            Self::Image => configs.replace(
                &format!("exec: {{path: {function}}}"),
                &format!("container: {{image: preadmit/{function}:dev}}"),
            ),
        })
    }
}

/// Fails unless the images are built. The tools would otherwise try to pull a stranger's.
#[track_caller]
pub fn require_images() {
    let images = FUNCTIONS.map(|function| format!("preadmit/{function}:dev")).join(" ");
    let run = Workspace::new().try_sh(&format!("docker image inspect preadmit/all:dev {images}"));
    assert_eq!(run.exit, Some(0), "run scripts/build-images first: {}", run.stderr);
}
