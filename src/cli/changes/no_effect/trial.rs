//! Builds the repository with one file edited, to see whether any package then gives other output.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde_json::Value as Json;

use crate::cli::changes::unstable::{Unstable, id};
use crate::cli::commands::Repository;
use crate::cli::sources::{Cluster, Extent, Member, Members, Object, SourceFile, deployers};

/// The fields with which a deployer sets values and patches of the package that it declares.
pub const PASSED_ON: [&str; 6] = ["values", "valuesObject", "parameters", "postRenderers", "patches", "images"];

pub struct Trials<'t> {
    head: &'t Repository<'t>,
    members: Arc<Members>,
    /// By the names of the cluster and the package.
    unstable: FxHashMap<(String, String), Unstable>,
}

impl<'t> Trials<'t> {
    pub fn new(head: &'t Repository<'t>) -> Self {
        Self { head, members: Arc::new(Members::of(&head.clusters)), unstable: FxHashMap::default() }
    }

    /// Whether it is certain that every package gives what it gives now, if `file` holds these `documents`.
    pub fn leaves_output_as_it_is(&mut self, file: &SourceFile, documents: &[Json]) -> bool {
        let text: String = documents.iter().map(|document| format!("---\n{document}\n")).collect();
        let (Some(path), Ok(edited)) = (file.path.clone(), file.with_text(text)) else { return false };
        let tree = self.head.tree.with_files(vec![edited]);
        tree.set_extent(Extent::Edit { file: path, before: Arc::clone(&self.members) });
        let clusters = Repository::read(self.head.job, &tree, None).clusters;

        let members = Arc::clone(&self.members);
        let mut rebuilt = Vec::new();
        for cluster in &clusters {
            for member in &cluster.members {
                let Some(before) = members.get(&cluster.name, &member.package) else { return false };
                if !has_same_texts(before, member) || !before.package.has_deployer_of(&member.package) {
                    rebuilt.push((&cluster.name, before, member));
                }
            }
        }
        // What a deployer passes on is judged by the output of its package.
        let skips_passed_on = rebuilt.iter().any(|(_, before, now)| !before.package.has_deployer_of(&now.package));
        let count = |clusters: &[Cluster]| clusters.iter().map(|it| it.members.len()).sum::<usize>();
        count(&clusters) == count(&self.head.clusters)
            && rebuilt.iter().all(|(_, before, now)| before.build.is_complete() && now.build.is_complete())
            && rebuilt.iter().all(|(cluster, before, now)| self.gives_the_same(cluster, before, now, skips_passed_on))
    }

    fn gives_the_same(&mut self, cluster: &str, before: &Member, now: &Member, skips_passed_on: bool) -> bool {
        let is_same_but_for = |unstable: &Unstable| {
            let [before, now] = [before, now].map(|member| output(member, unstable, skips_passed_on));
            before == now
        };
        let key = (cluster.to_owned(), before.package.name.clone());
        is_same_but_for(&Unstable::default())
            || is_same_but_for(self.unstable.entry(key).or_insert_with(|| Unstable::of(before, self.head.tree)))
    }
}

fn has_same_texts(one: &Member, other: &Member) -> bool {
    let texts =
        |member: &Member| member.build.manifests.iter().map(|it| std::ptr::from_ref(it.file)).collect::<Vec<_>>();
    Arc::ptr_eq(&one.build, &other.build) || (one.package.source.is_editable() && texts(one) == texts(other))
}

fn output(member: &Member, unstable: &Unstable, skips_passed_on: bool) -> BTreeMap<String, Vec<Json>> {
    let data_of = |object: &Object| {
        let mut data = object.view().to_json();
        unstable.mask(object, &mut data);
        if skips_passed_on && deployers::is_deployer(object) {
            remove_passed_on(&mut data["spec"]);
        }
        data
    };
    let mut output: BTreeMap<String, Vec<Json>> = BTreeMap::new();
    for object in member.build.objects() {
        output.entry(id(&object)).or_default().push(data_of(&object));
    }
    output
}

fn remove_passed_on(value: &mut Json) {
    match value {
        Json::Object(entries) => {
            entries.retain(|key, _| !PASSED_ON.contains(&key.as_str()));
            // An ApplicationSet's generators have `values` of another sort.
            entries.iter_mut().filter(|(key, _)| *key != "generators").for_each(|(_, value)| remove_passed_on(value));
        }
        Json::Array(items) => items.iter_mut().for_each(remove_passed_on),
        _ => {}
    }
}
