//! The clusters that Argo CD knows, and which of them an Application's destination is.

use super::Installation;
use crate::cli::sources::Object;
use crate::kubernetes::Labels;

pub const LOCAL_NAME: &str = "in-cluster";
pub const LOCAL_SERVER: &str = "https://kubernetes.default.svc";

/// What a cluster Secret says. An encrypted one, or a stub, may not show its name and server.
pub struct Registered {
    pub name: Option<String>,
    pub server: Option<String>,
    pub project: String,
    pub labels: Labels,
    pub annotations: Labels,
}

/// An Application states the name or the server, and a cluster Secret may give the other.
#[derive(Clone, PartialEq)]
pub struct Destination {
    pub name: Option<String>,
    pub server: Option<String>,
}

impl Registered {
    pub fn of(secret: &Object) -> Self {
        let value = |key| secret.data(key).filter(|text| !text.is_empty() && !text.starts_with("ENC["));
        Self {
            name: value("name"),
            server: value("server").map(|server| server.trim_end_matches('/').to_owned()),
            project: value("project").unwrap_or_default(),
            labels: metadata_map(secret, "labels"),
            annotations: metadata_map(secret, "annotations"),
        }
    }
}

pub fn metadata_map(object: &Object, key: &str) -> Labels {
    let entries = object.get(&["metadata", key]).entries();
    entries.filter_map(|(key, value)| Some((key.to_owned(), value.spelling()?.to_owned()))).collect()
}

impl Destination {
    pub fn of(application: &Object, installation: &Installation) -> Self {
        let stated = |key| Some(application.text(&["spec", "destination", key])).filter(|text| !text.is_empty());
        let name = stated("name").map(str::to_owned);
        let server = stated("server").map(|server| server.trim_end_matches('/').to_owned());
        let mut clusters = installation.clusters().iter();
        match clusters.find(|it| if name.is_some() { it.name == name } else { server.is_some() && it.server == server })
        {
            Some(cluster) => Self { name: name.or(cluster.name.clone()), server: server.or(cluster.server.clone()) },
            None if name.as_deref() == Some(LOCAL_NAME) || server.as_deref() == Some(LOCAL_SERVER) => {
                Self { name: Some(LOCAL_NAME.into()), server: Some(LOCAL_SERVER.into()) }
            }
            None => Self { name, server },
        }
    }

    /// The name of its cluster, unless that is the one that holds the Application.
    pub fn cluster(&self, installation: &Installation) -> Option<String> {
        let is_local = self.name.as_deref() == Some(LOCAL_NAME)
            || self.server.as_deref() == Some(LOCAL_SERVER)
            || installation.roots().iter().any(|root| Self::of(root, installation) == *self);
        if is_local { None } else { self.name.clone().or(self.server.clone()) }
    }
}
