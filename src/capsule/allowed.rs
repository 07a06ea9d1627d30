//! A Tenant's list of the classes or registries that its namespaces may use.

use std::fmt;

use crate::codes::INVALID_FIELD;
use crate::kubernetes::{Labels, Selector};
use crate::re2::{self, Matcher};
use crate::resource::{Cursor, Problem};
use crate::wording::{listed, listed_up_to};

/// It is shown as what it allows, such as `"standard", or what matches /^ssd-/`.
pub(crate) struct AllowedList<'a> {
    /// With the Tenant's default.
    names: Vec<&'a str>,
    pattern: Option<(&'a str, Matcher)>,
    /// `None` if it has no requirement.
    selector: Option<Selector>,
}

impl<'a> AllowedList<'a> {
    /// `None` if the Tenant has no such list, and so allows everything.
    pub fn read(list: &Cursor<'a>) -> Result<Option<Self>, Problem> {
        if !list.map()?.exists() {
            return Ok(None);
        }
        let mut names = Vec::new();
        for name in list.get("allowed").list()?.items().chain([list.get("default")]) {
            names.extend(name.string()?.filter(|name| !name.is_empty()));
        }
        let field = list.get("allowedRegex");
        let compile = |text| match re2::compile(text) {
            Ok(matcher) => Ok((text, matcher)),
            Err(reason) => Err(field.error(INVALID_FIELD, format!("`allowedRegex` is invalid: {reason}; correct it"))),
        };
        let pattern = field.string()?.filter(|text| !text.is_empty()).map(compile).transpose()?;
        let selector = Some(Selector::parse_among_other_keys(list)?).filter(|it| it.keys().next().is_some());
        Ok(Some(Self { names, pattern, selector }))
    }

    pub fn allows_name(&self, name: &str) -> bool {
        self.names.contains(&name) || self.pattern.as_ref().is_some_and(|(_, matcher)| matcher.is_match(name))
    }

    /// Whether it allows a class for its `labels`. `None` if that matters, and they are not known.
    pub fn allows_labels(&self, labels: Option<&Labels>) -> Option<bool> {
        match &self.selector {
            Some(selector) => labels.map(|labels| selector.matches(labels)),
            None => Some(false),
        }
    }
}

impl fmt::Display for AllowedList<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut parts = Vec::new();
        if !self.names.is_empty() {
            parts.push(listed_up_to(10, self.names.iter().map(|name| format!("{name:?}")), ", "));
        }
        parts.extend(self.pattern.as_ref().map(|(text, _)| format!("what matches {text:?}")));
        parts.extend(self.selector.as_ref().map(|_| "what its selector matches".to_owned()));
        if parts.is_empty() { f.write_str("none") } else { write!(f, "only {}", listed(parts, ", or ")) }
    }
}
