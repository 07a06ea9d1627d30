//! Writes the tables in `src/kubernetes/kinds/` from the API server that kubectl points at.
//!
//! That server must serve every API version, and no custom resource. To start one and do the same, run
//! `UPDATE_EXPECTED=1 cargo test --test e2e kinds_table -- --ignored`.

mod generator;

use std::fs;
use std::path::Path;
use std::process::Command;

fn main() -> anyhow::Result<()> {
    for table in generator::tables(&|program| Command::new(program))? {
        fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(table.path), table.text)?;
        println!("wrote {}", table.path);
    }
    Ok(())
}
