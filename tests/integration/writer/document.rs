//! Generates a document in every style that kubectl reads, with a model of its data and comments.

use serde_json::{Value as Json, json};

/// Decisions, read from random bytes. Once they run out, each is the plainest.
pub struct Choices<'a>(pub &'a [u8]);

impl Choices<'_> {
    pub fn below(&mut self, bound: usize) -> usize {
        usize::from(self.0.split_off_first().copied().unwrap_or(0)) % bound
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }
}

#[derive(Clone, Debug)]
pub enum Data {
    Scalar(Json),
    List(Vec<Model>),
    Map(Vec<(String, Model)>),
}

#[derive(Clone, Debug)]
pub struct Model {
    pub data: Data,
    /// Comments that stay when the value is replaced, and go when its entry is removed.
    pub beside: Vec<String>,
    /// Comments between its entries.
    pub inside: Vec<String>,
}

impl Model {
    fn new(data: Data) -> Self {
        Self { data, beside: Vec::new(), inside: Vec::new() }
    }

    pub fn of(json: &Json) -> Self {
        Self::new(match json {
            Json::Array(items) => Data::List(items.iter().map(Self::of).collect()),
            Json::Object(map) => Data::Map(map.iter().map(|(key, value)| (key.clone(), Self::of(value))).collect()),
            scalar => Data::Scalar(scalar.clone()),
        })
    }

    pub fn to_json(&self) -> Json {
        match &self.data {
            Data::Scalar(scalar) => scalar.clone(),
            Data::List(items) => items.iter().map(Self::to_json).collect(),
            Data::Map(entries) => entries.iter().map(|(key, value)| (key.as_str(), value.to_json())).collect(),
        }
    }

    pub fn comments(&self) -> Vec<String> {
        let below = match &self.data {
            Data::Scalar(_) => Vec::new(),
            Data::List(items) => items.iter().flat_map(Self::comments).collect(),
            Data::Map(entries) => entries.iter().flat_map(|(_, value)| value.comments()).collect(),
        };
        [self.beside.clone(), self.inside.clone(), below].concat()
    }
}

pub const KEYS: [&str; 7] = ["a", "b", "name", "c", "d.e/f", "é", "g"];
const DEEPEST: usize = 4;

pub struct Generator<'c, 'a> {
    choices: &'c mut Choices<'a>,
    text: String,
    anchors: Vec<(String, Json)>,
    count: usize,
    /// What follows must not be swallowed by the block scalar just written.
    after_block_scalar: bool,
    /// The scalar just written is one only if a comma or a bracket touches it.
    needs_indicator: bool,
}

/// A stream with one document to edit.
pub struct Generated {
    pub text: String,
    pub model: Model,
    pub documents_before: Vec<Json>,
    pub documents_after: Vec<Json>,
}

/// What may come before a document. `o` is another document.
const OPENINGS: [&str; 10] = [
    "",
    "",
    "---\n",
    "\u{feff}",
    "# head\n",
    "o: 1\n---# touching\n",
    "o: 1\n---\n\u{feff}",
    "\u{feff}o: 1\n--- # note\n\u{feff}# head\n",
    "{\"o\": 1}\n",
    "{\"o\": 1}\n---\n",
];

pub fn generate(choices: &mut Choices) -> Generated {
    let form = choices.below(12);
    let (line_break, ending) = (choices.pick(&["\n", "\n", "\r\n"]), choices.below(4));
    let mut opening = choices.pick(&OPENINGS);
    let mut closing = choices.pick(&["", "", "", "---#\no: 1\n", "---\n\u{feff}o: 1\n"]);
    let mut generator = Generator {
        choices,
        text: String::new(),
        anchors: Vec::new(),
        count: 0,
        after_block_scalar: false,
        needs_indicator: false,
    };
    let mut model =
        if form == 11 { generator.flow_collection(true, 0, 0) } else { generator.block_collection(true, 0, 0) };
    // An edit may leave `{}`, which kubectl takes for JSON if it comes first, or after JSON.
    let could_be_json = !opening.contains(['-', '#']);
    if ending != 3 || generator.text.ends_with('\n') || !closing.is_empty() {
        generator.push(if ending == 2 && !could_be_json { "\n...\n" } else { "\n" });
    }
    let mut document = generator.text;
    if matches!(form, 9 | 10) {
        let data = model.to_json();
        document = if form == 9 { data.to_string() } else { format!("{data:#}\n") };
        model = Model::of(&data);
        opening = choices.pick(&["", "", "{\"o\":1}", "{\"o\":1}\n", "\u{feff}{\n\t\"o\": 1\n}\n"]);
        closing = choices.pick(&["", "", "{\"o\":1}", "\n{\"o\":1}\n"]);
    }
    let others = |text: &str| vec![json!({"o": 1}); text.matches('1').count()];
    Generated {
        text: [opening, &document, closing].concat().replace('\n', line_break),
        model,
        documents_before: others(opening),
        documents_after: others(closing),
    }
}

impl Generator<'_, '_> {
    fn push(&mut self, text: &str) {
        self.text.push_str(text);
        self.needs_indicator = false;
    }

    fn new_line(&mut self, column: usize) {
        self.push(&format!("\n{:column$}", ""));
    }

    fn unique(&mut self, prefix: &str) -> String {
        self.count += 1;
        format!("{prefix}{}x", self.count)
    }

    fn comment(&mut self, lead: &str) -> String {
        let comment = self.unique("# c");
        self.push(&format!("{lead}{comment}"));
        comment
    }

    fn maybe_comment(&mut self) -> Option<String> {
        let may_touch = self.follows_indicator() || self.text.ends_with(['|', '>', '+']);
        let lead = if may_touch && self.choices.one_in(2) { "" } else { " " };
        self.choices.one_in(3).then(|| self.comment(lead))
    }

    fn follows_indicator(&self) -> bool {
        self.text.ends_with(['"', '\'', '[', ']', '{', '}', ','])
    }

    /// Blank lines and comment lines at any depth, and then a new line.
    fn gap(&mut self, column: usize, comments: &mut Vec<String>) {
        while self.choices.one_in(4) {
            let depth = self.choices.pick(&[column, 0, column + 2, column + 7]);
            if self.after_block_scalar || self.choices.one_in(2) {
                self.new_line(if self.after_block_scalar { depth.min(column) } else { depth });
                comments.push(self.comment(""));
                self.after_block_scalar = false;
            } else {
                self.new_line(depth);
            }
        }
        self.after_block_scalar = false;
        self.new_line(column);
    }

    fn anchor(&mut self, lead: &str, trail: &str) -> Option<String> {
        let name = self.choices.one_in(5).then(|| self.unique("a"))?;
        self.push(&format!("{lead}&{name}{trail}"));
        Some(name)
    }

    fn alias(&mut self, wants_map: bool) -> Option<Json> {
        let fitting: Vec<_> = self.anchors.iter().filter(|(_, data)| !wants_map || data.is_object()).cloned().collect();
        let (name, data) = (!fitting.is_empty()).then(|| self.choices.pick(&fitting))?;
        self.push(&format!("*{name}"));
        Some(data)
    }

    fn key(&mut self, name: &str) {
        if let Some((anchor, _)) = self.anchors.iter().find(|(_, data)| data == name)
            && self.choices.one_in(2)
        {
            return self.push(&format!("*{anchor}"));
        }
        let quote = self.choices.pick(&["", "", "", "\"", "'"]);
        self.push(&format!("{quote}{name}{quote}"));
    }

    /// The entries of a map or a list. `entry` writes one, given its key.
    fn collection(
        &mut self,
        is_map: bool,
        count: usize,
        mut entry: impl FnMut(&mut Self, usize, Option<&str>) -> Model,
    ) -> Data {
        if !is_map {
            return Data::List((0..count).map(|index| entry(self, index, None)).collect());
        }
        let mut entries: Vec<(String, Model)> = Vec::new();
        for index in 0..count {
            let merges = self.anchors.iter().any(|(_, data)| data.is_object()) && self.choices.one_in(4);
            let name = if merges { "<<" } else { self.choices.pick(&KEYS) };
            let given = match entry(self, index, Some(name)) {
                Model { data: Data::Map(merged), .. } if merges => merged,
                value => vec![(name.to_owned(), value)],
            };
            entries.retain(|(earlier, _)| given.iter().all(|(name, _)| name != earlier));
            entries.extend(given);
        }
        Data::Map(entries)
    }

    fn merge(&mut self) -> Model {
        let key = self.choices.pick(&["<<: ", "!!merge <<: "]);
        self.push(key);
        if !self.choices.one_in(3) {
            return Model::of(&self.alias(true).unwrap());
        }
        self.push("[");
        let first = self.alias(true).unwrap();
        self.push(", ");
        let mut both = self.alias(true).unwrap();
        self.push("]");
        both.as_object_mut().unwrap().extend(first.as_object().unwrap().clone());
        Model::of(&both)
    }

    fn block_collection(&mut self, is_map: bool, column: usize, depth: usize) -> Model {
        let mut inside = Vec::new();
        let count = 1 + self.choices.below(4);
        let data = self.collection(is_map, count, |this, index, key| {
            if index > 0 {
                this.gap(column, &mut inside);
            }
            match key {
                Some("<<") => return this.merge(),
                Some(name) if this.choices.one_in(16) => {
                    this.push(&format!("? {name}"));
                    if this.choices.one_in(3) {
                        return Model::of(&Json::Null);
                    }
                    this.new_line(column);
                }
                Some(name) => this.key(name),
                None => {}
            }
            this.push(if is_map { ":" } else { "-" });
            this.block_value(is_map, column, depth + 1)
        });
        Model { inside, ..Model::new(data) }
    }

    /// What follows a `:` or a `-` at `column`.
    fn block_value(&mut self, in_map: bool, column: usize, depth: usize) -> Model {
        let form = self.choices.below(if depth < DEEPEST { 11 } else { 6 });
        if form <= 3 {
            let mut beside = Vec::new();
            if self.choices.one_in(8) {
                beside.extend(self.maybe_comment());
                self.gap(column + 2, &mut beside);
            } else {
                self.push(" ");
            }
            let model = self.flow_value(column + 1, depth, false);
            beside.extend(self.maybe_comment());
            return Model { beside, ..model };
        }
        let anchor = self.anchor(" ", "");
        let model = match form {
            4 => Model { beside: self.maybe_comment().into_iter().collect(), ..Model::of(&Json::Null) },
            5 => self.block_scalar(column, anchor.is_none()),
            _ if !in_map && anchor.is_none() && !self.choices.one_in(4) => {
                let spaces = self.choices.pick(&[" ", " ", "   "]);
                self.push(spaces);
                self.block_collection(form > 6, column + 1 + spaces.len(), depth)
            }
            _ => {
                let is_map = form > 7;
                if self.choices.one_in(10) {
                    self.push(if is_map { " !!map" } else { " !!seq" });
                }
                let step = self.choices.pick(&[2, 4, 1, if in_map && !is_map { 0 } else { 2 }]);
                let mut beside: Vec<_> = self.maybe_comment().into_iter().collect();
                self.gap(column + step, &mut beside);
                Model { beside, ..self.block_collection(is_map, column + step, depth) }
            }
        };
        self.anchors.extend(anchor.map(|name| (name, model.to_json())));
        model
    }

    fn block_scalar(&mut self, column: usize, may_start_line: bool) -> Model {
        let (header, lines, value): (_, &[&str], _) = self.choices.pick(&[
            ("|", &["one", "# text"][..], "one\n# text\n"),
            ("|-", &["one", "", "two"], "one\n\ntwo"),
            ("|+", &["one", "", ""], "one\n\n\n"),
            ("|+", &["one"], "one\n"),
            (">", &["one", "two", ""], "one two\n"),
            ("|2", &["  one", "two"], "  one\ntwo\n"),
            ("|", &[], ""),
            ("|+", &[""], "\n"),
        ]);
        if may_start_line && self.choices.one_in(6) {
            self.new_line(column);
        } else {
            self.push(" ");
        }
        self.push(header);
        let beside = self.maybe_comment().into_iter().collect();
        for line in lines {
            self.new_line(if line.is_empty() { 0 } else { column + 2 });
            self.push(line);
        }
        self.after_block_scalar = true;
        Model { beside, ..Model::of(&json!(value)) }
    }

    fn flow_value(&mut self, column: usize, depth: usize, in_flow: bool) -> Model {
        if self.choices.one_in(5)
            && let Some(data) = self.alias(false)
        {
            return Model::of(&data);
        }
        let anchor = self.anchor("", " ");
        let model = match self.choices.below(if depth < DEEPEST { 5 } else { 3 }) {
            form @ 3.. => self.flow_collection(form == 3, column, depth),
            _ => {
                let (spelling, value) = self.choices.pick(&[
                    ("x", json!("x")),
                    ("a", json!("a")),
                    ("\"it\\'s\"", json!("it's")),
                    if in_flow { ("-", json!("-")) } else { ("x -, y", json!("x -, y")) },
                    if in_flow { ("colon:", json!("colon:")) } else { ("\\ \"#[x", json!("\\ \"#[x")) },
                    ("two words", json!("two words")),
                    ("17", json!(17)),
                    ("true", json!(true)),
                    ("~", json!(null)),
                    ("'it''s # text'", json!("it's # text")),
                    ("\"tab\\t, ☕\"", json!("tab\t, ☕")),
                    ("!!str 1.10", json!("1.10")),
                    ("one\ntwo", json!("one two")),
                    ("\"one\n# text\"", json!("one # text")),
                    if in_flow { ("a/b", json!("a/b")) } else { ("a,[b]:c", json!("a,[b]:c")) },
                ]);
                self.push(&spelling.replace('\n', &format!("\n{:column$} ", "")));
                self.needs_indicator = matches!(spelling, "-" | "colon:");
                Model::of(&value)
            }
        };
        self.anchors.extend(anchor.map(|name| (name, model.to_json())));
        model
    }

    fn flow_collection(&mut self, is_map: bool, column: usize, depth: usize) -> Model {
        let (count, breaks) = (self.choices.below(4), self.choices.pick(&[0, 0, 1, 2]));
        let (has_trailing_comma, uses_tabs) = (self.choices.one_in(4), self.choices.one_in(3));
        let mut inside = Vec::new();
        let mut separate = |this: &mut Self| {
            if this.needs_indicator {
                return;
            }
            if breaks == 1 || breaks == 2 && this.choices.one_in(2) {
                let takes_tab = uses_tabs && this.follows_indicator();
                // It may go with the entry that it follows.
                this.maybe_comment();
                this.gap(column + 2, &mut inside);
                if takes_tab {
                    this.text.truncate(this.text.len() - (column + 2));
                    this.push("\t");
                }
            } else if !this.choices.one_in(3) {
                this.push(" ");
            }
        };
        self.push(if is_map { "{" } else { "[" });
        let data = self.collection(is_map, count, |this, index, key| {
            separate(this);
            let value = match key {
                Some("<<") => this.merge(),
                Some(name) => this.flow_entry(name, true, column, depth),
                None if this.choices.one_in(8) => {
                    Model::new(Data::Map(vec![("a".to_owned(), this.flow_entry("a", false, column, depth))]))
                }
                None => this.flow_value(column, depth + 1, true),
            };
            if index + 1 < count || has_trailing_comma {
                if this.choices.one_in(8) {
                    separate(this);
                }
                this.push(",");
            }
            value
        });
        separate(self);
        self.push(if is_map { "}" } else { "]" });
        Model { inside, ..Model::new(data) }
    }

    fn flow_entry(&mut self, name: &str, may_omit: bool, column: usize, depth: usize) -> Model {
        self.key(name);
        let form = self.choices.below(if may_omit { 10 } else { 8 });
        self.push(if form == 9 { "" } else { ": " });
        if form < 8 { self.flow_value(column, depth + 1, true) } else { Model::of(&Json::Null) }
    }
}
