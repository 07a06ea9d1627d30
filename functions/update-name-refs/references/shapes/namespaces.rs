//! The old name of a Namespace that has taken its resources along. What is in it need not be in the package.

use super::site::Site;
use super::traps::{KeySign, Sign};
use super::words::words;
use crate::functions::update_name_refs::names::Names;
use crate::functions::update_name_refs::references::reference::{Certainty, NameRef, offset_in};
use crate::functions::update_name_refs::references::target_kind::TargetKind;

/// The reference in a field whose key says that it is a namespace.
pub fn reference<'a>(site: &Site<'_, 'a>, names: &Names<'a>) -> Option<NameRef<'a>> {
    names.new_namespace(site.text)?;
    let key = site.key();
    if site.is_free_text || !key.to_ascii_lowercase().trim_end_matches('s').ends_with("namespace") {
        return None;
    }
    // Vault, Temporal and metrics have namespaces too, so the key alone is not enough.
    let has_partner = |partner: &str| site.map().get(partner).is_some();
    let is_of_kubernetes = matches!(key, "targetNamespace" | "storageNamespace")
        || key.strip_suffix("space").is_some_and(has_partner)
        || (key == "namespace" && has_partner("kind"));
    let is_certain = is_of_kubernetes && site.surroundings.allow(Sign::Key(KeySign::default()));
    let reference = site.reference(TargetKind::implied("Namespace"), site.text);
    Some(if is_certain { reference } else { reference.with_certainty(Certainty::Possible) })
}

/// A possible reference, for text such as `cart.shop.svc`, `--namespace=shop` or `system:serviceaccount:shop:ci`.
pub fn mention<'a>(site: &Site<'_, 'a>, names: &Names<'a>) -> Option<NameRef<'a>> {
    let is_in_variable = site.beside("name").unwrap_or(site.key()).to_ascii_lowercase().contains("namespace");
    let is_a_namespace = |word: &&str| {
        let start = offset_in(site.text, word);
        let (before, after) = (&site.text[..start], &site.text[start + word.len()..]);
        let introductions = [
            "serviceaccount:",
            "serviceaccounts:",
            "/ns/",
            "namespaces/",
            "namespace=",
            "namespace ",
            "namespace: ",
            "-n ",
        ];
        is_in_variable || after.starts_with(".svc") || introductions.iter().any(|text| before.ends_with(text))
    };
    let name = words(site.text).filter(|word| names.new_namespace(word).is_some()).find(is_a_namespace)?;
    Some(site.reference(TargetKind::implied("Namespace"), name).within(None).with_certainty(Certainty::Possible))
}
