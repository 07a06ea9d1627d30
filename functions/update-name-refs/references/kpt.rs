//! The two annotations in which kpt names the resources that one must wait for.

use super::reference::{Certainty, Home, NameRef};
use super::target_kind::TargetKind;
use crate::Resource;
use crate::kubernetes::Kinds;
use crate::yaml::{Embedded, View};

const DEPENDS_ON: &str = "config.kubernetes.io/depends-on";
const APPLY_TIME_MUTATION: &str = "config.kubernetes.io/apply-time-mutation";

/// One resource that an annotation names. The parts are slices of it.
struct Dependency<'a> {
    target: TargetKind<'a>,
    namespace: Option<&'a str>,
    name: &'a str,
    home: Home<'a>,
}

pub fn add<'a>(resource: &Resource<'a>, kinds: &Kinds, found: &mut Vec<NameRef<'a>>) {
    for key in [DEPENDS_ON, APPLY_TIME_MUTATION] {
        let Some(text) = resource.annotation(key) else { continue };
        let annotations = resource.at(["metadata", "annotations"]);
        let dependencies = if key == DEPENDS_ON { depends_on(text, kinds) } else { mutation_sources(text) };
        for Dependency { target, namespace, name, home } in dependencies {
            let reference = NameRef::new(annotations.get(key), annotations.view(), target, name);
            let reference = reference.within(namespace).at_home(home).with_certainty(Certainty::Shaped);
            found.push(NameRef { is_optional: false, ..reference });
        }
    }
}

fn depends_on<'a>(text: &'a str, kinds: &Kinds) -> Vec<Dependency<'a>> {
    let read = |element: &'a str| {
        let (group, namespace, kind, name) = match element.trim().split('/').collect::<Vec<_>>()[..] {
            [group, "namespaces", namespace, kind, name] => (group, Some(namespace), kind, name),
            [group, kind, name] => (group, None, kind, name),
            _ => return None,
        };
        // The short form says that the kind is cluster-scoped, which may be more than the package tells.
        let home = if kinds.scope(group, kind).is_some() { Home::ClusterScope } else { Home::Anywhere };
        Some(Dependency { target: TargetKind::exactly(group, kind), namespace, name, home })
    };
    text.split(',').filter_map(read).collect()
}

fn mutation_sources<'a>(text: &'a str) -> Vec<Dependency<'a>> {
    let Some(yaml) = Embedded::parse(text) else { return Vec::new() };
    let read = |substitution: View| {
        let source = substitution.get("sourceRef")?;
        let slice = |key| yaml.slice(source.get(key)?).filter(|text| !text.is_empty());
        let group = slice("group").or(slice("apiVersion").map(crate::api_group));
        let target = TargetKind::stated(group, slice("kind")?);
        Some(Dependency { target, namespace: slice("namespace"), name: slice("name")?, home: Home::Referrer })
    };
    yaml.root().items().filter_map(read).collect()
}
