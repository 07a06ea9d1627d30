//! A whole string whose form says what it names, such as `cart.shop.svc`.

use rustc_hash::FxHashMap;

use super::accounts::accounts;
use super::site::Site;
use super::traps::{Sign, is_within};
use super::words::is_in_word;
use crate::Path;
use crate::functions::update_name_refs::references::reference::{Address, NameRef, Spelling};
use crate::functions::update_name_refs::references::target_kind::TargetKind;
use crate::yaml::View;

const ISTIO_NETWORKING: &str = "networking.istio.io";

/// Reads the forms of one resource.
#[derive(Default)]
pub struct Forms<'a> {
    /// By the path of their key, so that a long list is read once.
    lists: FxHashMap<Path, ListOfHosts<'a>>,
}

/// The sorted namespaces that a list has a DNS name in, for each Service's name.
type ListOfHosts<'a> = FxHashMap<&'a str, Vec<&'a str>>;

impl<'a> Forms<'a> {
    pub fn reference(&mut self, site: &Site<'_, 'a>) -> Option<NameRef<'a>> {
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
    fn short_name_in_list(&mut self, site: &Site<'_, 'a>) -> Option<NameRef<'a>> {
        let (name, stated) = site.text.split_once('.').map_or((site.text, None), |(name, rest)| (name, Some(rest)));
        let mut reference = site.reference(TargetKind::implied("Service"), name).within(stated);
        let list = self.lists.entry(reference.key_path().clone()).or_insert_with(|| list_of_hosts(site.entry().value));
        let namespaces = list.get(name)?;
        let is_listed = |namespace: &str| namespaces.binary_search(&namespace).is_ok();
        reference.wanted.namespace = match (stated, site.referrer.namespace) {
            (Some(stated), _) if !is_listed(stated) => return None,
            (Some(stated), _) => Some(stated),
            (None, Some(own)) if is_listed(own) => Some(own),
            (None, _) => namespaces.first().copied(),
        };
        Some(reference)
    }
}

fn list_of_hosts(list: View<'_>) -> ListOfHosts<'_> {
    let mut hosts = ListOfHosts::default();
    for host in list.items().filter_map(|item| DnsName::parse(item.as_str()?)) {
        hosts.entry(host.name).or_default().push(host.namespace);
    }
    for namespaces in hosts.values_mut() {
        namespaces.sort_unstable();
    }
    hosts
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
