//! End-to-end tests, against the real tools.
//!
//! They are ignored by default, so that `cargo test` needs only cargo. Run them with
//! `cargo test --test e2e -- --ignored`. Each finds its tools on `PATH`, and fails if one is missing.

#[path = "../support/mod.rs"]
mod support;
mod way;

mod admission_policies;
mod api_server;
mod argocd;
mod builds;
mod built_in_references;
mod cel;
mod changes;
mod charts;
mod command;
mod custom_resources;
mod differential;
mod docker;
mod extent;
mod flux;
mod folders;
mod github;
mod gitlab;
mod gitops;
mod helm;
mod install;
mod kinds_table;
mod kpt;
mod kubectl;
mod kustomize;
mod pod_admission;
mod pre_commit;
mod pull_request;
mod round_trips;
mod sample;
mod scenarios;
mod strict_validation;
mod terminal;
mod validation;
