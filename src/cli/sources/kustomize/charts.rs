//! Charts in a kustomization, and kustomize as a chart's post-renderer. kustomize itself never runs Helm.

use serde_json::Value as Json;

use super::data_files::DATA_FOLDER;
use super::entries::entry_for;
use super::fields::{Site, append, take_list};
use super::plan::{Layer, Plan};
use super::{Request, overrides, run};
use crate::cli::sources::helm::inflation::{self, EntryValues};
use crate::cli::sources::helm::{self, Values, Written};
use crate::cli::sources::{Build, Manifests, Tree, json};
use crate::yaml::Path;

impl Plan<'_> {
    pub fn add_charts(&mut self, layer: &mut Layer, site: &Site) {
        let globals = layer.fields.remove("helmGlobals").unwrap_or_default();
        for key in ["helmCharts", "helmChartInflationGenerator"] {
            for (index, chart) in take_list(&mut layer.fields, key).iter().enumerate() {
                self.add_chart(layer, &inflation::entry_of(chart, &globals), &site.join(key).join(index));
            }
            layer.fields.remove(key);
        }
    }

    pub fn add_chart(&mut self, layer: &mut Layer, entry: &Json, site: &Site) {
        let (request, tree, place) = (self.request, self.tree, site.place());
        let gaps_before = self.gaps;
        let values = self.values_of(entry, layer, site);
        let chart = inflation::find_chart(entry, &layer.folder, &request.charts, &place, tree);
        if let Ok(chart) = &chart {
            self.build.inputs.extend(tree.resolve(chart, helm::CHART_FILE));
        }
        if let Some(reason) = request.refuses_charts {
            return self.refuse(place, reason.to_owned());
        }
        let chart = match chart {
            Ok(_) if self.outline.is_some() || self.gaps > gaps_before => return,
            Ok(chart) => chart,
            Err(unread) => {
                let all = values.file.iter().chain([&values.inline]).chain(&values.additional);
                self.build.findings.extend(all.flat_map(helm::malformed_quantities));
                return self.leave_out(*unread);
            }
        };
        let mut built = helm::build(&inflation::release_of(entry, chart, values, &request.charts, place, tree), tree);
        self.gaps += usize::from(!built.is_complete());
        for manifests in std::mem::take(&mut built.manifests) {
            self.add_output(layer, manifests);
        }
        self.build.absorb(built);
    }

    fn values_of(&mut self, entry: &Json, layer: &Layer, site: &Site) -> EntryValues {
        let mut read = |name: &str, site: Site| {
            let path = self.find_file(&layer.folder, name, &site)?;
            self.read(&path).and_then(|_| Values::of_file(&path, self.tree).ok())
        };
        let file = entry["valuesFile"].as_str().and_then(|name| read(name, site.join("valuesFile")));
        let additional = json::texts(&entry["additionalValuesFiles"]).enumerate();
        let additional =
            additional.filter_map(|(index, name)| read(name, site.join("additionalValuesFiles").join(index))).collect();
        let written =
            site.document.map_or(Written::Elsewhere, |(file, _)| Written::File(file, site.path.join("valuesInline")));
        EntryValues { file, inline: Values { text: entry["valuesInline"].to_string(), written }, additional }
    }

    /// Makes a chart's output one of the layer's resources.
    fn add_output(&mut self, layer: &mut Layer, manifests: Manifests) {
        if !manifests.resources.is_empty() {
            let copy = layer.folder.join(DATA_FOLDER).join(format!("chart-{}.yaml", self.manifests.len()));
            append(&mut layer.fields, "resources", entry_for(&copy, &layer.folder));
            self.add_built(layer, &copy, manifests);
        }
    }
}

/// Applies the request's patches and images to a chart's `output`, which with `has_gaps` lacks some resources.
pub fn post_render(output: Manifests, request: &Request, has_gaps: bool, tree: &Tree) -> Build {
    let mut plan = Plan::empty(request, tree);
    plan.gaps = has_gaps.into();
    let mut layer = Layer { folder: request.folder.clone(), has_gaps, ..Layer::default() };
    overrides::apply(request, &mut layer.fields);
    plan.add_output(&mut layer, output);
    let site = Site { document: None, path: Path::default(), fallback: plan.own_place() };
    plan.add_patches(&mut layer, &site);
    plan.layers.push(layer);
    run::build(plan)
}
