//! Builds a kustomization with the real kustomize, and leads each resource back to its file.
//!
//! It is built through a kustomization of our own in a temporary folder, so nothing is written in the tree.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};

use super::kustomization::{Kustomization, file_in, visit};
use crate::cli::codes::{KUSTOMIZE_FAILED, UNBUILT_KUSTOMIZATION};
use crate::cli::interrupt::Scratch;
use crate::cli::packages::SourceFile;
use crate::cli::paths;
use crate::cli::sources::child::{self, ChildError, Tool};
use crate::engine::{Finding, Input};
use crate::resource::{FileName, KUSTOMIZE_ORIGIN, LOCAL_CONFIG, Origin};
use crate::yaml::{Node, Stream, View};

const INTERNAL: &str = "internal.config.kubernetes.io/";
/// kustomize drops stubs and its own notes from its output. With this before their keys, they stay.
const KEPT: &str = "kept-for-preadmit.";
/// The names that a resource has had, the first of which is in its file.
const NAMES: &str = "build.preadmit.dev/names";
/// What a transformer would see of a resource's earlier names. Those in one row come together.
const HISTORY: [&[&str]; 3] = [&["previousNames", "previousNamespaces", "previousKinds"], &["prefixes"], &["suffixes"]];
const NEEDS: [Need; 2] = [
    Need { sign: "external plugins disabled", what: "a plugin", flag: "--enable-alpha-plugins" },
    Need { sign: "must specify --enable-helm", what: "Helm", flag: "--enable-helm" },
];

/// Something that kustomize needs, and that the command does not allow it.
struct Need {
    /// What kustomize then says.
    sign: &'static str,
    what: &'static str,
    /// The flag that allows it.
    flag: &'static str,
}

pub struct Build {
    output: Stream,
    /// By the path in the origin annotation.
    sources: BTreeMap<String, SourceFile>,
    own_file: String,
}

/// Whether the annotation is there only because the command asked for it.
pub fn is_note(key: &str) -> bool {
    key == KUSTOMIZE_ORIGIN || key == NAMES || key.starts_with(INTERNAL)
}

impl Build {
    /// `with_history` lets the functions follow kustomize's renames, as they would as transformers.
    /// Without it they see what `kustomize build` gives, with the references that it leaves behind.
    pub fn run(folder: &Path, with_history: bool) -> Result<Self, Box<Finding>> {
        let mut all = visit(folder, &mut BTreeSet::new());
        if let Some(remote) = all.iter_mut().find_map(|kustomization| kustomization.remote.take()) {
            let message = not_built(folder, &format!("the remote {}", remote.address), "");
            return Err(Box::new(Finding { message, ..remote.warning }));
        }
        let failure = |message: String| Finding::error(KUSTOMIZE_FAILED, message).at_top_of(&file_in(folder));
        let scratch = Scratch::new().map_err(|error| failure(format!("cannot make a temporary folder: {error}")))?;
        let scratch_path = scratch.path();
        let wrapper = wrapper(&paths::relative(folder, scratch_path), &all[0], with_history);
        scratch
            .write("kustomization.yaml", wrapper.to_string())
            .map_err(|error| failure(format!("cannot write a temporary file: {error}")))?;
        let text = match child::run(Tool::Kustomize, scratch_path, &["."]) {
            Ok(text) => text.replace(KEPT, ""),
            Err(ChildError::Failed { stderr: said, .. }) => {
                return Err(Box::new(match NEEDS.iter().find(|need| said.contains(need.sign)) {
                    Some(Need { what, flag, .. }) => {
                        Finding::warning(UNBUILT_KUSTOMIZATION, not_built(folder, what, flag))
                            .at_top_of(&file_in(folder))
                    }
                    None => failure(format!("kustomize cannot build this: {}", innermost_cause(&said))),
                }));
            }
            Err(error) => return Err(Box::new(failure(error.to_string()))),
        };
        let output =
            Stream::parse(text).map_err(|error| failure(format!("cannot read kustomize's output: {error}")))?;
        let origins: BTreeSet<String> =
            Input::new(&output).resources.iter().filter_map(Origin::kustomize_origin).collect();
        let mut sources = BTreeMap::new();
        for origin in origins {
            if let Ok(file) = SourceFile::read(&paths::real(&scratch_path.join(&origin))) {
                sources.insert(origin, file);
            }
        }
        Ok(Self { output, sources, own_file: paths::shown(&file_in(folder)) })
    }

    pub fn is_empty(&self) -> bool {
        self.output.filled_documents().next().is_none()
    }

    /// Its resources, each with the document that it was built from.
    pub fn input(&self) -> Input<'_> {
        let mut documents: FxHashMap<Written, Vec<Node>> = FxHashMap::default();
        for (origin, file) in &self.sources {
            for Origin { node, .. } in Input::new(&file.stream).resources {
                documents.entry(Written::of(origin, node)).or_default().push(node);
            }
        }
        let namespace = |node| View::Input(node).text_at(&["metadata", "namespace"]);
        let mut input = Input::of_build(&self.output, &self.own_file);
        for resource in &mut input.resources {
            let Some(origin) = resource.kustomize_origin() else { continue };
            let Some((origin, file)) = self.sources.get_key_value(&origin) else { continue };
            let built = resource.node;
            let same_name = documents.get(&Written::of(origin, built)).map_or(&[][..], Vec::as_slice);
            let written = same_name.iter().find(|&&node| namespace(node) == namespace(built)).or(same_name.first());
            // A generated resource has no document but its kustomization's.
            if let Some(source) = written.copied().or(file.stream.filled_documents().next()) {
                (resource.source, resource.file) = (source, FileName::Known(&file.name));
            }
        }
        input
    }
}

/// What a resource is called in its file, before any kustomization renames it.
#[derive(PartialEq, Eq, Hash)]
struct Written<'a> {
    origin: &'a str,
    kind: &'a str,
    name: &'a str,
}

impl<'a> Written<'a> {
    fn of(origin: &'a str, resource: Node<'a>) -> Self {
        let resource = View::Input(resource);
        let name = match resource.text_at(&["metadata", "annotations", NAMES]) {
            "" => resource.text_at(&["metadata", "name"]),
            names => names.split(',').next().unwrap_or_default(),
        };
        Self { origin, kind: resource.text_at(&["kind"]), name }
    }
}

fn wrapper(base: &Path, own: &Kustomization, with_history: bool) -> Json {
    let pointer = |key: &str| format!("/metadata/annotations/{}", key.replace('/', "~1"));
    let operation = |op, from: &str, to: &str| json!({"op": op, "from": pointer(from), "path": pointer(to)});
    let patch = |selector: &str, operations: Vec<Json>| {
        let operations = Json::from(operations).to_string();
        json!({"target": {"annotationSelector": selector}, "patch": operations})
    };
    let previous_names = format!("{INTERNAL}previousNames");
    let mut patches = vec![patch(&previous_names, vec![operation("copy", &previous_names, NAMES)])];
    for row in HISTORY {
        let keys: Vec<String> = row.iter().map(|name| format!("{INTERNAL}{name}")).collect();
        // A stub always needs its history: it is looked up by its first name.
        let selector =
            if with_history { keys[0].clone() } else { format!("{},{LOCAL_CONFIG},{LOCAL_CONFIG}!=false", keys[0]) };
        patches
            .push(patch(&selector, keys.iter().map(|key| operation("copy", key, &format!("{KEPT}{key}"))).collect()));
    }
    patches.push(patch(LOCAL_CONFIG, vec![operation("move", LOCAL_CONFIG, &format!("{KEPT}{LOCAL_CONFIG}"))]));

    let mut build_metadata = vec![json!("originAnnotations")];
    build_metadata.extend(own.build_metadata.iter().filter(|option| *option == "managedByLabel").cloned());
    let mut wrapper =
        json!({"resources": [base.to_string_lossy()], "buildMetadata": build_metadata, "patches": patches});
    if !own.sort_options.is_null() {
        wrapper["sortOptions"] = own.sort_options.clone();
    }
    wrapper
}

fn not_built(folder: &Path, need: &str, flag: &str) -> String {
    let build = ["kustomize build", flag, &paths::as_argument(folder)].join(" ").replace("  ", " ");
    format!("{} is not built, since it needs {need}; run: {build} | preadmit check -", paths::shown(folder))
}

/// kustomize repeats the whole way down, from our own kustomization on, before it names the cause.
fn innermost_cause(stderr: &str) -> String {
    let lines: Vec<&str> = stderr.lines().filter(|line| !line.starts_with("# Warning")).collect();
    let said = lines.join(" ");
    let cause = said.rsplit_once("recursed accumulation of path ").map_or(&*said, |(_, innermost)| innermost);
    cause.replace(&format!("{}/", paths::WORKING_FOLDER.display()), "")
}
