//! A Service's name as a host, anywhere in a string. Such text is reported, and never changed: an issuer's URL,
//! for one, must equal text that is outside the package.

use super::site::Site;
use super::words::{is_in_word, words};
use crate::functions::update_name_refs::references::reference::{Address, Certainty, Home, NameRef, offset_in};
use crate::functions::update_name_refs::references::target_kind::TargetKind;

#[derive(Debug, PartialEq)]
struct Host<'t> {
    name: &'t str,
    namespace: Option<&'t str>,
    /// What shows that it is a host.
    evidence: Evidence,
}

#[derive(Debug, PartialEq)]
enum Evidence {
    /// `.svc` follows it, or `://` comes before.
    Strong,
    /// A namespace or a port follows it, or `@` comes before.
    Weak,
}

pub fn references<'a>(site: &Site<'_, 'a>) -> Vec<NameRef<'a>> {
    // `redis:7` is an image and its tag.
    if site.key() == "image" && !site.text.contains('/') {
        return Vec::new();
    }
    let reference = |Host { name, namespace, evidence }| {
        let is_host = site.is_free_text || evidence == Evidence::Strong && !site.surroundings.is_a_trap();
        let reference = site.reference(TargetKind::implied("Service"), name).within(namespace);
        if reference.wanted.is_for_cluster_scope() {
            // The controller that calls it runs in some namespace, which the resource does not tell.
            return reference.at_home(Home::Anywhere).with_certainty(Certainty::Possible);
        }
        reference.with_certainty(if is_host { Certainty::Host } else { Certainty::Possible })
    };
    let is_comment = |line: &str| line.len() < site.text.len() && line.trim_start().starts_with('#');
    site.text.lines().filter(|line| !is_comment(line)).flat_map(hosts).map(reference).collect()
}

/// Each name in `text` that looks like a Service's host.
pub fn hosts_in(text: &str) -> impl Iterator<Item = Address<'_>> {
    hosts(text).map(|Host { name, namespace, .. }| Address { namespace, name })
}

fn hosts(text: &str) -> impl Iterator<Item = Host<'_>> {
    words(text).filter_map(|name| {
        let start = offset_in(text, name);
        host(&text[..start], name, &text[start + name.len()..])
    })
}

fn host<'t>(before: &str, name: &'t str, after: &'t str) -> Option<Host<'t>> {
    let (namespace, after) = next_label(after).map_or((None, after), |(label, rest)| (Some(label), rest));
    if let Some((label, _)) = next_label(after) {
        return (label == "svc").then_some(Host { name, namespace, evidence: Evidence::Strong });
    }
    let before = without_pod_name(before);
    let evidence = if before.ends_with("://") {
        if is_user(after) {
            return None;
        }
        Evidence::Strong
    } else if before.ends_with('.') || before.ends_with('/') && !before.ends_with("//") {
        // It ends another domain, or is a file or an image in a folder.
        return None;
    } else if namespace.is_some() || before.ends_with('@') || starts_with_port(after) || after.starts_with(".$") {
        Evidence::Weak
    } else {
        return None;
    };
    Some(Host { name, namespace, evidence })
}

/// The word after a dot at the start of `text`, and the rest.
fn next_label(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix('.').filter(|rest| rest.starts_with(is_in_word))?;
    Some(rest.split_at(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())))
}

/// Leaves out the `kafka-0.` of `kafka-0.kafka`, the address of a StatefulSet's pod.
fn without_pod_name(before: &str) -> &str {
    let Some(pod) = before.strip_suffix('.') else { return before };
    let is_pod = pod.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('-');
    if is_pod { pod.trim_end_matches(is_in_word) } else { before }
}

/// In `postgres://cart:secret@db`, `cart` is the user.
fn is_user(after: &str) -> bool {
    after.chars().take_while(|&c| is_in_word(c) || ":.%$(){}@".contains(c)).any(|c| c == '@')
}

fn starts_with_port(text: &str) -> bool {
    let Some(port) = text.strip_prefix(':') else { return false };
    let rest = port.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.len() < port.len() && !rest.strip_prefix('.').unwrap_or(rest).starts_with(is_in_word)
}

#[cfg(test)]
mod tests {
    use super::hosts;

    #[test]
    fn a_name_counts_only_where_it_is_a_host() {
        let has_cart = |text| hosts(text).any(|it| it.name == "cart" && it.namespace.is_none_or(|it| it == "shop"));
        for text in [
            "cart:7070",
            "--to=db:1,cart:80/x",
            "see http://cart.",
            "http://cart/a@b",
            "redis://me:pw@cart",
            "cart.shop",
            "cart.$(NAMESPACE)",
            "dns:///cart.shop.svc.cluster.local:80",
            "dns:///cart:80",
            "outbound|80||cart.shop.svc.example",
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
            "www.cart.shop",
            "cart.shop.example.com",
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
