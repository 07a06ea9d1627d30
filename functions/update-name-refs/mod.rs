//! Repairs the fields that still name a resource by its old name or namespace.

mod checks;
mod cloud_name;
pub mod codes;
mod edits;
mod field_path;
mod kind_name;
mod names;
mod options;
mod recorded_values;
mod references;
mod resolve;

use std::cell::OnceCell;

use self::checks::Checks;
use self::edits::Edits;
use self::names::{Named, Names, Records};
use self::options::Options;
use self::recorded_values::RecordedValue;
use self::references::{CloudReferences, Finder};
use self::resolve::{Resolver, Search};
use crate::codes::Code;
use crate::kubernetes::Kinds;
use crate::{Function, Outcome, Package};

pub struct UpdateNameRefs;

impl Function for UpdateNameRefs {
    const NAME: &'static str = "update-name-refs";
    const ABOUT: &'static str = "Repairs references to resources that were renamed or moved to another namespace.";
    const EXAMPLE: &'static str = "update-name-refs kind=ConfigMap from=web-config to=storefront-settings < web.yaml";
    const CODES: &'static [Code] = codes::ALL;

    type Options = Options;

    fn run(mut options: Options, package: &Package, outcome: &Outcome) {
        let renames = options.take_renames();
        let kinds = Kinds::of(package);
        let records = Records::read(package, outcome);
        // These are read only if a name has changed, but the names must not outlive them.
        let (recorded, shown) = (OnceCell::new(), OnceCell::new());
        let mut names = Names::read(package, &records, &kinds, outcome);
        names::rename(&mut names, &renames, &kinds, outcome);
        let has_changes = names.all().iter().any(Named::has_changed);
        let recorded = recorded.get_or_init(|| if has_changes { RecordedValue::all_in(package) } else { Vec::new() });
        let shown = shown.get_or_init(|| Vec::from_iter(recorded.iter().map(RecordedValue::resource)));
        let shown: Vec<Named> =
            shown.iter().map(|resource| names.resources()[resource.index()].shown_as(resource)).collect();

        let cloud = CloudReferences::read(package);
        let search = Search { names: &names, cloud: &cloud };
        let mut finder = Finder::new(&options, &names, &kinds, &cloud);
        let mut resolver = Resolver::new(search);
        let checks = Checks::new(search, &kinds, package, options.dangling.severity());
        let mut edits = Edits::new(&names);
        for referrer in names.resources() {
            checks::report_rename(referrer, outcome);
            let references = finder.references(referrer, &|problem| outcome.report(problem));
            for reference in references.iter().filter(|it| it.is_followed()) {
                let verdict = resolver.resolve(&reference.wanted, referrer);
                if !checks.report_left_behind(referrer, reference, &verdict, outcome) {
                    checks.report_verdict(referrer, reference, &verdict, outcome);
                    edits.add(referrer, reference, &verdict);
                }
            }
            checks::report_left(referrer, &references, &mut resolver, outcome);
        }
        for (value, referrer) in recorded.iter().zip(&shown) {
            let mut resolved = Vec::new();
            for reference in finder.references(referrer, &|_| {}).into_iter().filter(|it| it.is_followed()) {
                let verdict = resolver.resolve(&reference.wanted, referrer);
                resolved.push((reference, verdict));
            }
            edits.add_recorded(value, &resolved);
        }
        checks.finish(outcome);
        edits.write(outcome);
    }
}
