//! References that no table lists. Each string that may hold a changed name is judged by its form and its place.

mod accounts;
mod annotations;
mod forms;
mod guesses;
mod hosts;
mod keys;
mod namespaces;
mod site;
mod storage;
mod traps;
mod vocabulary;
mod walk;
mod words;

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use self::forms::Forms;
use self::guesses::Guesser;
pub use self::hosts::hosts_in;
use self::site::Site;
use self::traps::{Sign, Surroundings};
use self::vocabulary::Vocabulary;
use super::config_connector::CloudReferences;
use super::reference::{Certainty, Home, NameRef, stated_at};
use super::target_kind::TargetKind;
use crate::functions::update_name_refs::names::{ChangedNames, Named, Names};
use crate::kubernetes::Kinds;
use crate::{Cursor, Path};

/// Kubernetes puts a Namespace's name in this label.
const NAMESPACE_LABEL: &str = "kubernetes.io/metadata.name";

pub struct Shapes<'i, 'a> {
    names: &'i Names<'a>,
    cloud: &'a CloudReferences,
    vocabulary: Vocabulary<'i, 'a>,
    guesser: Guesser<'i, 'a>,
    /// The namespaces that have a resource in them.
    occupied: OnceCell<FxHashSet<&'a str>>,
}

impl<'i, 'a> Shapes<'i, 'a> {
    pub fn new(names: &'i Names<'a>, kinds: &'a Kinds<'a>, cloud: &'a CloudReferences) -> Self {
        Self {
            names,
            cloud,
            vocabulary: Vocabulary::new(names, kinds),
            guesser: Guesser::new(names, kinds),
            occupied: OnceCell::new(),
        }
    }

    /// Where a custom resource's pod template looks for what it names, unless its place rules that out.
    pub fn home_of_pod_template(&self, referrer: &Named<'a>, template: &Cursor<'a>) -> Option<Home<'a>> {
        let entries = walk::entries_down_to(referrer.resource, template.path());
        let surroundings = Surroundings::of(referrer, &entries, self.cloud);
        if !surroundings.allow(Sign::PodTemplate) {
            return None;
        }
        Some(surroundings.namespace.map_or(Home::Referrer, Home::Namespace))
    }

    /// Adds the references in the fields of `referrer` that are not among those `found` already.
    pub fn add(&self, referrer: &'i Named<'a>, changed: &ChangedNames, found: &mut Vec<NameRef<'a>>) {
        let mut listed: Option<FxHashSet<Path>> = None;
        let mut forms = Forms::default();
        walk::search(referrer.resource, changed, &mut |field, text, entries| {
            let listed = listed.get_or_insert_with(|| found.iter().map(|it| it.field.path().clone()).collect());
            if !listed.contains(field.path()) {
                let surroundings = Surroundings::of(referrer, entries, self.cloud);
                found.extend(self.read(&Site::new(referrer, field, text, entries, surroundings), &mut forms));
            }
        });
    }

    fn read(&self, site: &Site<'_, 'a>, forms: &mut Forms<'a>) -> Vec<NameRef<'a>> {
        if site.is_in_namespace_selector() {
            return Vec::from_iter(self.selected_namespace(site));
        }
        if let Some(reference) = namespaces::reference(site, self.names) {
            return vec![reference];
        }
        if forms::is_identifier(site) {
            return Vec::new();
        }
        let mut found = if site.is_free_text { Vec::new() } else { self.by_shape(site, forms) };
        found.retain(|reference| self.has_bearer(reference, site.referrer));
        if found.is_empty() {
            found = hosts::references(site);
            found.extend(accounts::mentions(site));
            found.retain(|reference| self.has_bearer(reference, site.referrer));
            found.extend(self.guesser.guesses(site, &self.vocabulary));
        }
        if found.is_empty() {
            found.extend(namespaces::mention(site, self.names));
        }
        found
    }

    fn by_shape(&self, site: &Site<'_, 'a>, forms: &mut Forms<'a>) -> Vec<NameRef<'a>> {
        if let Some(found) = annotations::references(site) {
            return found;
        }
        let by_form = || forms.reference(site).filter(|it| self.has_bearer(it, site.referrer));
        let reference = storage::reference(site, self.names).or_else(by_form);
        Vec::from_iter(reference.or_else(|| keys::reference(site, self.names, &self.vocabulary)))
    }

    /// Whether anything in reach has or had the name. If not, a looser reading may yet find something.
    fn has_bearer(&self, reference: &NameRef<'a>, referrer: &Named<'a>) -> bool {
        let wanted = &reference.wanted;
        let reach = wanted.reach(referrer);
        wanted.kinds.iter().any(|target| {
            self.names.bearers(target.kind, wanted.name, reach).any(|it| {
                target.exact_group().is_none_or(|group| group == it.group())
                    && (wanted.namespace.is_some() || it.is_in(reach))
            })
        })
    }

    fn selected_namespace(&self, site: &Site<'_, 'a>) -> Option<NameRef<'a>> {
        let is_value = site.key() == "values" && stated_at(site.map(), "key") == Some(NAMESPACE_LABEL);
        if !matches!(site.key(), NAMESPACE_LABEL | "matchNames") && !is_value {
            return None;
        }
        let occupied = self.occupied.get_or_init(|| self.names.all().iter().filter_map(|it| it.namespace).collect());
        // A Namespace that was renamed by hand took nothing along, so the selector may mean what is still in the old one.
        let is_certain = !occupied.contains(site.text) && site.surroundings.allow(Sign::BuiltIn);
        let reference = site.reference(TargetKind::implied("Namespace"), site.text);
        Some(reference.with_certainty(if is_certain { Certainty::Listed } else { Certainty::Possible }))
    }
}
