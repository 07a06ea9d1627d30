//! Reading the ConfigMap that holds a pod's credential configuration.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::left_to_webhook;
use crate::functions::inject_gcsfuse::annotations::CREDENTIALS;
use crate::functions::inject_gcsfuse::codes;
use crate::functions::inject_gcsfuse::federation::{Federation, TokenFile};
use crate::functions::inject_gcsfuse::pod_template::InputTemplate;
use crate::functions::inject_gcsfuse::storage::Unseen;
use crate::kubernetes::clean_path;
use crate::resource::{Data, copies_differ};
use crate::{Lookup, Package, Problem, Resource};

/// The part of Google's format that the webhook reads.
#[derive(Deserialize)]
struct Configuration {
    audience: Option<String>,
    credential_source: Option<CredentialSource>,
}

#[derive(Default, Deserialize)]
struct CredentialSource {
    file: Option<String>,
    executable: Option<serde_json::Map<String, serde_json::Value>>,
}

enum Contents {
    Source {
        key: String,
        token: Option<TokenFile>,
    },
    /// Such as a URL, or AWS.
    OtherSource,
    Invalid {
        reason: String,
    },
}

pub struct Credentials<'a> {
    package: &'a Package<'a>,
    config_maps: Lookup<'a, Data<'a>>,
    /// By the index of the ConfigMap, which many pods may share.
    contents: RefCell<FxHashMap<usize, Rc<Contents>>>,
}

impl<'a> Credentials<'a> {
    pub fn new(package: &'a Package<'a>) -> Self {
        Self { package, config_maps: Lookup::new(package), contents: RefCell::default() }
    }

    /// The ConfigMap that `template` names, if the input lacks it. Under kpt's selectors, the record stands in for it.
    pub fn unseen(&self, template: &InputTemplate<'a>) -> Option<Unseen<'a>> {
        let name = template.annotations.get(CREDENTIALS).filter(|name| !name.is_empty())?;
        let namespace = Some(template.resource.namespace());
        let is_unseen = !self.package.is_partial() && self.package.find("", "ConfigMap", namespace, name).is_empty();
        is_unseen.then_some(Unseen { kind: "ConfigMap", namespace, name })
    }

    /// The federation that `template` asks for, if any. The last render's was `recorded`.
    pub fn of(
        &self,
        template: &InputTemplate<'a>,
        recorded: Option<&Federation>,
    ) -> Result<Option<Federation>, Problem> {
        let Some(name) = template.annotations.get(CREDENTIALS).filter(|name| !name.is_empty()) else { return Ok(None) };
        let (field, namespace) = (template.annotations.at(CREDENTIALS), template.resource.namespace());
        let invalid =
            |reason: &str| field.error(codes::INVALID_CREDENTIALS, format!("the ConfigMap {name:?} {reason}"));

        let data = |config_map: &Resource<'a>| Data(config_map.at(["data"]));
        let federation = match self.config_maps.get("", "ConfigMap", Some(namespace), name, data) {
            Ok(Some((config_map, _))) => match &*self.read(config_map) {
                Contents::Source { key, token } => {
                    // kustomize fixes references after the last transformer. Nothing would after another rename.
                    let is_kustomizes = config_map.kustomize_names().any(|earlier| earlier == name);
                    let config_map = if is_kustomizes { name } else { config_map.name() }.to_owned();
                    Federation { config_map, key: key.clone(), token: token.clone(), volumes: Vec::new() }
                }
                Contents::OtherSource => {
                    let reason = format!(
                        "{CREDENTIALS} names the ConfigMap {name:?}, whose source is neither a file nor an executable"
                    );
                    return Err(left_to_webhook(&field, &reason, None));
                }
                Contents::Invalid { reason } => return Err(invalid(reason)),
            },
            Ok(None) => match recorded {
                // What kpt's selectors hide may still exist, so its absence takes nothing back.
                Some(recorded) if self.package.is_partial() && recorded.config_map == name => recorded.clone(),
                _ => {
                    let reason = format!("{CREDENTIALS} names the ConfigMap {name:?}, which is not in the package");
                    let warning = left_to_webhook(&field, &reason, Some(self.package.how_to_add()));
                    return Err(warning.about_missing("ConfigMap", Some(namespace), name));
                }
            },
            Err(_) => {
                let message = copies_differ(format_args!("the ConfigMap {name:?}"), "`data`");
                return Err(field.error(codes::CONFLICTING_COPIES, message));
            }
        };
        if federation.token.is_some() && template.is_on_host_network() {
            return Err(invalid(
                "takes its token from a file, which the driver refuses with hostNetwork; \
                 remove hostNetwork, or use an executable source",
            ));
        }
        Ok(Some(federation))
    }

    fn read(&self, config_map: &Resource) -> Rc<Contents> {
        self.contents.borrow_mut().entry(config_map.index()).or_insert_with(|| Rc::new(contents(config_map))).clone()
    }
}

fn contents(config_map: &Resource) -> Contents {
    let data = config_map.at(["data"]);
    let keys: Vec<&str> = data.keys().collect();
    let [key] = keys[..] else {
        let reason =
            format!("has {} keys in `data`; give it exactly one, which holds the credential configuration", keys.len());
        return Contents::Invalid { reason };
    };
    let text = data.str_at(key).unwrap_or_default();
    let configuration = match serde_json::from_str::<Configuration>(text) {
        // serde would take a list for a struct too.
        Ok(configuration) if text.trim_start().starts_with('{') => configuration,
        failure => {
            let place = failure
                .err()
                .map(|error| format!(" (line {}, column {})", error.line(), error.column()))
                .unwrap_or_default();
            let reason = format!(
                "has no JSON object of a credential configuration at {key:?}{place}; \
                 store the file that `gcloud iam workload-identity-pools create-cred-config` writes"
            );
            return Contents::Invalid { reason };
        }
    };
    let token = match configuration.credential_source.unwrap_or_default() {
        CredentialSource { executable: Some(_), .. } => None,
        CredentialSource { file: Some(file), .. } if !file.is_empty() => {
            match token_file(&file, &configuration.audience.unwrap_or_default()) {
                Ok(token) => Some(token),
                Err(reason) => return Contents::Invalid { reason },
            }
        }
        _ => return Contents::OtherSource,
    };
    Contents::Source { key: key.to_owned(), token }
}

/// The error is what is wrong with the configuration, and the fix.
fn token_file(file: &str, audience: &str) -> Result<TokenFile, String> {
    let (folder, name) = file.rsplit_once('/').unwrap_or_default();
    let folder = clean_path(folder);
    if matches!(folder.as_str(), "" | "/") || matches!(name, "" | "." | "..") {
        return Err(format!("has the token file {file:?}, which cannot be mounted; write /FOLDER/FILE"));
    }
    // The webhook would ask for a token for "https:", which no identity pool takes.
    if audience.is_empty() {
        return Err(
            "has a token file but no `audience` to make the token for; store the whole configuration".to_owned()
        );
    }
    Ok(TokenFile { audience: format!("https:{audience}"), folder, name: name.to_owned() })
}
