//! What the server calls out to: admission webhooks and aggregated APIs.

use super::{admission, selectors};
use crate::apiserver::policies::environment;
use crate::apiserver::validate::{Field, Seen};
use crate::cel::{Environment, Expression, Type};
use crate::kubernetes::NameRule;

pub fn check_configuration(root: Field) {
    let webhooks = root.get("webhooks");
    webhooks.check_unique("name");
    for webhook in webhooks.items() {
        let is_name = |name: &str| NameRule::Subdomain.accepts(name) && name.matches('.').count() >= 2;
        webhook.get("name").check_text(is_name, "a DNS name of three parts or more, such as pods.example.com");
        webhook.get("sideEffects").require_one_of(&["None", "NoneOnDryRun"]);
        webhook.get("reinvocationPolicy").check_written_one_of(&["Never", "IfNeeded"]);
        webhook.get("timeoutSeconds").check_between(1, 30);
        selectors::check_label_selector(webhook.get("namespaceSelector"));
        selectors::check_label_selector(webhook.get("objectSelector"));
        webhook.get("rules").items().for_each(admission::check_rule);
        admission::check_match_conditions(webhook.get("matchConditions"));
        webhook.get("matchConditions").items().for_each(|condition| compile(condition.get("expression")));
        check_review_versions(webhook.get("admissionReviewVersions"));
        check_client(webhook.get("clientConfig"));
    }
}

fn compile(expression: Field) {
    let Some(source) = expression.text() else { return };
    let inputs = environment::inputs(false, true);
    let environment =
        Environment { version: expression.version(), inputs: &inputs, variables: None, has_patch_types: false };
    if let Err(error) = Expression::compile(source, environment, &[Type::Bool]) {
        expression.invalid(format_args!("does not compile: {}", error.message));
    }
}

pub fn check_review_versions(versions: Field) {
    let mut seen = Seen::default();
    for version in versions.items() {
        version.require_name(NameRule::LetterLabel);
        seen.check_text(version);
    }
    if versions.is_set() && versions.items().all(|it| it.text().is_some_and(|it| !matches!(it, "v1" | "v1beta1"))) {
        versions.invalid("has no version that the server can send; add v1");
    }
}

pub fn check_client(client: Field) {
    client.require_exactly_one(&["service", "url"]);
    client.get("url").check_text(is_webhook_url, "an https:// URL with a host, and with no user, query or fragment");
    let service = client.get("service");
    service.get("port").check_port();
    let is_path = |path: &str| {
        let steps = path.strip_prefix('/').map(|steps| steps.strip_suffix('/').unwrap_or(steps));
        path == "/" || steps.is_some_and(|steps| steps.split('/').all(|step| NameRule::Subdomain.accepts(step)))
    };
    service.get("path").check_text(is_path, "a path that starts with `/`, and whose steps are lower-case DNS names");
}

fn is_webhook_url(url: &str) -> bool {
    let Some((scheme, rest)) = url.trim_end_matches(['?', '#']).split_once("://") else { return false };
    let host = rest.split('/').next().unwrap_or_default();
    scheme.eq_ignore_ascii_case("https")
        && !host.is_empty()
        && !host.contains(['@', ' ', '{', '}'])
        && !rest.contains(|c: char| c == '?' || c == '#' || c.is_ascii_control())
}

pub fn check_api_service(root: Field) {
    let spec = root.get("spec").require();
    let (group, version) = (spec.get("group"), spec.get("version"));
    group.check_name(NameRule::Subdomain);
    version.require_name(NameRule::LetterLabel);
    if version.text().is_some_and(|version| version != "v1") {
        group.require();
    }
    if let (Some(group), Some(version)) = (group.text_or(""), version.text()) {
        let wanted = format!("{version}.{group}");
        root.at(&["metadata", "name"])
            .check_text(|name| name == wanted, format_args!("{wanted}, its version and group"));
    }
    spec.get("groupPriorityMinimum").check_between(1, 20_000);
    spec.get("versionPriority").check_between(1, 1000);

    let (service, bundle, skips) = (spec.get("service"), spec.get("caBundle"), spec.get("insecureSkipTLSVerify"));
    if service.is_absent() {
        bundle.forbid("without a `service`");
        if skips.is_true() {
            skips.forbid("without a `service`");
        }
        return;
    }
    service.get("name").require();
    service.get("namespace").require();
    service.get("port").check_port();
    if skips.is_true() && bundle.is_set() {
        skips.forbid("beside a `caBundle`");
    }
}
