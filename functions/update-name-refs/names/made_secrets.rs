//! Secrets that are not in the package, because a controller makes them for a resource that is.

use super::index::Names;
use super::named::{Made, Named};
use crate::Resource;

/// Where an ExternalSecret may state the name of its Secret.
pub const TARGET_NAME: [&str; 3] = ["spec", "target", "name"];

pub fn is_sealed_secret(resource: &Resource) -> bool {
    resource.is("bitnami.com", "SealedSecret")
}

pub fn made_secrets<'a>(names: &Names<'a>) -> Vec<Named<'a>> {
    let mut secrets = Vec::new();
    for kind in ["Certificate", "ExternalSecret", "SealedSecret"] {
        for maker in names.of_kind(Some(kind)).filter(|it| it.kind() == kind) {
            let Some(mut secret) = secret_of(maker, names.resources().len() + secrets.len()) else { continue };
            if has_item(&secret, names) {
                // A stated name is a reference like any other, and follows the item.
                if secret.made == Some(Made::ByStatedName) {
                    continue;
                }
                secret.made = Some(Made::BehindAnItem);
            }
            secrets.push(secret);
        }
    }
    secrets
}

fn secret_of<'a>(maker: &Named<'a>, id: usize) -> Option<Named<'a>> {
    let resource = maker.resource;
    let text = |keys: &[&str]| resource.at(keys).as_str().filter(|text| !text.is_empty());
    if resource.is("cert-manager.io", "Certificate") {
        Some(maker.made_secret(id, Some(text(&["spec", "secretName"])?)))
    } else if resource.is("external-secrets.io", "ExternalSecret") {
        let makes_none = matches!(text(&["spec", "target", "creationPolicy"]), Some("Merge" | "None"));
        if makes_none { None } else { Some(maker.made_secret(id, text(&TARGET_NAME))) }
    } else if is_sealed_secret(resource) {
        Some(maker.made_secret(id, None))
    } else {
        None
    }
}

/// Whether a Secret in the package has or had one of its names.
fn has_item<'a>(secret: &Named<'a>, names: &Names<'a>) -> bool {
    let by_entries = secret.histories.iter().flat_map(|history| history.names.iter().copied());
    secret.noted_names().chain(by_entries).any(|name| {
        let mut bearers = names.bearers(Some("Secret"), name, secret.namespace);
        bearers.any(|it| it.is("", "Secret") && it.namespace == secret.namespace)
    })
}
