//! The path of each kind's cloud resource, as a template that the kind's own `spec` can fill.

use std::collections::BTreeMap;

use preadmit::config_connector::camel;

use crate::checkout::{pattern, text};
use crate::crds::Crd;
use crate::fields::Targets;
use crate::parsers::{Parsing, kind_of};
use crate::{Upstream, exceptions};

const CONTAINERS: [&str; 4] = ["folders", "organizations", "billingAccounts", "projects"];

pub struct Paths<'u> {
    upstream: &'u Upstream,
    targets: &'u Targets<'u>,
    /// By kind, as upstream spells them: `projects/{project}/topics/{topic}`. The most trusted come first.
    sources: BTreeMap<&'u str, Vec<Vec<String>>>,
    /// The `x-dcl-id` of each kind that a CRD quotes. A few have no schema under `third_party`.
    quoted_ids: BTreeMap<String, String>,
}

impl<'u> Paths<'u> {
    pub fn new(upstream: &'u Upstream, targets: &'u Targets<'u>) -> Self {
        let mut parsed: BTreeMap<&str, Vec<Vec<String>>> = BTreeMap::new();
        let mut described = parsed.clone();
        let mut quoted_ids = BTreeMap::new();
        for crd in upstream.crds.values() {
            for field in &crd.fields {
                for quoted in
                    pattern!(r"`(\w+)` resource \(format: `(.*?)`\)").captures_iter(field.description("external"))
                {
                    quoted_ids.insert(quoted[1].to_owned(), quoted[2].to_owned());
                }
                let [target] = &targets[&(crd.kind.as_str(), field.path.as_str())][..] else { continue };
                let parsed = parsed.entry(target).or_default();
                let Some(go_field) = upstream.go.field_at(crd, &field.path) else { continue };
                if kind_of(&upstream.go, go_field.r#type).is_none_or(|kind| kind == target) {
                    parsed.push(Parsing::of(&upstream.go, go_field.r#type).parser.templates);
                    described.entry(target).or_default().push(described_templates(field.description("external")));
                }
            }
        }
        let mut sources = BTreeMap::new();
        for (kind, mut own) in parsed {
            let identity = upstream.crds.get(kind).and_then(|crd| Parsing::of_identity(&upstream.go, crd));
            own.extend(identity.map(|identity| identity.parser.templates));
            let entries = upstream.mappings.of(kind).map_or(&[][..], |mapping| &mapping.entries);
            own.push(entries.iter().map(|entry| single_braces(entry.path_template)).collect());
            own.extend(upstream.dcl.of(kind).map(|dcl| variants(&dcl.id)));
            own.extend(described.remove(kind).unwrap_or_default());
            for templates in &mut own {
                templates.retain(|template| {
                    pattern!(r"^([a-zA-Z]+/(\{\w+\}/|global/)|global/)*[a-zA-Z]+/\{\w+\}$").is_match(template)
                });
            }
            own.retain(|templates| !templates.is_empty());
            sources.insert(kind, own);
        }
        Self { upstream, targets, sources, quoted_ids }
    }

    /// The kind's paths, if anything refers to it.
    pub fn of(&self, crd: &Crd) -> Vec<String> {
        if let Some(templates) = exceptions::paths(&crd.kind) {
            return templates;
        }
        let mut bound = self.sources.get(crd.kind.as_str()).into_iter().flatten().map(|it| self.bind_all(crd, it));
        bound.find(|templates| !templates.is_empty()).unwrap_or_default()
    }

    /// The kind's `x-dcl-id`.
    pub fn of_dcl(&self, crd: &Crd) -> Vec<String> {
        // A bucket's schema gives a request's URL, with a query, and no name.
        let of_schema = self.upstream.dcl.of(&crd.kind).map(|dcl| &dcl.id).filter(|id| !id.contains('?'));
        let id = of_schema.or(self.quoted_ids.get(&crd.kind));
        id.map(|id| self.bind_all(crd, &variants(id))).unwrap_or_default()
    }

    /// Whether the cloud chooses the ID. A service mapping says so itself.
    pub fn is_cloud_named(&self, crd: &Crd) -> bool {
        let description = text(&crd.spec["properties"]["resourceID"]["description"]);
        let is_said = pattern!(r"(?i)(service|server|system)[- ](generated|assigned)").is_match(description);
        self.upstream.mappings.of(&crd.kind).is_none()
            && (is_said
                || self.upstream.dcl.of(&crd.kind).is_some_and(|dcl| dcl.is_cloud_named)
                || exceptions::CLOUD_NAMED.contains(&crd.kind.as_str()))
    }

    fn bind_all(&self, crd: &Crd, templates: &[String]) -> Vec<String> {
        let mut bound: Vec<String> = Vec::new();
        for template in templates.iter().filter_map(|template| self.bind(crd, template)) {
            if !bound.contains(&template) {
                bound.push(template);
            }
        }
        // A resource is in a project unless it names another container. `zones` is GKE's older spelling.
        bound.sort_by_key(|template| (template.starts_with("projects/"), template.contains("/zones/")));
        bound
    }

    /// `template`, with each placeholder named for the part of the kind's `spec` that fills it.
    fn bind(&self, crd: &Crd, template: &str) -> Option<String> {
        let mut segments: Vec<String> = template.split('/').map(str::to_owned).collect();
        let id = segments.iter().rposition(|segment| segment.starts_with('{'))?;
        segments[id] = pattern!(r"^\{\w+\}").replace(&segments[id], "{value}").into_owned();
        let mut has_parent = false;
        for index in (1..id).rev() {
            let Some(name) = segments[index].strip_prefix('{').and_then(|it| it.strip_suffix('}')) else { continue };
            let collection = segments[index - 1].as_str();
            let own_keys = match collection {
                "locations" => vec!["location".to_owned(), "region".to_owned(), "zone".to_owned()],
                "regions" => vec!["region".to_owned(), "location".to_owned()],
                "zones" => vec!["zone".to_owned(), "location".to_owned()],
                _ => vec![camel(name), collection.trim_end_matches('s').to_owned()],
            };
            let key = if collection == "projects" {
                "project".to_owned()
            } else if !has_parent && let Some(key) = self.parent_key(crd, &segments[..=index]) {
                has_parent = true;
                key
            } else if let Some(key) = own_keys.iter().find(|key| crd.has_string(key)) {
                key.clone()
            } else if has_parent {
                // The parent's path gives it.
                own_keys.into_iter().next()?
            } else {
                return None;
            };
            segments[index] = format!("{{{key}}}");
        }
        Some(segments.join("/").replace('{', "{{").replace('}', "}}"))
    }

    /// The key in `spec` of the reference to what has the path `prefix`.
    fn parent_key(&self, crd: &Crd, prefix: &[String]) -> Option<String> {
        let wanted = shape(&prefix.join("/"));
        let is_parent = |kind: &String| {
            let mut templates = self.sources.get(kind.as_str()).and_then(|all| all.first()).into_iter().flatten();
            templates.any(|template| shape(template) == wanted)
        };
        let mut fields = crd.fields.iter().filter(|field| !field.path.contains('.') && field.path.ends_with("Ref"));
        let field = fields.find(|field| self.targets[&(crd.kind.as_str(), field.path.as_str())].iter().any(is_parent));
        field.map(|field| field.path.clone())
    }
}

/// The templates in a description such as `Should be in the format "projects/{{project}}/topics/{{topic}}"`.
pub fn described_templates(description: &str) -> Vec<String> {
    let templates = pattern!(r#"(?:^|[ "`])([a-zA-Z]+/[\w/{}]*\})"#).captures_iter(description);
    templates.map(|template| single_braces(&template[1])).collect()
}

/// An `x-dcl-id`, with each container in place of a `parent`.
fn variants(id: &str) -> Vec<String> {
    let id = single_braces(id);
    match id.strip_prefix("{parent}") {
        Some(rest) => CONTAINERS.iter().map(|container| format!("{container}/{{id}}{rest}")).collect(),
        None => vec![id],
    }
}

fn single_braces(template: &str) -> String {
    template.replace("{{", "{").replace("}}", "}")
}

fn shape(template: &str) -> String {
    pattern!(r"\{\w+\}").replace_all(template, "*").into_owned()
}
