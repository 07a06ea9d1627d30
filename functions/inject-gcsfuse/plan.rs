//! Deciding what a template that is switched on gets. Nothing here edits.

use crate::{Cursor, Outcome, Problem};
use rustc_hash::FxHashSet;
use serde_json::Value as Json;

use super::annotations::{CREDENTIALS, MOUNTS, NATIVE, NUMA, boolean};
use super::image::{self, is_image};
use super::options::Options;
use super::pod::{self, Container, List, Role, Scratch, TOKEN_VOLUME};
use super::record::{Injection, Stub};
use super::sizes::Sizes;
use super::storage::{Conflict, PREFETCH_ATTRIBUTE, Source, Volume};
use super::template::Template;
use super::token;

pub struct Plan<'a> {
    /// What to add and remove.
    pub injection: Injection,
    pub list: List,
    pub has_token: bool,
    pub pins_numa: bool,
    pub sidecar_sizes: Sizes<'a>,
    pub prefetch_sizes: Sizes<'a>,
    /// The volume and the path of each of the sidecar's additional mounts.
    pub more_mounts: Vec<(&'a str, &'a str)>,
    /// The volumes that the prefetch container mounts.
    pub prefetched: Vec<&'a str>,
}

pub struct Planner<'p, 'a, 'o> {
    pub template: &'p Template<'a>,
    /// The template's `spec` without what earlier renders added.
    pub spec: Cursor<'p>,
    pub volumes: Vec<Volume<'a>>,
    /// The volumes that stay prefetched if their claim or PersistentVolume cannot be seen.
    pub prefetched_unseen: FxHashSet<&'a str>,
    pub options: &'a Options,
    pub outcome: &'p Outcome<'o>,
}

impl<'a> Planner<'_, 'a, '_> {
    /// `None` leaves the template as it is. An error does not stop the planning, so that all are found.
    pub fn plan(&self) -> Option<Plan<'a>> {
        let Self { template, options, outcome, .. } = *self;
        if pod::is_injected(&self.spec) {
            return None;
        }
        self.report_conflicts();
        let list = self.list();
        outcome.ok(self.check_features(list))?;
        let audience = outcome.ok(token::audience(template, &self.volumes, options))?;

        let containers = pod::containers(&self.spec);
        let has_own_prefetch = containers.iter().any(|found| found.role == Role::Prefetch && found.is_complete());
        let stubs = containers.iter().filter(|found| found.role == Role::Sidecar || !has_own_prefetch);
        let stubs = stubs.filter_map(|found| self.stub(found)).collect();
        let [sidecar_sizes, prefetch_sizes] = Role::ALL.map(|role| Sizes::of(role, template, options, outcome));
        let volume_names = self.volume_names();
        let more_mounts = self.more_mounts(&volume_names);
        let prefetched = if has_own_prefetch { Vec::new() } else { self.prefetched() };
        outcome.ok(self.check_tmp());

        let roles = if prefetched.is_empty() { vec![Role::Sidecar] } else { Role::ALL.to_vec() };
        let (init_containers, containers) = match list {
            List::InitContainers => (roles, Vec::new()),
            List::Containers => (Vec::new(), roles),
        };
        let volumes = Scratch::ALL.into_iter().filter(|scratch| !volume_names.contains(scratch.name())).collect();
        let has_token = audience.is_some();
        let audience = audience.filter(|_| !volume_names.contains(TOKEN_VOLUME));
        let pins_numa = template.annotations.get(NUMA).is_some_and(|value| value.eq_ignore_ascii_case("true"));
        let injection = Injection { init_containers, containers, volumes, audience, stubs };
        Some(Plan { injection, list, has_token, pins_numa, sidecar_sizes, prefetch_sizes, more_mounts, prefetched })
    }

    fn report_conflicts(&self) {
        for volume in &self.volumes {
            if let Source::Conflict(Conflict { kind, name }) = volume.source {
                let message = format!(
                    "the volume {:?} leads to several copies of the {kind} {name:?}, and they differ; \
                     make them agree, or keep one",
                    volume.name
                );
                self.outcome.report(volume.cursor.error("conflicting-copies", message));
            }
        }
    }

    /// Native sidecars are init containers.
    fn list(&self) -> List {
        let (annotations, can_be_native) = (&self.template.annotations, self.options.native_sidecar);
        let usual = if can_be_native { List::InitContainers } else { List::Containers };
        let Some(value) = annotations.get(NATIVE) else { return usual };
        let fix = match boolean(value) {
            Some(false) => return List::Containers,
            Some(true) if can_be_native => return usual,
            Some(true) => r#"the option nativeSidecar is false, so change that, or write "false""#,
            None => r#"write "true" or "false""#,
        };
        let message = format!("{NATIVE} is {value:?}, and is ignored; {fix}");
        self.outcome.report(annotations.at(NATIVE).warning("ignored-annotation", message));
        usual
    }

    /// The webhook skips a pod that has a sidecar, so one that needs more than a sidecar must get none.
    fn check_features(&self, list: List) -> Result<(), Problem> {
        const KEEP: &str = "keep the webhook running, and accept this warning with preadmit.dev/accept";
        let left = |place: &Cursor, reason: String, fix: &str| {
            Err(place.warning("left-to-webhook", format!("{reason}, so the sidecar is left to the webhook; {fix}")))
        };
        let annotations = &self.template.annotations;
        if annotations.get(CREDENTIALS).is_some_and(|name| !name.is_empty()) {
            return left(&annotations.at(CREDENTIALS), format!("{CREDENTIALS} is read in the cluster"), KEEP);
        }
        if let Some((volume, class)) = self.volumes.iter().find_map(|volume| Some((volume, volume.profile?))) {
            return left(
                &volume.cursor,
                format!("the volume {:?} has the storage profile {class:?}", volume.name),
                KEEP,
            );
        }
        if let Some(volume) = self.volumes.iter().find(|volume| volume.bucket().is_some_and(|bucket| bucket.is_shared))
        {
            return left(&volume.cursor, format!("the volume {:?} is a sharedMount", volume.name), KEEP);
        }
        if list == List::Containers && self.template.resource.group() == "ray.io" {
            let reason = "Ray's operator would take a regular sidecar for the Ray container".to_owned();
            return left(&self.template.spec, reason, "use a native sidecar");
        }
        Ok(())
    }

    fn stub(&self, found: &Container) -> Option<Stub> {
        let image = found.cursor.get("image");
        if !image.as_str().is_some_and(is_image) {
            let fault = match (image.as_str(), image.exists()) {
                (Some(text), _) => format!("has the image {text:?}"),
                (None, true) => "has an image that is not a string".to_owned(),
                (None, false) => "has no image".to_owned(),
            };
            let message = format!("the container {} {fault}; write one as {}", found.role.name(), image::FORM);
            // Taking back an earlier render moves containers, and the user looks at the input.
            let written = pod::containers(&self.template.spec).into_iter().filter(|own| own.role == found.role);
            let place = written.map(|own| own.cursor.get("image")).find(|own| own.equals(&image));
            self.outcome.report(place.unwrap_or(image).error("invalid-image", message));
        }
        let Json::Object(container) = found.cursor.to_json() else { return None };
        Some(Stub { list: found.list, index: found.index, container })
    }

    fn volume_names(&self) -> FxHashSet<&str> {
        let claimed = self.template.claim_templates().filter_map(|metadata| metadata.str_at("name"));
        let mut names: FxHashSet<&str> = claimed.collect();
        names.extend(self.spec.get("volumes").items().filter_map(|volume| volume.str_at("name")));
        names
    }

    fn more_mounts(&self, volume_names: &FxHashSet<&str>) -> Vec<(&'a str, &'a str)> {
        let annotations = &self.template.annotations;
        let read = |entry: &'a str| {
            let fix = match entry.split_once(':').map(|(name, path)| (name.trim(), path.trim())) {
                None => "write VOLUME:/PATH".to_owned(),
                Some((_, path)) if !path.starts_with('/') => "begin its path with /".to_owned(),
                Some((name, _)) if !volume_names.contains(name) => format!("add the volume {name:?} to the pod"),
                Some(mount) => return Some(mount),
            };
            let message = format!("{MOUNTS} has the entry {entry:?}; {fix}");
            self.outcome.report(annotations.at(MOUNTS).error("invalid-mount", message));
            None
        };
        let entries = annotations.get(MOUNTS).unwrap_or_default().split(',').map(str::trim);
        entries.filter(|entry| !entry.is_empty()).filter_map(read).collect()
    }

    fn prefetched(&self) -> Vec<&'a str> {
        let is_prefetched = |volume: &&Volume| match volume.source {
            Source::Bucket(bucket) => bucket.prefetch.unwrap_or_else(|value| {
                let value = value.map_or("not a string".to_owned(), |text| format!("{text:?}"));
                let message = format!(
                    "{PREFETCH_ATTRIBUTE} of the volume {:?} is {value}, and is ignored; \
                     write \"true\" or \"false\", in quotes",
                    volume.name
                );
                self.outcome.report(volume.cursor.warning("ignored-attribute", message));
                false
            }),
            Source::Unseen => self.prefetched_unseen.contains(volume.name),
            Source::OtherDriver | Source::Conflict(_) => false,
        };
        self.volumes.iter().filter(is_prefetched).map(|volume| volume.name).collect()
    }

    /// The node driver reaches the sidecar through a socket in this volume, which it seeks among the `emptyDir`s.
    fn check_tmp(&self) -> Result<(), Problem> {
        let name = Scratch::Tmp.name();
        let others = self.template.spec.get("volumes").items().filter(|volume| !pod::is_empty_dir(volume));
        match others.chain(self.template.claim_templates()).find(|volume| pod::is_named(volume, name)) {
            Some(volume) => Err(volume.error(
                "invalid-tmp-volume",
                format!("the volume {name} must be an emptyDir for buckets to mount; make it one, or remove it"),
            )),
            None => Ok(()),
        }
    }
}
