//! Which names Kubernetes accepts for a kind.

use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum NameRule {
    Label,
    Subdomain { longest: usize },
    PathSegment,
}

impl NameRule {
    pub fn of(group: &str, kind: &str) -> Self {
        match (group, kind) {
            ("", "Service" | "Namespace") | ("apps", "StatefulSet") => Self::Label,
            // Its Jobs' names are 11 characters longer, and must fit in a label.
            ("batch", "CronJob") => Self::Subdomain { longest: 52 },
            ("rbac.authorization.k8s.io", _)
            | ("", "Event")
            | ("policy", "PodDisruptionBudget")
            | ("certificates.k8s.io", "CertificateSigningRequest" | "ClusterTrustBundle")
            | ("coordination.k8s.io", "LeaseCandidate")
            | ("networking.k8s.io", "IPAddress")
            | ("apiregistration.k8s.io", "APIService") => Self::PathSegment,
            _ => Self::Subdomain { longest: 253 },
        }
    }

    pub fn accepts(self, name: &str) -> bool {
        match self {
            Self::Label => name.len() <= 63 && is_dns_word(name),
            Self::Subdomain { longest } => name.len() <= longest && name.split('.').all(is_dns_word),
            Self::PathSegment => !matches!(name, "." | "..") && !name.contains(['/', '%']),
        }
    }
}

fn is_dns_word(text: &str) -> bool {
    !text.is_empty()
        && !text.starts_with('-')
        && !text.ends_with('-')
        && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

impl fmt::Display for NameRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const ENDS: &str = "with a letter or digit at each end";
        match self {
            Self::Label => write!(f, "a DNS label: up to 63 lower-case letters, digits and `-`, {ENDS}"),
            Self::Subdomain { longest } => {
                write!(
                    f,
                    "a DNS subdomain: up to {longest} lower-case letters, digits, `-` and `.`, {ENDS} of each part"
                )
            }
            Self::PathSegment => f.write_str("a path segment: no `/` or `%`, and neither `.` nor `..`"),
        }
    }
}
