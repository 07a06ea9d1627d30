//! Admission policies.

pub mod environment;
