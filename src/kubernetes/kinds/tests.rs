use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::versions::{Served, preferred_version, served};
use super::{Kinds, Merge, Schema, Scope, Type};
use crate::kubernetes::KubernetesVersion;
use crate::yaml::Stream;
use crate::{Function, Outcome, Package, Problem, Render, Step};

const DEFINITION: &str = "
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: cacti.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {kind: Cactus, plural: cacti}
  versions:
  - {name: v0, served: false}
  - name: v1
    schema:
      openAPIV3Schema:
        type: object
        properties:
          arms:
            type: array
            x-kubernetes-list-type: map
            x-kubernetes-list-map-keys: [side]
            items: {type: object, properties: {side: {type: string, default: left}}}
          spines: {type: array, items: {x-kubernetes-int-or-string: true}}
          tags: {type: array, x-kubernetes-list-type: set, items: {type: string}}
          pot: {type: object, x-kubernetes-map-type: atomic, additionalProperties: {type: integer}}
          notes: {type: object, x-kubernetes-preserve-unknown-fields: true}
";

fn at<'a>(root: Schema<'a>, path: &str) -> Schema<'a> {
    let step = |schema: Schema<'a>, key| if key == "*" { schema.items() } else { schema.field(key).expect(key) };
    path.split('.').fold(root, step)
}

#[test]
fn a_built_in_kind_has_types_and_list_keys() {
    let pod = Schema::built_in("v1", "Pod").unwrap();
    assert_eq!(at(pod, "spec.containers.*.ports").merge(), Merge::Keyed(vec!["containerPort", "protocol"]));
    assert_eq!(at(pod, "spec.containers.*.ports.*.protocol").default(), Some(json!("TCP")));
    assert_eq!(at(pod, "metadata.finalizers").merge(), Merge::Set);
    assert_eq!(at(pod, "metadata.labels").merge(), Merge::ByKey);
    for atomic in ["spec.tolerations", "spec.nodeSelector", "spec.containers.*.env.*.valueFrom.fieldRef"] {
        assert_eq!(at(pod, atomic).merge(), Merge::Atomic, "{atomic}");
    }
    assert_eq!(at(pod, "spec.containers.*.resources.limits.cpu").value_type(), Type::Quantity);
    assert_eq!(at(pod, "spec.hostNetwork").value_type(), Type::Boolean);
    assert!(at(pod, "spec.hostNetwork").drops_zero() && !at(pod, "spec.hostUsers").drops_zero());
    assert!(pod.field("replicas").is_none() && Schema::built_in("v2", "Pod").is_none());
}

#[test]
fn the_table_knows_what_is_required_and_which_versions_have_a_field() {
    let pod = Schema::built_in("v1", "Pod").unwrap();
    assert_eq!(at(pod, "spec.containers.*.volumeMounts.*").required(), ["mountPath", "name"]);
    assert_eq!(at(pod, "spec.securityContext.sysctls.*").required(), ["name"]);
    assert_eq!(at(pod, "spec.restartPolicy").allowed_values(), ["Always", "Never", "OnFailure"]);
    let versions = |path| {
        let lifetime = at(pod, path).lifetime();
        (33..=37).filter(|&minor| lifetime.includes(KubernetesVersion::new(minor))).collect::<Vec<_>>()
    };
    assert_eq!(versions("spec.hostname"), [33, 34, 35, 36, 37]);
    assert_eq!(versions("spec.hostnameOverride"), [34, 35, 36, 37]);
    assert_eq!(versions("spec.workloadRef"), [35]);
}

#[test]
fn a_version_of_a_kind_is_served_between_two_releases() {
    let at = KubernetesVersion::new;
    let (v1, policy) = ("admissionregistration.k8s.io/v1", "MutatingAdmissionPolicy");
    assert_eq!(served(v1, policy, at(35)), Served::NotBefore(at(36)));
    assert_eq!(served(v1, policy, at(36)), Served::Yes);
    assert_eq!(preferred_version(policy, at(35)), Some("admissionregistration.k8s.io/v1beta1"));
    assert_eq!(served("batch/v1beta1", "CronJob", at(24)), Served::Until(at(25)));
    assert_eq!(served("batch/v1beta1", "CronJob", at(25)), Served::RemovedIn(at(25)));
    assert_eq!(served("networking.k8s.io/v1beta1", "ServiceCIDR", at(37)), Served::RemovedIn(at(37)));
    assert_eq!(served("app/v1", "Deployment", at(37)), Served::Never);
    assert_eq!(served("snapshot.storage.k8s.io/v1", "VolumeSnapshot", at(37)), Served::NotBuiltIn);
    assert_eq!(preferred_version("HorizontalPodAutoscaler", at(37)), Some("autoscaling/v2"));
}

/// A function that asserts, since only a render makes a package.
struct Probe;

#[derive(Deserialize, JsonSchema)]
struct NoOptions {}

impl Function for Probe {
    const NAME: &'static str = "probe";
    const ABOUT: &'static str = "";
    const EXAMPLE: &'static str = "";

    type Options = NoOptions;

    fn run(_: NoOptions, package: &Package, outcome: &Outcome) {
        let kinds = Kinds::of(package);
        assert_eq!(kinds.scope("example.com", "Cactus"), Some(Scope::Cluster));
        assert_eq!(kinds.scope("example.org", "Cactus"), None);
        assert_eq!(
            [kinds.plural("example.com", "Cactus"), kinds.plural("example.org", "Cactus")],
            ["cacti", "cactuses"]
        );
        assert_eq!(kinds.plural("", "Endpoints"), "endpoints");

        let cactus = kinds.schema("example.com/v1", "Cactus").unwrap();
        let merges = ["arms", "spines", "tags", "pot", "notes"].map(|path| at(cactus, path).merge());
        assert_eq!(merges, [Merge::Keyed(vec!["side"]), Merge::Atomic, Merge::Set, Merge::Atomic, Merge::ByKey]);
        let types =
            ["spines.*", "pot", "pot.size", "notes.a.b", "metadata.name"].map(|path| at(cactus, path).value_type());
        assert_eq!(types, [Type::IntOrString, Type::Map, Type::Integer, Type::Any, Type::String]);
        assert_eq!(at(cactus, "arms.*.side").default(), Some(json!("left")));
        assert!(cactus.field("leaves").is_none() && kinds.schema("example.com/v0", "Cactus").is_none());
        outcome.report(Problem::error("probed", "every assertion ran"));
    }
}

#[test]
fn a_definition_is_laid_over_the_built_in_kinds() {
    let input = Stream::parse(DEFINITION.to_owned()).unwrap();
    let mut render = Render::new(&input);
    render.apply(&Step::new::<Probe>(json!({})));
    assert_eq!(render.findings().iter().map(|finding| finding.code()).collect::<Vec<_>>(), ["probed"]);
}
