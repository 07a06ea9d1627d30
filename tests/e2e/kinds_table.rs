//! The committed tables of built-in kinds are what a real API server gives.

#[path = "../../tools/kinds_table/generator/mod.rs"]
pub mod generator;

use std::{env, fs};

use crate::api_server::ApiServer;
use crate::support;
use crate::workspace::Workspace;

#[test]
#[ignore = "end-to-end"]
fn the_tables_are_what_the_server_gives() {
    let workspace = Workspace::new();
    let every_version = "--runtime-config api/all=true --feature-gates AllAlpha=true,AllBeta=true";
    let _server = ApiServer::start_with(&workspace, every_version);
    for table in generator::tables(&|program| workspace.command(program)).unwrap() {
        let path = support::repository().join(table.path);
        if env::var_os("UPDATE_EXPECTED").is_some() {
            fs::write(&path, &table.text).unwrap();
        }
        let is_current = fs::read_to_string(path).unwrap() == table.text;
        assert!(is_current, "{} is out of date; run this test with UPDATE_EXPECTED=1", table.path);
    }
}
