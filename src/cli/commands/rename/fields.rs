//! The values in a source file, with those of the YAML that its strings hold.

use std::ops::Range;

use crate::cli::sources::SourceFile;
use crate::engine::Place;
use crate::yaml::{Mark, Node, Path, View};

/// A string under one of these keys may be YAML.
const KEYS_OF_YAML: [&str; 5] = ["patch", "patches", "patchesStrategicMerge", "transformers", "values"];

#[derive(Clone)]
pub struct Field {
    pub file: &'static SourceFile,
    /// Which of the file's documents has it.
    pub document: usize,
    /// The root of that document, or of the one in a string.
    pub root: Node<'static>,
    pub path: Path,
    /// The keys of `path`.
    pub keys: Vec<&'static str>,
    pub node: Node<'static>,
    /// The map or list that has it.
    pub parent: View<'static>,
    /// The string whose YAML has it, and that YAML.
    pub inside: Option<(Box<Field>, &'static SourceFile)>,
}

/// Each comes before those that it holds.
pub fn fields_of(file: &'static SourceFile) -> Vec<Field> {
    let mut fields = Vec::new();
    for (document, root) in file.stream.documents().enumerate() {
        Field::at_root(file, document, root).add_to(&mut fields);
    }
    fields
}

impl Field {
    fn at_root(file: &'static SourceFile, document: usize, root: Node<'static>) -> Self {
        let (path, keys) = (Path::default(), Vec::new());
        Self { file, document, root, path, keys, node: root, parent: View::NULL, inside: None }
    }

    fn add_to(self, fields: &mut Vec<Self>) {
        fields.push(self.clone());
        let parent = View::Input(self.node);
        for (key, node) in parent.entries().filter_map(|(key, value)| Some((key, value.as_node()?))) {
            let keys = [&self.keys[..], &[key]].concat();
            Self { path: self.path.join(key), keys, node, parent, ..self.clone() }.add_to(fields);
        }
        for (index, node) in parent.items().filter_map(View::as_node).enumerate() {
            Self { path: self.path.join(index), node, parent, ..self.clone() }.add_to(fields);
        }
        let may_be_yaml = KEYS_OF_YAML.contains(&self.key()) || self.key().ends_with(".yaml");
        if may_be_yaml
            && self.inside.is_none()
            && self.text().contains(':')
            && let Ok(yaml) = SourceFile::of_text("", self.text().to_owned())
        {
            for root in yaml.stream.filled_documents() {
                let inside = Some((Box::new(self.clone()), yaml));
                Self { inside, ..Self::at_root(self.file, self.document, root) }.add_to(fields);
            }
        }
    }

    /// It is empty for a map or a list.
    pub fn text(&self) -> &'static str {
        View::Input(self.node).spelling().unwrap_or_default()
    }

    pub fn key(&self) -> &'static str {
        self.keys.last().copied().unwrap_or_default()
    }

    /// Itself, or the string that it is inside.
    pub fn outermost(&self) -> &Self {
        self.inside.as_ref().map_or(self, |(string, _)| string)
    }

    pub fn place(&self) -> Place {
        let mark = Mark::of_field(self.root, View::Input(self.root), &self.path);
        match &self.inside {
            Some((string, _)) => string.place().in_line(mark.start().line),
            None => Place::at(Some(&self.file.name), mark),
        }
    }

    /// Whether `place` is that of its key or its value.
    pub fn is_at(&self, place: &Place) -> bool {
        self.place().position == place.position
            || (self.inside.is_none() && Some(Mark::of(self.node).start()) == place.position)
    }

    /// Where the file has the text of a field that is inside a string, unless an escape hides it.
    pub fn range_in_file(&self) -> Option<Range<usize>> {
        let (string, yaml) = self.inside.as_ref()?;
        let (text, written) = (self.text(), string.node.source());
        let start = offset_in(yaml.stream.source(), self.node.source()) + self.node.source().find(text)?;
        // Quotes and indentation move a text, but do not change how often it follows.
        let later = yaml.stream.source()[start..].rmatches(text).count().checked_sub(1)?;
        let start = offset_in(self.file.stream.source(), written) + written.rmatch_indices(text).nth(later)?.0;
        Some(start..start + text.len())
    }
}

fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// Where `text` has `name`, with no part of a longer name beside it.
pub fn occurrences<'t>(text: &'t str, name: &'t str) -> impl Iterator<Item = usize> + 't {
    let is_of_a_name = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    let starts = text.match_indices(name).map(|(start, _)| start);
    starts.filter(move |&at| !text[..at].ends_with(is_of_a_name) && !text[at + name.len()..].starts_with(is_of_a_name))
}

/// `text` with `new` for each of the [`occurrences`] of `old`, if there is one.
pub fn with_name(text: &str, old: &str, new: &str) -> Option<String> {
    let mut changed = text.to_owned();
    for start in occurrences(text, old).collect::<Vec<_>>().into_iter().rev() {
        changed.replace_range(start..start + old.len(), new);
    }
    (changed != text).then_some(changed)
}

/// What `part` must become so that `old`, which a build made of it with a prefix, a suffix or a hash, becomes `new`.
pub fn new_part<'n>(part: &str, old: &str, new: &'n str) -> Option<&'n str> {
    let mut starts = old.match_indices(part).map(|(start, _)| start).filter(|_| !part.is_empty());
    starts.find_map(|start| new.strip_prefix(&old[..start])?.strip_suffix(&old[start + part.len()..]))
}
