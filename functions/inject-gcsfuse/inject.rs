//! Carrying out a plan: the containers and volumes, as the webhook writes them.

use preadmit::{Draft, Problem, Value};
use serde_json::json;

use crate::options::Options;
use crate::plan::Plan;
use crate::pod::{self, List, NOBODY, Role, Scratch, TOKEN_VOLUME};
use crate::record::Injection;
use crate::template::Template;
use crate::token;

pub fn inject(draft: &mut Draft, template: &Template, plan: Plan, options: &Options) -> Result<Injection, Problem> {
    let injection = &plan.injection;
    // The stub's own value moves, so that a comment on it, such as a kpt setter, moves too.
    let images = Role::ALL.map(|role| {
        let stub = injection.stub_of(role)?;
        draft.take(&template.field(stub.list.key()).join(stub.index).join("image"))
    });
    for stub in injection.stubs.iter().rev() {
        draft.take(&template.field(stub.list.key()).join(stub.index));
    }

    let list = template.field(plan.list.key());
    // The sidecar's traffic may go through the mesh, so the proxy has to start before it.
    let proxy = draft.at(&list).items().position(|container| pod::is_named(&container, "istio-proxy"));
    let added = Role::ALL.into_iter().zip(images).filter(|&(role, _)| injection.list_of(role).is_some());
    for (index, (role, image)) in (proxy.map_or(0, |proxy| proxy + 1)..).zip(added) {
        let image = image.unwrap_or_else(|| options.image(role).into());
        draft.insert(&list, index, container(role, image, &plan, options))?;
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

fn container<'a>(role: Role, image: Value<'a>, plan: &Plan, options: &Options) -> Value<'a> {
    let (is_native, is_sidecar) = (plan.list == List::InitContainers, role == Role::Sidecar);
    let sizes = if is_sidecar { &plan.sidecar_sizes } else { &plan.prefetch_sizes };
    let native_flag = || Value::map([("name", "NATIVE_SIDECAR".into()), ("value", "TRUE".into())]);
    map_of_present([
        ("name", Some(role.name().into())),
        ("image", Some(image)),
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
