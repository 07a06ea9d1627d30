//! Which controllers can run each kind.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use preadmit::config_connector::Controller;

use crate::checkout::{self, pattern};

const STATIC_CONFIG: &str = "pkg/controller/resourceconfig/static_config.go";

/// By kind, the default first.
pub fn read(root: &Path) -> Result<BTreeMap<String, Vec<Controller>>> {
    let mut all = BTreeMap::new();
    for row in pattern!(r#"Kind: "(\w+)"\}:(.*)"#).captures_iter(&checkout::read(&root.join(STATIC_CONFIG))?) {
        let mut controllers = Vec::new();
        for name in pattern!(r"ReconcilerType(\w+)").captures_iter(&row[2]) {
            let controller = match &name[1] {
                "Terraform" => Controller::Terraform,
                "Direct" => Controller::Direct,
                "DCL" => Controller::Dcl,
                name if name.starts_with("IAM") => Controller::Iam,
                name => bail!("{STATIC_CONFIG} has a new controller, {name}"),
            };
            if !controllers.contains(&controller) {
                controllers.push(controller);
            }
        }
        all.insert(row[1].to_owned(), controllers);
    }
    ensure!(!all.is_empty(), "{STATIC_CONFIG} lists no kind in the expected form");
    Ok(all)
}
