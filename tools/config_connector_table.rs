//! Writes `src/config_connector/table.rs` from a folder of Config Connector's service mappings.
//!
//! To follow a new release, change `UPSTREAM`, and run the command in that file's header.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use preadmit::config_connector::{Form, GROUP_SUFFIX, Holds, KindMapping, ServiceMapping, Site, Target};

const UPSTREAM: &str = "1.155.0, commit cdb85ecf17085561b9f4abc75a95107cb01446d9";
const TABLE: &str = "src/config_connector/table.rs";

fn main() -> Result<()> {
    let folder = std::env::args_os().nth(1).context("give the path of Config Connector's config/servicemappings")?;
    let mut entries = read(Path::new(&folder))?;
    // The order that look-ups search by.
    entries.sort_by_key(|entry| (entry.kind, entry.group, entry.name));

    let mut writer = Writer::default();
    let rows: String = entries.iter().map(|entry| writer.entry(entry)).collect();
    let mut text = format!(
        "//! Generated; do not edit. Facts from the service mappings of Config Connector (Apache-2.0),\n\
         //! <https://github.com/GoogleCloudPlatform/k8s-config-connector>, version\n\
         //! {UPSTREAM}. To regenerate:\n\
         //!\n\
         //! `cargo run --example config_connector_table -- k8s-config-connector/config/servicemappings`\n\n\
         use super::facts::{{FilledField, Form, KindMapping, Site, Target}};\n\n"
    );
    for group in writer.groups {
        writeln!(text, "const {}: &str = {group:?};", constant(group))?;
    }
    write!(text, "\n/// Every entry, by kind and then by group.\npub static TABLE: &[KindMapping] = &[\n{rows}];\n")?;
    fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(TABLE), text)?;

    let references: usize = entries.iter().map(|entry| entry.sites.len()).sum();
    println!("wrote {} entries with {references} references to {TABLE}", entries.len());
    Ok(())
}

fn read(folder: &Path) -> Result<Vec<KindMapping>> {
    let mut entries = Vec::new();
    for file in fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "yaml") {
            let mapping = serde_yaml::from_str::<ServiceMapping>(&fs::read_to_string(&path)?);
            entries.extend(mapping.with_context(|| format!("cannot read {}", path.display()))?.into_entries());
        }
    }
    ensure!(!entries.is_empty(), "{} holds no service mappings", folder.display());
    Ok(entries)
}

/// Spells facts as Rust, and notes the groups that need a constant.
#[derive(Default)]
struct Writer {
    groups: BTreeSet<&'static str>,
}

impl Writer {
    fn entry(&mut self, entry: &KindMapping) -> String {
        let mut row = format!("KindMapping {{ kind: {:?}, group: {}, ", entry.kind, self.group(entry.group));
        for ((field, value), (_, empty)) in plain_fields(entry).into_iter().zip(plain_fields(&KindMapping::EMPTY)) {
            if value != empty {
                row += &format!("{field}: {value}, ");
            }
        }
        let sites: String = entry.sites.iter().map(|site| format!("    {},\n", self.site(site))).collect();
        if !sites.is_empty() {
            row += &format!("sites: &[\n{sites}], ");
        }
        row + "..KindMapping::EMPTY },\n"
    }

    fn site(&mut self, Site { field, path, holds }: &Site) -> String {
        match holds {
            Holds::One(target) => format!("Site::one({field:?}, {path:?}, {})", self.target(target)),
            Holds::OneOf(forms) => {
                let forms = forms.iter().map(|(key, form)| match form {
                    Form::Reference(target) => format!("({key:?}, Form::Reference({}))", self.target(target)),
                    literal => format!("({key:?}, Form::{literal:?})"),
                });
                format!("Site::one_of({field:?}, {path:?}, &[{}])", forms.collect::<Vec<_>>().join(", "))
            }
        }
    }

    fn target(&mut self, Target { group, kind, field, template, is_parent }: &Target) -> String {
        let through = if template.is_empty() { String::new() } else { format!(".through({template:?})") };
        let parent = if *is_parent { ".parent()" } else { "" };
        format!("Target::to({}, {kind:?}, {field:?}){through}{parent}", self.group(group))
    }

    fn group(&mut self, group: &'static str) -> String {
        self.groups.insert(group);
        constant(group)
    }
}

fn plain_fields(entry: &KindMapping) -> [(&'static str, String); 8] {
    [
        ("name", format!("{:?}", entry.name)),
        ("locationality", format!("{:?}", entry.locationality)),
        ("path_template", format!("{:?}", entry.path_template)),
        ("resource_id", format!("{:?}", entry.resource_id)),
        ("metadata_name", format!("{:?}", entry.metadata_name)),
        ("has_generated_id", format!("{:?}", entry.has_generated_id)),
        ("annotated", format!("&{:?}", entry.annotated)),
        ("parent_keys", format!("&{:?}", entry.parent_keys)),
    ]
}

fn constant(group: &str) -> String {
    group.trim_end_matches(GROUP_SUFFIX).replace(['.', '-'], "_").to_uppercase()
}
