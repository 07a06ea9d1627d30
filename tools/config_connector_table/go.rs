//! Enough of a reading of Go to find a declaration by name. It relies on gofmt's layout.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::rc::Rc;

use anyhow::Result;

use crate::checkout::{self, pattern};
use crate::crds::Crd;

const FOLDERS: [&str; 3] = ["apis", "pkg/apis/common", "pkg/controller/direct"];
/// Tests, and code that only copies fields.
const SKIPPED_FILES: [&str; 5] = ["_test.go", "deepcopy", "fuzzer", "mapper", "mappings"];

/// The declarations of each package, by its folder and then by name. A method's name is `Type.Method`.
pub struct GoSource(BTreeMap<String, BTreeMap<String, Declaration>>);

pub struct Declaration {
    pub name: String,
    /// Without its comments.
    pub text: String,
    pub file: Rc<GoFile>,
}

pub struct GoFile {
    pub path: String,
    pub package: String,
    /// Upstream's own packages, by the name that the file gives them.
    imports: BTreeMap<String, String>,
}

/// A field of a struct.
pub struct GoField<'g> {
    pub name: &'g str,
    pub r#type: &'g Declaration,
}

impl GoSource {
    pub fn read(root: &Path) -> Result<Self> {
        let mut packages: BTreeMap<String, BTreeMap<_, _>> = BTreeMap::new();
        for folder in FOLDERS {
            for path in checkout::files(&root.join(folder), "go")? {
                let name = path.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
                if SKIPPED_FILES.iter().any(|part| name.contains(part)) {
                    continue;
                }
                for declaration in declarations(name, &checkout::read(&path)?) {
                    let package = packages.entry(declaration.file.package.clone()).or_default();
                    // A file's `init` is not the package's only one.
                    let key = if declaration.name == "init" { &declaration.file.path } else { &declaration.name };
                    package.insert(key.clone(), declaration);
                }
            }
        }
        Ok(Self(packages))
    }

    pub fn all(&self) -> impl Iterator<Item = &Declaration> {
        self.0.values().flat_map(BTreeMap::values)
    }

    /// The declarations of the package that `member` is in.
    pub fn beside(&self, member: &Declaration) -> impl Iterator<Item = &Declaration> {
        self.0[&member.file.package].values()
    }

    /// What `name` or `package.Name` means in `from`, through any aliases.
    pub fn resolve(&self, from: &Declaration, name: &str) -> Option<&Declaration> {
        let found = match name.split_once('.') {
            Some((package, name)) => self.0.get(from.file.imports.get(package)?)?.get(name)?,
            None => self.0[&from.file.package].get(name)?,
        };
        match found.text.trim_end().rsplit_once(" = ") {
            Some((_, other)) if !found.is_function() && other != name => self.resolve(found, other).or(Some(found)),
            _ => Some(found),
        }
    }

    pub fn method(&self, r#type: &Declaration, name: &str) -> Option<&Declaration> {
        self.0[&r#type.file.package].get(&format!("{}.{name}", r#type.name))
    }

    /// The functions that `starts` call by name, at any depth, and `starts` themselves.
    pub fn reach<'g>(&'g self, starts: impl IntoIterator<Item = &'g Declaration>) -> Vec<&'g Declaration> {
        let (mut reached, mut seen) = (Vec::new(), BTreeSet::new());
        let mut waiting: Vec<_> = starts.into_iter().collect();
        while let Some(next) = waiting.pop() {
            if seen.insert((&next.file.path, &next.name)) {
                waiting.extend(next.calls().filter_map(|name| self.resolve(next, name)));
                reached.push(next);
            }
        }
        reached
    }

    /// The kind that a variable such as `ComputeNetworkGVK` holds, where `from` names it.
    pub fn kind_in(&self, from: &Declaration, variable: &str) -> Option<&str> {
        self.resolve(from, variable)?.stated_kind()
    }

    pub fn type_of(&self, crd: &Crd) -> Option<&Declaration> {
        let own = self.0.get(&format!("apis/{}/{}", crd.service(), crd.version)).and_then(|it| it.get(&crd.kind));
        own.or_else(|| {
            let mut packages = self.0.iter().rev().filter(|(folder, _)| folder.starts_with("apis/"));
            packages.find_map(|(_, package)| package.get(&crd.kind).filter(|it| it.text.contains("TypeMeta")))
        })
    }

    /// The field at the dotted `path` of JSON keys below the kind's `spec`.
    pub fn field_at(&self, crd: &Crd, path: &str) -> Option<GoField<'_>> {
        let spec = self.field(self.type_of(crd)?, "spec")?;
        path.split('.').filter(|key| *key != "*").try_fold(spec, |parent, key| self.field(parent.r#type, key))
    }

    fn field<'g>(&'g self, r#struct: &'g Declaration, key: &str) -> Option<GoField<'g>> {
        r#struct.text.lines().find_map(|line| {
            let (words, tags) = line.split_once('`')?;
            let tag = tags.split_once("json:\"")?.1.split([',', '"']).next()?;
            let type_name = words.split_whitespace().last()?.rsplit(['*', ']']).next()?;
            if tag.is_empty() {
                self.field(self.resolve(r#struct, type_name)?, key)
            } else if tag == key {
                Some(GoField { name: words.split_whitespace().next()?, r#type: self.resolve(r#struct, type_name)? })
            } else {
                None
            }
        })
    }
}

impl Declaration {
    pub fn is_function(&self) -> bool {
        self.text.starts_with("func ")
    }

    pub fn first_line(&self) -> &str {
        self.text.lines().next().unwrap_or_default()
    }

    pub fn body(&self) -> &str {
        &self.text[self.first_line().len()..]
    }

    /// The first kind that it spells out.
    pub fn stated_kind(&self) -> Option<&str> {
        Some(pattern!(r#"(?:Kind: +|WithKind\()"(\w+)""#).captures(&self.text)?.get(1)?.as_str())
    }

    pub fn calls(&self) -> impl Iterator<Item = &str> {
        calls(self.body())
    }
}

/// The dotted name before each `(`.
pub fn calls(code: &str) -> impl Iterator<Item = &str> {
    let is_break = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_' && letter != '.';
    code.match_indices('(').filter_map(move |(open, _)| code[..open].rsplit(is_break).next())
}

fn declarations(path: String, source: &str) -> Vec<Declaration> {
    let mut imports = BTreeMap::new();
    let mut texts: Vec<String> = Vec::new();
    let mut is_in_group = false;
    for mut line in lines_of_code(source) {
        if let Some((name, folder)) = line.split_once("\"github.com/GoogleCloudPlatform/k8s-config-connector/") {
            let folder = folder.split('"').next().unwrap_or_default();
            let name = name.split_whitespace().rfind(|word| *word != "import").or(folder.rsplit('/').next());
            imports.insert(name.unwrap_or_default().to_owned(), folder.to_owned());
            continue;
        }
        if line == "var (" || line == ")" {
            is_in_group = line != ")";
            continue;
        }
        if is_in_group {
            line = line.trim_start_matches('\t');
        }
        let is_start = if is_in_group {
            line.contains(" = ")
        } else {
            ["func ", "type ", "var ", "const "].iter().any(|word| line.starts_with(word))
        };
        if is_start {
            texts.push(if is_in_group { "var ".to_owned() } else { String::new() });
        }
        if let Some(text) = texts.last_mut() {
            text.extend([line, "\n"]);
        }
    }
    let package = path.rsplit_once('/').map_or("", |(folder, _)| folder).to_owned();
    let file = Rc::new(GoFile { path, package, imports });
    texts.into_iter().map(|text| Declaration { name: name_of(&text), text, file: Rc::clone(&file) }).collect()
}

/// The lines that are not comments or empty.
fn lines_of_code(source: &str) -> impl Iterator<Item = &str> {
    let mut is_in_comment = false;
    source.lines().filter(move |line| {
        if is_in_comment || line.trim_start().starts_with("/*") {
            is_in_comment = !line.contains("*/");
            return false;
        }
        !line.is_empty() && !line.trim_start().starts_with("//")
    })
}

fn name_of(declaration: &str) -> String {
    let word = |text: &str| text.split([' ', '(', '[', '\n']).next().unwrap_or_default().to_owned();
    let rest = declaration.split_once(' ').map_or("", |(_, rest)| rest);
    match rest.strip_prefix('(').and_then(|rest| rest.split_once(") ")) {
        Some((receiver, rest)) => format!("{}.{}", receiver.rsplit([' ', '*']).next().unwrap_or_default(), word(rest)),
        None => word(rest),
    }
}
