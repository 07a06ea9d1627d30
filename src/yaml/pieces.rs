//! Parses a large input in pieces, on several threads.
//!
//! The cuts are guesses, made before a document's `---` or a top-level list's dash. If every piece
//! parses on its own and fits onto the one before, the tree is the one that a single pass gives.
//! Otherwise, as when there are aliases or errors, the caller makes that pass.

use std::ops::Range;
use std::sync::Mutex;
use std::thread;

use memchr::memmem;
use rustc_hash::FxHashMap;

use super::build::Builder;
use super::map::MapIndex;
use super::text::Text;
use super::tree::{Id, Kind, Tree};

pub(super) const PIECE_BYTES: usize = 32 << 10;
const MOST_THREADS: usize = 8;
/// Stands in for the root map above a piece that starts within its list.
const LIST_OPENING: &str = "items:\n";
/// The root, its key and the list.
const OPENING_NODES: Id = 3;

pub(super) fn parse(source: &str, piece_bytes: usize) -> Option<Tree> {
    let head = &source[..source.floor_char_boundary(piece_bytes)];
    // A directive would reach across a cut.
    if source.len() < 2 * piece_bytes || head.contains("%TAG") {
        return None;
    }
    let text = Text(source);
    let list_column = head.find("\nitems:").map(|key| text.column(text.next_token(key + "\nitems:".len())));
    let (marker, opening) = match list_column {
        Some(column) => (format!("\n{}-", " ".repeat(column)), LIST_OPENING),
        None => ("\n---".to_owned(), ""),
    };
    let next_cut = |&start: &usize| {
        let from = start + piece_bytes;
        let mut found = memmem::find_iter(source.as_bytes().get(from..)?, &marker).map(|at| from + at);
        found.find(|at| text.byte(at + marker.len()).is_some_and(|byte| byte.is_ascii_whitespace())).map(|at| at + 1)
    };
    let cuts: Vec<usize> = std::iter::successors(Some(0), next_cut).chain([source.len()]).collect();
    let threads = thread::available_parallelism().ok()?.get().min(MOST_THREADS).min(cuts.len() - 1);
    if threads == 1 {
        return None;
    }

    let parse_piece = |start: usize, end: usize| {
        let opening = if start == 0 { "" } else { opening };
        let mut piece = Builder::build(&[opening, &source[start..end]].concat()).ok()?;
        piece.shift_offsets(start.checked_sub(opening.len())?);
        piece.aliases.is_empty().then_some(piece)
    };
    let unparsed = Mutex::new(cuts.windows(2));
    let joined =
        Mutex::new(Some(Joined { text, list_column, tree: Tree::default(), end: 0, waiting: FxHashMap::default() }));
    let work = || -> Option<()> {
        loop {
            let &[start, end] = unparsed.lock().ok()?.next()? else { return None };
            let piece = parse_piece(start, end);
            let mut joined = joined.lock().ok()?;
            *joined = joined.take()?.with(start..end, piece);
        }
    };
    thread::scope(|scope| {
        // If no thread can be started, this one does all the work.
        (1..threads).for_each(|_| _ = thread::Builder::new().spawn_scoped(scope, work));
        work();
    });
    Some(joined.into_inner().ok()??.tree)
}

/// The pieces so far. Each is joined as soon as it can be, so that its memory serves the next.
struct Joined<'t> {
    text: Text<'t>,
    list_column: Option<usize>,
    tree: Tree,
    end: usize,
    /// Those that were done before an earlier one, by their start, with their end.
    waiting: FxHashMap<usize, (usize, Tree)>,
}

impl Joined<'_> {
    fn with(mut self, range: Range<usize>, piece: Option<Tree>) -> Option<Self> {
        self.waiting.insert(range.start, (range.end, piece?));
        while let Some((end, piece)) = self.waiting.remove(&self.end) {
            // After a `...`, the text before the cut already belongs to the next document.
            let is_open = self.tree.documents.last().is_some_and(|document| document.range.end == self.end);
            match self.list_column {
                _ if self.end == 0 => self.tree = piece,
                _ if !is_open => return None,
                Some(column) => self.tree.continue_list(self.text, column, piece)?,
                None => self.tree.append(piece, 0),
            }
            self.end = end;
        }
        Some(self)
    }
}

impl Tree {
    fn shift_offsets(&mut self, by: usize) {
        self.nodes.iter_mut().for_each(|raw| raw.set_range(raw.start() + by..raw.end() + by));
        self.block_scalars.iter_mut().for_each(|scalar| scalar.end += by);
        let properties =
            self.properties.values_mut().flat_map(|properties| properties.anchor.iter_mut().chain(&mut properties.tag));
        let headers = self.block_scalars.iter_mut().map(|scalar| &mut scalar.header);
        for range in properties.chain(headers).chain(self.documents.iter_mut().map(|document| &mut document.range)) {
            *range = range.start + by..range.end + by;
        }
    }

    /// Joins a piece that opens with [`LIST_OPENING`] onto the list that this tree ends in.
    fn continue_list(&mut self, text: Text, column: usize, mut piece: Tree) -> Option<()> {
        let root = self.documents.last()?.root;
        let list = self.children(root).last()?;
        let continued = (!piece.documents.is_empty()).then(|| piece.documents.remove(0))?;
        let is_at = |id, kind, column| self.raw(id).kind == kind && text.column(self.raw(id).start()) == column;
        if !is_at(root, Kind::BlockMap, 0) || !is_at(list, Kind::BlockList, column) {
            return None;
        }
        self.documents.last_mut()?.range.end = continued.range.end;
        let (piece_root, piece_list) = (*piece.raw(0), *piece.raw(OPENING_NODES - 1));
        for (id, rest, stand_ins) in [(root, piece_root, OPENING_NODES), (list, piece_list, 1)] {
            let raw = &mut self.nodes[id as usize];
            raw.link += rest.size() - stand_ins;
            raw.set_range(raw.start()..rest.end());
        }
        piece.map_indexes.remove(&0);
        self.append(piece, OPENING_NODES);
        let has_more_keys = piece_root.end() > piece_list.end();
        if has_more_keys {
            MapIndex::add_if_needed(text, self, root).ok()?;
        }
        Some(())
    }

    fn append(&mut self, piece: Tree, skipped: Id) {
        let first = self.nodes.len() as Id;
        let moved = |id: Id| id - skipped + first;
        let decoded_before = self.decoded.append(piece.decoded);
        self.nodes.extend(piece.nodes[skipped as usize..].iter().map(|&(mut raw)| {
            if raw.link != 0 && !raw.kind.is_map() && !raw.kind.is_list() {
                raw.link += decoded_before;
            }
            raw
        }));
        self.block_scalars.extend(piece.block_scalars);
        self.properties.extend(piece.properties.into_iter().map(|(id, properties)| (moved(id), properties)));
        self.map_indexes.extend(piece.map_indexes.into_iter().map(|(id, index)| (moved(id), index.renumbered(moved))));
        for mut document in piece.documents {
            document.root = moved(document.root);
            self.documents.push(document);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ITEMS: [&str; 7] = [
        "a: \"x\\ty\" # note\nb: !!str 1\n",
        "a: |+\n  - text\n  ---\n\n",
        "a: &unused {k: 1, k: 2}\n",
        "a:\n- 1\n-\n# below\n",
        "{\"é\": [x: y]}\n",
        "\n",
        "a: [-, b:,\n\t\"\\'\"]# touching\n",
    ];

    fn list(indentation: &str, tail: &str) -> String {
        let item = |item: &&str| format!("{indentation}- {}\n", item.replace('\n', &format!("\n{indentation}  ")));
        format!("kind: List\nitems: # all\n{}{tail}", ITEMS.iter().map(item).collect::<String>().repeat(3))
    }

    /// Whether `source` was parsed in pieces, at any of many sizes. If so, it must be as in one pass.
    fn is_parsed_in_pieces(source: &str) -> bool {
        let trees: Vec<Tree> = (20..120).filter_map(|piece_bytes| parse(source, piece_bytes)).collect();
        trees.iter().for_each(|tree| assert_eq!(tree, &Builder::build(source).unwrap(), "{source}"));
        !trees.is_empty()
    }

    #[test]
    fn pieces_join_into_the_tree_of_one_pass() {
        let has_threads = thread::available_parallelism().unwrap().get() > 1;
        let stream = format!("\u{feff}{}...\n# after\n--- last\n", ITEMS.repeat(3).join("---\n"));
        let joined_files = format!("{{\"a\": 1}}\n{}", "a: 1\n---#\nb: 2\n---\n\u{feff}c: 3\n".repeat(9));
        let lists = [list("", ""), list("  ", "kind: Again\n"), list("", "b: 1\n---#\nc: 2\n")];
        for source in lists.into_iter().chain([stream, joined_files]) {
            assert_eq!(is_parsed_in_pieces(&source), has_threads, "{source}");
            assert_eq!(is_parsed_in_pieces(&source.replace('\n', "\r\n")), has_threads, "{source}");
        }
    }

    #[test]
    fn a_wrong_guess_is_never_used() {
        let dashes = "- x\n".repeat(80);
        for tail in [
            format!("a: \"\n{dashes}\"\n"),
            format!("---\n{dashes}"),
            format!("...\n{dashes}"),
            "a: &a 1\nb: *a\n".into(),
        ] {
            assert!(!is_parsed_in_pieces(&list("", &tail)), "{tail}");
        }
    }
}
