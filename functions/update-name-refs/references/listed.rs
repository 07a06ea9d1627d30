//! Reading the references in the fields that a table or `nameReference` lists.

use super::fields::{Fields, Rule};
use super::reference::{Address, Certainty, Home, NameRef, Spelling, WantedName, group_in, stated_at};
use super::table::Quirk;
use super::target_kind::{Group, KnownTo, TargetKind};
use crate::codes::INVALID_FIELD;
use crate::functions::update_name_refs::names::ChangedNames;
use crate::kubernetes::{Kind, Kinds};
use crate::yaml::{Shape, View};
use crate::{Cursor, Path, Problem};

pub struct ListedFields<'a, 'r> {
    /// A reference has no kinds if the keys beside it rule them all out.
    pub found: Vec<NameRef<'a>>,
    kinds: &'r Kinds<'a>,
    /// With none, every name is wanted.
    only: Option<&'r ChangedNames<'a>>,
    report: &'r dyn Fn(Problem),
    /// The role's rule that was read last. All its `resourceNames` have the same kinds.
    role_rule: Option<RoleRule<'a>>,
}

struct RoleRule<'a> {
    path: Path,
    kinds: Vec<TargetKind<'a>>,
}

impl<'a, 'r> ListedFields<'a, 'r> {
    pub fn new(kinds: &'r Kinds<'a>, only: Option<&'r ChangedNames<'a>>, report: &'r dyn Fn(Problem)) -> Self {
        Self { found: Vec::new(), kinds, only, report, role_rule: None }
    }

    pub fn read_map(&mut self, map: &Cursor<'a>, fields: &Fields<'a>) {
        if !fields.leads_further() {
            return;
        }
        for key in map.keys() {
            if let Some(below) = fields.get(key) {
                self.read_value(map.get(key), map, key, below);
            }
        }
    }

    /// `value` stands at `key` in `parent`, or in a list there.
    fn read_value(&mut self, value: Cursor<'a>, parent: &Cursor<'a>, key: &str, fields: &Fields<'a>) {
        let rules = &fields.rules[..];
        if value.is_list() {
            for item in value.items() {
                self.read_value(item, parent, key, fields);
            }
        } else if value.is_map() {
            self.read_map(&value, fields);
            if !rules.is_empty() && value.has("name") {
                if let Some(mut reference) = self.reference(value.get("name"), &value, "name", rules) {
                    reference.wanted.is_map = true;
                    self.found.push(reference);
                }
            } else if rules.iter().any(Rule::is_strict) {
                let message = "this should be a string, or a map with `name`; give it the target's name";
                (self.report)(value.error(INVALID_FIELD, message));
            }
        } else if value.exists() && value.as_str() != Some("") {
            match fields.strict_key() {
                Some(next) => (self.report)(value.expected(&format!("a map with `{next}`"))),
                None if !rules.is_empty() => self.read_name(value, parent, key, rules),
                None => {}
            }
        }
    }

    pub fn read_name(&mut self, field: Cursor<'a>, parent: &Cursor<'a>, key: &str, rules: &[Rule<'a>]) {
        if let Some(reference) = self.reference(field, parent, key, rules) {
            self.found.push(reference);
        }
    }

    fn reference(
        &mut self,
        field: Cursor<'a>,
        parent: &Cursor<'a>,
        key: &str,
        rules: &[Rule<'a>],
    ) -> Option<NameRef<'a>> {
        let name = match checked_name(&field, parent, key) {
            Ok(name) => name?,
            Err(problem) => {
                if rules.iter().any(Rule::is_strict) {
                    (self.report)(problem);
                }
                return None;
            }
        };
        if self.only.is_some_and(|changed| !changed.may_be_in(name)) {
            return None;
        }
        let map = parent.view();
        let has_quirk = |quirk| rules.iter().any(|rule| rule.quirk == Some(quirk));
        if has_quirk(Quirk::MayBeRemote) && map.get("kubeConfig").is_some_and(View::is_map) {
            return None;
        }
        let mut kinds = kinds_of_rules(rules, map, key);
        if has_quirk(Quirk::RoleRule) {
            kinds = self.kinds_of_role_rule(kinds, parent);
        }
        let namespace_key = match key {
            "name" => Some("namespace"),
            "secretName" => Some("secretNamespace"),
            _ => None,
        };
        let namespace = namespace_key.and_then(|key| stated_at(map, key));
        let is_optional = has_quirk(Quirk::RoleRule) || rules.iter().any(|rule| rule.is_optional);
        let reference = NameRef {
            field,
            map,
            wanted: WantedName { kinds, name, namespace, home: Home::Referrer, is_map: false },
            spelling: Spelling::Whole { namespace_key },
            certainty: Certainty::Listed,
            is_optional: is_optional || is_set(map, "optional"),
        };
        Some(if has_quirk(Quirk::NamespaceInValue) { split_off_namespace(reference) } else { reference })
    }

    fn kinds_of_role_rule(&mut self, of_rows: Vec<TargetKind<'a>>, rule: &Cursor<'a>) -> Vec<TargetKind<'a>> {
        if let Some(last) = &self.role_rule
            && last.path == *rule.path()
        {
            return last.kinds.clone();
        }
        let kinds = kinds_of_resources(of_rows, rule, self.kinds);
        self.role_rule = Some(RoleRule { path: rule.path().clone(), kinds: kinds.clone() });
        kinds
    }
}

/// The name in `field`, unless it is empty. It must be a string, and so must the keys that narrow it.
fn checked_name<'a>(field: &Cursor<'a>, parent: &Cursor<'a>, key: &str) -> Result<Option<&'a str>, Problem> {
    let name = field.string()?.filter(|name| !name.is_empty());
    if name.is_some() && key == "name" {
        for sibling in ["kind", "group", "apiGroup", "apiVersion", "namespace"] {
            if parent.has(sibling) {
                parent.get(sibling).string()?;
            }
        }
    }
    Ok(name)
}

fn is_set(map: View, flag: &str) -> bool {
    map.get(flag).is_some_and(|value| value.shape() == Shape::Bool(true))
}

/// The kinds that the name at `key` in `map` may be of.
fn kinds_of_rules<'a>(rules: &[Rule<'a>], map: View<'a>, key: &str) -> Vec<TargetKind<'a>> {
    let siblings = if key == "name" {
        Siblings { kind: stated_at(map, "kind"), group: group_in(map) }
    } else {
        Siblings::default()
    };
    let mut kinds = Vec::with_capacity(rules.len());
    for rule in rules {
        let targets = match rule.quirk {
            Some(Quirk::ClusterScopeFlag) if is_set(map, "clusterScope") => &rule.targets[1..],
            Some(Quirk::ClusterScopeFlag) => &rule.targets[..1],
            _ => &rule.targets[..],
        };
        siblings.narrow(targets, rule, &mut kinds);
    }
    kinds
}

/// Reads a value of the form `NAMESPACE/NAME` as such.
fn split_off_namespace(mut reference: NameRef) -> NameRef {
    let Address { namespace, name } = Address::parse(reference.wanted.name);
    if namespace.is_none() {
        return reference;
    }
    // kustomize takes the whole value for a name, and so never finds the target.
    for kind in reference.wanted.kinds.iter_mut().filter(|kind| kind.known_to == KnownTo::Kustomize) {
        kind.known_to = KnownTo::OnlyUs;
    }
    reference.wanted.name = name;
    reference.within(namespace)
}

/// The keys beside a `name` key that say what it names.
#[derive(Default)]
struct Siblings<'a> {
    kind: Option<&'a str>,
    group: Option<&'a str>,
}

impl<'a> Siblings<'a> {
    /// Adds to `kinds` those of a rule's `targets` that the siblings leave.
    fn narrow(&self, targets: &[TargetKind<'a>], rule: &Rule, kinds: &mut Vec<TargetKind<'a>>) {
        let in_group = |target: TargetKind<'a>| TargetKind {
            group: self.group.map_or(target.group, Group::Exactly),
            kind: self.kind.or(target.kind),
            ..target
        };
        match self.kind {
            Some(kind) if rule.quirk == Some(Quirk::AnyKind) => {
                kinds.push(in_group(TargetKind::bare(kind, rule.known_to)));
            }
            _ => {
                let is_meant = |target: &TargetKind| self.kind.zip(target.kind).is_none_or(|(one, other)| one == other);
                kinds.extend(targets.iter().copied().filter(is_meant).map(in_group));
            }
        }
    }
}

/// The kinds that a role's rule is about: those of the rows that it lists, and any other built-in one.
fn kinds_of_resources<'a>(mut kinds: Vec<TargetKind<'a>>, rule: &Cursor<'a>, known: &Kinds) -> Vec<TargetKind<'a>> {
    let texts = |key| {
        let list = rule.get(key);
        list.items().filter_map(|item| item.as_str()).chain(list.as_str()).collect::<Vec<_>>()
    };
    let without_subresource = |resource: &'a str| resource.split_once('/').map_or(resource, |(plural, _)| plural);
    let plurals: Vec<_> = texts("resources").into_iter().map(without_subresource).filter(|it| !it.is_empty()).collect();
    if !plurals.is_empty() && !plurals.contains(&"*") {
        kinds.retain(|it| it.kind.is_none_or(|kind| plurals.iter().any(|plural| known.is_plural_of(plural, kind))));
    }
    for built_in in plurals.iter().flat_map(|plural| Kind::with_plural(plural)) {
        let target = TargetKind::exactly(built_in.group, built_in.name);
        if !kinds.iter().any(|it| it.kind == target.kind && it.group == target.group) {
            kinds.push(target);
        }
    }
    let groups = texts("apiGroups");
    if !groups.is_empty() && !groups.contains(&"*") {
        kinds.retain(|it| match it.group {
            Group::Exactly(group) => groups.contains(&group),
            Group::Any | Group::AnyOfConfigConnector => true,
        });
    }
    kinds
}
