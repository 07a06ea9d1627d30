//! Writes a chart and its values into a scratch folder, and has Helm render it.

use std::io;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use regex::Regex;
use serde_json::{Value as Json, json};

use super::chart::{CHART_FILE, Chart, VALUES_FILE};
use super::{ParameterKind, Release, capabilities};
use crate::cli::codes::HELM_FAILED;
use crate::cli::interrupt::Scratch;
use crate::cli::sources::child::{ChildError, Tool};
use crate::cli::sources::{Build, Manifests, SourceFile, Tree, json, without_credentials};
use crate::engine::{Finding, Place};
use crate::resource::FileName;

pub const SCHEMA_FILE: &str = "values.schema.json";
const SOURCE_COMMENT: &str = "# Source: ";

pub enum RenderError {
    /// Helm refuses the chart with these values.
    OfChart(Box<Finding>),
    /// A template does not parse, whatever the values.
    OfTemplate(Box<Finding>),
    /// A template that asks the cluster fails without one.
    NeedsCluster(Box<Finding>),
    /// Helm is missing, or has passed a limit.
    OfHelm(Box<Finding>),
}

/// One run of Helm.
struct Run<'r> {
    chart: &'r Chart,
    arguments: Vec<String>,
    /// The files that the arguments name.
    files: Vec<(String, &'r str)>,
    /// The text that replaces the chart's `values.yaml`.
    default_values: Option<String>,
}

pub fn template(
    release: &Release,
    chart: &Chart,
    default_values: Option<String>,
    tree: &Tree,
) -> Result<Arc<Build>, RenderError> {
    let version = capabilities::kubernetes_version(release, chart);
    let apis = capabilities::apis(release, chart, &version);
    let mut run = Run { default_values, ..Run::of(release, chart) };
    run.arguments.push(format!("--kube-version={version}"));
    run.arguments.extend(apis.served.iter().map(|api| format!("--api-versions={api}")));
    let output = run.once(release, tree);
    let Some(error) = output.findings.first() else { return Ok(output) };
    // Only Helm's own refusal has a place: see `execute`.
    if error.file.is_none() {
        return Err(RenderError::OfHelm(error.clone().in_place(release.place.clone()).into()));
    }
    if !apis.unknown.is_empty() {
        run.arguments.extend(apis.unknown.iter().map(|api| format!("--api-versions={api}")));
        let with_more_apis = run.once(release, tree);
        if !with_more_apis.has_errors() {
            return Ok(with_more_apis);
        }
    }
    let (place, text) = culprit(&error.message, chart, tree).unzip();
    let error = Box::new(error.clone().in_place(place.flatten().unwrap_or_else(|| release.place.clone())));
    if error.message.starts_with(&format!("{}: parse error at (", cannot_render(chart))) {
        return Err(RenderError::OfTemplate(error));
    }
    let asks_the_cluster = text.is_some_and(|text| text.contains("lookup "));
    Err(if asks_the_cluster { RenderError::NeedsCluster(error) } else { RenderError::OfChart(error) })
}

impl<'r> Run<'r> {
    fn of(release: &'r Release, chart: &'r Chart) -> Self {
        let mut run = Self { chart, arguments: Vec::new(), files: Vec::new(), default_values: None };
        for (flag, is_set) in [
            ("--include-crds", release.includes_crds),
            ("--no-hooks", !release.includes_hooks),
            ("--skip-tests", !release.includes_tests),
            ("--skip-schema-validation", !release.checks_schema),
        ] {
            if is_set {
                run.arguments.push(flag.to_owned());
            }
        }
        run.arguments.push(format!("--namespace={}", release.namespace));
        for values in &release.values {
            let file = run.add_file(&values.text);
            run.arguments.push(format!("--values={file}"));
        }
        for parameter in &release.parameters {
            let (name, value) = (&parameter.name, &parameter.value);
            let argument = match parameter.kind {
                ParameterKind::Typed => format!("--set={name}={value}"),
                ParameterKind::String => format!("--set-string={name}={value}"),
                // With `a=/path,b` for a name, Helm would read a file of the name's choice.
                ParameterKind::File(_) => {
                    format!("--set-file={}={}", name.replace(['=', ','], "_"), run.add_file(value))
                }
            };
            run.arguments.push(argument);
        }
        run
    }

    fn add_file(&mut self, text: &'r str) -> String {
        let name = format!("values-{}.yaml", self.files.len());
        self.files.push((name.clone(), text));
        name
    }

    /// Many clusters ask for the same build.
    fn once(&self, release: &Release, tree: &Tree) -> Arc<Build> {
        let charts: Vec<&Path> = self.chart.all().into_iter().map(|chart| &*chart.path).collect();
        let edits = (&self.default_values, release.omits_null_defaults, release.capabilities.asks_the_cluster);
        let key = format!("helm {:?}", (charts, &release.name, &self.arguments, &self.files, edits));
        tree.once(key, || self.execute(&release.name, tree))
    }

    /// If Helm refuses the chart, the error is on the chart. Any other error has no place.
    fn execute(&self, name: &str, tree: &Tree) -> Build {
        let failed = |message: String| Build::failed(Finding::error(HELM_FAILED, message));
        let scratch = match self.write_copy() {
            Ok(scratch) => scratch,
            Err(error) => return failed(format!("cannot copy the chart to a temporary folder: {error}")),
        };
        let own = self.arguments.iter().map(String::as_str);
        let arguments: Vec<&str> = ["template"].into_iter().chain(own).chain(["--", name, "./chart"]).collect();
        let refusal = match tree.run(Tool::Helm, scratch.path(), scratch.path(), &arguments) {
            Ok(text) => match read_output(&text, self.chart, tree) {
                Ok(manifests) => return Build { manifests, ..Build::default() },
                Err(reason) => format!("its output is not YAML: {reason}"),
            },
            Err(ChildError::Failed { stderr, .. }) => cause_in(&stderr),
            Err(error) => return failed(error.to_string()),
        };
        let message = format!("{}: {refusal}", cannot_render(self.chart));
        Build::failed(Finding::error(HELM_FAILED, message).in_place(tree.about(&self.chart.path)))
    }

    fn write_copy(&self) -> io::Result<Scratch> {
        let scratch = Scratch::new()?;
        write_chart(self.chart, "chart", &scratch)?;
        if let Some(text) = &self.default_values {
            scratch.write(format!("chart/{VALUES_FILE}"), text)?;
        }
        for (name, text) in &self.files {
            scratch.write(name, text)?;
        }
        Ok(scratch)
    }
}

fn cannot_render(chart: &Chart) -> String {
    format!("Helm cannot render the chart {}", chart.name())
}

fn write_chart(chart: &Chart, folder: &str, scratch: &Scratch) -> io::Result<()> {
    for (name, bytes) in &chart.files {
        if name != SCHEMA_FILE || !has_remote_schema(chart) {
            scratch.write(format!("{folder}/{name}"), bytes)?;
        }
    }
    // Helm knows a subchart by the name in its file, so the folders only need to differ.
    for (index, subchart) in chart.subcharts.iter().enumerate() {
        write_chart(subchart, &format!("{folder}/charts/{index}"), scratch)?;
    }
    // An empty chart stands for a dependency that is not at hand.
    let names: std::collections::BTreeSet<&str> =
        chart.missing_dependencies().map(|it| json::text(&it["name"])).collect();
    for (index, name) in names.into_iter().enumerate() {
        let metadata = json!({"apiVersion": "v2", "name": name, "version": "0.0.0"});
        scratch.write(format!("{folder}/charts/missing-{index}/{CHART_FILE}"), metadata.to_string())?;
    }
    Ok(())
}

/// Whether Helm would fetch a URL, or read another file, to check the chart's values.
pub fn has_remote_schema(chart: &Chart) -> bool {
    fn leaves(schema: &Json) -> bool {
        let is_remote = |(key, value): (&String, &Json)| match (key.as_str(), value.as_str()) {
            ("$ref" | "$dynamicRef" | "$recursiveRef", Some(target)) => !target.starts_with('#'),
            // Helm has the standard dialects built in.
            ("$schema", Some(dialect)) => {
                !dialect.split_once("://").is_some_and(|it| it.1.starts_with("json-schema.org/"))
            }
            _ => leaves(value),
        };
        json::entries(schema).any(is_remote) || json::items(schema).iter().any(leaves)
    }
    chart
        .files
        .get(SCHEMA_FILE)
        .is_some_and(|bytes| serde_json::from_slice(bytes).ok().is_none_or(|schema| leaves(&schema)))
}

/// The files of `crds/`, which Helm prints first, and the rest.
fn read_output(text: &str, chart: &Chart, tree: &Tree) -> Result<Vec<Manifests>, String> {
    let separator = format!("---\n{SOURCE_COMMENT}");
    let is_template = |start: &usize| {
        let source = text[start + separator.len()..].lines().next().unwrap_or_default();
        !chart.find(source).1.starts_with("crds/")
    };
    let first_template = text.match_indices(&separator).map(|(start, _)| start).find(is_template);
    let (definitions, rest) = text.split_at(first_template.unwrap_or(text.len()));

    let mut all = Vec::new();
    for text in [definitions, rest] {
        let name = tree.shown(&chart.path_of(CHART_FILE));
        let file = SourceFile::of_text(name, text.to_owned()).map_err(|error| error.reason().to_owned())?;
        let mut manifests = Manifests::of_build(file);
        // Only the first document of a file in `crds/` has the comment.
        let mut current = FileName::Known(&file.name);
        for origin in &mut manifests.resources {
            let mut above = origin.node.text_above_document().lines();
            if let Some(source) = above.find_map(|line| line.strip_prefix(SOURCE_COMMENT)) {
                let (chart, file) = chart.find(source);
                current = FileName::Known(tree.shown(&chart.path_of(file)).leak());
            }
            origin.file = current;
        }
        all.push(manifests);
    }
    Ok(all)
}

/// What Helm says, without its warnings and its advice on flags.
fn cause_in(stderr: &str) -> String {
    let cause = stderr.split_once("Error: ").map_or(stderr, |(_, cause)| cause);
    let lines = cause.lines().map(str::trim).filter(|line| !line.is_empty() && !line.contains("--debug"));
    without_credentials(&lines.collect::<Vec<_>>().join(" "))
}

/// The text of the innermost template that Helm's error names, and its place if the mistake is the template's own.
fn culprit<'c>(said: &str, chart: &'c Chart, tree: &Tree) -> Option<(Option<Place>, &'c str)> {
    static TEMPLATE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"[^\s("]+/templates/[^\s:)"]+"#).expect("the pattern is sound"));
    let (chart, file) = chart.find(TEMPLATE.find_iter(said).last()?.as_str());
    // That is how Helm reports `required` and `fail`, with which a chart refuses its values.
    let refuses_values = said.contains("execution error at (");
    let place = (!refuses_values && !chart.is_archived).then(|| tree.about(&chart.path_of(file)));
    Some((place, chart.text(file)?))
}
