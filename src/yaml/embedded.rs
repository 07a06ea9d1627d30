//! YAML or JSON inside a string, such as an annotation's.

use super::tree::Stream;
use super::view::View;

pub(crate) struct Embedded<'t> {
    text: &'t str,
    stream: Stream,
}

impl<'t> Embedded<'t> {
    pub fn parse(text: &'t str) -> Option<Self> {
        Some(Self { text, stream: Stream::parse(text.to_owned()).ok()? })
    }

    pub fn root(&self) -> View<'_> {
        self.stream.documents().next().map_or(View::NULL, View::Input)
    }

    /// One of its strings as a slice of the text, unless an escape or a line break hides it there.
    pub fn slice(&self, value: View) -> Option<&'t str> {
        let written = self.text.get(value.as_node()?.resolved().raw().inner())?;
        (value.as_str() == Some(written)).then_some(written)
    }
}
