//! Repairs the fields that still name a resource by its old name or namespace.

mod checks;
pub mod codes;
mod edits;
mod field_path;
mod kind_name;
mod names;
mod options;
mod references;
mod resolve;

use self::checks::Checks;
use self::edits::Edits;
use self::names::{Names, Records};
use self::options::Options;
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
        let mut names = Names::read(package, &records, &kinds, outcome);
        names::rename(&mut names, &renames, &kinds, outcome);

        let cloud = CloudReferences::read(package);
        let search = Search { names: &names, cloud: &cloud };
        let mut finder = Finder::new(&options, &names, &kinds, &cloud);
        let mut resolver = Resolver::new(search);
        let checks = Checks::new(search, &kinds, options.dangling.severity());
        let mut edits = Edits::new(&names);
        for referrer in names.resources() {
            checks::report_rename(referrer, outcome);
            let references = finder.references(referrer, outcome);
            for reference in references.iter().filter(|it| it.is_followed()) {
                let verdict = resolver.resolve(&reference.wanted, referrer);
                checks.report_verdict(referrer, reference, &verdict, outcome);
                edits.add(referrer, reference, &verdict);
            }
            checks::report_left(referrer, &references, &mut resolver, outcome);
        }
        edits.write(outcome);
    }
}
