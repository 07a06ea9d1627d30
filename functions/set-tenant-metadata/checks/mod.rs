//! What Kubernetes or Capsule would refuse, or what would stop working, after a render.

pub mod forbidden_key;
pub mod invalid_metadata;
pub mod missing_namespace;
pub mod selectors;
