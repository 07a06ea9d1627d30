//! ArtifactGenerators, which copy folders of a source into ExternalArtifacts.

use std::path::{Path, PathBuf};

use crate::cli::sources::tree::cleaned;
use crate::cli::sources::{ClusterView, Object};
use crate::yaml::View;

pub const GENERATOR_GROUP: &str = "source.extensions.fluxcd.io";
const KIND: &str = "ArtifactGenerator";

pub fn is_artifact_generator(object: &Object) -> bool {
    object.is(GENERATOR_GROUP, KIND)
}

/// A path in a source, and the resource that names the source.
pub struct SourcePath {
    pub referrer: Object,
    pub reference: View<'static>,
    pub path: PathBuf,
}

impl SourcePath {
    /// What `self` was copied from, if it is in an ExternalArtifact whose folders lie as they do in one source.
    /// Any other artifact has a layout of its own, in which relative paths lead elsewhere.
    pub fn before_copying(&self, view: &ClusterView) -> Option<Self> {
        let [kind, namespace, name] = super::source::identity(&self.referrer, self.reference);
        if kind != "ExternalArtifact" {
            return None;
        }
        // A cluster whose root is not in view lacks the generators that the repository defines for it.
        let written = view.written_sources.iter().filter(|it| is_artifact_generator(it) && view.root().is_none());
        let generators = view.list(GENERATOR_GROUP, KIND).into_iter().chain(written.cloned());
        let (generator, artifact) = generators.filter(|it| it.namespace() == namespace).find_map(|it| {
            let artifact =
                it.get(&["spec", "artifacts"]).items().find(|artifact| artifact.text_at(&["name"]) == name)?;
            Some((it, artifact))
        })?;
        let copies: Vec<FolderCopy> = artifact.get("copy")?.items().map(FolderCopy::of).collect::<Option<_>>()?;
        let path = cleaned(&self.path);
        let holder = copies.iter().find(|copy| path.starts_with(copy.destination))?;
        if copies.iter().any(|copy| copy.alias != holder.alias || copy.root != holder.root) {
            return None;
        }
        let reference =
            generator.get(&["spec", "sources"]).items().find(|it| it.text_at(&["alias"]) == holder.alias)?;
        Some(Self { referrer: generator, reference, path: holder.root.join(path) })
    }
}

/// An entry of `copy` that takes a whole folder, such as `@fleet/apps/base/**` to `@artifact/base/`.
struct FolderCopy {
    alias: &'static str,
    /// The source's folder that stands for the artifact's root, such as `apps`.
    root: &'static Path,
    destination: &'static Path,
}

impl FolderCopy {
    fn of(entry: View<'static>) -> Option<Self> {
        let (alias, folder) = entry.str_at("from")?.strip_prefix('@')?.strip_suffix("**")?.split_once('/')?;
        let destination = Path::new(entry.str_at("to")?.strip_prefix("@artifact/")?);
        let is_whole = !folder.contains(['*', '?', '[', '{']) && entry.get("exclude").is_none();
        let root = Path::new(folder).ancestors().nth(destination.components().count())?;
        (is_whole && root.join(destination) == Path::new(folder)).then_some(Self { alias, root, destination })
    }
}
