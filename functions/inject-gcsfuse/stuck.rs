//! Warnings about mistakes that otherwise show only as a pod that never starts.

use std::iter::successors;

use crate::{Cursor, Path, Problem, Resource};
use rustc_hash::FxHashSet;

use super::annotations::{Annotations, SWITCH};
use super::pod;
use super::storage::Volume;
use super::template::Template;

/// The warning for a template that is switched off, if it has a bucket that nothing will mount.
pub fn unserved_bucket(volumes: &[Volume], spec: &Cursor) -> Option<Problem> {
    let volume = volumes.iter().find(|volume| volume.bucket().is_some_and(|bucket| !bucket.is_shared))?;
    (!pod::is_injected(spec)).then(|| {
        let message = format!(
            "the volume {:?} is a bucket, which cannot mount without a sidecar; \
             annotate the pod template with {SWITCH}: \"true\"",
            volume.name
        );
        volume.cursor.warning("missing-annotation", message)
    })
}

/// Annotations that stand above a resource's templates, where they have no effect.
pub struct Misplaced<'a>(Vec<(&'a str, Cursor<'a>)>);

impl<'a> Misplaced<'a> {
    pub fn find(resource: &Resource<'a>, templates: &[Template<'a>]) -> Self {
        let mut seen = FxHashSet::default();
        let mut found = Vec::new();
        for path in templates.iter().flat_map(enclosures).filter(|&path| seen.insert(path)) {
            let annotations = Annotations::of(&resource.root().follow(path));
            found.extend(annotations.known().map(|key| (path, key, annotations.at(key))));
        }
        if !found.is_empty() {
            let below = templates.iter().flat_map(|template| {
                enclosures(template).flat_map(|path| template.annotations.known().map(move |key| (path, key)))
            });
            let below: FxHashSet<_> = below.collect();
            found.retain(|&(path, key, _)| !below.contains(&(path, key)));
        }
        Self(found.into_iter().map(|(_, key, place)| (key, place)).collect())
    }

    pub fn has_switch(&self) -> bool {
        self.0.iter().any(|&(key, _)| key == SWITCH)
    }

    pub fn warning(&self) -> Option<Problem> {
        let (_, place) = self.0.first()?;
        let mut seen = FxHashSet::default();
        let keys: Vec<&str> = self.0.iter().map(|&(key, _)| key).filter(|&key| seen.insert(key)).collect();
        let (verb, them) = if keys.len() == 1 { ("has", "it") } else { ("have", "them") };
        let keys = keys.join(", ");
        let message = format!("{keys} {verb} no effect here; move {them} to the pod template's metadata.annotations");
        Some(place.warning("misplaced-annotation", message))
    }
}

fn enclosures<'t>(template: &'t Template) -> impl Iterator<Item = &'t Path> {
    successors(template.path.parent(), |path| path.parent())
}
