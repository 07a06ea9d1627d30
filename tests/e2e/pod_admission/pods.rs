//! Many single pods and claims, each in a dry run, against check-pod-admission.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::random::Dice;
use super::{CLASSES, Cluster, code_for, name_of};
use crate::support::{self, load_all};

const NAMESPACES: usize = 120;
const PODS_IN_EACH: usize = 8;

#[test]
#[ignore = "end-to-end"]
fn random_pods_get_the_servers_verdict() {
    let mut dice = Dice::new();
    let (mut rules, mut asked) = (load_all(CLASSES), Vec::new());
    for namespace in (0..NAMESPACES).map(|number| format!("team-{number}")) {
        rules.extend(dice.namespace(&namespace));
        asked.extend((0..PODS_IN_EACH).map(|number| dice.pod(&namespace, &format!("{namespace}-pod-{number}"))));
        asked.push(dice.claim(&namespace, &format!("{namespace}-claim")));
    }

    let cluster = Cluster::with(&rules);
    let asked = cluster.valid_anywhere(asked);
    let theirs = cluster.refusals(&asked, "--dry-run=server");

    let config = json!({"apiVersion": "v1", "kind": "ConfigMap", "data": {"kubernetesVersion": "1.34"}});
    let results = support::render("check-pod-admission", &[&rules[..], &asked].concat(), &config).results();
    let mut tally: BTreeMap<&str, usize> = BTreeMap::new();
    let mut disagreements = String::new();
    for item in &asked {
        let name = name_of(item);
        let own = || results.iter().filter(|result| result["resourceRef"]["name"] == name);
        if own().any(|result| result["tags"]["code"] == "ambiguous-default") {
            continue;
        }
        let errors = own().filter(|result| result["severity"] == "error");
        let ours: BTreeSet<_> = errors.map(|result| result["tags"]["code"].as_str().unwrap()).collect();
        // The server stops at its first reason, and we give them all.
        let code = theirs.get(name).map(|reason| code_for(reason).expect(reason));
        let agrees = match code {
            Some(code) => ours.contains(code),
            None => ours.is_empty(),
        };
        if !agrees {
            let namespace = &item["metadata"]["namespace"];
            let its_rules: Value =
                rules.iter().filter(|rule| rule["metadata"]["namespace"] == *namespace).cloned().collect();
            disagreements += &format!("server: {:?}\nus: {ours:?}\n{item}\n{its_rules}\n\n", theirs.get(name));
        }
        *tally.entry(code.unwrap_or("admitted")).or_default() += 1;
        *tally.entry(item["kind"].as_str().unwrap()).or_default() += 1;
    }
    println!("{tally:?}");
    assert!(disagreements.is_empty(), "{disagreements}");
    assert!(tally["Pod"] >= 500 && tally["admitted"] >= 200, "{tally:?}");
    let codes =
        ["pod-security", "exceeds-quota", "quota-needs-value", "out-of-range", "default-conflict", "class-conflict"];
    assert!(codes.iter().all(|code| tally.get(code) >= Some(&10)), "some reason is hardly tried: {tally:?}");
}
