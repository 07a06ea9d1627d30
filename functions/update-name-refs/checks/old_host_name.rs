//! Warning of a renamed Service's old name in text, where no table can say that it is a reference.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::functions::update_name_refs::codes::OLD_HOST_NAME;
use crate::functions::update_name_refs::names::{Names, Source};
use crate::{Cursor, Outcome, Resource};

/// Warns once for each resource and old name.
pub fn report(index: &Names, outcome: &Outcome) {
    let mut renamed: FxHashMap<&str, FxHashMap<&str, &str>> = FxHashMap::default();
    for service in index.of_kind(Some("Service")).filter(|it| it.resource.is("", "Service")) {
        for old in service.names_from(Source::Renames).filter(|&old| old != service.name) {
            renamed.entry(service.resource.namespace()).or_default().insert(old, service.name);
        }
    }
    for named in index.all() {
        let Some((namespace, new_names)) = named.namespace.and_then(|it| renamed.get_key_value(it)) else { continue };
        let mut fields: BTreeMap<_, Vec<Cursor>> = BTreeMap::new();
        visit_texts(named.resource, &mut |field| {
            for names in hosts(field.as_str().unwrap_or_default(), namespace).flat_map(|it| new_names.get_key_value(it))
            {
                let fields = fields.entry(names).or_default();
                if fields.last().is_none_or(|last| last.path() != field.path()) {
                    fields.push(field.clone());
                }
            }
        });
        for ((old, new), fields) in fields {
            let Some((first, others)) = fields.split_first() else { continue };
            let others: String = others.iter().map(|field| format!(", and in {}", field.path())).collect();
            let message =
                format!("{old:?} is a host here, but that Service is now {new:?}; change this text by hand{others}");
            outcome.report(first.warning(OLD_HOST_NAME, message));
        }
    }
}

/// Visits a ConfigMap's data, or any other resource's env values, arguments and commands.
fn visit_texts<'a>(resource: &Resource<'a>, visit: &mut impl FnMut(Cursor<'a>)) {
    if resource.is("", "ConfigMap") {
        return resource.at(["data"]).entries().for_each(|(_, value)| visit(value));
    }
    let is_wanted = |key: &str| matches!(key, "env" | "args" | "command" | "metadata" | "status");
    resource.root().search(is_wanted, |key, field| {
        match key {
            "env" => field.items().for_each(|entry| visit(entry.get("value"))),
            "args" | "command" if field.is_list() => field.items().for_each(&mut *visit),
            "args" | "command" => visit(field),
            _ => {}
        }
        false
    });
}

/// The words of `text` that would reach a Service in `namespace`.
fn hosts<'t>(text: &'t str, namespace: &str) -> impl Iterator<Item = &'t str> {
    let ends = text.char_indices().chain([(text.len(), ' ')]).filter(|&(_, c)| !is_in_word(c));
    let mut next = 0;
    ends.filter_map(move |(end, separator)| {
        let start = std::mem::replace(&mut next, end + separator.len_utf8());
        (start < end && is_host(&text[..start], &text[end..], namespace)).then(|| &text[start..end])
    })
}

fn is_host(before: &str, after: &str, namespace: &str) -> bool {
    let after_dot = after.strip_prefix('.').filter(|rest| rest.starts_with(is_in_word));
    if let Some(rest) = after_dot {
        return rest.strip_prefix(namespace).is_some_and(|rest| !rest.starts_with(is_in_word));
    }
    if before.ends_with("://") {
        // In `postgres://cart:secret@db`, it is the user.
        return !after.chars().take_while(|&c| is_in_word(c) || ":.%$(){}@".contains(c)).any(|c| c == '@');
    }
    // After a slash it is an image and its tag, and after a dot the end of another domain.
    let starts_address = !before.ends_with(['/', '.']) || is_after_pod_name(before);
    before.ends_with('@') || (starts_address && starts_with_port(after))
}

/// As in `kafka-0.kafka`, the address of a StatefulSet's pod.
fn is_after_pod_name(before: &str) -> bool {
    before.strip_suffix('.').is_some_and(|pod| pod.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('-'))
}

fn starts_with_port(text: &str) -> bool {
    let Some(port) = text.strip_prefix(':') else { return false };
    let rest = port.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.len() < port.len() && !rest.strip_prefix('.').unwrap_or(rest).starts_with(is_in_word)
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '-' | '_')
}

#[cfg(test)]
mod tests {
    use super::hosts;

    #[test]
    fn a_name_counts_only_where_it_is_a_host() {
        let has_cart = |text| hosts(text, "shop").any(|host| host == "cart");
        for text in [
            "cart:7070",
            "--to=db:1,cart:80/x",
            "see http://cart.",
            "http://cart/a@b",
            "redis://me:pw@cart",
            "cart.shop",
            "dns:///cart.shop.svc.cluster.local:80",
            "cart-0.cart:9092",
            "é cart:1",
        ] {
            assert!(has_cart(text), "{text}");
        }
        for text in [
            "cart",
            "cart: 80",
            "cart:latest",
            "cart:1.2",
            "example.com/cart:1",
            "my-cart:80",
            "my.cart:80",
            "http://cartography",
            "http://cart-api",
            "http://cart.example.com",
            "me@cart.example.com",
            "cart.shopping",
            "postgres://cart:pw@db",
        ] {
            assert!(!has_cart(text), "{text}");
        }
    }
}
