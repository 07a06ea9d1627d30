//! The project that a namespace gives to resources that state none.

use std::collections::BTreeMap;

use crate::functions::resolve_kcc_refs::cloud_resource::PROJECT_ID;
use crate::resource::Repeats;
use crate::{Package, Resource};

#[derive(Clone, Copy, PartialEq)]
pub enum Project<'a> {
    Known(&'a str),
    /// Copies of the Namespace give different ones.
    Disputed,
}

pub struct Projects<'a> {
    of_namespaces: BTreeMap<&'a str, Repeats<'a, &'a str>>,
    last_resort: Option<&'a str>,
}

impl<'a> Projects<'a> {
    pub fn new(package: &'a Package<'a>, last_resort: Option<&'a str>) -> Self {
        let of_namespaces = Repeats::by_name(package.of_kind("", "Namespace"), Resource::name, |namespace| {
            namespace.annotation(PROJECT_ID).filter(|project| !project.is_empty()).unwrap_or(namespace.name())
        });
        Self { of_namespaces, last_resort: last_resort.filter(|project| !project.is_empty()) }
    }

    /// Without its Namespace item, the name says nothing: the one in the cluster may be annotated.
    pub fn of(&self, namespace: &str) -> Option<Project<'a>> {
        match self.of_namespaces.get(namespace) {
            Some(copies) if copies.agree() => Some(Project::Known(copies.value)),
            Some(_) => Some(Project::Disputed),
            None => self.last_resort.map(Project::Known),
        }
    }
}
