//! Adds the Cloud Storage FUSE sidecar to pod templates, as the CSI driver's webhook adds it to pods.

mod annotations;
pub mod codes;
mod federation;
mod image;
mod inject;
mod options;
mod plan;
mod pod;
mod pod_template;
mod record;
mod settle;
mod storage;
mod stub;
mod stub_references;
mod summary;
mod undo;
mod warnings;
mod workload;

use self::inject::inject;
use self::options::Options;
use self::plan::Planner;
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
    let Planner { package, options, outcome, .. } = *planner;
    let mut record = workload.moved_templates(outcome);
    let mut summary = Summary::new(workload);
    for template in &workload.templates {
        let recorded = workload.record.templates.get(&template.key);
        let mut undone = undo(draft, template, recorded)?;
        let mut spared = Vec::new();
        let done = match (planner.plan(workload, template, &undone, draft), recorded) {
            (Some(plan), _) => {
                settle::report_replaced(&undone, outcome);
                Some(inject(draft, template, plan, options)?)
            }
            (None, Some(recorded)) if !undone.is_empty() => {
                spared.extend(undone.edited().map(|container| container.role));
                undone = undone.spare_edited(draft, template, recorded)?;
                if !spared.is_empty() {
                    record.templates.insert(template.key.clone(), settle::remaining_record(recorded, &spared, &undone));
                }
                None
            }
            (None, _) => continue,
        };
        let restored = settle::restore_mounted_volumes(draft, template, &mut undone)?;
        if let Some(warning) = settle::not_taken_back(template, &spared, &restored) {
            outcome.report(warning);
        }
        remove_emptied_lists(draft, template);
        summary.add(template, &undone, done.as_ref(), draft);
        match done {
            Some(done) => _ = record.templates.insert(template.key.clone(), done),
            None => stub_references::refresh(draft, template, &undone.stubs, package, outcome)?,
        }
    }
    summary.describe(draft);
    draft.set_record(&record)
}
