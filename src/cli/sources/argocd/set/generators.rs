//! The generators of an ApplicationSet, each of which gives sets of parameters.

use std::collections::BTreeMap;
use std::path::PathBuf;

use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};

use super::template::{Filler, Parameters, Templates, flattened};
use super::{ExpansionError, MOST_APPLICATIONS, git, text_functions};
use crate::cli::sources::argocd::clusters::{LOCAL_NAME, LOCAL_SERVER};
use crate::cli::sources::argocd::installation::NO_CLUSTERS;
use crate::cli::sources::argocd::{Installation, selects};
use crate::cli::sources::json;
use crate::wording::listed;

use ExpansionError::{Invalid, Unknown};

/// The kinds that ask a service, or a cluster's own state.
const REMOTE_KINDS: [&str; 4] = ["scmProvider", "pullRequest", "clusterDecisionResource", "plugin"];
const KINDS: [&str; 5] = ["list", "git", "clusters", "matrix", "merge"];
/// A matrix or merge may hold another, but that one may not.
const MOST_LEVELS: usize = 2;

pub struct Generators<'g> {
    pub templates: &'g Templates,
    pub installation: &'g Installation<'g>,
    /// The folder of a git generator's repository, if that is at hand.
    pub repository: &'g dyn Fn(&Json) -> Option<PathBuf>,
}

/// A generator's kind, and its options.
pub fn kind_of(generator: &Json) -> Option<(&'static str, &Json)> {
    KINDS.into_iter().chain(REMOTE_KINDS).map(|kind| (kind, &generator[kind])).find(|(_, options)| options.is_object())
}

impl Generators<'_> {
    pub fn run(&self, generator: &Json, level: usize) -> Result<Vec<Parameters>, ExpansionError> {
        // Argo CD passes over an empty one. Operators that use the set as a template write that.
        if level == 0 && generator.as_object().is_some_and(|fields| fields.is_empty()) {
            return Ok(Vec::new());
        }
        let Some((kind, options)) = kind_of(generator) else {
            let keys = json::entries(generator).map(|(key, _)| key).filter(|key| *key != "selector");
            let kinds = listed(KINDS.into_iter().chain(REMOTE_KINDS), ", ");
            return Err(Invalid(format!(
                "a generator has no known kind, but {:?}; use one of: {kinds}",
                listed(keys, ", ")
            )));
        };
        let mut sets = match kind {
            "list" => self.list(options)?,
            "clusters" => self.clusters(options)?,
            "git" => self.git(options)?,
            "matrix" | "merge" if level == MOST_LEVELS => {
                return Err(Invalid(format!("a {kind} is nested more than once; split the ApplicationSet")));
            }
            "matrix" => self.matrix(options, level)?,
            "merge" => self.merge(options, level)?,
            _ => return Err(Unknown(format!("its generator `{kind}` needs a network"))),
        };
        check_count(sets.len())?;
        if generator["selector"].is_object() {
            let mut selected = Vec::new();
            for set in sets {
                if selects(&generator["selector"], &flattened(&set).into_iter().collect()).map_err(Invalid)? {
                    selected.push(set);
                }
            }
            sets = selected;
        }
        Ok(sets)
    }

    fn list(&self, options: &Json) -> Result<Vec<Parameters>, ExpansionError> {
        let mut sets = Vec::new();
        for element in json::items(&options["elements"]) {
            let set = as_set(element)?;
            sets.push(if self.templates.is_go { set } else { plain_element(set)? });
        }
        let more = json::parse(json::text(&options["elementsYaml"]))
            .map_err(|error| Invalid(format!("elementsYaml is not YAML: {error}")))?;
        if !more.is_array() && !more.is_null() {
            return Err(Invalid("elementsYaml is not a list; write a list of maps".into()));
        }
        for element in json::items(&more) {
            sets.push(as_set(element)?);
        }
        Ok(sets)
    }

    fn git(&self, options: &Json) -> Result<Vec<Parameters>, ExpansionError> {
        let Some(root) = (self.repository)(options) else {
            return Err(Unknown("its git generator reads another repository or revision".into()));
        };
        let mut sets = git::generate(options, &root, self.installation.view.tree, self.templates)?;
        for set in &mut sets {
            self.add_values(set, options)?;
        }
        Ok(sets)
    }

    fn clusters(&self, options: &Json) -> Result<Vec<Parameters>, ExpansionError> {
        let selector = &options["selector"];
        let has_selector =
            json::entries(&selector["matchLabels"]).count() + json::items(&selector["matchExpressions"]).len() > 0;
        let registered = self.installation.clusters();
        if has_selector && registered.is_empty() {
            return Err(Unknown(NO_CLUSTERS.into()));
        }
        self.installation.has_guessed_clusters.set(registered.is_empty());
        let mut sets = Vec::new();
        for cluster in registered {
            if has_selector && !selects(selector, &cluster.labels).map_err(Invalid)? {
                continue;
            }
            let (Some(name), Some(server)) = (&cluster.name, &cluster.server) else {
                return Err(Unknown("a cluster Secret does not show its name and server".into()));
            };
            let mut set = cluster_parameters(name, server, &cluster.project);
            let mut metadata = Parameters::new();
            for (key, entries) in [("labels", &cluster.labels), ("annotations", &cluster.annotations)] {
                if !entries.is_empty() {
                    metadata.insert(key.into(), json!(entries));
                }
            }
            self.add(&mut set, "metadata", metadata.into());
            sets.push(set);
        }
        if !has_selector && !registered.iter().any(|cluster| cluster.server.as_deref() == Some(LOCAL_SERVER)) {
            sets.push(cluster_parameters(LOCAL_NAME, LOCAL_SERVER, ""));
        }
        for set in &mut sets {
            self.add_values(set, options)?;
        }
        if options["flatList"] == true {
            sets = vec![Parameters::from_iter([("clusters".into(), json!(sets))])];
        }
        Ok(sets)
    }

    fn matrix(&self, options: &Json, level: usize) -> Result<Vec<Parameters>, ExpansionError> {
        let [first, second] = json::items(&options["generators"]) else {
            return Err(Invalid("a matrix takes exactly two generators; nest another matrix for a third".into()));
        };
        let mut sets = Vec::new();
        for outer in self.run(first, level + 1)? {
            let second = if outer.is_empty() { second.clone() } else { self.fill_generator(second, &outer)? };
            for mut inner in self.run(&second, level + 1)? {
                let differs = |(key, value): &(&String, &Json)| inner.get(*key).is_some_and(|other| other != *value);
                if !self.templates.is_go
                    && let Some((key, _)) = outer.iter().find(differs)
                {
                    let fix = "rename one, or set pathParamPrefix";
                    return Err(Invalid(format!("both generators of a matrix give the parameter {key:?}; {fix}")));
                }
                json::merge_maps(&mut inner, &outer);
                self.templates.spend(size(&inner))?;
                sets.push(inner);
                check_count(sets.len())?;
            }
        }
        Ok(sets)
    }

    /// Fills in a matrix's second generator. Its `values` may also use its own parameters, which come later.
    fn fill_generator(&self, generator: &Json, outer: &Parameters) -> Result<Json, ExpansionError> {
        let Some((kind, options)) = kind_of(generator) else { return Ok(generator.clone()) };
        let filler = self.templates.with(outer);
        let mut filled = Parameters::new();
        for (key, value) in json::entries(options) {
            let value = match key.as_str() {
                "values" => fill_what_is_known(value, &self.templates.with(outer).requiring_keys()),
                "generators" => {
                    json::items(value).iter().map(|it| self.fill_generator(it, outer)).collect::<Result<_, _>>()?
                }
                _ => filler.fill(value)?,
            };
            filled.insert(key.clone(), value);
        }
        Ok(json!({kind: filled, "selector": filler.fill(&generator["selector"])?}))
    }

    fn merge(&self, options: &Json, level: usize) -> Result<Vec<Parameters>, ExpansionError> {
        let keys: Vec<&str> = json::texts(&options["mergeKeys"]).collect();
        let ([first, others @ ..], [_, ..]) = (json::items(&options["generators"]), &keys[..]) else {
            return Err(Invalid("a merge needs generators and mergeKeys; add them".into()));
        };
        if others.is_empty() {
            return Err(Invalid("a merge needs two generators or more; add one".into()));
        }
        let mut sets = self.run(first, level + 1)?;
        let positions = positions_by_keys(&sets, &keys)?;
        for generator in others {
            let overrides = self.run(generator, level + 1)?;
            for (values, position) in positions_by_keys(&overrides, &keys)? {
                if let Some(&base) = positions.get(&values) {
                    json::merge_maps(&mut sets[base], &overrides[position]);
                }
            }
        }
        Ok(sets)
    }

    fn add_values(&self, set: &mut Parameters, options: &Json) -> Result<(), ExpansionError> {
        if json::entries(&options["values"]).next().is_some() {
            let values = self.templates.with(set).fill(&options["values"])?;
            self.add(set, "values", values);
        }
        Ok(())
    }

    /// The plain dialect has no maps, so it gets a parameter for each scalar.
    fn add(&self, set: &mut Parameters, key: &str, value: Json) {
        let added = Parameters::from_iter([(key.to_owned(), value)]);
        if self.templates.is_go {
            set.extend(added);
        } else {
            set.extend(flattened(&added).into_iter().map(|(key, text)| (key, text.into())));
        }
    }
}

fn fill_what_is_known(values: &Json, filler: &Filler) -> Json {
    json::entries(values).map(|(key, value)| (key, filler.fill(value).unwrap_or_else(|_| value.clone()))).collect()
}

fn cluster_parameters(name: &str, server: &str, project: &str) -> Parameters {
    let normalized = text_functions::normalize(name);
    let entries = [("name", name), ("nameNormalized", &normalized), ("server", server), ("project", project)];
    entries.into_iter().map(|(key, value)| (key.to_owned(), value.into())).collect()
}

fn as_set(element: &Json) -> Result<Parameters, ExpansionError> {
    element.as_object().cloned().ok_or_else(|| Invalid("an element of a list is not a map; give it keys".into()))
}

fn plain_element(element: Parameters) -> Result<Parameters, ExpansionError> {
    let mut set = Parameters::new();
    for (key, value) in element {
        match value {
            Json::Object(values) if key == "values" => {
                set.extend(values.into_iter().map(|(key, value)| (format!("values.{key}"), value)));
            }
            value => _ = set.insert(key, value),
        }
    }
    match set.iter().find(|(_, value)| !value.is_string()) {
        Some((key, _)) => Err(Invalid(format!("the element's {key:?} is not a string; quote it, or set goTemplate"))),
        None => Ok(set),
    }
}

fn positions_by_keys(sets: &[Parameters], keys: &[&str]) -> Result<FxHashMap<String, usize>, ExpansionError> {
    let mut positions = FxHashMap::default();
    for (position, set) in sets.iter().enumerate() {
        let values = json!(keys.iter().map(|key| (key, set.get(*key))).collect::<BTreeMap<_, _>>()).to_string();
        if positions.insert(values.clone(), position).is_some() {
            return Err(Invalid(format!("a merge has two sets with {values}; add a key to mergeKeys")));
        }
    }
    Ok(positions)
}

pub fn check_count(count: usize) -> Result<(), ExpansionError> {
    if count > MOST_APPLICATIONS {
        return Err(Invalid(format!("it gives over the limit of {MOST_APPLICATIONS} Applications; split it")));
    }
    Ok(())
}

/// About as many bytes as the set holds.
pub fn size(set: &Parameters) -> usize {
    fn of(value: &Json) -> usize {
        match value {
            Json::String(text) => text.len(),
            Json::Array(items) => items.iter().map(|item| 1 + of(item)).sum(),
            Json::Object(entries) => size(entries),
            _ => 1,
        }
    }
    set.iter().map(|(key, value)| key.len() + of(value)).sum()
}
