//! Carrying out a plan: the containers and volumes, as the webhook writes them.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::hand_edits::LastContainer;
use super::options::Options;
use super::plan::{Mount, Planner, SidecarPlan};
use super::pod::{self, ContainerList, NOBODY, Role};
use super::pod_template::InputTemplate;
use super::record::Injection;
use super::stub::Handover;
use super::undo::Undone;
use crate::{Draft, Problem, Value};

pub fn inject(
    draft: &mut Draft,
    template: &InputTemplate,
    plan: SidecarPlan,
    undone: &Undone,
    planner: &Planner,
) -> Result<Injection, Problem> {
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
    let proxy = draft.at(&list).items().position(|container| pod::is_named(&container, pod::MESH_PROXY));
    let mut index = proxy.map_or(0, |proxy| proxy + 1);
    let mut wrote = BTreeMap::new();
    for (role, handover) in Role::ALL.into_iter().zip(handovers) {
        if injection.list_of(role).is_none() {
            continue;
        }
        let mut container = container(role, &plan, planner.options);
        wrote.insert(role, planner.digests.of(&container));
        if let (Some(last), Some(written)) = (undone.container(role), undone.wrote.get(&role)) {
            let last = LastContainer { role, cursor: &last.cursor, written };
            last.keep_edits(&mut container, template, handover.is_some(), planner.outcome);
        }
        let mut container = Value::from(container);
        if let Some(handover) = handover {
            container = handover.onto(container);
        }
        draft.insert(&list, index, container)?;
        index += 1;
    }

    let volumes = template.field("volumes");
    for (index, volume) in injection.first_volumes().enumerate() {
        draft.insert(&volumes, index, volume)?;
    }
    for volume in injection.last_volumes() {
        draft.insert(&volumes, usize::MAX, volume)?;
    }
    Ok(Injection { wrote, ..plan.injection })
}

fn container(role: Role, plan: &SidecarPlan, options: &Options) -> Json {
    let (is_native, is_sidecar) = (plan.list == ContainerList::InitContainers, role == Role::Sidecar);
    let mut container =
        json!({"name": role.name(), "image": options.image(role), "imagePullPolicy": options.image_pull_policy});
    if is_native {
        container["restartPolicy"] = json!("Always");
    }
    if is_sidecar {
        container["args"] = json!(["--v=5"]);
    }
    let mut env = match &plan.injection.federation {
        Some(federation) if is_sidecar => federation.env(),
        _ => Vec::new(),
    };
    if is_native {
        env.push(json!({"name": "NATIVE_SIDECAR", "value": "TRUE"}));
    }
    if !env.is_empty() {
        container["env"] = env.into();
    }
    let resources = if is_sidecar { &plan.sidecar_resources } else { &plan.prefetch_resources };
    if let Some(resources) = resources.to_json() {
        container["resources"] = resources;
    }
    container["securityContext"] = security_context(is_sidecar && plan.pins_numa);
    container["volumeMounts"] = if is_sidecar { sidecar_mounts(plan) } else { prefetch_mounts(plan) };
    container
}

fn security_context(pins_numa: bool) -> Json {
    let capabilities =
        if pins_numa { json!({"add": ["CAP_SYS_NICE"], "drop": ["ALL"]}) } else { json!({"drop": ["ALL"]}) };
    json!({
        "allowPrivilegeEscalation": false,
        "capabilities": capabilities,
        "readOnlyRootFilesystem": true,
        "runAsGroup": NOBODY,
        "runAsNonRoot": true,
        "runAsUser": NOBODY,
        "seccompProfile": {"type": if pins_numa { "Unconfined" } else { "RuntimeDefault" }},
    })
}

fn sidecar_mounts(plan: &SidecarPlan) -> Json {
    let mut mounts = Vec::new();
    for Mount { volume, path, is_read_only } in &plan.mounts {
        let mut mount = json!({"name": volume, "mountPath": path});
        if *is_read_only {
            mount["readOnly"] = json!(true);
        }
        mounts.push(mount);
    }
    mounts.into()
}

fn prefetch_mounts(plan: &SidecarPlan) -> Json {
    let mount = |name| json!({"name": name, "mountPath": format!("/volumes/{name}"), "readOnly": true});
    plan.prefetched.iter().map(mount).collect()
}
