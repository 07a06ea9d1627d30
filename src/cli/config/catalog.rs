//! The folders that the config's `schemas` names, in the layout of the public CRDs catalog: `GROUP/kind_version.json`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::apiserver::validate::Catalog;
use crate::codes::INVALID_OPTION;
use crate::engine::{Function, SharedOptions, Step};
use crate::functions::ValidateResources;
use crate::kubernetes::{Kinds, NameRule, SchemaNode};
use crate::resource::{Package, Problem, Resource, Severity};
use crate::yaml::{Stream, View};

/// A schema, or why its file has none.
type Loaded = Result<Arc<SchemaNode>, String>;

/// A catalog has thousands of files, so only those of the kinds in view are read, each once.
#[derive(Default)]
pub struct CatalogFolders {
    /// The first that has a kind counts.
    pub folders: Vec<PathBuf>,
    loaded: Mutex<BTreeMap<PathBuf, Option<Loaded>>>,
}

impl CatalogFolders {
    /// The step that hands the schemas on to `validate-resources`, if there are any folders.
    pub fn step(&self, strict: bool) -> Option<Step<'_>> {
        let options = SharedOptions { strict, ..SharedOptions::default() };
        let step = Step::of_closure(ValidateResources::NAME, options, |package, outcome| {
            let mut catalog = Catalog::default();
            for (resource, file) in undefined_kinds(package) {
                match self.load(&file) {
                    Some(Ok(schema)) => catalog.insert(resource.api_version(), resource.kind(), schema),
                    Some(Err(why)) => {
                        let message = format!("the option `schemas` has {}, which {why}; replace it", file.display());
                        outcome.report(Problem::error(INVALID_OPTION, message).with_severity(Severity::Warning));
                    }
                    None => {}
                }
            }
            outcome.hand_on(catalog);
        });
        (!self.folders.is_empty()).then_some(step)
    }

    fn load(&self, file: &Path) -> Option<Loaded> {
        let find = || self.folders.iter().map(|folder| folder.join(file)).find(|path| path.is_file());
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        loaded.entry(file.to_owned()).or_insert_with(|| find().map(|path| read(&path))).clone()
    }
}

/// A resource of each kind and version that has no schema, with the name of its file in a catalog.
fn undefined_kinds<'a>(package: &'a Package<'a>) -> Vec<(&'a Resource<'a>, PathBuf)> {
    let kinds = Kinds::of(package);
    let mut seen = BTreeSet::new();
    let mut found = Vec::new();
    for resource in package.resources() {
        let (group, version, kind) = (resource.group(), resource.version(), resource.kind());
        if !seen.insert((resource.api_version(), kind)) || kinds.schema(resource.api_version(), kind).is_some() {
            continue;
        }
        // A name that is no DNS name might lead out of the folder.
        let kind = kind.to_ascii_lowercase();
        if [group, version, &kind].into_iter().all(|name| NameRule::Subdomain.accepts(name)) {
            found.push((resource, Path::new(group).join(format!("{kind}_{version}.json"))));
        }
    }
    found
}

fn read(path: &Path) -> Loaded {
    let bytes = fs::read(path).map_err(|error| format!("cannot be read ({error})"))?;
    let stream = Stream::from_bytes(bytes).map_err(|_| "is not JSON".to_owned())?;
    match stream.documents().next().map(View::Input) {
        Some(root) if root.is_map() => Ok(Arc::new(SchemaNode::of_resource(root))),
        _ => Err("holds no schema".to_owned()),
    }
}
