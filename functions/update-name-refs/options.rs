//! The function's config.

use schemars::JsonSchema;
use serde::Deserialize;

use super::field_path;
use crate::Severity;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// Renames to make, or that were made by hand: a list of `{kind, from, to, namespace}`.
    renames: Vec<Rename>,
    /// The kind of one more rename, as `Kind` or `Kind.group`.
    kind: Option<String>,
    /// The old name in that rename.
    from: Option<String>,
    /// The new name in that rename.
    to: Option<String>,
    /// Limit that rename to resources that are or were in this namespace.
    namespace: Option<String>,
    /// More fields that hold names, as in a file of kustomize's `configurations:`.
    pub name_reference: Vec<NameReference>,
    /// Report references to what the package lacks: `ignore`, `warning` or `error`.
    #[schemars(extend("default" = "ignore"))]
    pub dangling: Dangling,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Rename {
    /// `Kind` or `Kind.group`.
    pub kind: Option<String>,
    /// The old name.
    pub from: Option<String>,
    /// The new name. The same as `from` confirms that references to this name are meant.
    pub to: Option<String>,
    /// Rename only resources that are or were in this namespace.
    pub namespace: Option<String>,
}

/// A kind of target, and the fields that name one.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct NameReference {
    /// The target's API group. With none, any.
    pub group: String,
    /// The target's version. With none, any.
    pub version: String,
    /// The target's kind. With none, any.
    pub kind: String,
    /// The fields that name such a target.
    pub field_specs: Vec<FieldSpec>,
}

#[derive(Deserialize, JsonSchema)]
pub struct FieldSpec {
    /// The referrer's API group. With none, any.
    #[serde(default)]
    pub group: String,
    /// The referrer's version. With none, any.
    #[serde(default)]
    pub version: String,
    /// The referrer's kind. With none, any.
    #[serde(default)]
    pub kind: String,
    /// Keys with `/` between them. Write `\/` for a slash within a key.
    #[schemars(with = "String")]
    pub path: Keys,
    /// Accepted as in kustomize, and ignored.
    #[serde(default, rename = "create")]
    _create: bool,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Keys(pub Vec<String>);

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Dangling {
    #[default]
    Ignore,
    Warning,
    Error,
}

/// A rename, and where the user gave it.
pub struct GivenRename {
    /// Its place in `renames`. The one that the scalar options make has none.
    pub place: Option<usize>,
    pub rename: Rename,
}

impl Options {
    /// Takes the list of renames, with the one that the scalar options make.
    pub fn take_renames(&mut self) -> Vec<GivenRename> {
        let listed = self.renames.drain(..).enumerate();
        let mut all: Vec<_> = listed.map(|(place, rename)| GivenRename { place: Some(place), rename }).collect();
        let parts = [&mut self.kind, &mut self.from, &mut self.to, &mut self.namespace].map(Option::take);
        if parts.iter().flatten().any(|part| !part.is_empty()) {
            let [kind, from, to, namespace] = parts;
            all.push(GivenRename { place: None, rename: Rename { kind, from, to, namespace } });
        }
        all
    }
}

impl TryFrom<String> for Keys {
    type Error = field_path::PathError;

    fn try_from(path: String) -> Result<Self, Self::Error> {
        field_path::parse(&path).map(Self)
    }
}

impl Dangling {
    pub fn severity(self) -> Option<Severity> {
        match self {
            Self::Ignore => None,
            Self::Warning => Some(Severity::Warning),
            Self::Error => Some(Severity::Error),
        }
    }
}
