//! What Kubernetes' controllers create for a workload, each as a request of its own.

mod daemon_set;
mod object;
mod stateful_set;

use self::object::{Object, name_of};
use super::{Request, User};
use crate::resource::Resource;
use crate::yaml::{Path, Shape, Value, View};

/// Stands for a hash, at its greatest length.
const HASH: &str = "xxxxxxxxxx";
const UID: &str = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
const TEMPLATE: [&str; 2] = ["spec", "template"];

const POD: [&str; 2] = ["v1", "Pod"];
const CLAIM: [&str; 2] = ["v1", "PersistentVolumeClaim"];

/// The requests that directly follow from the object of `owner`. Of many replicas, the first stands for all.
pub fn made_by<'a>(owner: &Request<'a>) -> Vec<Request<'a>> {
    // The pods of a cluster-scoped resource go to a namespace that it does not state.
    if owner.namespace.is_none() {
        return Vec::new();
    }
    let made = match (owner.group, owner.kind) {
        ("apps", "Deployment") => replica_set(owner),
        ("apps", "ReplicaSet") => pod(owner, &TEMPLATE.into()).map(|pod| pod.sent_by("replicaset-controller")),
        ("", "ReplicationController") => pod(owner, &TEMPLATE.into()).map(|pod| pod.sent_by("replication-controller")),
        ("apps", "DaemonSet") => daemon_set::pod(owner),
        ("apps", "StatefulSet") => return stateful_set::claims_and_pod(owner),
        ("batch", "CronJob") => job(owner),
        ("batch", "Job") => pod_of_job(owner),
        ("", "Pod") => return ephemeral_claims(owner),
        ("", "ConfigMap" | "Secret" | "Service" | "ServiceAccount" | "PersistentVolumeClaim") => None,
        _ => return pods_of_operator(owner),
    };
    made.into_iter().collect()
}

fn pod<'r, 'a>(owner: &'r Request<'a>, template: &Path) -> Option<Object<'r, 'a>> {
    let mut pod = Object::from_template(owner, POD, template)?;
    pod.set(["metadata", "generateName"], format!("{}-", name_of(owner)));
    pod.set_owner();
    Some(pod)
}

fn replica_set<'a>(deployment: &Request<'a>) -> Option<Request<'a>> {
    let part = |keys: &[&str]| deployment.object.copy_at(&Path::default().join_all(keys));
    let template = part(&TEMPLATE).filter(|template| template.view().is_map())?;
    let mut set = Object::new(deployment, ["apps/v1", "ReplicaSet"], Path::default());
    set.set(["metadata", "name"], format!("{}-{HASH}", name_of(deployment)));
    set.set_if_any(["metadata", "labels"], template.copy_at(&["metadata", "labels"].into()));
    set.label("pod-template-hash", HASH);
    set.set_if_any(["metadata", "annotations"], part(&["metadata", "annotations"]));
    set.set(["metadata", "annotations", "deployment.kubernetes.io/revision"], "1");
    set.set_owner();
    for key in ["replicas", "minReadySeconds", "selector"] {
        set.set_if_any(["spec", key], part(&["spec", key]));
    }
    set.set(["spec", "selector", "matchLabels", "pod-template-hash"], HASH);
    set.set(TEMPLATE, template);
    set.set(["spec", "template", "metadata", "labels", "pod-template-hash"], HASH);
    Some(set.sent_by("deployment-controller"))
}

fn job<'a>(cron_job: &Request<'a>) -> Option<Request<'a>> {
    let mut job = Object::from_template(cron_job, ["batch/v1", "Job"], &["spec", "jobTemplate"].into())?;
    // The name ends in the minutes since 1970.
    job.set(["metadata", "name"], format!("{}-xxxxxxxx", name_of(cron_job)));
    job.set_owner();
    Some(job.sent_by("cronjob-controller"))
}

fn pod_of_job<'a>(job: &Request<'a>) -> Option<Request<'a>> {
    let mut pod = pod(job, &TEMPLATE.into())?;
    let (name, spec) = (name_of(job), job.object.view().get("spec")?);
    if spec.get("manualSelector").map(View::shape) != Some(Shape::Bool(true)) {
        pod.label("batch.kubernetes.io/controller-uid", UID);
        pod.label("batch.kubernetes.io/job-name", &name);
        pod.label("controller-uid", UID);
        pod.label("job-name", &name);
    }
    if spec.str_at("completionMode") == Some("Indexed") {
        const INDEX: &str = "batch.kubernetes.io/job-completion-index";
        pod.label(INDEX, "0");
        pod.set(["metadata", "annotations", INDEX], "0");
        pod.set(["metadata", "generateName"], format!("{name}-0-"));
        pod.set(["spec", "hostname"], format!("{name}-0"));
    }
    pod.append(["metadata", "finalizers"], "batch.kubernetes.io/job-tracking");
    Some(pod.sent_by("job-controller"))
}

fn ephemeral_claims<'a>(pod: &Request<'a>) -> Vec<Request<'a>> {
    let volumes = pod.object.view().below(&["spec", "volumes"]).unwrap_or(View::NULL);
    let mut claims = Vec::new();
    for (index, volume) in volumes.items().enumerate().filter(|(_, volume)| volume.get("ephemeral").is_some()) {
        let path = Path::from(["spec", "volumes"]).join(index).join_all(["ephemeral", "volumeClaimTemplate"]);
        if let Some(mut claim) = Object::from_template(pod, CLAIM, &path) {
            claim.set(["metadata", "name"], format!("{}-{}", name_of(pod), volume.text_at(&["name"])));
            claim.set_owner();
            claims.push(claim.sent_by("ephemeral-volume-controller"));
        }
    }
    claims
}

fn pods_of_operator<'a>(owner: &Request<'a>) -> Vec<Request<'a>> {
    let object: &Value = &owner.object;
    let current = Resource::new(owner.resource.origin, object.view(), owner.resource.index(), None);
    let templates = current.pod_templates();
    let pods = templates.iter().filter_map(|template| pod(owner, template.cursor.path()));
    pods.map(|pod| pod.into_request(User::Operator)).collect()
}
