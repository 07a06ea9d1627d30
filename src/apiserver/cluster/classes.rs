//! PriorityClasses, RuntimeClasses, StorageClasses and IngressClasses: which one an object gets.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::copies::one_of;
use super::{Cluster, Namespace};
use crate::apiserver::Request;
use crate::resource::{Cursor, Data, Problem, Resource};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ClassKind {
    Priority,
    Runtime,
    Storage,
    Ingress,
}

impl ClassKind {
    /// The kinds of class that the object of `request` may name.
    pub fn named_by(request: &Request) -> &'static [Self] {
        match (request.group, request.kind) {
            ("", "Pod") => &[Self::Priority, Self::Runtime],
            ("", "PersistentVolumeClaim") => &[Self::Storage],
            ("networking.k8s.io", "Ingress") => &[Self::Ingress],
            _ => &[],
        }
    }

    pub fn kind(self) -> &'static str {
        match self {
            Self::Priority => "PriorityClass",
            Self::Runtime => "RuntimeClass",
            Self::Storage => "StorageClass",
            Self::Ingress => "IngressClass",
        }
    }

    fn group(self) -> &'static str {
        match self {
            Self::Priority => "scheduling.k8s.io",
            Self::Runtime => "node.k8s.io",
            Self::Storage => "storage.k8s.io",
            Self::Ingress => "networking.k8s.io",
        }
    }

    /// The key in an object's `spec` that names its class.
    pub fn key(self) -> &'static str {
        match self {
            Self::Priority => "priorityClassName",
            Self::Runtime => "runtimeClassName",
            Self::Storage => "storageClassName",
            Self::Ingress => "ingressClassName",
        }
    }

    /// Where `object` names its class, or would. Claims and Ingresses have an older annotation for it too.
    pub fn field<'c>(self, object: &Cursor<'c>) -> Cursor<'c> {
        let in_spec = object.at(["spec", self.key()]);
        let older = match self {
            Self::Storage => "volume.beta.kubernetes.io/storage-class",
            Self::Ingress if !in_spec.exists() => "kubernetes.io/ingress.class",
            _ => return in_spec,
        };
        let annotation = object.at(["metadata", "annotations", older]);
        if annotation.exists() { annotation } else { in_spec }
    }

    /// The rules of a Capsule Tenant for this kind of class.
    pub fn rules_in<'c>(self, tenant: &Cursor<'c>) -> Cursor<'c> {
        let spec = tenant.get("spec");
        match self {
            Self::Priority => spec.get("priorityClasses"),
            Self::Runtime => spec.get("runtimeClasses"),
            Self::Storage => spec.get("storageClasses"),
            Self::Ingress if spec.has("ingressClasses") => spec.get("ingressClasses"),
            Self::Ingress => spec.at(["ingressOptions", "allowedClasses"]),
        }
    }

    /// The fields that copies of a class must agree in.
    fn fields_read(self) -> &'static [&'static [&'static str]] {
        match self {
            Self::Priority => &[&["value"], &["preemptionPolicy"]],
            Self::Runtime => &[&["overhead", "podFixed"], &["scheduling", "nodeSelector"]],
            Self::Storage | Self::Ingress => &[],
        }
    }

    fn is_default(self, class: &Cursor) -> Result<bool, Problem> {
        let is_marked = |key| class.view().text_at(&["metadata", "annotations", key]) == "true";
        Ok(match self {
            Self::Priority => class.get("globalDefault").parse::<Option<bool>>()? == Some(true),
            Self::Runtime => false,
            Self::Storage => {
                is_marked("storageclass.kubernetes.io/is-default-class")
                    || is_marked("storageclass.beta.kubernetes.io/is-default-class")
            }
            Self::Ingress => is_marked("ingressclass.kubernetes.io/is-default-class"),
        })
    }
}

#[derive(Clone)]
pub struct Class<'a> {
    pub name: &'a str,
    pub object: Cursor<'a>,
}

/// The class that an object has, whether or not the class is in view.
#[derive(Clone, Copy, PartialEq)]
pub enum ClassName<'a> {
    None,
    Named(&'a str),
    /// Of several default classes the server takes the newest, which the package does not tell.
    Unknown,
}

impl<'a> ClassName<'a> {
    pub fn known(self) -> Option<&'a str> {
        match self {
            Self::Named(name) => Some(name),
            Self::None | Self::Unknown => None,
        }
    }
}

type Found<'a> = Result<Option<Class<'a>>, Problem>;

#[derive(Default)]
pub(super) struct Classes<'a> {
    by_name: RefCell<FxHashMap<(ClassKind, String), Found<'a>>>,
    /// For each `ClassKind`.
    defaults: [OnceCell<Result<ClassName<'a>, Problem>>; 4],
}

impl<'a> Cluster<'a> {
    /// The class that has or had `name`.
    pub fn class(&self, kind: ClassKind, name: &str) -> Found<'a> {
        let find = || {
            let copies = self.package.find(kind.group(), kind.kind(), None, name);
            let read = |copy: &'a Resource<'a>| -> Vec<_> {
                kind.fields_read().iter().map(|keys| Data(self.stored(copy).at(*keys))).collect()
            };
            Ok(one_of(&copies, read)?.map(|class| Class { name: class.name(), object: self.stored(class) }))
        };
        self.classes.by_name.borrow_mut().entry((kind, name.to_owned())).or_insert_with(find).clone()
    }

    pub fn has_any_class(&self, kind: ClassKind) -> bool {
        self.package.of_kind(kind.group(), kind.kind()).next().is_some()
    }

    /// The class that `object` names, or else the one that the server's plugins give it.
    pub fn class_name<'c>(&self, kind: ClassKind, object: &Cursor<'c>) -> Result<ClassName<'c>, Problem>
    where
        'a: 'c,
    {
        let is_of_pod = matches!(kind, ClassKind::Priority | ClassKind::Runtime);
        match kind.field(object).string()? {
            // A claim asks for no class with an empty name.
            Some(name) if !name.is_empty() || !is_of_pod => {
                Ok(ClassName::Named(self.class(kind, name)?.map_or(name, |class| class.name)))
            }
            _ => self.classes.defaults[kind as usize].get_or_init(|| self.default_class(kind)).clone(),
        }
    }

    /// As [`class_name`](Self::class_name), once Capsule has put a Tenant's default in place of the cluster's.
    pub fn final_class_name<'c>(
        &self,
        kind: ClassKind,
        object: &Cursor<'c>,
        namespace: &Namespace<'a>,
    ) -> Result<ClassName<'c>, Problem>
    where
        'a: 'c,
    {
        let own = self.class_name(kind, object)?;
        let of_tenant = namespace.tenant.and_then(|tenant| kind.rules_in(&self.stored(tenant)).str_at("default"));
        let Some(of_tenant) = of_tenant.filter(|name| !name.is_empty()) else { return Ok(own) };
        let is_replaced = match own {
            ClassName::Named(name) => {
                self.class(kind, name)?.map_or(Ok(false), |class| kind.is_default(&class.object))?
            }
            ClassName::None | ClassName::Unknown => true,
        };
        Ok(if is_replaced { ClassName::Named(of_tenant) } else { own })
    }

    /// The `priority` and `preemptionPolicy` that a pod gets from its class. `None` if that is not in view.
    pub fn priority(&self, class: ClassName) -> Result<Option<(i64, &'a str)>, Problem> {
        const USUAL_POLICY: &str = "PreemptLowerPriority";
        Ok(match class.known() {
            None => Some((0, USUAL_POLICY)),
            Some("system-cluster-critical") => Some((2_000_000_000, USUAL_POLICY)),
            Some("system-node-critical") => Some((2_000_001_000, USUAL_POLICY)),
            Some(name) => match self.class(ClassKind::Priority, name)? {
                Some(Class { object, .. }) => {
                    let policy = object.get("preemptionPolicy").string()?;
                    Some((object.get("value").integer()?.unwrap_or(0), policy.unwrap_or(USUAL_POLICY)))
                }
                None => None,
            },
        })
    }

    fn default_class(&self, kind: ClassKind) -> Result<ClassName<'a>, Problem> {
        let mut defaults = BTreeSet::new();
        for class in self.package.of_kind(kind.group(), kind.kind()) {
            let object = self.stored(class);
            if kind.is_default(&object)? {
                defaults.insert((object.get("value").integer()?.unwrap_or(0), class.name()));
            }
        }
        Ok(match defaults.first() {
            None => ClassName::None,
            // Of several PriorityClasses, the server takes the lowest.
            Some(&(_, name)) if defaults.len() == 1 || kind == ClassKind::Priority => ClassName::Named(name),
            Some(_) => ClassName::Unknown,
        })
    }
}
