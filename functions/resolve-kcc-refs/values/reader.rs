//! The value that the controller takes from a target.

use rustc_hash::FxHashMap;

use super::derived;
use super::projects::Projects;
use super::value_template::{self, ExpandError, Failure, LONGEST_VALUE};
use crate::config_connector::{FilledField, KindMapping};
use crate::functions::resolve_kcc_refs::cloud_resource::{CloudResource, Gap, Reason};

pub type Reading<'a> = Result<String, Gap<'a>>;

impl Failure for Gap<'_> {
    fn is_absence(&self) -> bool {
        matches!(self, Self::Lacks(_))
    }
}

/// What resources' own references give, by the resource's index and the field.
pub type Links<'a> = FxHashMap<(usize, &'static str), Link<'a>>;

pub enum Link<'a> {
    Unset,
    Value(String),
    Broken(Reason<'a>),
}

/// Reads one resource, its subject. It never turns to another: it asks for that with [`Gap::Needs`].
#[derive(Clone, Copy)]
pub struct Reader<'r, 'a> {
    subject: CloudResource<'a>,
    links: &'r Links<'a>,
    projects: &'r Projects<'a>,
    /// Whether the template of that field is being filled, so that it may not be asked for again.
    is_filling_id: bool,
    is_filling_name: bool,
}

impl<'r, 'a> Reader<'r, 'a> {
    pub fn new(subject: CloudResource<'a>, links: &'r Links<'a>, projects: &'r Projects<'a>) -> Self {
        Self { subject, links, projects, is_filling_id: false, is_filling_name: false }
    }

    /// The subject's `field`, or with none its ID, through `template`.
    pub fn of(self, field: &str, template: &str) -> Reading<'a> {
        let value = if field.is_empty() { self.subject.id()?.to_owned() } else { self.field(field)? };
        self.through(template, value)
    }

    /// `template`, filled with `value` and from the subject. With no template, `value` itself.
    pub fn through(self, template: &str, value: String) -> Reading<'a> {
        if template.is_empty() {
            return Ok(value);
        }
        expand(self.subject, template, |name| if name == "value" { Ok(value.clone()) } else { self.placeholder(name) })
    }

    fn field(self, field: &str) -> Reading<'a> {
        let subject = &self.subject;
        match subject.text(field) {
            Some(text) => Ok(text.to_owned()),
            None if subject.is_live() && field == "name" => Ok(subject.id()?.to_owned()),
            None if subject.is_live() => Err(subject.lacks(field)),
            None => self.derived(field),
        }
    }

    /// What the cloud will report for `field`, once the subject is applied.
    fn derived(self, field: &str) -> Reading<'a> {
        let subject = &self.subject;
        let template = derived::template(subject, field).ok_or_else(|| subject.lacks(field))?;
        expand(self.subject, &template, |name| {
            let filling = if name == "value" { subject.id()?.to_owned() } else { self.placeholder(name)? };
            match derived::why_unusable(subject, name, &filling) {
                Some(why_unusable) => Err(Gap::Unknown(subject.reason(why_unusable))),
                None => Ok(filling),
            }
        })
    }

    fn placeholder(self, name: &str) -> Reading<'a> {
        let filling = self.filling(name)?;
        if name == "project"
            && let Some(id) = filling.strip_prefix("projects/")
        {
            return Ok(id.to_owned());
        }
        Ok(filling)
    }

    /// The first source that has a say on the field `name`, in the controller's order.
    fn filling(self, name: &str) -> Reading<'a> {
        let CloudResource { resource, entry, .. } = self.subject;
        let entry = entry.unwrap_or(&KindMapping::EMPTY);
        if let Some(value) = self.link(name) {
            return value;
        }
        let is_asked_for = |filled: FilledField| !filled.field.is_empty() && filled.field == name;
        if is_asked_for(entry.resource_id) {
            let id = self.subject.id()?;
            if self.is_filling_id {
                return Err(self.needs_itself(name));
            }
            return Self { is_filling_id: true, ..self }.through(entry.resource_id.template, id.to_owned());
        }
        if is_asked_for(entry.metadata_name) {
            if self.is_filling_name {
                return Err(self.needs_itself(name));
            }
            let reader = Self { is_filling_name: true, ..self };
            return reader.through(entry.metadata_name.template, resource.name().to_owned());
        }
        if matches!((name, entry.locationality), ("region", "regional") | ("zone", "zonal")) {
            let location = resource.at(["spec"]).str_at("location").filter(|location| !location.is_empty());
            return location.map(str::to_owned).ok_or_else(|| self.subject.lacks("location"));
        }
        let annotations = [("project", "project-id")].iter().chain(entry.annotated).filter(|(field, _)| *field == name);
        let annotated = annotations
            .filter_map(|(_, key)| resource.annotation(&format!("cnrm.cloud.google.com/{key}")))
            .find(|text| !text.is_empty());
        match annotated.or_else(|| self.subject.text(name)) {
            Some(text) => Ok(text.to_owned()),
            None if name == "project" => self.projects.of(self.subject).map(str::to_owned),
            None => Err(self.subject.lacks(name)),
        }
    }

    /// The value of the subject's own reference for the field `name`, if it sets one.
    fn link(self, name: &str) -> Option<Reading<'a>> {
        let field = match self.subject.entry {
            Some(entry) => entry.sites.iter().find(|site| site.field == name)?.field,
            None if name == "project" => "project",
            None => return None,
        };
        match self.links.get(&(self.subject.resource.index(), field)) {
            Some(Link::Unset) => None,
            Some(Link::Value(value)) => Some(Ok(value.clone())),
            Some(Link::Broken(reason)) => Some(Err(Gap::Unknown(reason.clone()))),
            None => Some(Err(Gap::Needs(field))),
        }
    }

    fn needs_itself(self, field: &str) -> Gap<'a> {
        let text = format!("has a template for {field:?} that needs itself; fix its ServiceMapping");
        Gap::Unknown(self.subject.reason(text))
    }
}

/// `template`, with what `fill` gives for each of the subject's placeholders.
pub fn expand<'a>(subject: CloudResource<'a>, template: &str, fill: impl FnMut(&str) -> Reading<'a>) -> Reading<'a> {
    value_template::expand(template, fill).map_err(|error| match error {
        ExpandError::Unfilled(gap) => gap,
        ExpandError::TooLong => {
            Gap::Unknown(subject.reason(format!("would give a value of over {LONGEST_VALUE} bytes; use `external`")))
        }
    })
}
