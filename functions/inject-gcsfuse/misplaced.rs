//! Annotations that stand above a resource's templates, where they have no effect.

use std::iter::successors;

use rustc_hash::FxHashSet;

use super::annotations::{Annotations, SWITCH};
use super::codes;
use super::pod_template::InputTemplate;
use crate::{Cursor, Path, Problem, Resource};

pub struct Misplaced<'a>(Vec<Stray<'a>>);

struct Stray<'a> {
    /// The map whose `metadata` has it.
    owner: Path,
    key: &'a str,
    cursor: Cursor<'a>,
}

impl<'a> Misplaced<'a> {
    pub fn find(resource: &Resource<'a>, templates: &[InputTemplate<'a>]) -> Self {
        let mut seen = FxHashSet::default();
        let mut found = Vec::new();
        for path in templates.iter().flat_map(enclosures).filter(|&path| seen.insert(path)) {
            let annotations = Annotations::of(&resource.root().follow(path));
            found.extend(annotations.known().map(|key| Stray {
                owner: path.clone(),
                key,
                cursor: annotations.at(key),
            }));
        }
        if !found.is_empty() {
            let mut repeated_below = FxHashSet::default();
            for template in templates {
                for path in enclosures(template) {
                    repeated_below.extend(template.annotations.known().map(|key| (path, key)));
                }
            }
            found.retain(|stray| !repeated_below.contains(&(&stray.owner, stray.key)));
        }
        Self(found)
    }

    pub fn has_switch(&self) -> bool {
        self.0.iter().any(|stray| stray.key == SWITCH)
    }

    pub fn warning(&self) -> Option<Problem> {
        let place = &self.0.first()?.cursor;
        let mut seen = FxHashSet::default();
        let keys: Vec<&str> = self.0.iter().map(|stray| stray.key).filter(|&key| seen.insert(key)).collect();
        let (verb, them) = if keys.len() == 1 { ("has", "it") } else { ("have", "them") };
        let keys = keys.join(", ");
        let message = format!("{keys} {verb} no effect here; move {them} to the pod template's metadata.annotations");
        Some(place.warning(codes::MISPLACED_ANNOTATION, message))
    }
}

fn enclosures<'t>(template: &'t InputTemplate) -> impl Iterator<Item = &'t Path> {
    successors(template.path.parent(), |path| path.parent())
}
