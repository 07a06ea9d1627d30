//! Which of the user's files a resource came from.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::yaml::{Node, Stream, View};

/// Each annotation of an orchestrator has a current key and a legacy one.
const PATH: [&str; 2] = ["internal.config.kubernetes.io/path", "config.kubernetes.io/path"];
const INDEX: [&str; 2] = ["internal.config.kubernetes.io/index", "config.kubernetes.io/index"];
const KPT_PACKAGE: &str = "internal.config.kubernetes.io/package-path";
pub(crate) const KUSTOMIZE_ID: &str = "kustomize.config.k8s.io/id";
pub(super) const KUSTOMIZE_ORIGIN: &str = "config.kubernetes.io/origin";
const HELM_FILE: &str = "postrenderer.helm.sh/postrender-filename";
const HELM_COMMENT: &str = "# Source: ";

/// A resource as it came in.
#[derive(Clone, Copy)]
pub(crate) struct Origin<'a> {
    pub node: Node<'a>,
    /// What the user wrote: `node`, unless that is the output of a build.
    pub source: Node<'a>,
    pub file: FileName<'a>,
    /// It stands for something in the cluster, and is never edited or printed.
    pub is_context: bool,
    /// It comes from a kustomize build that reaches the cluster without this render's repairs.
    pub is_applied_as_built: bool,
    /// The list, such as a `ServiceList`, that gives it the type that it lacks.
    pub typed_list: Option<Node<'a>>,
    /// What applies its package, if the command knows.
    pub applier: Option<Applier>,
    /// Its deployer fills in each `${NAME}` that is left in it.
    pub has_variables: bool,
    pub deployer: Option<DeployerKind>,
}

/// The tool that applies a resource.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DeployerKind {
    /// A Kustomization, with its `force`.
    Flux {
        force: bool,
    },
    Helm,
    Argocd,
}

/// How a resource gets to the API server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Applier {
    #[default]
    Unknown,
    // Flux always applies this way, and Argo CD on request.
    ServerSide,
    // Argo CD by default applies on the client's side, and lets the server drop unknown fields.
    Argocd,
}

pub(crate) struct ImpliedType<'a> {
    pub api_version: &'a str,
    pub kind: &'a str,
}

#[derive(Clone, Copy)]
pub(crate) enum FileName<'a> {
    Known(&'a str),
    /// The tool that piped it in may say. kpt's paths are counted from the folder `root_package`.
    Noted {
        root_package: &'a str,
    },
}

impl<'a> Origin<'a> {
    pub fn new(node: Node<'a>, file: FileName<'a>) -> Self {
        Self {
            node,
            source: node,
            file,
            is_context: false,
            is_applied_as_built: false,
            typed_list: None,
            applier: None,
            has_variables: false,
            deployer: None,
        }
    }

    pub fn piped(node: Node<'a>) -> Self {
        Self::new(node, FileName::Noted { root_package: "" })
    }

    pub fn implied_type(&self) -> Option<ImpliedType<'a>> {
        let list = View::Input(self.typed_list?);
        let api_version = list.str_at("apiVersion").unwrap_or_default();
        Some(ImpliedType { api_version, kind: list.str_at("kind")?.strip_suffix("List")? })
    }

    /// Whether SOPS has signed it, or the list that it is in, so that any edit makes it undecryptable.
    pub fn is_encrypted(&self) -> bool {
        let is_signed = |node| View::Input(node).below(&["sops", "mac"]).is_some();
        is_signed(self.node) || is_signed(self.node.document_root())
    }

    /// Whether kustomize is building it, or has built it.
    pub fn is_in_build(&self) -> bool {
        !self.source.is(self.node) || self.annotation(KUSTOMIZE_ID).is_some()
    }

    /// Its file, if that is known.
    pub fn file(&self) -> Option<Cow<'a, str>> {
        let root_package = match self.file {
            FileName::Known(name) => return Some(name.into()),
            FileName::Noted { root_package } => root_package,
        };
        let path = self.first_annotation(PATH).map(|path| self.path_from(root_package, path));
        // kustomize makes up the paths that it sends.
        if path.is_some() && self.annotation(KUSTOMIZE_ID).is_none() {
            return path;
        }
        self.kustomize_origin().map(Cow::Owned).or_else(|| self.helm_template().map(Cow::Borrowed)).or(path)
    }

    /// How many documents come before it in its [`file`](Self::file), if an orchestrator says.
    pub fn index_in_file(&self) -> Option<u32> {
        let index = self.first_annotation(INDEX)?.parse().ok()?;
        let is_of_another_file = self.annotation(KUSTOMIZE_ID).is_some() && self.annotation(KUSTOMIZE_ORIGIN).is_some();
        if is_of_another_file { None } else { Some(index) }
    }

    /// The file that kustomize read it from, or the kustomization that generated it.
    pub fn kustomize_origin(&self) -> Option<String> {
        let note = Stream::parse(self.annotation(KUSTOMIZE_ORIGIN)?.to_owned()).ok()?;
        let fields = View::Input(note.documents().next()?);
        Some(fields.get("path").or(fields.get("configuredIn"))?.spelling()?.to_owned())
    }

    /// The innermost folder that holds the kpt packages of all `resources`.
    pub fn root_package(resources: &[Self]) -> &'a str {
        let mut packages = resources.iter().filter_map(|resource| resource.annotation(KPT_PACKAGE));
        let mut root = packages.next().unwrap_or_default();
        for package in packages {
            while below(root, package).is_none() {
                root = root.rsplit_once(['/', '\\']).map_or("", |(parent, _)| parent);
            }
        }
        root
    }

    /// `kpt fn render` counts a path from the resource's own package, which may be a subpackage.
    fn path_from(&self, root_package: &str, path: &'a str) -> Cow<'a, str> {
        match self.annotation(KPT_PACKAGE).and_then(|package| below(root_package, package)) {
            Some(subpackage) if !subpackage.is_empty() && !root_package.is_empty() => {
                format!("{subpackage}/{path}").into()
            }
            _ => path.into(),
        }
    }

    fn helm_template(&self) -> Option<&'a str> {
        let mut commented = self.node.text_above_document().lines().filter_map(|line| line.strip_prefix(HELM_COMMENT));
        self.annotation(HELM_FILE).or_else(|| commented.next_back().map(str::trim))
    }

    fn annotation(&self, key: &str) -> Option<&'a str> {
        View::Input(self.node).below(&["metadata", "annotations", key])?.spelling()
    }

    fn first_annotation(&self, keys: [&str; 2]) -> Option<&'a str> {
        keys.iter().find_map(|key| self.annotation(key))
    }
}

/// The way from `folder` down to `path`. Every path is below the empty folder.
fn below<'p>(folder: &str, path: &'p str) -> Option<&'p str> {
    let rest = path.strip_prefix(folder)?;
    if rest.is_empty() || folder.is_empty() { Some(rest) } else { rest.strip_prefix(['/', '\\']) }
}
