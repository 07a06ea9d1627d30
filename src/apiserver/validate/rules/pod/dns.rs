//! A pod's host name, and how it resolves others.

use crate::apiserver::validate::Field;
use crate::apiserver::validate::rules::addresses;
use crate::kubernetes::NameRule;

const LONGEST_SEARCH_LIST: usize = 2048;

pub fn check(pod: Field) {
    pod.get("hostname").check_name(NameRule::Label);
    pod.get("subdomain").check_name(NameRule::Label);
    for alias in pod.get("hostAliases").items() {
        addresses::require_address(alias.get("ip"));
        for name in alias.get("hostnames").items() {
            name.require_name(NameRule::Subdomain);
        }
    }

    let config = pod.get("dnsConfig");
    let (servers, searches) = (config.get("nameservers"), config.get("searches"));
    if pod.get("dnsPolicy").text() == Some("None") && servers.is_unset() {
        servers.missing("list one under `dnsConfig`, as `dnsPolicy: None` needs");
    }
    servers.check_most_entries(3);
    for server in servers.items() {
        addresses::require_address(server);
    }
    searches.check_most_entries(32);
    for domain in searches.items() {
        domain.require_text(is_search_domain, NameRule::Subdomain);
    }
    if searches.items().filter_map(Field::text).map(|domain| domain.len() + 1).sum::<usize>() > LONGEST_SEARCH_LIST + 1
    {
        searches.invalid(format_args!("has over {LONGEST_SEARCH_LIST} characters; remove some domains"));
    }
    for option in config.get("options").items() {
        option.get("name").require();
    }
}

/// It may end in a dot, and have underscores.
fn is_search_domain(domain: &str) -> bool {
    domain == "." || NameRule::Subdomain.accepts(&domain.strip_suffix('.').unwrap_or(domain).replace('_', "a"))
}
