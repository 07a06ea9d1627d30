//! The package in the place of the cluster: what the server looks up while it admits a request.

use std::cell::{OnceCell, RefCell};
use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde_json::{Map, Value as Json, json};

use super::plugins;
use super::policy::conflict;
use super::record;
use super::request::{Request, SERVER_SET, object_to_cel};
use crate::apiserver::decode::{self, NAME_LABEL};
use crate::apiserver::json::{self, put};
use crate::cel;
use crate::kubernetes::{ContainerDefaults, Kinds, LimitRange};
use crate::resource::{LOCAL_CONFIG, Repeats};
use crate::{Cursor, Labels, Outcome, Package, Path, Resource, Value};

const LAST_TURN: u8 = 2;

/// What other requests read is admitted before them, so that they see it as its policies leave it.
pub fn turn_of(resource: &Resource) -> u8 {
    match (resource.group(), resource.kind()) {
        ("", "Namespace") => 0,
        ("", "ServiceAccount" | "LimitRange") => 1,
        _ => LAST_TURN,
    }
}

/// How a message names the unknown that a missing Namespace is.
pub fn absent_namespace(name: &str) -> String {
    format!("the Namespace {name:?} (add it as a stub)")
}

/// A cache, in which the value of each key is worked out once.
pub struct Memo<K, V>(RefCell<FxHashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Hash + Eq, V: Clone> Memo<K, V> {
    pub fn get(&self, key: K, work_out: impl FnOnce() -> V) -> V {
        if let Some(known) = self.0.borrow().get(&key) {
            return known.clone();
        }
        let value = work_out();
        self.0.borrow_mut().insert(key, value.clone());
        value
    }
}

pub struct Cluster<'a> {
    pub package: &'a Package<'a>,
    pub kinds: Kinds<'a>,
    /// The mutated view of each resource that had an early turn, by its index.
    admitted: RefCell<FxHashMap<usize, Json>>,
    namespace_labels: Memo<String, Option<Rc<Labels>>>,
    namespace_objects: Memo<String, cel::Value>,
    /// By namespace and name.
    accounts: Memo<(String, String), Rc<Json>>,
    /// By namespace.
    container_defaults: OnceCell<FxHashMap<&'a str, Map<String, Json>>>,
    conflicting_copies: RefCell<Vec<&'a Resource<'a>>>,
}

impl<'a> Cluster<'a> {
    pub fn new(package: &'a Package<'a>) -> Self {
        Self {
            package,
            kinds: Kinds::of(package),
            admitted: RefCell::default(),
            namespace_labels: Memo::default(),
            namespace_objects: Memo::default(),
            accounts: Memo::default(),
            container_defaults: OnceCell::new(),
            conflicting_copies: RefCell::default(),
        }
    }

    /// Takes a resource as its policies have left it.
    pub fn store(&self, resource: &Resource, view: &Json) {
        if turn_of(resource) < LAST_TURN {
            self.admitted.borrow_mut().insert(resource.index(), view.clone());
        }
    }

    /// The view that the first policy gets of `written`.
    pub fn view(&self, request: &Request, written: &Json) -> Json {
        let mut view = request.decode(written);
        for key in SERVER_SET {
            put(&mut view, &["metadata", key], None);
        }
        self.run_plugins(request, &mut view);
        view
    }

    pub fn run_plugins(&self, request: &Request, view: &mut Json) {
        if request.is("", "Pod")
            && let Some(namespace) = request.namespace
        {
            let account = self.account(namespace, plugins::service_account_name(view));
            let defaults = self.container_defaults.get_or_init(|| self.read_limit_ranges());
            plugins::apply(view, &account, defaults.get(namespace).unwrap_or(&Map::new()));
        }
    }

    /// `None` if the package lacks the Namespace.
    pub fn namespace_labels(&self, name: &str) -> Option<Rc<Labels>> {
        self.namespace_labels.get(name.to_owned(), || {
            let namespace = self.one_of(self.package.find("", "Namespace", None, name), json::labels)?;
            Some(json::labels(&self.stored(namespace)).into())
        })
    }

    /// The variable `namespaceObject`.
    pub fn namespace_object(&self, name: &str) -> cel::Value {
        self.namespace_objects.get(name.to_owned(), || {
            let Some(namespace) = self.one_of(self.package.find("", "Namespace", None, name), Json::clone) else {
                let (label, name) = (absent_namespace(name), cel::Value::from(&json!(name)));
                let labels = cel::Value::partial([(NAME_LABEL, name.clone())], &label);
                let metadata = cel::Value::partial([("name", name), ("labels", labels)], &label);
                return cel::Value::partial([("metadata", metadata)], &label);
            };
            let mut view = self.stored(namespace);
            put(&mut view, &["spec", "finalizers"], Some(json!(["kubernetes"])));
            object_to_cel(&view)
        })
    }

    /// The one that counts of several copies, which must agree in what `read` takes from their views.
    pub fn one_of<T: PartialEq>(
        &self,
        copies: Vec<&'a Resource<'a>>,
        read: impl Fn(&Json) -> T,
    ) -> Option<&'a Resource<'a>> {
        if copies.len() > 1 {
            let repeats = Repeats::of(copies.iter().copied(), |copy| read(&self.unmutated(copy)))?;
            self.conflicting_copies.borrow_mut().extend(repeats.differing);
        }
        copies.into_iter().min_by_key(|copy| copy.is_stub())
    }

    /// The view of a resource that no policy has touched.
    pub fn unmutated(&self, resource: &Resource<'a>) -> Json {
        let mut written = record::original(resource, self.package);
        if resource.is_stub() {
            put(&mut written, &["metadata", "annotations", LOCAL_CONFIG], None);
            put(&mut written, &["metadata", "name"], Some(resource.name().into()));
        }
        Request::of(resource, &self.kinds).decode(&written)
    }

    pub fn report_conflicts(&self, outcome: &Outcome) {
        for copy in self.conflicting_copies.take() {
            outcome.report(conflict(copy));
        }
    }

    fn stored(&self, resource: &Resource<'a>) -> Json {
        let admitted = self.admitted.borrow().get(&resource.index()).cloned();
        admitted.unwrap_or_else(|| self.unmutated(resource))
    }

    /// The view of a ServiceAccount, or null if the package lacks it.
    fn account(&self, namespace: &str, name: &str) -> Rc<Json> {
        self.accounts.get((namespace.to_owned(), name.to_owned()), || {
            let copies = self.package.find("", "ServiceAccount", Some(namespace), name);
            let read = |view: &Json| ["automountServiceAccountToken", "imagePullSecrets"].map(|key| view[key].clone());
            self.one_of(copies, read).map(|account| self.stored(account)).unwrap_or_default().into()
        })
    }

    /// Of two defaults that differ, the first counts. `check-pod-admission` reports that, and any unreadable value.
    fn read_limit_ranges(&self) -> FxHashMap<&'a str, Map<String, Json>> {
        let mut by_namespace: FxHashMap<&str, Vec<Value>> = FxHashMap::default();
        for resource in self.package.of_kind("", "LimitRange") {
            by_namespace.entry(resource.namespace()).or_default().push(self.stored(resource).into());
        }
        let defaults_of = |views: &[Value]| {
            let spec_of = |view| Cursor::new(0, Path::default(), Value::view(view)).get("spec");
            let ranges: Vec<_> =
                views.iter().map(|view| LimitRange::read("", &spec_of(view), &mut Vec::new())).collect();
            decode::amounts(&ContainerDefaults::of(&ranges).first)
        };
        by_namespace.into_iter().map(|(namespace, views)| (namespace, defaults_of(&views))).collect()
    }
}
