//! PriorityClasses, RuntimeClasses and StorageClasses: which one applies, and whether a pod contradicts it.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use crate::kubernetes::{ResourceQuantities, read_quantities};
use crate::resource::Data;
use crate::{Cursor, Lookup, Package, Problem, Resource};

use super::codes::CLASS_CONFLICT;
use super::consumer::pairs;
use super::copies::conflict_among;
use super::workload::Workload;

/// A kind of class, and the fields that its copies must agree in.
struct ClassKind {
    group: &'static str,
    kind: &'static str,
    fields: &'static [&'static [&'static str]],
}

const PRIORITY: ClassKind =
    ClassKind { group: "scheduling.k8s.io", kind: "PriorityClass", fields: &[&["value"], &["preemptionPolicy"]] };
const RUNTIME: ClassKind = ClassKind {
    group: "node.k8s.io",
    kind: "RuntimeClass",
    fields: &[&["overhead", "podFixed"], &["scheduling", "nodeSelector"]],
};
const STORAGE: ClassKind = ClassKind { group: "storage.k8s.io", kind: "StorageClass", fields: &[] };

pub struct Classes<'a> {
    package: &'a Package<'a>,
    lookup: Lookup<'a, Vec<Data<'a>>>,
    default_priority: OnceCell<Result<Option<&'a str>, Problem>>,
    default_storage: Option<&'a str>,
}

impl<'a> Classes<'a> {
    pub fn of(package: &'a Package<'a>) -> Self {
        let is_default =
            |class: &&Resource| class.annotation("storageclass.kubernetes.io/is-default-class") == Some("true");
        let defaults: BTreeSet<_> =
            package.of_kind(STORAGE.group, STORAGE.kind).filter(is_default).map(Resource::name).collect();
        // Of several defaults the server takes the newest, which the package does not tell.
        let default_storage = if defaults.len() == 1 { defaults.first().copied() } else { None };
        Self { package, lookup: Lookup::new(package), default_priority: OnceCell::new(), default_storage }
    }

    pub fn check(&self, workload: &Workload<'a, '_>) {
        if let Some(spec) = workload.pod_spec() {
            workload.outcome.ok(self.check_priority(workload, &spec));
            workload.outcome.ok(self.check_runtime(workload, &spec));
        }
    }

    /// The name of a pod's PriorityClass, whether the package has it or not.
    pub fn priority_name(&self, spec: &Cursor<'a>) -> Result<Option<&'a str>, Problem> {
        match given(&spec.get("priorityClassName"))? {
            Some(name) => Ok(Some(self.find(&PRIORITY, name)?.map_or(name, Resource::name))),
            None => self.default_priority.get_or_init(|| self.lowest_global_default()).clone(),
        }
    }

    /// The name of a claim's StorageClass, whether the package has it or not.
    pub fn storage_name(&self, claim: &Cursor<'a>) -> Result<Option<&'a str>, Problem> {
        let older = claim.at(["metadata", "annotations"]).str_at("volume.beta.kubernetes.io/storage-class");
        match older.or(claim.at(["spec", "storageClassName"]).string()?) {
            Some("") => Ok(None),
            Some(name) => Ok(Some(self.find(&STORAGE, name)?.map_or(name, Resource::name))),
            None => Ok(self.default_storage),
        }
    }

    /// What a pod's RuntimeClass adds to its requests.
    pub fn overhead(&self, spec: &Cursor<'a>) -> Result<ResourceQuantities<'a>, Problem> {
        match self.runtime(spec)? {
            Some(class) => amounts(&class.at(["overhead", "podFixed"])),
            None => Ok(ResourceQuantities::new()),
        }
    }

    fn check_priority(&self, workload: &Workload, spec: &Cursor<'a>) -> Result<(), Problem> {
        let (priority, policy) = (spec.get("priority"), spec.get("preemptionPolicy"));
        if (!priority.exists() && !policy.exists()) || !self.has_any(&PRIORITY) {
            return Ok(());
        }
        let Some(name) = self.priority_name(spec)? else { return Ok(()) };
        let Some(class) = self.find(&PRIORITY, name)? else { return Ok(()) };
        if let Some(own) = priority.integer()? {
            let value = priority_value(class)?;
            if own != value {
                refuse(workload, &priority, &own.to_string(), class, &value.to_string());
            }
        }
        if let Some(own) = policy.string()? {
            let of_class = class.at(["preemptionPolicy"]).string()?.unwrap_or("PreemptLowerPriority");
            if own != of_class {
                refuse(workload, &policy, own, class, of_class);
            }
        }
        Ok(())
    }

    fn check_runtime(&self, workload: &Workload, spec: &Cursor<'a>) -> Result<(), Problem> {
        let (overhead, selector) = (spec.get("overhead"), spec.get("nodeSelector"));
        if (!overhead.exists() && !selector.exists()) || !self.has_any(&RUNTIME) {
            return Ok(());
        }
        let Some(class) = self.runtime(spec)? else { return Ok(()) };
        let own = amounts(&overhead)?;
        if !own.is_empty() {
            let of_class = self.overhead(spec)?;
            if own != of_class {
                let [own, of_class] = [own, of_class].map(|amounts| format!("{{{}}}", pairs(amounts)));
                refuse(workload, &overhead, &own, class, &of_class);
            }
        }
        let (mut own, mut of_class) = (Vec::new(), Vec::new());
        for (key, wanted) in class.at(["scheduling", "nodeSelector"]).map()?.entries() {
            let (value, wanted) =
                (selector.get(key).string()?.unwrap_or_default(), wanted.string()?.unwrap_or_default());
            if selector.has(key) && value != wanted {
                own.push((key, value));
                of_class.push((key, wanted));
            }
        }
        if !own.is_empty() {
            refuse(workload, &selector, &pairs(own), class, &pairs(of_class));
        }
        Ok(())
    }

    fn runtime(&self, spec: &Cursor<'a>) -> Result<Option<&'a Resource<'a>>, Problem> {
        match given(&spec.get("runtimeClassName"))? {
            Some(name) => self.find(&RUNTIME, name),
            None => Ok(None),
        }
    }

    fn lowest_global_default(&self) -> Result<Option<&'a str>, Problem> {
        let mut defaults = Vec::new();
        for class in self.package.of_kind(PRIORITY.group, PRIORITY.kind) {
            if class.at(["globalDefault"]).parse::<Option<bool>>()? == Some(true) {
                defaults.push((priority_value(class)?, class.name()));
            }
        }
        Ok(defaults.into_iter().min().map(|(_, name)| name))
    }

    fn has_any(&self, class: &ClassKind) -> bool {
        self.package.of_kind(class.group, class.kind).next().is_some()
    }

    fn find(&self, class: &ClassKind, name: &'a str) -> Result<Option<&'a Resource<'a>>, Problem> {
        let read = |resource: &'a Resource<'a>| class.fields.iter().map(|keys| Data(resource.at(*keys))).collect();
        let found = self.lookup.get(class.group, class.kind, None, name, read);
        Ok(found.map_err(|candidates| conflict_among(&candidates))?.map(|(resource, _)| resource))
    }
}

fn refuse(workload: &Workload, field: &Cursor, own: &str, class: &Resource, of_class: &str) {
    let (key, kind, name) = (field.path().short_name(), class.kind(), class.name());
    let message =
        format!("the pod's {key} has {own}, but the {kind} {name:?} gives {of_class}; remove it from the pod");
    workload.refuse(field, CLASS_CONFLICT, message);
}

fn given<'a>(name: &Cursor<'a>) -> Result<Option<&'a str>, Problem> {
    Ok(name.string()?.filter(|name| !name.is_empty()))
}

fn priority_value(class: &Resource) -> Result<i64, Problem> {
    Ok(class.at(["value"]).integer()?.unwrap_or(0))
}

fn amounts<'a>(map: &Cursor<'a>) -> Result<ResourceQuantities<'a>, Problem> {
    let mut problems = Vec::new();
    let amounts = read_quantities(map, &mut problems);
    problems.into_iter().next().map_or(Ok(amounts), Err)
}
