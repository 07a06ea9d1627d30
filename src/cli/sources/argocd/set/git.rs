//! The git generator: a set of parameters for each folder, or for each object in a file.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value as Json, json};

use super::ExpansionError::{self, Invalid};
use super::generators::{check_count, size};
use super::template::{Parameters, Templates, flattened};
use super::text_functions::normalize;
use crate::cli::sources::argocd::glob::{Dialect, Glob};
use crate::cli::sources::argocd::relative_files;
use crate::cli::sources::{Tree, json};

pub fn generate(
    options: &Json,
    root: &Path,
    tree: &Tree,
    templates: &Templates,
) -> Result<Vec<Parameters>, ExpansionError> {
    let files = relative_files(root, tree);
    let with_path = |mut set: Parameters, folder: &str, file: Option<&str>| {
        set.extend(path_parameters(folder, file, json::text(&options["pathParamPrefix"]), templates.is_go));
        set
    };
    if !json::items(&options["directories"]).is_empty() {
        let filter = Filter::new(&options["directories"], Dialect::GitFolders);
        let folders: BTreeSet<&str> = files.iter().flat_map(|file| folders_above(file)).collect();
        let is_hidden = |folder: &str| folder.split('/').any(|name| name.starts_with('.'));
        let chosen = folders.into_iter().filter(|folder| !is_hidden(folder) && filter.takes(&[folder]));
        return Ok(chosen.map(|folder| with_path(Parameters::new(), folder, None)).collect());
    }
    if json::items(&options["files"]).is_empty() {
        return Err(Invalid("a git generator has neither directories nor files; add one of them".into()));
    }

    let filter = Filter::new(&options["files"], Dialect::GitFiles);
    let mut sets = Vec::new();
    for file in &files {
        // To git, a pattern that names a folder means every file below it.
        if !filter.takes(&folders_above(file).chain([file.as_str()]).collect::<Vec<_>>()) {
            continue;
        }
        let (folder, name) = file.rsplit_once('/').unwrap_or((".", file));
        for mut set in objects_in(file, root, tree)? {
            if !templates.is_go {
                set = flattened(&set).into_iter().map(|(key, text)| (key, text.into())).collect();
            }
            templates.spend(size(&set))?;
            sets.push(with_path(set, folder, Some(name)));
        }
        check_count(sets.len())?;
    }
    Ok(sets)
}

fn folders_above(file: &str) -> impl Iterator<Item = &str> {
    file.match_indices('/').map(|(end, _)| &file[..end])
}

struct Filter {
    included: Vec<Glob>,
    excluded: Vec<Glob>,
}

impl Filter {
    fn new(entries: &Json, dialect: Dialect) -> Self {
        let mut filter = Self { included: Vec::new(), excluded: Vec::new() };
        for entry in json::items(entries) {
            let mut pattern = json::text(&entry["path"]);
            if dialect == Dialect::GitFiles {
                pattern = pattern.trim_start_matches("./").trim_end_matches('/');
            }
            let globs = if entry["exclude"] == true { &mut filter.excluded } else { &mut filter.included };
            globs.push(Glob::new(pattern, dialect));
        }
        filter
    }

    /// The last of `paths` is the one to judge. A pattern with no wildcard may also name one of the others.
    fn takes(&self, paths: &[&str]) -> bool {
        let matches = |glob: &Glob| match glob {
            Glob::Literal(_) => paths.iter().any(|path| glob.matches(path)),
            Glob::Pattern(_) => paths.last().is_some_and(|path| glob.matches(path)),
        };
        self.included.iter().any(matches) && !self.excluded.iter().any(matches)
    }
}

fn objects_in(file: &str, root: &Path, tree: &Tree) -> Result<Vec<Parameters>, ExpansionError> {
    let path = tree.resolve(root, file).map_err(|cause| Invalid(format!("the generator's file {file:?} {cause}")))?;
    let unreadable = |cause: &str| Invalid(format!("cannot read the generator's file {file:?}: {cause}"));
    let data = json::first_document(&tree.read(&path).map_err(|finding| unreadable(&finding.message))?.stream);
    let objects = if let Json::Array(items) = data { items } else { vec![data] };
    let as_set = |object| match object {
        Json::Object(set) => Ok(set),
        Json::Null => Ok(Parameters::new()),
        _ => Err(unreadable("it holds neither a map nor a list of maps; correct it, or exclude it")),
    };
    objects.into_iter().map(as_set).collect()
}

fn path_parameters(folder: &str, file: Option<&str>, prefix: &str, is_go: bool) -> Parameters {
    let segments: Vec<&str> = folder.split('/').collect();
    let basename = folder.rsplit('/').next().unwrap_or_default();
    let mut names = Parameters::new();
    for (key, name) in [("basename", Some(basename)), ("filename", file)] {
        if let Some(name) = name {
            names.insert(key.into(), name.into());
            names.insert(format!("{key}Normalized"), normalize(name).into());
        }
    }
    if is_go {
        names.insert("path".into(), folder.into());
        names.insert("segments".into(), json!(segments));
        let entry =
            if prefix.is_empty() { ("path".into(), names.into()) } else { (prefix.into(), json!({"path": names})) };
        return Parameters::from_iter([entry]);
    }
    let path = if prefix.is_empty() { "path".to_owned() } else { format!("{prefix}.path") };
    let mut set: Parameters = names.into_iter().map(|(key, name)| (format!("{path}.{key}"), name)).collect();
    for (index, segment) in segments.into_iter().enumerate() {
        set.insert(format!("{path}[{index}]"), segment.into());
    }
    set.insert(path, folder.into());
    set
}
