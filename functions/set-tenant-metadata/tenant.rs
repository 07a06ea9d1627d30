//! Reading and checking what a Tenant asks for.

use std::collections::BTreeMap;

use crate::{Cursor, Outcome, Problem, Resource, Selector};

use super::forbidden::Forbidden;
use super::metadata::{Block, Field, PerField, Wanted};
use super::re2;
use super::template::Template;

const METADATA_LIST: &str = "spec.namespaceOptions.additionalMetadataList";

/// Where one API version keeps things.
struct Layout {
    version: &'static str,
    /// The paths of the blocks for Services, Namespaces and pods.
    blocks: [Option<&'static str>; 3],
    /// The names of a block's labels and annotations.
    maps: [&'static str; 2],
    ingress_classes: &'static str,
}

const V1ALPHA1: Layout = Layout {
    version: "v1alpha1",
    blocks: [Some("spec.servicesMetadata"), Some("spec.namespacesMetadata"), None],
    maps: ["additionalLabels", "additionalAnnotations"],
    ingress_classes: "spec.ingressClasses",
};
const V1BETA1: Layout = Layout {
    version: "v1beta1",
    blocks: [Some("spec.serviceOptions.additionalMetadata"), Some("spec.namespaceOptions.additionalMetadata"), None],
    maps: ["labels", "annotations"],
    ingress_classes: "spec.ingressOptions.allowedClasses",
};
const V1BETA2: Layout = Layout {
    version: "v1beta2",
    blocks: [V1BETA1.blocks[0], V1BETA1.blocks[1], Some("spec.podOptions.additionalMetadata")],
    ..V1BETA1
};
const LAYOUTS: [Layout; 3] = [V1ALPHA1, V1BETA1, V1BETA2];

/// A Tenant that has no fault in any field that is read.
#[derive(Default)]
pub struct Tenant<'a> {
    /// What a Namespace's label or the option calls it.
    pub name: &'a str,
    /// The index of its resource.
    pub index: usize,
    pub services: Block<'a>,
    pub pods: Block<'a>,
    /// The block for Namespaces, with the annotations that mirror the Tenant's other fields.
    pub namespaces: Block<'a>,
    pub conditional: Vec<Conditional<'a>>,
    pub forbidden_on_services: PerField<Forbidden<'a>>,
    pub forbidden_on_namespaces: PerField<Forbidden<'a>>,
    pub is_managed_only: bool,
}

/// An entry of `additionalMetadataList`.
pub struct Conditional<'a> {
    pub selector: Selector,
    pub entries: PerField<Vec<Templated<'a>>>,
}

pub struct Templated<'a> {
    pub key: Template<'a>,
    pub value: Template<'a>,
    pub source: Cursor<'a>,
}

impl<'a> Tenant<'a> {
    /// Reports every problem of `resource`, and gives `None` if any is an error.
    pub fn read(name: &'a str, resource: &Resource<'a>, outcome: &Outcome) -> Option<Self> {
        let Some(layout) = LAYOUTS.iter().find(|layout| layout.version == resource.version()) else {
            let message = format!(
                "the Tenant has the version {:?}; write it, or a local-config stub of it, as v1beta2, v1beta1 or v1alpha1",
                resource.version()
            );
            outcome.report(resource.at(["apiVersion"]).error("unsupported-version", message));
            return None;
        };
        let mut reader = Reader { root: resource.root(), layout, warnings: Vec::new(), errors: Vec::new() };
        let [services, namespaces, pods] = [0, 1, 2].map(|which| reader.block(which));
        let mut tenant = Self { name, index: resource.index(), services, namespaces, pods, ..Self::default() };
        reader.mirror_fields(&mut tenant.namespaces);
        if layout.version == V1BETA2.version {
            tenant.conditional = reader.conditional();
            tenant.forbidden_on_services = reader.forbidden("spec.serviceOptions");
            tenant.forbidden_on_namespaces = reader.forbidden("spec.namespaceOptions");
            let managed_only = reader.at("spec.namespaceOptions.managedMetadataOnly").parse::<Option<bool>>();
            tenant.is_managed_only = reader.ok(managed_only).flatten().unwrap_or_default();
            reader.check_rules();
        } else {
            reader.check_absent(METADATA_LIST, None);
        }
        let is_sound = reader.errors.is_empty();
        reader.errors.into_iter().chain(reader.warnings).for_each(|problem| outcome.report(problem));
        is_sound.then_some(tenant)
    }
}

/// Goes on past a fault, so that one run finds them all.
struct Reader<'a> {
    root: Cursor<'a>,
    layout: &'static Layout,
    warnings: Vec<Problem>,
    errors: Vec<Problem>,
}

impl<'a> Reader<'a> {
    fn block(&mut self, which: usize) -> Block<'a> {
        let (own, maps) = (self.layout.blocks[which], self.layout.maps);
        for other in LAYOUTS.iter().filter_map(|layout| layout.blocks[which]).filter(|&other| Some(other) != own) {
            self.check_absent(other, own);
        }
        let Some(block) = own.map(|path| self.at(path)) else { return Block::default() };
        self.check_keys(&block, &maps);
        Block::new(|field| {
            let entries = self.strings(&block.get(maps[field as usize])).into_iter();
            entries.map(|(key, value, source)| (key.into(), Wanted { value: value.into(), source })).collect()
        })
    }

    /// Adds the annotations by which Capsule shows a Tenant's limits on its Namespaces.
    fn mirror_fields(&mut self, block: &mut Block<'a>) {
        let annotations: &mut BTreeMap<_, _> = &mut block[Field::Annotations];
        let mut mirror = |key: String, parts: &[&str], source| {
            if !parts.is_empty() {
                annotations.insert(key.into(), Wanted { value: parts.join(",").into(), source });
            }
        };
        let source = self.at("spec.nodeSelector");
        let mut pairs: Vec<_> = self.strings(&source).iter().map(|(key, value, _)| format!("{key}={value}")).collect();
        pairs.sort_unstable();
        let pairs: Vec<_> = pairs.iter().map(String::as_str).collect();
        mirror("scheduler.alpha.kubernetes.io/node-selector".to_owned(), &pairs, source);
        for (name, path) in [
            ("ingress-classes", self.layout.ingress_classes),
            ("storage-classes", "spec.storageClasses"),
            ("allowed-registries", "spec.containerRegistries"),
        ] {
            let [allowed, regex] = ["allowed", "allowedRegex"].map(|key| self.at(path).get(key));
            mirror(format!("capsule.clastix.io/{name}"), &self.list_of_strings(&allowed), allowed);
            mirror(format!("capsule.clastix.io/{name}-regexp"), self.text(&regex).as_slice(), regex);
        }
    }

    fn conditional(&mut self) -> Vec<Conditional<'a>> {
        let items = self.items(&self.at(METADATA_LIST));
        let read = |item: Cursor<'a>| {
            self.check_keys(&item, &["labels", "annotations", "namespaceSelector"]);
            let selector = self.ok(Selector::parse(&item.get("namespaceSelector"))).unwrap_or_default();
            let entries = PerField::new(|field| {
                let written = self.strings(&item.get(field.key())).into_iter();
                written.filter_map(|(key, value, source)| self.ok(templated(key, value, source))).collect()
            });
            Conditional { selector, entries }
        };
        items.into_iter().map(read).collect()
    }

    fn forbidden(&mut self, options: &str) -> PerField<Forbidden<'a>> {
        PerField::new(|field| {
            let rule = self.at(options).get(Forbidden::key(field));
            let denied = self.list_of_strings(&rule.get("denied")).into_iter().collect();
            let source = rule.get("deniedRegex");
            let regex = self.text(&source).and_then(|pattern| {
                let refuse = |fault| format!("deniedRegex {pattern:?} does not compile ({fault}); write it in RE2");
                self.ok(re2::compile(pattern).map_err(|fault| source.error("invalid-regex", refuse(fault))))
            });
            Forbidden { denied, regex }
        })
    }

    fn check_rules(&mut self) {
        let mut first = None;
        for rule in self.items(&self.at("spec.rules")) {
            let metadata = rule.at(["enforce", "metadata"]);
            let is_empty = if metadata.is_map() { metadata.keys().count() } else { self.items(&metadata).len() } == 0;
            first = first.or((!is_empty).then_some(metadata));
        }
        let message = "the metadata in spec.rules can depend on who applies a resource, so it is left to Capsule; \
                       to have it in the package, move it to additionalMetadata";
        self.warnings.extend(first.map(|metadata| metadata.warning("rules-not-applied", message)));
    }

    /// Warns of a field that only another version has.
    fn check_absent(&mut self, path: &str, right_path: Option<&str>) {
        let field = self.at(path);
        if field.exists() {
            let fix = match right_path {
                Some(right_path) => format!("move it to {right_path}"),
                None => format!("it belongs in a {} Tenant", V1BETA2.version),
            };
            let message = format!("a {} Tenant has no {path}, so it is ignored; {fix}", self.layout.version);
            self.warnings.push(field.warning("misplaced-field", message));
        }
    }

    /// Warns of each key that is not `known`, which starts with the names of the two maps.
    fn check_keys(&mut self, block: &Cursor, known: &[&str]) {
        for (key, field) in block.entries().filter(|(key, _)| !known.contains(key)) {
            let meant = LAYOUTS.iter().find_map(|layout| known.get(layout.maps.iter().position(|&map| map == key)?));
            let fix = match meant {
                Some(meant) => format!("write {}.{meant}", block.path()),
                None => format!("move it under one of {}", known.join(", ")),
            };
            let message = format!("a {} Tenant has no {}, so it is ignored; {fix}", self.layout.version, field.path());
            self.warnings.push(field.warning("misplaced-field", message));
        }
    }

    fn at(&self, path: &str) -> Cursor<'a> {
        self.root.at(path.split('.'))
    }

    /// A string, unless it is absent or empty.
    fn text(&mut self, field: &Cursor<'a>) -> Option<&'a str> {
        self.ok(field.string())?.filter(|text| !text.is_empty())
    }

    fn strings(&mut self, map: &Cursor<'a>) -> Vec<(&'a str, &'a str, Cursor<'a>)> {
        self.ok(map.map());
        map.entries().filter_map(|(key, field)| Some((key, self.string(&field)?, field))).collect()
    }

    fn list_of_strings(&mut self, list: &Cursor<'a>) -> Vec<&'a str> {
        self.items(list).iter().filter_map(|item| self.string(item)).collect()
    }

    fn items(&mut self, list: &Cursor<'a>) -> Vec<Cursor<'a>> {
        self.ok(list.list());
        list.items().collect()
    }

    /// An entry of a collection, where null does not stand for an absent value.
    fn string(&mut self, entry: &Cursor<'a>) -> Option<&'a str> {
        self.ok(entry.as_str().ok_or_else(|| entry.expected("a string")))
    }

    fn ok<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.errors.push(problem)).ok()
    }
}

fn templated<'a>(key: &'a str, value: &'a str, source: Cursor<'a>) -> Result<Templated<'a>, Problem> {
    match (Template::parse(key), Template::parse(value)) {
        (Ok(key), Ok(value)) => Ok(Templated { key, value, source }),
        (Err(fault), _) | (_, Err(fault)) => {
            let known = "{{ namespace }} or {{ tenant.name }}";
            Err(source.error("invalid-template", format!("the entry {key:?} holds {fault:?}; write {known}")))
        }
    }
}
