//! One `metadata` to write, a resource's own or a pod template's, and what is wanted on it.

use std::borrow::Cow;
use std::rc::Rc;

use super::policy::Policy;
use crate::functions::set_tenant_metadata::metadata::{Block, Field, WantedValue};
use crate::functions::set_tenant_metadata::record::{Applied, Keys};
use crate::functions::set_tenant_metadata::target::Target;
use crate::{Cursor, PodTemplate, Resource};

pub struct Place<'a> {
    /// Names it in the record. The resource's own has the empty key.
    pub key: String,
    /// The resource or the pod template.
    pub holder: Cursor<'a>,
    /// Whether pods get these labels.
    pub is_pod: bool,
    pub wanted: Wanted<'a>,
}

#[derive(Default)]
pub struct Wanted<'a> {
    /// Every key to write, those of the policy too.
    pub block: Cow<'a, Block<'a>>,
    pub policy: Option<Rc<Policy<'a>>>,
}

impl<'a> Place<'a> {
    pub(super) fn own(resource: &Resource<'a>) -> Self {
        let is_pod = Target::of(resource) == Target::Pod;
        Self { key: String::new(), holder: resource.root(), is_pod, wanted: Wanted::default() }
    }

    pub(super) fn template(template: PodTemplate<'a>) -> Self {
        Self { key: template.key, holder: template.cursor, is_pod: true, wanted: Wanted::default() }
    }

    pub(super) fn want(&mut self, block: Cow<'a, Block<'a>>, policy: Option<Rc<Policy<'a>>>, earlier: &Applied) {
        self.wanted = Wanted::only(block);
        if let Some(policy) = policy {
            self.wanted.add_policy(policy, &self.holder, earlier.on(&self.key));
        }
    }

    pub fn is_idle(&self) -> bool {
        self.wanted.block.is_empty() && self.wanted.policy.is_none()
    }

    /// Keeps `key` from being taken back, if it still holds what an earlier render wrote.
    pub fn keep(&mut self, field: Field, key: &str, earlier: &Keys) {
        let entry = field.of(&self.holder).get(key);
        if let Some(written) = earlier.still_written(field, key, &entry) {
            let kept = WantedValue { value: written.value().to_owned().into(), source: entry.path().clone() };
            self.wanted.block.to_mut()[field].insert(key.to_owned().into(), kept);
        }
    }

    /// Keeps each key that the rules decline from being taken back.
    pub fn keep_declined(&mut self, earlier: &Keys) {
        for field in Field::BOTH {
            for key in self.wanted.declined(field).collect::<Vec<_>>() {
                self.keep(field, key, earlier);
            }
        }
    }
}

impl<'a> Wanted<'a> {
    pub(super) fn only(block: Cow<'a, Block<'a>>) -> Self {
        Self { block, policy: None }
    }

    pub(super) fn add_policy(&mut self, policy: Rc<Policy<'a>>, holder: &Cursor, earlier: &Keys) {
        let user_has = |field: Field, key: &str| {
            let map = field.of(holder);
            map.has(key) && earlier.users_value(field, key, &map.get(key)).is_some()
        };
        policy.lay_over(&mut self.block, user_has);
        self.policy = Some(policy);
    }

    /// The keys that the rules leave to Capsule.
    pub(super) fn declined(&self, field: Field) -> impl Iterator<Item = &'a str> {
        self.policy.iter().flat_map(move |policy| policy.declined[field].keys().copied())
    }
}
