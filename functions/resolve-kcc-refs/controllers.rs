//! Which of Config Connector's controllers runs a resource. That decides what `external` must hold.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::config_connector::{CloudKind, Controller, Mappings};
use crate::{Cursor, Package, Resource};

const CORE: &str = "core.cnrm.cloud.google.com";
const RECONCILER: &str = "alpha.cnrm.cloud.google.com/reconciler";

/// Why no controller is known to run a resource.
#[derive(Clone, Copy, PartialEq)]
pub enum NoController {
    UnknownKind,
    KindHasNone,
    Unsupported,
    ContextsDiffer,
}

pub type Choice = Result<Controller, NoController>;

pub struct Controllers<'a> {
    mappings: &'a Mappings,
    /// The `controllerOverrides` of each ConfigConnectorContext, by namespace.
    overrides: BTreeMap<&'a str, Vec<Cursor<'a>>>,
    /// By namespace, group and kind. Subpackages may repeat a context, so its copies are compared once.
    of_contexts: FxHashMap<[&'a str; 3], Option<Choice>>,
}

impl<'a> Controllers<'a> {
    pub fn new(package: &'a Package<'a>, mappings: &'a Mappings) -> Self {
        let mut overrides: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let is_in_cluster_mode = |connector: &Resource| connector.at(["spec"]).str_at("mode") == Some("cluster");
        if !package.of_kind(CORE, "ConfigConnector").any(is_in_cluster_mode) {
            for context in package.of_kind(CORE, "ConfigConnectorContext") {
                let stated = context.at(["spec", "experiments", "controllerOverrides"]);
                overrides.entry(context.namespace()).or_default().push(stated);
            }
        }
        Self { mappings, overrides, of_contexts: FxHashMap::default() }
    }

    pub fn of(&mut self, resource: &Resource<'a>) -> Choice {
        // A ServiceMapping describes Terraform's controller, so it makes the kinds that it lists Terraform's.
        if self.mappings.is_mapped_by_package(resource) {
            return Ok(Controller::Terraform);
        }
        let kind = CloudKind::of(resource.group(), resource.kind()).ok_or(NoController::UnknownKind)?;
        let &default = kind.controllers.first().ok_or(NoController::KindHasNone)?;
        let chosen = if resource.annotation(RECONCILER) == Some("direct") || needs_direct(resource) {
            Controller::Direct
        } else {
            self.of_context(resource).unwrap_or(Ok(default))?
        };
        if kind.controllers.contains(&chosen) { Ok(chosen) } else { Err(NoController::Unsupported) }
    }

    fn of_context(&mut self, resource: &Resource<'a>) -> Option<Choice> {
        let copies = self.overrides.get(resource.namespace())?;
        *self.of_contexts.entry([resource.namespace(), resource.group(), resource.kind()]).or_insert_with(|| {
            let key = format!("{}.{}", resource.kind(), resource.group());
            let stated = copies[0].str_at(&key);
            if copies.iter().any(|copy| copy.str_at(&key) != stated) {
                return Some(Err(NoController::ContextsDiffer));
            }
            Some(match stated? {
                "direct" => Ok(Controller::Direct),
                "tf" => Ok(Controller::Terraform),
                "dcl" => Ok(Controller::Dcl),
                _ => Err(NoController::Unsupported),
            })
        })
    }
}

/// Whether the resource uses something that only its direct controller has, as upstream's
/// `pkg/controller/parent/controller.go` lists.
fn needs_direct(resource: &Resource) -> bool {
    let sets = |key| resource.at(["spec", key]).exists();
    match resource.kind() {
        "BigQueryTable" => {
            sets("labels") || resource.annotation_keys().any(|key| key == "cnrm.cloud.google.com/unmanaged")
        }
        "ComputeForwardingRule" => resource.at(["spec", "target", "googleAPIsBundle"]).exists(),
        // Upstream means to except `global`, but compares two pointers.
        "ComputeTargetTCPProxy" => sets("location"),
        "SecretManagerSecret" => sets("labels"),
        "SpannerInstance" => {
            ["labels", "edition", "autoscalingConfig", "defaultBackupScheduleType"].into_iter().any(sets)
        }
        _ => false,
    }
}

impl NoController {
    /// A clause about a referrer of `kind`.
    pub fn reason(self, kind: &str) -> String {
        match self {
            Self::UnknownKind => format!("no mapping says which value {kind} takes"),
            Self::KindHasNone => format!("Config Connector has no controller for {kind}"),
            Self::Unsupported => {
                format!("{kind} lacks the controller that {RECONCILER} or `controllerOverrides` asks for")
            }
            Self::ContextsDiffer => format!("copies of the ConfigConnectorContext differ in {kind}'s controller"),
        }
    }
}
