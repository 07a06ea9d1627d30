//! `preadmit.yaml`, and the other documents that can serve as the command's config.

mod accept;
mod catalog;
mod context;
mod given;
mod schema;
mod setup;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::Deserialize;

pub use self::accept::AcceptRule;
use self::catalog::CatalogFolders;
pub use self::context::Context;
pub use self::given::{GivenConfig, Recipient};
pub use self::schema::schema;
pub use self::setup::{Setup, Setups};
use crate::codes::{INVALID_CONFIG, INVALID_OPTION};
use crate::engine::{Config, ConfigError, read_options};
use crate::functions::{self, BuiltIn};
use crate::kubernetes::KubernetesVersion;
use crate::yaml::{self, Mismatch, Node, Shape, Value, View};

const FILE_NAMES: [&str; 2] = ["preadmit.yaml", "preadmit.yml"];
const NAME: &str = "preadmit";
/// In a ConfigMap, these hold their items with commas between them.
const LISTS: [&str; 4] = ["packages", "context", "schemas", "skip"];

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
    pub kubernetes_version: Option<KubernetesVersion>,
    /// What to read if the command line names no path: globs, from this file's folder.
    pub packages: Vec<String>,
    /// Files and folders whose resources are looked up, but never edited or printed: globs, from this file's folder.
    pub context: Vec<String>,
    /// Folders of charts that were pulled, as `NAME-VERSION.tgz` or `NAME/`, from this file's folder.
    pub charts: Vec<String>,
    /// Other repositories that deployers name: each URL, with the folder of its checkout from this file's folder.
    pub repositories: BTreeMap<String, String>,
    /// Folders with the schemas of custom resources whose CRD is not in view, as `GROUP/kind_version.json`, from this
    /// file's folder.
    pub schemas: Vec<String>,
    /// Functions that do not run.
    pub skip: Vec<FunctionName>,
    /// Warnings that become info results, for what you cannot annotate with `preadmit.dev/accept`.
    pub accept: Vec<AcceptRule>,
    /// Declared so that a misspelling of it gets a suggestion. It is read from the text, which keeps spellings.
    #[serde(rename = "functions")]
    #[schemars(skip)]
    _functions: serde::de::IgnoredAny,
}

pub fn is_config(file: &Path) -> bool {
    file.file_name().is_some_and(|name| FILE_NAMES.iter().any(|known| name == *known))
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

/// A parsed config.
#[derive(Default)]
pub struct Settings<'a> {
    pub spec: Spec,
    /// Each function's own options, as they are written.
    pub options: BTreeMap<String, Vec<(String, Value<'a>)>>,
    /// The config itself, if it is a resource that a function takes as config, such as a Tenant.
    pub resource: Option<(&'static str, Node<'a>)>,
    /// Where its paths start. A `functionConfig` has no such place.
    pub folder: Option<PathBuf>,
    pub catalog: CatalogFolders,
    pub errors: Vec<ConfigError>,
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
                // What configures one binary configures that function here.
                if functions::ALL.iter().all(|function| settings.read_config_of(function, document).is_err()) {
                    settings.errors.push(ConfigError::new(INVALID_CONFIG, message));
                }
            }
        }
        settings
    }

    fn read_spec(&mut self, spec: Node<'a>) {
        self.spec = read_options(spec.into(), &mut self.errors).unwrap_or_default();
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
        self.spec = read_options(Value::map(spec), &mut self.errors).unwrap_or_default();
    }

    fn read_config_of(&mut self, function: &BuiltIn, document: Node<'a>) -> Result<(), String> {
        match Config::read(document, function.name, function.definition.config_kinds)? {
            Config::Options(options) => {
                _ = self.options.insert(function.name.to_owned(), Value::from(options).entries())
            }
            Config::Resource(resource) => self.resource = Some((function.name, resource)),
            Config::Nothing => {}
        }
        Ok(())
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
        let option = yaml::Path::default().join_all(key.split('.'));
        self.errors.push(ConfigError {
            code: INVALID_OPTION,
            message: format!("the option `{key}` {complaint}"),
            option,
        });
    }
}
