//! With no command, it is one KRM function.

use serde_json::{Value, json};

use super::{RENDERED_SERVICE, SERVICE, TENANT, config};
use crate::support::{self, load, load_all};

fn items() -> Vec<Value> {
    load_all(&[SERVICE, TENANT].join("---\n"))
}

#[test]
fn a_resource_list_keeps_its_stubs_and_records_and_gets_results() {
    let run = support::render("preadmit", &items(), &load(&config("{packages: [absent], context: [absent]}")));
    assert_eq!(run.items(), load_all(&[RENDERED_SERVICE, TENANT].join("---\n")));
    // One result describes the edit, and one says that the Tenant has no schema.
    assert_eq!((run.exit, run.results().len(), run.stderr.as_str()), (Some(0), 2, ""));
}

#[test]
fn a_fault_in_its_config_is_a_result_and_the_items_stay() {
    let config_map = json!({"apiVersion": "v1", "kind": "ConfigMap", "data": {"set-tenant-metadata.tenat": "oil"}});
    let configs = [load(&config("{stirct: true}")), load(&config("{dropLocal: true}")), config_map, load(SERVICE)];
    for (config, code) in configs.iter().zip(["invalid-option", "invalid-option", "invalid-option", "invalid-config"]) {
        let run = support::render("preadmit", &items(), config);
        assert_eq!((run.exit, run.items()), (Some(1), items()));
        let errors = run.results().into_iter().filter(|result| result["severity"] == "error");
        assert_eq!(errors.map(|result| result["tags"]["code"].clone()).collect::<Vec<_>>(), [code]);
    }
}
