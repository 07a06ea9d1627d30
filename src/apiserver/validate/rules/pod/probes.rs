//! A container's probes and lifecycle hooks.

use crate::apiserver::validate::Field;

const NUMBERS: [&str; 5] =
    ["initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold"];

pub fn check<'a>(container: Field<'a>, pod: Field<'a>) {
    for key in ["livenessProbe", "readinessProbe", "startupProbe"] {
        let probe = container.get(key);
        if !probe.exists() {
            continue;
        }
        check_handler(probe, &["exec", "httpGet", "tcpSocket", "grpc"]);
        for number in NUMBERS {
            probe.get(number).check_at_least(0);
        }
        let (grace, successes) = (probe.get("terminationGracePeriodSeconds"), probe.get("successThreshold"));
        if key == "readinessProbe" {
            grace.forbid("in a readiness probe, which stops no container");
        } else {
            grace.check_at_least(1);
            if successes.integer() > Some(1) {
                successes.expected("1, since only a readiness probe can wait for more");
            }
        }
    }
    for key in ["postStart", "preStop"] {
        let hook = container.at(&["lifecycle", key]);
        if hook.exists() {
            check_handler(hook, &["exec", "httpGet", "tcpSocket", "sleep"]);
            check_sleep(hook.at(&["sleep", "seconds"]), pod);
        }
    }
}

fn check_handler(handler: Field, actions: &[&str]) {
    handler.require_exactly_one(actions);
    for (key, action) in handler.entries().filter(|(_, action)| action.exists()) {
        match key {
            "exec" => _ = action.get("command").require(),
            "grpc" => action.get("port").check_port(),
            "tcpSocket" => action.get("port").check_port_or_name(),
            "httpGet" => {
                action.get("port").check_port_or_name();
                for header in action.get("httpHeaders").items() {
                    let is_name = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
                    header.get("name").check_text(is_name, "a header's name, of letters, digits and `-`");
                }
            }
            _ => {}
        }
    }
}

fn check_sleep<'a>(seconds: Field<'a>, pod: Field<'a>) {
    seconds.check_at_least(0);
    if let (Some(sleep), Some(grace @ 0..)) =
        (seconds.integer(), pod.get("terminationGracePeriodSeconds").integer_or(30))
        && sleep > grace
    {
        seconds.expected(format_args!("at most the pod's `terminationGracePeriodSeconds`, which is {grace}"));
    }
}
