//! The facts that we keep from a service mapping. Text that a mapping does not give is empty.
//!
//! Names of fields are Terraform's, in snake case, unless they are called keys or paths.

/// The facts about one kind, or about its global, regional or zonal variant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KindMapping {
    pub group: &'static str,
    pub kind: &'static str,
    /// The Terraform resource.
    pub name: &'static str,
    /// `global`, `regional` or `zonal`.
    pub locationality: &'static str,
    /// The template of the cloud resource's path.
    pub path_template: &'static str,
    /// The field that `spec.resourceID` fills.
    pub resource_id: FilledField,
    /// The field that `metadata.name` fills.
    pub metadata_name: FilledField,
    /// Whether the cloud chooses the ID when there is no `spec.resourceID`.
    pub has_generated_id: bool,
    /// Fields that annotations fill, each with what follows `cnrm.cloud.google.com/` in the annotation.
    pub annotated: &'static [(&'static str, &'static str)],
    /// The keys of `spec` that name a project, folder or organization as the parent.
    pub parent_keys: &'static [&'static str],
    pub sites: &'static [Site],
}

/// A field, and the template that its value goes through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FilledField {
    pub field: &'static str,
    pub template: &'static str,
}

/// A place in `spec` for one reference or a list of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Site {
    /// The dotted field that gets the value.
    pub field: &'static str,
    /// The dotted keys from `spec` to the reference.
    pub path: &'static str,
    pub holds: Holds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holds {
    One(Target),
    /// A map with one of these keys.
    OneOf(&'static [(&'static str, Form)]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Reference(Target),
    Literal { json_type: &'static str, template: &'static str },
}

/// What a reference points at, and which value it takes from there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub group: &'static str,
    pub kind: &'static str,
    /// With none, the value is the target's ID.
    pub field: &'static str,
    pub template: &'static str,
    /// Whether the referrer cannot outlive the target.
    pub is_parent: bool,
}

impl KindMapping {
    /// An entry that knows nothing.
    pub const EMPTY: Self = Self {
        group: "",
        kind: "",
        name: "",
        locationality: "",
        path_template: "",
        resource_id: FilledField { field: "", template: "" },
        metadata_name: FilledField { field: "", template: "" },
        has_generated_id: false,
        annotated: &[],
        parent_keys: &[],
        sites: &[],
    };
}

impl Site {
    /// The key that holds the reference.
    pub fn key(&self) -> &'static str {
        last_part(self.path)
    }

    /// The key, beside that one, under which Terraform gets the value.
    pub fn value_key(&self) -> String {
        camel(last_part(self.field))
    }

    /// What the reference at the dotted `path` from `spec` points at, if it is one of this site's.
    pub fn target_at(&self, path: &str) -> Option<&Target> {
        let rest = path.strip_prefix(self.path)?;
        match &self.holds {
            Holds::One(target) if rest.is_empty() => Some(target),
            Holds::One(_) => None,
            Holds::OneOf(forms) => match forms.iter().find(|(key, _)| rest.strip_prefix('.') == Some(key))? {
                (_, Form::Reference(target)) => Some(target),
                (_, Form::Literal { .. }) => None,
            },
        }
    }

    /// The keys to choose from and what each holds. A site with one target has none.
    pub fn forms(&self) -> &'static [(&'static str, Form)] {
        match self.holds {
            Holds::One(_) => &[],
            Holds::OneOf(forms) => forms,
        }
    }
}

fn last_part(dotted: &str) -> &str {
    dotted.rsplit_once('.').map_or(dotted, |(_, last)| last)
}

/// A Terraform name as a resource spells it: `self_link` is `selfLink`.
pub fn camel(snake: &str) -> String {
    let mut words = snake.split('_');
    let mut text = String::with_capacity(snake.len());
    text.extend(words.next());
    for mut letters in words.map(str::chars) {
        text.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        text.push_str(letters.as_str());
    }
    text
}
