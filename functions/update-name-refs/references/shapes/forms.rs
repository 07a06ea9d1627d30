//! A whole string whose form says what it names, such as `cart.shop.svc`.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::accounts::accounts;
use super::site::Site;
use super::traps::{Sign, is_within};
use super::words::is_in_word;
use crate::Path;
use crate::functions::update_name_refs::references::fields::TargetKind;
use crate::functions::update_name_refs::references::reference::{Address, NameRef, Spelling};

const ISTIO_NETWORKING: &str = "networking.istio.io";

#[derive(Default)]
pub struct Forms<'a> {
    /// The list that was read last, so that a long one is read once.
    list: RefCell<Option<ListOfHosts<'a>>>,
}

struct ListOfHosts<'a> {
    resource: usize,
    path: Path,
    /// The namespaces that the list has a DNS name in, for each Service's name.
    namespaces: FxHashMap<&'a str, Vec<&'a str>>,
}

impl<'a> Forms<'a> {
    pub fn reference(&self, site: &Site<'_, 'a>) -> Option<NameRef<'a>> {
        if !site.surroundings.allow(Sign::Form) {
            return None;
        }
        if let Some(account) = accounts(site.text).find(|account| account.is_whole) {
            return Some(account.reference(site));
        }
        if is_within(site.referrer.group(), "istio.io")
            && let Some(reference) = of_istio(site)
        {
            return Some(reference);
        }
        if let Some(DnsName { exporter, name, namespace }) = DnsName::parse(site.text) {
            let namespaces = exporter.into_iter().filter(|&it| it == namespace).chain([namespace]).collect();
            let reference = site.reference(TargetKind::implied("Service"), name).within(Some(namespace));
            return Some(NameRef { spelling: Spelling::Within { name, namespaces }, ..reference });
        }
        if site.is_in_list() { self.short_name_in_list(site) } else { None }
    }

    /// `cart` or `cart.shop`, in a list that also has `cart.shop.svc`.
    fn short_name_in_list(&self, site: &Site<'_, 'a>) -> Option<NameRef<'a>> {
        let (resource, path) = (site.referrer.id, site.field.path().parent()?);
        let mut list = self.list.borrow_mut();
        list.take_if(|list| list.resource != resource || list.path != *path);
        let list = list.get_or_insert_with(|| {
            let mut namespaces: FxHashMap<_, Vec<_>> = FxHashMap::default();
            for it in site.entry().value.items().filter_map(|item| DnsName::parse(item.as_str()?)) {
                namespaces.entry(it.name).or_default().push(it.namespace);
            }
            for of_name in namespaces.values_mut() {
                of_name.sort_unstable();
            }
            ListOfHosts { resource, path: path.clone(), namespaces }
        });
        let (name, stated) = site.text.split_once('.').map_or((site.text, None), |(name, rest)| (name, Some(rest)));
        let namespaces = list.namespaces.get(name)?;
        let is_listed = |namespace: &&str| namespaces.binary_search(namespace).is_ok();
        let mut reference = site.reference(TargetKind::implied("Service"), name).within(stated);
        reference.wanted.namespace = match stated {
            Some(_) => Some(stated.filter(is_listed)?),
            None => site.referrer.namespace.filter(is_listed).or(namespaces.first().copied()),
        };
        Some(reference)
    }
}

/// A webhook's `name` often is its Service's DNS name, but nothing calls it.
pub fn is_identifier(site: &Site) -> bool {
    site.key() == "name" && DnsName::parse(site.text).is_some()
}

fn of_istio<'a>(site: &Site<'_, 'a>) -> Option<NameRef<'a>> {
    let within = |target, Address { namespace, name }| site.reference(target, name).within(namespace);
    match (site.referrer.kind(), site.outer_key(), site.key()) {
        (_, _, "gateways") => {
            let old_form = DnsName::parse(site.text).map(|it| Address { namespace: Some(it.namespace), name: it.name });
            let address = old_form.unwrap_or_else(|| Address::parse(site.text.trim_start_matches("./")));
            Some(within(TargetKind::exactly(ISTIO_NETWORKING, "Gateway"), address))
        }
        (_, _, "serviceAccounts" | "notServiceAccounts") => {
            Some(within(TargetKind::implied("ServiceAccount"), Address::parse(site.text)))
        }
        // Istio completes a host with no dot, and takes any other as it is.
        ("DestinationRule", "spec", "host")
        | ("VirtualService", "spec", "hosts")
        | ("VirtualService", "destination" | "mirror", "host")
            if !site.text.contains('.') =>
        {
            Some(site.reference(TargetKind::implied("Service"), site.text))
        }
        _ => None,
    }
}

/// A Service's name in the cluster's DNS. The parts are slices of the text.
#[derive(Debug, PartialEq)]
struct DnsName<'t> {
    /// The namespace before the slash of an Istio host.
    exporter: Option<&'t str>,
    name: &'t str,
    namespace: &'t str,
}

impl<'t> DnsName<'t> {
    fn parse(text: &'t str) -> Option<Self> {
        let is_word = |text: &str| !text.is_empty() && text.chars().all(is_in_word);
        let (exporter, host) = match text.split_once('/') {
            Some((exporter, host)) if is_word(exporter) || matches!(exporter, "*" | ".") => (Some(exporter), host),
            _ => (None, text),
        };
        let host = match host.rsplit_once(':') {
            Some((host, port)) if port.parse::<u16>().is_ok() => host,
            _ => host,
        };
        let host = host.strip_suffix('.').unwrap_or(host);
        let labels = host.strip_suffix(".cluster.local").unwrap_or(host).strip_suffix(".svc")?;
        let mut labels = labels.rsplitn(3, '.');
        let (namespace, name) = (labels.next()?, labels.next()?);
        let is_whole = is_word(namespace) && is_word(name) && labels.all(|first| first == "*" || is_word(first));
        is_whole.then_some(Self { exporter, name, namespace })
    }
}

#[cfg(test)]
mod tests {
    use super::DnsName;

    #[test]
    fn a_dns_name_is_the_whole_string() {
        for text in ["cart.shop.svc", "db-0.cart.shop.svc:80", "*.cart.shop.svc.cluster.local.", "./cart.shop.svc"] {
            assert_eq!(DnsName::parse(text).map(|it| (it.name, it.namespace)), Some(("cart", "shop")), "{text}");
        }
        for text in [
            "cart.shop",
            "*.shop.svc",
            "a.b.cart.shop.svc",
            "http://cart.shop.svc",
            "cart.shop.svc/path",
            "cart.shop.svc.example",
            "cart.shop.svc:http",
            "to cart.shop.svc",
        ] {
            assert_eq!(DnsName::parse(text), None, "{text}");
        }
    }
}
