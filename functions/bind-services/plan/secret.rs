//! Which Secret a binding's service stands for. The Secret itself is never read.

use std::collections::BTreeSet;

use super::ambiguous::ambiguous;
use crate::functions::bind_services::binding::{Binding, ObjectRef};
use crate::functions::bind_services::{MOST_LISTED, codes};
use crate::wording::listed_up_to;
use crate::{Lookup, Package, Problem, Resource};

pub struct Secrets<'a> {
    package: &'a Package<'a>,
    services: Lookup<'a, SecretNames<'a>>,
}

/// What a service says of its Secret. Repeats of the service must agree in this.
#[derive(Clone, PartialEq)]
struct SecretNames<'a> {
    in_status: Option<&'a str>,
    in_spec: Option<&'a str>,
    is_well_typed: bool,
}

impl<'a> SecretNames<'a> {
    fn of(service: &Resource<'a>) -> Self {
        let (in_status, in_spec) = (provisioned(service), synced(service));
        let is_well_typed = in_status.is_ok() && in_spec.is_ok();
        Self { in_status: in_status.unwrap_or_default(), in_spec: in_spec.unwrap_or_default(), is_well_typed }
    }
}

impl<'a> Secrets<'a> {
    pub fn new(package: &'a Package<'a>) -> Self {
        Self { package, services: Lookup::new(package) }
    }

    /// The Secret's name for a workload in `namespace`.
    pub fn name(&self, binding: &Binding<'a>, namespace: &'a str) -> Result<Option<&'a str>, Problem> {
        let ObjectRef { group, kind, name, is_secret } = binding.service;
        if is_secret {
            return Ok(Some(name));
        }
        let found = self.services.get(group, kind, Some(namespace), name, SecretNames::of);
        let found = found.map_err(|all| ambiguous(&binding.resource.at(["spec", "service", "name"]), name, &all))?;
        let Some((service, _)) = found else { return Ok(binding.last_secret) };
        match provisioned(service)?.or(binding.last_secret) {
            Some(secret) => Ok(Some(secret)),
            None => synced(service),
        }
    }

    /// The first few resources that would be the binding's service, if they were in its namespace.
    pub fn services_in_any_namespace(&self, binding: &Binding) -> impl Iterator<Item = &'a Resource<'a>> + use<'a> {
        let ObjectRef { group, kind, name, .. } = binding.service;
        self.package.find(group, kind, None, name).into_iter().take(MOST_LISTED)
    }

    /// The error that nothing names the Secret in any of `namespaces`.
    pub fn missing(&self, binding: &Binding, namespaces: &BTreeSet<&str>) -> Problem {
        let ObjectRef { group, kind, name, .. } = binding.service;
        let first = namespaces.first().copied();
        let is_absent = self.package.find(group, kind, first, name).is_empty();
        let fix = match self.package.in_another_group(group, kind, first, name) {
            Some(other) if is_absent => format!("{other}, so write that in `spec.service`"),
            _ if is_absent => format!("{}, or bind the v1 Secret itself", self.package.how_to_add()),
            _ => "put the Secret's name there, or bind the v1 Secret itself".to_owned(),
        };
        let message = format!(
            "the package has no {kind} {name:?} with a `status.binding.name` in the namespace {}; {fix}",
            listed_up_to(MOST_LISTED, namespaces.iter().map(|namespace| format!("{namespace:?}")), ", ")
        );
        let problem = binding.resource.at(["spec", "service"]).error(codes::MISSING_SECRET, message);
        if is_absent { problem.about_missing(kind, first, name) } else { problem }
    }
}

fn provisioned<'a>(service: &Resource<'a>) -> Result<Option<&'a str>, Problem> {
    text(service, ["status", "binding", "name"])
}

/// An ExternalSecret's spec already says what its status will.
fn synced<'a>(service: &Resource<'a>) -> Result<Option<&'a str>, Problem> {
    if !service.is("external-secrets.io", "ExternalSecret") {
        return Ok(None);
    }
    Ok(text(service, ["spec", "target", "name"])?.or(Some(service.name())))
}

fn text<'a>(service: &Resource<'a>, keys: [&str; 3]) -> Result<Option<&'a str>, Problem> {
    Ok(service.at(keys).string()?.filter(|text| !text.is_empty()))
}
