//! What every function promises, whatever its filter does.

mod awkward;
mod command_line;
mod config;
mod envelope;
mod hand_edits;
mod hostile_text;
mod limits;
mod results;
mod stored_formats;
mod streams;
mod taking_back;
mod wrong_shapes;

use crate::support;
use crate::support::{RESOURCE_LIST_HEADER, Run, assert_refused};

/// Most of the contract is tried through the function that needs the least input.
const FUNCTION: &str = "set-tenant-metadata";

const TENANT: &str = "\
apiVersion: capsule.clastix.io/v1beta2
kind: Tenant
metadata:
  name: oil
spec:
  serviceOptions:
    additionalMetadata:
      labels:
        team: oil
";

/// It gets `team: oil` with the option `tenant=oil`, and a warning without it.
const SERVICE: &str = "\
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
";

fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    support::run(FUNCTION, arguments, input)
}

fn stream(documents: &[&str]) -> String {
    documents.join("---\n")
}

fn as_items(documents: &[&str]) -> String {
    let item = |document: &&str| format!("- {}\n", document.trim_end().replace('\n', "\n  "));
    format!("items:\n{}", documents.iter().map(item).collect::<String>())
}

fn resource_list(documents: &[&str]) -> String {
    format!("{RESOURCE_LIST_HEADER}{}", as_items(documents))
}

fn annotated(document: &str, annotations: &str) -> String {
    document.replace("\nmetadata:\n", &format!("\nmetadata:\n  annotations: {{{annotations}}}\n"))
}
