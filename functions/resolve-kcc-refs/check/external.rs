//! `external` under the referrer's own controller: the value to write, and whether a hand-written one will do.

use super::Review;
use super::forms::{Referrer, form_for};
use crate::config_connector::{ExternalParser, KindKey, ReferenceField, ValueForm};
use crate::functions::resolve_kcc_refs::cloud_resource::CloudResource;
use crate::functions::resolve_kcc_refs::codes::{LEFT_BY_NAME, MALFORMED_EXTERNAL};
use crate::functions::resolve_kcc_refs::mode::Mode;
use crate::functions::resolve_kcc_refs::path_template::accepts;
use crate::functions::resolve_kcc_refs::rewrite::Resolved;
use crate::wording::listed;
use crate::{Cursor, Problem};

impl<'a> Review<'a, '_> {
    /// The value that the table says the referrer's controller takes for `target`.
    pub(super) fn external(
        &mut self,
        referrer: Referrer<'a>,
        at: &Cursor,
        field: Option<&'static ReferenceField>,
        target: CloudResource<'a>,
    ) -> Result<Resolved, Problem> {
        let left_by_name = |why: String| {
            let message = format!(
                "the reference to {} is left by name, since {why}; keep the two together, or write the value yourself",
                target.resource
            );
            at.warning(LEFT_BY_NAME, message)
        };
        let form = form_for(referrer, field, target).map_err(left_by_name)?;
        let source = if let ValueForm::Mapped { field, .. } = &*form { field.as_str() } else { "" };
        let value = self.resolver.in_form(target, &form).map_err(|why| self.no_value(at, target, source, why))?;
        if referrer.parser(field).is_some_and(|parser| !accepts(parser, &value)) {
            return Err(left_by_name(format!("the direct controller refuses {value:?}")));
        }
        let keeps_kind = field.is_some_and(|field| field.kind_key == KindKey::Open);
        Ok(Resolved { at: at.path().clone(), value, keeps_kind })
    }

    /// Passes `resolved` on, and notes the target if a direct referrer must go on naming it.
    pub(super) fn note_if_left(
        &mut self,
        referrer: Referrer<'a>,
        target: CloudResource<'a>,
        resolved: Result<Resolved, Problem>,
    ) -> Result<Resolved, Problem> {
        if self.mode == Mode::External && referrer.is_direct() && resolved.is_err() {
            self.still_named.add(target.resource, referrer.cloud.resource);
        }
        resolved
    }
}

/// A warning if the direct controller would refuse the hand-written `value`.
pub fn check(parser: &ExternalParser, value: &str, at: &Cursor) -> Result<(), Problem> {
    // A variable that is yet to be substituted may stand for any number of segments.
    if accepts(parser, value) || value.starts_with('$') {
        return Ok(());
    }
    let templates = listed(&parser.templates, "` or `");
    let message = format!("this resource runs on the direct controller, which refuses {value:?}; write `{templates}`");
    Err(at.warning(MALFORMED_EXTERNAL, message))
}
