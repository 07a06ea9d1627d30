//! An old name under a key or in a variable that hints at its kind, where nothing makes it certain.

use std::cell::RefCell;
use std::iter::once;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::site::{MOST_SIBLINGS, Site};
use super::vocabulary::Vocabulary;
use super::words::{key_words, singulars};
use crate::functions::update_name_refs::names::{Named, Names};
use crate::functions::update_name_refs::references::reference::{
    Address, Certainty, Home, NameRef, group_in, stated_at,
};
use crate::functions::update_name_refs::references::target_kind::TargetKind;
use crate::kubernetes::Kinds;

/// Lists whose items have names of their own.
const SELF_NAMED: [&str; 6] = ["containers", "initContainers", "env", "ports", "volumes", "volumeMounts"];

/// How a key or a variable that holds a host ends.
const ADDRESS_ENDINGS: [&str; 9] =
    ["host", "hosts", "hostname", "url", "addr", "address", "dnsnames", "commonname", "servername"];

/// Words that stand for a kind in many projects' keys.
const OTHER_WORDS: [(&str, &str); 2] = [("credential", "Secret"), ("parent", "Gateway")];

/// What says something of a string's meaning.
enum Label<'a> {
    /// The `kind` beside a `name`.
    Kind {
        kind: &'a str,
        group: Option<&'a str>,
    },
    /// An env variable, a flag or a ConfigMap's key, by its letters in lower case.
    Variable(String),
    /// The `resources` of a role's rule.
    Plurals(Vec<&'a str>),
    Key(KeyLabel<'a>),
}

struct KeyLabel<'a> {
    kind_in_key: Option<&'a str>,
    /// Its words in each singular, without `Ref`, `Name` and `Key` at the end.
    readings: Vec<Vec<String>>,
    has_ref: bool,
    /// It ends in `KeyRef`.
    selects_a_key: bool,
    is_address: bool,
}

/// How well a label says that it names a kind, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// `serverRef`, for any kind.
    AnyReference { is_of_same_group: bool },
    /// `class`, for StorageClass.
    LastWord,
    /// `backupStorageClass`, for StorageClass.
    WholeKind { length: usize },
}

/// What decides between resources of one name, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    likeness: Likeness,
    has_the_name: bool,
    /// Of a workload and its Service, it is the Service that others call.
    is_service: bool,
}

struct Guess<'i, 'a> {
    target: &'i Named<'a>,
    /// The namespace that it was looked for in. None is all.
    reach: Option<&'a str>,
}

type SameName<'i, 'a> = Rc<[&'i Named<'a>]>;

pub struct Guesser<'i, 'a> {
    names: &'i Names<'a>,
    kinds: &'a Kinds<'a>,
    /// For a name in a namespace or in any, one holder and one former bearer of each kind.
    same_name: RefCell<FxHashMap<Address<'a>, SameName<'i, 'a>>>,
}

impl<'i, 'a> Guesser<'i, 'a> {
    pub fn new(names: &'i Names<'a>, kinds: &'a Kinds<'a>) -> Self {
        Self { names, kinds, same_name: RefCell::default() }
    }

    pub fn guesses(&self, site: &Site<'_, 'a>, vocabulary: &Vocabulary<'_, 'a>) -> Vec<NameRef<'a>> {
        let Some((label, value)) = label(site, vocabulary) else { return Vec::new() };
        // A few fields hold several names, with commas between.
        let addresses = value.split(',').map(str::trim).map(Address::parse);
        addresses.filter_map(|address| self.guess(site, &label, address)).collect()
    }

    fn guess(&self, site: &Site<'_, 'a>, label: &Label, address: Address<'a>) -> Option<NameRef<'a>> {
        let beside = if site.is_free_text { None } else { site.beside(site.namespace_key()) };
        let address = Address { namespace: address.namespace.or(beside), ..address };
        let Guess { target, reach } = self.target(site, label, address)?;

        let mut reference = site.reference(TargetKind::exactly(target.group(), target.kind()), address.name);
        if address.name != site.text || matches!(label, Label::Variable(_)) {
            reference = reference.within(None);
        }
        reference.wanted.namespace = address.namespace;
        Some(reference.at_home(reach.map_or(Home::Anywhere, Home::Namespace)).with_certainty(Certainty::Possible))
    }

    /// The likeliest resource in the first namespace that has one, or else among those that may have no namespace.
    fn target(&self, site: &Site<'_, 'a>, label: &Label, address: Address<'a>) -> Option<Guess<'i, 'a>> {
        let Address { namespace: stated, name } = address;
        let own = if self.may_be_cluster_scoped(site.referrer) { None } else { site.referrer.namespace };
        let reaches: &[_] = match (stated, site.surroundings.namespace) {
            (Some(_), _) => &[stated],
            (None, bound_for) if site.surroundings.has_left_referrer() => &[bound_for],
            (None, Some(bound_for)) => &[Some(bound_for), own],
            (None, None) => &[own],
        };
        for &reach in reaches {
            let same_name = self.same_name(Address { namespace: reach, name });
            let in_reach = same_name.iter().copied().filter(|it| stated.is_some() || it.is_in(reach));
            if let Some(target) = self.likeliest(in_reach, label, name, site.referrer) {
                return Some(Guess { target, reach });
            }
        }
        let same_name = self.same_name(Address { namespace: None, name });
        let unscoped = same_name.iter().copied().filter(|it| self.may_be_cluster_scoped(it));
        let target = self.likeliest(unscoped, label, name, site.referrer)?;
        Some(Guess { target, reach: target.namespace })
    }

    fn likeliest(
        &self,
        same_name: impl Iterator<Item = &'i Named<'a>>,
        label: &Label,
        name: &str,
        referrer: &Named,
    ) -> Option<&'i Named<'a>> {
        let (mut best, mut best_rank) = (None, None);
        for it in same_name.filter(|it| it.id != referrer.id) {
            let Some(likeness) = self.likeness(label, name, it, referrer) else { continue };
            let rank = Some(Rank { likeness, has_the_name: it.name == name, is_service: it.is("", "Service") });
            if rank >= best_rank {
                (best, best_rank) = (Some(it), rank);
            }
        }
        best
    }

    /// Nothing tells its kind's scope, and it states no namespace.
    fn may_be_cluster_scoped(&self, it: &Named) -> bool {
        it.resource.written_namespace().is_none() && self.kinds.scope(it.group(), it.kind()).is_none()
    }

    fn same_name(&self, address: Address<'a>) -> SameName<'i, 'a> {
        let find = || {
            let mut seen = FxHashSet::default();
            // Renaming a Namespace moves nothing into it, so `namespace` fields rightly stay.
            let bearers =
                self.names.bearers(None, address.name, address.namespace).filter(|it| !it.is("", "Namespace"));
            let sort = |it: &Named<'a>| (it.group(), it.kind(), it.name == address.name, it.is_in(address.namespace));
            bearers.filter(|it| seen.insert(sort(it))).collect()
        };
        Rc::clone(self.same_name.borrow_mut().entry(address).or_insert_with(find))
    }

    fn likeness(&self, label: &Label, name: &str, it: &Named, referrer: &Named) -> Option<Likeness> {
        let (kind, is_service) = (it.kind(), it.is("", "Service"));
        let is_meant = match label {
            Label::Kind { kind: stated, group } => *stated == kind && group.is_none_or(|group| group == it.group()),
            Label::Plurals(plurals) => {
                plurals.iter().any(|plural| self.kinds.is_plural_of(plural, kind) || plural.eq_ignore_ascii_case(kind))
            }
            Label::Variable(letters) if is_address(letters) => is_service,
            Label::Variable(letters) => variable_names(letters, kind),
            Label::Key(key) if key.is_address => is_service,
            Label::Key(key) => {
                let likeness = key.likeness(kind, it.group() == referrer.group())?;
                let is_weak = !matches!(likeness, Likeness::WholeKind { .. });
                return if is_weak && declares_in_spec(it, name) { None } else { Some(likeness) };
            }
        };
        is_meant.then_some(Likeness::WholeKind { length: kind.len() })
    }
}

/// The label of a string, and the part of the string that it speaks of.
fn label<'a>(site: &Site<'_, 'a>, vocabulary: &Vocabulary<'_, 'a>) -> Option<(Label<'a>, &'a str)> {
    let variable = |name: &str| Label::Variable(letters(name));
    let label = match site.key() {
        "value" => variable(site.beside("name")?),
        key if site.is_free_text => match site.text.split_once('=') {
            Some((flag, value)) if !flag.contains(char::is_whitespace) => return Some((variable(flag), value)),
            _ => variable(key),
        },
        "name" => match site.beside("kind") {
            Some(kind) if site.outer().is_some() => Label::Kind { kind, group: group_in(site.map()) },
            _ if SELF_NAMED.contains(&site.outer_key()) => return None,
            _ => {
                // A chart may write `{type: configMap, name: …}`.
                let by_type = site
                    .beside("type")
                    .filter(|it| vocabulary.kind_in(it).is_some() && vocabulary.kind_in(site.outer_key()).is_none());
                Label::Key(KeyLabel::read(by_type.unwrap_or(site.outer()?.key), vocabulary))
            }
        },
        "resourceNames" => {
            let resources = site.map().get("resources")?.items().take(MOST_SIBLINGS);
            Label::Plurals(resources.filter_map(|it| it.as_str()).collect())
        }
        key => Label::Key(KeyLabel::read(key, vocabulary)),
    };
    Some((label, site.text))
}

impl<'a> KeyLabel<'a> {
    fn read(key: &'a str, vocabulary: &Vocabulary<'_, 'a>) -> Self {
        let mut words = key_words(key);
        let last = words.pop().unwrap_or_default();
        let has_ref = matches!(last.as_str(), "ref" | "refs" | "reference" | "references");
        let reading = |singular| {
            let mut words = [words.clone(), vec![singular]].concat();
            while words.last().is_some_and(|word| matches!(word.as_str(), "ref" | "reference" | "name" | "key")) {
                words.pop();
            }
            words
        };
        let readings = singulars(&last).map(reading).collect();
        Self {
            kind_in_key: vocabulary.kind_in(key).map(|it| it.kind),
            readings,
            has_ref,
            selects_a_key: has_ref && words.last().is_some_and(|word| word == "key"),
            is_address: is_address(&letters(key)),
        }
    }

    fn likeness(&self, kind: &str, is_of_same_group: bool) -> Option<Likeness> {
        let of_kind = key_words(kind);
        let is_last_word = |word: &String| Some(word) == of_kind.last() || OTHER_WORDS.contains(&(word.as_str(), kind));
        if self.kind_in_key == Some(kind) || self.readings.iter().any(|words| words.ends_with(&of_kind)) {
            Some(Likeness::WholeKind { length: kind.len() })
        } else if let Some(in_key) = self.kind_in_key {
            // An `issuerRef` may name a ClusterIssuer, but a `secretRef` names no Service.
            (kind.strip_prefix("Cluster") == Some(in_key)).then_some(Likeness::LastWord)
        } else if self.readings.iter().filter_map(|words| words.last()).any(is_last_word) {
            Some(Likeness::LastWord)
        } else if self.selects_a_key {
            matches!(kind, "Secret" | "ConfigMap").then_some(Likeness::LastWord)
        } else {
            self.has_ref.then_some(Likeness::AnyReference { is_of_same_group })
        }
    }
}

/// As `TLS_SECRET`, `--configmap-name` and `CONFIG_LOGGING_NAME` do.
fn variable_names(letters: &str, kind: &str) -> bool {
    let whole = kind.to_ascii_lowercase();
    let short = match kind {
        "PersistentVolumeClaim" => "pvc",
        "ConfigMap" => "config",
        _ => &whole,
    };
    match letters.strip_suffix("name") {
        Some(stem) => stem.ends_with(&whole) || stem.ends_with(short) || stem.starts_with(short),
        None => letters.ends_with(&whole) || letters.ends_with(short),
    }
}

/// Whether it gives `name` to what it makes, as a GrafanaDatasource does. That name outlives a rename.
fn declares_in_spec(it: &Named, name: &str) -> bool {
    let spec = it.resource.at(["spec"]).view();
    let maps = once(spec).chain(spec.entries().take(MOST_SIBLINGS).map(|(_, value)| value));
    maps.filter_map(|map| stated_at(map, "name")).any(|declared| declared == name)
}

fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase()).collect()
}

fn is_address(letters: &str) -> bool {
    // A pod's `hostname` is its own.
    letters != "hostname" && ADDRESS_ENDINGS.iter().any(|ending| letters.ends_with(ending))
}
