//! Running a function with no process, for tests that run one thousands of times.

use preadmit::yaml::Stream;
use preadmit::{Render, Severity, functions};
use serde_json::{Value, json};

use super::{Run, json_resource_list, load};

/// What the function's binary gives for `input` and a `functionConfig`. The output has no `results`.
pub fn run(function: &str, config: &Value, input: &str) -> Run {
    run_with_results(function, config, input).0
}

/// As [`super::render`], but a result has only its severity, message, code and resource.
pub fn render(function: &str, items: &[Value], config: &Value) -> Run {
    let (run, results) = run_with_results(function, config, &json_resource_list(items, &Value::Null).to_string());
    let mut output = load(&run.stdout);
    output["results"] = results.into();
    Run { stdout: output.to_string(), ..run }
}

/// The items after a render that must succeed.
#[track_caller]
pub fn rendered_items(function: &str, items: &[Value], config: &Value) -> Vec<Value> {
    let run = run(function, config, &json_resource_list(items, &Value::Null).to_string());
    assert_eq!(run.exit, Some(0), "{function}: {}", run.stderr);
    run.items()
}

/// A `functionConfig` with these options.
pub fn options(data: Value) -> Value {
    json!({"apiVersion": "v1", "kind": "ConfigMap", "data": data})
}

fn run_with_results(function: &str, config: &Value, input: &str) -> (Run, Vec<Value>) {
    let function = functions::ALL.iter().find(|built_in| built_in.name == function).unwrap();
    let [config, input] = [config.to_string(), input.to_owned()].map(|text| Stream::parse(text).unwrap());
    let mut render = Render::new(&input);
    render.apply(&function.step_from_config(config.documents().next().unwrap()));
    let mut stderr = String::new();
    let mut results = Vec::new();
    for finding in render.findings().iter().filter(|finding| !finding.code().is_empty()) {
        if finding.severity() != Severity::Info {
            stderr += &format!("{finding}\n");
        }
        let severity = format!("{:?}", finding.severity()).to_lowercase();
        let resource = finding.resource().map(|resource| resource.to_string());
        let tags = json!({"code": finding.code()});
        results
            .push(json!({"severity": severity, "message": finding.message(), "resourceRef": resource, "tags": tags}));
    }
    let exit = Some(i32::from(render.has_errors()));
    (Run { exit, stdout: render.into_string(), stderr }, results)
}
