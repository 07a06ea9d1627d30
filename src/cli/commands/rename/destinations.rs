//! An Application's destination follows a renamed Namespace.
//!
//! The function cannot tell which cluster a destination is in, and so leaves it. The command knows.

use rustc_hash::FxHashSet;

use super::expected::{Expected, ExpectedObject};
use crate::cli::sources::{Member, Object, Tool};
use crate::engine::Finding;
use crate::functions::POSSIBLE_REFERENCE;

/// Those of an Application, and of an ApplicationSet.
const DESTINATIONS: [&str; 2] = ["/spec/destination/namespace", "/spec/template/spec/destination/namespace"];

pub fn follow(expected: &mut [Expected]) {
    let mut moved = Vec::new();
    for of_cluster in expected.iter_mut() {
        let mut packages = FxHashSet::default();
        for member in &of_cluster.cluster.members {
            let (Some(deployer), Some(new)) = (&member.package.deployer, of_cluster.new_default_of(member)) else {
                continue;
            };
            packages.insert(&member.package.name);
            if deployer.tool == Tool::ArgoCd {
                let written = deployer.object.generator().unwrap_or(&deployer.object);
                moved.push((written.clone(), member.package.namespace.clone(), new.to_owned()));
            }
        }
        // The second build shows that these packages have the new default.
        let is_of_the_default = |it: &Finding| {
            it.field.as_deref() == Some("metadata.namespace")
                && it.packages.iter().any(|it| packages.contains(&it.name))
        };
        of_cluster
            .findings
            .retain(|it| it.code != POSSIBLE_REFERENCE && it.missing.is_none() || !is_of_the_default(it));
    }
    for ExpectedObject { object, change, .. } in expected.iter_mut().flat_map(|it| &mut it.objects) {
        for (_, old, new) in moved.iter().filter(|(deployer, ..)| is_same(deployer, object)) {
            let [_, data] = change.get_or_insert_with(|| [object.view().to_json(), object.view().to_json()]);
            for pointer in DESTINATIONS {
                if let Some(namespace) = data.pointer_mut(pointer).filter(|it| it.as_str() == old.as_deref()) {
                    *namespace = new.as_str().into();
                }
            }
        }
    }
}

fn is_same(one: &Object, other: &Object) -> bool {
    one.origin.source.source().as_ptr() == other.origin.source.source().as_ptr() && one.name() == other.name()
}

impl Expected<'_> {
    /// The new name of the namespace that a package's deployer gives as the default, if that is renamed.
    pub fn new_default_of(&self, member: &Member) -> Option<&str> {
        let old = member.package.namespace.as_deref()?;
        self.new_namespaces.get(old).map(String::as_str)
    }
}
