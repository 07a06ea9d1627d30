//! The requests and limits of the Pod that the API server makes from a template.

use crate::resource::{Cursor, Problem};

use super::limit_range::ContainerDefaults;
use super::requirements::{Requirements, ResourceQuantities, Side, fill_in};
use super::{KubernetesVersion, Quantity};

#[derive(Clone, Copy, PartialEq)]
pub enum ContainerRole {
    /// An entry of `containers`.
    Main,
    /// An init container that keeps running.
    Sidecar,
    /// An init container that ends before the next starts.
    Init,
}

pub struct PodContainer<'a> {
    pub cursor: Cursor<'a>,
    pub role: ContainerRole,
    pub resources: Requirements<'a>,
}

#[derive(Default)]
pub struct Pod<'a> {
    /// The init containers, and then the others.
    pub containers: Vec<PodContainer<'a>>,
    /// `spec.resources`.
    pub pod_level: Requirements<'a>,
    has_pod_level_field: bool,
}

impl<'a> Pod<'a> {
    /// The Pod of a template's `spec`, once the server has decoded it and the LimitRanges have filled it in.
    pub fn of(
        spec: &Cursor<'a>,
        defaults: &ContainerDefaults<'a>,
        version: KubernetesVersion,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let mut containers = Vec::new();
        for key in ["initContainers", "containers"] {
            let list = spec.get(key);
            problems.extend(list.list().err());
            for cursor in list.items() {
                let role = match key {
                    "containers" => ContainerRole::Main,
                    _ if cursor.str_at("restartPolicy") == Some("Always") => ContainerRole::Sidecar,
                    _ => ContainerRole::Init,
                };
                problems.extend(cursor.get("restartPolicy").string().err());
                let mut resources = Requirements::read(&cursor.get("resources"), problems);
                fill_in(&mut resources.requests, &resources.limits);
                containers.push(PodContainer { cursor, role, resources });
            }
        }
        let mut pod = Self { containers, ..Self::default() };
        // An earlier server drops the field.
        if version.is_at_least(34) {
            pod.pod_level = Requirements::read(&spec.get("resources"), problems);
            pod.has_pod_level_field = spec.get("resources").exists();
        }
        if !version.is_at_least(37) {
            pod.fill_in_pod_level(version);
        }
        for container in &mut pod.containers {
            for side in Side::BOTH {
                fill_in(container.resources.side_mut(side), defaults.first.side(side));
            }
        }
        if version.is_at_least(37) {
            pod.fill_in_pod_level(version);
        }
        pod
    }

    /// Whether it asks for no CPU and no memory, which makes its quality of service `BestEffort`.
    pub fn is_best_effort(&self) -> bool {
        let asks_for_nothing = |resources: &Requirements| {
            let mut all = Side::BOTH.iter().flat_map(|&side| resources.side(side));
            all.all(|(&resource, value)| !matches!(resource, "cpu" | "memory") || value.amount == Quantity::ZERO)
        };
        // Even an empty map there hides the containers from the server.
        if self.has_pod_level_field {
            asks_for_nothing(&self.pod_level)
        } else {
            self.containers.iter().all(|container| asks_for_nothing(&container.resources))
        }
    }

    /// The most that the containers need at one time. What no container has is absent.
    pub fn sum(&self, side: Side) -> ResourceQuantities<'a> {
        let mut running = ResourceQuantities::new();
        let mut init_peaks = Vec::new();
        for container in &self.containers {
            for (&name, own) in container.resources.side(side) {
                if container.role == ContainerRole::Init {
                    init_peaks
                        .push((name, running.get(name).map_or_else(|| own.clone(), |sidecars| own.plus(sidecars))));
                } else {
                    running.entry(name).and_modify(|sum| *sum = sum.plus(own)).or_insert_with(|| own.clone());
                }
            }
        }
        for (name, peak) in init_peaks {
            if running.get(name).is_none_or(|sum| sum.amount < peak.amount) {
                running.insert(name, peak);
            }
        }
        running
    }

    /// What the whole pod requests and is limited to: the pod-level value, or else the sum.
    pub fn total(&self) -> Requirements<'a> {
        let mut total = self.pod_level.clone();
        for side in Side::BOTH {
            fill_in(total.side_mut(side), &self.sum(side));
        }
        total
    }

    /// Before 1.37 the server does this as it decodes the Pod, when the sums have no LimitRange's default yet.
    fn fill_in_pod_level(&mut self, version: KubernetesVersion) {
        if self.pod_level.is_empty() {
            return;
        }
        let mut huge_pages = self.sum(Side::Limit);
        huge_pages.retain(|name, _| name.starts_with("hugepages-") && !self.pod_level.requests.contains_key(name));
        fill_in(&mut self.pod_level.limits, &huge_pages);
        if !self.pod_level.limits.is_empty() || version.is_at_least(37) {
            let mut requests = self.sum(Side::Request);
            requests.retain(|name, _| matches!(*name, "cpu" | "memory"));
            fill_in(&mut self.pod_level.requests, &requests);
            fill_in(&mut self.pod_level.requests, &self.pod_level.limits);
        }
        if version.is_at_least(37) {
            self.fill_in_pod_limits();
        }
    }

    /// Where every container has a limit, the pod's is their sum, or its own request if that is more.
    fn fill_in_pod_limits(&mut self) {
        for (name, sum) in self.sum(Side::Limit) {
            if let Some(request) = self.pod_level.requests.get(name)
                && self.containers.iter().all(|container| container.resources.limits.contains_key(name))
            {
                let limit = if request.amount > sum.amount { request.clone() } else { sum };
                self.pod_level.limits.entry(name).or_insert(limit);
            }
        }
    }
}
