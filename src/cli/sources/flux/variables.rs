//! `postBuild`: a Kustomization's variables, and their substitution in the text of each resource.

use std::collections::BTreeMap;

use super::envsubst::{self, Value};
use crate::cli::codes::{INVALID_SUBSTITUTION, UNDEFINED_VARIABLE};
use crate::cli::sources::{Cluster, ClusterView, Manifests, Object};
use crate::engine::{Finding, Input};
use crate::suggest::nearest;
use crate::yaml::{Path, Stream, View};

const EXEMPTION: &str = "kustomize.toolkit.fluxcd.io/substitute";
const SEPARATOR: &str = "\n---\n";
/// kustomize-controller refuses an unset variable from this minor version of its first major on.
const FIRST_STRICT_MINOR: u32 = 9;

#[derive(Clone, Debug, Default)]
pub struct Variables {
    /// A value is `None` if only the cluster knows it.
    values: BTreeMap<&'static str, Option<String>>,
    /// Whether a source that is not in view may hold any other.
    is_open: bool,
}

impl Variables {
    /// `None` if Flux skips the substitution.
    pub fn of(kustomization: &Object, view: &ClusterView) -> Option<Self> {
        let mut variables = Self::default();
        for reference in kustomization.get(&["spec", "postBuild", "substituteFrom"]).items() {
            let (kind, name) = (reference.text_at(&["kind"]), reference.text_at(&["name"]));
            let source = view.find("", kind, kustomization.namespace(), name);
            variables.is_open |= source.as_ref().is_none_or(Object::is_stub);
            let Some(source) = source else { continue };
            for (key, value) in ["data", "stringData"].into_iter().flat_map(|key| source.get(&[key]).entries()) {
                let is_secret = kind == "Secret" || value.as_str().is_some_and(|text| text.starts_with("ENC["));
                variables.set(key, Some(value).filter(|_| !is_secret));
            }
        }
        for (key, value) in kustomization.get(&["spec", "postBuild", "substitute"]).entries() {
            variables.set(key, Some(value));
        }
        let is_forced = kustomization.text(&["spec", "postBuild", "substituteStrategy"]) == "Always";
        (is_forced || variables.is_open || !variables.values.is_empty()).then_some(variables)
    }

    fn set(&mut self, name: &'static str, value: Option<View>) {
        self.values.insert(name, value.map(|value| value.spelling().unwrap_or_default().replace('\n', "")));
    }

    fn get(&self, name: &str) -> Value<'_> {
        match self.values.get(name) {
            Some(Some(value)) => Value::Known(value),
            None if !self.is_open => Value::Unset,
            _ => Value::Unknown,
        }
    }

    /// Substitutes in kustomize's output, whose text is what Flux substitutes in. A resource that Flux would
    /// refuse stays as it is, with an error.
    pub fn substitute(&self, built: &Manifests, findings: &mut Vec<Finding>) -> Manifests {
        let documents = built.file.stream.source().split(SEPARATOR);
        let (mut texts, mut have_variables) = (Vec::new(), Vec::new());
        for (document, object) in documents.zip(built.objects()) {
            let is_exempt = ["labels", "annotations"].map(|key| object.text(&["metadata", key, EXEMPTION]));
            let mut substituted = (document.to_owned(), false);
            if document.contains('$') && !is_exempt.contains(&"disabled") && !object.is_stub() {
                substituted = self.substitute_in(document, &object, findings).unwrap_or((substituted.0, true));
            }
            texts.push(substituted.0);
            have_variables.push(substituted.1);
        }
        let mut manifests = built.with_text(texts.join(SEPARATOR)).unwrap_or_else(|| built.clone());
        for (origin, has_variables) in manifests.resources.iter_mut().zip(have_variables) {
            origin.has_variables = has_variables;
        }
        manifests
    }

    /// The new text, and whether it still has variables.
    fn substitute_in(&self, document: &str, object: &Object, findings: &mut Vec<Finding>) -> Option<(String, bool)> {
        let mut refuse = |code, expression: &str, message: String| {
            // kustomize may have folded the line at a space.
            let start = expression.split_whitespace().next().unwrap_or_default();
            let path = path_of_text(object.view(), start, &Path::default()).unwrap_or_default();
            let mut error = object.error(code, &path, message);
            // A patch may put it into many resources, and is then reported once.
            if error.file.as_deref() != object.origin.file().as_deref() {
                (error.resource, error.field) = (None, None);
            }
            findings.push(error);
        };
        let exempt = format!("annotate the resource with `{EXEMPTION}: disabled`");
        if let Some(name) = self.values.keys().find(|name| !is_identifier(name)) {
            let message = format!("Flux refuses the variable {name:?}; use only letters, digits and `_` in its name");
            refuse(INVALID_SUBSTITUTION, "${", message);
            return None;
        }
        let result = match envsubst::substitute(document, &|name| self.get(name)) {
            Ok(result) => result,
            Err(envsubst::Error::Syntax(expression)) => {
                // The rest of the expression may be a Secret's value.
                let what = if object.is("", "Secret") { "an expression".to_owned() } else { format!("{expression:?}") };
                let message = format!("Flux cannot substitute {what}; write `$${{` to keep it as it is, or {exempt}");
                refuse(INVALID_SUBSTITUTION, expression, message);
                return None;
            }
            Err(envsubst::Error::TooLarge) => {
                refuse(INVALID_SUBSTITUTION, "${", "its variables make it larger than the limit of 64 MiB".to_owned());
                return None;
            }
        };
        for (name, expression) in &result.unset {
            let fix = match nearest(name, self.values.keys().copied(), 2) {
                Some(meant) => format!("did you mean {meant}?"),
                None => format!("set it in `postBuild`, write `$${{{name}}}` to keep it as it is, or {exempt}"),
            };
            refuse(UNDEFINED_VARIABLE, expression, format!("nothing sets the Flux variable {name}; {fix}"));
        }
        let reason = match Stream::parse(result.text.clone()) {
            Ok(stream) if Input::new(&stream).resources.len() == 1 => return Some((result.text, result.has_unknown)),
            Ok(_) => "it is no longer one resource".to_owned(),
            Err(error) => error.reason().to_owned(),
        };
        // Text that is left as it is written, or an empty value that was already reported, may be the cause.
        if result.unset.is_empty() && !result.has_unknown {
            let message = format!("it does not parse once its variables are substituted: {reason}; quote the value");
            refuse(INVALID_SUBSTITUTION, "${", message);
        }
        None
    }
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_ascii_digit()) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// The first field whose key or value holds `text`, where no `$` escapes it.
fn path_of_text(value: View, text: &str, path: &Path) -> Option<Path> {
    let holds = |own: &str| own.replace("$$", "").contains(text);
    if value.as_str().is_some_and(holds) {
        return Some(path.clone());
    }
    let in_entries = value.entries().find_map(|(key, value)| {
        if holds(key) { Some(path.join(key)) } else { path_of_text(value, text, &path.join(key)) }
    });
    in_entries
        .or_else(|| value.items().enumerate().find_map(|(index, item)| path_of_text(item, text, &path.join(index))))
}

/// Whether the cluster's kustomize-controller is in view, and takes an unset variable as empty.
pub fn has_lenient_controller(cluster: &Cluster) -> bool {
    let objects = cluster.members.iter().flat_map(|member| member.build.objects());
    let deployments = objects.filter(|object| object.is("apps", "Deployment"));
    let mut containers = deployments.flat_map(|it| it.get(&["spec", "template", "spec", "containers"]).items());
    containers.any(|container| {
        let Some((_, tag)) = container.text_at(&["image"]).split_once("/kustomize-controller:v") else { return false };
        let mut arguments = container.get("args").into_iter().flat_map(View::items).filter_map(View::as_str);
        if let Some((_, value)) = arguments.find_map(|argument| argument.split_once("StrictPostBuildSubstitutions=")) {
            return value.starts_with("false");
        }
        let numbers: Vec<u32> = tag.split('.').take(2).filter_map(|number| number.parse().ok()).collect();
        numbers.len() == 2 && numbers[..] < [1, FIRST_STRICT_MINOR][..]
    })
}
