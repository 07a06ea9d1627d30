//! The token by which a pod on the host's network, where the metadata server takes it for its node, proves who it is.

use crate::Problem;
use crate::functions::inject_gcsfuse::codes;
use crate::functions::inject_gcsfuse::options::Options;
use crate::functions::inject_gcsfuse::pod_template::InputTemplate;
use crate::functions::inject_gcsfuse::storage::PodVolume;

/// The token's audience, if the pod needs one: an inline bucket's `identityProvider`, or the project's identity pool.
pub fn audience(template: &InputTemplate, volumes: &[PodVolume], options: &Options) -> Result<Option<String>, Problem> {
    if !template.is_on_host_network() {
        return Ok(None);
    }
    let provider = volumes.iter().find_map(|volume| volume.bucket()?.identity_provider);
    match (provider, options.project_id.as_deref()) {
        (Some(provider), _) if !is_gke_cluster(provider) => Ok(Some(provider.to_owned())),
        (_, Some(project)) if !project.is_empty() => Ok(Some(format!("{project}.svc.id.goog"))),
        _ => Err(template.spec.get("hostNetwork").warning(
            codes::MISSING_PROJECT,
            "a hostNetwork pod needs a token for the cluster's project, so its sidecar is left to the webhook; \
             set the option projectID",
        )),
    }
}

/// Whether an identity provider is a GKE cluster's own, whose tokens are for the project's identity pool.
fn is_gke_cluster(provider: &str) -> bool {
    let parts: Vec<&str> = provider.split('/').collect();
    let ["https:", "", host, "v1", "projects", project, "locations", location, "clusters", cluster] = parts[..] else {
        return false;
    };
    let is_label = |text: &str| !text.is_empty() && text.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'));
    let endpoints = ["container.googleapis.com", "container.sandbox.googleapis.com"];
    let prefix = endpoints.iter().find_map(|endpoint| host.strip_suffix(endpoint));
    prefix.is_some_and(|prefix| prefix.is_empty() || prefix.strip_suffix('-').is_some_and(is_label))
        && ![project, location, cluster].contains(&"")
}

#[cfg(test)]
mod tests {
    use super::is_gke_cluster;

    #[test]
    fn only_the_url_of_a_gke_cluster_counts() {
        let url =
            |host: &str, end: &str| format!("https://{host}.googleapis.com/v1/projects/p/locations/l/clusters{end}");
        for host in ["container", "container.sandbox", "staging-2-container", "test-container.sandbox"] {
            assert!(is_gke_cluster(&url(host, "/c")), "{host}");
        }
        for host in ["-container", "mycontainer", "a.b-container", "A-container", "container.test", "gkehub"] {
            assert!(!is_gke_cluster(&url(host, "/c")), "{host}");
        }
        for end in ["", "/", "/c/", "/c/d"] {
            assert!(!is_gke_cluster(&url("container", end)), "{end}");
        }
    }
}
