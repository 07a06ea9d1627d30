//! Divides a folder into packages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::walk::{Found, may_hold_manifests, walk};
use crate::cli::codes::PASSED_OVER;
use crate::cli::{config, kustomize, paths};
use crate::engine::Finding;

const CHART: &str = "Chart.yaml";
const KPTFILE: &str = "Kptfile";

#[derive(Default)]
pub struct Folder {
    /// The files of the folder itself and of each kpt package in it, by their folders.
    pub packages: BTreeMap<PathBuf, Vec<PathBuf>>,
    /// The folders of the kustomizations that no other one there uses.
    pub kustomizations: Vec<PathBuf>,
    pub findings: Vec<Finding>,
}

/// The folders that say what kind of thing they are.
#[derive(Default)]
struct Markers<'f> {
    charts: BTreeSet<&'f Path>,
    kpt_packages: BTreeSet<&'f Path>,
    kustomizations: BTreeSet<&'f Path>,
}

/// What a file is a part of.
enum Owner<'f> {
    Chart(&'f Path),
    Kustomization,
    Package(&'f Path),
}

impl Folder {
    /// With `as_files` it is all one package, but for the charts inside it, whose templates are not YAML.
    pub fn read(root: &Path, as_files: bool, context: &[PathBuf]) -> Self {
        let found = walk(root, context);
        let mut markers = Markers::of(&found.files);
        if as_files {
            markers.charts.remove(root);
            markers.kpt_packages.clear();
            markers.kustomizations.clear();
        }
        let mut folder = Self { findings: found.findings, ..Self::default() };
        let mut kustomizations = Vec::new();
        for Found { path, is_link } in &found.files {
            let parent = path.parent().unwrap_or(root);
            let is_config = path.file_name().is_some_and(|name| name == config::FILE_NAME);
            match markers.owner(path, root) {
                Owner::Chart(chart) if parent == chart && path.ends_with(CHART) => {
                    folder.findings.push(chart_note(chart))
                }
                Owner::Kustomization if kustomize::is_kustomization(path) => kustomizations.push(parent.to_owned()),
                Owner::Package(package) if is_config && parent != package => {
                    let message = "this config is not read, since its folder is a part of a larger package; \
                                   give that folder as a path, or list it in `packages`";
                    folder.findings.push(Finding::note(PASSED_OVER, message).at_top_of(path));
                }
                Owner::Package(package) if may_hold_manifests(path) && !is_config => {
                    let real = if *is_link { paths::real(path) } else { path.clone() };
                    folder.packages.entry(package.to_owned()).or_default().push(real);
                }
                _ => {}
            }
        }
        folder.kustomizations = kustomize::outermost(&kustomizations, root);
        folder
    }
}

impl<'f> Markers<'f> {
    fn of(files: &'f [Found]) -> Self {
        let mut markers = Self::default();
        for Found { path, .. } in files {
            let marked = match path.file_name() {
                Some(name) if name == CHART => &mut markers.charts,
                Some(name) if name == KPTFILE => &mut markers.kpt_packages,
                _ if kustomize::is_kustomization(path) => &mut markers.kustomizations,
                _ => continue,
            };
            marked.extend(path.parent());
        }
        markers
    }

    fn owner(&self, file: &'f Path, root: &'f Path) -> Owner<'f> {
        let outermost = |marked: &BTreeSet<&Path>| {
            if marked.is_empty() { None } else { file.ancestors().filter(|folder| marked.contains(folder)).last() }
        };
        if let Some(chart) = outermost(&self.charts) {
            Owner::Chart(chart)
        } else if let Some(package) = outermost(&self.kpt_packages) {
            Owner::Package(package)
        } else if outermost(&self.kustomizations).is_some() {
            Owner::Kustomization
        } else {
            Owner::Package(root)
        }
    }
}

fn chart_note(chart: &Path) -> Finding {
    let pipe = format!("helm template {} | preadmit check -", paths::as_argument(chart));
    Finding::note(PASSED_OVER, format!("a Helm chart is passed over; run: {pipe}")).at_top_of(&chart.join(CHART))
}
