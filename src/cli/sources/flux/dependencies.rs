//! Flux deployers that wait for each other, and so are never applied.

use rustc_hash::FxHashMap;

use crate::cli::codes::DEPENDENCY_CYCLE;
use crate::cli::sources::{Cluster, Object};
use crate::engine::Finding;
use crate::wording::listed_up_to;
use crate::yaml::Path;

const MOST_LISTED: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    NotYet,
    /// It is at this depth of the way that is being followed.
    Open(usize),
    Done,
}

/// One error for each entry of `dependsOn` that closes a cycle.
pub fn dependency_cycles(cluster: &Cluster) -> Vec<Finding> {
    let deployers = cluster.members.iter().filter_map(|member| Some(&member.package.deployer.as_ref()?.object));
    let deployers: Vec<&Object> = deployers.filter(|object| object.group().ends_with(".toolkit.fluxcd.io")).collect();
    let index_of: FxHashMap<String, usize> = deployers.iter().enumerate().map(|(index, it)| (it.id(), index)).collect();
    let mut visits = vec![Visit::NotYet; deployers.len()];
    let mut errors = Vec::new();
    for start in 0..deployers.len() {
        if visits[start] != Visit::NotYet {
            continue;
        }
        // Each deployer on the way, with the entry to follow next.
        let mut way = vec![(start, 0)];
        visits[start] = Visit::Open(0);
        while let Some((index, entry)) = way.pop() {
            let deployer = deployers[index];
            let Some(dependency) = deployer.get(&["spec", "dependsOn"]).item(entry) else {
                visits[index] = Visit::Done;
                continue;
            };
            way.push((index, entry + 1));
            let namespace = dependency.str_at("namespace").unwrap_or(deployer.namespace());
            let id = [deployer.kind(), namespace, dependency.text_at(&["name"])].join("/");
            let Some(&next) = index_of.get(&id) else { continue };
            match visits[next] {
                Visit::NotYet => {
                    visits[next] = Visit::Open(way.len());
                    way.push((next, 0));
                }
                Visit::Open(depth) => {
                    let names = way[depth..].iter().map(|&(index, _)| deployers[index].name());
                    let cycle = format!("{} -> {}", listed_up_to(MOST_LISTED, names, " -> "), deployers[next].name());
                    let message =
                        format!("these wait for each other, so none is applied: {cycle}; remove a dependency");
                    errors.push(deployer.error(
                        DEPENDENCY_CYCLE,
                        &Path::from(["spec", "dependsOn"]).join(entry),
                        message,
                    ));
                }
                Visit::Done => {}
            }
        }
    }
    errors
}
