//! Writing values in place of references.

use super::mode::Mode;
use crate::config_connector::{Form, Site, Slot};
use crate::{Cursor, Draft, Outcome, Path, Problem, Resource, Value};

/// What one element of a slot comes to.
pub enum Resolution {
    ByName(Resolved),
    /// An `external` value, or a literal that went through its template.
    Given(String),
    /// The literal at this path, as it is.
    Literal(Path),
    /// The target is gone, and the referrer is going.
    Null,
    /// There is no value, or nothing to resolve.
    Unchanged,
}

/// A reference by name, and its value.
pub struct Resolved {
    pub at: Path,
    pub value: String,
    /// Whether its `kind` and `apiVersion` say what `external` is.
    pub keeps_kind: bool,
}

/// A slot's one value, or an item of its list.
pub struct Element {
    pub path: Path,
    pub resolution: Resolution,
}

pub enum Rewrite {
    External(Resolved),
    Inline { key: Path, value_key: String, elements: Vec<Element> },
}

/// What `mode` makes of a slot whose elements are resolved.
pub fn plan(mode: Mode, slot: &Slot, elements: Vec<Element>, rewrites: &mut Vec<Rewrite>) {
    match mode {
        Mode::Check => {}
        Mode::External => {
            for element in elements {
                if let Resolution::ByName(resolved) = element.resolution {
                    rewrites.push(Rewrite::External(resolved));
                }
            }
        }
        Mode::Inline => {
            let value_key = slot.site.value_key();
            if value_key != slot.site.key() || elements.iter().any(|it| !matches!(it.resolution, Resolution::Unchanged))
            {
                rewrites.push(Rewrite::Inline { key: slot.at.path().clone(), value_key, elements });
            }
        }
    }
}

/// Whether `inline` may have written this element, which has no key of the site's, on an earlier run.
pub fn is_inlined(site: &Site, element: &Cursor) -> bool {
    let takes = |types: &[&str]| {
        site.forms()
            .iter()
            .any(|(_, form)| matches!(form, Form::Literal { json_type, .. } if types.contains(json_type)))
    };
    let is_value = if element.is_map() {
        takes(&["object"]) && site.forms().iter().all(|(key, _)| !element.get(key).exists())
    } else if element.as_str().is_some() || !element.exists() {
        true
    } else {
        !element.is_list() && takes(&["integer", "number", "boolean"])
    };
    is_value && site.value_key() == site.key()
}

pub fn apply(resource: &Resource, rewrites: Vec<Rewrite>, outcome: &Outcome) {
    if !rewrites.is_empty() {
        outcome.edit(resource, |draft| rewrites.into_iter().try_for_each(|rewrite| rewrite.apply(draft)));
    }
}

impl Rewrite {
    fn apply(self, draft: &mut Draft) -> Result<(), Problem> {
        match self {
            Self::External(Resolved { at, value, keeps_kind }) => {
                draft.describe(format!("made {at} external"));
                if !keeps_kind {
                    return draft.set(&at, Value::map([("external", value.into())]));
                }
                draft.take(&at.join("namespace"));
                draft.take(&at.join("external"));
                draft.rename(&at.join("name"), "external");
                draft.set(&at.join("external"), value)
            }
            Self::Inline { key, value_key, elements } => {
                let is_null = matches!(&elements[..], [Element { path, resolution: Resolution::Null }] if *path == key);
                for Element { path, resolution } in elements {
                    let value = match resolution {
                        Resolution::ByName(Resolved { value, .. }) | Resolution::Given(value) => value.into(),
                        Resolution::Literal(literal) => draft.take(&literal).unwrap_or_default(),
                        Resolution::Null => Value::default(),
                        Resolution::Unchanged => continue,
                    };
                    draft.set(&path, value)?;
                }
                draft.rename(&key, &value_key);
                if is_null && let Some(parent) = key.parent() {
                    draft.take(&parent.join(&value_key));
                }
                draft.describe(format!("{} {key}", if is_null { "removed" } else { "inlined" }));
                Ok(())
            }
        }
    }
}
