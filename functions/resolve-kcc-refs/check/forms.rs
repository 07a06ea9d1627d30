//! Which value a referrer's own controller takes in a field.

use std::borrow::Cow;

use crate::config_connector::{Controller, ExternalParser, KindKey, ReferenceField, ValueForm};
use crate::functions::resolve_kcc_refs::cloud_resource::CloudResource;
use crate::functions::resolve_kcc_refs::controllers::Choice;

/// A resource whose references are being checked.
#[derive(Clone, Copy)]
pub struct Referrer<'a> {
    pub cloud: CloudResource<'a>,
    pub controller: Choice,
}

/// The form of `external` for a reference in `field` to `target`, or a clause that says why there is none.
pub fn form_for(
    referrer: Referrer,
    field: Option<&'static ReferenceField>,
    target: CloudResource,
) -> Result<Cow<'static, ValueForm>, String> {
    let controller = referrer.controller.map_err(|why| why.reason(referrer.cloud.resource.kind()))?;
    if referrer.is_iam_policy() {
        if field.is_some_and(|field| field.kind_key == KindKey::Open) {
            return import_id(target).map(Cow::Owned);
        }
        return Err("`memberFrom` takes no `external`".to_owned());
    }
    let forms = field.and_then(|field| field.target(target.resource.kind()));
    let (name, form) = match controller {
        Controller::Terraform => ("Terraform", forms.and_then(|forms| forms.terraform.as_ref())),
        Controller::Direct => ("direct", forms.and_then(|forms| forms.direct.as_ref())),
        Controller::Dcl => ("DCL", forms.and_then(|forms| forms.dcl.as_ref())),
        Controller::Iam => ("IAM", None),
    };
    form.map(Cow::Borrowed).ok_or_else(|| format!("no value is known that the {name} controller takes for it here"))
}

/// The IAM controllers hand `external` to Terraform as the ID to import. They look any other kind up by name.
fn import_id(target: CloudResource) -> Result<ValueForm, String> {
    let is_terraforms = target.kind.is_none_or(|kind| kind.controllers.contains(&Controller::Terraform));
    let template = match target.entry {
        Some(entry) if is_terraforms && !entry.path_template.is_empty() => entry.path_template.to_owned(),
        Some(entry) if is_terraforms && entry.has_generated_id => format!("{{{{{}}}}}", entry.resource_id.field),
        _ => return Err(format!("no value is known that an IAM policy takes for a {}", target.resource.kind())),
    };
    Ok(ValueForm::Mapped { field: String::new(), template })
}

impl Referrer<'_> {
    pub fn is_direct(&self) -> bool {
        self.controller == Ok(Controller::Direct)
    }

    /// How its controller reads `external` in `field`, if it is known to parse that.
    pub fn parser(&self, field: Option<&'static ReferenceField>) -> Option<&'static ExternalParser> {
        if self.is_direct() { field?.parser.as_ref() } else { None }
    }

    pub fn is_iam_policy(&self) -> bool {
        let resource = self.cloud.resource;
        resource.group() == "iam.cnrm.cloud.google.com"
            && matches!(resource.kind(), "IAMPolicy" | "IAMPartialPolicy" | "IAMPolicyMember" | "IAMAuditConfig")
    }
}
