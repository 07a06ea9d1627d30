//! What a kind's direct controller does with each of its reference fields.

use std::collections::BTreeSet;

use preadmit::config_connector::{ExternalParser, ValueForm};

use crate::checkout::pattern;
use crate::crds::{Crd, CrdField};
use crate::exceptions;
use crate::go::{Declaration, GoField, GoSource};
use crate::parsers::{Parsing, kind_of, resolvers};
use crate::paths::described_templates;

pub struct DirectController<'u> {
    go: &'u GoSource,
    crd: &'u Crd,
    /// The file that registers it, and the functions that this calls.
    code: String,
}

impl<'u> DirectController<'u> {
    pub fn of(crd: &'u Crd, go: &'u GoSource) -> Self {
        let registers = |function: &&Declaration| {
            let mut models = pattern!(r"RegisterModel\(([\w.]+)").captures_iter(&function.text);
            function.name == "init" && models.any(|model| go.kind_in(function, &model[1]) == Some(&crd.kind))
        };
        let mut starts = Vec::new();
        for init in go.all().filter(|it| it.name == "init" && it.file.package.starts_with("pkg/")).filter(registers) {
            starts.extend(go.beside(init).filter(|it| it.file.path == init.file.path && it.is_function()));
        }
        if starts.iter().any(|function| function.text.contains(".GetIdentity(")) {
            starts.extend(go.type_of(crd).and_then(|r#type| go.method(r#type, "GetIdentity")));
        }
        let code = go.reach(starts).into_iter().map(Declaration::body).collect();
        Self { go, crd, code }
    }

    /// The value that it takes from a `target` in `field`.
    pub fn form(&self, field: &CrdField, target: &str) -> Option<ValueForm> {
        let go_field = self.go.field_at(self.crd, &field.path)?;
        if let Some(exception) = exceptions::direct_form(&self.crd.kind, &field.path, &go_field.r#type.name) {
            return exception.form();
        }
        if kind_of(self.go, go_field.r#type).is_some_and(|kind| kind != target) {
            return None;
        }
        let resolvers = self.go.reach(resolvers(self.go, go_field.r#type));
        let resolver: String = resolvers.into_iter().map(Declaration::body).collect();
        let description = field.description("external");
        let of_field = |field: &str| Some(ValueForm::Mapped { field: field.to_owned(), template: String::new() });
        if resolver.is_empty() {
            return match pattern!(r"(?:^|: )[Tt]he `(selfLink|email)` field").captures(description) {
                Some(named) => of_field(&named[1]),
                None if described_templates(description).is_empty() => None,
                None => Some(ValueForm::Path),
            };
        }
        // A value that is never resolved goes to the API as it is, and some APIs take other names than paths.
        if exceptions::NOT_NAMED_BY_PATH.contains(&target)
            && field.path != "projectRef"
            && !self.resolves_every(field, &go_field)
            && self.resolving_lines(&go_field) == 0
        {
            return None;
        }
        if resolver.contains(r#""status", "email""#) {
            of_field("email")
        } else if target.starts_with("Compute")
            && pattern!(r"(External = |return )\S*[sS]elfLink\n").is_match(&resolver)
        {
            of_field("selfLink")
        } else {
            Some(ValueForm::Path)
        }
    }

    /// How it parses a hand-written `external` in `field`, if there is no doubt that it does.
    pub fn parser(&self, field: &CrdField) -> Option<ExternalParser> {
        let go_field = self.go.field_at(self.crd, &field.path)?;
        let r#type = go_field.r#type;
        let has_own_resolver = exceptions::direct_form(&self.crd.kind, &field.path, &r#type.name).is_some();
        let is_inspected = self.code.lines().any(|line| {
            line.contains(&format!(".{}.External", go_field.name))
                && pattern!(r#"strings\.|Sprintf|External [!=]= """#).is_match(line)
        });
        // A line does not say which struct's field it means, so each field of that name needs one.
        let same_name = self.crd.fields.iter().filter(|other| other.key() == field.key()).count();
        let is_resolved = self.resolves_every(field, &go_field) || self.resolving_lines(&go_field) >= same_name;
        if has_own_resolver || is_inspected || !is_resolved {
            return None;
        }
        Parsing::of(self.go, r#type).certain()
    }

    /// Whether it calls a helper that resolves every field such as this.
    fn resolves_every(&self, field: &CrdField, go_field: &GoField) -> bool {
        let is_visited =
            ["Normalize", "ValidateExternal"].iter().all(|it| self.go.method(go_field.r#type, it).is_some());
        is_visited && self.code.contains("common.NormalizeReferences(")
            || field.path == "projectRef" && self.code.contains("ResolveProjectID(")
    }

    /// How many different lines hand a field of this name to a resolver, or to a variable that soon is.
    fn resolving_lines(&self, go_field: &GoField) -> usize {
        let lines: Vec<_> = self.code.lines().map(str::trim).collect();
        let mut resolving = BTreeSet::new();
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.contains(go_field.name)) {
            let copy = pattern!(r"(\w+) := (?:range |&)?[\w.]+\.(\w+)(?: \{|\.DeepCopy\(\))?$").captures(line);
            let is_resolved = match copy {
                Some(copy) if copy[2] == *go_field.name => {
                    lines[index..].iter().take(6).any(|it| resolves(it, &copy[1]))
                }
                _ => resolves(line, go_field.name),
            };
            if is_resolved {
                resolving.insert(line);
            }
        }
        resolving.len()
    }
}

/// Whether `line` hands the field or variable `name` to a resolver.
fn resolves(line: &str, name: &str) -> bool {
    let method = pattern!(r"(\w+)(?:\[\w+\])?\.(?:Normalize|NormalizedExternal|Resolve)\(");
    let function = pattern!(r"\brefs\w*\.Resolve\w+\(.*[.& ](\w+)\)");
    method.captures(line).or_else(|| function.captures(line)).is_some_and(|it| it[1] == *name)
}
