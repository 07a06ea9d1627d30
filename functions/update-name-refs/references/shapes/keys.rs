//! A whole string that is a name, by a `kind` beside it or by a key that spells a kind.

use super::site::{MOST_SIBLINGS, Site};
use super::traps::{KeySign, Sign};
use super::vocabulary::{KindInKey, Vocabulary};
use super::walk::Entry;
use super::words::key_words;
use crate::functions::update_name_refs::names::{Named, Names};
use crate::functions::update_name_refs::references::reference::{Home, NameRef, group_in};
use crate::functions::update_name_refs::references::target_kind::TargetKind;

/// The kinds that a key names in any API group. Other words, such as `cluster` and `role`, have too many meanings.
const COMMON_KINDS: [&str; 11] = [
    "Secret",
    "ConfigMap",
    "Service",
    "ServiceAccount",
    "PersistentVolumeClaim",
    "StorageClass",
    "VolumeAttributesClass",
    "PriorityClass",
    "RuntimeClass",
    "IngressClass",
    "DeviceClass",
];

const KUBERNETES_KEYS: [&str; 6] =
    ["secretKeyRef", "secretRef", "configMapKeyRef", "configMapRef", "imagePullSecrets", "serviceAccountName"];

pub fn reference<'a>(site: &Site<'_, 'a>, names: &Names<'a>, vocabulary: &Vocabulary<'_, 'a>) -> Option<NameRef<'a>> {
    let is_name = site.key() == "name";
    // The entry whose key says what is named.
    let label = if is_name { site.outer()? } else { site.entry() };
    let sign = key_sign(site, label);
    if !site.surroundings.allow(Sign::Key(sign)) {
        return None;
    }
    let with_namespace = |target| with_namespace(site, target, names, vocabulary);
    let group = if is_name { group_in(site.map()) } else { None };
    if is_name && let Some(kind) = site.beside("kind") {
        let own_group = site.referrer.group();
        let group = group.or(vocabulary.has(own_group, kind).then_some(own_group));
        return Some(with_namespace(TargetKind::stated(group, kind)));
    }

    let in_key = vocabulary.kind_in(label.key)?;
    let mut reference = with_namespace(TargetKind::stated(group, in_key.kind));
    let own_group = OwnGroup { site, names, reach: reference.wanted.reach(site.referrer) };
    let is_common =
        COMMON_KINDS.contains(&in_key.kind) || is_volume_source(site) && in_key.kind == "SecretProviderClass";
    let is_group_settled = group.is_some() || is_common && sign.is_of_kubernetes;
    if !is_group_settled {
        match own_group.bearer(in_key.kind) {
            // A bucket's `bucketName` is its name in the cloud. And renaming a Namespace moves nothing into it.
            Some(own) if own.id == site.referrer.id || own.is("", "Namespace") => return None,
            Some(own) => reference.wanted.kinds = vec![TargetKind::exactly(own.group(), in_key.kind)],
            None if is_common => {}
            None => return None,
        }
    }

    let is_doubtful = if reference.wanted.kinds == [TargetKind::implied("Service")] {
        !is_address_of_service(site, in_key) || group.is_none() && own_group.has_a_service(vocabulary)
    } else if is_name {
        // A Pipeline's `tasks` have names of their own.
        in_key.is_plural && !in_key.has_ref && !sign.is_of_kubernetes && !has_only_an_address(site)
    } else {
        may_be_a_password(label.key) && !site.is_in_list()
    };
    if is_doubtful { None } else { Some(reference) }
}

/// The resources of the referrer's API group that are in reach, and have or had the name.
struct OwnGroup<'s, 'a> {
    site: &'s Site<'s, 'a>,
    names: &'s Names<'a>,
    reach: Option<&'a str>,
}

impl<'s, 'a> OwnGroup<'s, 'a> {
    fn bearer(&self, kind: &'a str) -> Option<&'s Named<'a>> {
        self.names.bearers(Some(kind), self.site.text, self.reach).find(|it| it.group() == self.site.referrer.group())
    }

    /// Whether one is of a kind such as TraefikService, which `service` may mean too.
    fn has_a_service(&self, vocabulary: &Vocabulary<'_, 'a>) -> bool {
        let group = self.site.referrer.group();
        let mut kinds = vocabulary.kinds_of(group).into_iter().flatten();
        !group.is_empty() && kinds.any(|kind| kind.ends_with("Service") && self.bearer(kind).is_some())
    }
}

fn key_sign(site: &Site, label: Entry) -> KeySign {
    let ends_in_secret_ref = label.key == "secretRef" || label.key.ends_with("SecretRef");
    KeySign {
        is_of_kubernetes: KUBERNETES_KEYS.contains(&label.key) || is_volume_source(site),
        says_existing: label.key.starts_with("existing"),
        selects_secret_key: ends_in_secret_ref && site.beside("key").is_some(),
    }
}

/// Whether it is below an item of a `volumes` list, and not one of that item's own strings.
fn is_volume_source(site: &Site) -> bool {
    site.entries.iter().rev().skip(2).any(|entry| entry.key == "volumes" && entry.value.is_list())
}

fn with_namespace<'a>(
    site: &Site<'_, 'a>,
    target: TargetKind<'a>,
    names: &Names<'a>,
    vocabulary: &Vocabulary<'_, 'a>,
) -> NameRef<'a> {
    let reference = site.reference(target, site.text);
    let key = site.namespace_key();
    let Some(namespace) = site.beside(key) else { return reference };
    // The other names of a list or a map share the namespace, so it cannot follow one of them alone.
    if site.is_in_list() || key == "namespace" && leaves_a_sibling(site, target, namespace, names, vocabulary) {
        return reference.at_home(Home::Namespace(namespace));
    }
    reference.with_namespace_at(key)
}

/// Whether the target has moved out of `namespace`, and what another key of the map names has not gone with it.
fn leaves_a_sibling<'a>(
    site: &Site<'_, 'a>,
    target: TargetKind<'a>,
    namespace: &'a str,
    names: &Names<'a>,
    vocabulary: &Vocabulary<'_, 'a>,
) -> bool {
    let Some(own) = names.bearers(target.kind, site.text, Some(namespace)).next() else { return false };
    if own.is_in(Some(namespace)) {
        return false;
    }
    for (key, value) in site.map().entries().take(MOST_SIBLINGS) {
        let Some(name) = value.as_str() else { continue };
        let kind = vocabulary.kind_in(key).map(|in_key| in_key.kind);
        let is_a_name = kind.is_some() || key == "name";
        if key == site.key() || !is_a_name || site.namespace_key_for(key) != "namespace" {
            continue;
        }
        let was_there = names.bearers(kind, name, Some(namespace)).next().is_some();
        let goes_along = names.bearers(kind, name, own.namespace).any(|it| it.is_in(own.namespace));
        if was_there && !goes_along {
            return true;
        }
    }
    false
}

/// A tracer's `serviceName` is only a label. What is called has a port or a namespace.
fn is_address_of_service(site: &Site, in_key: KindInKey) -> bool {
    let has_port = |(key, _): (&str, _)| key_words(key).iter().any(|word| word == "port");
    in_key.has_ref
        || site.beside(site.namespace_key()).is_some()
        || site.map().entries().take(MOST_SIBLINGS).any(has_port)
}

fn has_only_an_address(site: &Site) -> bool {
    site.map().entries().all(|(key, _)| matches!(key, "name" | "namespace"))
}

fn may_be_a_password(key: &str) -> bool {
    let words = key_words(key);
    words == ["secret"] || words.ends_with(&["client".to_owned(), "secret".to_owned()])
}
