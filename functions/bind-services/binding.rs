//! Reading and checking ServiceBindings.

use rustc_hash::{FxHashMap, FxHashSet};

use super::codes;
use super::names::{GROUP, OVERRIDES, Override, derived_id, is_uuid};
use crate::{Cursor, Outcome, Package, Problem, Resource, Selector, api_group, nearest};

pub const KIND: &str = "ServiceBinding";

pub struct Binding<'a> {
    pub resource: &'a Resource<'a>,
    pub id: String,
    pub has_uid: bool,
    pub is_deleted: bool,
    /// The folder under the root.
    pub directory: &'a str,
    pub overrides: Vec<(Override, &'a str)>,
    pub service: ObjectRef<'a>,
    pub workload: ObjectRef<'a>,
    /// With a selector, the workload has no name.
    pub selector: Option<Selector>,
    /// The containers to bind. If it is empty, all are.
    pub containers: FxHashSet<&'a str>,
    /// Sorted, so that it can be searched.
    pub env: Vec<Variable<'a>>,
    /// The Secret that its own status names.
    pub last_secret: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub struct ObjectRef<'a> {
    pub group: &'a str,
    pub kind: &'a str,
    pub name: &'a str,
    pub is_secret: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Variable<'a> {
    pub name: &'a str,
    pub key: &'a str,
}

/// The bindings that can be used, the config's last.
#[derive(Default)]
pub struct Bindings<'a> {
    all: Vec<Binding<'a>>,
    by_id: FxHashMap<String, usize>,
}

impl<'a> Bindings<'a> {
    pub fn read(package: &'a Package<'a>, outcome: &Outcome) -> Self {
        // kpt gives the file of a `configPath` both as the config and as an item.
        let is_an_item =
            |config: &Resource| !package.named(GROUP, KIND, Some(config.namespace()), config.name()).is_empty();
        let mut bindings = Self::default();
        for resource in package.of_kind(GROUP, KIND).chain(package.config().filter(|config| !is_an_item(config))) {
            let deletion = resource.at(["metadata", "deletionTimestamp"]);
            let is_deleted = deletion.exists() && deletion.as_str() != Some("");
            if !is_deleted && outcome.ok(check_version(resource)).is_none() {
                continue;
            }
            let mut reader = BindingReader { outcome, is_deleted, has_errors: false };
            let binding = reader.binding(resource);
            let twin = bindings.with_id(&binding.id).filter(|twin| !twin.is_deleted);
            if let Some(twin) = twin
                && !reader.has_errors
            {
                let fix = if binding.has_uid { "remove or correct `metadata.uid`" } else { "rename or remove one" };
                let message = format!("the id {} is also that of {}; {fix}", binding.id, twin.resource);
                reader.report(resource.root().error(codes::DUPLICATE_BINDING, message));
            }
            if is_deleted || !reader.has_errors {
                if twin.is_none() {
                    bindings.by_id.insert(binding.id.clone(), bindings.all.len());
                }
                bindings.all.push(binding);
            }
        }
        bindings
    }

    pub fn iter(&self) -> impl Iterator<Item = &Binding<'a>> {
        self.all.iter()
    }

    pub fn with_id(&self, id: &str) -> Option<&Binding<'a>> {
        self.all.get(*self.by_id.get(id)?)
    }
}

/// Bindings and mappings have one schema in all the versions that exist.
pub fn check_version(resource: &Resource) -> Result<(), Problem> {
    match resource.version() {
        "v1" | "v1beta1" | "v1alpha3" => Ok(()),
        version => {
            let message = format!("{GROUP} has no version {version:?}; write v1, v1beta1 or v1alpha3");
            Err(resource.at(["apiVersion"]).error(codes::UNSUPPORTED_VERSION, message))
        }
    }
}

/// Reads on past an error, so that one run finds them all.
struct BindingReader<'r, 'o> {
    outcome: &'r Outcome<'o>,
    /// A binding that is being deleted is only undone, so its errors do not matter.
    is_deleted: bool,
    has_errors: bool,
}

impl BindingReader<'_, '_> {
    fn binding<'a>(&mut self, resource: &'a Resource<'a>) -> Binding<'a> {
        let [metadata, spec] = ["metadata", "spec"].map(|key| resource.at([key]));
        let [service, workload] = ["service", "workload"].map(|key| spec.get(key));
        self.check_keys(&spec, &["name", "type", "provider", "service", "workload", "env"]);
        self.check_keys(&service, &["apiVersion", "kind", "name"]);
        self.check_keys(&workload, &["apiVersion", "kind", "name", "selector", "containers"]);
        let uid = self.uid(&metadata.get("uid"));
        let service_name = self.required(&service.get("name"));
        let (workload_name, selector) = self.name_or_selector(&workload);
        Binding {
            resource,
            id: uid.map_or_else(|| derived_id(resource.namespace(), resource.name()), str::to_owned),
            has_uid: uid.is_some(),
            is_deleted: self.is_deleted,
            directory: self.directory(&spec.get("name"), resource.name()),
            overrides: OVERRIDES.iter().filter_map(|&entry| Some((entry, self.text(&spec.get(entry.key))?))).collect(),
            service: self.reference(&service, service_name),
            workload: self.reference(&workload, workload_name),
            selector,
            containers: self.each(&workload.get("containers"), |reader, name| reader.text(name).unwrap_or_default()),
            env: self.variables(&spec.get("env")),
            last_secret: self.text(&resource.at(["status", "binding", "name"])),
        }
    }

    /// A projected binding is never applied, so no API server would point out a misspelled key.
    fn check_keys(&self, map: &Cursor, known: &[&str]) {
        if self.is_deleted {
            return;
        }
        for key in map.keys().filter(|key| !known.contains(key)) {
            let fix = match nearest(key, known.iter().copied(), 2) {
                Some(meant) => format!("write `{meant}`"),
                None => format!("remove it, or write one of {}", known.join(", ")),
            };
            let field = map.get(key);
            let message = format!("a ServiceBinding has no `{}`, so it is ignored; {fix}", field.path());
            self.outcome.report(field.warning(codes::UNKNOWN_FIELD, message));
        }
    }

    fn variables<'a>(&mut self, list: &Cursor<'a>) -> Vec<Variable<'a>> {
        let mut variables: Vec<_> = self.each(list, |reader, entry| {
            reader.check_keys(entry, &["name", "key"]);
            Variable { name: reader.required(&entry.get("name")), key: reader.required(&entry.get("key")) }
        });
        variables.sort_unstable();
        variables
    }

    fn uid<'a>(&mut self, field: &Cursor<'a>) -> Option<&'a str> {
        let uid = self.text(field)?;
        if !is_uuid(uid) {
            let message = format!("the uid {uid:?} is not a lower-case UUID; copy it from the cluster, or remove it");
            self.report(field.error(codes::INVALID_BINDING, message));
        }
        Some(uid)
    }

    fn directory<'a>(&mut self, field: &Cursor<'a>, own_name: &'a str) -> &'a str {
        let directory = self.text(field).unwrap_or(own_name);
        let is_valid = (1..=253).contains(&directory.len())
            && directory.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-'))
            && !matches!(directory, "." | "..");
        if !is_valid && field.string().is_ok() {
            let message = format!(
                "{directory:?} cannot be the binding's directory; \
                 set `spec.name` to 1 to 253 of a-z, 0-9, `.` and `-`, other than `.` and `..`"
            );
            self.report(field.error(codes::INVALID_BINDING, message));
        }
        directory
    }

    fn reference<'a>(&mut self, field: &Cursor<'a>, name: &'a str) -> ObjectRef<'a> {
        let [api_version, kind] = ["apiVersion", "kind"].map(|key| self.required(&field.get(key)));
        let group = api_group(api_version);
        ObjectRef { group, kind, name, is_secret: (api_version, kind) == ("v1", "Secret") }
    }

    fn name_or_selector<'a>(&mut self, workload: &Cursor<'a>) -> (&'a str, Option<Selector>) {
        let [name, selector] = ["name", "selector"].map(|key| workload.get(key));
        let has_name = name.exists() && name.as_str() != Some("");
        if has_name == selector.exists() && workload.map().is_ok() {
            let reason =
                if has_name { "both `name` and `selector`; keep" } else { "neither `name` nor `selector`; add" };
            self.report(workload.error(codes::INVALID_BINDING, format!("the workload has {reason} one of them")));
        }
        let name = self.text(&name).unwrap_or_default();
        let selector = if selector.exists() { self.ok(Selector::parse(&selector)) } else { None };
        (name, selector)
    }

    fn each<'a, T, All: FromIterator<T>>(
        &mut self,
        list: &Cursor<'a>,
        read: impl Fn(&mut Self, &Cursor<'a>) -> T,
    ) -> All {
        self.ok(list.list());
        list.items().map(|item| read(self, &item)).collect()
    }

    fn required<'a>(&mut self, field: &Cursor<'a>) -> &'a str {
        if let Ok(None | Some("")) = field.string() {
            let message = format!("`{}` is missing or empty; give it a value", field.path());
            self.report(field.error(codes::INVALID_BINDING, message));
        }
        self.text(field).unwrap_or_default()
    }

    /// An empty string counts as none, as it does for the controller.
    fn text<'a>(&mut self, field: &Cursor<'a>) -> Option<&'a str> {
        self.ok(field.string())?.filter(|text| !text.is_empty())
    }

    fn ok<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.report(problem)).ok()
    }

    fn report(&mut self, problem: Problem) {
        self.has_errors = true;
        if !self.is_deleted {
            self.outcome.report(problem);
        }
    }
}
