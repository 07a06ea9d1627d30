//! Options, from `functionConfig`, `--config` and `key=value` arguments.

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Function;
use super::envelope::Envelope;
use crate::resource::{Problem, api_group};
use crate::yaml::{Mismatch, Mode, Node, Path, Shape, StepKind, Stream, Value, View, deserialize};

pub(super) const API_VERSION: &str = "fn.preadmit.dev/v1alpha1";
const SHARED_KEYS: [&str; 3] = ["strict", "defaultNamespace", "dropLocal"];
/// Each fault costs one more reading of the options.
const MOST_FAULTS: usize = 100;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct SharedOptions {
    /// Make every warning an error.
    pub strict: bool,
    /// The namespace of resources that state none, as `helm -n` and `kubectl -n` give it. It is never written.
    pub default_namespace: Option<String>,
    /// Leave local-config resources out of plain manifests, so that kubectl and Helm do not apply them.
    pub drop_local: Option<bool>,
}

pub(super) struct Config<'a, F: Function> {
    pub shared: SharedOptions,
    /// `None` if the config has a fault: a run on other options than were meant would mislead.
    pub options: Option<F::Options>,
    /// The config itself, if it is one of the function's other kinds.
    pub resource: Option<Node<'a>>,
}

pub(super) fn config_kind(function: &str) -> String {
    function
        .split('-')
        .flat_map(|word| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)))
        .collect()
}

impl<'a, F: Function> Config<'a, F> {
    pub fn read(
        envelope: &Envelope<'a>,
        file: Option<&'a Stream>,
        overrides: &[(String, String)],
        problems: &mut Vec<Problem>,
    ) -> Self {
        let problems_before = problems.len();
        let document = file.map_or(Ok(envelope.function_config()), |file| only_document(file).map(Some));
        let source = document.and_then(|document| document.map_or(Ok(Source::Nothing), Source::of::<F>));
        let source = source.unwrap_or_else(|fault| {
            problems.push(Problem::error("invalid-config", fault));
            Source::Nothing
        });
        let written = match source {
            Source::Options(options) => options,
            _ => View::NULL,
        };
        let written = written.entries().map(|(key, value)| (key, value.as_node().map(Value::from).unwrap_or_default()));
        let all = written.chain(overrides.iter().map(|(key, value)| (key.as_str(), value.as_str().into())));
        let (shared, own): (Vec<_>, Vec<_>) = all.partition(|(key, _)| SHARED_KEYS.contains(key));
        let shared: SharedOptions = options(Value::map(shared), problems).unwrap_or_default();
        let options = options(Value::map(own), problems);
        if shared.drop_local == Some(true) && !envelope.is_stream() {
            let message =
                "the option dropLocal would make kpt delete local-config files; use it only on plain manifests";
            problems.push(Problem::error("invalid-option", message));
        }
        let resource = match source {
            Source::Resource(node) => Some(node),
            _ => None,
        };
        Self { shared, options: options.filter(|_| problems.len() == problems_before), resource }
    }
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Nothing,
    Options(View<'a>),
    Resource(Node<'a>),
}

impl<'a> Source<'a> {
    fn of<F: Function>(node: Node<'a>) -> Result<Self, String> {
        let config = View::Input(node);
        if config.shape() == Shape::Null || config.is_empty_collection() {
            return Ok(Self::Nothing);
        }
        let [api_version, kind] =
            ["apiVersion", "kind"].map(|key| config.get(key).and_then(View::spelling).unwrap_or_default());
        let group = api_group(api_version);
        let own_kind = config_kind(F::NAME);
        let (holder, others): (_, &[&str]) = match (api_version, kind) {
            ("v1" | "", "ConfigMap") => ("data", &["immutable", "binaryData"]),
            (API_VERSION, _) if kind == own_kind => ("spec", &[]),
            _ if F::CONFIG_KINDS.contains(&(group, kind)) => return Ok(Self::Resource(node)),
            _ => {
                let other_kinds: String = F::CONFIG_KINDS.iter().map(|(_, kind)| format!(", a {kind}")).collect();
                return Err(format!(
                    "the config has apiVersion {api_version:?} and kind {kind:?}; \
                     give a {API_VERSION} {own_kind}{other_kinds} or a v1 ConfigMap"
                ));
            }
        };
        let is_known = |key| ["apiVersion", "kind", "metadata", holder].contains(&key) || others.contains(&key);
        if let Some((key, _)) = config.entries().find(|&(key, _)| !is_known(key)) {
            return Err(format!("the config has the key `{key}`; the options of a {kind} go under `{holder}`"));
        }
        match config.get(holder).unwrap_or(View::NULL) {
            options if matches!(options.shape(), Shape::Map | Shape::Null) => Ok(Self::Options(options)),
            other => Err(format!("the config's `{holder}` {}", other.shape().complaint("a map"))),
        }
    }
}

fn only_document(file: &Stream) -> Result<Node<'_>, String> {
    let documents: Vec<Node> = file.documents().filter(|&root| View::Input(root).shape() != Shape::Null).collect();
    match documents[..] {
        [document] => Ok(document),
        _ => Err(format!("the --config file holds {} documents; it must hold one", documents.len())),
    }
}

/// Reads a `T`, leaving out each option that has a fault so that the next is found too.
fn options<T: DeserializeOwned>(mut given: Value, problems: &mut Vec<Problem>) -> Option<T> {
    for _ in 0..MOST_FAULTS {
        let mismatch = match deserialize(given.view(), Mode::Options) {
            Ok(options) => return Some(options),
            Err(mismatch) => mismatch,
        };
        let complaint = match (&mismatch.steps[..], mismatch.known_keys) {
            ([step], Some(known)) if let StepKind::Key(key) = &step.0 => {
                Mismatch::unknown_key(key, &[known, &SHARED_KEYS].concat())
            }
            _ => mismatch.complaint.clone(),
        };
        let path = mismatch.path_below(&Path::default());
        problems.push(Problem::error("invalid-option", format!("the option `{path}` {complaint}")));
        given.take(&Path::default().join(mismatch.steps.last()?.clone()))?;
    }
    None
}
