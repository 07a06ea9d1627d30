//! The cluster's own defaults and exemptions, from the API server's AdmissionConfiguration.

use super::policy::{Level, Mode};
use crate::apiserver::conflict;
use crate::codes::INVALID_FIELD;
use crate::kubernetes::KubernetesVersion;
use crate::resource::{Cursor, Package, Problem, Resource};

pub struct Configuration<'a> {
    pub cluster_version: KubernetesVersion,
    pub enforce: Mode,
    pub warn: Mode,
    pub exempt_users: Vec<&'a str>,
    pub exempt_runtime_classes: Vec<&'a str>,
    pub exempt_namespaces: Vec<&'a str>,
}

impl<'a> Configuration<'a> {
    /// With none in view, or one that cannot be read, every namespace is privileged and nothing is exempt.
    pub fn read(package: &'a Package<'a>, problems: &mut Vec<Problem>) -> Self {
        let cluster_version = package.kubernetes_version();
        let mode = Mode { level: Level::Privileged, version: cluster_version };
        let mut configuration = Self {
            cluster_version,
            enforce: mode,
            warn: mode,
            exempt_users: Vec::new(),
            exempt_runtime_classes: Vec::new(),
            exempt_namespaces: Vec::new(),
        };
        let mut found = in_view(package);
        if let Some((first, settings)) = found.next() {
            let agrees =
                |other: &Cursor| ["defaults", "exemptions"].iter().all(|key| other.get(key).equals(&settings.get(key)));
            problems.extend(
                found
                    .filter(|(_, other)| !agrees(other))
                    .map(|(later, _)| conflict(first, later, "their defaults or exemptions")),
            );
            match configuration.with(&settings) {
                Ok(read) => configuration = read,
                Err(problem) => problems.push(problem),
            }
        }
        configuration
    }

    fn with(&self, settings: &Cursor<'a>) -> Result<Self, Problem> {
        let defaults = settings.get("defaults");
        let mode = |name| {
            let is_set = |key: &str| defaults.get(key).exists() && defaults.str_at(key) != Some("");
            self.enforce.overridden(&defaults, name, is_set, self.cluster_version).map_err(|(field, wanted)| {
                let (key, value) = (field.path().short_name(), field.spelling().unwrap_or_default());
                field.error(INVALID_FIELD, format!("`{key}` is {value:?}; write {wanted}"))
            })
        };
        let names = |key| -> Result<Vec<&str>, Problem> {
            settings.at(["exemptions", key]).list()?.items().filter_map(|name| name.string().transpose()).collect()
        };
        defaults.map()?;
        Ok(Self {
            cluster_version: self.cluster_version,
            enforce: mode("enforce")?,
            warn: mode("warn")?,
            exempt_users: names("usernames")?,
            exempt_runtime_classes: names("runtimeClasses")?,
            exempt_namespaces: names("namespaces")?,
        })
    }
}

/// Each PodSecurityConfiguration: inside an AdmissionConfiguration, or in the file that one names by its `path`.
fn in_view<'a>(package: &'a Package<'a>) -> impl Iterator<Item = (&'a Resource<'a>, Cursor<'a>)> {
    let inside = package.of_kind("apiserver.config.k8s.io", "AdmissionConfiguration").filter_map(|resource| {
        let plugin = resource.at(["plugins"]).items().find(|plugin| plugin.str_at("name") == Some("PodSecurity"))?;
        Some((resource, plugin.get("configuration"))).filter(|(_, settings)| settings.exists())
    });
    let alone = package.of_kind("pod-security.admission.config.k8s.io", "PodSecurityConfiguration");
    inside.chain(alone.map(|resource| (resource, resource.root())))
}
