//! Repairs the fields that still name a resource by its old name or namespace.

mod affixes;
mod chooser;
pub mod codes;
mod contenders;
mod dangling;
mod edits;
mod field_path;
mod fields;
mod finder;
mod findings;
mod history;
mod hosts;
mod index;
mod kinds;
mod leftovers;
mod named;
mod options;
mod record;
mod reference;
mod renames;
mod table;

use crate::config_connector::Mappings;
use crate::{Function, Outcome, Package};

use self::chooser::{Chooser, Verdict};
use self::contenders::Search;
use self::dangling::Dangling;
use self::edits::Edits;
use self::finder::Finder;
use self::history::Entry;
use self::index::Index;
use self::kinds::Scopes;
use self::leftovers::Leftovers;
use self::named::Named;
use self::options::Options;
use self::record::LastName;

pub struct UpdateNameRefs;

impl Function for UpdateNameRefs {
    const NAME: &'static str = "update-name-refs";
    const ABOUT: &'static str = "Repairs references to resources that were renamed or moved to another namespace.";
    const EXAMPLE: &'static str = "update-name-refs kind=ConfigMap from=web-config to=storefront-settings < web.yaml";

    type Options = Options;

    fn run(mut options: Options, package: &Package, outcome: &Outcome) {
        let renames = options.take_renames();
        let scopes = Scopes::new(package);
        // A faulty service mapping is for resolve-kcc-refs to report.
        let mappings = Mappings::read(package, |_| {});
        let resources = package.resources().iter();
        let records: Vec<Option<LastName>> = resources.clone().map(|it| outcome.ok(it.record()).flatten()).collect();
        let all = resources.zip(&records).map(|(it, record)| Named::read(it, record.as_ref(), &scopes, outcome));
        let mut index = Index::new(all.collect());
        if !renames.is_empty() {
            renames::apply(Entry::read_all(&renames, &scopes, outcome), &mut index, outcome);
            hosts::warn_of_old_names(&index, outcome);
        }

        let mut finder = Finder::new(&options.name_reference, &mappings);
        let search = Search { index: &index, mappings: &mappings };
        let mut chooser = Chooser::new(search);
        let dangling = options.dangling.severity().map(|severity| Dangling::new(severity, &index, &scopes));
        let leftovers = (!renames.is_empty()).then(|| Leftovers::new(&index));
        let mut edits = Edits::new(index.all());
        let report = |problem: Option<_>| problem.into_iter().for_each(|problem| outcome.report(problem));
        for referrer in index.all() {
            let references = finder.references(referrer.resource, outcome);
            leftovers.iter().for_each(|leftovers| leftovers.report(referrer, &references, outcome));
            for reference in references {
                let wanted = &reference.wanted;
                let verdict = chooser.choose(wanted, referrer);
                report(findings::doubt(&verdict, &reference));
                if let Some(target) = verdict.target() {
                    report(findings::missed_hash(target, &reference, referrer));
                    edits.note(referrer, target);
                }
                match (verdict, &dangling) {
                    (Verdict::Moved(target), _) => edits.rewrite(referrer, &reference, target),
                    (Verdict::Missing, Some(dangling)) => {
                        let names = search.names_in_reach(wanted, wanted.reach(referrer));
                        let suggest = || outcome.suggest(wanted.name, names, 2);
                        report(dangling.problem(&reference, referrer, suggest));
                    }
                    _ => {}
                }
            }
        }
        edits.write(outcome);
    }
}
