//! Which workloads a binding selects.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::ambiguous::ambiguous;
use crate::functions::bind_services::binding::{Binding, ObjectRef};
use crate::functions::bind_services::codes;
use crate::kubernetes::NamespaceChoice;
use crate::{LabelIndex, Lookup, Outcome, Package, Problem, Resource};

/// The resources of one kind in one namespace.
#[derive(Default)]
struct Peers<'a> {
    members: Vec<&'a Resource<'a>>,
    labels: OnceCell<LabelIndex>,
}

/// The workloads that a binding selects or not, depending on a namespace that is not stated.
pub struct Undecided<'a> {
    pub workloads: Vec<&'a Resource<'a>>,
    pub warning: Problem,
}

pub struct Workloads<'a> {
    package: &'a Package<'a>,
    choice: NamespaceChoice<'a>,
    /// Only stubs may repeat, so a real workload is told apart by its index.
    names: Lookup<'a, Option<usize>>,
    /// By group and kind, then by namespace.
    peers: FxHashMap<(&'a str, &'a str), BTreeMap<&'a str, Peers<'a>>>,
}

impl<'a> Workloads<'a> {
    pub fn new(package: &'a Package<'a>) -> Self {
        Self { package, choice: NamespaceChoice::of(package), names: Lookup::new(package), peers: FxHashMap::default() }
    }

    /// The workloads of `binding`, stubs included.
    pub fn select(&mut self, binding: &Binding<'a>) -> Result<Vec<&'a Resource<'a>>, Problem> {
        let resource = binding.resource;
        if self.selects_everywhere(binding) {
            let namespaces: Vec<_> = self.peers_of(binding.workload).keys().copied().collect();
            let mut found = Vec::new();
            for namespace in namespaces {
                found.extend(self.select_in(namespace, binding)?);
            }
            return Ok(found);
        }
        let found = self.select_in(resource.namespace(), binding)?;
        // A binding that the user made local-config keeps its first namespace, but kustomize moves its workloads.
        match resource.written_namespace() {
            Some(moved) if found.is_empty() && moved != resource.namespace() => self.select_in(moved, binding),
            _ => Ok(found),
        }
    }

    /// What is in doubt because only one of `binding` and a workload states a namespace.
    pub fn undecided(&mut self, binding: &Binding<'a>) -> Option<Undecided<'a>> {
        if binding.is_deleted || self.selects_everywhere(binding) {
            return None;
        }
        let stated = binding.resource.known_namespace();
        let namespaces = match stated {
            Some(_) => vec!["default"],
            None => self.peers_of(binding.workload).keys().copied().collect(),
        };
        if stated.is_none() && !self.choice.may_try(namespaces.len()) {
            return Some(Undecided {
                workloads: Vec::new(),
                warning: NamespaceChoice::warning(binding.resource, None),
            });
        }
        let mut workloads = Vec::new();
        for namespace in namespaces {
            workloads.extend(self.select_in(namespace, binding).unwrap_or_default());
        }
        workloads.retain(|workload| workload.known_namespace().is_some() != stated.is_some());
        let warning = self.warning_unless_together(binding.resource, workloads.first()?)?;
        Some(Undecided { workloads, warning })
    }

    /// The warning that two resources may or may not share a namespace, since only one of them states it.
    pub fn warning_unless_together(&self, one: &Resource<'a>, other: &Resource<'a>) -> Option<Problem> {
        let (unstated, stated) = if one.known_namespace().is_none() { (one, other) } else { (other, one) };
        let namespace = stated.known_namespace()?;
        self.choice.decide(unstated, |choice| choice == namespace).err()
    }

    /// As [`select`](Self::select), but it reports why there are none, unless the binding is being deleted.
    pub fn select_and_report(&mut self, binding: &Binding<'a>, outcome: &Outcome) -> Vec<&'a Resource<'a>> {
        let problem = match self.select(binding) {
            Ok(selected) if !selected.is_empty() => return selected,
            _ if binding.is_deleted => return Vec::new(),
            Ok(_) if binding.selector.is_some() => self.nothing_selected(binding),
            Ok(_) => self.missing_workload(binding, outcome),
            Err(problem) => problem,
        };
        outcome.report(problem);
        Vec::new()
    }

    fn nothing_selected(&mut self, binding: &Binding<'a>) -> Problem {
        let kind = binding.workload.kind;
        let fix = match self.package.first_of_kind(kind) {
            Some(other) if self.peers_of(binding.workload).is_empty() => {
                format!("{other} has the apiVersion {}, so write that in `spec.workload`", other.api_version())
            }
            _ => format!("match the workload's own labels, not its pod template's, or {}", self.fix_for_absence()),
        };
        let message = format!("the selector matches no {kind} {}; {fix}", self.scope(binding));
        binding.resource.at(["spec", "workload", "selector"]).warning(codes::NOTHING_SELECTED, message)
    }

    fn missing_workload(&mut self, binding: &Binding<'a>, outcome: &Outcome) -> Problem {
        let ObjectRef { group, kind, name, .. } = binding.workload;
        let namespace = binding.resource.namespace();
        let searched = if self.selects_everywhere(binding) { None } else { Some(namespace) };
        let correction = if let Some(other) = self.package.in_another_group(group, kind, searched, name) {
            format!("{other}, so write that in `spec.workload`")
        } else {
            let peers = self.peers_of(binding.workload).get(namespace).map_or(&[][..], |peers| &peers.members);
            match outcome.suggest(name, peers.iter().map(|peer| peer.name()), 2) {
                Some(nearest) => format!("write {nearest:?}"),
                None => "correct the name".to_owned(),
            }
        };
        let (scope, fix) = (self.scope(binding), self.fix_for_absence());
        let message = format!("there is no {kind} {name:?} {scope}; {correction}, or {fix}");
        let field = binding.resource.at(["spec", "workload", "name"]);
        field.error(codes::MISSING_WORKLOAD, message).about_missing(kind, searched, name)
    }

    /// Where `binding` looks, such as `of apps in the namespace "shop"`.
    fn scope(&self, binding: &Binding) -> String {
        let group = binding.workload.group;
        let of_group = if group.is_empty() { String::new() } else { format!("of {group} ") };
        if self.selects_everywhere(binding) {
            format!("{of_group}in the package")
        } else {
            format!("{of_group}in the namespace {:?}", binding.resource.namespace())
        }
    }

    fn fix_for_absence(&self) -> &'static str {
        if self.package.is_partial() { "make kpt's selectors include the workload" } else { self.package.how_to_add() }
    }

    fn selects_everywhere(&self, binding: &Binding) -> bool {
        let is_config = self.package.config().is_some_and(|config| config.index() == binding.resource.index());
        is_config && binding.resource.known_namespace().is_none()
    }

    fn select_in(&mut self, namespace: &'a str, binding: &Binding<'a>) -> Result<Vec<&'a Resource<'a>>, Problem> {
        let Some(selector) = &binding.selector else {
            let ObjectRef { group, kind, name, .. } = binding.workload;
            let identity = |workload: &Resource| if workload.is_stub() { None } else { Some(workload.index()) };
            let found = self.names.get(group, kind, Some(namespace), name, identity);
            let found =
                found.map_err(|all| ambiguous(&binding.resource.at(["spec", "workload", "name"]), name, &all))?;
            return Ok(found.into_iter().map(|(workload, _)| workload).collect());
        };
        let Some(Peers { members, labels }) = self.peers_of(binding.workload).get(namespace) else {
            return Ok(Vec::new());
        };
        let own_labels = |member: &&Resource| member.at(["metadata", "labels"]).labels();
        let labels = labels.get_or_init(|| LabelIndex::new(members.iter().map(own_labels).collect()));
        Ok(labels.select(selector).into_iter().filter_map(|position| members.get(position).copied()).collect())
    }

    fn peers_of(&mut self, ObjectRef { group, kind, .. }: ObjectRef<'a>) -> &BTreeMap<&'a str, Peers<'a>> {
        self.peers.entry((group, kind)).or_insert_with(|| {
            let mut peers: BTreeMap<_, Peers> = BTreeMap::new();
            for member in self.package.of_kind(group, kind) {
                peers.entry(member.namespace()).or_default().members.push(member);
            }
            peers
        })
    }
}
