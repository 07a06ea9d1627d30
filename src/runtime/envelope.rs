//! The form that resources come and go in: a `ResourceList`, or a stream of manifests and lists.

use anyhow::{bail, ensure};

use super::results::Results;
use crate::resource::Problem;
use crate::yaml::{Node, Patch, Path, Shape, Stream, Value, View};

const API_VERSIONS: [&str; 3] =
    ["config.kubernetes.io/v1", "config.kubernetes.io/v1beta1", "config.kubernetes.io/v1alpha1"];
/// Each message counts lines from the start of the input.
const MOST_LOCATED_FAULTS: usize = 100;

pub(super) struct Envelope<'a> {
    documents: Vec<Node<'a>>,
    resource_list: Option<Node<'a>>,
    items: Vec<Node<'a>>,
}

fn text_at<'a>(node: Node<'a>, key: &str) -> &'a str {
    View::Input(node).get(key).and_then(View::as_str).unwrap_or_default()
}

fn is_list(node: Node) -> bool {
    text_at(node, "kind").ends_with("List") && View::Input(node).get("items").is_some_and(View::is_list)
}

impl<'a> Envelope<'a> {
    pub fn open(input: &'a Stream, problems: &mut Vec<Problem>) -> anyhow::Result<Self> {
        let documents: Vec<Node> = input.documents().filter(|&root| View::Input(root).shape() != Shape::Null).collect();
        let resource_list = match documents[..] {
            [] => bail!(
                "it holds no document; pipe in a ResourceList or manifests, and check the command before this one"
            ),
            [root]
                if text_at(root, "kind") == "ResourceList" && API_VERSIONS.contains(&text_at(root, "apiVersion")) =>
            {
                Some(root)
            }
            _ => None,
        };
        let mut items = Vec::new();
        documents.iter().for_each(|&root| gather(root, &mut items, problems));
        if let Some(root) = resource_list {
            items.retain(|item| !item.is(root));
            for key in ["items", "results"] {
                let shape = View::Input(root).get(key).map_or(Shape::Null, View::shape);
                ensure!(
                    matches!(shape, Shape::List | Shape::Null),
                    "the ResourceList's `{key}` {}",
                    shape.complaint("a list")
                );
            }
        }
        Ok(Self { documents, resource_list, items })
    }

    pub fn is_stream(&self) -> bool {
        self.resource_list.is_none()
    }

    /// The maps that have a `kind`, with lists replaced by their items.
    pub fn items(&self) -> &[Node<'a>] {
        &self.items
    }

    pub fn function_config(&self) -> Option<Node<'a>> {
        View::Input(self.resource_list?).get("functionConfig")?.as_node()
    }

    /// Adds the results, or takes out the items that `is_dropped` marks by their index.
    pub fn close(&self, patch: &mut Patch<'a>, results: &Results, is_dropped: &[bool]) {
        if let Some(root) = self.resource_list {
            if let Some(list) = results.with_earlier(View::Input(root).get("results").unwrap_or(View::NULL)) {
                let mut value = Value::from(root);
                // The root is a map, so this cannot fail.
                _ = value.set(&Path::from(["results"]), list);
                patch.replace(root, &value);
            }
        } else if is_dropped.contains(&true) {
            let mut marks = self.items.iter().zip(is_dropped).peekable();
            let mut is_dropped = |node: Node| marks.next_if(|(item, _)| item.is(node)).is_some_and(|(_, &mark)| mark);
            let (gone, kept): (Vec<_>, Vec<_>) = self
                .documents
                .iter()
                .map(|&root| (root, without(root, &mut is_dropped)))
                .partition(|(_, rest)| rest.is_none());
            // No output at all would look like a failure to the next tool.
            let mut filler = if kept.is_empty() { "---" } else { "" };
            gone.into_iter().for_each(|(root, _)| patch.replace_document(root, std::mem::take(&mut filler)));
            kept.into_iter().for_each(|(root, rest)| patch.replace(root, &rest.unwrap_or_default()));
        }
    }
}

fn gather<'a>(node: Node<'a>, items: &mut Vec<Node<'a>>, problems: &mut Vec<Problem>) {
    let view = View::Input(node);
    let fault = match view.shape() {
        Shape::Null => return,
        Shape::Map if !is_list(node) => {
            return items.extend(view.get("kind").filter(|kind| kind.shape() != Shape::Null).map(|_| node));
        }
        Shape::Map => match node.written_items("items") {
            Some(listed) => return listed.for_each(|item| gather(item, items, problems)),
            None => "a list's `items` comes from an alias; write them out".to_owned(),
        },
        other => format!(
            "found {} where a resource should be; write a map with apiVersion and kind, or remove it",
            other.noun()
        ),
    };
    if problems.len() < MOST_LOCATED_FAULTS {
        problems.push(Problem::error("not-a-resource", format!("line {}: {fault}", node.line())));
    }
}

/// What is left of a document or item.
fn without<'a>(node: Node<'a>, is_dropped: &mut impl FnMut(Node) -> bool) -> Option<Value<'a>> {
    let mut value = Value::from(node);
    let Some(listed) = node.written_items("items").filter(|_| is_list(node)) else {
        return (!is_dropped(node)).then_some(value);
    };
    let path = Path::from(["items"]);
    let mut is_kept = Vec::new();
    for (index, item) in listed.enumerate() {
        let rest = without(item, is_dropped);
        is_kept.push(rest.is_some());
        _ = value.set(&path.join(index), rest.unwrap_or_default());
    }
    value.retain(&path, |index, _| is_kept[index]);
    Some(value)
}
