//! The references of Config Connector's resources, which the library knows.

use super::fields::{Group, KnownTo, TargetKind};
use crate::config_connector::Mappings;
use crate::{Cursor, Package, Resource};

pub struct CloudReferences(Mappings);

impl CloudReferences {
    pub fn read(package: &Package) -> Self {
        // A faulty service mapping is for resolve-kcc-refs to report.
        Self(Mappings::read(package, |_| {}))
    }

    /// Whether `group` is one of Config Connector's.
    pub fn covers(&self, group: &str) -> bool {
        self.0.covers(group)
    }

    /// Each map in `referrer` whose `name` is a reference, with what it names.
    pub fn references<'a>(&'a self, referrer: &Resource<'a>) -> Vec<(Cursor<'a>, TargetKind<'a>)> {
        let mut found = Vec::new();
        if !self.covers(referrer.group()) {
            return found;
        }
        let known_to = KnownTo::OnlyUs;
        for reference in self.0.references(referrer).into_iter().filter(|reference| reference.kind.is_some()) {
            let group = reference.group.map_or(Group::AnyOfConfigConnector, Group::Exactly);
            found.push((reference.at, TargetKind { group, version: None, kind: reference.kind, known_to }));
        }
        referrer.at(["spec"]).search(
            |key| key == "valueFrom",
            |_, source| {
                source.walk(&["secretKeyRef"], &mut |selector| {
                    if let Ok(selector) = selector {
                        found.push((selector, TargetKind::bare("Secret", known_to)));
                    }
                });
                true
            },
        );
        found
    }
}
