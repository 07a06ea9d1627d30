//! A stub spends its time in the record, where no rename reaches it, so its references are checked when it comes back.

use super::codes;
use super::pod::{self, Role};
use super::pod_template::InputTemplate;
use super::stub::ImageStub;
use crate::wording::listed_up_to;
use crate::{Cursor, Draft, Outcome, Package, Problem};

/// The keys from a container to each name of a resource, and that resource's kind.
const REFERENCES: [(&[&str], &str); 4] = [
    (&["env", "valueFrom", "configMapKeyRef", "name"], "ConfigMap"),
    (&["env", "valueFrom", "secretKeyRef", "name"], "Secret"),
    (&["envFrom", "configMapRef", "name"], "ConfigMap"),
    (&["envFrom", "secretRef", "name"], "Secret"),
];

/// Follows the renames that kustomize or kpt have noted, and warns of the names that lead nowhere.
pub fn refresh(
    draft: &mut Draft,
    template: &InputTemplate,
    stubs: &[ImageStub],
    package: &Package,
    outcome: &Outcome,
) -> Result<(), Problem> {
    if stubs.is_empty() {
        return Ok(());
    }
    let spec = draft.at(template.spec.path());
    let volumes = template.volume_names(&spec);
    let (mut renames, mut missing) = (Vec::new(), Vec::new());
    let is_back = Role::ALL.map(|role| stubs.iter().any(|stub| stub.role() == Some(role)));
    for container in pod::containers(&spec).into_iter().filter(|container| is_back[container.role as usize]) {
        for (keys, kind) in REFERENCES {
            container.cursor.walk(keys, &mut |field: Result<Cursor, Problem>| {
                let Ok(field) = field else { return };
                let Some(name) = field.as_str() else { return };
                match &package.find("", kind, Some(template.resource.namespace()), name)[..] {
                    [first, others @ ..] if others.iter().all(|other| other.name() == first.name()) => {
                        if first.name() != name {
                            renames.push((field.path().clone(), first.name()));
                        }
                    }
                    _ => missing.push(format!("the {kind} {name:?}")),
                }
            });
        }
        let unknown = pod::mounted(&container.cursor).filter(|name| !volumes.contains(name));
        missing.extend(unknown.map(|name| format!("the volume {name:?}")));
    }
    for (path, name) in renames {
        draft.set(&path, name)?;
    }
    if !missing.is_empty() {
        let message = format!(
            "the container that gave the sidecar's image is back as you wrote it, and names {}, \
             which the package lacks; correct what was renamed since, or delete the container",
            listed_up_to(10, missing, ", ")
        );
        outcome.report(template.spec.warning(codes::STALE_STUB, message));
    }
    Ok(())
}
