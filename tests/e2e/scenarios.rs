//! The scenarios that run git, kustomize or Helm.

use crate::support::data_files::check_each;
use crate::support::scenario::{self, Tools};

#[test]
#[ignore = "needs git, kustomize and helm"]
fn scenarios() {
    check_each(scenario::paths(Tools::Needed), scenario::check);
}
