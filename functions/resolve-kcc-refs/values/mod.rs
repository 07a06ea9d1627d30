//! The value of a reference. It may depend on the target's own, as a key's path does on its key ring's.

mod derived;
mod paths;
mod projects;
mod reader;
mod value_template;

pub use self::paths::Parent;
pub use self::projects::Projects;
use self::reader::{Link, Links, Reader, Reading};
use super::cloud_resource::{CloudResource, Gap, Readiness, Reason};
use super::mode::Mode;
use super::rewrite::is_inlined;
use super::targets::{EXTERNAL_ONLY, Lead, Targets};
use crate::Cursor;
use crate::config_connector::{CloudReference, Held, Target, ValueForm};

/// What `spec.projectRef` means in a kind with no mapping.
static PROJECT: Target = Target {
    group: "resourcemanager.cnrm.cloud.google.com",
    kind: "Project",
    field: "",
    template: "",
    is_parent: false,
};

pub struct Resolver<'a> {
    pub targets: Targets<'a>,
    projects: Projects<'a>,
    links: Links<'a>,
    mode: Mode,
}

/// A resource's own reference, by the field that it fills.
#[derive(Clone, Copy)]
struct OwnReference<'a> {
    subject: CloudResource<'a>,
    field: &'static str,
}

enum Attempt<'a> {
    Done(Link<'a>),
    /// This other reference must be resolved first.
    Needs(OwnReference<'a>),
}

/// Why a resource gives no value.
pub enum NoValue<'a> {
    Unknown(Reason<'a>),
    Invalid(Reason<'a>),
}

impl<'a> Resolver<'a> {
    pub fn new(targets: Targets<'a>, projects: Projects<'a>, mode: Mode) -> Self {
        Self { targets, projects, links: Links::default(), mode }
    }

    /// The value of `form` that `target` gives.
    pub fn in_form(&mut self, target: CloudResource<'a>, form: &ValueForm) -> Result<String, NoValue<'a>> {
        let reading = match form {
            ValueForm::Path => self.path(target),
            ValueForm::Filled(templates) => self.filled(target, templates),
            ValueForm::Mapped { field, template } => return self.value(target, |reader| reader.of(field, template)),
        };
        reading.map_err(|gap| match gap {
            Gap::Invalid(reason) => NoValue::Invalid(reason),
            Gap::Lacks(reason) | Gap::Unknown(reason) => NoValue::Unknown(reason),
            Gap::Needs(_) => unreachable!("only a Reader asks for a link"),
        })
    }

    /// What `read` takes from `subject`, once the references that it needs are resolved.
    pub fn value(
        &mut self,
        subject: CloudResource<'a>,
        read: impl Fn(Reader<'_, 'a>) -> Reading<'a>,
    ) -> Result<String, NoValue<'a>> {
        loop {
            match read(self.reader(subject)) {
                Ok(value) => return Ok(value),
                Err(Gap::Needs(field)) => self.resolve(OwnReference { subject, field }),
                Err(Gap::Lacks(reason)) if subject.is_live() => return Err(NoValue::Invalid(reason)),
                Err(Gap::Lacks(reason) | Gap::Unknown(reason)) => return Err(NoValue::Unknown(reason)),
                Err(Gap::Invalid(reason)) => return Err(NoValue::Invalid(reason)),
            }
        }
    }

    fn reader(&self, subject: CloudResource<'a>) -> Reader<'_, 'a> {
        Reader::new(subject, &self.links, &self.projects)
    }

    /// Resolves a reference and all that it needs, each once. A chain can be as long as the package, so
    /// the stack is our own.
    fn resolve(&mut self, first: OwnReference<'a>) {
        let mut stack = vec![first];
        while let Some(own) = stack.pop() {
            let key = (own.subject.resource.index(), own.field);
            // Whatever meets this entry before it is replaced has come full circle.
            let circular = "has a reference that leads back to itself; make one in the loop `external`";
            self.links.insert(key, Link::Broken(own.subject.reason(circular)));
            match self.attempt(own) {
                Attempt::Done(link) => _ = self.links.insert(key, link),
                Attempt::Needs(other) => stack.extend([own, other]),
            }
        }
    }

    fn attempt(&mut self, OwnReference { subject, field }: OwnReference<'a>) -> Attempt<'a> {
        let Some((at, held)) = self.reference_for(subject, field) else { return Attempt::Done(Link::Unset) };
        let broken =
            |reason: &str| Attempt::Done(Link::Broken(subject.reason(format!("has a `{}` that {reason}", at.path()))));
        let (reference, target) = match held {
            Held::Reference(at, target) => (CloudReference::to(at, target, subject.resource), target),
            Held::Literal(literal, template) => {
                let Some(text) = literal.as_str() else { return broken("holds no string; use `external`") };
                return Attempt::of(subject, self.reader(subject).through(template, text.to_owned()));
            }
            Held::Misshapen(_) | Held::NoKey => return broken("is not one reference; use `external`"),
        };
        match self.targets.follow(&reference, subject.resource, &EXTERNAL_ONLY) {
            Ok(Lead::External { value, .. }) if self.is_path_for_id(value, target) => {
                broken("is a path, where this value needs an ID; use `external`")
            }
            Ok(Lead::External { value, .. }) => Attempt::Done(Link::Value(value.to_owned())),
            Ok(Lead::Found(CloudResource { resource, state: Readiness::Unready { .. }, .. }))
                if !self.is_rewritten_anyway(subject) =>
            {
                broken(&format!("names {resource}, which is not ready; fix that first"))
            }
            Ok(Lead::Found(source)) => Attempt::of(source, self.reader(source).of(target.field, target.template)),
            Ok(Lead::Missing(wanted)) => {
                broken(&format!("names the missing {wanted}; {}", self.targets.package.how_to_add()))
            }
            Err(_) => broken("is invalid; fix that first"),
        }
    }

    /// A direct resource gives a path where its mapping has an ID. Inside another path, that is no value to apply.
    fn is_path_for_id(&self, value: &str, target: &Target) -> bool {
        let takes_id = target.field.is_empty() && target.template.is_empty() && target.kind != "Project";
        self.mode == Mode::External && takes_id && value.contains("projects/")
    }

    /// `external` writes an unready target's value into a referrer that is unmapped or being deleted.
    /// What depends on that referrer must get the value now, or a second run would change more.
    fn is_rewritten_anyway(&self, subject: CloudResource) -> bool {
        let is_state_ignored = subject.is_being_deleted() || !self.targets.mappings.is_mapped(subject.resource);
        self.mode == Mode::External && is_state_ignored && !subject.resource.is_stub()
    }

    fn reference_for(&self, subject: CloudResource<'a>, field: &str) -> Option<(Cursor<'a>, Held<'a>)> {
        let spec = subject.resource.at(["spec"]);
        let Some(entry) = subject.entry else {
            let at = Some(spec.get("projectRef")).filter(Cursor::exists)?;
            return Some((at.clone(), Held::Reference(at, &PROJECT)));
        };
        let slot = entry.slots(&spec, |_| {}).into_iter().find(|slot| slot.site.field == field)?;
        // An earlier run's value is a plain field now.
        let is_inlined = self.mode == Mode::Inline && is_inlined(slot.site, &slot.at);
        if is_inlined { None } else { Some((slot.at.clone(), slot.site.read(slot.at))) }
    }
}

impl<'a> Attempt<'a> {
    fn of(source: CloudResource<'a>, reading: Reading<'a>) -> Self {
        match reading {
            Ok(value) => Self::Done(Link::Value(value)),
            Err(Gap::Lacks(reason) | Gap::Unknown(reason) | Gap::Invalid(reason)) => Self::Done(Link::Broken(reason)),
            Err(Gap::Needs(field)) => Self::Needs(OwnReference { subject: source, field }),
        }
    }
}
