//! Places where a name may mean another cluster, another namespace or another thing.

use super::walk::Entry;
use crate::Resource;
use crate::functions::update_name_refs::names::Named;
use crate::functions::update_name_refs::references::config_connector::CloudReferences;
use crate::functions::update_name_refs::references::reference::stated_at;
use crate::kubernetes::NameRule;
use crate::yaml::{Shape, View};

/// What says that a string is a reference.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    /// A key or a label that only Kubernetes gives a meaning.
    BuiltIn,
    /// A field of a pod template.
    PodTemplate,
    /// The string is a whole DNS name, principal or the like.
    Form,
    /// An annotation that a well-known controller reads.
    Annotation,
    /// A `kind` beside the name, or a key that spells one.
    Key(KeySign),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct KeySign {
    /// Kubernetes itself has this shape, as it has `secretKeyRef`.
    pub is_of_kubernetes: bool,
    /// A chart says so of what it does not make, as in `existingClaim`.
    pub says_existing: bool,
    /// It is a `…SecretRef` with a `key`, which only a Kubernetes Secret has.
    pub selects_secret_key: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Trap {
    /// Argo CD or Flux delivers it to a cluster that may be another.
    DeliveredElsewhere,
    /// A whole object within the resource.
    Embedded,
    /// It is matched or patched into other resources, or it declares the name.
    Pattern,
    /// A chart's values, where `service.name` is what the chart will make.
    HelmValues,
    /// A Flux HelmRelease's values, which are for this cluster and a known namespace.
    FluxValues,
    /// A cloud's API, where `secretRef` may mean the cloud's secret.
    ConfigConnector,
    /// A cloud's API too, but `…SecretRef` with a `key` is Kubernetes'.
    Crossplane,
}

impl Trap {
    fn allows(self, sign: Sign) -> bool {
        match (self, sign) {
            (Self::DeliveredElsewhere, _) => false,
            (_, Sign::BuiltIn) | (Self::Embedded | Self::FluxValues, Sign::PodTemplate) => true,
            (Self::FluxValues | Self::ConfigConnector | Self::Crossplane, Sign::Form | Sign::Annotation) => true,
            (Self::FluxValues, Sign::Key(key)) => key.is_of_kubernetes || key.says_existing,
            (Self::Crossplane, Sign::Key(key)) => key.selects_secret_key,
            _ => false,
        }
    }
}

/// What lies around a field.
#[derive(Default)]
pub struct Surroundings<'a> {
    traps: Vec<Trap>,
    is_in_metadata: bool,
    /// The namespace that this part of the resource is bound for, if the resource says.
    pub namespace: Option<&'a str>,
}

impl<'a> Surroundings<'a> {
    /// Those of the field at the end of `entries`.
    pub fn of(referrer: &Named<'a>, entries: &[Entry<'a>], cloud: &CloudReferences) -> Self {
        let resource = referrer.resource;
        let mut found = Self { traps: Vec::from_iter(trap_of_whole(resource, cloud)), ..Self::default() };
        let spec = resource.root().view().get("spec").unwrap_or(View::NULL);
        if resource.is("argoproj.io", "Application") && entries.first().is_some_and(|top| top.key == "spec") {
            found.go_to(spec.get("destination"), "namespace");
        }
        for (depth, &entry) in entries.iter().enumerate() {
            found.is_in_metadata |= entry.is_metadata();
            if depth > 0 && is_object(entry.map) {
                found.traps.push(Trap::Embedded);
                found.go_to(entry.map.get("metadata"), "namespace");
            }
            let Some(trap) = trap_below(entry, resource) else { continue };
            found.traps.push(trap);
            if trap == Trap::FluxValues {
                found.go_to(Some(spec), "targetNamespace");
            }
        }
        found
    }

    /// Whether a reference with this sign is rewritten here.
    pub fn allow(&self, sign: Sign) -> bool {
        let is_searched = !self.is_in_metadata || matches!(sign, Sign::BuiltIn | Sign::Annotation);
        is_searched && self.traps.iter().all(|trap| trap.allows(sign))
    }

    pub fn is_a_trap(&self) -> bool {
        !self.traps.is_empty()
    }

    /// Whether it is sure that names here mean nothing in the referrer's own namespace.
    pub fn has_left_referrer(&self) -> bool {
        self.namespace.is_some() && self.traps.contains(&Trap::FluxValues)
    }

    fn go_to(&mut self, map: Option<View<'a>>, key: &str) {
        // A placeholder tells nothing.
        let namespace = map.and_then(|map| stated_at(map, key)).filter(|it| NameRule::Label.accepts(it));
        self.namespace = namespace.or(self.namespace);
    }
}

fn is_object(map: View) -> bool {
    let has = |key| map.get(key).is_some();
    has("apiVersion") && has("kind") && (has("metadata") || has("spec"))
}

fn trap_of_whole(resource: &Resource, cloud: &CloudReferences) -> Option<Trap> {
    let group = resource.group();
    let kube_config = resource.root().view().below(&["spec", "kubeConfig"]);
    let has_kube_config = kube_config.is_some_and(|it| it.shape() != Shape::Null);
    let is_of_a_tool = ["kpt.dev", "kustomize.config.k8s.io", "fn.preadmit.dev"].iter().any(|it| is_within(group, it))
        || resource.api_version() == "builtin"
        || resource.is("", "Kustomization");
    let is_policy = is_within(group, "kyverno.io") || is_within(group, "gatekeeper.sh");
    if resource.is("argoproj.io", "Application") || has_kube_config {
        Some(Trap::DeliveredElsewhere)
    } else if is_of_a_tool || is_policy || resource.is("networking.istio.io", "ServiceEntry") {
        Some(Trap::Pattern)
    } else if cloud.covers(group) {
        Some(Trap::ConfigConnector)
    } else {
        None
    }
}

fn trap_below(entry: Entry, resource: &Resource) -> Option<Trap> {
    Some(match entry.key {
        "template" if resource.is("argoproj.io", "ApplicationSet") => Trap::DeliveredElsewhere,
        "patches" | "postRenderers" | "remoteRef" => Trap::Pattern,
        "params" if is_within(resource.group(), "tekton.dev") => Trap::Pattern,
        "values" | "valuesObject" | "valuesInline" if entry.value.is_map() => {
            if resource.is("helm.toolkit.fluxcd.io", "HelmRelease") { Trap::FluxValues } else { Trap::HelmValues }
        }
        "forProvider" | "initProvider" => Trap::Crossplane,
        _ => return None,
    })
}

/// Whether `group` is `domain` or lies below it.
pub fn is_within(group: &str, domain: &str) -> bool {
    group.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}
