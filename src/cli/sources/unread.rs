//! The parts of a repository that are deployed, but could not be read.

use std::fmt;
use std::sync::LazyLock;

use regex::Regex;

use crate::cli::codes::{UNBUILT_KUSTOMIZATION, UNREAD_CHART, UNREAD_SOURCE};
use crate::engine::Place;

#[derive(Clone, Debug)]
pub struct Unread {
    pub cause: Cause,
    pub name: String,
    pub version: Option<String>,
    pub repository: Option<String>,
    /// What its cause does not say, as a clause.
    pub reason: Option<String>,
    /// Where it is named.
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cause {
    Chart,
    RemoteBase,
    Plugin,
    /// Another repository, another branch, or a source that is not git.
    Source,
    /// A kustomization fails, perhaps only for want of what was left out.
    Build,
    /// A chart fails, perhaps only for want of values, a dependency or a cluster.
    ChartBuild,
    /// Values that only the cluster or another repository has.
    Values,
    Generator,
    Jsonnet,
}

/// How the report speaks of a cause.
pub struct Wording {
    pub name: &'static str,
    pub code: &'static str,
    pub one: &'static str,
    pub many: &'static str,
    pub fix: &'static str,
}

impl Cause {
    pub fn wording(self) -> Wording {
        match self {
            Self::Chart => Wording {
                name: "chart",
                code: UNREAD_CHART,
                one: "chart that is not at hand",
                many: "charts that are not at hand",
                fix: "pull what `preadmit list` names into a folder, and name that in `charts`",
            },
            Self::RemoteBase => Wording {
                name: "remote-base",
                code: UNBUILT_KUSTOMIZATION,
                one: "remote base",
                many: "remote bases",
                fix: "keep a copy in the repository, or pipe `kustomize build` to `preadmit check -`",
            },
            Self::Plugin => Wording {
                name: "plugin",
                code: UNBUILT_KUSTOMIZATION,
                one: "plugin",
                many: "plugins",
                fix: "run the build yourself, and pipe it to `preadmit check -`",
            },
            Self::Source => Wording {
                name: "source",
                code: UNREAD_SOURCE,
                one: "package from another source",
                many: "packages from other sources",
                fix: "check the source out, and give its URL and folder in `repositories`",
            },
            Self::ChartBuild => Wording {
                name: "chart-build",
                code: UNREAD_CHART,
                one: "chart that does not render with what is at hand",
                many: "charts that do not render with what is at hand",
                fix: "give it what the reason names, or pipe `helm template` to `preadmit check -`",
            },
            Self::Values => Wording {
                name: "values",
                code: UNREAD_CHART,
                one: "source of Helm values that is not at hand",
                many: "sources of Helm values that are not at hand",
                fix: "name a file with stand-in values in `context`",
            },
            Self::Generator => Wording {
                name: "generator",
                code: UNREAD_SOURCE,
                one: "ApplicationSet that is not expanded",
                many: "ApplicationSets that are not expanded",
                fix: "check the output of `argocd appset generate`, or name what it needs in `context`",
            },
            Self::Jsonnet => Wording {
                name: "jsonnet",
                code: UNREAD_SOURCE,
                one: "Jsonnet file",
                many: "Jsonnet files",
                fix: "pipe its output to `preadmit check -`",
            },
            Self::Build => Wording {
                name: "build",
                code: UNBUILT_KUSTOMIZATION,
                one: "kustomization that fails without its unread parts",
                many: "kustomizations that fail without their unread parts",
                fix: "run the build yourself, and pipe it to `preadmit check -`",
            },
        }
    }

    pub fn name(self) -> &'static str {
        self.wording().name
    }
}

impl Unread {
    pub fn new(cause: Cause, name: &str, place: Place) -> Self {
        // The line may hold a password.
        let place = Place { excerpt: None, ..place };
        Self { cause, name: without_credentials(name), version: None, repository: None, reason: None, place }
    }

    pub fn because(self, reason: &str) -> Self {
        Self { reason: Some(without_credentials(reason)), ..self }
    }
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)?;
        if let Some(version) = &self.version {
            write!(f, " {version}")?;
        }
        self.reason.as_ref().map_or(Ok(()), |reason| write!(f, ": {reason}"))
    }
}

/// `text`, with the user and password taken out of each URL in it.
pub fn without_credentials(text: &str) -> String {
    // A password may hold an `@`, or a `/` once the colon has shown that it is one.
    static CREDENTIALS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"://(?:[^\s/:]*:[^\s]*@|[^\s/]*@)").expect("the pattern is sound"));
    CREDENTIALS.replace_all(text, "://").into_owned()
}
