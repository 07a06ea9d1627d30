//! Findings for people: a line each, and on a terminal the source under it.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::ColorChoice;
use anstyle::{AnsiColor, Style};
use rustc_hash::FxHashMap;

use super::Report;
use crate::cli::arguments::Destination;
use crate::engine::Finding;
use crate::resource::Severity;
use crate::wording::{listed_up_to, on_one_line};

/// Of the others that name one missing target. `--verbose` lists them all.
const MOST_REFERRERS: usize = 10;

#[derive(Clone, Copy)]
pub struct Look {
    pub has_excerpts: bool,
    pub colours: ColorChoice,
}

/// A finding, and the later ones that miss the same target.
struct Block<'e> {
    first: &'e Finding,
    others: Vec<&'e Finding>,
}

pub fn of(report: &Report, look: Look) -> String {
    let most_referrers = if report.job.flags.verbose { usize::MAX } else { MOST_REFERRERS };
    let mut text = String::new();
    for block in blocks(&report.findings) {
        text += &line(&block, most_referrers, look);
        if look.has_excerpts {
            text += &excerpt(block.first, look).unwrap_or_default();
        }
    }
    text + &summary(report)
}

/// The last line. In a pipe, it is left out if all is well.
pub fn summary(report: &Report) -> String {
    let job = report.job;
    let count_of = |severity| report.findings.iter().filter(|it| it.severity == severity).map(|it| it.count).sum();
    let (errors, warnings) = (count_of(Severity::Error), count_of(Severity::Warning));
    let mut line = format!("{}, {}", counted(errors, "error"), counted(warnings, "warning"));
    let verb = if job.destination == Destination::Files || errors > 0 { "changed" } else { "to change" };
    if job.destination != Destination::Stdout {
        line += &format!(", {} {verb}", counted(report.changed_files, "file"));
    }
    if job.rename.is_some() && errors == 0 {
        let references = counted(report.references.iter().sum(), "reference");
        line += &format!(": the name, and {references} in {}", counted(report.references.len(), "file"));
    } else if job.destination == Destination::Stdout && errors + warnings == 0 {
        return String::new();
    }
    line + "\n"
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn blocks(findings: &[Finding]) -> Vec<Block<'_>> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut by_target = FxHashMap::default();
    for finding in findings {
        let mut index = blocks.len();
        if let Some(target) = &finding.missing {
            index = *by_target.entry((finding.code, finding.severity, target)).or_insert(index);
        }
        match blocks.get_mut(index) {
            Some(block) => block.others.push(finding),
            None => blocks.push(Block { first: finding, others: Vec::new() }),
        }
    }
    blocks
}

fn line(Block { first, others }: &Block, most_referrers: usize, look: Look) -> String {
    let paint = |style: Style, text: &str| match look.colours {
        ColorChoice::Never => text.to_owned(),
        _ => format!("{style}{text}{style:#}"),
    };
    let mut line = String::new();
    if let Some(place) = first.place() {
        line += &format!("{}: ", paint(Style::new().bold(), &on_one_line(&place)));
    }
    let (word, colour) = match first.severity {
        Severity::Error => ("error", AnsiColor::BrightRed),
        Severity::Warning => ("warning", AnsiColor::Yellow),
        Severity::Info if first.is_note && first.function.is_empty() => ("note", AnsiColor::BrightBlue),
        Severity::Info => ("info", AnsiColor::BrightBlue),
    };
    line += &format!("{}: {}", paint(colour.on_default().bold(), word), on_one_line(&first.full_message()));
    if !others.is_empty() {
        let referrers = listed_up_to(most_referrers, others.iter().map(|other| referrer(other)), ", ");
        line += &format!(" (also named by {})", on_one_line(&referrers));
    }
    if !first.code.is_empty() {
        line += &format!(" {}", paint(Style::new().dimmed(), &format!("[{}]", first.code)));
    }
    line + "\n"
}

fn referrer(finding: &Finding) -> String {
    let resource = finding.resource.as_ref().map_or("", |resource| &resource.shown);
    format!("{resource} at {}", finding.place().unwrap_or_default())
}

fn excerpt(finding: &Finding, look: Look) -> Option<String> {
    let (excerpt, position) = (finding.excerpt.as_ref()?, finding.position?);
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Info => return None,
    };
    let underline = AnnotationKind::Primary.span(excerpt.marked.clone());
    let snippet = Snippet::source(&excerpt.line).line_start(position.line).annotation(underline);
    let renderer = if look.colours == ColorChoice::Never { Renderer::plain() } else { Renderer::styled() };
    Some(renderer.render(&[Group::with_level(level).element(snippet)]) + "\n\n")
}
