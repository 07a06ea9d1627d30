//! Version ranges as Helm, Flux and Argo CD write them. Cargo's differ: there, a bare `1.2.3` allows `1.9.0`.

use semver::{Version, VersionReq};

/// Reads a version that may have a `v` before it, or lack its last parts.
pub fn parse(text: &str) -> Option<Version> {
    let (numbers, rest) = split_suffix(text.trim().trim_start_matches('v'));
    let padding = ".0".repeat(2_usize.saturating_sub(numbers.matches('.').count()));
    Version::parse(&format!("{numbers}{padding}{rest}")).ok()
}

/// Whether `version` is in `range`. An empty range allows every release, and one that cannot be read allows none.
pub fn is_in_range(version: &Version, range: &str) -> bool {
    range.split("||").any(|alternative| meets_all(version, alternative).unwrap_or(false))
}

fn meets_all(version: &Version, range: &str) -> Option<bool> {
    if let Some((low, high)) = range.split_once(" - ") {
        return meets_all(version, &format!(">={low} <={high}"));
    }
    let mut required = VersionReq::STAR;
    let mut operator = String::new();
    for word in range.split([' ', ',']).filter(|word| !word.is_empty()) {
        let bound = word.trim_start_matches(['<', '>', '=', '!', '~', '^']);
        operator += &word[..word.len() - bound.len()];
        if bound.is_empty() {
            continue;
        }
        let (numbers, suffix) = split_suffix(bound.trim_start_matches('v'));
        let parts: Vec<&str> = numbers.split('.').take_while(|part| !matches!(*part, "x" | "X" | "*")).collect();
        let bound = if suffix.is_empty() { parts.join(".") } else { parse(&(parts.join(".") + suffix))?.to_string() };
        let comparator = |operator: &str| semver::Comparator::parse(&format!("{operator}{bound}")).ok();
        match std::mem::take(&mut operator).as_str() {
            _ if parts.is_empty() => {}
            "!=" if comparator("=")?.matches(version) => return Some(false),
            "!=" => {}
            "" => required.comparators.push(comparator("=")?),
            "~>" => required.comparators.push(comparator("~")?),
            other => required.comparators.push(comparator(other)?),
        }
    }
    // Cargo allows a prerelease only of the very version that the range names. Helm allows any, once it names one.
    if !version.pre.is_empty() && required.comparators.iter().any(|comparator| !comparator.pre.is_empty()) {
        let own = semver::Comparator::parse(&format!("={version}")).ok()?;
        required.comparators.push(own);
    }
    Some(required.matches(version))
}

/// The numbers of a version, and its prerelease and build.
fn split_suffix(version: &str) -> (&str, &str) {
    version.split_at(version.find(['-', '+']).unwrap_or(version.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_mean_what_they_do_to_helm() {
        for (range, inside, outside) in [
            ("", "3.0.0", "3.0.0-rc.1"),
            ("*", "0.0.1", "1.0.0-0"),
            ("1.2.3", "v1.2.3", "1.2.4"),
            ("v1.2", "1.2.9", "1.3.0"),
            ("1.x", "1.9.0", "2.0.0"),
            ("~1.2.3", "1.2.9", "1.3.0"),
            ("^0.2.3", "0.2.9", "0.3.0"),
            (">= 1.2, < 2", "1.2.0", "2.0.0"),
            (">=1.0.0 <2.0.0 !=1.5.0", "1.5.1", "1.5.0"),
            ("1.2 - 1.4.5", "1.4.5", "1.4.6"),
            ("1.x || >=3", "3.1", "2.0.0"),
            (">=1.19-0", "1.30.0-gke.1", "1.18.0"),
        ] {
            let is_in = |version| is_in_range(&parse(version).unwrap(), range);
            assert!(is_in(inside) && !is_in(outside), "{range}");
        }
        assert!(!is_in_range(&Version::new(1, 0, 0), "latest"));
    }
}
