//! The mutating phase of one request.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;
use serde_json::Value as Json;

use super::notes::{Notes, Trouble};
use super::patch::{Fault, apply_configuration, json_patch};
use super::policy::{Binding, Mutation};
use super::request::{Request, object_to_cel};
use super::runs::{Run, RunId, Server};
use crate::apiserver::decode;
use crate::cel;

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    ByName,
    Reversed,
}

/// The server makes a second pass if the first has changed the object.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    First,
    Second,
}

pub struct Mutated<'a> {
    pub view: Json,
    /// The binding of each run that changed the view.
    pub changed_by: Vec<&'a Binding<'a>>,
    /// How many runs matched.
    pub run_count: usize,
    pub notes: Notes<'a>,
}

/// A view, and its form for expressions once one has asked for that.
struct Object {
    view: Json,
    value: OnceCell<cel::Value>,
}

impl Object {
    fn new(view: Json) -> Self {
        Self { view, value: OnceCell::new() }
    }

    fn value(&self) -> &cel::Value {
        self.value.get_or_init(|| object_to_cel(&self.view))
    }
}

impl<'a> Server<'a> {
    pub fn mutate(&self, request: &Request<'a>, view: Json, order: Order) -> Mutated<'a> {
        let mut phase = Phase {
            server: self,
            request,
            request_value: OnceCell::new(),
            order,
            object: Object::new(view),
            changed_by: Vec::new(),
            reinvoked: FxHashSet::default(),
            notes: Notes::default(),
        };
        let run_count = phase.pass(Pass::First);
        if !phase.changed_by.is_empty() && !phase.notes.has_failure() {
            // The server's own plugins run again too, so a new container gets its token and its default limits.
            self.cluster.run_plugins(request, &mut phase.object.view);
            phase.object.value.take();
            phase.pass(Pass::Second);
        }
        Mutated { view: phase.object.view, changed_by: phase.changed_by, run_count, notes: phase.notes }
    }
}

/// The mutating phase as far as it has come.
struct Phase<'p, 'a> {
    server: &'p Server<'a>,
    request: &'p Request<'a>,
    request_value: OnceCell<cel::Value>,
    order: Order,
    object: Object,
    changed_by: Vec<&'a Binding<'a>>,
    /// The runs of the first pass that take place in the second too.
    reinvoked: FxHashSet<RunId>,
    notes: Notes<'a>,
}

impl<'a> Phase<'_, 'a> {
    /// Returns how many runs matched.
    fn pass(&mut self, pass: Pass) -> usize {
        let server = self.server;
        let mut runs = server.runs(&server.bindings.mutating, self.request, &self.object.view, &mut self.notes);
        if self.order == Order::Reversed {
            runs.reverse();
        }
        for run in &mut runs {
            let request = self.request_value.get_or_init(|| self.request.to_cel(server.options)).clone();
            // The server tries every run's conditions in both passes, so any of them can fail in the second.
            let has_conditions = !run.binding.policy.conditions.is_empty();
            if has_conditions && !run.meets_conditions(self.object.value(), &request, &mut self.notes) {
                continue;
            }
            if pass == Pass::First && run.binding.policy.is_reinvoked {
                self.reinvoked.insert(run.id());
            }
            if pass == Pass::First || self.reinvoked.contains(&run.id()) {
                self.carry_out(run, &request);
            }
        }
        runs.len()
    }

    /// A run of which any part is unknown changes nothing.
    fn carry_out(&mut self, run: &Run<'a>, request: &cel::Value) {
        let mut latest: Option<Object> = None;
        let mut failures = Vec::new();
        for (index, mutation) in run.binding.policy.mutations.iter().enumerate() {
            let object = latest.as_ref().unwrap_or(&self.object);
            match self.patch(object, run, request, mutation, &format!("mutations[{index}]")) {
                Ok(view) if view == object.view => {}
                Ok(view) => latest = Some(Object::new(view)),
                Err(unknown @ Trouble::Unknown(_)) => return run.note(&mut self.notes, unknown),
                Err(failure) => failures.push(failure),
            }
        }
        for failure in failures {
            run.note(&mut self.notes, failure);
        }
        let Some(changed) = latest.filter(|latest| latest.view != self.object.view) else { return };
        match &run.doubt {
            Some(what) => run.note(&mut self.notes, Trouble::Unknown(what.clone())),
            None => {
                self.object = changed;
                self.changed_by.push(run.binding);
            }
        }
    }

    /// The view after one mutation, which a message calls `name`.
    fn patch(
        &self,
        object: &Object,
        run: &Run,
        request: &cel::Value,
        mutation: &Mutation,
        name: &str,
    ) -> Result<Json, Trouble> {
        let schema = self.request.schema;
        let inputs = run.inputs(object.value(), request);
        let evaluation = run.evaluation(&inputs);
        let describe = |fault: Fault| {
            let place = if run.reads_secret { "a field" } else { &fault.place };
            format!("the patch of {name} does not apply: {place} {}", fault.complaint)
        };
        let patched = match mutation {
            Mutation::ApplyConfiguration(expression) => {
                let patch = evaluation.apply_configuration(expression).map_err(|failure| Trouble::of(name, failure))?;
                apply_configuration::apply(&object.view, patch, schema).map_err(describe).map_err(Trouble::Failed)?
            }
            Mutation::JsonPatch(expression) => {
                let operations = evaluation.json_patch(expression).map_err(|failure| Trouble::of(name, failure))?;
                let patched =
                    json_patch::apply(&object.view, &operations).map_err(describe).map_err(Trouble::Failed)?;
                if let Some(fault) = json_patch::new_misfit(&object.view, &patched, schema) {
                    return Err(Trouble::Undecodable(describe(fault)));
                }
                patched
            }
        };
        Ok(if patched == object.view { patched } else { decode::decode(&patched, schema) })
    }
}
