//! The Pod Security Standards. A new release adds a row to `CHECKS`, or a name to one of the lists.

use crate::resource::{Cursor, Problem};

use super::inspection::{Inspection, Part, Violation};
use super::policy::Level;
use crate::kubernetes::KubernetesVersion;

type Find = for<'a> fn(&Inspection<'a>, &mut Vec<Violation<'a>>) -> Result<(), Problem>;

pub struct Check {
    pub name: &'static str,
    pub level: Level,
    pub since: KubernetesVersion,
    pub spared: Spared,
    replaces: Option<&'static str>,
    pub find: Find,
    pub fix: &'static str,
}

/// The pods that a check passes over, in the releases that know of them.
#[derive(Clone, Copy)]
pub enum Spared {
    None,
    Windows,
    UserNamespaces,
}

impl Check {
    /// Of the checks of one subject that apply to a pod, the last stands for all.
    pub fn subject(&self) -> &'static str {
        self.replaces.unwrap_or(self.name)
    }

    const fn since(self, minor: u32) -> Self {
        Self { since: KubernetesVersion::new(minor), ..self }
    }

    const fn sparing(self, spared: Spared) -> Self {
        Self { spared, ..self }
    }

    const fn replacing(self, name: &'static str) -> Self {
        Self { replaces: Some(name), ..self }
    }
}

const fn baseline(name: &'static str, find: Find, fix: &'static str) -> Check {
    Check {
        name,
        level: Level::Baseline,
        since: KubernetesVersion::new(0),
        spared: Spared::None,
        replaces: None,
        find,
        fix,
    }
}

const fn restricted(name: &'static str, find: Find, fix: &'static str) -> Check {
    Check { level: Level::Restricted, ..baseline(name, find, fix) }
}

#[rustfmt::skip]
pub static CHECKS: &[Check] = &[
    baseline("hostNamespaces", host_namespaces, "remove hostNetwork, hostPID and hostIPC"),
    baseline("hostPorts", host_ports, "use a Service in place of a port on the host"),
    baseline("hostProbesAndHostLifecycle", probe_hosts, "remove `host`").since(34),
    baseline("hostPathVolumes", host_paths, "use an emptyDir or a claim"),
    baseline("privileged", privileged, "remove `privileged`"),
    baseline("windowsHostProcess", host_process, "remove `hostProcess`"),
    baseline("capabilities", baseline_capabilities, "add none beyond the runtime's default ones"),
    baseline("appArmorProfile", app_armor, "use the runtime's default profile, or a localhost one"),
    baseline("seccompProfile", seccomp_types, "set seccompProfile.type to RuntimeDefault or Localhost").since(19),
    baseline("seLinuxOptions", se_linux, "set no user or role, and no type but one such as container_t"),
    baseline("procMount", proc_mount, "remove `procMount`").sparing(Spared::UserNamespaces),
    baseline("sysctls", sysctls, "set only the sysctls that this version holds safe"),

    restricted("restrictedVolumes", volume_sources, "mount it through a claim").replacing("hostPathVolumes"),
    restricted("capabilities", restricted_capabilities, "set capabilities.drop to [ALL], and add only NET_BIND_SERVICE")
        .since(22).sparing(Spared::Windows),
    restricted("seccompProfile", seccomp_everywhere, "set the pod's seccompProfile.type to RuntimeDefault")
        .since(19).sparing(Spared::Windows),
    restricted("procMount", proc_mount, "remove `procMount`"),
    restricted("allowPrivilegeEscalation", privilege_escalation, "set it to false in each container's securityContext")
        .since(8).sparing(Spared::Windows),
    restricted("runAsNonRoot", run_as_non_root, "set it to true in the pod's securityContext, and to false nowhere")
        .sparing(Spared::UserNamespaces),
    restricted("runAsUser", run_as_root, "run as another user").since(23).sparing(Spared::UserNamespaces),
];

#[rustfmt::skip]
const DEFAULT_CAPABILITIES: &[&str] = &[
    "AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE", "SETFCAP",
    "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT",
];

#[rustfmt::skip]
const VOLUME_SOURCES: &[&str] = &[
    "configMap", "csi", "downwardAPI", "emptyDir", "ephemeral", "image", "persistentVolumeClaim", "projected", "secret",
];

/// Names, each with the first release that allows it.
type Allowed = &'static [(&'static str, u32)];

const SE_LINUX_TYPES: Allowed =
    &[("", 0), ("container_t", 0), ("container_init_t", 0), ("container_kvm_t", 0), ("container_engine_t", 31)];

const SAFE_SYSCTLS: Allowed = &[
    ("kernel.shm_rmid_forced", 0),
    ("net.ipv4.ip_local_port_range", 0),
    ("net.ipv4.ip_unprivileged_port_start", 0),
    ("net.ipv4.ping_group_range", 0),
    ("net.ipv4.tcp_syncookies", 0),
    ("net.ipv4.ip_local_reserved_ports", 27),
    ("net.ipv4.tcp_fin_timeout", 29),
    ("net.ipv4.tcp_keepalive_intvl", 29),
    ("net.ipv4.tcp_keepalive_probes", 29),
    ("net.ipv4.tcp_keepalive_time", 29),
    ("net.ipv4.tcp_rmem", 32),
    ("net.ipv4.tcp_wmem", 32),
    ("net.ipv4.tcp_notsent_lowat", 37),
    ("net.ipv4.tcp_slow_start_after_idle", 37),
];

fn is_allowed(allowed: Allowed, name: &str, version: KubernetesVersion) -> bool {
    allowed.iter().any(|&(own, since)| own == name && KubernetesVersion::new(since) <= version)
}

fn flag(field: &Cursor) -> Result<Option<bool>, Problem> {
    field.parse()
}

fn text<'a>(field: &Cursor<'a>) -> Result<&'a str, Problem> {
    Ok(field.string()?.unwrap_or_default())
}

/// Finds each of `parts` in whose security context `is_wrong` holds for the field at `keys`.
fn in_contexts<'a: 'p, 'p>(
    parts: impl IntoIterator<Item = &'p Part<'a>>,
    keys: &[&str],
    violations: &mut Vec<Violation<'a>>,
    is_wrong: impl Fn(&Cursor<'a>) -> Result<bool, Problem>,
) -> Result<(), Problem> {
    for part in parts {
        let field = part.security_context.at(keys);
        if is_wrong(&field)? {
            violations.push(part.violation(field));
        }
    }
    Ok(())
}

fn host_namespaces<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    for field in ["hostNetwork", "hostPID", "hostIPC"].map(|key| it.spec.get(key)) {
        if flag(&field)? == Some(true) {
            violations.push(it.pod.violation(field));
        }
    }
    Ok(())
}

fn host_ports<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    let is_on_host = flag(&it.spec.get("hostNetwork"))? == Some(true);
    for container in &it.containers {
        for port in container.cursor.get("ports").list()?.items() {
            let host_port = port.get("hostPort");
            if host_port.integer()?.unwrap_or(0) != 0 {
                violations.push(container.violation(host_port));
            } else if is_on_host {
                violations.push(container.violation_as(port.get("containerPort"), "has a port on the host's network"));
            }
        }
    }
    Ok(())
}

fn probe_hosts<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    let handlers: [&[&str]; 5] = [
        &["livenessProbe"],
        &["readinessProbe"],
        &["startupProbe"],
        &["lifecycle", "postStart"],
        &["lifecycle", "preStop"],
    ];
    for container in &it.containers {
        for handler in handlers.map(|keys| container.cursor.at(keys)) {
            if !handler.map()?.exists() {
                continue;
            }
            for host in ["httpGet", "tcpSocket"].map(|action| handler.at([action, "host"])) {
                if !text(&host)?.is_empty() {
                    violations.push(container.violation(host));
                }
            }
        }
    }
    Ok(())
}

fn host_paths<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    sources_but(|source| source != "hostPath", it, violations)
}

fn volume_sources<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    sources_but(|source| VOLUME_SOURCES.contains(&source), it, violations)
}

fn sources_but<'a>(
    is_fine: fn(&str) -> bool,
    it: &Inspection<'a>,
    violations: &mut Vec<Violation<'a>>,
) -> Result<(), Problem> {
    for volume in &it.volumes {
        for (key, source) in volume.cursor.map()?.entries() {
            if key != "name" && source.exists() && !is_fine(key) {
                violations.push(volume.violation(source));
            }
        }
    }
    Ok(())
}

fn privileged<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    in_contexts(&it.containers, &["privileged"], violations, |field| Ok(flag(field)? == Some(true)))
}

fn host_process<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    in_contexts(it.pod_and_containers(), &["windowsOptions", "hostProcess"], violations, |field| {
        Ok(flag(field)? == Some(true))
    })
}

fn baseline_capabilities<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    it.containers.iter().try_for_each(|container| added_beyond(DEFAULT_CAPABILITIES, container, violations))
}

fn restricted_capabilities<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    for container in &it.containers {
        added_beyond(&["NET_BIND_SERVICE"], container, violations)?;
        let dropped = container.security_context.at(["capabilities", "drop"]);
        if !dropped.list()?.items().any(|capability| capability.as_str() == Some("ALL")) {
            violations.push(container.violation_as(dropped, "does not drop ALL"));
        }
    }
    Ok(())
}

fn added_beyond<'a>(
    allowed: &[&str],
    container: &Part<'a>,
    violations: &mut Vec<Violation<'a>>,
) -> Result<(), Problem> {
    for field in container.security_context.at(["capabilities", "add"]).list()?.items() {
        let capability = text(&field)?;
        if !allowed.contains(&capability) {
            violations.push(container.violation_as(field, &format!("adds {capability}")));
        }
    }
    Ok(())
}

fn app_armor<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    unconfined("appArmorProfile", it, violations)?;
    for (key, field) in it.annotations.map()?.entries() {
        if key.starts_with("container.apparmor.security.beta.kubernetes.io/") {
            let profile = text(&field)?;
            if !matches!(profile, "" | "runtime/default") && !profile.starts_with("localhost/") {
                violations.push(it.pod.violation(field));
            }
        }
    }
    Ok(())
}

/// The seccomp annotations, which levels before 1.19 check, are not read: they have had no effect since 1.27.
fn seccomp_types<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    unconfined("seccompProfile", it, violations)
}

fn seccomp_everywhere<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    seccomp_types(it, violations)?;
    if !it.pod.security_context.get("seccompProfile").exists() {
        for container in &it.containers {
            let profile = container.security_context.get("seccompProfile");
            if !profile.exists() {
                violations.push(container.violation_as(profile.get("type"), "has no seccompProfile"));
            }
        }
    }
    Ok(())
}

fn unconfined<'a>(key: &str, it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    for part in it.pod_and_containers() {
        let profile = part.security_context.get(key);
        if profile.map()?.exists() && !matches!(text(&profile.get("type"))?, "RuntimeDefault" | "Localhost") {
            violations.push(part.violation(profile.get("type")));
        }
    }
    Ok(())
}

fn se_linux<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    let is_wrong_type = |field: &Cursor| Ok(!is_allowed(SE_LINUX_TYPES, text(field)?, it.version));
    in_contexts(it.pod_and_containers(), &["seLinuxOptions", "type"], violations, is_wrong_type)?;
    for key in ["user", "role"] {
        in_contexts(it.pod_and_containers(), &["seLinuxOptions", key], violations, |field| {
            Ok(!text(field)?.is_empty())
        })?;
    }
    Ok(())
}

fn proc_mount<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    in_contexts(&it.containers, &["procMount"], violations, |field| {
        Ok(field.string()?.is_some_and(|mount| mount != "Default"))
    })
}

fn sysctls<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    for sysctl in it.pod.security_context.get("sysctls").list()?.items() {
        let field = sysctl.get("name");
        let name = text(&field)?;
        if !is_allowed(SAFE_SYSCTLS, name, it.version) {
            violations.push(it.pod.violation_as(field, &format!("sets {name}")));
        }
    }
    Ok(())
}

fn privilege_escalation<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    in_contexts(&it.containers, &["allowPrivilegeEscalation"], violations, |field| Ok(flag(field)? != Some(false)))
}

fn run_as_non_root<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    in_contexts(it.pod_and_containers(), &["runAsNonRoot"], violations, |field| Ok(flag(field)? == Some(false)))?;
    if it.pod.security_context.get("runAsNonRoot").exists() {
        return Ok(());
    }
    in_contexts(&it.containers, &["runAsNonRoot"], violations, |field| Ok(!field.exists()))
}

fn run_as_root<'a>(it: &Inspection<'a>, violations: &mut Vec<Violation<'a>>) -> Result<(), Problem> {
    in_contexts(it.pod_and_containers(), &["runAsUser"], violations, |field| Ok(field.integer()? == Some(0)))
}
