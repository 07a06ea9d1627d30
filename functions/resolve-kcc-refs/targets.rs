//! Reading a reference, and finding its target in the package.

use std::cell::OnceCell;
use std::fmt;

use crate::config_connector::{Mappings, Reference};
use crate::{Cursor, Package, Problem, Resource};
use rustc_hash::{FxHashMap, FxHashSet};

use super::projects::PROJECT_ID;
use super::subject::Subject;

/// The kinds that a mapped reference cannot give by name. Other controllers can, but for Organization.
pub const EXTERNAL_ONLY: [&str; 7] = [
    "Organization",
    "LoggingLogBucket",
    "CertificateManagerCertificateIssuanceConfig",
    "ComputePublicDelegatedPrefix",
    "CloudBuildBitbucketServerConfig",
    "CloudBuildGithubEnterpriseConfig",
    "CloudBuildV2Repository",
];

/// Where a reference leads.
pub enum Lead<'a> {
    External { value: &'a str, is_beside_name: bool },
    Found(Subject<'a>),
    Missing(Wanted<'a>),
}

/// The object that a reference names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wanted<'a> {
    pub group: Option<&'a str>,
    pub kind: Option<&'a str>,
    pub namespace: &'a str,
    pub name: &'a str,
}

impl<'a> Wanted<'a> {
    pub fn identity(resource: &Resource<'a>) -> Self {
        let (group, kind) = (Some(resource.group()), Some(resource.kind()));
        Self { group, kind, namespace: resource.namespace(), name: resource.name() }
    }
}

impl fmt::Display for Wanted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = self.kind.unwrap_or("Config Connector resource");
        write!(f, "{kind} {:?} in namespace {:?}", self.name, self.namespace)
    }
}

/// A target, and the part in which its copies differ, if any.
type Copies<'a> = (Subject<'a>, Option<&'static str>);

pub struct Targets<'a> {
    package: &'a Package<'a>,
    mappings: &'a Mappings,
    /// Subpackages may repeat a stub many times, so its copies are compared only once.
    known: FxHashMap<Wanted<'a>, Option<Copies<'a>>>,
    by_name: OnceCell<FxHashMap<(&'a str, &'a str), Vec<&'a Resource<'a>>>>,
}

impl<'a> Targets<'a> {
    pub fn new(package: &'a Package<'a>, mappings: &'a Mappings) -> Self {
        Self { package, mappings, known: FxHashMap::default(), by_name: OnceCell::new() }
    }

    pub fn follow(
        &mut self,
        reference: &Reference<'a>,
        referrer: &Resource<'a>,
        external_only: &[&str],
    ) -> Result<Lead<'a>, Problem> {
        let Reference { ref at, group, kind } = *reference;
        let (external, name, namespace) = (text(at, "external")?, text(at, "name")?, text(at, "namespace")?);
        if let Some(value) = external {
            return Ok(Lead::External { value, is_beside_name: name.or(namespace).is_some() });
        }
        let invalid = |message| Err(at.error("invalid-reference", message));
        let Some(name) = name else { return invalid("has neither `name` nor `external`; add one".to_owned()) };
        match kind {
            Some("") => return invalid("its ServiceMapping gives it no `gvk`; add one, or use `external`".to_owned()),
            Some(kind) if external_only.contains(&kind) => {
                return invalid(format!("Config Connector cannot find this {kind} by `name`; use `external`"));
            }
            _ if name.contains(['/', '@']) => {
                return invalid(format!("no Kubernetes object can have the name {name:?}; give it as `external`"));
            }
            _ => {}
        }
        let wanted = Wanted { group, kind, namespace: namespace.unwrap_or(referrer.namespace()), name };
        match self.find(wanted, referrer) {
            None => Ok(Lead::Missing(wanted)),
            Some((_, Some(part))) if kind.is_some() => {
                let message = format!("copies of {wanted} differ in {part}; make them agree, or keep one");
                Err(at.error("ambiguous-target", message))
            }
            Some((target, _)) => Ok(Lead::Found(target)),
        }
    }

    /// One resource of each Config Connector kind that has this namespace and name.
    pub fn namesakes(&self, wanted: Wanted<'a>) -> &[&'a Resource<'a>] {
        let by_name = self.by_name.get_or_init(|| {
            let (mut by_name, mut seen) = (FxHashMap::<_, Vec<_>>::default(), FxHashSet::default());
            for resource in self.candidates().filter(|resource| seen.insert(Wanted::identity(resource))) {
                by_name.entry((resource.namespace(), resource.name())).or_default().push(resource);
            }
            by_name
        });
        by_name.get(&(wanted.namespace, wanted.name)).map_or(&[], Vec::as_slice)
    }

    /// The package's Config Connector resources, stubs included.
    pub fn candidates(&self) -> impl Iterator<Item = &'a Resource<'a>> {
        self.package.resources().iter().filter(|it| self.mappings.covers(it.group()) && !it.name().is_empty())
    }

    fn find(&mut self, wanted: Wanted<'a>, referrer: &Resource<'a>) -> Option<Copies<'a>> {
        let fits = |it: &&&Resource| match wanted.kind {
            Some(kind) => it.kind() == kind,
            None => Wanted::identity(it) != Wanted::identity(referrer),
        };
        let exact = match wanted.group {
            Some(_) => wanted,
            None => Wanted::identity(self.namesakes(wanted).iter().find(fits)?),
        };
        *self.known.entry(exact).or_insert_with(|| {
            let copies = self.package.named(exact.group?, exact.kind?, Some(exact.namespace), exact.name);
            // A stub waits for nothing, so only the real resource can close a cycle.
            let chosen = copies.iter().find(|copy| !copy.is_stub()).or(copies.first())?;
            Some((Subject::new(chosen, self.mappings), difference(&copies)))
        })
    }
}

/// A reference's string, of which an empty one is absent.
pub fn text<'a>(reference: &Cursor<'a>, key: &str) -> Result<Option<&'a str>, Problem> {
    if !reference.has(key) {
        return Ok(None);
    }
    Ok(reference.get(key).string()?.filter(|text| !text.is_empty()))
}

fn difference(copies: &[&Resource]) -> Option<&'static str> {
    let is_empty = |part: &Cursor| !part.exists() || part.is_map() && part.keys().next().is_none();
    let differ_in = |key| {
        copies.windows(2).any(|pair| {
            let [one, other] = [pair[0], pair[1]].map(|copy| copy.at([key]));
            !(one.equals(&other) || is_empty(&one) && is_empty(&other))
        })
    };
    let mut projects = copies.iter().filter_map(|copy| copy.annotation(PROJECT_ID));
    let differ_in_project = projects.next().is_some_and(|first| projects.any(|project| project != first));
    ["spec", "status"].into_iter().find(|&key| differ_in(key)).or(differ_in_project.then_some(PROJECT_ID))
}
