//! Security contexts, the host's namespaces, and what each operating system allows.

use super::all_containers;
use crate::apiserver::validate::Field;
use crate::apiserver::validate::rules::paths;
use crate::kubernetes::NameRule;

/// The fields of a pod's or a container's security context that Windows lacks.
const LINUX_ONLY: [&str; 16] = [
    "allowPrivilegeEscalation",
    "appArmorProfile",
    "capabilities",
    "fsGroup",
    "fsGroupChangePolicy",
    "privileged",
    "procMount",
    "readOnlyRootFilesystem",
    "runAsGroup",
    "runAsUser",
    "seLinuxChangePolicy",
    "seLinuxOptions",
    "seccompProfile",
    "supplementalGroups",
    "supplementalGroupsPolicy",
    "sysctls",
];

pub fn check_pod(pod: Field) {
    let context = pod.get("securityContext");
    if context.exists() {
        check_common(context, pod);
        check_id(context.get("fsGroup"));
        for group in context.get("supplementalGroups").items() {
            check_id(group);
        }
        context.get("seLinuxChangePolicy").check_written_one_of(&["Recursive", "MountOption"]);
        check_sysctls(context.get("sysctls"), pod);
    }
    let forbid_if_true = |key, place| {
        if pod.get(key).is_true() {
            pod.get(key).forbid(place);
        }
    };
    if pod.get("hostPID").is_true() {
        forbid_if_true("shareProcessNamespace", "with `hostPID`");
    }
    if pod.get("hostUsers").boolean() == Some(false) {
        forbid_if_true("hostPID", "with `hostUsers: false`");
        forbid_if_true("hostIPC", "with `hostUsers: false`");
        // From 1.35, a feature gate allows it.
        if !pod.version().is_at_least(35) {
            forbid_if_true("hostNetwork", "with `hostUsers: false`");
        }
        for container in all_containers(pod).filter(|_| pod.version().is_at_least(34)) {
            container.get("volumeDevices").forbid("with `hostUsers: false`");
        }
    }
    let system = pod.at(&["os", "name"]);
    system.check_one_of(&["linux", "windows"]);
    if system.text() == Some("windows") {
        forbid_if_true("hostPID", "on Windows");
        forbid_if_true("hostIPC", "on Windows");
        pod.get("hostUsers").forbid("on Windows");
        pod.get("shareProcessNamespace").forbid("on Windows");
    }
    check_host_process(pod);
}

pub fn check_container<'a>(context: Field<'a>, pod: Field<'a>) {
    if !context.exists() {
        return;
    }
    check_common(context, pod);
    let (proc_mount, host_users) = (context.get("procMount"), pod.get("hostUsers"));
    if proc_mount.text() == Some("Unmasked") && (host_users.is_absent() || host_users.is_true()) {
        proc_mount.invalid("is Unmasked, which needs `hostUsers: false` in the pod; add that, or remove this");
    }
    let escalation = context.get("allowPrivilegeEscalation");
    if escalation.boolean() == Some(false) {
        if context.get("privileged").is_true() {
            escalation.invalid("is false in a privileged container, which always allows it; remove one of the two");
        } else if context.at(&["capabilities", "add"]).items().any(|added| added.text() == Some("CAP_SYS_ADMIN")) {
            escalation.invalid("is false, yet CAP_SYS_ADMIN always allows it; remove one of the two");
        }
    }
}

/// What the security contexts of pods and containers share.
fn check_common<'a>(context: Field<'a>, pod: Field<'a>) {
    check_id(context.get("runAsUser"));
    check_id(context.get("runAsGroup"));
    if let Some(file) = check_profile(context.get("seccompProfile")) {
        if file.is_absent() {
            file.require();
        }
        paths::check_relative(file);
    }
    if let Some(name) = check_profile(context.get("appArmorProfile")) {
        name.require_text(|name| name.trim() == name && name.len() < 4096, "a profile's name, with no space around it");
    }

    let windows = context.get("windowsOptions");
    windows.get("gmsaCredentialSpecName").check_written_name(NameRule::Subdomain);
    if windows.get("gmsaCredentialSpec").exists() {
        windows.get("gmsaCredentialSpec").require();
    }
    if windows.get("runAsUserName").exists() {
        windows.get("runAsUserName").require_text(is_windows_user, "a Windows user, as `name` or `domain\\name`");
    }
    match pod.at(&["os", "name"]).text() {
        Some("linux") => windows.forbid("on Linux"),
        Some("windows") => {
            for key in LINUX_ONLY {
                context.get(key).forbid("on Windows");
            }
        }
        _ => {}
    }
}

fn check_id(id: Field) {
    id.check_between(0, i32::MAX.into());
}

/// Gives `localhostProfile`, if the profile's type needs one.
fn check_profile(profile: Field<'_>) -> Option<Field<'_>> {
    let local = profile.get("localhostProfile");
    if profile.get("type").text()? == "Localhost" {
        return Some(local);
    }
    if local.exists() {
        local.invalid("is not allowed unless `type` is Localhost; remove it");
    }
    None
}

fn is_windows_user(text: &str) -> bool {
    let (domain, user) = text.split_once('\\').unwrap_or(("", text));
    let is_blank = user.chars().all(|c| matches!(c, '.' | ' '));
    let has_odd_character = user.contains(|c| "\"/\\:;|=,+*?<>@[]".contains(c)) || text.contains(char::is_control);
    domain.len() < 256 && user.len() <= 104 && !is_blank && !has_odd_character
}

fn check_sysctls<'a>(sysctls: Field<'a>, pod: Field<'a>) {
    sysctls.check_unique("name");
    for name in sysctls.items().map(|sysctl| sysctl.get("name")) {
        let is_end = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
        let is_word = |word: &str| {
            word.starts_with(is_end)
                && word.ends_with(is_end)
                && word.chars().all(|c| is_end(c) || c == '-' || c == '_')
        };
        name.check_text(
            |name| name.len() <= 253 && name.split(['.', '/']).all(is_word),
            "a name like net.core.somaxconn",
        );

        let Some(dotted) = name.text().map(|name| name.replace('/', ".")) else { continue };
        let is_of_ipc = dotted.starts_with("fs.mqueue.")
            || matches!(
                dotted.strip_prefix("kernel."),
                Some(
                    "sem"
                        | "shm"
                        | "shmall"
                        | "shmmax"
                        | "shmmni"
                        | "shm_rmid_forced"
                        | "msg"
                        | "msgmax"
                        | "msgmnb"
                        | "msgmni"
                )
            );
        for (key, applies) in [("hostNetwork", dotted.starts_with("net.")), ("hostIPC", is_of_ipc)] {
            if applies && pod.get(key).is_true() {
                name.invalid(format_args!("is {dotted}, which with `{key}` would change the node; remove it"));
            }
        }
    }
}

/// A Windows pod's containers all run on the host, and on its network, or none does.
fn check_host_process(pod: Field) {
    const KEYS: &[&str] = &["securityContext", "windowsOptions", "hostProcess"];
    let of_pod = pod.at(KEYS);
    let (mut on_host, mut has_other) = (None, false);
    for own in all_containers(pod).map(|container| container.at(KEYS)) {
        if own.boolean().zip(of_pod.boolean()).is_some_and(|(own, of_pod)| own != of_pod) {
            return own.invalid("differs from the pod's; make the two agree");
        }
        let effective = if own.is_absent() { of_pod } else { own };
        has_other |= effective.is_off();
        on_host = on_host.or(effective.is_true().then_some(effective));
    }
    match on_host {
        Some(field) if has_other => field.invalid("is true for only some containers; set it for the whole pod"),
        Some(field) if pod.get("hostNetwork").is_off() => {
            field.invalid("needs `hostNetwork: true` in the pod; add that")
        }
        _ => {}
    }
}
