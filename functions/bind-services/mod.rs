//! Projects ServiceBindings into their workloads, as the servicebinding.io controller does in a cluster.

mod binding;
mod catalog;
mod clash;
pub mod codes;
mod earlier;
mod entries;
mod mapping;
mod mark;
mod names;
mod path;
mod plan;
mod pod;
mod project;
mod record;
mod secret;
mod select;
mod undo;
mod wording;
mod workload;

use crate::{Function, Outcome, Package};
use schemars::JsonSchema;
use serde::Deserialize;

use self::binding::Bindings;
use self::catalog::Catalog;
use self::mark::Marker;
use self::plan::Plan;
use self::record::Record;
use self::workload::Context;

pub struct BindServices;

#[derive(Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// Mark each projected binding local-config, so that a controller in the cluster does not project it again.
    mark_local: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { mark_local: true }
    }
}

impl Function for BindServices {
    const NAME: &'static str = "bind-services";
    const ABOUT: &'static str = "Mounts the Secret of each ServiceBinding in the workloads that it selects, as the \
        servicebinding.io controller does, and takes out the projections that no binding asks for any more.";
    const EXAMPLE: &'static str = "helm template shop ./chart | bind-services dropLocal=true | kubectl apply -f -";
    const CONFIG_KINDS: &'static [(&'static str, &'static str)] = &[(names::GROUP, binding::KIND)];

    type Options = Options;

    fn run(options: Options, package: &Package, outcome: &Outcome) {
        let bindings = Bindings::read(package, outcome);
        let catalog = Catalog::read(package, outcome);
        let plan = Plan::new(&bindings, &catalog, package, outcome);
        // Other steps of the pipeline may have other bindings as their config.
        let sees_all_bindings = package.config().is_none() && !package.is_partial();
        let context = Context { bindings: &bindings, catalog: &catalog, sees_all_bindings };
        let marker = Marker { package, is_enabled: options.mark_local };

        for resource in package.resources() {
            let Some(record) = outcome.ok(resource.record::<Record>()).map(Option::unwrap_or_default) else { continue };
            let task = plan.task(resource);
            let workload = context.survey(resource, task, &record, outcome);
            if workload.is_none() && task.binding.is_none() {
                continue;
            }
            outcome.edit(resource, |draft| {
                let mut record = match workload {
                    Some(workload) => workload.render(draft, &bindings, outcome)?,
                    None => record.clone(),
                };
                if let Some((binding, is_projected)) = task.binding {
                    marker.update(draft, binding, is_projected, &mut record, outcome)?;
                }
                draft.set_record(&record)
            });
        }
    }
}
