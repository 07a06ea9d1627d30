//! A referrer or a target as the controller sees it, and the reasons why it may give no value.

use std::rc::Rc;

use crate::config_connector::{CloudKind, FilledField, KindMapping, Mappings, camel};
use crate::{Cursor, Resource};

pub const PROJECT_ID: &str = "cnrm.cloud.google.com/project-id";

#[derive(Clone, Copy)]
pub struct CloudResource<'a> {
    pub resource: &'a Resource<'a>,
    /// None if the table lacks it.
    pub kind: Option<&'static CloudKind>,
    /// None if its kind has no mapping, or none that fits.
    pub entry: Option<&'static KindMapping>,
    pub state: Readiness<'a>,
}

/// What a resource's `Ready` condition says.
#[derive(Clone, Copy, PartialEq)]
pub enum Readiness<'a> {
    NotApplied,
    Unready { reason: Option<&'a str> },
    Live,
}

/// Why there is no value.
pub enum Gap<'a> {
    /// The resource does not hold it. That is an error only once the resource is live.
    Lacks(Reason<'a>),
    /// It cannot be known offline.
    Unknown(Reason<'a>),
    Invalid(Reason<'a>),
    /// The resource's own reference for this field has to be resolved first.
    Needs(&'static str),
}

/// The rest of a sentence about a resource, which ends with the fix.
#[derive(Clone)]
pub struct Reason<'a> {
    about: &'a Resource<'a>,
    text: Rc<str>,
}

impl Reason<'_> {
    /// The whole sentence, for a message that has just named `topic`.
    pub fn after(&self, topic: &Resource) -> String {
        if self.about.index() == topic.index() {
            format!("it {}", self.text)
        } else {
            format!("it depends on {}, which {}", self.about, self.text)
        }
    }
}

impl<'a> CloudResource<'a> {
    pub fn new(resource: &'a Resource<'a>, mappings: &Mappings) -> Self {
        let ready = resource.at(["status", "conditions"]).items().find(|it| it.str_at("type") == Some("Ready"));
        let state = ready.map_or(Readiness::NotApplied, |ready| match ready.str_at("status") {
            Some("True") => Readiness::Live,
            _ => Readiness::Unready { reason: ready.str_at("reason") },
        });
        let kind = CloudKind::of(resource.group(), resource.kind());
        Self { resource, kind, entry: mappings.entry(resource).ok().flatten(), state }
    }

    pub fn is_being_deleted(&self) -> bool {
        self.resource.at(["metadata", "deletionTimestamp"]).exists()
    }

    pub fn is_live(&self) -> bool {
        self.state == Readiness::Live
    }

    /// Its name in the cloud.
    pub fn id(&self) -> Result<&'a str, Gap<'a>> {
        if self.entry.is_some_and(|entry| entry.resource_id.field.is_empty()) {
            return Ok(self.resource.name());
        }
        let stated = self.resource.at(["spec", "resourceID"]);
        if stated.exists() {
            let text = "has a `spec.resourceID` that is empty or not a string; write the ID in quotes, or remove it";
            return stated.as_str().filter(|id| !id.is_empty()).ok_or_else(|| Gap::Invalid(self.reason(text)));
        }
        let unassigned = |held_in: &str| {
            let text =
                format!("has no ID{held_in}, which the cloud assigns; set its `spec.resourceID`, or use `external`");
            Gap::Lacks(self.reason(text))
        };
        match self.entry {
            Some(&KindMapping { has_generated_id: true, resource_id: FilledField { field, template }, .. }) => {
                let id = self.text(field).ok_or_else(|| unassigned(&format!(" in `{}`", camel(field))))?;
                if template.is_empty() { Ok(id) } else { Ok(id.rsplit_once('/').map_or(id, |(_, last)| last)) }
            }
            None if self.kind.is_some_and(|kind| kind.is_cloud_named) => Err(unassigned("")),
            _ => Ok(self.resource.name()),
        }
    }

    /// The text of a Terraform field.
    pub fn text(&self, field: &str) -> Option<&'a str> {
        self.homes(&camel(field)).find_map(|home| home.as_str().filter(|text| !text.is_empty()))
    }

    /// Wherever the controller may keep the field at the dotted `path`.
    fn homes(&self, path: &str) -> impl Iterator<Item = Cursor<'a>> {
        let homes: [&[&str]; 3] = [&["spec"], &["status"], &["status", "observedState"]];
        homes.into_iter().map(|home| self.resource.at(home.iter().copied().chain(path.split('.'))))
    }

    pub fn lacks(&self, field: &str) -> Gap<'a> {
        let path = camel(field);
        let is_unquoted = self.homes(&path).any(|home| home.spelling().is_some() && home.as_str().is_none());
        let text = if is_unquoted {
            format!("has a `{path}` that is not a string; put it in quotes")
        } else if self.is_live() {
            format!("is ready but has no `{path}`; copy its whole `status`, or use `external`")
        } else {
            format!("has no `{path}` yet; state it in its `spec` or `status`, or use `external`")
        };
        Gap::Lacks(self.reason(text))
    }

    pub fn reason(&self, text: impl Into<Rc<str>>) -> Reason<'a> {
        Reason { about: self.resource, text: text.into() }
    }
}
