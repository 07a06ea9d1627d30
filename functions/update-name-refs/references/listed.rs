//! Reading the references in the fields that a table or `nameReference` lists.

use super::fields::{Fields, Group, KnownTo, Rule, TargetKind};
use super::reference::{Address, Certainty, Home, NameRef, Spelling, WantedName, group_in, text_at};
use super::table::Quirk;
use crate::codes::INVALID_FIELD;
use crate::kubernetes::{Kind, Kinds};
use crate::{Cursor, Problem};

pub struct ListedFields<'a, 'r> {
    /// A reference has no kinds if the keys beside it rule them all out.
    pub found: Vec<NameRef<'a>>,
    pub kinds: &'r Kinds<'a>,
    pub report: &'r dyn Fn(Problem),
}

impl<'a> ListedFields<'a, '_> {
    pub fn read_map(&mut self, map: &Cursor<'a>, fields: &Fields<'a>) {
        if fields.leads_further() {
            for (key, below) in map.keys().filter_map(|key| Some((key, fields.get(key)?))) {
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
                self.read_name(value.get("name"), &value, "name", rules, true);
            } else if rules.iter().any(Rule::is_strict) {
                let message = "this should be a string, or a map with `name`; give it the target's name";
                (self.report)(value.error(INVALID_FIELD, message));
            }
        } else if value.exists() && value.as_str() != Some("") {
            match fields.strict_key() {
                Some(next) => (self.report)(value.expected(&format!("a map with `{next}`"))),
                None if !rules.is_empty() => self.read_name(value, parent, key, rules, false),
                None => {}
            }
        }
    }

    pub fn read_name(&mut self, field: Cursor<'a>, parent: &Cursor<'a>, key: &str, rules: &[Rule<'a>], is_map: bool) {
        match reference(field, parent, key, rules, self.kinds) {
            Ok(Some(mut reference)) => {
                reference.wanted.is_map = is_map;
                self.found.push(reference);
            }
            Err(problem) if rules.iter().any(Rule::is_strict) => (self.report)(problem),
            _ => {}
        }
    }
}

fn reference<'a>(
    field: Cursor<'a>,
    parent: &Cursor<'a>,
    key: &str,
    rules: &[Rule<'a>],
    known: &Kinds,
) -> Result<Option<NameRef<'a>>, Problem> {
    let Some(value) = field.string()?.filter(|value| !value.is_empty()) else { return Ok(None) };
    let has_quirk = |quirk| rules.iter().any(|rule| rule.quirk == Some(quirk));
    let is_set = |flag| parent.has(flag) && parent.get(flag).as_bool() == Some(true);
    let siblings = if key == "name" { Siblings::read(parent)? } else { Siblings::default() };

    let mut kinds = Vec::new();
    for rule in rules {
        let targets = match rule.quirk {
            Some(Quirk::ClusterScopeFlag) if is_set("clusterScope") => &rule.targets[1..],
            Some(Quirk::ClusterScopeFlag) => &rule.targets[..1],
            _ => &rule.targets[..],
        };
        siblings.narrow(targets, rule, &mut kinds);
    }
    if has_quirk(Quirk::RoleRule) {
        kinds = kinds_of_role_rule(kinds, parent, known);
    }
    let namespace_key = match key {
        "name" => Some("namespace"),
        "secretName" => Some("secretNamespace"),
        _ => None,
    };
    let map = parent.view();
    let namespace = namespace_key.and_then(|key| text_at(map, key));
    let mut reference = NameRef {
        field,
        map,
        wanted: WantedName { kinds, name: value, namespace, home: Home::Referrer, is_map: false },
        spelling: Spelling::Whole { namespace_key },
        certainty: Certainty::Listed,
        is_optional: has_quirk(Quirk::RoleRule) || rules.iter().any(|rule| rule.is_optional) || is_set("optional"),
    };
    if has_quirk(Quirk::NamespaceInValue)
        && let Address { namespace: namespace @ Some(_), name } = Address::parse(value)
    {
        // kustomize takes the whole value for a name, and so never finds the target.
        for kind in reference.wanted.kinds.iter_mut().filter(|kind| kind.known_to == KnownTo::Kustomize) {
            kind.known_to = KnownTo::OnlyUs;
        }
        reference.wanted.name = name;
        reference = reference.within(namespace);
    }
    Ok(Some(reference))
}

/// The keys beside a `name` key that say what it names.
#[derive(Default)]
struct Siblings<'a> {
    kind: Option<&'a str>,
    group: Option<&'a str>,
}

impl<'a> Siblings<'a> {
    fn read(map: &Cursor<'a>) -> Result<Self, Problem> {
        let mut has_any = false;
        for key in ["kind", "group", "apiGroup", "apiVersion", "namespace"].into_iter().filter(|key| map.has(key)) {
            map.get(key).string()?;
            has_any = true;
        }
        Ok(if has_any {
            Self { kind: text_at(map.view(), "kind"), group: group_in(map.view()) }
        } else {
            Self::default()
        })
    }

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
fn kinds_of_role_rule<'a>(mut kinds: Vec<TargetKind<'a>>, rule: &Cursor<'a>, known: &Kinds) -> Vec<TargetKind<'a>> {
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
