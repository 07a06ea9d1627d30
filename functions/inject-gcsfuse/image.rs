//! Container image references.

/// The form that [`is_image`] accepts, for messages.
pub const FORM: &str = "[host[:port]/]path[:tag][@digest], with the path in lower case";

/// Whether `text` is an image reference.
pub fn is_image(text: &str) -> bool {
    let (tagged, digest) = text.split_once('@').map_or((text, None), |(tagged, digest)| (tagged, Some(digest)));
    let (name, tag) = match tagged.rsplit_once(':') {
        Some((name, tag)) if !tag.contains('/') => (name, Some(tag)),
        _ => (tagged, None),
    };
    let has_host = || name.split_once('/').is_some_and(|(host, path)| is_host(host) && is_path(path));
    (is_path(name) || has_host()) && tag.is_none_or(is_tag) && digest.is_none_or(is_digest)
}

fn is_made_of(text: &str, is_allowed: impl Fn(char) -> bool) -> bool {
    !text.is_empty() && text.chars().all(is_allowed)
}

fn is_host(text: &str) -> bool {
    let (name, port) = text.split_once(':').unwrap_or((text, "0"));
    is_made_of(name, |c| c.is_ascii_alphanumeric() || ".-".contains(c)) && is_made_of(port, |c| c.is_ascii_digit())
}

fn is_path(text: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let is_separator = |gap: &str| matches!(gap, "." | "_" | "__") || gap.chars().all(|c| c == '-');
    text.split('/')
        .all(|part| part.starts_with(is_letter) && part.ends_with(is_letter) && part.split(is_letter).all(is_separator))
}

fn is_tag(text: &str) -> bool {
    text.len() <= 128
        && !text.starts_with(['.', '-'])
        && is_made_of(text, |c| c.is_ascii_alphanumeric() || "_.-".contains(c))
}

fn is_digest(text: &str) -> bool {
    text.split_once(':').is_some_and(|(algorithm, hex)| {
        matches!((algorithm, hex.len()), ("sha256", 64) | ("sha384", 96) | ("sha512", 128))
            && is_made_of(hex, |c| matches!(c, '0'..='9' | 'a'..='f'))
    })
}

#[cfg(test)]
mod tests {
    use super::is_image;

    #[test]
    fn references_are_accepted() {
        let (hex, tag) = ("0f".repeat(16), "t".repeat(128));
        let texts = format!(
            "a a:5000 a/b/c a.b_c__d---e Mirror.Example-1.com:5000/a:_V1.2-x localhost:1/a a:{tag} \
             a@sha256:{hex}{hex} h:1/a:v1@sha384:{hex}{hex}{hex} a@sha512:{hex}{hex}{hex}{hex}"
        );
        texts.split(' ').for_each(|text| assert!(is_image(text), "{text}"));
    }

    #[test]
    fn other_text_is_refused() {
        let (hex, tag) = ("0f".repeat(16), "t".repeat(129));
        let texts = format!(
            " A h/A /a a/ a//b a: :v1 a:.v a:-v a:v:w a..b a___b a_-b -a a- h:/a h:x/a h_H/a é a:é a@ https://h/a \
             a:{tag} a@sha256:{hex} a@md5:{hex} a@sha256:{hex}{upper} @sha256:{hex}{hex}",
            upper = hex.to_uppercase()
        );
        texts.split(' ').chain(["a b", "a\n"]).for_each(|text| assert!(!is_image(text), "{text}"));
    }
}
