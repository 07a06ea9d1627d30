//! A HelmRelease's values, weakest first.

use serde_json::Value as Json;

use super::{Release, Values, target_path};
use crate::cli::codes::HELM_FAILED;
use crate::cli::sources::{Cause, ClusterView, Object, Source, Unread, json};
use crate::yaml::Path;

/// Adds `valuesFrom` and `values`, and tells whether the first holds variables with no known value.
pub fn add_values(release: &mut Release, object: &Object, view: &ClusterView) -> Result<bool, Box<Source>> {
    let mut inline = Values::of_field(object, &Path::from(["spec", "values"]));
    let mut has_variables = false;
    for (index, reference) in object.get(&["spec", "valuesFrom"]).items().enumerate() {
        let path = Path::from(["spec", "valuesFrom"]).join(index);
        let refuse = |message: String| Box::new(Source::Refused(object.error(HELM_FAILED, &path, message).into()));
        let [kind, name, target] = ["kind", "name", "targetPath"].map(|key| reference.text_at(&[key]));
        let key = reference.str_at("valuesKey").filter(|key| !key.is_empty()).unwrap_or("values.yaml");
        let is_optional = reference.text_at(&["optional"]) == "true";
        let holder = view.find("", kind, object.namespace(), name);

        let values = match holder.as_ref().map(|holder| (holder, holder.data(key))) {
            Some((holder, Some(text))) if !holder.origin.is_encrypted() && !text.is_empty() => {
                has_variables |= holder.origin.has_variables;
                if kind == "Secret" {
                    release.secrets.extend(json::scalars(&json::parse(&text).unwrap_or_else(|_| text.as_str().into())));
                    Values::unplaced(text)
                } else {
                    Values::of_field(holder, &Path::from(["data", key]))
                }
            }
            None | Some((_, None)) if is_optional => continue,
            Some((holder, Some(text))) if text.is_empty() && !holder.is_stub() => Values::unplaced(text),
            Some((holder, None)) if !holder.is_stub() => {
                return Err(refuse(format!(
                    "{kind} {name} has no key {key:?}; correct `valuesKey`, or set `optional`"
                )));
            }
            _ => {
                release.unread.push(Unread::new(Cause::Values, &format!("{kind}/{name}"), object.place(&path)));
                continue;
            }
        };
        if target.is_empty() {
            release.values.push(values);
        } else {
            let is_literal = reference.text_at(&["literal"]) == "true";
            let value = if is_literal { values.text.into() } else { target_path::typed(&values.text) };
            set_target(&mut release.values, &mut inline, target, value).ok_or_else(|| {
                refuse(format!("Helm cannot read the targetPath {target:?}; write it as for `--set`"))
            })?;
        }
    }
    release.values.push(inline);
    Ok(has_variables)
}

/// Flux merges the inline values in, sets the value, and merges them again at the end. The value outlasts that only
/// if it was set inside a map or list that the inline values alone gave.
fn set_target(layers: &mut Vec<Values>, inline: &mut Values, target: &str, value: Json) -> Option<()> {
    let (earlier, mut inline_data) = (super::values::merged(layers), inline.data());
    if target_path::is_within_own_part(target, &inline_data, &earlier) {
        target_path::set(&mut inline_data, target, value.clone())?;
        inline.text = inline_data.to_string();
    }
    let mut all = earlier;
    json::merge(&mut all, &inline_data);
    target_path::set(&mut all, target, value)?;
    layers.push(Values::unplaced(all.to_string()));
    Some(())
}
