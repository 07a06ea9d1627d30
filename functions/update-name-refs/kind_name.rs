//! How a kind is written in options and tables: `Kind`, or `Kind.group`.

use crate::kubernetes::implied_group;

#[derive(Clone, Copy, PartialEq)]
pub struct KindName<'a> {
    pub kind: &'a str,
    /// With none, any.
    pub group: Option<&'a str>,
}

impl<'a> KindName<'a> {
    pub fn parse(text: &'a str) -> Self {
        match text.split_once('.') {
            Some((kind, group)) => Self { kind, group: Some(group) },
            None => Self::bare(text),
        }
    }

    /// `kind` in the group that it implies.
    pub fn bare(kind: &'a str) -> Self {
        Self { kind, group: implied_group(kind) }
    }
}
