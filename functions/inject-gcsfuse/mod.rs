//! Adds the Cloud Storage FUSE sidecar to pod templates, as the CSI driver's webhook adds it to pods.

mod annotations;
pub mod codes;
mod federation;
mod hand_edits;
mod image;
mod inject;
mod misplaced;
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
mod written_quantity;

use self::inject::inject;
use self::options::Options;
use self::plan::Planner;
use self::record::Injection;
use self::summary::Summary;
use self::undo::undo;
use self::workload::Workload;
use crate::codes::Code;
use crate::{Draft, Function, Outcome, Package, Problem};

pub struct InjectGcsfuse;

impl Function for InjectGcsfuse {
    const NAME: &'static str = "inject-gcsfuse";
    const ABOUT: &'static str =
        "Adds the Cloud Storage FUSE sidecar to pod templates annotated gke-gcsfuse/volumes: \"true\".";
    const EXAMPLE: &'static str = "inject-gcsfuse projectID=my-project memoryLimit=1Gi < job.yaml";
    const CODES: &'static [Code] = codes::ALL;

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
    let Planner { package, outcome, .. } = *planner;
    let mut record = workload.moved_templates(outcome);
    let mut summary = Summary::new(workload);
    for template in &workload.templates {
        let recorded = workload.record.templates.get(&template.key);
        if let Some(recorded) = recorded
            && let Some(warning) = planner.reason_to_keep(workload, template)
        {
            outcome.report(warning);
            record.templates.insert(template.key.clone(), recorded.clone());
            continue;
        }
        let mut undone = undo(draft, template, recorded)?;
        let remembered = match planner.plan(workload, template, draft) {
            Some(plan) => {
                let done = inject(draft, template, plan, &undone, planner)?;
                settle::after_injection(draft, template, &mut undone, outcome)?;
                summary.add(template, &undone, &done, draft);
                Some(done)
            }
            None if undone.is_empty() => None,
            None => {
                let spared = settle::without_injection(draft, template, &mut undone, outcome)?;
                stub_references::refresh(draft, template, &undone.stubs, package, outcome)?;
                summary.add(template, &undone, &Injection::default(), draft);
                spared
            }
        };
        if let Some(injection) = remembered {
            record.templates.insert(template.key.clone(), injection);
        }
    }
    summary.describe(draft);
    draft.set_record(&record)
}
