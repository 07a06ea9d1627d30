//! ConfigMaps and Secrets.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use serde::de::IgnoredAny;

use crate::apiserver::validate::{Field, Reason, metadata};
use crate::kubernetes::NameRule;

const MOST_BYTES: usize = 1 << 20;

pub fn check_config_map(root: Field) {
    let (texts, encoded) = (root.get("data"), root.get("binaryData"));
    for (key, value) in encoded.entries().filter(|(key, _)| texts.view().get(key).is_some()) {
        value.report_key(Reason::InvalidValue, format!("`{key}` is in `data` too; remove one of the two"), None);
    }
    check_entries(texts, encoded);
}

pub fn check_secret(root: Field) {
    let (texts, encoded) = (root.get("stringData"), root.get("data"));
    check_entries(texts, encoded);
    if texts.is_unknown() || encoded.is_unknown() {
        return;
    }
    // The server lays `stringData` over `data`.
    let entry = |key| [texts, encoded].into_iter().find(|map| map.view().get(key).is_some()).map(|map| map.get(key));
    let kind = root.get("type");
    let lacks =
        |keys: &str| kind.invalid(format_args!("is {}, which needs {keys}; add that", kind.text().unwrap_or_default()));
    match kind.text() {
        Some("kubernetes.io/tls") if entry("tls.crt").is_none() => lacks("the key `tls.crt`"),
        Some("kubernetes.io/tls") if entry("tls.key").is_none() => lacks("the key `tls.key`"),
        Some("kubernetes.io/basic-auth") if entry("username").or(entry("password")).is_none() => {
            lacks("the key `username` or `password`");
        }
        Some("kubernetes.io/ssh-auth") if entry("ssh-privatekey").is_none_or(Field::is_unset) => {
            lacks("a value for the key `ssh-privatekey`");
        }
        Some("kubernetes.io/service-account-token") => {
            root.at(&["metadata", "annotations", "kubernetes.io/service-account.name"]).require();
        }
        Some(name @ ("kubernetes.io/dockercfg" | "kubernetes.io/dockerconfigjson")) => {
            let key = if name.ends_with("json") { ".dockerconfigjson" } else { ".dockercfg" };
            let Some(value) = entry(key) else { return lacks(&format!("the key `{key}`")) };
            let is_plain = texts.view().get(key).is_some();
            let text = value.text_or("").and_then(|text| if is_plain { Some(text.into()) } else { decoded_text(text) });
            if text.is_some_and(|text| !is_json_object(&text)) {
                value.invalid("is not a JSON object; write it as `docker login` does, such as {\"auths\": {}}");
            }
        }
        _ => {}
    }
}

fn is_json_object(text: &str) -> bool {
    serde_json::from_str::<Option<std::collections::BTreeMap<String, IgnoredAny>>>(text).is_ok()
}

/// What a value in base64 stands for. Bytes that are not UTF-8 are replaced.
pub fn decoded_text(encoded: &str) -> Option<Cow<'static, str>> {
    const LIKE_GO: GeneralPurpose = GeneralPurpose::new(
        &base64::alphabet::STANDARD,
        GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true),
    );
    let bytes = LIKE_GO.decode(encoded.replace(['\r', '\n'], "")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned().into())
}

fn check_entries<'a>(texts: Field<'a>, encoded: Field<'a>) {
    let mut bytes = 0;
    for (map, is_encoded) in [(texts, false), (encoded, true)] {
        for (key, value) in map.entries() {
            if !NameRule::ConfigKey.accepts(key) {
                metadata::refuse_key(key, value, NameRule::ConfigKey);
            }
            let text = value.text().unwrap_or_default();
            if !is_encoded {
                bytes += text.len();
            } else if texts.view().get(key).is_none() {
                bytes += text.bytes().filter(|byte| !b"=\r\n".contains(byte)).count() * 3 / 4;
            }
        }
        if bytes > MOST_BYTES {
            return map.invalid(format_args!("brings the values to {bytes} bytes, and the limit is 1 MiB; split them"));
        }
    }
}
