//! ApplicationSets, expanded into their Applications.

mod generators;
mod git;
mod sprig;
mod template;
mod text_functions;
mod values;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use self::generators::{Generators, check_count, kind_of};
use self::template::{Parameters, Templates};
use super::glob::fixed_part;
use super::installation::NO_CLUSTERS;
use super::{APPLICATION, Installation};
use crate::cli::codes::INVALID_APPLICATION;
use crate::cli::sources::{
    Cause, Declared, Deployer, Locator, Manifests, Object, Package, Source, SourceFile, Tool, Unread, json,
};
use crate::engine::Place;
use crate::resource::{Applier, Origin};
use crate::yaml::{Path, View};

/// The most that one ApplicationSet may give.
const MOST_APPLICATIONS: usize = 10_000;

/// Why a generator gives no Applications.
pub enum ExpansionError {
    /// Argo CD refuses it, or it is past a limit.
    Invalid(String),
    /// With `missingkey=error`, a template reads this key, and the parameters lack it.
    MissingKey(String),
    /// It needs something that is not in view.
    Unknown(String),
}

/// The Applications of `set`. A generator that cannot be run becomes an unread package or an error of `declared`.
pub fn expand(set: &Object, installation: &Installation, declared: &mut Declared) -> Vec<Object> {
    let spec = set.get(&["spec"]).to_json();
    let templates = Templates::of(&spec);
    let repository = |options: &Json| {
        let patterns = ["directories", "files"].into_iter().flat_map(|key| json::items(&options[key]));
        let paths: Vec<&str> =
            patterns.filter(|it| it["exclude"] != true).map(|it| fixed_part(json::text(&it["path"]))).collect();
        installation.repository(json::text(&options["repoURL"]), json::text(&options["revision"]), &paths).ok()
    };
    let generators = Generators { templates: &templates, installation, repository: &repository };

    let (mut applications, mut unread) = (Vec::new(), None);
    for (index, generator) in json::items(&spec["generators"]).iter().enumerate() {
        let field = Path::from(["spec", "generators"]).join(index);
        let generated = generators.run(generator, 0).map_err(|error| (error, field.clone())).and_then(|sets| {
            check_count(applications.len() + sets.len()).map_err(|error| (error, field.clone()))?;
            let template = template_of(&spec, generator);
            let filled = sets.iter().map(|parameters| application(&template, &spec, parameters, &templates));
            filled.collect::<Result<Vec<_>, _>>().map_err(|error| (error, Path::from(["spec", "template"])))
        });
        let (error, field) = match generated {
            Ok(generated) => {
                applications.extend(generated);
                continue;
            }
            Err(error_and_field) => error_and_field,
        };
        let is_guess = installation.has_guessed_clusters.get();
        let (is_certain, message) = match error {
            ExpansionError::Invalid(message) => (true, message),
            ExpansionError::MissingKey(_) if is_guess => (false, NO_CLUSTERS.to_owned()),
            ExpansionError::MissingKey(key) => {
                (true, format!("a template reads `{key}`, which no generator gives; correct it, or read it with `dig`"))
            }
            ExpansionError::Unknown(reason) => (false, reason),
        };
        if is_certain {
            declare_as_package(set, Source::Refused(set.error(INVALID_APPLICATION, &field, message).into()), declared);
            return Vec::new();
        }
        unread.get_or_insert_with(|| Unread::new(Cause::Generator, &set.id(), set.place(&field)).because(&message));
    }
    if let Some(unread) = unread {
        declare_as_package(set, Source::Unread(unread), declared);
    }

    let mut names = BTreeSet::new();
    applications.retain(|application| {
        let name = json::text(&application["metadata"]["name"]);
        let is_new = names.insert(name.to_owned());
        if !is_new {
            let message =
                format!("it gives several Applications the name {name:?}; put a parameter in it that differs");
            declared.findings.push(set.error(
                INVALID_APPLICATION,
                &Path::from(["spec", "template", "metadata", "name"]),
                message,
            ));
        }
        is_new
    });
    applications.into_iter().filter_map(|application| as_object(application, set)).collect()
}

/// Declares the set itself as a package, which stands for the Applications that it does not give.
fn declare_as_package(set: &Object, source: Source, declared: &mut Declared) {
    let deployer = Deployer { object: set.clone(), tool: Tool::ArgoCd, applier: Applier::Argocd };
    declared.packages.push((None, Package::declared_by(deployer, source)));
}

/// The set's template, with the fields that the generator's own sets.
fn template_of(spec: &Json, generator: &Json) -> Json {
    fn override_with(template: &mut Json, own: &Json) {
        if template.is_object() && own.is_object() {
            for (key, value) in json::entries(own).filter(|(_, value)| !json::is_unset(value)) {
                override_with(&mut template[key], value);
            }
        } else if !json::is_unset(own) {
            *template = own.clone();
        }
    }
    let mut template = json!({"metadata": {}, "spec": {}});
    override_with(&mut template, &spec["template"]);
    if let Some((_, options)) = kind_of(generator) {
        override_with(&mut template, &options["template"]);
    }
    template
}

fn application(
    template: &Json,
    spec: &Json,
    parameters: &Parameters,
    templates: &Templates,
) -> Result<Json, ExpansionError> {
    let filler = templates.with(parameters);
    let mut application = filler.fill(template)?;
    let patch = json::parse(&filler.fill_text(json::text(&spec["templatePatch"]))?).map_err(|error| {
        ExpansionError::Invalid(format!("templatePatch is not YAML once it is filled in: {}", error.reason()))
    })?;
    if patch.is_object() {
        // A patch cannot move an Application to another project.
        let project = json!({"spec": {"project": application["spec"]["project"]}});
        json::merge_patch(&mut application, &patch);
        json::merge(&mut application, &project);
    }
    Ok(application)
}

fn as_object(mut application: Json, set: &Object) -> Option<Object> {
    let identity = json!({"apiVersion": set.text(&["apiVersion"]), "kind": APPLICATION, "metadata": {"namespace": set.namespace()}});
    json::merge(&mut application, &identity);
    let file = SourceFile::of_text(set.place(&Path::default()).file?, application.to_string()).ok()?;
    let mut manifests = Manifests::of_build(file);
    manifests.locator = Some(Arc::new(InTemplate(set.clone())));
    manifests.objects().next().map(|application| application.generated_by(set))
}

/// A generated Application's fields are written in its set's template.
struct InTemplate(Object);

impl Locator for InTemplate {
    fn place(&self, _: &Origin, _: View, path: &Path) -> Option<Place> {
        Some(self.0.place(&Path::from(["spec", "template"]).join_path(path)))
    }
}
