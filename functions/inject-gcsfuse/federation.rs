//! Workload identity federation: the volumes, mounts and variables that give the sidecar its credentials.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

pub const CONFIG_MAP_FOLDER: &str = "/etc/workload-identity";

/// What a pod's credential configuration asks for. The record keeps it, since kpt's selectors may hide the ConfigMap.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Federation {
    pub config_map: String,
    /// The ConfigMap's one key.
    pub key: String,
    /// `None` if an executable gets the token.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<TokenFile>,
    /// Those of its volumes that were added. The user may have written the others.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub volumes: Vec<CredentialVolume>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TokenFile {
    pub audience: String,
    pub folder: String,
    pub name: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum CredentialVolume {
    Token,
    ConfigMap,
}

impl CredentialVolume {
    pub fn name(self) -> &'static str {
        match self {
            Self::Token => "gke-workload-identity-token",
            Self::ConfigMap => "gke-workload-identity-credential-configmap",
        }
    }
}

impl Federation {
    /// In the order in which the webhook adds them.
    pub fn needed_volumes(&self) -> &'static [CredentialVolume] {
        if self.token.is_some() {
            &[CredentialVolume::Token, CredentialVolume::ConfigMap]
        } else {
            &[CredentialVolume::ConfigMap]
        }
    }

    pub fn added_volumes(&self) -> Vec<Json> {
        let mut volumes = Vec::new();
        if let Some(TokenFile { audience, name, .. }) = &self.token
            && self.volumes.contains(&CredentialVolume::Token)
        {
            let token = json!({"audience": audience, "expirationSeconds": 3600, "path": name});
            volumes.push(json!({
                "name": CredentialVolume::Token.name(),
                "projected": {"sources": [{"serviceAccountToken": token}], "defaultMode": 0o644},
            }));
        }
        if self.volumes.contains(&CredentialVolume::ConfigMap) {
            volumes.push(json!({
                "name": CredentialVolume::ConfigMap.name(),
                "configMap": {"name": self.config_map, "defaultMode": 0o644},
            }));
        }
        volumes
    }

    pub fn env(&self) -> Vec<Json> {
        let file = format!("{CONFIG_MAP_FOLDER}/{}", self.key);
        let mut env = vec![json!({"name": "GOOGLE_APPLICATION_CREDENTIALS", "value": file})];
        if self.token.is_none() {
            env.push(json!({"name": "GOOGLE_EXTERNAL_ACCOUNT_ALLOW_EXECUTABLES", "value": "1"}));
        }
        env
    }
}
