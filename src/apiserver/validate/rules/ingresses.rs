//! Ingresses and their classes.

use super::{addresses, paths};
use crate::apiserver::validate::Field;
use crate::kubernetes::NameRule;

const HOST: &str = "a lower-case DNS name with no scheme or port, such as shop.example.com or *.example.com";

pub fn check_ingress(root: Field) {
    let spec = root.get("spec");
    let (rules, default) = (spec.get("rules"), spec.get("defaultBackend"));
    if rules.is_unset() && default.is_absent() {
        spec.lacks_one_of(&["rules", "defaultBackend"]);
    }
    check_backend(default);
    for rule in rules.items() {
        rule.get("host").check_text(|host| addresses::is_host(host) && addresses::parse_address(host).is_none(), HOST);
        for entry in rule.at(&["http", "paths"]).items() {
            check_path(entry);
            check_backend(entry.get("backend"));
        }
    }
    for tls in spec.get("tls").items() {
        for host in tls.get("hosts").items() {
            host.require_text(addresses::is_host, HOST);
        }
        tls.get("secretName").check_name(NameRule::Subdomain);
    }

    let (class, annotation) =
        (spec.get("ingressClassName"), root.at(&["metadata", "annotations", "kubernetes.io/ingress.class"]));
    class.check_written_name(NameRule::Subdomain);
    if class.text().zip(annotation.text()).is_some_and(|(class, annotation)| class != annotation) {
        annotation.invalid("differs from `ingressClassName`; remove the annotation");
    } else if class.is_absent() && annotation.exists() {
        annotation.deprecated("write `ingressClassName` in `spec`");
    }
}

fn check_path(entry: Field) {
    let path = entry.get("path");
    match entry.get("pathType").text() {
        Some("Exact" | "Prefix") => {
            path.require_text(|path| path.starts_with('/'), "a path that starts with `/`");
            let is_plain = |path: &str| {
                !["//", "/./", "/../", "%2f", "%2F"].iter().any(|part| path.contains(part))
                    && !path.ends_with("/.")
                    && !path.ends_with("/..")
            };
            path.check_text(is_plain, "a path with no `//`, `%2f`, or step that is `.` or `..`");
        }
        _ => path.check_text(|path| path.starts_with('/'), "a path that starts with `/`"),
    }
}

fn check_backend(backend: Field) {
    if !backend.exists() {
        return;
    }
    backend.require_exactly_one(&["service", "resource"]);
    check_reference(backend.get("resource"));
    let service = backend.get("service");
    if !service.exists() {
        return;
    }
    service.get("name").check_name(NameRule::of_kind("", "Service", backend.version()));
    let port = service.get("port");
    let (name, number) = (port.get("name"), port.get("number"));
    if number.integer() == Some(0) && name.is_unset() {
        number.check_port();
    } else if number.integer() != Some(0) {
        port.require_exactly_one(&["number", "name"]);
        number.check_port();
    }
    name.check_name(NameRule::PortName);
}

fn check_reference(reference: Field) {
    if reference.exists() {
        reference.get("apiGroup").check_written_name(NameRule::Subdomain);
        reference.get("kind").require_name(NameRule::PathSegment);
        reference.get("name").require_name(NameRule::PathSegment);
    }
}

pub fn check_class(spec: Field) {
    paths::check_domain_and_path(spec.get("controller"), 250);
    let parameters = spec.get("parameters");
    check_reference(parameters);
    let (scope, namespace) = (parameters.get("scope"), parameters.get("namespace"));
    scope.check_written_one_of(&["Cluster", "Namespace"]);
    match scope.text_or("Cluster") {
        Some("Namespace") => namespace.require_name(NameRule::Label),
        Some("Cluster") => namespace.forbid("unless `scope` is Namespace"),
        _ => {}
    }
}
