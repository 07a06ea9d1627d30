//! Upstream's ServiceMapping format, as the table and a package's items give it.

use serde::Deserialize;

use super::kind_mapping::{FilledField, Form, Holds, KindMapping, Site, Target, camel};

/// The parts of a ServiceMapping that we read.
#[derive(Deserialize)]
pub struct ServiceMapping {
    metadata: Metadata,
    #[serde(default)]
    spec: Spec,
}

#[derive(Deserialize)]
struct Metadata {
    name: Required,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Spec {
    resources: Vec<ResourceConfig>,
}

/// One of its `resources`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ResourceConfig {
    kind: Required,
    #[serde(default)]
    name: String,
    #[serde(default)]
    locationality: String,
    #[serde(default)]
    id_template: String,
    #[serde(default, rename = "resourceID")]
    resource_id: ResourceId,
    #[serde(default, rename = "serverGeneratedIDField")]
    server_generated_id_field: String,
    #[serde(default)]
    metadata_mapping: MetadataMapping,
    #[serde(default)]
    containers: Vec<Container>,
    #[serde(default)]
    directives: Vec<String>,
    #[serde(default)]
    hierarchical_references: Vec<Hierarchical>,
    #[serde(default)]
    resource_references: Vec<ReferenceConfig<Required>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ResourceId {
    target_field: String,
    value_template: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct MetadataMapping {
    name: String,
    name_value_template: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Container {
    r#type: String,
    tf_field: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Hierarchical {
    key: String,
}

/// A reference, or one of its `types`, which needs no `tfField`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ReferenceConfig<Field> {
    tf_field: Field,
    #[serde(default)]
    key: String,
    #[serde(default)]
    gvk: Gvk,
    #[serde(default)]
    target_field: String,
    #[serde(default)]
    value_template: String,
    #[serde(default)]
    parent: bool,
    #[serde(default)]
    json_schema_type: String,
    #[serde(default)]
    types: Vec<ReferenceConfig<Option<String>>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Gvk {
    group: String,
    kind: String,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Required(String);

impl TryFrom<String> for Required {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.is_empty() { Err("is empty; give it a value") } else { Ok(Self(text)) }
    }
}

impl ServiceMapping {
    pub fn into_entries(self) -> impl Iterator<Item = KindMapping> {
        let group = keep(self.metadata.name.0);
        self.spec.resources.into_iter().map(move |resource| resource.into_entry(group))
    }
}

impl ResourceConfig {
    /// Its parts are leaked: a run reads a mapping once, and needs it to the end.
    pub fn into_entry(self, group: &'static str) -> KindMapping {
        let containers = self.containers.into_iter().map(|it| (keep(it.tf_field), keep(format!("{}-id", it.r#type))));
        let directives = self.directives.into_iter().map(keep).map(|field| (field, keep(field.replace('_', "-"))));
        let id_field = keep(self.resource_id.target_field);
        KindMapping {
            group,
            kind: keep(self.kind.0),
            name: keep(self.name),
            locationality: keep(self.locationality),
            path_template: keep(self.id_template),
            resource_id: FilledField { field: id_field, template: keep(self.resource_id.value_template) },
            metadata_name: FilledField {
                field: keep(self.metadata_mapping.name),
                template: keep(self.metadata_mapping.name_value_template),
            },
            has_generated_id: !id_field.is_empty() && id_field == self.server_generated_id_field,
            annotated: keep_all(containers.chain(directives)),
            parent_keys: keep_all(self.hierarchical_references.into_iter().map(|parent| keep(parent.key))),
            sites: keep_all(self.resource_references.into_iter().map(ReferenceConfig::into_site)),
        }
    }
}

impl ReferenceConfig<Required> {
    fn into_site(self) -> Site {
        let mut path = camel(&self.tf_field.0);
        if !self.key.is_empty() {
            path.replace_range(path.rfind('.').map_or(0, |dot| dot + 1).., &self.key);
        }
        let forms = keep_all(self.types.iter().map(|form| (keep(&form.key), form.form(self.parent))));
        let holds = if forms.is_empty() { Holds::One(self.target(false)) } else { Holds::OneOf(forms) };
        Site { field: keep(self.tf_field.0), path: keep(path), holds }
    }
}

impl<Field> ReferenceConfig<Field> {
    fn form(&self, is_parent: bool) -> Form {
        match self.json_schema_type.as_str() {
            "" => Form::Reference(self.target(is_parent)),
            json_type => Form::Literal { json_type: keep(json_type), template: keep(&self.value_template) },
        }
    }

    fn target(&self, is_parent: bool) -> Target {
        Target {
            group: keep(&self.gvk.group),
            kind: keep(&self.gvk.kind),
            field: keep(&self.target_field),
            template: keep(&self.value_template),
            is_parent: is_parent || self.parent,
        }
    }
}

fn keep(text: impl Into<String>) -> &'static str {
    text.into().leak()
}

fn keep_all<T>(items: impl Iterator<Item = T>) -> &'static [T] {
    items.collect::<Vec<_>>().leak()
}
