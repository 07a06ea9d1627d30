//! Generated input: a package in which every function has work, and some awkward shapes.

pub const HEADER: &str = "apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nitems:\n";
pub const RESOURCES_PER_SHOP: usize = 10;
pub const SHOPS_PER_TENANT: usize = 40;

const TENANT: &str = "\
apiVersion: capsule.clastix.io/v1beta2
kind: Tenant
metadata:
  name: market-TEAM
spec:
  limitRanges:
    items:
    - limits:
      - {type: Container, default: {cpu: 100m}, max: {memory: 1Gi}}
  resourceQuotas:
    items:
    - hard: {requests.cpu: 150m}
  serviceOptions:
    additionalMetadata:
      labels:
        example.com/billed-to: \"0TEAM\" # kpt-set: ${account}
---
apiVersion: v1
kind: Namespace
metadata:
  name: market-TEAM
  labels:
    capsule.clastix.io/tenant: market-TEAM
    pod-security.kubernetes.io/enforce: baseline
  annotations:
    cnrm.cloud.google.com/project-id: market-TEAM-prod
";

/// `RENAMED` stands before the name of a resource that kustomize has prefixed.
const SHOP: &str = include_str!("shop.txt");

pub fn manifests(resources: usize) -> impl Iterator<Item = String> {
    (0..resources / RESOURCES_PER_SHOP).flat_map(|shop| {
        let tenant = if shop % SHOPS_PER_TENANT == 0 { format!("{TENANT}---\n") } else { String::new() };
        let text =
            (tenant + SHOP).replace("TEAM", &(shop / SHOPS_PER_TENANT).to_string()).replace("SHOP", &shop.to_string());
        text.split("---\n").map(str::to_owned).collect::<Vec<_>>()
    })
}

pub fn resource_list(manifests: impl IntoIterator<Item = String>) -> String {
    let items = manifests.into_iter().map(|manifest| format!("- {}\n", manifest.trim_end().replace('\n', "\n  ")));
    [HEADER.to_owned()].into_iter().chain(items).collect()
}

/// The package as a transformer receives it, after kustomize has put `v2-` before some names.
pub fn renamed(resources: usize) -> String {
    resource_list(manifests(resources).map(|manifest| {
        let Some((head, rest)) = manifest.split_once("RENAMED") else { return manifest };
        let field = |key| manifest.lines().find_map(|line| line.trim().strip_prefix(key)).unwrap();
        let (name, rest) = rest.split_once('\n').unwrap();
        let history = [("Kinds", field("kind: ")), ("Names", name), ("Namespaces", field("namespace: "))]
            .map(|(key, value)| format!("    internal.config.kubernetes.io/previous{key}: {value}\n"));
        format!("{head}v2-{name}\n  annotations:\n{}{rest}", history.concat())
    }))
}

/// The same resources as kustomize's input: those that it should rename, and the rest.
pub fn before_renaming(resources: usize) -> [String; 2] {
    let (renamed, others): (Vec<_>, Vec<_>) = manifests(resources).partition(|manifest| manifest.contains("RENAMED"));
    [renamed, others].map(|manifests| manifests.join("---\n").replace("RENAMED", ""))
}

pub fn as_one_line_of_json(resources: usize) -> String {
    serde_yaml::from_str::<serde_json::Value>(&renamed(resources)).unwrap().to_string()
}

fn numbered(count: usize, template: &str) -> impl Iterator<Item = String> {
    (0..count).map(move |number| template.replace('#', &number.to_string()))
}

fn old_name(kind: &str) -> String {
    format!("annotations: {{internal.kpt.dev/upstream-identifier: '|{kind}|ns-#|old'}}")
}

fn pod(metadata: &str, container: &str) -> String {
    format!("apiVersion: v1\nkind: Pod\nmetadata: {{{metadata}}}\nspec:\n  containers:\n  - name: app\n{container}")
}

fn binding(metadata: &str, workload: &str) -> String {
    format!(
        "apiVersion: servicebinding.io/v1\nkind: ServiceBinding\nmetadata: {{{metadata}}}\nspec:\n  \
         service: {{apiVersion: v1, kind: Secret, name: login}}\n  workload: {{apiVersion: v1, kind: Pod, {workload}}}\n"
    )
}

/// For each function, something to look up by a name that every namespace has.
pub fn one_name_in_many_namespaces(count: usize) -> String {
    let web = "name: web, namespace: ns-#";
    let templates = [
        format!("apiVersion: v1\nkind: ConfigMap\nmetadata: {{{web}, {}}}", old_name("ConfigMap")),
        pod(
            &format!("{web}, annotations: {{gke-gcsfuse/volumes: 'true'}}"),
            "    envFrom: [{configMapRef: {name: old}}]\n  volumes: [{name: data, persistentVolumeClaim: {claimName: web}}]",
        ),
        format!("apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {{{web}}}"),
        binding(web, "name: web"),
        "apiVersion: v1\nkind: Namespace\nmetadata: {name: ns-#, labels: {capsule.clastix.io/tenant: market-0}}"
            .to_owned(),
        format!("apiVersion: v1\nkind: Service\nmetadata: {{{web}}}"),
        format!("apiVersion: sql.cnrm.cloud.google.com/v1beta1\nkind: SQLInstance\nmetadata: {{{web}}}"),
        format!(
            "apiVersion: sql.cnrm.cloud.google.com/v1beta1\nkind: SQLUser\nmetadata: {{{web}}}\nspec: {{instanceRef: {{name: web}}}}"
        ),
    ];
    resource_list(
        manifests(RESOURCES_PER_SHOP).take(1).chain(templates.iter().flat_map(|template| numbered(count, template))),
    )
}

pub fn bindings_with_selectors(count: usize) -> String {
    let pods = pod("name: web-#, labels: {tier: web, app: web-#}", "");
    let bindings = binding("name: login-#", "selector: {matchLabels: {tier: web, app: web-#}}");
    resource_list(numbered(count, &pods).chain(numbered(count, &bindings)))
}

/// Both labels of every selector but the last are on half of the workloads, and never on the same one.
pub fn selectors_of_two_common_labels(count: usize) -> String {
    let half = |side: &str| pod(&format!("name: {side}-#, labels: {{tier: {side}, zone: {side}}}"), "");
    let only_match = pod("name: both, labels: {tier: a, zone: c}", "");
    let bindings = binding("name: login-#", "selector: {matchLabels: {tier: a, zone: b}}");
    let last = binding("name: last", "selector: {matchLabels: {tier: a, zone: c}}");
    let (a, b) = (half("a"), half("b"));
    let pods = numbered(count / 2, &a).chain(numbered(count / 2, &b)).chain([only_match]);
    resource_list(pods.chain(numbered(count, &bindings)).chain([last]))
}

/// For each Namespace, an entry of `additionalMetadataList` and a rule that select it, and an entry that selects all.
pub fn tenant_entries_over_namespaces(count: usize) -> String {
    let selector = "namespaceSelector: {matchLabels: {env: prod, team: t-#}}";
    let entries = format!("    - {{{selector}, labels: {{cost: listed}}}}\n    - {{labels: {{zone: z-#}}}}\n");
    let rule = format!(
        "  - {{{selector}, enforce: {{metadata: [{{kinds: [Namespace], labels: {{tier: {{default: ruled}}}}}}]}}}}\n"
    );
    let tenant = format!(
        "apiVersion: capsule.clastix.io/v1beta2\nkind: Tenant\nmetadata: {{name: oil}}\nspec:\n  \
         namespaceOptions:\n    additionalMetadataList:\n{}  rules:\n{}",
        numbered(count, &entries).collect::<String>(),
        numbered(count, &rule).collect::<String>(),
    );
    let namespace = "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: ns-#\n  \
                     labels: {capsule.clastix.io/tenant: oil, env: prod, team: t-#}";
    resource_list([tenant].into_iter().chain(numbered(count, namespace)))
}

/// Each namespace of one Tenant has a pod, which fits the Tenant's quota only alone.
pub fn one_quota_over_namespaces(count: usize) -> String {
    let namespace =
        "apiVersion: v1\nkind: Namespace\nmetadata: {name: ns-#, labels: {capsule.clastix.io/tenant: market-0}}";
    let pods = pod("name: web, namespace: ns-#", "");
    resource_list(manifests(RESOURCES_PER_SHOP).take(1).chain(numbered(count, namespace)).chain(numbered(count, &pods)))
}

/// One namespace has that many quotas and as many Deployments. Only the first quota is too small for them all.
pub fn quotas_and_workloads(count: usize) -> String {
    let quota = "apiVersion: v1\nkind: ResourceQuota\nmetadata: {name: budget-#, namespace: shop}\n\
                 spec: {hard: {pods: 1M, requests.cpu: #000001m}}";
    let deployment = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web-#, namespace: shop}\n\
                      spec: {template: {spec: {containers: [{name: app, resources: {requests: {cpu: 1m}}}]}}}";
    resource_list(numbered(count, quota).chain(numbered(count, deployment)))
}

/// A Tenant with that many labels, and a Service that has as many of its own. It lacks only one of the
/// Tenant's, since a record of them all would pass the limit on annotations.
pub fn large_maps(keys: usize) -> String {
    let tenant = TENANT.replace("TEAM", "0");
    let (tenant, namespace) = tenant.split_once("---\n").unwrap();
    let service = "apiVersion: v1\nkind: Service\nmetadata:\n  name: web\n  namespace: market-0\n  labels:\n";
    resource_list([
        tenant.to_owned() + &numbered(keys, "        key-#: wanted\n").collect::<String>(),
        namespace.to_owned(),
        service.to_owned() + &numbered(keys, "    own-#: value\n    key-#: wanted\n").collect::<String>(),
    ])
}

/// A container with that many references to a renamed Secret, and a binding that adds as many entries.
pub fn large_env(entries: usize) -> String {
    let env: String =
        numbered(entries, "    - {name: OWN_#, valueFrom: {secretKeyRef: {name: old, key: k}}}\n").collect();
    let added: String = numbered(entries, "  - {name: BOUND_#, key: k}\n").collect();
    resource_list([
        format!("apiVersion: v1\nkind: Secret\nmetadata: {{name: new, namespace: ns-#, {}}}", old_name("Secret"))
            .replace('#', "0"),
        pod("name: web, namespace: ns-0", &format!("    env:\n{env}")),
        binding("name: login, namespace: ns-0", "name: web") + "  env:\n" + &added,
    ])
}

/// That many entries from one name to the next, and as many namespaces, each of which has reached another of them.
pub fn long_chain_of_renames(count: usize) -> String {
    let config_maps = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: name-#, namespace: ns-#}";
    let pods = pod("name: web, namespace: ns-#", "    envFrom: [{configMapRef: {name: name-0}}]");
    let entry = |number: usize| {
        let to = if number + 1 == count { "last".to_owned() } else { format!("name-{}", number + 1) };
        format!("    - {{kind: ConfigMap, from: name-{number}, to: {to}}}\n")
    };
    resource_list(numbered(count, config_maps).chain(numbered(count, &pods)))
        + "functionConfig:\n  apiVersion: fn.preadmit.dev/v1alpha1\n  kind: UpdateNameRefs\n  spec:\n    renames:\n"
        + &(0..count).map(entry).collect::<String>()
}

/// That many errors for each function, and names for it to suggest from.
pub fn many_errors(count: usize) -> String {
    let templates = [
        pod("name: web-#, annotations: {gke-gcsfuse/volumes: maybe}", "  imagePullSecrets: [login]"),
        binding("name: login-#", "name: wed-#"),
        "apiVersion: v1\nkind: Namespace\nmetadata: {name: ns-#, labels: {capsule.clastix.io/tenant: tean-#}}".to_owned(),
        "apiVersion: capsule.clastix.io/v1beta2\nkind: Tenant\nmetadata: {name: team-#}".to_owned(),
        "apiVersion: sql.cnrm.cloud.google.com/v1beta1\nkind: SQLInstance\nmetadata: {name: db-#}".to_owned(),
        "apiVersion: sql.cnrm.cloud.google.com/v1beta1\nkind: SQLUser\nmetadata: {name: u-#}\nspec: {instanceRef: {name: bd-#}}".to_owned(),
    ];
    resource_list(templates.iter().flat_map(|template| numbered(count, template)))
}
