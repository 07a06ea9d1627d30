//! A target's path in the cloud, which the direct and DCL controllers take.

use super::Resolver;
use super::reader::Reading;
use crate::config_connector::{CloudKind, CloudReference};
use crate::functions::resolve_kcc_refs::cloud_resource::{CloudResource, Gap};
use crate::functions::resolve_kcc_refs::path_template::{fits, without_host};
use crate::functions::resolve_kcc_refs::targets::{Lead, NEVER_BY_NAME};

const OTHER_CONTAINERS: [&str; 3] = ["folderRef", "organizationRef", "billingAccountRef"];

/// Where a template's parent ends: `projects/{{project}}/datasets/{{datasetRef}}` and `/tables/{{value}}`.
#[derive(Clone, Copy)]
pub struct Parent<'t> {
    /// The key in `spec` that refers to the parent.
    pub key: &'t str,
    template: &'t str,
    rest: &'t str,
}

impl<'t> Parent<'t> {
    const PROJECT: Self = Self { key: "projectRef", template: "projects/{{projectRef}}", rest: "" };

    pub fn of(template: &'t str) -> Option<Self> {
        let (template, rest) = template.split_at(template.rfind("Ref}}")? + "Ref}}".len());
        let (_, key) = template.trim_end_matches('}').rsplit_once('{')?;
        Some(Self { key, template, rest })
    }
}

// A parent's path is shorter than its child's, so the recursion here is only as deep as a path is long.
impl<'a> Resolver<'a> {
    pub(super) fn path(&mut self, target: CloudResource<'a>) -> Reading<'a> {
        let status = target.resource.at(["status"]);
        let templates = target.kind.map_or(&[][..], |kind| &kind.paths);
        if let Some(path) = status.str_at("externalRef").filter(|path| !path.is_empty()) {
            return Ok(path.to_owned());
        }
        // Terraform reports no `externalRef`, but its self link says where the resource really is.
        if let Some(path) = status.str_at("selfLink").map(|link| without_host(link, true))
            && templates.iter().any(|template| fits(template, path))
        {
            return Ok(path.to_owned());
        }
        self.filled(target, templates)
    }

    /// The first of `templates` that fits the target, filled from it.
    pub(super) fn filled(&mut self, target: CloudResource<'a>, templates: &[String]) -> Reading<'a> {
        let Some(template) = templates.iter().find(|template| applies(template, target, templates.len() > 1)) else {
            return Err(Gap::Unknown(target.reason(match templates.first() {
                Some(template) => format!("has a location or parent that does not fit `{template}`; use `external`"),
                None => "has no `status.externalRef` yet; copy its `status`, or use `external`".to_owned(),
            })));
        };
        match Parent::of(template) {
            Some(parent) => Ok(self.parent_path(target, parent)? + &self.fill(target, parent.rest, None)?),
            None => self.fill(target, template, None),
        }
    }

    fn parent_path(&mut self, child: CloudResource<'a>, parent: Parent) -> Reading<'a> {
        let at = child.resource.at(["spec", parent.key]);
        let broken =
            |reason: &str| Err(Gap::Unknown(child.reason(format!("has a `spec.{}` that {reason}", parent.key))));
        let kind = match child.kind.and_then(|kind| kind.field_at(at.path())?.targets.first()) {
            Some(target) => target.kind.as_str(),
            None if parent.key == Parent::PROJECT.key => "Project",
            None => "Organization",
        };
        let group = CloudKind::named(kind).map(|kind| kind.group.as_str());
        match self.targets.follow(&CloudReference { at, group, kind: Some(kind) }, child.resource, &NEVER_BY_NAME) {
            Ok(Lead::External { value: id, .. }) if !id.contains('/') => self.fill(child, parent.template, Some(id)),
            Ok(Lead::External { value, .. }) => match without_host(value, true) {
                path if fits(parent.template, path) => Ok(path.to_owned()),
                _ => broken(&format!("is neither an ID nor of the form `{}`; fix that first", parent.template)),
            },
            Ok(Lead::Found(found)) => self.path(found).or_else(|gap| match found.id() {
                // Terraform takes only the parent's ID, and the rest from the child. So will a second run.
                Ok(id) if takes_only_the_id(child, parent.key) => {
                    self.fill(child, parent.template, Some(id)).or(Err(gap))
                }
                _ => Err(gap),
            }),
            Ok(Lead::Missing(wanted)) => {
                broken(&format!("names the missing {wanted}; {}", self.targets.package.how_to_add()))
            }
            Err(_) => broken("is invalid; fix that first"),
        }
    }

    fn fill(&mut self, target: CloudResource<'a>, template: &str, parent_id: Option<&str>) -> Reading<'a> {
        let own_parent = Parent::of(template).map(|parent| parent.key);
        super::reader::expand(target, template, |name| {
            let filling = match (name, parent_id) {
                (_, Some(id)) if own_parent == Some(name) => id.to_owned(),
                ("value", _) => target.id()?.to_owned(),
                ("project", _) => self.project(target)?,
                _ => target.text(name).ok_or_else(|| target.lacks(name))?.to_owned(),
            };
            if filling.contains('/') {
                let field = if name == "value" { "resourceID" } else { name };
                let text =
                    format!("has {filling:?} as its `{field}`; give a short name with no `/`, or use `external`");
                return Err(Gap::Unknown(target.reason(text)));
            }
            Ok(filling)
        })
    }

    fn project(&mut self, target: CloudResource<'a>) -> Reading<'a> {
        let spec = target.resource.at(["spec"]);
        let project = if spec.get(Parent::PROJECT.key).exists() {
            self.parent_path(target, Parent::PROJECT)?
        } else if let Some(key) = OTHER_CONTAINERS.iter().find(|key| spec.get(key).exists()) {
            return Err(Gap::Unknown(
                target.reason(format!("is in no project, since it sets `{key}`; use `external`")),
            ));
        } else {
            self.projects.of(target)?.to_owned()
        };
        Ok(project.trim_start_matches("projects/").to_owned())
    }
}

/// Whether the target has the template's parent, and is global, regional or zonal as the template is.
fn applies(template: &str, target: CloudResource, has_rivals: bool) -> bool {
    let spec = target.resource.at(["spec"]);
    if Parent::of(template).is_some_and(|parent| !spec.get(parent.key).exists()) {
        return false;
    }
    let location = ["location", "region"].into_iter().find_map(|key| spec.str_at(key).filter(|it| !it.is_empty()));
    match location.unwrap_or("global") {
        location if template.contains("/global/") => location == "global",
        location if has_rivals && template.contains("/regions/") => location.matches('-').count() == 1,
        location if has_rivals && template.contains("/zones/{{location}}") => location.matches('-').count() == 2,
        _ => true,
    }
}

fn takes_only_the_id(child: CloudResource, key: &str) -> bool {
    let sites = child.entry.map_or(&[][..], |entry| entry.sites);
    key != Parent::PROJECT.key
        && sites.iter().filter_map(|site| site.target_at(key)).any(|it| it.field.is_empty() && it.template.is_empty())
}
