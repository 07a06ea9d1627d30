//! The rows of one kind of referrer, merged into a tree so that a resource is walked once.

use super::table::{self, Quirk, Row};
use super::target_kind::{Group, KnownTo, TargetKind};
use crate::Resource;
use crate::functions::update_name_refs::field_path;
use crate::functions::update_name_refs::kind_name::KindName;
use crate::functions::update_name_refs::options::NameReference;
use crate::kubernetes::Kind;

/// What one row says of the field that it ends at.
#[derive(Clone)]
pub struct Rule<'a> {
    pub targets: Vec<TargetKind<'a>>,
    pub quirk: Option<Quirk>,
    pub known_to: KnownTo,
    pub is_optional: bool,
}

impl Rule<'_> {
    /// Whether a value of the wrong type is an error. In the fields that only we know it is not,
    /// since a custom resource may use the same keys for something else.
    pub fn is_strict(&self) -> bool {
        self.known_to != KnownTo::OnlyUs
    }
}

/// A field, and the fields below it that lead to names.
#[derive(Default)]
pub struct Fields<'a> {
    /// The root has none.
    key: String,
    pub rules: Vec<Rule<'a>>,
    below: Vec<Fields<'a>>,
    /// Whether a strict rule ends here or below.
    is_strict: bool,
}

impl<'a> Fields<'a> {
    /// The built-in fields of resources like `referrer`.
    pub fn of(referrer: &Resource) -> Self {
        let kind = referrer.kind();
        let mut fields = Self::default();
        if let Some(template) = Kind::named(kind).find_map(|it| it.pod_template) {
            let keys = [template, &["spec"]].concat();
            for row in table::POD_SPEC {
                let known_to = if row.referrers.contains(&kind) { KnownTo::Kustomize } else { KnownTo::OnlyUs };
                fields.add_row(&keys, row, known_to);
            }
        }
        let is_referrer = |listed: &&str| *listed == kind || listed.split_once('.') == Some((kind, referrer.group()));
        for row in table::KUSTOMIZE.iter().filter(|row| row.referrers.iter().any(is_referrer)) {
            fields.add_row(&[], row, KnownTo::Kustomize);
        }
        let is_exactly = |listed: &&str| {
            // Kubernetes' own kinds are meant in its group, though a bare name in an option may be of any.
            listed.starts_with(kind)
                && (KindName::parse(listed) == KindName { kind, group: Some(referrer.group()) }
                    || *listed == kind && Kind::built_in(referrer.group(), kind).is_some())
        };
        for row in table::BEYOND_KUSTOMIZE.iter().filter(|row| row.referrers.iter().any(is_exactly)) {
            fields.add_row(&[], row, KnownTo::OnlyUs);
        }
        fields
    }

    /// The fields of a pod template in a custom resource.
    pub fn of_pod_template() -> Self {
        let mut fields = Self::default();
        for row in table::POD_SPEC {
            fields.add_row(&["spec"], row, KnownTo::OnlyUs);
        }
        fields
    }

    /// Adds the user's fields for resources like `referrer`, and says whether there were any.
    pub fn configure(&mut self, referrer: &Resource, configured: &'a [NameReference]) -> bool {
        let given = |text: &'a str| Some(text).filter(|text| !text.is_empty());
        let mut has_added = false;
        for entry in configured {
            let target = TargetKind {
                group: given(&entry.group).map_or(Group::Any, Group::Exactly),
                version: given(&entry.version),
                kind: given(&entry.kind),
                known_to: KnownTo::User,
            };
            for spec in &entry.field_specs {
                let parts = [
                    (&spec.group, referrer.group()),
                    (&spec.version, referrer.version()),
                    (&spec.kind, referrer.kind()),
                ];
                if parts.iter().all(|(wanted, own)| wanted.is_empty() || wanted == own) {
                    let rule = Rule { targets: vec![target], quirk: None, known_to: KnownTo::User, is_optional: false };
                    self.add(spec.path.0.iter().map(String::as_str), rule);
                    has_added = true;
                }
            }
        }
        has_added
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.below.iter().find(|below| below.key == key)
    }

    pub fn leads_further(&self) -> bool {
        !self.below.is_empty()
    }

    /// A key that a strict rule goes on through, so that this field cannot be a scalar.
    pub fn strict_key(&self) -> Option<&str> {
        self.below.iter().find(|below| below.is_strict).map(|below| below.key.as_str())
    }

    fn add_row(&mut self, above: &[&str], row: &Row, known_to: KnownTo) {
        let targets = row.targets.iter().map(|listed| TargetKind::of(KindName::parse(listed), known_to)).collect();
        let rule = Rule { targets, quirk: row.quirk, known_to, is_optional: row.is_optional };
        for keys in field_path::expand(row.path).iter().flat_map(|path| field_path::parse(path)) {
            self.add(above.iter().copied().chain(keys.iter().map(String::as_str)), rule.clone());
        }
    }

    fn add<'k>(&mut self, keys: impl Iterator<Item = &'k str>, rule: Rule<'a>) {
        let mut fields = self;
        for key in keys {
            let place = fields.below.iter().position(|below| below.key == key).unwrap_or_else(|| {
                fields.below.push(Self { key: key.to_owned(), ..Self::default() });
                fields.below.len() - 1
            });
            fields = &mut fields.below[place];
            fields.is_strict |= rule.is_strict();
        }
        fields.rules.push(rule);
    }
}

#[cfg(test)]
mod tests {
    use super::field_path;
    use super::table::{BEYOND_KUSTOMIZE, KUSTOMIZE, POD_SPEC, Quirk};

    #[test]
    fn every_row_can_match() {
        for row in POD_SPEC.iter().chain(KUSTOMIZE).chain(BEYOND_KUSTOMIZE) {
            for path in field_path::expand(row.path) {
                assert!(field_path::parse(&path).is_ok() && !path.contains(['{', ',', '}']), "{path}");
            }
            assert!(!row.targets.is_empty() || row.quirk == Some(Quirk::AnyKind), "{}", row.path);
        }
        for kind in BEYOND_KUSTOMIZE.iter().flat_map(|row| row.referrers) {
            assert!(
                super::KindName::parse(kind).group.is_some() || super::Kind::named(kind).next().is_some(),
                "{kind} has no group"
            );
        }
    }
}
