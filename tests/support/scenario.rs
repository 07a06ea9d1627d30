//! Runs the command in the small repository that a scenario describes. `testdata/README.md` has the format.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use super::workspace::Workspace;
use super::{Run, binary, diff, files, labels_in, load, read, repository};

/// The commands that print a report.
const REPORTING_COMMANDS: [&str; 4] = ["check", "render", "rename", "diff"];
/// The scenario's tree is a subfolder, so that the tools' caches are not in it.
const ROOT: &str = "repo";

/// Whether a scenario runs other programs.
#[derive(Clone, Copy, PartialEq)]
pub enum Tools {
    None,
    Needed,
}

/// Each file's text, or nothing to delete it.
type Files = BTreeMap<String, Option<String>>;

/// The keys that a scenario has besides those of its first step.
#[derive(Deserialize)]
pub struct Scenario {
    about: String,
    #[serde(rename = "origin")]
    _origin: Option<String>,
    #[serde(default)]
    needs: Vec<String>,
    committed: Option<Files>,
    #[serde(default)]
    then: Vec<Step>,
    #[serde(flatten)]
    first: Value,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    #[serde(default)]
    files: Files,
    /// The working folder, if it is not the root.
    #[serde(default)]
    folder: String,
    run: Vec<Word>,
    #[serde(default)]
    stdin: String,
    expect: Expected,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Expected {
    exit: i32,
    findings: Vec<ExpectedFinding>,
    more: bool,
    exactly: bool,
    stdout: ExpectedText,
    stderr: ExpectedText,
    files: BTreeMap<String, ExpectedText>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ExpectedFinding {
    severity: Option<String>,
    code: Option<String>,
    file: Option<String>,
    line: Option<u64>,
    column: Option<u64>,
    mentions: Vec<Word>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ExpectedText {
    has: Vec<Word>,
    lacks: Vec<Word>,
    is: Option<String>,
    starts: String,
    ends: String,
    counts: BTreeMap<String, usize>,
    documents: Option<Vec<String>>,
}

/// A string, or a number that stands for its digits.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Value")]
struct Word(String);

impl From<Value> for Word {
    fn from(value: Value) -> Self {
        match value {
            Value::String(text) => Self(text),
            other => Self(other.to_string()),
        }
    }
}

impl Scenario {
    pub fn parse(text: &str) -> Self {
        serde_json::from_value(load(text)).unwrap()
    }

    /// The codes of the findings that it expects.
    pub fn codes(&self) -> Vec<String> {
        let findings = self.steps().into_iter().flat_map(|step| step.expect.findings);
        findings.filter_map(|finding| finding.code).collect()
    }

    fn tools(&self) -> Tools {
        if self.needs.is_empty() { Tools::None } else { Tools::Needed }
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = vec![serde_json::from_value(self.first.clone()).unwrap()];
        steps.extend(self.then.iter().cloned());
        steps
    }
}

pub fn paths(tools: Tools) -> BTreeSet<PathBuf> {
    let mut paths = files(&repository().join("testdata/scenarios"), "");
    paths.retain(|path| Scenario::parse(&read(path)).tools() == tools);
    paths
}

pub fn check(_: &Path, text: &str) {
    let scenario = Scenario::parse(text);
    let workspace = Workspace::new();
    fs::create_dir(workspace.path(ROOT)).unwrap();
    if scenario.tools() == Tools::Needed {
        workspace.sh(&format!("hash {}; git init --initial-branch main {ROOT}", scenario.needs.join(" ")));
    }
    if let Some(committed) = &scenario.committed {
        assert!(scenario.needs.iter().any(|tool| tool == "git"), "`committed` needs git");
        write_files(&workspace, committed);
        workspace.commit(ROOT);
    }
    for (number, step) in scenario.steps().iter().enumerate() {
        write_files(&workspace, &step.files);
        let before = snapshot(&workspace);
        let run = step.run(&workspace, scenario.tools());
        let mut problems = step.compare_output(&run);
        problems.extend(step.expect.compare_files(&before, &snapshot(&workspace)));
        assert!(problems.is_empty(), "{}\nstep {number}: {}\n{run}", scenario.about, problems.join("\n"));
    }
}

fn write_files(workspace: &Workspace, files: &Files) {
    for (name, text) in files {
        let name = format!("{ROOT}/{name}");
        match text {
            Some(text) => workspace.write(&name, text),
            None => fs::remove_file(workspace.path(&name)).unwrap(),
        }
    }
}

fn snapshot(workspace: &Workspace) -> BTreeMap<String, String> {
    let root = workspace.path(ROOT);
    let mut texts = BTreeMap::new();
    for path in files(&root, "") {
        let name = path.strip_prefix(&root).unwrap();
        if !name.starts_with(".git") {
            texts.insert(name.to_str().unwrap().to_owned(), read(&path));
        }
    }
    texts
}

impl Step {
    fn words(&self) -> Vec<&str> {
        self.run.iter().map(|word| word.0.as_str()).collect()
    }

    fn reports_as_json(&self) -> bool {
        let words = self.words();
        words.first().is_some_and(|command| REPORTING_COMMANDS.contains(command)) && !words.contains(&"--format")
    }

    fn run(&self, workspace: &Workspace, tools: Tools) -> Run {
        let mut words = self.words();
        if self.reports_as_json() {
            words.splice(1..1, ["--format", "json"]);
        }
        let mut command = workspace.command(binary("preadmit").to_str().unwrap());
        command.args(words).current_dir(workspace.path(ROOT).join(&self.folder));
        if tools == Tools::None {
            command.env("PATH", workspace.path("no-programs"));
        }
        assert_cmd::Command::from_std(command).write_stdin(self.stdin.as_str()).output().unwrap().into()
    }

    fn compare_output(&self, run: &Run) -> Vec<String> {
        let mut problems = Vec::new();
        if run.exit != Some(self.expect.exit) {
            problems.push(format!("the exit status is not {}", self.expect.exit));
        }
        if self.reports_as_json() {
            let report = if self.words()[0] == "check" { &run.stdout } else { &run.stderr };
            match serde_json::from_str::<Vec<Value>>(report) {
                Ok(findings) => problems.extend(self.expect.compare_findings(&findings)),
                Err(error) => problems.push(format!("the report is not JSON: {error}")),
            }
        } else {
            assert!(self.expect.findings.is_empty(), "`findings` needs a command that reports, with no --format");
        }
        problems.extend(self.expect.stdout.compare("stdout", &run.stdout));
        problems.extend(self.expect.stderr.compare("stderr", &run.stderr));
        problems
    }
}

impl Expected {
    fn compare_findings(&self, findings: &[Value]) -> Vec<String> {
        let mut problems = Vec::new();
        if self.exactly {
            let coded: Vec<&Value> = findings.iter().filter(|finding| !finding["code"].is_null()).collect();
            let is_same = |(expected, finding): (&ExpectedFinding, &&Value)| {
                expected.matches(finding) && (expected.file.is_none() || finding["line"].as_u64() == expected.line)
            };
            if coded.len() != self.findings.len() || !self.findings.iter().zip(&coded).all(is_same) {
                problems.push("the findings are not exactly those expected, in their order".to_owned());
            }
        }
        for expected in &self.findings {
            if !findings.iter().any(|finding| expected.matches(finding)) {
                problems.push(format!("no finding is like {expected:?}"));
            }
        }
        for finding in findings {
            let is_expected = self.findings.iter().any(|expected| expected.matches(finding));
            if !is_expected && !self.more && finding["severity"] != "info" {
                problems.push(format!("this finding is not expected: {finding}"));
            }
        }
        problems
    }

    fn compare_files(&self, before: &BTreeMap<String, String>, after: &BTreeMap<String, String>) -> Vec<String> {
        let mut problems = Vec::new();
        let names: BTreeSet<&String> = before.keys().chain(after.keys()).chain(self.files.keys()).collect();
        for name in names {
            if let Some(expected) = self.files.get(name) {
                problems.extend(expected.compare(name, after.get(name).map_or("", String::as_str)));
            } else if before.get(name) != after.get(name) {
                problems.push(format!("{name} changed"));
            }
        }
        problems
    }
}

impl ExpectedFinding {
    fn matches(&self, finding: &Value) -> bool {
        let has = |key: &str, expected: &Option<String>| expected.as_ref().is_none_or(|text| finding[key] == *text);
        let message = finding["message"].as_str().unwrap_or_default();
        let said = format!("{message} {} {}", finding["resource"], finding["field"].as_str().unwrap_or_default());
        has("severity", &self.severity)
            && has("code", &self.code)
            && has("file", &self.file)
            && self.line.is_none_or(|line| finding["line"] == line)
            && self.column.is_none_or(|column| finding["column"] == column)
            && self.mentions.iter().all(|word| said.contains(&word.0))
    }
}

impl ExpectedText {
    fn compare(&self, name: &str, text: &str) -> Vec<String> {
        let mut problems = Vec::new();
        for Word(word) in &self.has {
            if !text.contains(word) {
                problems.push(format!("{name} lacks {word:?}"));
            }
        }
        for Word(word) in &self.lacks {
            if text.contains(word) {
                problems.push(format!("{name} has {word:?}"));
            }
        }
        if let Some(whole) = self.is.as_deref().filter(|whole| *whole != text) {
            problems.push(format!("{name} differs:\n{}", diff(whole, text, ["expected", "actual"])));
        }
        if !text.starts_with(&self.starts) {
            problems.push(format!("{name} does not start with {:?}", self.starts));
        }
        if !text.ends_with(&self.ends) {
            problems.push(format!("{name} does not end with {:?}", self.ends));
        }
        for (word, &count) in &self.counts {
            if text.matches(word).count() != count {
                problems.push(format!("{name} does not have {word:?} {count} times"));
            }
        }
        if let Some(documents) = self.documents.as_ref().filter(|documents| **documents != labels_in(text)) {
            problems.push(format!("the documents of {name} are not {documents:?}"));
        }
        problems
    }
}
