//! What a chart lacks if some of its dependencies are not at hand.

use std::path::PathBuf;

use serde_json::Value as Json;

use super::chart::{CHART_FILE, Chart, VALUES_FILE};
use super::{Parameter, Release, missing_chart};
use crate::cli::sources::{Tree, Unread, json};

/// Adds each to `unread`. One that its `condition` or `tags` turn off leaves nothing out.
pub fn add_missing_dependencies(
    chart: &Chart,
    values: &Json,
    parameters: &[Parameter],
    tree: &Tree,
    unread: &mut Vec<Unread>,
) {
    let switch = |path: &str| match parameters.iter().rfind(|parameter| parameter.name == path) {
        Some(parameter) => parameter.value.parse().ok(),
        None => path.split('.').fold(values, |parent, key| &parent[key]).as_bool(),
    };
    for dependency in &chart.dependencies {
        let [name, version, repository] = ["name", "version", "repository"].map(|key| json::text(&dependency[key]));
        let by_condition = json::text(&dependency["condition"]).split(',').find_map(|path| switch(path.trim()));
        let by_tags = json::texts(&dependency["tags"]).filter_map(|tag| switch(&format!("tags.{tag}"))).max();
        if by_condition.or(by_tags) == Some(false) {
            continue;
        }
        match chart.subchart(name) {
            Some(subchart) => {
                let mut own = subchart.text(VALUES_FILE).and_then(|text| json::parse(text).ok()).unwrap_or_default();
                json::merge(&mut own, &serde_json::json!({"tags": values["tags"], "global": values["global"]}));
                if let given @ Json::Object(_) = &values[json::text_or(&dependency["alias"], name)] {
                    json::merge(&mut own, given);
                }
                add_missing_dependencies(subchart, &own, &[], tree, unread);
            }
            None => unread.push(missing_chart(name, version, repository, tree.about(&chart.path_of(CHART_FILE)))),
        }
    }
}

/// The templates that may read values which are not at hand: the release's, or a missing dependency's defaults.
pub fn templates_lacking_values(release: &Release, chart: &Chart) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for chart in chart.all() {
        let keys = chart.missing_dependencies().map(|it| json::text_or(&it["alias"], json::text(&it["name"])));
        let forms = keys.flat_map(|key| [".Values.", ".Values \"", ".Subcharts."].map(|start| format!("{start}{key}")));
        let forms: Vec<String> = forms.collect();
        let reads_them = |text: &str| forms.iter().any(|form| text.contains(form));
        let affects_all = !release.unread.is_empty()
            || chart.missing_dependencies().any(|dependency| dependency["import-values"].is_array())
            || chart.templates().any(|(_, text)| reads_them(text) && text.contains("define \""));
        let templates = chart.templates().filter(|(_, text)| affects_all || reads_them(text));
        paths.extend(templates.map(|(name, _)| chart.path_of(name)));
    }
    paths
}
