//! Deciding what to write: only an edit that the cluster would then admit unchanged, in any order of its policies.

use serde_json::Value as Json;

use super::edit;
use super::mutate::{Mutated, Order};
use super::notes::{Notes, Objection};
use super::plugins;
use super::policy::Binding;
use super::request::Request;
use super::runs::Server;
use super::template::TEMPLATE_FIELDS;
use crate::apiserver::json::copy_field;

/// `kubectl apply` keeps a copy of a resource here, a Secret's data included.
pub const LAST_APPLIED: [&str; 3] = ["metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration"];
const IDENTITY: [&[&str]; 4] = [&["apiVersion"], &["kind"], &["metadata", "name"], &["metadata", "namespace"]];

/// Where a request's edit would go.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Resource,
    /// It has only a Pod's labels, annotations and spec.
    Template,
    /// The request is only judged.
    Nowhere,
}

pub struct Settled<'a> {
    /// What to write, if that is a change.
    pub edited: Option<Json>,
    /// What the validating policies will see.
    pub view: Json,
    pub changed_by: Vec<&'a Binding<'a>>,
    /// Whether the whole change is left to the cluster.
    pub is_left: bool,
    pub notes: Notes<'a>,
}

impl<'a> Server<'a> {
    pub fn settle(&self, request: &Request<'a>, written: &Json, target: Target) -> Settled<'a> {
        let mut mutated = self.mutate(request, self.cluster.view(request, written), Order::ByName);
        let (mut edited, mut is_left) = (None, false);
        if !mutated.changed_by.is_empty() && !mutated.notes.has_failure() && target != Target::Nowhere {
            match self.edit(request, written, target, &mut mutated) {
                Ok(result) if result == *written => {}
                Ok(result) => edited = Some(result),
                Err(objection) => {
                    mutated.notes.objections.push(objection);
                    is_left = true;
                }
            }
        }
        Settled { edited, view: mutated.view, changed_by: mutated.changed_by, is_left, notes: mutated.notes }
    }

    /// Mutates a resource that has been edited. `Err` has the bindings that would edit it further, or fail on it.
    pub fn confirm(&self, request: &Request<'a>, written: &Json) -> Result<Mutated<'a>, Vec<&'a Binding<'a>>> {
        let before = self.cluster.view(request, written);
        let mutated = self.mutate(request, before.clone(), Order::ByName);
        let mut after = mutated.view.clone();
        hold_back(request, Target::Resource, &before, &mut after);
        if after == before && !mutated.notes.has_failure() { Ok(mutated) } else { Err(mutated.involved()) }
    }

    /// `written` with the changes that `mutated` has, if the cluster would admit that unchanged.
    fn edit(
        &self,
        request: &Request<'a>,
        written: &Json,
        target: Target,
        mutated: &mut Mutated<'a>,
    ) -> Result<Json, Objection<'a>> {
        // What the server's plugins add is never written, so it is not compared.
        let comparable = |mut view: Json| {
            if request.is("", "Pod") {
                plugins::remove_entries(&mut view, written);
            }
            view
        };
        let view_of = |written: &Json| comparable(self.cluster.view(request, written));
        let unmutated = self.cluster.view(request, written);
        let after = comparable(mutated.view.clone());

        if mutated.run_count > 1 {
            let reversed = self.mutate(request, unmutated.clone(), Order::Reversed);
            let involved = [mutated.involved(), reversed.involved()].concat();
            if reversed.notes.has_failure() || !are_equal_in_any_order(&comparable(reversed.view), &after) {
                return Err(Objection::Order(involved));
            }
        }

        let (before, mut wanted) = (comparable(unmutated), after.clone());
        let unwritten = hold_back(request, target, &before, &mut wanted);
        let Some(edited) = edit::smallest(written, &before, &wanted, request.schema, view_of) else {
            return Err(Objection::Unwritten {
                by: mutated.involved(),
                what: "it in a way that no manifest can state",
            });
        };
        if edited != *written {
            let again = self.mutate(request, self.cluster.view(request, &edited), Order::ByName);
            if again.notes.has_failure() || comparable(again.view.clone()) != after {
                let repeating = again.involved();
                return Err(Objection::Again(if repeating.is_empty() { mutated.involved() } else { repeating }));
            }
            // It is our output that the cluster will judge.
            mutated.view = again.view;
            mutated.notes.unknowns.extend(again.notes.unknowns);
        }
        if let Some(what) = unwritten {
            mutated.notes.objections.push(Objection::Unwritten { by: mutated.involved(), what });
        }
        Ok(edited)
    }
}

impl<'a> Mutated<'a> {
    /// The bindings that changed the view, or failed on it.
    fn involved(&self) -> Vec<&'a Binding<'a>> {
        self.changed_by.iter().copied().chain(self.notes.failed_bindings()).collect()
    }
}

/// Takes the changes that are never written out of `after`, and names one that the user should hear of.
fn hold_back(request: &Request, target: Target, before: &Json, after: &mut Json) -> Option<&'static str> {
    // The server discards it.
    copy_field(before, after, &["status"]);
    if target == Target::Template {
        let mut pod = before.clone();
        for keys in TEMPLATE_FIELDS {
            copy_field(after, &mut pod, keys);
        }
        *after = pod;
    }
    let mut unwritten = None;
    for keys in IDENTITY {
        if copy_field(before, after, keys) {
            unwritten = Some("its kind, name or namespace");
        }
    }
    if request.is("", "Secret") {
        for keys in [&["data"][..], &LAST_APPLIED] {
            if copy_field(before, after, keys) {
                unwritten = Some("the Secret's data");
            }
        }
    }
    unwritten
}

/// Whether two views differ at most in the order of their lists' entries.
fn are_equal_in_any_order(one: &Json, other: &Json) -> bool {
    let sorted = |view: &Json| {
        let mut view = view.clone();
        view.sort_all_objects();
        sort_lists(&mut view);
        view
    };
    one == other || sorted(one) == sorted(other)
}

fn sort_lists(value: &mut Json) {
    match value {
        Json::Object(fields) => fields.values_mut().for_each(sort_lists),
        Json::Array(entries) => {
            entries.iter_mut().for_each(sort_lists);
            entries.sort_by_cached_key(Json::to_string);
        }
        _ => {}
    }
}
