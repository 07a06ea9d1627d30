//! What a Tenant asks for, read and checked.

mod forbidden;
mod key_rule;
mod kind_filter;
mod layout;
mod metadata_list;
mod placeholders;
mod problems;
mod rules;

pub use self::forbidden::Forbidden;
pub use self::key_rule::{KeyRule, ValueMatch};
pub use self::metadata_list::{ListEntry, TemplatedKey};
pub use self::rules::{Action, RuleEntry, Selection};

use self::layout::{LAYOUTS, Layout, V1BETA2};
use self::metadata_list::METADATA_LIST;
use self::problems::{Problems, StringEntry};
use self::rules::Rules;
use super::codes::UNSUPPORTED_VERSION;
use super::metadata::{Block, Field, KnownMetadata, PerField, WantedValue};
use crate::{Cursor, Outcome, Resource};

/// A Tenant that has no error in any field that is read.
pub struct Tenant<'a> {
    /// What a Namespace's label or the option calls it.
    pub name: &'a str,
    pub resource: &'a Resource<'a>,
    /// Its own, which its rules' templates can read.
    pub metadata: KnownMetadata<'a>,
    pub services: Block<'a>,
    pub pods: Block<'a>,
    /// The block for Namespaces, with the annotations that mirror the Tenant's other fields.
    pub namespaces: Block<'a>,
    pub metadata_list: Vec<ListEntry<'a>>,
    pub rules: Rules<'a>,
    pub forbidden_on_services: PerField<Forbidden<'a>>,
    pub forbidden_on_namespaces: PerField<Forbidden<'a>>,
    pub is_managed_only: bool,
}

impl<'a> Tenant<'a> {
    /// Reports every problem of `resource`, and gives `None` if any is an error.
    pub fn read(name: &'a str, resource: &'a Resource<'a>, outcome: &Outcome) -> Option<Self> {
        let Some(layout) = LAYOUTS.iter().find(|layout| layout.version == resource.version()) else {
            let message = format!(
                "the Tenant has the version {:?}; write it as v1beta2, v1beta1 or v1alpha1",
                resource.version()
            );
            outcome.report(resource.at(["apiVersion"]).error(UNSUPPORTED_VERSION, message));
            return None;
        };
        let root = resource.root();
        let mut problems = Problems::default();
        let mut tenant = Self {
            name,
            resource,
            metadata: KnownMetadata::new(name, PerField::new(|field| field.of(&root).labels())),
            services: read_block(&root, layout, |layout| layout.services, &mut problems),
            namespaces: read_block(&root, layout, |layout| layout.namespaces, &mut problems),
            pods: read_block(&root, layout, |layout| layout.pods, &mut problems),
            metadata_list: Vec::new(),
            rules: Rules::default(),
            forbidden_on_services: PerField::default(),
            forbidden_on_namespaces: PerField::default(),
            is_managed_only: false,
        };
        tenant.mirror_limits(&root, layout, &mut problems);
        if layout.version == V1BETA2.version {
            tenant.read_v1beta2_fields(&root, &mut problems);
        } else {
            layout.check_absent(&root, METADATA_LIST, None, &mut problems);
            if root.at(["spec", "rules"]).items().any(|rule| rule.at(["enforce", "metadata"]).exists()) {
                layout.check_absent(&root, "spec.rules", None, &mut problems);
            }
        }
        let is_sound = !problems.is_fatal;
        problems.report(outcome);
        is_sound.then_some(tenant)
    }

    /// Tells this Tenant from the others, under whichever name it was found.
    pub fn index(&self) -> usize {
        self.resource.index()
    }

    /// Whether it may want something of a resource that is no Service, Namespace or Pod.
    pub fn reaches_any_kind(&self) -> bool {
        !self.pods.is_empty() || !self.rules.is_empty()
    }

    /// Adds the annotations by which Capsule shows a Tenant's limits on its Namespaces.
    fn mirror_limits(&mut self, root: &Cursor<'a>, layout: &Layout, problems: &mut Problems) {
        let mut mirror = |key: String, value: String, source: Cursor| {
            let source = source.path().clone();
            self.namespaces[Field::Annotations].insert(key.into(), WantedValue { value: value.into(), source });
        };
        let source = root.at(["spec", "nodeSelector"]);
        let entries = problems.map_of_strings(&source);
        let mut pairs: Vec<_> = entries.iter().map(|entry| format!("{}={}", entry.key, entry.value)).collect();
        pairs.sort_unstable();
        if !pairs.is_empty() {
            mirror("scheduler.alpha.kubernetes.io/node-selector".to_owned(), pairs.join(","), source);
        }
        for (name, path) in [
            ("ingress-classes", layout.ingress_classes),
            ("storage-classes", "spec.storageClasses"),
            ("allowed-registries", "spec.containerRegistries"),
        ] {
            let limit = root.at(path.split('.'));
            let (allowed, regex) = (limit.get("allowed"), limit.get("allowedRegex"));
            let names = problems.list_of_strings(&allowed);
            if !names.is_empty() {
                mirror(format!("capsule.clastix.io/{name}"), names.join(","), allowed);
            }
            if let Some(pattern) = problems.text(&regex) {
                mirror(format!("capsule.clastix.io/{name}-regexp"), pattern.to_owned(), regex);
            }
        }
    }

    fn read_v1beta2_fields(&mut self, root: &Cursor<'a>, problems: &mut Problems) {
        self.metadata_list = metadata_list::read(&root.at(METADATA_LIST.split('.')), problems);
        let (services, namespaces) = (root.at(["spec", "serviceOptions"]), root.at(["spec", "namespaceOptions"]));
        self.forbidden_on_services = PerField::new(|field| Forbidden::read(&services, field, problems));
        self.forbidden_on_namespaces = PerField::new(|field| Forbidden::read(&namespaces, field, problems));
        self.is_managed_only = problems.flag(&namespaces.get("managedMetadataOnly"));
        self.rules = Rules::read(&root.at(["spec", "rules"]), problems);
    }
}

/// Reads the block that `path_in` picks, and warns if it is where another version has it.
fn read_block<'a>(
    root: &Cursor<'a>,
    layout: &Layout,
    path_in: fn(&Layout) -> Option<&'static str>,
    problems: &mut Problems,
) -> Block<'a> {
    let own_path = path_in(layout);
    for path in LAYOUTS.iter().filter_map(path_in).filter(|&path| Some(path) != own_path) {
        layout.check_absent(root, path, own_path, problems);
    }
    let Some(own_path) = own_path else { return Block::default() };
    let block = root.at(own_path.split('.'));
    layout.check_keys(&block, &layout.maps, problems);
    let to_wanted = |StringEntry { key, value, source }: StringEntry<'a>| {
        (key.into(), WantedValue { value: value.into(), source: source.path().clone() })
    };
    Block::new(|field| {
        problems.map_of_strings(&block.get(layout.maps[field as usize])).into_iter().map(to_wanted).collect()
    })
}
