//! Seeded namespaces, pods and claims. Values come from short ladders, so that many fall exactly on a bound.

use proptest::prelude::Rng;
use proptest::test_runner::{TestRng, TestRunner};
use serde_json::{Value, json};

use crate::support::{merge, seeded};

const GPU: &str = "example.com/gpu";

/// Each resource's values, in ascending order.
const LADDERS: [(&str, &[&str]); 3] = [
    ("cpu", &["0", "50m", "0.1", "0.2501", "500m", "1", "1500m", "2", "4"]),
    ("memory", &["0", "64Mi", "0.125Gi", "256Mi", "500M", "512Mi", "1e9", "1Gi", "4Gi"]),
    ("ephemeral-storage", &["100Mi", "1G", "1Gi", "5Gi"]),
];
const SIZES: [&str; 5] = ["500Mi", "1Gi", "5G", "5Gi", "20Gi"];

pub struct Dice(TestRng);

impl Dice {
    pub fn new() -> Self {
        Self(TestRunner::new(seeded(1)).new_rng())
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn ascending<const N: usize>(&mut self, ladder: &[&'static str]) -> [&'static str; N] {
        let mut rungs = [(); N].map(|()| self.below(ladder.len()));
        rungs.sort_unstable();
        rungs.map(|rung| ladder[rung])
    }

    /// Merges each of `patches` into `target` with that chance.
    pub fn sprinkle(&mut self, target: &mut Value, percent: usize, patches: &[Value]) {
        for patch in patches {
            if self.chance(percent) {
                merge(target, patch);
            }
        }
    }

    /// A Namespace, with its LimitRanges and quotas.
    pub fn namespace(&mut self, name: &str) -> Vec<Value> {
        let mut namespace = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}});
        if self.chance(50) {
            let versions = ["latest", "latest", "v1.21", "v1.22", "v1.24", "v1.28", "v1.31", "v1.33", "v1.40"];
            namespace["metadata"]["labels"] = json!({
                "pod-security.kubernetes.io/enforce": self.pick(&["privileged", "baseline", "baseline", "restricted", "restricted"]),
                "pod-security.kubernetes.io/enforce-version": self.pick(&versions),
            });
        }
        let mut items = vec![namespace];
        for number in 0..self.pick(&[0, 0, 1, 1, 1, 2]) {
            items.push(item("LimitRange", name, &format!("range-{number}"), self.limit_range()));
        }
        for number in 0..self.pick(&[0, 1, 1, 2]) {
            items.push(item("ResourceQuota", name, &format!("quota-{number}"), self.quota()));
        }
        items
    }

    fn limit_range(&mut self) -> Value {
        let (mut container, mut pod) = (json!({"type": "Container"}), json!({"type": "Pod"}));
        for (resource, ladder) in LADDERS {
            let [min, _, request, _, limit, _, _, max] = self.ascending(ladder);
            for (key, value, percent) in
                [("min", min, 20), ("defaultRequest", request, 40), ("default", limit, 40), ("max", max, 20)]
            {
                if self.chance(percent) {
                    container[key][resource] = value.into();
                }
            }
            for (key, value) in [("min", min), ("max", max)] {
                if self.chance(8) {
                    pod[key][resource] = value.into();
                }
            }
            for item in [&mut container, &mut pod] {
                // The server wants a ratio to fit between the two.
                if self.chance(6) && (item["min"][resource].is_null() || item["max"][resource].is_null()) {
                    item["maxLimitRequestRatio"][resource] = self.pick(&["1", "1500m", "2", "4", "10"]).into();
                }
            }
        }
        self.sprinkle(&mut container, 8, &[json!({"min": {GPU: "1"}}), json!({"max": {GPU: "1"}})]);
        let [min, max] = self.ascending(&SIZES);
        let claim = json!({"type": "PersistentVolumeClaim", "min": {"storage": min}, "max": {"storage": max}});
        if self.chance(30) { json!({"limits": [container, pod, claim]}) } else { json!({"limits": [container, pod]}) }
    }

    fn quota(&mut self) -> Value {
        let mut spec = json!({"hard": {"pods": self.pick(&["0", "1", "5", "5", "5", "5", "5", "5"])}});
        if self.chance(12) {
            return json!({"hard": {"pods": "0"}, "scopes": [self.pick(&["BestEffort", "BestEffort", "NotBestEffort"])]});
        }
        if self.chance(8) {
            let operator = self.pick(&["In", "NotIn"]);
            let expression = json!({"scopeName": "VolumeAttributesClass", "operator": operator, "values": ["gold"]});
            return json!({"hard": {"requests.storage": "1Gi"}, "scopeSelector": {"matchExpressions": [expression]}});
        }
        let is_scoped = self.chance(40);
        for (resource, ladder) in &LADDERS[..if is_scoped { 2 } else { 3 }] {
            for prefix in ["", "requests.", "limits."] {
                if self.chance(18) {
                    spec["hard"][format!("{prefix}{resource}")] = self.ascending::<4>(ladder)[3].into();
                }
            }
        }
        if !is_scoped {
            let others = [
                json!({"requests.example.com/gpu": "1"}),
                json!({"hugepages-2Mi": "2Mi"}),
                json!({"requests.storage": self.pick(&SIZES)}),
                json!({"fast.storageclass.storage.k8s.io/requests.storage": self.pick(&SIZES)}),
                json!({"standard.storageclass.storage.k8s.io/persistentvolumeclaims": "0"}),
            ];
            self.sprinkle(&mut spec["hard"], 25, &others);
        } else if self.chance(50) {
            spec["scopes"] = json!([self.pick(&[
                "Terminating",
                "NotTerminating",
                "NotBestEffort",
                "PriorityClass",
                "CrossNamespacePodAffinity"
            ])]);
        } else {
            let operator = self.pick(&["In", "NotIn", "Exists", "DoesNotExist"]);
            let values = if operator.ends_with("In") { vec![self.pick(&["urgent", "everyday"])] } else { Vec::new() };
            let expression = json!({"scopeName": "PriorityClass", "operator": operator, "values": values});
            spec["scopeSelector"] = json!({"matchExpressions": [expression]});
        }
        spec
    }

    pub fn claim(&mut self, namespace: &str, name: &str) -> Value {
        let mut spec =
            json!({"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": self.pick(&SIZES)}}});
        let classes = [
            json!({"storageClassName": "fast"}),
            json!({"storageClassName": ""}),
            json!({"volumeAttributesClassName": "gold"}),
        ];
        self.sprinkle(&mut spec, 30, &classes);
        item("PersistentVolumeClaim", namespace, name, spec)
    }

    /// It starts as one that the level `restricted` admits.
    pub fn pod(&mut self, namespace: &str, name: &str) -> Value {
        let mut spec = json!({"securityContext": {"runAsNonRoot": true, "seccompProfile": {"type": "RuntimeDefault"}}});
        let fullness = self.pick(&[0, 30, 60, 90]);
        let mains: Vec<_> =
            (0..self.pick(&[1, 1, 2])).map(|at| self.container(&format!("main-{at}"), fullness)).collect();
        let mut inits: Vec<_> =
            (0..self.pick(&[0, 0, 1, 3])).map(|at| self.container(&format!("init-{at}"), fullness)).collect();
        for init in &mut inits {
            if self.chance(50) {
                init["restartPolicy"] = "Always".into();
            } else {
                merge(init, &json!({"readinessProbe": null, "lifecycle": null}));
            }
        }
        merge(&mut spec, &json!({"containers": mains, "initContainers": inits}));
        if self.chance(20) {
            spec["resources"] = self.resources(&LADDERS[..2], 40);
        }
        let common = [
            json!({"activeDeadlineSeconds": 60}),
            json!({"priorityClassName": self.pick(&["urgent", "patient"])}),
            json!({"runtimeClassName": "sandbox"}),
            json!({"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [
                {"topologyKey": "zone", "namespaces": self.pick(&[vec![], vec!["default"]])},
            ]}}}),
        ];
        self.sprinkle(&mut spec, 25, &common);
        let sysctl =
            self.pick(&["kernel.msgmax", "net.ipv4.tcp_rmem", "net.ipv4.tcp_fin_timeout", "net.ipv4.tcp_syncookies"]);
        let mut rare = vec![
            json!({"priority": self.pick(&[0, 100, 1000])}),
            json!({"preemptionPolicy": self.pick(&["Never", "PreemptLowerPriority"])}),
            json!({"runtimeClassName": "sandbox", "overhead": {"cpu": self.pick(&["0.25", "1"]), "memory": "64Mi"}}),
            json!({"runtimeClassName": "sandbox", "nodeSelector": {"pool": self.pick(&["sandbox", "general"])}}),
            json!({self.pick(&["hostNetwork", "hostPID", "hostIPC"]): self.chance(70)}),
            json!({"hostUsers": false}),
            json!({"volumes": [{"name": "data", "hostPath": {"path": "/data"}}]}),
            json!({"volumes": [{"name": "data", "nfs": {"server": "files.example.com", "path": "/data"}}]}),
            json!({"volumes": [{"name": "data"}]}),
            json!({"securityContext": {"sysctls": [{"name": sysctl, "value": "1"}]}}),
        ];
        rare.extend(self.shared_settings().map(|setting| json!({"securityContext": setting})));
        self.sprinkle(&mut spec, 3, &rare);
        item("Pod", namespace, name, spec)
    }

    fn container(&mut self, name: &str, fullness: usize) -> Value {
        let mut container = json!({
            "name": name,
            "image": "registry.example.com/app:1",
            "resources": self.resources(&LADDERS, fullness),
            "securityContext": {"allowPrivilegeEscalation": false, "capabilities": {"drop": ["ALL"]}},
        });
        let unshared = [json!({"limits": {GPU: self.pick(&[1, 2])}}), json!({"limits": {"hugepages-2Mi": "2Mi"}})];
        self.sprinkle(&mut container["resources"], fullness / 10, &unshared);
        let mut settings = vec![
            json!({"privileged": true, "allowPrivilegeEscalation": true}),
            json!({"allowPrivilegeEscalation": null}),
            json!({"capabilities": {"add": [self.pick(&["CHOWN", "NET_BIND_SERVICE", "NET_ADMIN"])]}}),
            json!({"capabilities": {"drop": ["NET_RAW"]}}),
            json!({"procMount": "Default"}),
        ];
        settings.extend(self.shared_settings());
        self.sprinkle(&mut container["securityContext"], 2, &settings);
        let on_host = [
            json!({"ports": [{"containerPort": 80}]}),
            json!({"ports": [{"containerPort": 80, "hostPort": 80}]}),
            json!({"readinessProbe": {"tcpSocket": {"port": 80, "host": "example.com"}}}),
            json!({"lifecycle": {"preStop": {"httpGet": {"port": 80, "host": "example.com"}}}}),
        ];
        self.sprinkle(&mut container, 2, &on_host);
        container
    }

    /// Those that a pod's security context and a container's both have.
    fn shared_settings(&mut self) -> [Value; 5] {
        let profiles = [json!(null), json!({"type": "Unconfined"}), json!({"type": "RuntimeDefault"})];
        let labels = [
            json!({"type": "container_engine_t"}),
            json!({"type": "spc_t"}),
            json!({"user": "u"}),
            json!({"level": "s0"}),
        ];
        [
            json!({"runAsNonRoot": self.pick(&[None, Some(false), Some(true)])}),
            json!({"runAsUser": self.pick(&[0, 1000])}),
            json!({"seccompProfile": self.pick(&profiles)}),
            json!({"appArmorProfile": self.pick(&profiles)}),
            json!({"seLinuxOptions": self.pick(&labels)}),
        ]
    }

    fn resources(&mut self, ladders: &[(&str, &[&'static str])], percent: usize) -> Value {
        let mut resources = json!({});
        for (resource, ladder) in ladders {
            let [request, limit, _] = self.ascending(ladder);
            for (side, value) in [("requests", request), ("limits", limit)] {
                if self.chance(percent) {
                    resources[side][resource] = value.into();
                }
            }
        }
        resources
    }
}

pub fn item(kind: &str, namespace: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": "v1", "kind": kind, "metadata": {"name": name, "namespace": namespace}, "spec": spec})
}
