//! Adds the Cloud Storage FUSE sidecar to pod templates, as the CSI driver's webhook adds it to pods.

mod annotations;
pub mod codes;
mod handover;
mod image;
mod inject;
mod options;
mod plan;
mod pod;
mod record;
mod render;
mod sizes;
mod storage;
mod stuck;
mod summary;
mod template;
mod token;
mod undo;

use crate::{Function, Outcome, Package};

use self::options::Options;
use self::render::Renderer;

pub struct InjectGcsfuse;

impl Function for InjectGcsfuse {
    const NAME: &'static str = "inject-gcsfuse";
    const ABOUT: &'static str =
        "Adds the Cloud Storage FUSE sidecar to pod templates annotated gke-gcsfuse/volumes: \"true\".";
    const EXAMPLE: &'static str = "inject-gcsfuse projectID=my-project memoryLimit=1Gi < job.yaml";

    type Options = Options;

    fn run(options: Options, package: &Package, outcome: &Outcome) {
        let renderer = Renderer::new(package, &options, outcome);
        package.resources().iter().for_each(|resource| renderer.render(resource));
    }
}
