//! Following a pod's volumes, through claims and PersistentVolumes, to buckets.

use std::cell::OnceCell;
use std::fmt;

use rustc_hash::FxHashMap;

use super::annotations::boolean;
use super::pod_template::InputTemplate;
use crate::kubernetes::NamespaceChoice;
use crate::{Cursor, Lookup, Package, Problem, Resource};

const CLAIM: (&str, &str) = ("", "PersistentVolumeClaim");
const VOLUME: (&str, &str) = ("", "PersistentVolume");
const CLASS: (&str, &str) = ("storage.k8s.io", "StorageClass");
const DRIVER: &str = "gcsfuse.csi.storage.gke.io";
const BUILT_IN_PROFILES: [&str; 3] = ["gcsfusecsi-training", "gcsfusecsi-serving", "gcsfusecsi-checkpointing"];
pub const PREFETCH_ATTRIBUTE: &str = "gcsfuseMetadataPrefetchOnMount";

/// A volume that is a bucket or names a claim.
pub struct PodVolume<'a> {
    pub name: &'a str,
    pub cursor: Cursor<'a>,
    pub source: VolumeSource<'a>,
    /// Its claim's storage class, if that is one of the driver's profiles.
    pub profile: Option<&'a str>,
}

impl<'a> PodVolume<'a> {
    /// A shared mount is served by a pod of the driver's.
    pub fn needs_sidecar(&self) -> bool {
        self.bucket().is_some_and(|bucket| !bucket.is_shared)
    }

    /// What the input lacks to tell whether it is a bucket. The sidecar's own working space never is one.
    pub fn unseen(&self) -> Option<Unseen<'a>> {
        match self.source {
            VolumeSource::Unseen(unseen) if !self.name.starts_with("gke-gcsfuse-") => Some(unseen),
            _ => None,
        }
    }

    pub fn bucket(&self) -> Option<Bucket<'a>> {
        match self.source {
            VolumeSource::Bucket(bucket) => Some(bucket),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum VolumeSource<'a> {
    Bucket(Bucket<'a>),
    /// A volume of another driver, or one that the cluster has yet to provision or choose.
    Other,
    Unseen(Unseen<'a>),
    Ambiguous(DifferingCopies<'a>),
}

/// A resource that a pod leads to, and that is not in the package.
#[derive(Clone, Copy, PartialEq)]
pub struct Unseen<'a> {
    pub kind: &'static str,
    pub namespace: Option<&'a str>,
    pub name: &'a str,
}

impl fmt::Display for Unseen<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the {} {:?}", self.kind, self.name)
    }
}

/// Resources of one name that differ in something that matters here.
#[derive(Clone, Copy, PartialEq)]
pub struct DifferingCopies<'a> {
    pub kind: &'static str,
    pub name: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Bucket<'a> {
    pub prefetch: Prefetch<'a>,
    pub is_shared: bool,
    pub identity_provider: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Prefetch<'a> {
    On,
    Off,
    /// The attribute is no boolean, and has no `text` if it is not even a string.
    Ignored {
        text: Option<&'a str>,
    },
}

impl<'a> Bucket<'a> {
    fn inline(csi: &Cursor<'a>) -> Option<Self> {
        let attributes = Self::attributes(csi)?;
        Some(Self {
            prefetch: Self::prefetch(&attributes, attributes.str_at("bucketName")),
            is_shared: false,
            identity_provider: attributes.str_at("identityProvider").filter(|provider| !provider.is_empty()),
        })
    }

    fn persistent(volume: &Resource<'a>) -> Option<Self> {
        let csi = volume.at(["spec", "csi"]);
        let attributes = Self::attributes(&csi)?;
        Some(Self {
            prefetch: Self::prefetch(&attributes, csi.str_at("volumeHandle")),
            is_shared: attributes.str_at("sharedMount") == Some("true"),
            identity_provider: None,
        })
    }

    fn attributes(csi: &Cursor<'a>) -> Option<Cursor<'a>> {
        if csi.str_at("driver") == Some(DRIVER) { Some(csi.get("volumeAttributes")) } else { None }
    }

    fn prefetch(attributes: &Cursor<'a>, bucket: Option<&str>) -> Prefetch<'a> {
        let value = attributes.get(PREFETCH_ATTRIBUTE);
        // `_` mounts every bucket that the pod may read, and those cannot be listed ahead.
        if bucket == Some("_") || !value.exists() {
            return Prefetch::Off;
        }
        match value.as_str().and_then(boolean) {
            Some(true) => Prefetch::On,
            Some(false) => Prefetch::Off,
            None => Prefetch::Ignored { text: value.as_str() },
        }
    }
}

#[derive(Clone, PartialEq)]
struct Claim<'a> {
    volume_name: &'a str,
    profile: Result<Option<&'a str>, DifferingCopies<'a>>,
}

/// What a volume leads to.
struct Backing<'a> {
    source: VolumeSource<'a>,
    profile: Option<&'a str>,
}

impl<'a> From<VolumeSource<'a>> for Backing<'a> {
    fn from(source: VolumeSource<'a>) -> Self {
        Self { source, profile: None }
    }
}

pub struct Storage<'a> {
    package: &'a Package<'a>,
    choice: NamespaceChoice<'a>,
    claims: Lookup<'a, Claim<'a>>,
    volumes: Lookup<'a, Option<Bucket<'a>>>,
    /// Whether a class is a profile.
    classes: Lookup<'a, bool>,
    /// The first PersistentVolume whose `claimRef` has each namespace and name.
    reserved: OnceCell<FxHashMap<(&'a str, &'a str), &'a str>>,
}

impl<'a> Storage<'a> {
    pub fn new(package: &'a Package<'a>) -> Self {
        Self {
            package,
            choice: NamespaceChoice::of(package),
            claims: Lookup::new(package),
            volumes: Lookup::new(package),
            classes: Lookup::new(package),
            reserved: OnceCell::new(),
        }
    }

    /// The template's volumes that are buckets or name claims, in order, and then its claim templates that matter.
    pub fn volumes_of(&self, template: &InputTemplate<'a>) -> Vec<PodVolume<'a>> {
        self.volumes_in(template.resource.namespace(), template)
    }

    /// As [`volumes_of`](Self::volumes_of), or the warning that they depend on a namespace which is not stated.
    pub fn decided_volumes_of(&self, template: &InputTemplate<'a>) -> Result<Vec<PodVolume<'a>>, Problem> {
        let volumes = self.volumes_of(template);
        if volumes.iter().any(|volume| volume.cursor.has("persistentVolumeClaim")) {
            self.choice.decide(template.resource, |namespace| {
                let volumes = self.volumes_in(namespace, template);
                Vec::from_iter(
                    volumes.iter().map(|volume| (volume.bucket(), volume.unseen().is_some(), volume.profile)),
                )
            })?;
        }
        Ok(volumes)
    }

    fn volumes_in(&self, namespace: &'a str, template: &InputTemplate<'a>) -> Vec<PodVolume<'a>> {
        let mut volumes = Vec::new();
        for cursor in template.spec.get("volumes").items() {
            let Some(name) = cursor.str_at("name") else { continue };
            let Backing { source, profile } = if let Some(bucket) = Bucket::inline(&cursor.get("csi")) {
                VolumeSource::Bucket(bucket).into()
            } else if let Some(claim) = cursor.get("persistentVolumeClaim").str_at("claimName") {
                let backing = self.follow_claim(template.resource, namespace, claim);
                backing.unwrap_or_else(|copies| VolumeSource::Ambiguous(copies).into())
            } else {
                continue;
            };
            volumes.push(PodVolume { name, cursor, source, profile });
        }
        // The claims are made in the cluster, so only their class is known.
        for cursor in template.claim_templates() {
            let Backing { source, profile } = match self.profile(cursor.get("spec").str_at("storageClassName")) {
                Ok(None) => continue,
                Ok(profile) => Backing { source: VolumeSource::Other, profile },
                Err(copies) => VolumeSource::Ambiguous(copies).into(),
            };
            let name = cursor.get("metadata").str_at("name").unwrap_or_default();
            volumes.push(PodVolume { name, cursor, source, profile });
        }
        volumes
    }

    /// Follows the claim `name` of `workload`, taking that to be in `namespace`.
    fn follow_claim(
        &self,
        workload: &Resource,
        namespace: &'a str,
        name: &'a str,
    ) -> Result<Backing<'a>, DifferingCopies<'a>> {
        let read = |claim: &Resource<'a>| {
            let spec = claim.at(["spec"]);
            Claim {
                volume_name: spec.str_at("volumeName").unwrap_or_default(),
                profile: self.profile(spec.str_at("storageClassName")),
            }
        };
        let mut found = find(&self.claims, CLAIM, Some(namespace), name, read)?;
        if found.is_none() && workload.known_namespace().is_none() {
            // A claim that states no namespace either goes where the workload does.
            found = find(&self.claims, CLAIM, Some("default"), name, read)?;
            found = found.filter(|(claim, _)| claim.known_namespace().is_none());
        }
        let Some((claim, Claim { volume_name, profile })) = found else {
            return Ok(VolumeSource::Unseen(Unseen { kind: CLAIM.1, namespace: Some(namespace), name }).into());
        };
        // Under kustomize the claim has its new name, while the pod and the `claimRef` hold the old one.
        let reserved = || [claim.name(), name].into_iter().find_map(|name| self.reserved_for(namespace, name));
        let volume = if volume_name.is_empty() { reserved().unwrap_or_default() } else { volume_name };
        let source = match find(&self.volumes, VOLUME, None, volume, Bucket::persistent)? {
            Some((_, Some(bucket))) => VolumeSource::Bucket(bucket),
            Some((_, None)) => VolumeSource::Other,
            None if volume.is_empty() => VolumeSource::Other,
            None => VolumeSource::Unseen(Unseen { kind: VOLUME.1, namespace: None, name: volume }),
        };
        Ok(Backing { source, profile: profile? })
    }

    fn profile(&self, class: Option<&'a str>) -> Result<Option<&'a str>, DifferingCopies<'a>> {
        let Some(name) = class else { return Ok(None) };
        let has_label =
            |class: &Resource| class.at(["metadata", "labels"]).str_at("gke-gcsfuse/profile") == Some("true");
        let is_profile = BUILT_IN_PROFILES.contains(&name)
            || find(&self.classes, CLASS, None, name, has_label)?.is_some_and(|(_, has_label)| has_label);
        Ok(is_profile.then_some(name))
    }

    fn reserved_for(&self, namespace: &'a str, claim: &'a str) -> Option<&'a str> {
        let reserved = self.reserved.get_or_init(|| {
            let mut reserved = FxHashMap::default();
            for volume in self.package.of_kind(VOLUME.0, VOLUME.1) {
                let claim = volume.at(["spec", "claimRef"]);
                if let Some(name) = claim.str_at("name") {
                    reserved.entry((claim.str_at("namespace").unwrap_or("default"), name)).or_insert(volume.name());
                }
            }
            reserved
        });
        reserved.get(&(namespace, claim)).copied()
    }
}

/// Reads a `T` from the resource of one kind that a name means.
fn find<'a, T: Clone + PartialEq>(
    lookup: &Lookup<'a, T>,
    (group, kind): (&'static str, &'static str),
    namespace: Option<&'a str>,
    name: &'a str,
    read: impl Fn(&'a Resource<'a>) -> T,
) -> Result<Option<(&'a Resource<'a>, T)>, DifferingCopies<'a>> {
    lookup.get(group, kind, namespace, name, read).or_else(|candidates| match &*candidates {
        [first, others @ ..] if others.iter().all(|other| other.name() == first.name()) => {
            Err(DifferingCopies { kind, name: first.name() })
        }
        // Several resources once had the name, so it stands for none of them.
        _ => Ok(None),
    })
}
