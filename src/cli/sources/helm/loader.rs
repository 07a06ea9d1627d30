//! Reads a chart from a folder or an archive, with the dependencies that are at hand.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use flate2::read::GzDecoder;
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use serde_json::Value as Json;

use super::chart::{CHART_FILE, Chart, Files, find_at_hand, names_in};
use crate::cli::sources::{Tree, json};

/// The limits on a chart with all its dependencies. Helm has the first too.
const MOST_BYTES: usize = 100 << 20;
const MOST_FILES: usize = 20_000;
const MOST_LEVELS: usize = 40;

/// Why a chart cannot be read, and the file that says so.
pub struct ChartError {
    pub path: PathBuf,
    pub message: String,
}

/// Reads charts within the limits, and notes each file that it reads.
pub struct Loader<'l> {
    tree: &'l Tree,
    /// The config's `charts` folders.
    folders: &'l [PathBuf],
    pub inputs: Vec<PathBuf>,
    /// The charts whose dependencies are being read.
    parents: Vec<PathBuf>,
    bytes: usize,
    files: usize,
}

impl<'l> Loader<'l> {
    pub fn new(tree: &'l Tree, folders: &'l [PathBuf]) -> Self {
        Self { tree, folders, inputs: Vec::new(), parents: Vec::new(), bytes: 0, files: 0 }
    }

    pub fn load(&mut self, path: &Path) -> Result<Chart, ChartError> {
        let error = |message: String| ChartError { path: path.to_owned(), message };
        if self.parents.iter().any(|parent| parent == path) {
            let message = "this chart depends on itself; remove a dependency of the cycle".into();
            return Err(ChartError { path: path.join(CHART_FILE), message });
        }
        let is_archived = !path.is_dir();
        let mut files = Files::new();
        if is_archived {
            self.inputs.push(path.to_owned());
            let unpacked = self.tree.bytes(path).and_then(|bytes| self.unpack(&bytes));
            files = unpacked.map_err(|cause| error(format!("cannot unpack the chart: {cause}; pull it again")))?;
        } else {
            let ignored = self.ignored_in(path);
            self.read_folder(path, "", &ignored, &mut files)?;
        }
        self.parents.push(path.to_owned());
        let chart = self.assemble(path, is_archived, files, self.parents.len());
        self.parents.pop();
        chart
    }

    fn ignored_in(&self, folder: &Path) -> Gitignore {
        let mut rules = GitignoreBuilder::new("");
        if let Ok(path) = self.tree.resolve(folder, ".helmignore") {
            for line in String::from_utf8_lossy(&self.tree.bytes(&path).unwrap_or_default()).lines() {
                _ = rules.add_line(None, line.trim());
            }
        }
        rules.build().unwrap_or_else(|_| Gitignore::empty())
    }

    /// Like Helm, it follows links and reads what git ignores, such as the archives of `helm dependency build`.
    fn read_folder(
        &mut self,
        folder: &Path,
        prefix: &str,
        ignored: &Gitignore,
        files: &mut Files,
    ) -> Result<(), ChartError> {
        let error = |path: &Path, cause: String| ChartError { path: path.to_owned(), message: cause };
        let unreadable = |path: &Path, cause: io::Error| error(path, format!("cannot read the chart: {cause}"));
        for name in names_in(folder).map_err(|cause| unreadable(folder, cause))? {
            let inner = format!("{prefix}{name}");
            let written = folder.join(&name);
            if name == ".git" || inner == ".helmignore" || ignored.matched(&inner, written.is_dir()).is_ignore() {
                continue;
            }
            let path =
                self.tree.resolve(folder, &name).map_err(|cause| error(&written, format!("this link {cause}")))?;
            if path.is_dir() {
                self.count(0, inner.matches('/').count()).map_err(|cause| unreadable(&written, cause))?;
                self.read_folder(&path, &format!("{inner}/"), ignored, files)?;
            } else if path.is_file() {
                let bytes = self.tree.bytes(&path).map_err(|cause| unreadable(&path, cause))?;
                self.count(bytes.len(), 0).map_err(|cause| unreadable(&path, cause))?;
                files.insert(inner, bytes);
                self.inputs.push(path);
            }
        }
        Ok(())
    }

    /// The regular files of an archive, without the folder that holds them all.
    fn unpack(&mut self, archive: &[u8]) -> io::Result<Files> {
        let mut files = Files::new();
        for entry in tar::Archive::new(GzDecoder::new(archive).take(2 * MOST_BYTES as u64)).entries()? {
            let mut entry = entry?;
            let path = entry.path()?.into_owned();
            if !path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
                return Err(io::Error::other(format!("its file {} leaves the chart", path.display())));
            }
            if entry.header().entry_type().is_file() {
                self.count(usize::try_from(entry.size()).unwrap_or(usize::MAX), 0)?;
                let mut bytes = Vec::new();
                entry.read_to_end(&mut bytes)?;
                let parts: Vec<_> = path.iter().skip(1).map(|part| part.to_string_lossy()).collect();
                files.insert(parts.join("/"), bytes);
            }
        }
        files.remove(".helmignore");
        Ok(files)
    }

    /// Counts one file or folder against the limits.
    fn count(&mut self, bytes: usize, levels: usize) -> io::Result<()> {
        self.bytes = self.bytes.saturating_add(bytes);
        self.files += 1;
        if self.bytes > MOST_BYTES || self.files > MOST_FILES || levels > MOST_LEVELS {
            let limits = format!("{} MiB, {MOST_FILES} files or {MOST_LEVELS} levels", MOST_BYTES >> 20);
            return Err(io::Error::other(format!("it is over the limit of {limits}")));
        }
        Ok(())
    }

    /// Sets the subcharts apart, and adds the dependencies that are not among them.
    fn assemble(
        &mut self,
        path: &Path,
        is_archived: bool,
        all_files: Files,
        level: usize,
    ) -> Result<Chart, ChartError> {
        let file_of = |name: &str| if is_archived { path.to_owned() } else { path.join(name) };
        let error = |name: &str, message: String| ChartError { path: file_of(name), message };
        self.count(0, level).map_err(|cause| error(CHART_FILE, format!("cannot read the chart: {cause}")))?;
        let data_of = |name: &str| match all_files.get(name) {
            Some(bytes) => json::parse(&String::from_utf8_lossy(bytes))
                .map_err(|cause| error(name, format!("{name} is not YAML: {cause}"))),
            None => Ok(Json::Null),
        };
        let metadata = data_of(CHART_FILE)?;
        if json::text(&metadata["name"]).is_empty() {
            let message = format!("the chart has no {CHART_FILE} with a `name`; add one, or correct the path");
            return Err(ChartError { path: path.to_owned(), message });
        }
        // Charts of `apiVersion: v1` list their dependencies in a file of their own.
        let dependencies = [&metadata, &data_of("requirements.yaml")?]
            .map(|data| json::items(&data["dependencies"]).to_vec())
            .concat();

        let (mut files, mut unpacked, mut subcharts) = (Files::new(), BTreeMap::<String, Files>::new(), Vec::new());
        for (name, bytes) in all_files {
            match name.strip_prefix("charts/").map(|inner| (inner, inner.split_once('/'))) {
                None => _ = files.insert(name, bytes),
                Some((inner, _)) if inner.starts_with(['.', '_']) => {}
                Some((_, Some((folder, file)))) => {
                    _ = unpacked.entry(folder.into()).or_default().insert(file.into(), bytes)
                }
                Some((inner, None)) if inner.ends_with(".tgz") => {
                    let cannot = |cause| error(&name, format!("cannot unpack the chart: {cause}; pull it again"));
                    let inner_files = self.unpack(&bytes).map_err(cannot)?;
                    subcharts.push(self.assemble(&file_of(&name), true, inner_files, level + 1)?);
                }
                Some(_) => {}
            }
        }
        for (folder, inner_files) in unpacked {
            let inner = file_of(&format!("charts/{folder}"));
            subcharts.push(self.assemble(&inner, is_archived, inner_files, level + 1)?);
        }

        let mut chart = Chart { path: path.to_owned(), is_archived, metadata, dependencies, files, subcharts };
        for dependency in chart.dependencies.clone() {
            if !chart.has_subchart(json::text(&dependency["name"]))
                && let Some(found) = self.find_dependency(&chart, &dependency)?
            {
                chart.subcharts.push(self.load(&found)?);
            }
        }
        Ok(chart)
    }

    fn find_dependency(&self, chart: &Chart, dependency: &Json) -> Result<Option<PathBuf>, ChartError> {
        let [name, range, repository] = ["name", "version", "repository"].map(|key| json::text(&dependency[key]));
        match repository.strip_prefix("file://") {
            Some(folder) if !chart.is_archived => match self.tree.resolve(&chart.path, folder) {
                Ok(path) => Ok(Some(path)),
                Err(cause) => {
                    let message = format!("the dependency {name:?} is at {folder:?}, which {cause}");
                    Err(ChartError { path: chart.path.join(CHART_FILE), message })
                }
            },
            _ => Ok(find_at_hand(name, range, self.folders, self.tree)),
        }
    }
}
