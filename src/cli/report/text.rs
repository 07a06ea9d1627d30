//! Findings for people: a line each, and on a terminal the source under it.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::ColorChoice;
use anstyle::{AnsiColor, Style};
use rustc_hash::FxHashMap;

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

pub fn of(findings: &[Finding], is_verbose: bool, look: Look) -> String {
    let most_referrers = if is_verbose { usize::MAX } else { MOST_REFERRERS };
    let mut text = String::new();
    for block in blocks(findings) {
        text += &line(&block, most_referrers, look);
        // A line of a Secret, or of its generator, may hold its data.
        if look.has_excerpts && block.first.resource.as_ref().is_none_or(|resource| resource.kind != "Secret") {
            text += &excerpt(block.first, look).unwrap_or_default();
        }
    }
    text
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
