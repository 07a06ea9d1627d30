//! Runs each `testdata/<function>/*.yaml` through its binary. `testdata/README.md` has the format.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::OnceLock;

use crate::support::data_files::check_each;
use crate::support::{
    RESOURCE_LIST_HEADER, Run, VALIDATOR, assert_converged, assert_same, assert_same_text, files, json_resource_list,
    label, list, load, merge, render, repository, run, without_bookkeeping,
};
use preadmit::functions::BuiltIn;
use preadmit::yaml::Stream;
use preadmit::{Finding, Render, Step, functions};
use serde_json::{Value, json};

/// Every folder of `testdata/` but these is a function's, so no new case can go unrun.
const OTHER_FOLDERS: [&str; 5] = ["README.md", "awkward", "captured", "records", "scenarios"];

#[test]
fn cases() {
    let testdata = repository().join("testdata");
    let mut paths = files(&testdata, "");
    paths.retain(|path| !OTHER_FOLDERS.iter().any(|other| path.starts_with(testdata.join(other))));
    check_each(paths, case);
}

fn case(path: &Path, text: &str) {
    let function = path.iter().nth_back(1).unwrap().to_str().unwrap();
    let case = load(text);
    check_format(&case);
    if case["stream"] == true {
        check_stream(function, &case);
        return;
    }
    if case.get("base").is_some() {
        check_update(function, &case);
        return;
    }
    // A case has the keys of a ResourceList, so its own text is the YAML input.
    let as_yaml = run(function, &[], format!("{RESOURCE_LIST_HEADER}{text}"));
    if case["comments"] == true {
        check_outcome(&case, &as_yaml);
        return;
    }
    let as_json = render(function, list(&case["items"]), &case["functionConfig"]);
    serde_json::from_str::<Value>(&as_json.stdout).unwrap();
    for first in [&as_yaml, &as_json] {
        check_outcome(&case, first);
        if first.exit == Some(0) {
            let second = run(function, &[], first.stdout.as_str()).success();
            assert_same_text(
                before_results(&first.stdout),
                before_results(&second),
                "a second render changed the items",
            );
        }
    }
    check_later_edits(function, &case, as_yaml.items());
    check_through_the_command(function, &case, &as_json);
    check_one_render(function, &case);
}

/// A misspelled key, or one that this sort of case ignores, would be an expectation that cannot fail.
fn check_format(case: &Value) {
    let assert_keys = |map: &Value, known: &str| {
        for key in map.as_object().unwrap_or_else(|| panic!("expected a map of {known}")).keys() {
            assert!(known.split(", ").any(|name| name == key), "`{key}` is not read here; write one of {known}");
        }
    };
    let (top, expect, result) = if case["stream"] == true {
        ("about, origin, stream, items, expect", "exit, results", "severity, code, mentions")
    } else if case.get("base").is_some() {
        (
            "about, origin, functionConfig, base, items, expect",
            "exit, results",
            "severity, code, mentions, resource, field",
        )
    } else {
        let top = "about, origin, comments, functionConfig, items, expect, then";
        (top, "exit, changed, results", "severity, code, mentions, resource, field")
    };
    assert_keys(case, top);
    assert_keys(&case["expect"], expect);
    for want in list(&case["expect"]["results"]) {
        assert_keys(want, result);
        assert!(want.get("mentions").is_none_or(Value::is_array), "`mentions` must be a list");
    }
    for step in list(&case["then"]) {
        assert!(case["comments"] != true, "edits lose the comments, so this case cannot have `then`");
        assert_keys(step, "remove, items, patch, functionConfig");
        for patch in list(&step["patch"]) {
            assert_keys(patch, "resource, merge");
        }
    }
}

/// The output without the results, which grow with each render.
fn before_results(output: &str) -> &str {
    let key = if output.starts_with('{') { "\n  \"results\"" } else { "\nresults:" };
    output.split_once(key).map_or(output, |(before, _)| before)
}

/// Plain manifests have no results, so only the lines on stderr are compared.
fn check_stream(function: &str, case: &Value) {
    let documents: Vec<String> = list(&case["items"]).iter().map(Value::to_string).collect();
    let run = run(function, &[], documents.join("\n---\n"));
    assert_eq!(run.exit.map(i64::from), Some(case["expect"]["exit"].as_i64().unwrap_or(0)), "{}", run.stderr);
    let (lines, wanted): (Vec<&str>, _) = (run.stderr.lines().collect(), list(&case["expect"]["results"]));
    assert_eq!(lines.len(), wanted.len(), "{}", run.stderr);
    for (line, want) in lines.iter().zip(wanted) {
        for word in [&want["severity"], &want["code"]].into_iter().chain(list(&want["mentions"])) {
            assert!(line.contains(word.as_str().unwrap()), "{line} lacks {word}");
        }
    }
}

/// No binary takes a base, so this runs in process.
fn check_update(function: &str, case: &Value) {
    let function = functions::ALL.iter().find(|built_in| built_in.name == function).unwrap();
    let [config, base, items] = [
        case["functionConfig"].clone(),
        json_resource_list(list(&case["base"]), &Value::Null),
        json_resource_list(list(&case["items"]), &Value::Null),
    ]
    .map(|json| Stream::parse(json.to_string()).unwrap());
    let stored = OnceLock::new();
    let step = function.step_from_config(config.documents().next().unwrap());
    let mut before = Render::new(&base);
    before.apply(&step);
    before.apply(&step.storing_objects_in(&stored));
    let mut after = Render::new(&items);
    after.apply(&Step::updating(stored.get().unwrap().clone()));
    after.apply(&step);

    let as_result = |finding: &Finding| {
        let resource = finding.resource().unwrap_or_default();
        let (kind, name) = (resource.split(' ').next(), resource.rsplit([' ', '/']).next());
        json!({
            "severity": format!("{:?}", finding.severity()).to_lowercase(),
            "message": finding.message(),
            "resourceRef": {"kind": kind, "name": name},
            "field": {"path": finding.field()},
            "tags": {"code": finding.code()},
        })
    };
    let results: Vec<Value> = after.findings().iter().map(as_result).collect();
    let is_expected = pairs_up(list(&case["expect"]["results"]), &mut results.iter().map(Some).collect());
    assert!(is_expected, "results differ: {results:#?}");
    assert_eq!(case["expect"]["exit"], u8::from(after.has_errors()));
}

fn check_through_the_command(function: &str, case: &Value, by_binary: &Run) {
    let mut config = case["functionConfig"].clone();
    if config["kind"] == "ConfigMap"
        && let Some(data) = config["data"].as_object()
    {
        config["data"] = data.iter().map(|(key, value)| (format!("{function}.{key}"), value.clone())).collect();
    }
    let input = json_resource_list(list(&case["items"]), &config);
    let by_command = run("preadmit", &["--only", function], input.to_string());
    assert_eq!(by_command.exit, by_binary.exit, "{}", by_command.stderr);
    assert_same(&by_binary.items(), &by_command.items(), "the command differs from the binary");
}

/// All functions as one `Render` give what their binaries give in a pipe. Only `configured` gets the case's config.
fn check_one_render(configured: &str, case: &Value) {
    let as_stream = |json: Value| Stream::parse(json.to_string()).unwrap();
    let input = as_stream(json_resource_list(list(&case["items"]), &Value::Null));
    let config = as_stream(case["functionConfig"].clone());
    let mut in_process = Render::new(&input);
    let mut piped = list(&case["items"]).to_vec();

    // Most cases hold only the fields that they are about, and an error would end the comparison.
    let takes_part = |function: &&BuiltIn| function.name != VALIDATOR || configured == VALIDATOR;
    for function in functions::ALL.iter().filter(takes_part) {
        let found_before = in_process.findings().len();
        let run = if function.name == configured {
            in_process.apply(&function.step_from_config(config.documents().next().unwrap()));
            render(function.name, &piped, &case["functionConfig"])
        } else {
            in_process.apply(&function.step(Value::Null));
            render(function.name, &piped, &Value::Null)
        };
        let results = run.results();
        let printed: BTreeSet<_> = results.iter().filter_map(|result| result["tags"]["code"].as_str()).collect();
        // Faults of the input itself are found before the first step.
        let first_new = if function.name == functions::ALL[0].name { 0 } else { found_before };
        let codes = in_process.findings()[first_new..].iter().map(Finding::code);
        assert_eq!(printed, codes.filter(|code| !code.is_empty()).collect(), "{} found other codes", function.name);
        assert_eq!(in_process.has_errors(), run.exit != Some(0), "{}: {}", function.name, run.stderr);
        if in_process.has_errors() {
            piped = list(&case["items"]).to_vec();
            break;
        }
        piped = run.items();
    }
    assert_same(&piped, list(&load(&in_process.into_string())["items"]), "one render differs from the pipe");
}

fn identity(item: &Value) -> [&Value; 3] {
    [&item["kind"], &item["metadata"]["namespace"], &item["metadata"]["name"]]
}

fn check_outcome(case: &Value, run: &Run) {
    let expect = &case["expect"];
    assert_eq!(run.exit.map(i64::from), Some(expect["exit"].as_i64().unwrap_or(0)), "{}", run.stderr);
    let items = list(&case["items"]);
    let mut wanted = items.to_vec();
    for mut changed in list(&expect["changed"]).iter().cloned() {
        let at = changed.as_object_mut().unwrap().shift_remove("at").map(|at| at.as_u64().unwrap() as usize);
        let index = at.or_else(|| items.iter().position(|item| identity(item) == identity(&changed)));
        wanted[index.expect("a changed item must match an input, or have `at`")] = changed;
    }
    let [wanted, actual] = [wanted, run.items()].map(|items| items.iter().map(without_bookkeeping).collect::<Vec<_>>());
    assert_same(&wanted, &actual, "the items differ");

    let results = run.results();
    assert!(
        pairs_up(list(&expect["results"]), &mut results.iter().map(Some).collect()),
        "results differ: {results:#?}"
    );
    for result in results.iter().filter(|result| result["severity"] != "info") {
        let code = result["tags"]["code"].as_str().expect("each error and warning has a code");
        assert!(run.stderr.contains(&format!("[{code}]")), "stderr lacks the code {code}");
    }
}

/// Whether each wanted result has its own actual one, and only info is left over.
fn pairs_up(wanted: &[Value], free: &mut Vec<Option<&Value>>) -> bool {
    let Some((want, rest)) = wanted.split_first() else {
        return free.iter().flatten().all(|result| result["severity"] == "info");
    };
    (0..free.len()).any(|index| {
        let Some(result) = free[index].take_if(|result| satisfies(result, want)) else { return false };
        let is_paired = pairs_up(rest, free);
        free[index] = Some(result);
        is_paired
    })
}

fn satisfies(result: &Value, want: &Value) -> bool {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let reference = &result["resourceRef"];
    let resource = Value::from(format!("{}/{}", text(&reference["kind"]), text(&reference["name"])));
    let actual = [("resource", &resource), ("field", &result["field"]["path"]), ("code", &result["tags"]["code"])];
    result["severity"] == want["severity"]
        && actual.iter().all(|&(key, actual)| want[key].is_null() || want[key] == *actual)
        && list(&want["mentions"]).iter().all(|word| text(&result["message"]).contains(&text(word)))
}

fn check_later_edits(function: &str, case: &Value, mut rendered: Vec<Value>) {
    let mut original = list(&case["items"]).to_vec();
    let mut config = &case["functionConfig"];
    for (number, step) in (1..).zip(list(&case["then"])) {
        config = step.get("functionConfig").unwrap_or(config);
        let [fresh, again] = [&mut original, &mut rendered].map(|items| {
            edit(items, step);
            let run = render(function, items, config);
            assert_eq!(run.exit, Some(0), "step {number}: {}", run.stderr);
            run.items()
        });
        assert_converged(&fresh, &again, &format!("step {number}"));
        rendered = again;
    }
}

fn edit(items: &mut Vec<Value>, step: &Value) {
    for removed in list(&step["remove"]) {
        let count = items.len();
        items.retain(|item| *removed != label(item));
        assert!(items.len() < count, "there is no {removed} to remove");
    }
    for new in list(&step["items"]) {
        match items.iter_mut().find(|item| identity(item) == identity(new)) {
            Some(item) => *item = new.clone(),
            None => items.push(new.clone()),
        }
    }
    for patch in list(&step["patch"]) {
        let targets: Vec<_> = items.iter_mut().filter(|item| patch["resource"] == label(item)).collect();
        assert!(!targets.is_empty(), "there is no {} to patch", patch["resource"]);
        for item in targets {
            merge(item, &patch["merge"]);
        }
    }
}
