//! The project that a namespace gives to resources that state none.

use crate::Package;
use rustc_hash::FxHashMap;

pub const PROJECT_ID: &str = "cnrm.cloud.google.com/project-id";

#[derive(Clone, Copy, PartialEq)]
pub enum Project<'a> {
    Known(&'a str),
    /// Copies of the Namespace give different ones.
    Disputed,
}

pub struct Projects<'a> {
    of_namespaces: FxHashMap<&'a str, Project<'a>>,
    last_resort: Option<&'a str>,
}

impl<'a> Projects<'a> {
    pub fn new(package: &Package<'a>, last_resort: Option<&'a str>) -> Self {
        let mut of_namespaces = FxHashMap::default();
        for namespace in package.of_kind("", "Namespace") {
            let annotated = namespace.annotation(PROJECT_ID).filter(|project| !project.is_empty());
            let project = Project::Known(annotated.unwrap_or(namespace.name()));
            let known = of_namespaces.entry(namespace.name()).or_insert(project);
            if *known != project {
                *known = Project::Disputed;
            }
        }
        Self { of_namespaces, last_resort: last_resort.filter(|project| !project.is_empty()) }
    }

    /// Without its Namespace item, the name says nothing: the one in the cluster may be annotated.
    pub fn of(&self, namespace: &str) -> Option<Project<'a>> {
        self.of_namespaces.get(namespace).copied().or(self.last_resort.map(Project::Known))
    }
}
