//! Adds the Cloud Storage FUSE sidecar to pod templates, as the CSI driver's webhook adds it to pods.

mod annotations;
pub mod codes;
mod image;
mod inject;
mod options;
mod plan;
mod pod;
mod pod_template;
mod record;
mod storage;
mod stub;
mod summary;
mod token;
mod undo;
mod warnings;
mod workload;

use self::inject::inject;
use self::options::Options;
use self::plan::Planner;
use self::record::Record;
use self::summary::Summary;
use self::undo::{remove_emptied_lists, undo};
use self::workload::Workload;
use crate::{Draft, Function, Outcome, Package, Problem};

pub struct InjectGcsfuse;

impl Function for InjectGcsfuse {
    const NAME: &'static str = "inject-gcsfuse";
    const ABOUT: &'static str =
        "Adds the Cloud Storage FUSE sidecar to pod templates annotated gke-gcsfuse/volumes: \"true\".";
    const EXAMPLE: &'static str = "inject-gcsfuse projectID=my-project memoryLimit=1Gi < job.yaml";

    type Options = Options;

    fn run(options: Options, package: &Package, outcome: &Outcome) {
        let planner = Planner::new(package, &options, outcome);
        for resource in package.resources() {
            if let Some(workload) = Workload::read(resource, outcome) {
                outcome.edit(resource, |draft| render(draft, &workload, &planner));
            }
        }
    }
}

/// Takes back the last render of each template, and then does what the template asks for now.
fn render<'a>(draft: &mut Draft, workload: &Workload<'a>, planner: &Planner<'a, '_>) -> Result<(), Problem> {
    let mut record = Record::default();
    let mut summary = Summary::new(workload);
    for template in &workload.templates {
        let undone = undo(draft, template, &workload.record)?;
        let done = match planner.plan(workload, template, &undone, draft) {
            Some(plan) => Some(inject(draft, template, plan, planner.options)?),
            None if undone.is_empty() => continue,
            None => None,
        };
        remove_emptied_lists(draft, template);
        summary.add(template, &undone, done.as_ref(), draft);
        if let Some(done) = done {
            record.templates.insert(template.key.clone(), done);
        }
    }
    summary.describe(draft);
    draft.set_record(&record)
}
