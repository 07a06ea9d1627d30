//! A binding, which puts a policy in force.

use std::rc::Rc;

use super::definition::{ParamKind, Policy};
use super::matching::MatchResources;
use super::read::{ReadError, choice, invalid, required};
use crate::kubernetes::{Labels, Selector};
use crate::resource::{Cursor, Package, Resource, Severity};

pub struct Binding<'a> {
    pub resource: &'a Resource<'a>,
    pub policy: Rc<Policy<'a>>,
    pub match_resources: MatchResources<'a>,
    pub param_ref: Option<ParamRef<'a>>,
    /// The severity of a false validation, or of a failed expression.
    pub severity: Severity,
}

pub struct ParamRef<'a> {
    pub namespace: Option<&'a str>,
    pub selection: Selection<'a>,
    pub must_be_found: bool,
}

pub enum Selection<'a> {
    Name(&'a str),
    Labels(Selector),
}

impl<'a> Binding<'a> {
    /// `None` if it names no policy that can be used.
    pub fn read(
        resource: &'a Resource<'a>,
        mutates: bool,
        find_policy: impl FnOnce(&'a str) -> Option<Rc<Policy<'a>>>,
    ) -> Result<Option<Self>, ReadError<'a>> {
        let spec = resource.at(["spec"]);
        let policy = find_policy(required(&spec.get("policyName"))?);
        let match_resources = MatchResources::read(&spec.get("matchResources"))?;
        let param_ref = ParamRef::read(&spec)?;
        let severity = if mutates { Severity::Error } else { gravest_action(&spec.get("validationActions"))? };
        Ok(policy.map(|policy| Self { resource, policy, match_resources, param_ref, severity }))
    }

    pub fn name(&self) -> &'a str {
        self.resource.name()
    }

    /// Tells it from every other binding.
    pub fn id(&self) -> usize {
        self.resource.index()
    }
}

fn gravest_action<'a>(actions: &Cursor<'a>) -> Result<Severity, ReadError<'a>> {
    let mut severities = Vec::new();
    for action in actions.items() {
        severities.push(match choice(&action, &["Deny", "Warn", "Audit"])? {
            "Deny" => Severity::Error,
            "Warn" => Severity::Warning,
            _ => Severity::Info,
        });
    }
    severities.into_iter().min().ok_or_else(|| invalid(actions, "is missing; list Deny, Warn or Audit"))
}

impl<'a> ParamRef<'a> {
    pub fn read(binding_spec: &Cursor<'a>) -> Result<Option<Self>, ReadError<'a>> {
        let field = binding_spec.get("paramRef");
        if !field.exists() {
            return Ok(None);
        }
        let text = |key| field.str_at(key).filter(|text| !text.is_empty());
        let selection = match (text("name"), field.get("selector")) {
            (Some(name), selector) if !selector.exists() => Selection::Name(name),
            (None, selector) if selector.exists() => Selection::Labels(Selector::parse(&selector)?),
            _ => return Err(invalid(&field, "must have a `name` or a `selector`, and not both")),
        };
        let must_be_found = choice(&field.get("parameterNotFoundAction"), &["Deny", "Allow"])? == "Deny";
        Ok(Some(Self { namespace: text("namespace"), selection, must_be_found }))
    }

    /// What it names or selects, in any namespace.
    pub fn candidates(
        &self,
        of: &ParamKind<'a>,
        package: &'a Package<'a>,
        labels_of: impl Fn(&'a Resource<'a>) -> Labels,
    ) -> Vec<&'a Resource<'a>> {
        match &self.selection {
            Selection::Name(name) => package.find(of.group, of.kind, None, name),
            Selection::Labels(selector) => {
                package.of_kind(of.group, of.kind).filter(|resource| selector.matches(&labels_of(resource))).collect()
            }
        }
    }
}
