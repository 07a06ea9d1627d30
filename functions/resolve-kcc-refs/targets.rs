//! Reading a reference, and finding its target in the package.

use std::cell::OnceCell;
use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cloud_resource::{CloudResource, PROJECT_ID};
use super::codes::{AMBIGUOUS_TARGET, INVALID_REFERENCE};
use crate::config_connector::{CloudReference, Mappings, stated};
use crate::resource::{Data, Repeats, copies_differ};
use crate::{Cursor, Package, Problem, Resource};

/// The kinds that no controller finds by name.
pub const NEVER_BY_NAME: [&str; 1] = ["Organization"];

/// The kinds that Terraform's controller does not find by name.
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
    Found(CloudResource<'a>),
    Missing(TargetName<'a>),
}

/// The object that a reference names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TargetName<'a> {
    pub group: Option<&'a str>,
    pub kind: Option<&'a str>,
    pub namespace: &'a str,
    pub name: &'a str,
}

impl<'a> TargetName<'a> {
    pub const ANY_KIND: &'static str = "Config Connector resource";

    pub fn identity(resource: &Resource<'a>) -> Self {
        let (group, kind) = (Some(resource.group()), Some(resource.kind()));
        Self { group, kind, namespace: resource.namespace(), name: resource.name() }
    }
}

impl fmt::Display for TargetName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = self.kind.unwrap_or(Self::ANY_KIND);
        write!(f, "{kind} {:?} in namespace {:?}", self.name, self.namespace)
    }
}

/// A target, which subpackages may repeat.
#[derive(Clone, Copy)]
struct Copies<'a> {
    chosen: CloudResource<'a>,
    differ_in: Option<&'static str>,
}

pub struct Targets<'a> {
    pub package: &'a Package<'a>,
    pub mappings: &'a Mappings,
    /// Subpackages may repeat a stub many times, so its copies are compared only once.
    known: FxHashMap<TargetName<'a>, Option<Copies<'a>>>,
    by_name: OnceCell<FxHashMap<(&'a str, &'a str), Vec<&'a Resource<'a>>>>,
}

impl<'a> Targets<'a> {
    pub fn new(package: &'a Package<'a>, mappings: &'a Mappings) -> Self {
        Self { package, mappings, known: FxHashMap::default(), by_name: OnceCell::new() }
    }

    pub fn follow(
        &mut self,
        reference: &CloudReference<'a>,
        referrer: &Resource<'a>,
        external_only: &[&str],
    ) -> Result<Lead<'a>, Problem> {
        let CloudReference { ref at, group, kind } = *reference;
        let (external, name, namespace) = (stated(at, "external")?, stated(at, "name")?, stated(at, "namespace")?);
        if let Some(value) = external {
            return Ok(Lead::External { value, is_beside_name: name.or(namespace).is_some() });
        }
        let invalid = |message| Err(at.error(INVALID_REFERENCE, message));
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
        let wanted = TargetName { group, kind, namespace: namespace.unwrap_or(referrer.namespace()), name };
        match self.find(wanted, referrer) {
            None => Ok(Lead::Missing(wanted)),
            Some(Copies { differ_in: Some(part), .. }) if kind.is_some() => {
                Err(at.error(AMBIGUOUS_TARGET, copies_differ(wanted, part)))
            }
            Some(copies) => Ok(Lead::Found(copies.chosen)),
        }
    }

    /// One resource of each Config Connector kind that has this namespace and name.
    pub fn same_name(&self, wanted: TargetName<'a>) -> &[&'a Resource<'a>] {
        let by_name = self.by_name.get_or_init(|| {
            let (mut by_name, mut seen) = (FxHashMap::<_, Vec<_>>::default(), FxHashSet::default());
            for resource in self.candidates().filter(|resource| seen.insert(TargetName::identity(resource))) {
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

    fn find(&mut self, wanted: TargetName<'a>, referrer: &Resource<'a>) -> Option<Copies<'a>> {
        let fits = |it: &&&Resource| match wanted.kind {
            Some(kind) => it.kind() == kind,
            None => TargetName::identity(it) != TargetName::identity(referrer),
        };
        let exact = match wanted.group {
            Some(_) => wanted,
            None => TargetName::identity(self.same_name(wanted).iter().find(fits)?),
        };
        *self.known.entry(exact).or_insert_with(|| {
            let copies = self.package.named(exact.group?, exact.kind?, Some(exact.namespace), exact.name);
            // A stub waits for nothing, so only the real resource can close a cycle.
            let chosen = copies.iter().find(|copy| !copy.is_stub()).or(copies.first())?;
            Some(Copies { chosen: CloudResource::new(chosen, self.mappings), differ_in: difference(&copies) })
        })
    }
}

/// The first part in which copies of a target differ.
fn difference<'a>(copies: &[&'a Resource<'a>]) -> Option<&'static str> {
    if copies.len() < 2 {
        return None;
    }
    for key in ["spec", "status"] {
        if !Repeats::of(copies.iter().copied(), |copy| unless_empty(copy.at([key])))?.agree() {
            return Some(key);
        }
    }
    let annotated = copies.iter().copied().filter(|copy| copy.annotation(PROJECT_ID).is_some());
    if Repeats::of(annotated, |copy| copy.annotation(PROJECT_ID))?.agree() { None } else { Some(PROJECT_ID) }
}

fn unless_empty(part: Cursor) -> Option<Data> {
    let is_empty = !part.exists() || part.is_map() && part.keys().next().is_none();
    if is_empty { None } else { Some(Data(part)) }
}
