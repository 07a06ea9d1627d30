//! Deciding what a template that asks for a sidecar gets.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::resources::Resources;
use super::{SidecarPlan, left_to_webhook, mounts, token};
use crate::functions::inject_gcsfuse::annotations::{NATIVE, NUMA, boolean};
use crate::functions::inject_gcsfuse::federation::Federation;
use crate::functions::inject_gcsfuse::image::{self, is_image};
use crate::functions::inject_gcsfuse::options::Options;
use crate::functions::inject_gcsfuse::pod::{self, ContainerList, DriverContainer, Role, Scratch, TOKEN_VOLUME};
use crate::functions::inject_gcsfuse::pod_template::InputTemplate;
use crate::functions::inject_gcsfuse::record::Injection;
use crate::functions::inject_gcsfuse::storage::{
    DifferingCopies, PREFETCH_ATTRIBUTE, PodVolume, Prefetch, VolumeSource,
};
use crate::functions::inject_gcsfuse::stub::ImageStub;
use crate::functions::inject_gcsfuse::{codes, warnings};
use crate::resource::copies_differ;
use crate::{Cursor, Outcome, Package, Problem};

pub struct SwitchedOn<'p, 'a, 'o> {
    pub template: &'p InputTemplate<'a>,
    /// The template's `spec` without what earlier renders added.
    pub spec: Cursor<'p>,
    pub volumes: Vec<PodVolume<'a>>,
    pub package: &'a Package<'a>,
    pub options: &'a Options,
    pub outcome: &'p Outcome<'o>,
}

impl<'a> SwitchedOn<'_, 'a, '_> {
    /// `None` leaves the template as it is. An error does not stop the planning, so that all are found.
    pub fn plan(&self, federation: Result<Option<Federation>, Problem>) -> Option<SidecarPlan<'a>> {
        let Self { template, options, outcome, .. } = *self;
        self.report_conflicts();
        let list = self.list();
        outcome.ok(self.check_knative())?;
        let mut federation = outcome.ok(federation)?;
        outcome.ok(self.check_features(list))?;
        outcome.ok(self.check_unseen_volumes())?;
        let audience = outcome.ok(token::audience(template, &self.volumes, options))?;
        if let Some(warning) = warnings::before_injected_sidecar(template, &self.volumes, list) {
            outcome.report(warning);
        }

        let containers = pod::containers(&self.spec);
        let has_own_prefetch = containers.iter().any(|found| found.role == Role::Prefetch && found.is_complete());
        let stubs = containers.iter().filter(|found| found.role == Role::Sidecar || !has_own_prefetch);
        let stubs = stubs.filter_map(|found| self.stub(found)).collect();
        let [sidecar_resources, prefetch_resources] =
            Role::ALL.map(|role| Resources::of(role, template, options, outcome));
        let volume_names = template.volume_names(&self.spec);
        let mounts = mounts::of_sidecar(template, audience.is_some(), federation.as_ref(), &volume_names, outcome);
        let prefetched = if has_own_prefetch { Vec::new() } else { self.prefetched() };
        outcome.ok(self.check_tmp());

        let roles = if prefetched.is_empty() { vec![Role::Sidecar] } else { Role::ALL.to_vec() };
        let (init_containers, containers) = match list {
            ContainerList::InitContainers => (roles, Vec::new()),
            ContainerList::Containers => (Vec::new(), roles),
        };
        let volumes = Scratch::ALL.into_iter().filter(|scratch| !volume_names.contains(scratch.name())).collect();
        if let Some(federation) = &mut federation {
            let needed = federation.needed_volumes().iter().copied();
            federation.volumes = needed.filter(|volume| !volume_names.contains(volume.name())).collect();
        }
        let audience = if volume_names.contains(TOKEN_VOLUME) { None } else { audience };
        let pins_numa = template.annotations.get(NUMA).is_some_and(|value| value.eq_ignore_ascii_case("true"));
        let injection =
            Injection { init_containers, containers, volumes, audience, federation, stubs, wrote: BTreeMap::new() };
        Some(SidecarPlan { injection, list, pins_numa, sidecar_resources, prefetch_resources, mounts, prefetched })
    }

    fn report_conflicts(&self) {
        for volume in &self.volumes {
            if let VolumeSource::Ambiguous(DifferingCopies { kind, name }) = volume.source {
                let part = format!("what the volume {:?} needs", volume.name);
                let message = copies_differ(format_args!("the {kind} {name:?}"), &part);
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

    fn check_knative(&self) -> Result<(), Problem> {
        if self.template.resource.group() != "serving.knative.dev" {
            return Ok(());
        }
        Err(left_to_webhook(&self.template.spec, "Knative refuses the sidecar's fields in its templates", None))
    }

    fn check_features(&self, list: ContainerList) -> Result<(), Problem> {
        for volume in &self.volumes {
            if let Some(class) = volume.profile {
                let reason = format!("the volume {:?} has the storage profile {class:?}", volume.name);
                return Err(left_to_webhook(&volume.cursor, &reason, None));
            }
        }
        for volume in &self.volumes {
            if volume.bucket().is_some_and(|bucket| bucket.is_shared) {
                let reason = format!("the volume {:?} is a sharedMount", volume.name);
                return Err(left_to_webhook(&volume.cursor, &reason, None));
            }
        }
        if list == ContainerList::Containers && self.template.resource.group() == "ray.io" {
            let reason = "Ray's operator would take a regular sidecar for the Ray container";
            return Err(left_to_webhook(&self.template.spec, reason, Some("use a native sidecar")));
        }
        Ok(())
    }

    /// A volume that is not in view may ask for prefetching, a profile or a shared mount.
    fn check_unseen_volumes(&self) -> Result<(), Problem> {
        for volume in &self.volumes {
            if let Some(unseen) = volume.unseen() {
                let through = volume.cursor.get("persistentVolumeClaim").str_at("claimName").unwrap_or_default();
                let through =
                    if through == unseen.name { String::new() } else { format!(" through the claim {through:?}") };
                let reason =
                    format!("the volume {:?} leads{through} to {unseen}, which is not in the package", volume.name);
                let warning = left_to_webhook(&volume.cursor, &reason, Some(self.package.how_to_add()));
                return Err(warning.about_missing(unseen.kind, unseen.namespace, unseen.name));
            }
        }
        Ok(())
    }

    fn stub(&self, found: &DriverContainer) -> Option<ImageStub> {
        let image = found.cursor.get("image");
        if !image.as_str().is_some_and(is_image) {
            let reason = match (image.as_str(), image.exists()) {
                (Some(text), _) => format!("has the image {text:?}"),
                (None, true) => "has an image that is not a string".to_owned(),
                (None, false) => "has no image".to_owned(),
            };
            let message = format!("the container {} {reason}; write one as {}", found.role.name(), image::FORM);
            // Taking back an earlier render moves containers, and the user looks at the input.
            let written = pod::containers(&self.template.spec).into_iter().filter(|own| own.role == found.role);
            let place = written.map(|own| own.cursor.get("image")).find(|own| own.equals(&image));
            self.outcome.report(place.unwrap_or(image).error(codes::INVALID_IMAGE, message));
        }
        let Json::Object(container) = found.cursor.to_json() else { return None };
        Some(ImageStub { list: found.list, index: found.index, container })
    }

    fn prefetched(&self) -> Vec<&'a str> {
        let mut names = Vec::new();
        for volume in &self.volumes {
            let Some(bucket) = volume.bucket() else { continue };
            if let Prefetch::Ignored { text } = bucket.prefetch {
                self.outcome.report(ignored_attribute(volume, text));
            }
            if bucket.prefetch == Prefetch::On {
                names.push(volume.name);
            }
        }
        names
    }

    /// The node driver reaches the sidecar through a socket in this volume, which it seeks among the `emptyDir`s.
    fn check_tmp(&self) -> Result<(), Problem> {
        let name = Scratch::Tmp.name();
        let others = self.template.spec.get("volumes").items().filter(|volume| !pod::is_empty_dir(volume));
        let claims = self.template.claim_templates().into_iter().map(|claim| claim.get("metadata"));
        match others.chain(claims).find(|volume| pod::is_named(volume, name)) {
            Some(volume) => Err(volume.error(
                codes::INVALID_TMP_VOLUME,
                format!("the volume {name} must be an emptyDir for buckets to mount; make it one, or remove it"),
            )),
            None => Ok(()),
        }
    }
}

fn ignored_attribute(volume: &PodVolume, text: Option<&str>) -> Problem {
    let value = text.map_or("not a string".to_owned(), |text| format!("{text:?}"));
    let message = format!(
        "{PREFETCH_ATTRIBUTE} of the volume {:?} is {value}, and is ignored; write \"true\" or \"false\", in quotes",
        volume.name
    );
    volume.cursor.warning(codes::IGNORED_ATTRIBUTE, message)
}
