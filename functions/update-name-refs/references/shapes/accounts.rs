//! A ServiceAccount as a user, a principal or a Workload Identity member.

use super::site::Site;
use super::words::is_in_word;
use crate::functions::update_name_refs::references::reference::{Certainty, NameRef};
use crate::functions::update_name_refs::references::target_kind::TargetKind;

/// The text that opens a form, and the text between its namespace and its name.
const FORMS: [(&str, &str); 3] = [("system:serviceaccount:", ":"), ("/ns/", "/sa/"), (".svc.id.goog[", "/")];

/// An account in a text. The parts are slices of it.
#[derive(Debug, PartialEq)]
pub struct Account<'t> {
    pub namespace: &'t str,
    pub name: &'t str,
    /// The form is the whole text, and of this cluster.
    pub is_whole: bool,
}

/// Each account in the string, as a possible reference.
pub fn mentions<'a>(site: &Site<'_, 'a>) -> impl Iterator<Item = NameRef<'a>> {
    accounts(site.text).map(|account| account.reference(site).with_certainty(Certainty::Possible))
}

impl<'a> Account<'a> {
    pub fn reference(&self, site: &Site<'_, 'a>) -> NameRef<'a> {
        site.reference(TargetKind::implied("ServiceAccount"), self.name).within(Some(self.namespace))
    }
}

pub fn accounts(text: &str) -> impl Iterator<Item = Account<'_>> {
    FORMS.into_iter().flat_map(move |(opening, separator)| {
        text.match_indices(opening).filter_map(move |(start, _)| {
            let rest = &text[start + opening.len()..];
            let (namespace, rest) = rest.split_at(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()));
            let rest = rest.strip_prefix(separator)?;
            let name = rest[..rest.find(|c| !is_in_word(c) && c != '.').unwrap_or(rest.len())].trim_end_matches('.');
            let is_whole = is_whole(&text[..start], opening, &rest[name.len()..]);
            (!namespace.is_empty() && !name.is_empty()).then_some(Account { namespace, name, is_whole })
        })
    })
}

fn is_whole(before: &str, opening: &str, after: &str) -> bool {
    let is_one_token = |text: &str| text.chars().all(|c| is_in_word(c) || ".:/".contains(c));
    match opening {
        "/ns/" if after.is_empty() => {
            let domain = before.strip_prefix("spiffe://").unwrap_or(before);
            // Another trust domain may be another cluster.
            let is_ours =
                matches!(domain, "cluster.local" | "*") || domain.ends_with(".svc.id.goog") && !domain.contains('/');
            let is_principal = before.starts_with("principal://") && before.ends_with("/subject");
            (is_ours || is_principal) && (domain == "*" || is_one_token(before))
        }
        ".svc.id.goog[" => after == "]" && before.strip_prefix("serviceAccount:").is_some_and(is_one_token),
        _ => before.is_empty() && after.is_empty(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_form_of_this_cluster_is_certain() {
        let pool = "iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/p.svc.id.goog";
        for (text, is_whole) in [
            ("system:serviceaccount:shop:ci", true),
            ("spiffe://cluster.local/ns/shop/sa/ci", true),
            ("*/ns/shop/sa/ci", true),
            ("p.svc.id.goog/ns/shop/sa/ci", true),
            ("serviceAccount:example.com:p.svc.id.goog[shop/ci]", true),
            (&format!("principal://{pool}/subject/ns/shop/sa/ci"), true),
            ("partner.example/ns/shop/sa/ci", false),
            ("cluster.local/ns/shop/sa/ci*", false),
            ("/ns/shop/sa/ci", false),
            ("user == 'system:serviceaccount:shop:ci'", false),
            ("ask system:serviceaccount:shop:ci.", false),
            ("see p.svc.id.goog/ns/shop/sa/ci", false),
            ("p.svc.id.goog[shop/ci]", false),
        ] {
            assert_eq!(Vec::from_iter(accounts(text)), [Account { namespace: "shop", name: "ci", is_whole }], "{text}");
        }
    }
}
