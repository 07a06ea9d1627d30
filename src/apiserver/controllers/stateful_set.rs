//! A StatefulSet's first Pod, and its claims.

use rustc_hash::FxHashSet;
use serde_json::json;

use super::object::{Object, name_of};
use super::{CLAIM, HASH, TEMPLATE};
use crate::apiserver::Request;
use crate::yaml::{Path, View};

const ACCOUNT: &str = "statefulset-controller";

pub fn claims_and_pod<'a>(set: &Request<'a>) -> Vec<Request<'a>> {
    let spec = set.object.view().get("spec").unwrap_or(View::NULL);
    let ordinal = spec.below(&["ordinals", "start"]).and_then(View::spelling).unwrap_or("0");
    let pod_name = format!("{}-{ordinal}", name_of(set));
    let claim_templates = spec.get("volumeClaimTemplates").unwrap_or(View::NULL);
    let volume_names: Vec<&str> = claim_templates.items().map(|claim| claim.text_at(&["metadata", "name"])).collect();

    let mut requests = Vec::new();
    for (index, volume) in volume_names.iter().enumerate() {
        let path = Path::from(["spec", "volumeClaimTemplates"]).join(index);
        let Some(mut claim) = Object::from_template(set, CLAIM, &path) else { continue };
        claim.set(["metadata", "name"], format!("{volume}-{pod_name}"));
        for (key, value) in spec.below(&["selector", "matchLabels"]).unwrap_or(View::NULL).entries() {
            claim.label(key, value.spelling().unwrap_or_default());
        }
        requests.push(claim.sent_by(ACCOUNT));
    }

    if let Some(mut pod) = super::pod(set, &TEMPLATE.into()) {
        pod.set(["metadata", "name"], pod_name.as_str());
        pod.label("apps.kubernetes.io/pod-index", ordinal);
        pod.label("controller-revision-hash", &format!("{}-{HASH}", name_of(set)));
        pod.label("statefulset.kubernetes.io/pod-name", &pod_name);
        pod.set(["spec", "hostname"], pod_name.as_str());
        pod.set(["spec", "subdomain"], spec.text_at(&["serviceName"]));
        mount_claims(&mut pod, &volume_names, &pod_name);
        requests.push(pod.sent_by(ACCOUNT));
    }
    requests
}

/// Each claim becomes a volume ahead of the template's own, and hides the one of its name.
fn mount_claims(pod: &mut Object, names: &[&str], pod_name: &str) {
    let volumes = Path::from(["spec", "volumes"]);
    let hidden: FxHashSet<&str> = names.iter().copied().collect();
    pod.value_mut().retain(&volumes, |_, volume| volume.str_at("name").is_none_or(|name| !hidden.contains(name)));
    for (index, name) in names.iter().enumerate() {
        let volume = json!({"name": name, "persistentVolumeClaim": {"claimName": format!("{name}-{pod_name}")}});
        _ = pod.value_mut().insert(&volumes, index, volume.into());
    }
}
