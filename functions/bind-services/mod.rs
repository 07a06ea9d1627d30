//! Projects ServiceBindings into their workloads, as the servicebinding.io controller does in a cluster.

mod binding;
pub mod codes;
mod local_config;
mod mapping;
mod names;
mod plan;
mod record;
mod workload;

use schemars::JsonSchema;
use serde::Deserialize;

use self::binding::Bindings;
use self::local_config::LocalConfigMarker;
use self::mapping::Mappings;
use self::plan::Tasks;
use self::record::Record;
use self::workload::WorkloadReader;
use crate::codes::Code;
use crate::{Function, Outcome, Package};

/// Many bindings may meet many workloads, so a list in a message stops here.
const MOST_LISTED: usize = 10;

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
    const CODES: &'static [Code] = codes::ALL;

    type Options = Options;

    fn run(options: Options, package: &Package, outcome: &Outcome) {
        let bindings = Bindings::read(package, outcome);
        let mappings = Mappings::read(package, outcome);
        let Some(tasks) = outcome.ok(Tasks::assign(&bindings, &mappings, package, outcome)) else { return };
        let reader = WorkloadReader::new(&bindings, &mappings, package);
        let marker = LocalConfigMarker { package, is_enabled: options.mark_local };

        for resource in package.resources() {
            let Some(record) = outcome.ok(resource.record::<Record>()) else { continue };
            let record = record.unwrap_or_default();
            let task = tasks.of(resource);
            let workload = reader.read(resource, task, &record, outcome);
            if workload.is_none() && task.own_binding.is_none() {
                continue;
            }
            outcome.edit(resource, |draft| {
                let mut record = match workload {
                    Some(workload) => workload.render(draft, package, outcome)?,
                    None => record.clone(),
                };
                if let Some(own) = &task.own_binding {
                    marker.update(draft, own, &mut record)?;
                }
                draft.set_record(&record)
            });
        }
    }
}
