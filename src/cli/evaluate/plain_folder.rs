//! A plain folder is applied as it stands, so nothing keeps its local config out of the cluster.

use std::path::Path;

use crate::cli::codes::LOCAL_CONFIG_IN_FOLDER;
use crate::cli::sources::{KPTFILE, Member, Source, Tree, kustomize};
use crate::engine::{SharedOptions, Step};

pub fn is_applied_as_it_stands(member: &Member, tree: &Tree) -> bool {
    let Source::Folder(files) = &member.package.source else { return false };
    let is_marked = |folder: &Path| folder.join(KPTFILE).is_file() || kustomize::file_in(folder).is_some();
    // Under --as-files the markers lie inside it, and a named folder may lie inside a kpt package.
    let mut folders: Vec<&Path> = files.iter().flat_map(|file| file.ancestors().skip(1)).collect();
    folders.sort_unstable_by_key(|folder| folder.as_os_str());
    folders.dedup();
    !folders.into_iter().any(|folder| (tree.holds(folder) || !tree.is_repository()) && is_marked(folder))
}

pub fn step<'a>(strict: bool) -> Step<'a> {
    Step::of_closure("", SharedOptions { strict, ..SharedOptions::default() }, |package, outcome| {
        let local =
            package.resources().iter().filter(|it| it.is_stub() && !it.origin.is_context && !it.is_for_a_tool());
        for resource in local {
            outcome.report(if resource.is("servicebinding.io", "ServiceBinding") {
                let message = "it is projected, but stays in a plain folder, so it would be applied and projected again; \
                               move it to `context`, or apply what `preadmit render --stdout` prints";
                resource.root().warning(LOCAL_CONFIG_IN_FOLDER, message)
            } else {
                let message = "a plain folder is applied as it stands, so this stub would overwrite the real resource; \
                               move it out of the folder, and name its file in `context`";
                resource.root().error(LOCAL_CONFIG_IN_FOLDER, message)
            });
        }
    })
}
