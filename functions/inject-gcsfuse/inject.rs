//! Carrying out a plan: the containers and volumes, as the webhook writes them.

use crate::{Draft, Problem, Value};
use serde_json::json;

use super::handover::Handover;
use super::options::Options;
use super::plan::Plan;
use super::pod::{self, List, NOBODY, Role, Scratch, TOKEN_VOLUME};
use super::record::Injection;
use super::template::Template;
use super::token;

pub fn inject(draft: &mut Draft, template: &Template, plan: Plan, options: &Options) -> Result<Injection, Problem> {
    let injection = &plan.injection;
    // Of several stubs of one name, the first has the say.
    let mut handovers = [None, None];
    for stub in injection.stubs.iter().rev() {
        let handover = Handover::take(draft, &template.field(stub.list.key()).join(stub.index));
        if let Some(role) = stub.role() {
            handovers[role as usize] = handover;
        }
    }

    let list = template.field(plan.list.key());
    // The sidecar's traffic may go through the mesh, so the proxy has to start before it.
    let proxy = draft.at(&list).items().position(|container| pod::is_named(&container, "istio-proxy"));
    let added = Role::ALL.into_iter().zip(handovers).filter(|&(role, _)| injection.list_of(role).is_some());
    for (index, (role, handover)) in (proxy.map_or(0, |proxy| proxy + 1)..).zip(added) {
        let container = handover.into_iter().fold(container(role, &plan, options), |it, from| from.onto(it));
        draft.insert(&list, index, container)?;
    }

    let volumes = template.field("volumes");
    for (index, scratch) in injection.volumes.iter().enumerate() {
        draft.insert(&volumes, index, scratch_volume(*scratch))?;
    }
    if let Some(audience) = &injection.audience {
        draft.insert(&volumes, usize::MAX, token::volume(audience))?;
    }
    Ok(plan.injection)
}

pub fn scratch_volume(scratch: Scratch) -> Value<'static> {
    Value::map([("name", scratch.name().into()), ("emptyDir", json!({}).into())])
}

fn container(role: Role, plan: &Plan, options: &Options) -> Value<'static> {
    let (is_native, is_sidecar) = (plan.list == List::InitContainers, role == Role::Sidecar);
    let sizes = if is_sidecar { &plan.sidecar_sizes } else { &plan.prefetch_sizes };
    let native_flag = || Value::map([("name", "NATIVE_SIDECAR".into()), ("value", "TRUE".into())]);
    map_of_present([
        ("name", Some(role.name().into())),
        ("image", Some(options.image(role).into())),
        ("imagePullPolicy", Some(json!(options.image_pull_policy).into())),
        ("restartPolicy", is_native.then(|| "Always".into())),
        ("args", is_sidecar.then(|| Value::list(["--v=5".into()]))),
        ("env", is_native.then(|| Value::list([native_flag()]))),
        ("resources", (!sizes.is_empty()).then(|| sizes.to_value())),
        ("securityContext", Some(security_context(is_sidecar && plan.pins_numa))),
        ("volumeMounts", Some(if is_sidecar { sidecar_mounts(plan) } else { prefetch_mounts(plan) })),
    ])
}

fn security_context(pins_numa: bool) -> Value<'static> {
    let added = pins_numa.then(|| Value::list(["CAP_SYS_NICE".into()]));
    Value::map([
        ("allowPrivilegeEscalation", json!(false).into()),
        ("capabilities", map_of_present([("add", added), ("drop", Some(Value::list(["ALL".into()])))])),
        ("readOnlyRootFilesystem", json!(true).into()),
        ("runAsGroup", json!(NOBODY).into()),
        ("runAsNonRoot", json!(true).into()),
        ("runAsUser", json!(NOBODY).into()),
        ("seccompProfile", Value::map([("type", if pins_numa { "Unconfined" } else { "RuntimeDefault" }.into())])),
    ])
}

fn sidecar_mounts(plan: &Plan) -> Value<'static> {
    let scratch = Scratch::ALL.map(|scratch| (scratch.name(), scratch.mount_path()));
    let own = scratch.into_iter().chain(plan.has_token.then_some((TOKEN_VOLUME, "/gcsfuse-sa-token")));
    let own = own.map(|(name, path)| Value::map([("name", name.into()), ("mountPath", path.into())]));
    Value::list(own.chain(plan.more_mounts.iter().map(|(name, path)| read_only_mount(name, path))))
}

fn prefetch_mounts(plan: &Plan) -> Value<'static> {
    Value::list(plan.prefetched.iter().map(|name| read_only_mount(name, &format!("/volumes/{name}"))))
}

fn read_only_mount(name: &str, path: &str) -> Value<'static> {
    Value::map([("name", name.into()), ("mountPath", path.into()), ("readOnly", json!(true).into())])
}

fn map_of_present<'a, const N: usize>(entries: [(&str, Option<Value<'a>>); N]) -> Value<'a> {
    Value::map(entries.into_iter().filter_map(|(key, value)| Some((key, value?))))
}
