//! The project of a resource that has no `projectRef`.

use std::collections::BTreeMap;

use crate::functions::resolve_kcc_refs::cloud_resource::{CloudResource, Gap, PROJECT_ID};
use crate::resource::{Repeats, copies_differ};
use crate::{Package, Resource};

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

    pub fn of(&self, subject: CloudResource<'a>) -> Result<&'a str, Gap<'a>> {
        if let Some(project) = subject.resource.annotation(PROJECT_ID).filter(|project| !project.is_empty()) {
            return Ok(project);
        }
        let namespace = subject.resource.namespace();
        match self.of_namespaces.get(namespace) {
            Some(copies) if copies.agree() => Ok(copies.value),
            Some(_) => {
                let differ = copies_differ(format_args!("the Namespace {namespace:?}"), PROJECT_ID);
                Err(Gap::Invalid(subject.reason(format!("takes its project from its Namespace, but {differ}"))))
            }
            // Without its Namespace item, the name says nothing: the one in the cluster may be annotated.
            None => self.last_resort.ok_or_else(|| {
                Gap::Unknown(subject.reason(format!(
                    "has no project; annotate it with {PROJECT_ID}, add its Namespace, or set the option `project`"
                )))
            }),
        }
    }
}
