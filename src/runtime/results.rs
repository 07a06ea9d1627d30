//! Problems as the `results` of a `ResourceList`, and as lines on stderr.

use std::io::{self, Write};

use rustc_hash::FxHashSet;

use crate::resource::{Package, Problem, Resource, Severity};
use crate::yaml::{Value, View};

const ACCEPT: &str = "preadmit.dev/accept";
const PATH: [&str; 2] = ["internal.config.kubernetes.io/path", "config.kubernetes.io/path"];
const INDEX: [&str; 2] = ["internal.config.kubernetes.io/index", "config.kubernetes.io/index"];

/// A run's problems at their final severity, the gravest first: kpt shows only four.
pub(super) struct Results<'p> {
    package: &'p Package<'p>,
    problems: Vec<Problem>,
}

impl<'p> Results<'p> {
    pub fn new(package: &'p Package<'p>, mut problems: Vec<Problem>, descriptions: Vec<Problem>, strict: bool) -> Self {
        let mut seen = FxHashSet::default();
        let mut is_first = problems.iter().map(|problem| seen.insert(problem)).collect::<Vec<_>>().into_iter();
        problems.retain(|_| is_first.next() == Some(true));
        for problem in problems.iter_mut().filter(|problem| problem.severity == Severity::Warning) {
            let accepted = subject(package, problem).and_then(|resource| resource.annotation(ACCEPT));
            if accepted.is_some_and(|codes| codes.split(',').any(|code| code.trim() == problem.code)) {
                problem.severity = Severity::Info;
            } else if strict {
                problem.severity = Severity::Error;
            }
        }
        if problems.iter().all(|problem| problem.severity != Severity::Error) {
            problems.extend(descriptions);
        }
        problems.sort_by_key(|problem| (problem.severity, problem.resource));
        Self { package, problems }
    }

    pub fn has_errors(&self) -> bool {
        self.problems.first().is_some_and(|problem| problem.severity == Severity::Error)
    }

    /// Writes errors and warnings, since kustomize and shell pipes show nothing else.
    pub fn write_lines(&self, out: &mut impl Write) -> io::Result<()> {
        for problem in &self.problems {
            if problem.severity == Severity::Info {
                tracing::info!("{}", self.line(problem));
            } else {
                writeln!(out, "{}: {} [{}]", problem.severity.as_str(), self.line(problem), problem.code)?;
            }
        }
        out.flush()
    }

    /// This run's results among the `earlier` ones, or `None` if it has none.
    pub fn with_earlier<'a>(&self, earlier: View<'a>) -> Option<Value<'a>> {
        let rank = |result: View| match result.get("severity").and_then(View::as_str) {
            Some("error") => Severity::Error,
            Some("warning") => Severity::Warning,
            _ => Severity::Info,
        };
        let earlier = earlier.items().filter_map(|result| Some((rank(result), result.as_node()?.into())));
        let mut all: Vec<_> =
            earlier.chain(self.problems.iter().map(|problem| (problem.severity, self.result(problem)))).collect();
        all.sort_by_key(|&(severity, _)| severity);
        (!self.problems.is_empty()).then(|| Value::list(all.into_iter().map(|(_, result)| result)))
    }

    fn line(&self, problem: &Problem) -> String {
        let resource = subject(self.package, problem);
        let place = [
            resource.and_then(|resource| tool_annotation(resource, PATH)).map(str::to_owned),
            resource.map(Resource::to_string),
            problem.path.parent().map(|_| problem.path.to_string()),
        ];
        on_one_line(&place.into_iter().flatten().chain([problem.message.clone()]).collect::<Vec<_>>().join(": "))
    }

    fn result(&self, problem: &Problem) -> Value<'static> {
        let texts = |entries: &[(&str, &str)]| {
            Value::map(entries.iter().filter(|(_, text)| !text.is_empty()).map(|&(key, text)| (key, text.into())))
        };
        let resource = subject(self.package, problem);
        let reference = resource.map(|resource| {
            texts(&[
                ("apiVersion", resource.api_version()),
                ("kind", resource.kind()),
                ("name", resource.written_name()),
                ("namespace", resource.written_namespace().unwrap_or_default()),
            ])
        });
        let file = resource.and_then(|resource| {
            let index = tool_annotation(resource, INDEX).and_then(|index| index.parse::<u32>().ok());
            let index = index.map(|index| ("index", serde_json::Value::from(index).into()));
            Some(Value::map([("path", tool_annotation(resource, PATH)?.into())].into_iter().chain(index)))
        });
        let entries = [
            ("message", Some(problem.message.as_str().into())),
            ("severity", Some(problem.severity.as_str().into())),
            ("resourceRef", reference),
            ("field", problem.path.parent().map(|_| texts(&[("path", &problem.path.to_string())]))),
            ("file", file),
            ("tags", (!problem.code.is_empty()).then(|| texts(&[("code", problem.code)]))),
        ];
        Value::map(entries.into_iter().filter_map(|(key, value)| Some((key, value?))))
    }
}

fn subject<'p>(package: &'p Package, problem: &Problem) -> Option<&'p Resource<'p>> {
    package.resource_or_config(problem.resource?)
}

fn tool_annotation<'a>(resource: &Resource<'a>, [current, legacy]: [&str; 2]) -> Option<&'a str> {
    resource.annotation(current).or_else(|| resource.annotation(legacy))
}

/// Escapes whatever could start another line or steer a terminal.
pub(super) fn on_one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        match c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') {
            true => line.extend(c.escape_default()),
            false => line.push(c),
        }
    }
    line
}
