//! What the table says about one of Config Connector's kinds. The generator writes these types.

use serde::{Deserialize, Serialize};

use super::kind_mapping::KindMapping;
use crate::yaml::{Path, StepKind};

/// A kind, as a referrer and as a target.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct CloudKind {
    pub group: String,
    /// Those that can run it, the default first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub controllers: Vec<Controller>,
    /// The path of its cloud resource, as [`ValueForm::Filled`] has it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub paths: Vec<String>,
    /// Whether the cloud chooses its ID when there is no `spec.resourceID`.
    #[serde(skip_serializing_if = "is_default")]
    pub is_cloud_named: bool,
    /// Whether it is a Compute kind that is referred to by its self link.
    #[serde(skip_serializing_if = "is_default")]
    pub is_linked: bool,
    /// Whether upstream generated its `entries`. Those give values, but its references count as unmapped.
    #[serde(skip_serializing_if = "is_default")]
    pub has_generated_mapping: bool,
    #[serde(skip)]
    pub entries: Vec<KindMapping>,
    #[serde(skip)]
    pub fields: Vec<ReferenceField>,
}

/// The code in Config Connector that reconciles a resource.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Controller {
    Terraform,
    Direct,
    Dcl,
    Iam,
}

/// A field of a CRD that holds a reference, or a list of them.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ReferenceField {
    /// The dotted keys from `spec`, through any lists. `*` is each key of a map.
    pub path: String,
    /// With none, upstream does not say.
    #[serde(rename = "to", skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<FieldTarget>,
    #[serde(skip_serializing_if = "is_default")]
    pub kind_key: KindKey,
    /// How the direct controller reads `external` here, if its source leaves no doubt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parser: Option<ExternalParser>,
}

/// What `kind` means in a reference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum KindKey {
    #[default]
    Ignored,
    /// It chooses among the targets, and may not stand beside `external`.
    Chooses,
    /// It may name any kind, and says what `external` is too.
    Open,
}

/// A kind that a field can name, and the value that each controller takes from it, if a source says.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct FieldTarget {
    pub kind: String,
    /// Only from a generated mapping: the others are the kind's entries.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terraform: Option<ValueForm>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub direct: Option<ValueForm>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dcl: Option<ValueForm>,
}

/// How a value is made from a target.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ValueForm {
    /// Its `status.externalRef`, or else its kind's path.
    Path,
    /// The first of these templates that fits it. `{{value}}` is its ID. A placeholder that ends in
    /// `Ref` is its parent, whose path is the template up to there. Any other is its project, or a
    /// key of its `spec`.
    Filled(Vec<String>),
    /// As in a service mapping: a field of it, or else its ID, through a template.
    Mapped {
        #[serde(default, skip_serializing_if = "String::is_empty")]
        field: String,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        template: String,
    },
}

/// The values that a direct controller accepts. All may follow a scheme and a host.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ExternalParser {
    /// Such as `projects/{project}/topics/{topic}`.
    pub templates: Vec<String>,
    /// Whether an API version may follow the host, as in a self link.
    #[serde(skip_serializing_if = "is_default")]
    pub drops_version: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl CloudKind {
    /// The field that `path`, from a resource's root, leads to.
    pub fn field_at(&self, path: &Path) -> Option<&ReferenceField> {
        self.fields.iter().find(|field| field.is_at(path))
    }
}

impl ReferenceField {
    pub fn key(&self) -> &str {
        self.path.rsplit('.').next().unwrap_or_default()
    }

    pub fn target(&self, kind: &str) -> Option<&FieldTarget> {
        self.targets.iter().find(|target| target.kind == kind)
    }

    fn is_at(&self, mut path: &Path) -> bool {
        let mut keys = self.path.rsplit('.').chain(["spec"]);
        while let Some((parent, step)) = path.split_last() {
            if let StepKind::Key(key) = step
                && !keys.next().is_some_and(|wanted| wanted == "*" || *key == wanted)
            {
                return false;
            }
            path = parent;
        }
        keys.next().is_none()
    }
}
