//! Each reference field: the kinds that it names, and the value that each controller takes.

use std::collections::BTreeMap;

use preadmit::config_connector::{Controller, FieldTarget, KindKey, ReferenceField, ValueForm};

use crate::checkout::{pattern, text};
use crate::crds::{Crd, CrdField};
use crate::direct::DirectController;
use crate::parsers::kind_of;
use crate::paths::Paths;
use crate::{Upstream, exceptions};

/// The kinds that each field names, by the referrer's kind and the field's path.
pub type Targets<'u> = BTreeMap<(&'u str, &'u str), Vec<String>>;

pub fn targets(upstream: &Upstream) -> Targets<'_> {
    let mut targets = Targets::new();
    for crd in upstream.crds.values() {
        for field in &crd.fields {
            targets.insert((&crd.kind, &field.path), targets_of(crd, field, upstream));
        }
    }
    targets
}

/// From the first source that names any, the most trusted first.
fn targets_of(crd: &Crd, field: &CrdField, upstream: &Upstream) -> Vec<String> {
    if let Some(kind) = exceptions::target(&field.path) {
        return vec![kind.to_owned()];
    }
    if field.key() == "secretRef" && !field.has("external") {
        return vec!["Secret".to_owned()];
    }
    if let Some(target) = upstream.mappings.of(&crd.kind).and_then(|mapping| mapping.target_at(&field.path)) {
        return vec![target.kind.to_owned()];
    }
    let allowed = field.description("external").split_once("Allowed value").map_or("", |(_, allowed)| allowed);
    let allowed: Vec<_> = pattern!(r"an? `(\w+)` resource").captures_iter(allowed).map(|it| it[1].to_owned()).collect();
    if !allowed.is_empty() {
        return allowed;
    }
    let is_kind = |name: &&str| upstream.crds.contains_key(*name) || *name == "Organization";
    let of_dcl = upstream.dcl.references(&crd.kind, &field.path).into_iter().map(|it| it.kind.as_str());
    let of_dcl: Vec<_> = of_dcl.filter(is_kind).map(str::to_owned).collect();
    if !of_dcl.is_empty() {
        return of_dcl;
    }
    let go_type = upstream.go.field_at(crd, &field.path).map(|field| field.r#type);
    let looked_up = go_type.and_then(|r#type| kind_of(&upstream.go, r#type));
    // `ServiceRef` alone is some service's own type, and does not mean the kind Service.
    let in_name = go_type.and_then(|it| it.name.strip_suffix("Ref")).filter(|name| *name != "Service").filter(is_kind);
    let prose = [field.description("name"), field.description("external"), text(&field.schema["description"])];
    let names = prose.into_iter().flat_map(|prose| pattern!(r"(?:\ban?|managed) `?([A-Z]\w+)").captures_iter(prose));
    // Prose that names the referrer's own kind was copied from that kind's reference.
    let in_prose = names.filter_map(|it| Some(it.get(1)?.as_str())).filter(|name| *name != crd.kind).find(is_kind);
    looked_up.or(in_name).or(in_prose).map(str::to_owned).into_iter().collect()
}

pub fn of(crd: &Crd, upstream: &Upstream, targets: &Targets, paths: &Paths) -> Vec<ReferenceField> {
    let supports = |controller| upstream.controllers.get(&crd.kind).is_some_and(|all| all.contains(&controller));
    let direct = supports(Controller::Direct).then(|| DirectController::of(crd, &upstream.go));
    let mapping = upstream.mappings.of(&crd.kind);

    let mut fields = Vec::new();
    for field in &crd.fields {
        let mut row = ReferenceField { path: field.path.clone(), kind_key: kind_key(field), ..Default::default() };
        row.parser = direct.as_ref().and_then(|direct| direct.parser(field));
        for kind in &targets[&(crd.kind.as_str(), field.path.as_str())] {
            let mut target = FieldTarget { kind: kind.clone(), ..Default::default() };
            if field.has("external") && upstream.crds.contains_key(kind) {
                let mapped = mapping.and_then(|mapping| mapping.target_at(&field.path));
                let mapped =
                    mapped.map(|it| ValueForm::Mapped { field: it.field.into(), template: it.template.into() });
                target.direct = direct.as_ref().and_then(|direct| direct.form(field, kind));
                // Both controllers take a network's self link, so it holds if the resource moves between them.
                if kind == "ComputeNetwork"
                    && target.direct == Some(ValueForm::Path)
                    && matches!(&mapped, Some(ValueForm::Mapped { field, .. }) if field == "self_link")
                    && supports(Controller::Terraform)
                    && row.parser.as_ref().is_none_or(|parser| parser.drops_version)
                {
                    target.direct = mapped.clone();
                }
                if mapping.is_some_and(|mapping| mapping.is_generated) {
                    target.terraform = mapped;
                }
                if supports(Controller::Dcl) {
                    target.dcl = dcl_form(crd, field, kind, upstream, paths);
                }
            }
            row.targets.push(target);
        }
        fields.push(row);
    }
    fields
}

fn dcl_form(crd: &Crd, field: &CrdField, target: &str, upstream: &Upstream, paths: &Paths) -> Option<ValueForm> {
    let reference = upstream.dcl.references(&crd.kind, &field.path).into_iter().find(|it| it.kind == target)?;
    if reference.field != "name" {
        return Some(ValueForm::Mapped { field: reference.field.clone(), template: String::new() });
    }
    let templates = paths.of_dcl(&upstream.crds[target]);
    if templates.is_empty() { None } else { Some(ValueForm::Filled(templates)) }
}

fn kind_key(field: &CrdField) -> KindKey {
    match field.description("kind") {
        _ if !field.has("kind") => KindKey::Ignored,
        description if description.contains("must be `Project`") => KindKey::Ignored,
        description if field.has("apiVersion") || description.contains("Defaults to") => KindKey::Open,
        _ => KindKey::Chooses,
    }
}
