//! The committed tables of built-in kinds are what a real API server gives.

#[path = "../../tools/kinds_table/generator/mod.rs"]
pub mod generator;

use crate::api_server::{ApiServer, EVERY_VERSION};
use crate::support::generated::assert_current;
use crate::support::repository;
use crate::support::workspace::Workspace;

#[test]
#[ignore = "end-to-end"]
fn the_tables_are_what_the_server_gives() {
    let workspace = Workspace::new();
    let _server = ApiServer::start_with(&workspace, EVERY_VERSION);
    for table in generator::tables(&|program| workspace.command(program)).unwrap() {
        assert_current(&repository().join(table.path), &table.text);
    }
}
