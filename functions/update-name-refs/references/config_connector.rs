//! The references of Config Connector's resources, which the library knows.

use super::target_kind::{Group, KnownTo, TargetKind};
use crate::config_connector::Mappings;
use crate::{Cursor, Package, Resource};

pub struct CloudReferences(Mappings);

/// A map whose `name` is a reference, and what that names.
pub struct CloudName<'a> {
    pub map: Cursor<'a>,
    pub target: TargetKind<'a>,
}

impl CloudReferences {
    pub fn read(package: &Package) -> Self {
        // An invalid service mapping is for resolve-kcc-refs to report.
        Self(Mappings::read(package, |_| {}))
    }

    /// Whether `group` is one of Config Connector's.
    pub fn covers(&self, group: &str) -> bool {
        self.0.covers(group)
    }

    pub fn references<'a>(&'a self, referrer: &Resource<'a>) -> Vec<CloudName<'a>> {
        let mut found = Vec::new();
        if !self.covers(referrer.group()) {
            return found;
        }
        for reference in self.0.references(referrer).into_iter().filter(|reference| reference.kind.is_some()) {
            let group = reference.group.map_or(Group::AnyOfConfigConnector, Group::Exactly);
            let target = TargetKind { group, version: None, kind: reference.kind, known_to: KnownTo::OnlyUs };
            found.push(CloudName { map: reference.at, target });
        }
        referrer.at(["spec"]).search(
            |key| key == "valueFrom",
            |_, source| {
                source.walk(&["secretKeyRef"], &mut |selector| {
                    if let Ok(selector) = selector {
                        found.push(CloudName { map: selector, target: TargetKind::implied("Secret") });
                    }
                });
                true
            },
        );
        found
    }
}
