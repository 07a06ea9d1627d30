//! Which Secret a binding's service stands for. The Secret itself is never read.

use crate::{Lookup, Package, Problem, Resource};

use super::binding::{Binding, Reference};
use super::wording::{ambiguous, quoted};

pub struct Secrets<'a> {
    /// The names that a service's status and spec give, unless they have the wrong type.
    services: Lookup<'a, [Option<Option<&'a str>>; 2]>,
}

impl<'a> Secrets<'a> {
    pub fn new(package: &'a Package<'a>) -> Self {
        Self { services: Lookup::new(package) }
    }

    /// The Secret's name for a workload in `namespace`.
    pub fn name(&self, binding: &Binding<'a>, namespace: &'a str) -> Result<Option<&'a str>, Problem> {
        let Reference { group, kind, name, is_secret } = binding.service;
        if is_secret {
            return Ok(Some(name));
        }
        let found = self.services.get(group, kind, Some(namespace), name, |it| [provisioned(it).ok(), synced(it).ok()]);
        let found = found.map_err(|all| ambiguous(&binding.resource.at(["spec", "service", "name"]), name, &all))?;
        let service = found.map(|(service, _)| service);
        match service.map_or(Ok(None), provisioned)?.or(binding.last_secret) {
            None => service.map_or(Ok(None), synced),
            secret => Ok(secret),
        }
    }
}

pub fn missing<'n>(binding: &Binding, namespaces: impl IntoIterator<Item = &'n str>) -> Problem {
    let Reference { kind, name, .. } = binding.service;
    let message = format!(
        "the package has no {kind} {name:?} with a `status.binding.name` in the namespace {}; \
         put the Secret's name there, on the service or a local-config stub of it, or bind the v1 Secret itself",
        quoted(namespaces)
    );
    binding.resource.at(["spec", "service"]).error("missing-secret", message)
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
