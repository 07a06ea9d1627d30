//! A pod's volumes, and the sources that only a pod can have.

use rustc_hash::FxHashMap;

use super::{env, volume_plugins};
use crate::apiserver::validate::rules::{claims, paths};
use crate::apiserver::validate::{Field, Seen, metadata};
use crate::kubernetes::NameRule;
use crate::suggest::nearest;

const FIELDS_FOR_FILES: &[&str] =
    &["metadata.name", "metadata.namespace", "metadata.uid", "metadata.labels", "metadata.annotations"];

/// The volumes that a pod's containers may name.
pub struct Volumes<'a> {
    /// By name, whether each may be a claim.
    by_name: FxHashMap<&'a str, bool>,
    are_all_known: bool,
}

impl<'a> Volumes<'a> {
    fn add(&mut self, name: Field<'a>, may_be_claim: bool) {
        match name.text().filter(|name| !name.is_empty()) {
            Some(name) => _ = self.by_name.entry(name).or_insert(may_be_claim),
            None => self.are_all_known = false,
        }
    }

    pub fn check_reference(&self, field: Field) {
        if let Some(name) = field.text().filter(|name| self.are_all_known && !self.by_name.contains_key(name)) {
            let near = nearest(name, self.by_name.keys().copied().take(100), 2);
            let fix = near.map_or_else(|| "add it to `volumes`".to_owned(), |near| format!("write {near:?}"));
            field.invalid(format_args!("is {name:?}, and the pod has no such volume; {fix}"));
        }
    }

    pub fn may_be_claim(&self, name: &str) -> bool {
        self.by_name.get(name) != Some(&false)
    }
}

pub fn check<'a>(list: Field<'a>, claims: Option<Field<'a>>) -> Volumes<'a> {
    let are_all_known = !list.is_unknown() && !claims.is_some_and(Field::is_unknown);
    let mut volumes = Volumes { by_name: FxHashMap::default(), are_all_known };
    for claim in claims.into_iter().flat_map(Field::items) {
        volumes.add(claim.at(&["metadata", "name"]), true);
    }
    // A StatefulSet's claim takes the place of a volume of its name.
    let is_replaced = |volume: &Field| volume.get("name").text().is_some_and(|it| volumes.by_name.contains_key(it));
    let kept: Vec<_> = list.items().filter(|volume| !is_replaced(volume)).collect();
    let mut names = Seen::default();
    for volume in kept {
        volume.get("name").check_name(NameRule::Label);
        let name = volume.get("name");
        names.check_text(name);
        volumes.add(name, !volume.get("persistentVolumeClaim").is_absent() || !volume.get("ephemeral").is_absent());
        check_source(volume);
    }
    volumes
}

fn check_source(volume: Field) {
    // Before 1.35, the server drops an image unless a feature gate is on.
    let is_source = |key: &str| key != "name" && (key != "image" || volume.version().is_at_least(35));
    let mut first = None;
    for (key, source) in volume.entries().filter(|&(key, source)| is_source(key) && source.exists()) {
        if let Some(first) = first.replace(key) {
            return source.invalid(format_args!("is not allowed beside `{first}`; give the volume one source"));
        }
        match key {
            "emptyDir" => source.get("sizeLimit").check_not_negative(),
            "secret" => check_files(source, "secretName", &mut None),
            "configMap" => check_files(source, "name", &mut None),
            "downwardAPI" => check_downward_files(source, &mut None),
            "projected" => check_projection(source),
            "ephemeral" => check_claim_template(source.get("volumeClaimTemplate").require()),
            "gitRepo" => paths::check_relative(source.get("directory")),
            "image" => source.get("pullPolicy").check_one_of(&["Always", "IfNotPresent", "Never"]),
            "csi" if source.get("nodePublishSecretRef").exists() => {
                source.at(&["nodePublishSecretRef", "name"]).require_name(NameRule::Subdomain);
            }
            _ => {}
        }
        volume_plugins::check_volume_plugins(key, source);
    }
}

/// The paths of a projection's files, which must differ. Other volumes may repeat one.
type Taken<'a> = Option<Seen<&'a str>>;

fn check_files<'a>(source: Field<'a>, name_key: &'a str, taken: &mut Taken<'a>) {
    source.get(name_key).require();
    check_mode(source.get("defaultMode"));
    for file in source.get("items").items() {
        check_file(file, taken);
    }
}

fn check_downward_files<'a>(source: Field<'a>, taken: &mut Taken<'a>) {
    check_mode(source.get("defaultMode"));
    for file in source.get("items").items() {
        check_file(file, taken);
        file.require_exactly_one(&["fieldRef", "resourceFieldRef"]);
        env::check_field_reference(file.get("fieldRef"), FIELDS_FOR_FILES);
        let resource = file.get("resourceFieldRef");
        if resource.exists() {
            resource.get("containerName").require();
            env::check_resource_reference(resource);
        }
    }
}

fn check_file<'a>(file: Field<'a>, taken: &mut Taken<'a>) {
    paths::check_file_in_volume(file.get("path"));
    check_mode(file.get("mode"));
    if let Some(taken) = taken {
        taken.check_text(file.get("path"));
    }
}

fn check_mode(mode: Field) {
    if mode.integer().is_some_and(|mode| !(0..=0o777).contains(&mode)) {
        mode.expected("permissions in octal with a leading zero, such as 0644, or in decimal up to 511");
    }
}

fn check_projection(projection: Field) {
    check_mode(projection.get("defaultMode"));
    let mut taken = Some(Seen::default());
    for entry in projection.get("sources").items() {
        entry.check_at_most_one(&["secret", "configMap", "downwardAPI", "serviceAccountToken"]);
        for (key, source) in entry.entries().filter(|(_, source)| source.exists()) {
            match key {
                "secret" | "configMap" => check_files(source, "name", &mut taken),
                "downwardAPI" => check_downward_files(source, &mut taken),
                "serviceAccountToken" => {
                    source.get("expirationSeconds").check_between(600, 1 << 32);
                    paths::check_file_in_volume(source.get("path"));
                }
                _ => {}
            }
        }
    }
}

fn check_claim_template(template: Field) {
    let metadata = template.get("metadata");
    metadata::check_labels_and_annotations(metadata);
    for (key, value) in metadata.entries() {
        if !matches!(key, "labels" | "annotations") && value.integer() != Some(0) {
            value.forbid("here, where only `labels` and `annotations` are");
        }
    }
    claims::check_spec(template.get("spec"));
}
