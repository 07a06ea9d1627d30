//! From the command line and stdin to stdout, stderr and the exit status.

mod command_line;
mod config;
mod envelope;
mod outcome;
mod results;
mod schema;

use std::fmt;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

use anyhow::Context;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use self::command_line::Invocation;
use self::config::Config;
use self::envelope::Envelope;
pub use self::outcome::Outcome;
use self::results::Results;
use crate::codes::{UNREADABLE_INPUT, UNWRITABLE_OUTPUT};
use crate::resource::{Package, Resource, Setting};
use crate::yaml::{MAX_INPUT_BYTES, Patch, Stream};

/// One KRM function: a filter over a package.
pub trait Function {
    /// The binary's name. In upper camel case, it is the kind of its config.
    const NAME: &'static str;
    /// What `--help` opens with.
    const ABOUT: &'static str;
    /// A command for `--help` to show.
    const EXAMPLE: &'static str;
    /// The groups and kinds of resources that may serve as config; see [`Package::config`].
    const CONFIG_KINDS: &'static [(&'static str, &'static str)] = &[];

    /// Its own options: a struct with a default for every field, and no `flatten`. The fields' doc
    /// comments become `--help` and the config's schema.
    type Options: DeserializeOwned + JsonSchema;

    /// Reads `package`, and gives every edit and problem to `outcome`.
    fn run(options: Self::Options, package: &Package, outcome: &Outcome);
}

/// Runs `F` as a program. It is all that a `main` needs.
pub fn run<F: Function>() -> ExitCode {
    if let Some(filter) = std::env::var("RUST_LOG").ok().and_then(|filter| filter.parse::<Targets>().ok()) {
        let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
        tracing_subscriber::registry().with(lines).with(filter).init();
    }
    let status = match command_line::parse::<F>() {
        Invocation::Filter { config_file, overrides } => filter::<F>(config_file.as_deref(), &overrides),
        Invocation::Print { text, status } => print(|out| out.write_all(text.as_bytes())).map(|()| status),
        Invocation::Refuse(error) => {
            _ = error.print();
            Ok(ExitCode::from(2))
        }
    };
    status.unwrap_or_else(|error| {
        let code = if error.is::<Unwritable>() { UNWRITABLE_OUTPUT } else { UNREADABLE_INPUT };
        _ = writeln!(io::stderr(), "error: {} [{code}]", results::on_one_line(&format!("{error:#}")));
        ExitCode::FAILURE
    })
}

fn filter<F: Function>(
    config_file: Option<&std::path::Path>,
    overrides: &[(String, String)],
) -> anyhow::Result<ExitCode> {
    let input = read(io::stdin().lock()).context("cannot read the input")?;
    let config_file = config_file.map(|path| {
        let stream = File::open(path).map_err(Into::into).and_then(read);
        stream.with_context(|| format!("cannot read --config {}", path.display()))
    });
    let config_file = config_file.transpose()?;

    let mut problems = Vec::new();
    let envelope = Envelope::open(&input, &mut problems).context("cannot read the input")?;
    let config = Config::<F>::read(&envelope, config_file.as_ref(), overrides, &mut problems);
    let setting = Setting { is_stream: envelope.is_stream(), drop_local: config.shared.drop_local };
    let default_namespace = config.shared.default_namespace.as_deref().filter(|namespace| !namespace.is_empty());
    let mut resource = |(index, node)| Resource::new(node, index, default_namespace, &mut problems);
    let resources: Vec<_> = envelope.items().iter().copied().enumerate().map(&mut resource).collect();
    let config_resource = config.resource.map(|node| resource((resources.len(), node)));
    let package = Package::new(resources, config_resource, setting);
    tracing::debug!(resources = package.resources().len(), is_stream = setting.is_stream, "read the input");

    let outcome = Outcome::new(&input, &package, problems);
    if let Some(options) = config.options {
        F::run(options, &package, &outcome);
    }
    let (mut patch, problems, descriptions, dropped) = outcome.finish();
    let results = Results::new(&package, problems, descriptions, config.shared.strict);
    _ = results.write_lines(&mut BufWriter::new(io::stderr().lock()));

    if results.has_errors() {
        // `kubectl apply` at the end of a pipe must not get half a render.
        if envelope.is_stream() {
            return Ok(ExitCode::FAILURE);
        }
        patch = Patch::new(&input);
    }
    envelope.close(&mut patch, &results, &dropped);
    print(|out| patch.write_to(out))?;
    Ok(if results.has_errors() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn read(source: impl Read) -> anyhow::Result<Stream> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Stream::from_bytes(bytes)?)
}

fn print(write: impl FnOnce(&mut BufWriter<io::StdoutLock>) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context(Unwritable)
}

#[derive(Debug)]
struct Unwritable;

impl fmt::Display for Unwritable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("cannot write the output")
    }
}
