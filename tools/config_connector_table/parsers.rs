//! What a Go type of reference does with `external`.

use preadmit::config_connector::ExternalParser;

use crate::checkout::pattern;
use crate::crds::Crd;
use crate::exceptions;
use crate::go::{self, Declaration, GoSource};

/// The functions that turn a reference of this type into a value.
pub fn resolvers<'g>(go: &'g GoSource, r#type: &Declaration) -> Vec<&'g Declaration> {
    let mut methods = ["Normalize", "NormalizedExternal", "Resolve"].into_iter();
    if let Some(method) = methods.find_map(|name| go.method(r#type, name)) {
        return vec![method];
    }
    let takes_it = |function: &&Declaration| {
        let parameter = pattern!(r" \*(\w+)\) ").captures(function.first_line());
        parameter.and_then(|it| go.resolve(function, &it[1])).is_some_and(|it| it.name == r#type.name)
    };
    go.beside(r#type).filter(|function| function.name.starts_with("Resolve")).filter(takes_it).collect()
}

/// The kind that a reference of this type is looked up as.
pub fn kind_of<'g>(go: &'g GoSource, r#type: &Declaration) -> Option<&'g str> {
    go.method(r#type, "GetGVK").into_iter().chain(resolvers(go, r#type)).find_map(|function| {
        let mut variables = pattern!(r"[\w.]+GVK\b").find_iter(function.body());
        variables.find_map(|variable| go.kind_in(function, variable.as_str())).or(function.stated_kind())
    })
}

/// The templates that a type's resolver tries.
#[derive(Default)]
pub struct Parsing {
    pub parser: ExternalParser,
    /// Whether the code may accept more than those.
    pub is_in_doubt: bool,
}

impl Parsing {
    pub fn of(go: &GoSource, r#type: &Declaration) -> Self {
        let mut parsing = Self::default();
        if let Some(templates) = exceptions::templates_of(&r#type.name) {
            parsing.parser.templates = templates;
            return parsing;
        }
        let Some(&resolver) = resolvers(go, r#type).first() else { return parsing };
        let validates = pattern!(r"\w\.Normalize(WithFallback)?\(ctx, reader, r,|ValidateExternal\(");
        if let Some(validator) = go.method(r#type, "ValidateExternal")
            && validates.is_match(resolver.body())
        {
            parsing.parser.drops_version = resolver.text.contains("TrimComputeURIPrefix");
            parsing.read(go, validator, validator.body());
        } else if let Some(block) = pattern!(r#"(?s)\n\tif \w+\.External != "" \{(.*?)\n\t\}"#).captures(&resolver.text)
        {
            parsing.read(go, resolver, &block[1]);
        }
        parsing
    }

    /// What the kind's own identity accepts.
    pub fn of_identity(go: &GoSource, crd: &Crd) -> Option<Self> {
        let function = go.resolve(go.type_of(crd)?, &format!("getIdentityFrom{}Spec", crd.kind))?;
        let identity = pattern!(r"\(\*([\w.]+), error\)").captures(function.first_line())?;
        let parser = go.method(go.resolve(function, &identity[1])?, "FromExternal")?;
        let mut parsing = Self::default();
        parsing.read(go, parser, parser.body());
        Some(parsing)
    }

    /// The parser, if it is sure to refuse all else.
    pub fn certain(self) -> Option<ExternalParser> {
        if self.is_in_doubt || self.parser.templates.is_empty() { None } else { Some(self.parser) }
    }

    /// Reads `code`, a part of `function`, and the parsers that it calls.
    fn read(&mut self, go: &GoSource, function: &Declaration, code: &str) {
        let mut templates: Vec<String> = pattern!(r"len\(\w+\) [!=]= (\d+)([^{]*)\{")
            .captures_iter(code)
            .filter_map(|test| template_of_tokens(test[1].parse().ok()?, &test[2]))
            .collect();
        let mut parsers = Vec::new();
        for call in go::calls(code) {
            if let Some(variable) = call.strip_suffix(".Parse") {
                let text = go.resolve(function, variable).map_or("", |it| &it.text);
                let template = pattern!(r#"Template\[\w+\]\(\s*"[^"]*",\s*"([^"]*)""#).captures(text);
                templates.extend(template.map(|template| template[1].to_owned()));
            } else if call.ends_with(".FromExternal") {
                let identity = pattern!(r"(?:&|var \w+ )([\w.]+)").captures(code);
                parsers.extend(identity.and_then(|it| go.method(go.resolve(function, &it[1])?, "FromExternal")));
            } else if pattern!(r"\b[pP]arse\w+$").is_match(call) {
                parsers.extend(go.resolve(function, call));
            }
        }
        // After a split, a parser that it calls gets only a part of the value.
        let is_split = code.contains("strings.Split");
        if is_split || !templates.is_empty() {
            parsers.clear();
        }
        let ways = templates.len() + parsers.len();
        let successes = pattern!(r"(?m)return (.*, )?nil$").find_iter(code).count();
        let has_other_logic = pattern!(r"strings\.(Has|Contains|Index|LastIndex|Cut|Replace)|regexp").is_match(code);
        self.is_in_doubt |= ways == 0 || successes > ways || has_other_logic;
        self.parser.drops_version |=
            pattern!(r"TrimComputeURIPrefix|StripReferencePrefixes|Prefix\(.*v\d").is_match(code);
        self.parser.templates.extend(templates);
        for parser in parsers {
            self.read(go, parser, parser.body());
        }
    }
}

/// The template that tests such as `tokens[0] == "projects"` on `count` segments amount to.
fn template_of_tokens(count: usize, tests: &str) -> Option<String> {
    let mut segments = vec![String::new(); count];
    for test in pattern!(r#"\w+\[(\d+)\] [!=]= "(\w+)""#).captures_iter(tests) {
        *segments.get_mut(test[1].parse::<usize>().ok()?)? = test[2].to_owned();
    }
    for index in 0..count {
        if segments[index].is_empty() {
            let collection = segments.get(index.checked_sub(1)?).filter(|it| !it.starts_with('{'))?;
            let one = collection.strip_suffix("ies").map(|stem| format!("{stem}y"));
            segments[index] = format!("{{{}}}", one.as_deref().unwrap_or(collection.trim_end_matches('s')));
        }
    }
    Some(segments.join("/"))
}
