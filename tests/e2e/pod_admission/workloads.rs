//! Seeded workloads around the pods of `random`, and the other objects and rules of a whole package.

use serde_json::{Value, json};

use super::random::{Dice, item};
use super::{name_of, policies};
use crate::support::merge;

/// A resource to apply, and what must exist once its controllers are done.
pub struct Applied {
    pub item: Value,
    pub pods: usize,
    pub claims: usize,
}

impl Dice {
    /// A Namespace with its policies' labels, its limit ranges, and quotas that count objects too.
    pub fn rules_of_package(&mut self, namespace: &str) -> Vec<Value> {
        let mut rules = self.namespace(namespace);
        // With all of them, hardly anything would be admitted.
        rules.retain(|rule| rule["kind"] == "Namespace" || self.chance(50));
        for policy in policies::names() {
            if self.chance(15) {
                rules[0]["metadata"]["labels"][policy] = "true".into();
            }
        }
        let mut hard = json!({"pods": self.pick(&["2", "3", "9"])});
        let counted = [
            "services.loadbalancers",
            "services.nodeports",
            "persistentvolumeclaims",
            "fast.storageclass.storage.k8s.io/persistentvolumeclaims",
            "count/replicasets.apps",
            "count/jobs.batch",
            "count/ingresses.networking.k8s.io",
        ];
        for key in counted {
            if self.chance(25) {
                hard[key] = self.pick(&["0", "1", "2"]).into();
            }
        }
        if self.chance(60) {
            rules.push(item("ResourceQuota", namespace, "counts", json!({"hard": hard})));
        }
        rules
    }

    /// `pod` itself, or a workload of such pods. Everything that it makes has its name as the label `app`.
    pub fn workload(&mut self, mut pod: Value, may_be_batch: bool) -> Applied {
        let (name, namespace) = (name_of(&pod).to_owned(), pod["metadata"]["namespace"].as_str().unwrap().to_owned());
        let kinds = ["Pod", "Deployment", "Deployment", "StatefulSet", "StatefulSet", "ReplicaSet", "DaemonSet"];
        let kind = if self.chance(40) && may_be_batch {
            self.pick(&["Job", "CronJob"])
        } else if self.chance(10) {
            "ReplicationController"
        } else {
            self.pick(&kinds)
        };
        let labels = json!({"app": name});
        let claim = |dice: &mut Self| json!({"metadata": {"labels": labels}, "spec": dice.claim("", "")["spec"]});
        let mut claims_per_pod = 0;
        if self.chance(20) {
            pod["spec"]["volumes"] = json!([{"name": "scratch", "ephemeral": {"volumeClaimTemplate": claim(self)}}]);
            claims_per_pod += 1;
        }
        pod["metadata"]["labels"] = labels.clone();
        let mut template = json!({"metadata": {"labels": labels}, "spec": pod["spec"]});
        let for_kind = match kind {
            "Job" | "CronJob" => json!({"restartPolicy": "Never"}),
            // The one node must suit its pods.
            "DaemonSet" => json!({"activeDeadlineSeconds": null, "nodeSelector": null}),
            _ => json!({"activeDeadlineSeconds": null}),
        };
        merge(&mut template["spec"], &for_kind);

        let replicas = self.pick(&[1, 1, 2, 3]);
        let selector = json!({"matchLabels": labels});
        let (group, pods, mut spec) = match kind {
            "Pod" => return Applied { item: pod, pods: 1, claims: claims_per_pod },
            "Job" => ("batch/", 1, json!({"template": template})),
            "CronJob" => {
                let job = json!({"spec": {"template": template}});
                ("batch/", 1, json!({"schedule": "* * * * *", "concurrencyPolicy": "Forbid", "jobTemplate": job}))
            }
            "DaemonSet" => ("apps/", 1, json!({"selector": selector, "template": template})),
            "ReplicationController" => ("", replicas, json!({"replicas": replicas, "template": template})),
            _ => ("apps/", replicas, json!({"replicas": replicas, "selector": selector, "template": template})),
        };
        let mut name = name;
        if kind == "StatefulSet" {
            let mut data = claim(self);
            data["metadata"]["name"] = "data".into();
            // No pod becomes ready here, so the controller must not wait for that.
            merge(&mut spec, &json!({"podManagementPolicy": "Parallel", "volumeClaimTemplates": [data]}));
            claims_per_pod += 1;
            if self.chance(30) {
                name = format!("{:x<length$}", name + "-", length = self.pick(&[52, 58]));
            }
        }
        let mut workload = item(kind, &namespace, &name, spec);
        workload["apiVersion"] = format!("{group}v1").into();
        Applied { item: workload, pods, claims: pods * claims_per_pod }
    }

    /// A Service, an Ingress or a claim.
    pub fn other_object(&mut self, namespace: &str, name: &str) -> Applied {
        let mut object = match self.pick(&["Service", "Ingress", "PersistentVolumeClaim"]) {
            "Service" => {
                let ports = [json!({"name": "http", "port": 80}), json!({"name": "https", "port": 443})];
                let mut spec = json!({"type": self.pick(&["NodePort", "LoadBalancer"]), "ports": ports});
                if spec["type"] == "LoadBalancer" {
                    spec["allocateLoadBalancerNodePorts"] = self.chance(50).into();
                }
                item("Service", namespace, name, spec)
            }
            "Ingress" => {
                let mut spec = json!({"defaultBackend": {"service": {"name": "web", "port": {"number": 80}}}});
                self.sprinkle(&mut spec, 30, &[json!({"ingressClassName": "internal"})]);
                item("Ingress", namespace, name, spec)
            }
            _ => self.claim(namespace, name),
        };
        if object["kind"] == "Ingress" {
            object["apiVersion"] = "networking.k8s.io/v1".into();
        }
        Applied { item: object, pods: 0, claims: 0 }
    }
}
