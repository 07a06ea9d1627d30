//! Containers: their names, ports and restart policies.

use rustc_hash::FxHashMap;

use super::volumes::Volumes;
use super::{all_containers, env, mounts, probes, resources, security};
use crate::apiserver::validate::{Field, Seen};
use crate::kubernetes::NameRule;

pub fn check<'a>(pod: Field<'a>, volumes: &Volumes<'a>) {
    let is_on_host = pod.get("hostNetwork").is_true();
    let (mut names, claims) = (Seen::default(), pod.get("resourceClaims").texts_at("name"));
    for container in all_containers(pod) {
        container.get("name").check_name(NameRule::Label);
        names.check_text(container.get("name"));
        container.get("image").require();
        check_ports(container.get("ports"), is_on_host);
        env::check(container);
        mounts::check(container, volumes);
        resources::check_container(container, pod, claims.as_ref());
        security::check_container(container.get("securityContext"), pod);
    }

    let mut host_ports = Seen::default();
    for container in pod.get("containers").items() {
        check_host_ports(container, is_on_host, &mut host_ports);
        probes::check(container, pod);
        let restart = container.get("restartPolicy");
        match pod.version().minor {
            ..=33 => restart.forbid("except in an init container"),
            // It is ignored there, unless a feature gate is on.
            34 => {}
            _ => restart.check_written_one_of(&["Always", "Never", "OnFailure"]),
        }
    }
    for container in pod.get("initContainers").items() {
        // They run one at a time.
        check_host_ports(container, is_on_host, &mut Seen::default());
        check_init_container(container, pod);
    }
    warn_of_shared_ports(pod);
}

/// Containers that run together share one network.
fn warn_of_shared_ports(pod: Field) {
    let sidecars = pod.get("initContainers").items().filter(|it| it.get("restartPolicy").text() == Some("Always"));
    let (mut numbers, mut names) = (FxHashMap::default(), FxHashMap::default());
    for (index, container) in sidecars.chain(pod.get("containers").items()).enumerate() {
        for port in container.get("ports").items() {
            let (number, name) = (port.get("containerPort"), port.get("name"));
            let identity = number.integer().zip(port.get("protocol").text_or("TCP"));
            let repeated = if identity.is_some_and(|it| *numbers.entry(it).or_insert(index) != index) {
                number
            } else if name.is_set() && *names.entry(name.text()).or_insert(index) != index {
                name
            } else {
                continue;
            };
            repeated.warn(format_args!("is {} in another container of the pod too; change one", repeated.shown()));
        }
    }
}

fn check_init_container<'a>(container: Field<'a>, pod: Field<'a>) {
    let restart = container.get("restartPolicy");
    restart.check_written_one_of(if pod.version().is_at_least(35) {
        &["Always", "Never", "OnFailure"]
    } else {
        &["Always"]
    });
    match restart.text_or("") {
        Some("Always") => probes::check(container, pod),
        Some(_) => {
            for key in ["lifecycle", "livenessProbe", "readinessProbe", "startupProbe"] {
                container.get(key).forbid("in an init container without `restartPolicy: Always`");
            }
        }
        None => {}
    }
}

fn check_ports(ports: Field, is_on_host: bool) {
    ports.check_unique("name");
    for port in ports.items() {
        port.get("name").check_name(NameRule::PortName);
        port.get("containerPort").check_port();
        port.get("hostPort").check_optional_port();
        if port.get("hostIP").is_set() && port.get("hostPort").is_absent() && !is_on_host {
            port.get("hostIP").warn("has no effect without a `hostPort`; add one, or remove it");
        }
    }
}

/// On the host's network, each port is a host port.
fn check_host_ports<'a>(container: Field<'a>, is_on_host: bool, taken: &mut Seen<(i64, &'a str, &'a str)>) {
    for port in container.get("ports").items() {
        let mut field = port.get("hostPort");
        if is_on_host {
            let own = port.get("containerPort");
            match (field.integer_or(0), own.integer()) {
                (Some(0), _) => field = own,
                (Some(host), Some(own)) if host != own => {
                    field.expected(format_args!("{own}, since with `hostNetwork` it is the `containerPort`"));
                }
                _ => {}
            }
        }
        if let Some(number @ 1..) = field.integer()
            && let (Some(protocol), Some(address)) =
                (port.get("protocol").text_or("TCP"), port.get("hostIP").text_or(""))
        {
            taken.check((number, protocol, address), field);
        }
    }
}
