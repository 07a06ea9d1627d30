//! Findings about a value that is not there yet, since something else fills it in before the resource is applied.

use std::sync::LazyLock;

use regex::Regex;

use crate::cli::sources::{Member, Source};
use crate::engine::Finding;
use crate::resource::Origin;
use crate::yaml::{Path, Shape, View};

/// Whether it is about a Flux variable whose value we do not know.
pub fn is_about_a_variable(finding: &Finding, origin: &Origin) -> bool {
    let is_unknown = |text: &str| text.contains("${");
    let target = finding.missing.as_ref();
    origin.has_variables
        && (target.is_some_and(|it| is_unknown(&it.name) || it.namespace.as_deref().is_some_and(is_unknown))
            || value_of(finding, origin).and_then(View::as_str).is_some_and(is_unknown))
}

/// Whether a chart that has only its defaults left the field blank. Whoever installs it may give the value.
pub fn is_left_to_the_installer(finding: &Finding, origin: &Origin, member: &Member) -> bool {
    matches!(&member.package.source, Source::Chart(release) if release.may_fail)
        && value_of(finding, origin).is_some_and(|value| matches!(value.shape(), Shape::Null | Shape::String("")))
}

/// Whether no deployer applies the resource, and its name shows that a script or a person fills it in.
pub fn is_in_a_loose_template(origin: &Origin, member: &Member) -> bool {
    static PLACEHOLDER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\{.+\}|<.+>|(^|-)[A-Z][A-Z_]{3,}($|-)").expect("the pattern is sound"));
    let has_one = |key| PLACEHOLDER.is_match(View::Input(origin.node).text_at(&["metadata", key]));
    member.is_loose && (has_one("name") || has_one("namespace"))
}

fn value_of<'a>(finding: &Finding, origin: &Origin<'a>) -> Option<View<'a>> {
    value_shown_as(finding.field.as_ref()?, View::Input(origin.node), &Path::default())
}

/// The value at or below `path` whose own path is shown as `field`.
fn value_shown_as<'a>(field: &str, value: View<'a>, path: &Path) -> Option<View<'a>> {
    let shown = path.to_string();
    if shown == field {
        return Some(value);
    } else if !field.starts_with(&shown) {
        return None;
    }
    let entries = value.entries().map(|(key, child)| (path.join(key), child));
    let items = value.items().enumerate().map(|(index, child)| (path.join(index), child));
    entries.chain(items).find_map(|(path, child)| value_shown_as(field, child, &path))
}
