//! `preadmit.yaml`, and the other documents that can serve as the command's config.

mod accept;
mod schema;

use std::collections::BTreeMap;
use std::path::PathBuf;

use schemars::JsonSchema;
use serde::Deserialize;

pub use self::accept::AcceptRule;
pub use self::schema::schema;
use crate::codes::{INVALID_CONFIG, INVALID_OPTION};
use crate::engine::{Config, ConfigError, read_options};
use crate::functions;
use crate::kubernetes::KubernetesVersion;
use crate::yaml::{Mismatch, Node, Shape, Value, View};

pub const FILE_NAME: &str = "preadmit.yaml";
const NAME: &str = "preadmit";
/// In a ConfigMap, these hold their items with commas between them.
const LISTS: [&str; 3] = ["packages", "context", "skip"];

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Spec {
    /// Make every warning an error.
    pub strict: bool,
    /// The namespace of resources that state none, as `helm -n` and `kubectl -n` give it. It is never written.
    pub default_namespace: Option<String>,
    /// With `false`, printed manifests keep their stubs and records, as with `--keep-local`.
    pub drop_local: Option<bool>,
    /// The cluster's version, such as 1.34 or v1.34.3. It governs schemas, defaults, CEL and Pod Security.
    #[schemars(with = "String", extend("type" = ["string", "number"], "default" = KubernetesVersion::NEWEST.to_string()))]
    pub kubernetes_version: KubernetesVersion,
    /// What to read if the command line names no path: globs, from this file's folder.
    pub packages: Vec<String>,
    /// Files and folders whose resources are looked up, but never edited or printed: globs, from this file's folder.
    pub context: Vec<String>,
    /// Functions that do not run.
    pub skip: Vec<FunctionName>,
    /// Warnings that become info results, for what you cannot annotate with `preadmit.dev/accept`.
    pub accept: Vec<AcceptRule>,
    /// Declared so that a misspelling of it gets a suggestion. It is read from the text, which keeps spellings.
    #[serde(rename = "functions")]
    #[schemars(skip)]
    _functions: serde::de::IgnoredAny,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct FunctionName(pub String);

impl TryFrom<String> for FunctionName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let known: Vec<&str> = functions::ALL.iter().map(|function| function.name).collect();
        if known.contains(&name.as_str()) { Ok(Self(name)) } else { Err(Mismatch::unknown_key(&name, &known)) }
    }
}

/// A config, read.
#[derive(Default)]
pub struct Settings<'a> {
    pub spec: Spec,
    /// Each function's own options, as they are written.
    pub options: BTreeMap<String, Vec<(String, Value<'a>)>>,
    /// The config itself, if it is a resource that a function takes as config, such as a Tenant.
    pub resource: Option<(&'static str, Node<'a>)>,
    /// Where its paths start. A `functionConfig` has no such place.
    pub folder: Option<PathBuf>,
    pub faults: Vec<ConfigError>,
}

impl<'a> Settings<'a> {
    pub fn read(document: Node<'a>) -> Self {
        let mut settings = Self::default();
        let is_config_map = View::Input(document).str_at("kind") == Some("ConfigMap");
        match Config::read(document, NAME, &[]) {
            Ok(Config::Options(data)) if is_config_map => settings.read_data(data),
            Ok(Config::Options(spec)) => settings.read_spec(spec),
            Ok(Config::Nothing | Config::Resource(_)) => {}
            Err(message) => {
                if !settings.read_config_of_one_function(document) {
                    settings.faults.push(ConfigError { code: INVALID_CONFIG, message });
                }
            }
        }
        settings
    }

    fn read_spec(&mut self, spec: Node<'a>) {
        self.spec = read_options(spec.into(), &mut self.faults).unwrap_or_default();
        let Some(View::Input(functions)) = View::Input(spec).get("functions") else { return };
        self.require_map("functions", View::Input(functions));
        for (name, options) in Value::from(functions).entries() {
            let key = format!("functions.{name}");
            self.require_map(&key, options.view());
            self.add_options(&key, name, options.entries());
        }
    }

    /// A ConfigMap is flat: `inject-gcsfuse.cpuRequest` is an option of that function.
    fn read_data(&mut self, data: Node<'a>) {
        let mut spec = Vec::new();
        for (key, value) in Value::from(data).entries() {
            if let Some((function, option)) = key.split_once('.') {
                self.add_options(&key, function.to_owned(), vec![(option.to_owned(), value)]);
            } else if LISTS.contains(&key.as_str())
                && let Some(text) = value.view().as_str()
            {
                let items = text.split(',').map(str::trim).filter(|item| !item.is_empty());
                spec.push((key, Value::list(items.map(Value::from))));
            } else if key == "functions" {
                self.refuse(&key, "is not for a ConfigMap; write keys such as inject-gcsfuse.cpuRequest");
            } else {
                spec.push((key, value));
            }
        }
        self.spec = read_options(Value::map(spec), &mut self.faults).unwrap_or_default();
    }

    /// What configures one binary configures that function here.
    fn read_config_of_one_function(&mut self, document: Node<'a>) -> bool {
        for function in functions::ALL {
            match Config::read(document, function.name, function.definition.config_kinds) {
                Ok(Config::Options(options)) => {
                    _ = self.options.insert(function.name.to_owned(), Value::from(options).entries())
                }
                Ok(Config::Resource(resource)) => self.resource = Some((function.name, resource)),
                Ok(Config::Nothing) => {}
                Err(_) => continue,
            }
            return true;
        }
        false
    }

    fn add_options(&mut self, key: &str, function: String, options: Vec<(String, Value<'a>)>) {
        match FunctionName::try_from(function) {
            Ok(FunctionName(name)) => self.options.entry(name).or_default().extend(options),
            Err(complaint) => self.refuse(key, &complaint),
        }
    }

    fn require_map(&mut self, key: &str, value: View) {
        if !matches!(value.shape(), Shape::Map | Shape::Null) {
            self.refuse(key, &value.shape().complaint("a map"));
        }
    }

    fn refuse(&mut self, key: &str, complaint: &str) {
        self.faults.push(ConfigError { code: INVALID_OPTION, message: format!("the option `{key}` {complaint}") });
    }
}
