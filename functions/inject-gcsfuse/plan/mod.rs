//! Deciding what a template gets. Nothing here edits.

mod resources;

use rustc_hash::FxHashSet;
use serde_json::Value as Json;

use self::resources::Resources;
use super::annotations::{CREDENTIALS, MOUNTS, NATIVE, NUMA, boolean};
use super::image::{self, is_image};
use super::options::Options;
use super::pod::{self, ContainerList, DriverContainer, Role, Scratch, TOKEN_VOLUME};
use super::pod_template::InputTemplate;
use super::record::Injection;
use super::storage::{DifferingCopies, PREFETCH_ATTRIBUTE, PodVolume, Prefetch, Storage, VolumeSource};
use super::stub::ImageStub;
use super::undo::Undone;
use super::warnings::unserved_bucket;
use super::workload::Workload;
use super::{codes, token};
use crate::{Cursor, Draft, Outcome, Package, Problem};

pub struct SidecarPlan<'a> {
    /// What to add and remove.
    pub injection: Injection,
    pub list: ContainerList,
    pub has_token: bool,
    pub pins_numa: bool,
    pub sidecar_resources: Resources<'a>,
    pub prefetch_resources: Resources<'a>,
    /// The sidecar's additional mounts.
    pub more_mounts: Vec<Mount<'a>>,
    /// The volumes that the prefetch container mounts.
    pub prefetched: Vec<&'a str>,
}

pub struct Mount<'a> {
    pub volume: &'a str,
    pub path: &'a str,
}

pub struct Planner<'a, 'o> {
    package: &'a Package<'a>,
    storage: Storage<'a>,
    pub options: &'a Options,
    outcome: &'a Outcome<'o>,
}

impl<'a, 'o> Planner<'a, 'o> {
    pub fn new(package: &'a Package<'a>, options: &'a Options, outcome: &'a Outcome<'o>) -> Self {
        Self { package, storage: Storage::new(package), options, outcome }
    }

    /// `None` leaves the template as it is in `draft`, which has given back what was `undone`.
    pub fn plan(
        &self,
        workload: &Workload,
        template: &InputTemplate<'a>,
        undone: &Undone<'a>,
        draft: &Draft,
    ) -> Option<SidecarPlan<'a>> {
        let Self { options, outcome, .. } = *self;
        if !workload.makes_pods {
            return None;
        }
        self.require_none(template.annotations.unquoted())?;
        for warning in template.annotations.misspelt() {
            outcome.report(warning);
        }
        let is_on = outcome.ok(template.annotations.switch())?;
        let (spec, volumes) = (draft.at(template.spec.path()), self.storage.volumes_of(template));
        if !is_on {
            if !workload.is_switch_misplaced
                && let Some(warning) = unserved_bucket(&volumes, &spec)
            {
                outcome.report(warning);
            }
            return None;
        }
        self.require_none(template.wrong_types())?;
        // What kpt's selectors hide may still exist, so its absence takes nothing back.
        let prefetched_unseen = if self.package.is_partial() { undone.prefetched() } else { FxHashSet::default() };
        SwitchedOn { template, spec, volumes, prefetched_unseen, options, outcome }.plan()
    }

    fn require_none(&self, problems: Vec<Problem>) -> Option<()> {
        if problems.is_empty() {
            return Some(());
        }
        for problem in problems {
            self.outcome.report(problem);
        }
        None
    }
}

/// A template that asks for a sidecar.
struct SwitchedOn<'p, 'a, 'o> {
    template: &'p InputTemplate<'a>,
    /// The template's `spec` without what earlier renders added.
    spec: Cursor<'p>,
    volumes: Vec<PodVolume<'a>>,
    /// The volumes that stay prefetched if their claim or PersistentVolume cannot be seen.
    prefetched_unseen: FxHashSet<&'a str>,
    options: &'a Options,
    outcome: &'p Outcome<'o>,
}

impl<'a> SwitchedOn<'_, 'a, '_> {
    /// `None` leaves the template as it is. An error does not stop the planning, so that all are found.
    fn plan(&self) -> Option<SidecarPlan<'a>> {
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
        let [sidecar_resources, prefetch_resources] =
            Role::ALL.map(|role| Resources::of(role, template, options, outcome));
        let volume_names = self.volume_names();
        let more_mounts = self.more_mounts(&volume_names);
        let prefetched = if has_own_prefetch { Vec::new() } else { self.prefetched() };
        outcome.ok(self.check_tmp());

        let roles = if prefetched.is_empty() { vec![Role::Sidecar] } else { Role::ALL.to_vec() };
        let (init_containers, containers) = match list {
            ContainerList::InitContainers => (roles, Vec::new()),
            ContainerList::Containers => (Vec::new(), roles),
        };
        let volumes = Scratch::ALL.into_iter().filter(|scratch| !volume_names.contains(scratch.name())).collect();
        let has_token = audience.is_some();
        let audience = if volume_names.contains(TOKEN_VOLUME) { None } else { audience };
        let pins_numa = template.annotations.get(NUMA).is_some_and(|value| value.eq_ignore_ascii_case("true"));
        let injection = Injection { init_containers, containers, volumes, audience, stubs };
        Some(SidecarPlan {
            injection,
            list,
            has_token,
            pins_numa,
            sidecar_resources,
            prefetch_resources,
            more_mounts,
            prefetched,
        })
    }

    fn report_conflicts(&self) {
        for volume in &self.volumes {
            if let VolumeSource::Ambiguous(DifferingCopies { kind, name }) = volume.source {
                let message = format!(
                    "the volume {:?} leads to several copies of the {kind} {name:?}, and they differ; \
                     make them agree, or keep one",
                    volume.name
                );
                self.outcome.report(volume.cursor.error(codes::CONFLICTING_COPIES, message));
            }
        }
    }

    /// Native sidecars are init containers.
    fn list(&self) -> ContainerList {
        let (annotations, can_be_native) = (&self.template.annotations, self.options.native_sidecar);
        let usual = if can_be_native { ContainerList::InitContainers } else { ContainerList::Containers };
        let Some(value) = annotations.get(NATIVE) else { return usual };
        let fix = match boolean(value) {
            Some(false) => return ContainerList::Containers,
            Some(true) if can_be_native => return usual,
            Some(true) => r#"the option nativeSidecar is false, so change that, or write "false""#,
            None => r#"write "true" or "false""#,
        };
        let message = format!("{NATIVE} is {value:?}, and is ignored; {fix}");
        self.outcome.report(annotations.at(NATIVE).warning(codes::IGNORED_ANNOTATION, message));
        usual
    }

    /// The webhook skips a pod that has a sidecar, so one that needs more than a sidecar must get none.
    fn check_features(&self, list: ContainerList) -> Result<(), Problem> {
        const KEEP: &str = "keep the webhook running, and accept this warning with preadmit.dev/accept";
        let left = |place: &Cursor, reason: String, fix: &str| {
            Err(place
                .warning(codes::LEFT_TO_WEBHOOK, format!("{reason}, so the sidecar is left to the webhook; {fix}")))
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
        if list == ContainerList::Containers && self.template.resource.group() == "ray.io" {
            let reason = "Ray's operator would take a regular sidecar for the Ray container".to_owned();
            return left(&self.template.spec, reason, "use a native sidecar");
        }
        Ok(())
    }

    fn stub(&self, found: &DriverContainer) -> Option<ImageStub> {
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
            self.outcome.report(place.unwrap_or(image).error(codes::INVALID_IMAGE, message));
        }
        let Json::Object(container) = found.cursor.to_json() else { return None };
        Some(ImageStub { list: found.list, index: found.index, container })
    }

    fn volume_names(&self) -> FxHashSet<&str> {
        let claimed = self.template.claim_templates().into_iter().filter_map(|metadata| metadata.str_at("name"));
        let mut names: FxHashSet<&str> = claimed.collect();
        names.extend(self.spec.get("volumes").items().filter_map(|volume| volume.str_at("name")));
        names
    }

    fn more_mounts(&self, volume_names: &FxHashSet<&str>) -> Vec<Mount<'a>> {
        let annotations = &self.template.annotations;
        let read = |entry: &'a str| {
            let fix = match entry.split_once(':').map(|(name, path)| (name.trim(), path.trim())) {
                None => "write VOLUME:/PATH".to_owned(),
                Some((_, path)) if !path.starts_with('/') => "begin its path with /".to_owned(),
                Some((name, _)) if !volume_names.contains(name) => format!("add the volume {name:?} to the pod"),
                Some((volume, path)) => return Some(Mount { volume, path }),
            };
            let message = format!("{MOUNTS} has the entry {entry:?}; {fix}");
            self.outcome.report(annotations.at(MOUNTS).error(codes::INVALID_MOUNT, message));
            None
        };
        let entries = annotations.get(MOUNTS).unwrap_or_default().split(',').map(str::trim);
        entries.filter(|entry| !entry.is_empty()).filter_map(read).collect()
    }

    fn prefetched(&self) -> Vec<&'a str> {
        let is_prefetched = |volume: &&PodVolume| match volume.source {
            VolumeSource::Bucket(bucket) => match bucket.prefetch {
                Prefetch::On => true,
                Prefetch::Off => false,
                Prefetch::Ignored { text } => {
                    let value = text.map_or("not a string".to_owned(), |text| format!("{text:?}"));
                    let message = format!(
                        "{PREFETCH_ATTRIBUTE} of the volume {:?} is {value}, and is ignored; \
                         write \"true\" or \"false\", in quotes",
                        volume.name
                    );
                    self.outcome.report(volume.cursor.warning(codes::IGNORED_ATTRIBUTE, message));
                    false
                }
            },
            VolumeSource::Unseen => self.prefetched_unseen.contains(volume.name),
            VolumeSource::OtherDriver | VolumeSource::Ambiguous(_) => false,
        };
        self.volumes.iter().filter(is_prefetched).map(|volume| volume.name).collect()
    }

    /// The node driver reaches the sidecar through a socket in this volume, which it seeks among the `emptyDir`s.
    fn check_tmp(&self) -> Result<(), Problem> {
        let name = Scratch::Tmp.name();
        let others = self.template.spec.get("volumes").items().filter(|volume| !pod::is_empty_dir(volume));
        match others.chain(self.template.claim_templates()).find(|volume| pod::is_named(volume, name)) {
            Some(volume) => Err(volume.error(
                codes::INVALID_TMP_VOLUME,
                format!("the volume {name} must be an emptyDir for buckets to mount; make it one, or remove it"),
            )),
            None => Ok(()),
        }
    }
}
