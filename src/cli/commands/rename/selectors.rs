//! The fields by which a kustomization or a deployer picks, makes or places a resource.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::edits::{Edits, file_of};
use super::expected::{Expected, ExpectedObject};
use super::fields::{Field, new_part, with_name};
use crate::cli::sources::{Member, Object, Tree, kustomize};
use crate::yaml::View;

/// The kinds that `replicas` scales.
const SCALED: [&str; 4] = ["Deployment", "ReplicaSet", "ReplicationController", "StatefulSet"];

/// An object that gets another name or another namespace.
struct Moved<'m> {
    member: &'m Member,
    object: &'m Object,
    /// `name` or `namespace`.
    key: &'static str,
    old: &'m str,
    new: &'m str,
}

pub fn edit(expected: &Expected, edits: &mut Edits) {
    for ExpectedObject { member, object, change } in &expected.objects {
        let Some(forms) = change else { continue };
        for key in ["name", "namespace"] {
            let [old, new] = forms.each_ref().map(|form| form["metadata"][key].as_str().unwrap_or_default());
            if old != new {
                Moved { member, object, key, old, new }.edit(edits);
            }
        }
    }
}

impl Moved<'_> {
    fn edit(&self, edits: &mut Edits) {
        let tree = edits.tree();
        let source = file_of(self.object, tree).unwrap_or_default();
        let inputs = &self.member.build.inputs;
        for folder in inputs.iter().filter(|it| kustomize::is_kustomization(it)).filter_map(|it| it.parent()) {
            let outline = kustomize::outline(folder, tree);
            // A chart's resources may come from any of the kustomizations.
            let may_hold_it = outline.is_component || edits.obstacle(&source).is_some();
            if !may_hold_it && !includes(folder, &source, tree, &mut BTreeSet::new()) {
                continue;
            }
            for file in &outline.files {
                let is_patch = outline.patches.contains(file);
                for field in edits.fields_in(file).iter() {
                    let version = View::Input(field.outermost().root).str_at("apiVersion");
                    let is_config = kustomize::is_kustomization(file) || version == Some("builtin");
                    let is_replacement = matches!(field.keys[..], ["source" | "targets", ..]) && version.is_none();
                    if is_patch || (is_config && field.inside.is_some()) {
                        self.follow_in_patch(field, edits);
                    } else if is_config || is_replacement {
                        self.follow_in_config(field, edits);
                    }
                }
            }
        }
        if let Some(deployer) = &self.member.package.deployer {
            self.follow_in_deployer(deployer.object.generator().unwrap_or(&deployer.object), edits);
        }
    }

    fn follow_in_deployer(&self, deployer: &Object, edits: &mut Edits) {
        let (Some(source), Some(file)) = (edits.source_of(deployer), file_of(deployer, edits.tree())) else { return };
        for field in edits.fields_in(&file).iter().filter(|it| it.document == source.document) {
            let keys = &field.outermost().keys;
            if field.inside.is_some() && keys.contains(&"patches") {
                self.follow_in_patch(field, edits);
            } else if keys.contains(&"patches") || keys.ends_with(&["kustomize", "replicas", "name"]) {
                self.follow_in_config(field, edits);
            }
        }
    }

    fn follow_in_patch(&self, field: &Field, edits: &mut Edits) {
        let patch = View::Input(field.root);
        if field.keys == ["metadata", self.key] && patch.str_at("kind") == Some(self.object.kind()) {
            self.follow(field, edits);
        } else if patch.str_at("apiVersion") == Some("builtin") {
            self.follow_in_config(field, edits);
        }
    }

    fn follow_in_config(&self, field: &Field, edits: &mut Edits) {
        let kind = self.object.kind();
        let is_for_it = match field.keys[..] {
            // kustomize gives a Namespace the name of the namespace that it sets.
            ["namespace"] if self.key == "namespace" || self.object.is("", "Namespace") => {
                if field.text() == self.old {
                    edits.set_text(field, self.new);
                }
                false
            }
            _ if field.key() != self.key => false,
            ["configMapGenerator", _] => kind == "ConfigMap",
            ["secretGenerator", _] => kind == "Secret",
            ["helmCharts", "namespace"] => true,
            ["metadata", _] => View::Input(field.root).text_at(&["kind"]).strip_suffix("Generator") == Some(kind),
            [.., "replicas" | "replica", _] => SCALED.contains(&kind),
            [.., "target" | "source" | "select" | "reject" | "objref", _] => self.has_type_of(field.parent),
            _ => false,
        };
        if is_for_it {
            self.follow(field, edits);
        }
    }

    fn has_type_of(&self, selector: View) -> bool {
        let fits = |key, own| selector.str_at(key).is_none_or(|it| it.is_empty() || it == own || is_among(own, it));
        // With no kind, it also picks a namesake, which keeps its name.
        let is_namesake = |other: Object| other.name() == self.object.name() && other.kind() != self.object.kind();
        let is_shared = self.key == "name" && selector.get("kind").is_none() && self.member.objects().any(is_namesake);
        fits("kind", self.object.kind()) && fits("group", self.object.group()) && !is_shared
    }

    /// Edits `field` if the map that has it names the object, as that is now or was on its way through the build.
    fn follow(&self, field: &Field, edits: &mut Edits) {
        let view = self.object.view();
        let names: Vec<&str> = kustomize::earlier_names(view).chain([self.object.name()]).collect();
        if self.key == "namespace" {
            if field.text() == self.old {
                edits.set_text(field, self.new);
            }
            return;
        }
        let earlier = view.text_at(&["metadata", "annotations", "internal.config.kubernetes.io/previousNamespaces"]);
        let mut namespaces = earlier.split(',').chain([self.object.namespace()]);
        let stated = field.parent.str_at("namespace").filter(|it| !it.is_empty() && !it.contains("${"));
        if stated.is_some_and(|stated| !namespaces.any(|it| it == stated || is_among(it, stated))) {
            return;
        }
        for name in names {
            if let Some(new) = new_part(name, self.old, self.new)
                && (field.text() == name || is_among(name, field.text()))
                && let Some(text) = with_name(field.text(), name, new)
            {
                return edits.set_text(field, &text);
            }
        }
    }
}

/// Whether `pattern` is a choice of names, such as `(web|api)`, that has `name`.
fn is_among(name: &str, pattern: &str) -> bool {
    !name.is_empty() && pattern.split(['|', '(', ')', '^', '$']).any(|it| it == name)
}

/// Whether the kustomization in `folder` reads `file`, itself or through others.
fn includes(folder: &Path, file: &Path, tree: &Tree, seen: &mut BTreeSet<PathBuf>) -> bool {
    let outline = kustomize::outline(folder, tree);
    seen.insert(folder.to_owned())
        && (outline.files.contains(file) || outline.folders.iter().any(|it| includes(it, file, tree, seen)))
}
