//! Checks Config Connector's references against the package, and writes their values on request.

mod check;
mod cloud_resource;
pub mod codes;
mod controllers;
mod mode;
mod path_template;
mod rewrite;
mod targets;
mod values;

use schemars::JsonSchema;
use serde::Deserialize;

use self::check::Review;
use self::controllers::Controllers;
use self::mode::Mode;
use self::targets::Targets;
use self::values::{Projects, Resolver};
use crate::codes::Code;
use crate::config_connector::Mappings;
use crate::{Function, Outcome, Package};

/// Each names a resource to add, and one part of a large estate lacks many.
const MOST_MISSING_TARGETS: usize = 2_000;

pub struct ResolveKccRefs;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// `check` changes nothing. `external` rewrites references as `external:` values. `inline`
    /// writes the bare values, for reading: its output cannot be applied.
    mode: Mode,
    /// The project of a target that states none and whose Namespace is not in the package.
    project: Option<String>,
}

impl Function for ResolveKccRefs {
    const NAME: &'static str = "resolve-kcc-refs";
    const ABOUT: &'static str = "Checks Config Connector's references against the package, and resolves them offline.";
    const EXAMPLE: &'static str = "resolve-kcc-refs mode=external project=shop-prod < cloud.yaml";
    const CODES: &'static [Code] = codes::ALL;

    type Options = Options;

    fn run(options: Options, package: &Package, outcome: &Outcome) {
        outcome.keep_warnings(codes::MISSING_TARGET, MOST_MISSING_TARGETS);
        let mappings = Mappings::read(package, |problem| outcome.report(problem));
        let projects = Projects::new(package, options.project.as_deref());
        let resolver = Resolver::new(Targets::new(package, &mappings), projects, options.mode);
        let mut review = Review::new(options.mode, Controllers::new(package, &mappings), resolver, outcome);

        let mut planned = Vec::new();
        for resource in package.resources() {
            if mappings.covers(resource.group()) && !resource.is_stub() {
                planned.push((resource, review.check(resource)));
            }
        }
        review.report_cycles(package);

        for (resource, mut rewrites) in planned {
            review.still_named.spare_parent(resource, &mut rewrites, outcome);
            rewrite::apply(resource, rewrites, outcome);
        }
    }
}
