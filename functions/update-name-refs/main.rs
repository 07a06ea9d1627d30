//! Placeholder.

use std::process::ExitCode;

use preadmit::{Function, Outcome, Package};
use schemars::JsonSchema;
use serde::Deserialize;

struct UpdateNameRefs;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
struct Options {}

impl Function for UpdateNameRefs {
    const NAME: &'static str = "update-name-refs";
    const ABOUT: &'static str = "";
    const EXAMPLE: &'static str = "";

    type Options = Options;

    fn run(_: Options, _: &Package, _: &Outcome) {}
}

fn main() -> ExitCode {
    preadmit::run::<UpdateNameRefs>()
}
