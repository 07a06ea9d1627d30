//! Files that look like resources, but that a tool reads and no server sees.

use crate::Resource;
use crate::kubernetes::Kind;

pub fn is_tool_file(resource: &Resource) -> bool {
    let group = resource.group();
    let is_of_known_tool = matches!(
        group,
        "admission.k8s.io"
            | "audit.k8s.io"
            | "backstage.io"
            | "chainsaw.kyverno.io"
            | "cli.kyverno.io"
            | "config.kubernetes.io"
            | "descheduler"
            | "eksctl.io"
            | "fn.kpt.dev"
            | "k3d.io"
            | "kind.x-k8s.io"
            | "krew.googlecontainertools.github.com"
            | "kubeadm.k8s.io"
            | "kuttl.dev"
            | "scaffolder.backstage.io"
            | "skaffold"
    );
    // Such as the kubelet's and the scheduler's own configuration.
    let is_of_component = group.ends_with(".config.k8s.io");
    let is_kubeconfig = resource.is("", "Config");
    let is_of_kustomize =
        resource.api_version() == "builtin" || resource.api_version().is_empty() && resource.name().is_empty();
    let is_of_istioctl = resource.is("install.istio.io", "IstioOperator") && resource.name().is_empty();
    let has_key = |key| resource.root().view().get(key).is_some();
    // Talos and OpenShift's installer give their documents no group. Kubernetes' own has only `v1`.
    let has_only_a_version = group.is_empty() && !matches!(resource.api_version(), "" | "v1");
    let is_of_an_installer = has_only_a_version && !has_key("spec") && Kind::named(resource.kind()).next().is_none();
    let is_plain_data = group.contains('.')
        && !has_key("metadata")
        && !has_key("spec")
        && Kind::built_in(group, resource.kind()).is_none();
    resource.is_for_a_tool()
        || is_plain_data
        || is_of_an_installer
        || is_of_known_tool
        || is_of_component
        || is_kubeconfig
        || is_of_kustomize
        || is_of_istioctl
}
