//! The variables that Argo CD expands in a source's options.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::source::AppSource;
use crate::cli::sources::json;

/// The commit is not known before the merge. This has its form, and no YAML reader takes it for a number.
const REVISION: &str = "abcdefabcdefabcdefabcdefabcdefabcdefabcd";

/// Replaces `$NAME` and `${NAME}`. An unknown variable is empty, and `$$` is `$`.
pub fn expand(text: &str, source: &AppSource) -> String {
    static VARIABLE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\$(\{[^}]*\}|[*#$@!?0-9-]|[A-Za-z0-9_]+)").expect("the pattern is sound"));
    let value_of = |variable: &Captures| match variable[1].trim_matches(['{', '}']) {
        "$" => "$",
        "ARGOCD_APP_NAME" => source.application.name(),
        "ARGOCD_APP_NAMESPACE" => source.destination_namespace(),
        "ARGOCD_APP_PROJECT_NAME" => source.application.text(&["spec", "project"]),
        "ARGOCD_APP_REVISION" => REVISION,
        "ARGOCD_APP_REVISION_SHORT" => &REVISION[..7],
        "ARGOCD_APP_REVISION_SHORT_8" => &REVISION[..8],
        "ARGOCD_APP_SOURCE_REPO_URL" => json::text(&source.options["repoURL"]),
        "ARGOCD_APP_SOURCE_PATH" => json::text(&source.options["path"]),
        "ARGOCD_APP_SOURCE_TARGET_REVISION" => json::text(&source.options["targetRevision"]),
        _ => "",
    };
    VARIABLE.replace_all(text, value_of).into_owned()
}
