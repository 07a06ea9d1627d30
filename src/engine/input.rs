//! The forms that resources come in: a `ResourceList`, or a stream of manifests and lists.

use crate::resource::{FileName, Origin};
use crate::yaml::{Node, Shape, Stream, Value, View};

const RESOURCE_LIST_VERSIONS: [&str; 3] =
    ["config.kubernetes.io/v1", "config.kubernetes.io/v1beta1", "config.kubernetes.io/v1alpha1"];

/// One parsed text, and the resources in it.
pub(crate) struct Input<'a> {
    pub stream: &'a Stream,
    /// Its only document, if that is a `ResourceList`.
    pub resource_list: Option<Node<'a>>,
    /// The maps that have a `kind`, with lists replaced by their items.
    pub resources: Vec<Origin<'a>>,
    pub(super) misfits: Vec<Misfit<'a>>,
    /// What a file holds for other tools. It is no error, but the cluster must not get it.
    pub(super) strays: Vec<Node<'a>>,
}

/// Something else, where a resource should be.
pub(super) struct Misfit<'a> {
    pub origin: Origin<'a>,
    pub complaint: String,
}

impl<'a> Input<'a> {
    /// What a tool piped in, all of which should be resources.
    pub fn new(stream: &'a Stream) -> Self {
        let documents: Vec<Node> = stream.filled_documents().collect();
        let mut input = Self::empty(stream);
        if let [root] = documents[..]
            && is_resource_list(root)
        {
            input.resource_list = Some(root);
        }
        for root in documents {
            // A ResourceList with no items is still no resource.
            if input.resource_list.is_none() || is_list(root) {
                input.gather(root);
            }
        }
        if input.resource_list.is_some() {
            let root_package = Origin::root_package(&input.resources);
            input.name_file(FileName::Noted { root_package });
        }
        input
    }

    /// A file of a repository, whose documents count only if they have an `apiVersion` and a `kind`.
    pub fn of_file(stream: &'a Stream, name: &'a str) -> Self {
        let mut input = Self::empty(stream);
        for root in stream.filled_documents() {
            if text_at(root, "apiVersion").is_empty() || text_at(root, "kind").is_empty() {
                input.strays.push(root);
            } else {
                input.gather(root);
            }
        }
        input.name_file(FileName::Known(name));
        input
    }

    pub fn has_misfits(&self) -> bool {
        !self.misfits.is_empty()
    }

    fn empty(stream: &'a Stream) -> Self {
        Self { stream, resource_list: None, resources: Vec::new(), misfits: Vec::new(), strays: Vec::new() }
    }

    fn name_file(&mut self, file: FileName<'a>) {
        for origin in self.resources.iter_mut().chain(self.misfits.iter_mut().map(|misfit| &mut misfit.origin)) {
            origin.file = file;
        }
    }

    pub fn function_config(&self) -> Option<Node<'a>> {
        View::Input(self.resource_list?).get("functionConfig")?.as_node()
    }

    fn gather(&mut self, node: Node<'a>) {
        let view = View::Input(node);
        match view.shape() {
            Shape::Null => {}
            Shape::Map if is_list(node) => match node.written_items("items") {
                Some(items) => items.for_each(|item| self.gather(item)),
                None => self.refuse(node, "a list's `items` comes from an alias; write them out".to_owned()),
            },
            Shape::Map => {
                if view.get("kind").is_some_and(|kind| kind.shape() != Shape::Null) {
                    self.resources.push(Origin::piped(node));
                }
            }
            other => {
                let fix = "write a map with apiVersion and kind, or remove it";
                self.refuse(node, format!("found {} where a resource should be; {fix}", other.noun()));
            }
        }
    }

    fn refuse(&mut self, node: Node<'a>, complaint: String) {
        const MOST_MISFITS: usize = 100;
        if self.misfits.len() < MOST_MISFITS {
            self.misfits.push(Misfit { origin: Origin::piped(node), complaint });
        }
    }
}

/// One resource on its way through a render.
pub(super) struct Item<'a> {
    /// Which of the render's inputs it is in.
    pub input: usize,
    pub origin: Origin<'a>,
    /// What the steps so far have made of it, if they have changed it.
    pub draft: Option<Box<Value<'a>>>,
}

impl<'a> Item<'a> {
    pub fn view(&self) -> View<'_> {
        match &self.draft {
            Some(draft) => draft.view(),
            None => View::Input(self.origin.node),
        }
    }

    pub fn to_value(&self) -> Value<'a> {
        match &self.draft {
            Some(draft) => (**draft).clone(),
            None => self.origin.node.into(),
        }
    }
}

fn text_at<'a>(node: Node<'a>, key: &str) -> &'a str {
    View::Input(node).get(key).and_then(View::as_str).unwrap_or_default()
}

fn is_resource_list(node: Node) -> bool {
    text_at(node, "kind") == "ResourceList" && RESOURCE_LIST_VERSIONS.contains(&text_at(node, "apiVersion"))
}

pub(super) fn is_list(node: Node) -> bool {
    text_at(node, "kind").ends_with("List") && View::Input(node).get("items").is_some_and(View::is_list)
}
