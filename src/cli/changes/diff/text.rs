//! A diff for a terminal or a script, and the words that all its formats share.

use std::collections::BTreeSet;
use std::fmt::Write as _;

use anstyle::{AnsiColor, Style};
use serde_json::{Value as Json, json};

use super::{Action, Diff, Effect, ResourceDiff, Section};
use crate::cli::report::{counted, json_text};
use crate::wording::{listed, on_one_line};

impl Diff {
    pub fn to_text(&self, has_colours: bool) -> String {
        let mut text = String::new();
        let mut add = |style: Style, line: &str| {
            _ = if has_colours { writeln!(text, "{style}{line}{style:#}") } else { writeln!(text, "{line}") };
        };
        for section in &self.sections {
            add(Style::new().bold().underline(), &on_one_line(&section.heading()));
            for error in &section.errors {
                add(AnsiColor::BrightRed.on_default(), &format!("error: {}", on_one_line(error)));
            }
            for resource in &section.resources {
                add(Style::new(), "");
                add(Style::new().bold(), &on_one_line(&resource.heading()));
                for line in resource.hunks.lines() {
                    let style = match line.as_bytes().first() {
                        Some(b'+') => AnsiColor::Green.on_default(),
                        Some(b'-') => AnsiColor::Red.on_default(),
                        Some(b'@') => AnsiColor::Cyan.on_default(),
                        _ => Style::new(),
                    };
                    add(style, line);
                }
            }
            add(Style::new(), "");
        }
        format!("{text}{}\n{}", self.counts(), self.not_compared)
    }

    pub fn to_json(&self) -> String {
        let resource = |ResourceDiff { key, action, effect, hunks }: &ResourceDiff| {
            json!({
                "group": key.group.as_str(),
                "kind": key.kind.as_str(),
                "namespace": key.namespace.as_deref(),
                "name": key.name.as_str(),
                "change": action.word(),
                "effect": effect.map(|effect| effect.words().0),
                "diff": hunks,
            })
        };
        let section = |Section { clusters, packages, errors, resources }: &Section| {
            let resources: Json = resources.iter().map(resource).collect();
            json!({"clusters": clusters, "packages": packages, "errors": errors, "resources": resources})
        };
        json_text(self.sections.iter().map(section).collect())
    }

    /// A change that several clusters get counts once.
    pub(super) fn counts(&self) -> String {
        let resources = || self.sections.iter().flat_map(|section| &section.resources);
        let mut text = "No resource changes.".to_owned();
        if resources().next().is_some() {
            let count =
                |action: Action| format!("{} {}", resources().filter(|it| it.action == action).count(), action.word());
            let with_changes = self.sections.iter().filter(|section| !section.resources.is_empty());
            let clusters: BTreeSet<_> = with_changes.flat_map(|section| &section.clusters).collect();
            let counts = listed([Action::Added, Action::Changed, Action::Removed].map(count), ", ");
            text = format!("{counts}, in {}.", counted(clusters.len(), "cluster"));
        }
        for (effect, noun, verb) in [
            (Effect::Restarts, "workload", "restart"),
            (Effect::Recreated, "object", "be recreated"),
            (Effect::Pruned, "object", "be pruned"),
        ] {
            let count = resources().filter(|resource| resource.effect == Some(effect)).count();
            if count > 0 {
                _ = write!(text, " {} will {verb}.", counted(count, noun));
            }
        }
        let errors: BTreeSet<_> = self.sections.iter().flat_map(|section| &section.errors).collect();
        if !errors.is_empty() {
            _ = write!(text, " {}.", counted(errors.len(), "error"));
        }
        text
    }
}

impl Section {
    pub(super) fn heading(&self) -> String {
        let noun = if self.clusters.len() == 1 { "Cluster" } else { "Clusters" };
        let mut heading = format!("{noun} {}", listed(&self.clusters, ", "));
        // A package that no deployer declares is a cluster of its own name.
        if self.packages != self.clusters {
            _ = write!(heading, ": {}", listed(&self.packages, ", "));
        }
        heading
    }
}

impl ResourceDiff {
    pub(super) fn heading(&self) -> String {
        let effect = self.effect.map(|effect| format!(" ({})", effect.words().1)).unwrap_or_default();
        format!("{} {}{effect}", self.action.word(), self.key)
    }
}

impl Action {
    fn word(self) -> &'static str {
        match self {
            Self::Added => "added",
            Self::Changed => "changed",
            Self::Removed => "removed",
        }
    }
}

impl Effect {
    /// For scripts, and for people.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Restarts => ("restart", "its pods will restart"),
            Self::Recreated => ("recreate", "it will be deleted and recreated"),
            Self::Pruned => ("prune", "it will be pruned"),
            Self::Stays => ("stay", "it stays in the cluster"),
        }
    }
}
