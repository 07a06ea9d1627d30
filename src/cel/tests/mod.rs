mod limits;
mod properties;
mod table;

use serde_json::json;

use super::*;
use table::Verdict;

use crate::kubernetes::KubernetesVersion;

/// The sample object, a request with no user, a Namespace that is not in the package, and some variables.
struct Fixture {
    object: Value,
    request: Value,
    namespace: Value,
    inputs: Vec<(&'static str, Type)>,
    version: KubernetesVersion,
    has_patch_types: bool,
    variables: Variables,
    hides_values: bool,
}

impl Fixture {
    fn new() -> Self {
        let names = ["object", "oldObject", "request", "namespaceObject"];
        let inputs = names.map(|name| (name, Type::Dyn)).into_iter().chain([("authorizer", Type::AUTHORIZER)]);
        Self {
            object: sample().with(&["metadata", "uid"], Value::unknown("uid")),
            request: Value::from(&json!({"name": "sample"})).with(&["userInfo"], Value::unknown("user")),
            namespace: Value::partial([("metadata", Value::partial([("name", "shop".into())], "shop"))], "shop"),
            inputs: inputs.collect(),
            version: KubernetesVersion::NEWEST,
            has_patch_types: true,
            variables: Variables::default(),
            hides_values: false,
        }
    }

    fn push_variable(&mut self, name: &str, source: &str) -> Result<(), CompileError> {
        let (version, has_patch_types) = (self.version, self.has_patch_types);
        self.variables.push(
            name,
            source,
            Environment { version, inputs: &self.inputs, variables: None, has_patch_types },
        )
    }

    fn with_variable(mut self, name: &str, source: &str) -> Self {
        self.push_variable(name, source).unwrap();
        self
    }

    fn compile_for(&self, source: &str, results: &[Type]) -> Result<Expression, CompileError> {
        let (version, has_patch_types) = (self.version, self.has_patch_types);
        let variables = Some(&self.variables);
        Expression::compile(source, Environment { version, inputs: &self.inputs, variables, has_patch_types }, results)
    }

    fn compile(&self, source: &str) -> Result<Expression, CompileError> {
        self.compile_for(source, &[])
    }

    fn evaluate<T>(&self, run: impl FnOnce(&Evaluation) -> T) -> T {
        let authorizer = Value::unknown("authorizer");
        let inputs = [
            ("object", &self.object),
            ("request", &self.request),
            ("namespaceObject", &self.namespace),
            ("authorizer", &authorizer),
        ];
        run(&Evaluation::new(&inputs, &self.variables).hiding_values(self.hides_values))
    }

    fn boolean(&self, source: &str) -> Result<bool, EvaluationError> {
        let expression = self.compile(source).unwrap_or_else(|error| panic!("{source}: {error}"));
        self.evaluate(|evaluation| evaluation.boolean(&expression))
    }

    fn apply_configuration(&self, source: &str) -> Result<serde_json::Value, EvaluationError> {
        self.evaluate(|evaluation| evaluation.apply_configuration(&self.compile(source).unwrap()))
    }

    fn json_patch(&self, source: &str) -> Result<Vec<PatchOperation>, EvaluationError> {
        self.evaluate(|evaluation| evaluation.json_patch(&self.compile(source).unwrap()))
    }
}

fn sample() -> Value {
    Value::from(&serde_json::from_str::<serde_json::Value>(table::OBJECT).unwrap())
}

fn error<T>(message: &str) -> Result<T, EvaluationError> {
    Err(EvaluationError::Failed(message.to_owned()))
}

fn unknown<T>(label: &str) -> Result<T, EvaluationError> {
    Err(EvaluationError::Unknown(label.to_owned()))
}

#[test]
fn each_expression_of_the_table_has_its_outcome() {
    let verdict_of = |row: &table::Row, version| {
        let fixture = Fixture { object: sample(), version, has_patch_types: false, ..Fixture::new() };
        let compiled = fixture.compile_for(&row.check, &[Type::Bool]);
        let outcome = compiled.map(|check| fixture.evaluate(|evaluation| evaluation.boolean(&check)));
        let verdict = match outcome {
            Ok(Ok(true)) => Verdict::True,
            Ok(Ok(false)) => Verdict::False,
            Ok(Err(_)) => Verdict::Fails,
            Err(_) => Verdict::Refused,
        };
        (verdict, outcome)
    };
    let mut wrong = String::new();
    for row in table::rows() {
        for minor in [34, 35, 38] {
            let (verdict, outcome) = verdict_of(&row, KubernetesVersion::new(minor));
            if verdict != row.verdict_in(minor) {
                wrong += &format!("{}\n    in 1.{minor}: {outcome:?}\n", row.line);
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_compile_error_has_its_place_and_a_fix() {
    let fixture = Fixture::new().with_variable("ports", "[80]");
    for (source, message) in [
        ("'é' +\n  'é' + )", "line 2, column 9: syntax error: unexpected token"),
        ("true &&\n  objct.spec", "line 2, column 3: undeclared reference to objct; did you mean object?"),
        ("1 in variables.port", "line 1, column 15: undeclared reference to variables.port; did you mean ports?"),
        ("'a'.startswith('a')", "line 1, column 15: undeclared reference to startswith(); did you mean startsWith?"),
        ("trim('a')", "line 1, column 1: undeclared reference to trim() in this form; write x.trim()"),
        ("'a'.trim(1)", "line 1, column 9: trim() does not take 1 argument"),
        ("cel.bind(x, 1, x)", "line 1, column 1: undeclared reference to cel"),
        ("'a'.matches('(') // why", "line 1, column 12: not a regular expression: unclosed group"),
        ("JSONPatch{val: 1}", "line 1, column 14: JSONPatch has no field val; did you mean value?"),
        ("'a' + 1", "line 1, column 5: `+` cannot join string and int; write `string(…)` around the int"),
        ("variables.ports.trim()", "line 1, column 21: list(int) has no method trim()"),
        ("true && 1", "line 1, column 9: expected bool, but got int"),
        ("", "line 1, column 1: syntax error: mismatched input '<EOF>' expecting expression"),
    ] {
        assert_eq!(fixture.compile(source).err().map(|error| error.to_string()).as_deref(), Some(message));
    }
}

#[test]
fn only_what_is_declared_may_be_named() {
    let bare = Fixture { inputs: Vec::new(), has_patch_types: false, ..Fixture::new() };
    for source in ["object", "authorizer", "Object.spec{}", "JSONPatch{}", "jsonpatch.escapeKey('a')", "variables.a"] {
        assert!(Fixture::new().with_variable("a", "1").compile(source).is_ok(), "{source}");
        assert!(bare.compile(source).is_err(), "{source}");
    }
    assert_eq!(bare.compile("1 + params.a").err().unwrap().undeclared.as_deref(), Some("params"));
}

#[test]
fn an_expression_reads_the_inputs_of_its_variables() {
    let fixture = Fixture::new().with_variable("name", "request.name").with_variable("other", "oldObject");
    let expression = fixture.compile("variables.name == object.kind").unwrap();
    assert!(expression.reads("request") && expression.reads("object") && !expression.reads("oldObject"));
}

#[test]
fn a_result_must_be_known_to_have_its_type() {
    let fixture = Fixture::new().with_variable("patch", "[JSONPatch{}]").with_variable("isOn", "object.a == 1");
    for (source, wanted, is_taken) in [
        ("variables.isOn", Type::Bool, true),
        ("object.a + 'b'", Type::String, true),
        ("object.a + object.b", Type::String, false),
        ("object.on ? [JSONPatch{}] : []", Type::json_patch(), true),
        ("object.list.map(x, JSONPatch{value: x})", Type::json_patch(), true),
        ("variables.patch", Type::json_patch(), false),
        ("object.on ? Object{a: 1} : Object{}", Type::apply_configuration(), true),
        ("Object.spec{}", Type::apply_configuration(), false),
    ] {
        assert_eq!(fixture.compile_for(source, &[wanted]).is_ok(), is_taken, "{source}");
    }
}

#[test]
fn a_list_with_no_order_compares_and_joins_by_its_keys() {
    let list = |items: serde_json::Value, keys: &[&str]| {
        let items = items.as_array().unwrap().iter().map(Value::from).collect();
        Value::from_unordered_items(items, keys.iter().map(|key| key.to_string()).collect())
    };
    let ports = json!([{"name": "a", "port": 1}, {"name": "b", "port": 2}]);
    let object = Value::from_entries([("set", list(json!([1, 2]), &[])), ("ports", list(ports, &["name"]))]);
    let fixture = Fixture { object, ..Fixture::new() };
    for source in [
        "object.set == [2, 1] && [2, 1] != object.set && object.set != [2, 3]",
        "[1, 2, 3] == object.set + [2, 3]",
        "object.ports == [object.ports[1], object.ports[0]]",
        "(object.ports + [{'name': dyn('a'), 'port': dyn(3)}]).map(p, p.port) == [3, 2]",
    ] {
        assert_eq!(fixture.boolean(source), Ok(true), "{source}");
    }
}

#[test]
fn a_hidden_value_is_there_and_is_never_read() {
    let hide = |text: &str| (text == "hunter2").then(|| Value::hidden("secret"));
    let object = Value::from_json(&json!({"data": {"key": "hunter2"}, "list": ["hunter2"]}), &hide);
    let fixture = Fixture { object, ..Fixture::new() };
    for source in
        ["has(object.data.key)", "'key' in object.data", "object.data.all(k, k == 'key')", "size(object.list) == 1"]
    {
        assert_eq!(fixture.boolean(source), Ok(true), "{source}");
    }
    let reads = "object.data.key;object.data.?key.orValue('');object.list.first().value();object.list.join();\
        '%s'.format([object.data]);'%s'.format(object.list);object.list.sort();object.list.sum();object.list.max();\
        object.list.flatten();'a' in object.list;object.data == {'key': 'a'};object.data.exists(k, v, v == '');\
        object.list.map(x, x);object.list.unwrapOpt();has(object.data.key.a);{?'a': object.data.?key}.a";
    for source in reads.split(';') {
        assert_eq!(fixture.boolean(&format!("dyn({source}) == 1")), unknown("secret"), "{source}");
    }
    assert_eq!(fixture.json_patch("[JSONPatch{value: object.list}]"), unknown("secret"));
}

#[test]
fn a_variable_reads_those_before_it_and_fails_only_if_it_is_read() {
    let mut fixture = Fixture::new()
        .with_variable("broken", "object.missing")
        .with_variable("count", "object.spec.replicas")
        .with_variable("twice", "variables.count * 2");
    assert_eq!(fixture.boolean("[0].all(object, variables.twice == 6 && has(variables.count))"), Ok(true));
    assert_eq!(fixture.boolean("variables.broken || variables.?count.value() == 3"), Ok(true));
    assert_eq!(fixture.boolean("variables.?broken.hasValue()"), error("no such key: missing"));
    assert_eq!(fixture.boolean("[{'count': 1}].all(variables, variables.count == 1)"), Ok(true));
    assert!(fixture.push_variable("itself", "variables.itself").is_err());
    assert!(fixture.compile("variables.itself").is_ok());
}

#[test]
fn a_map_is_walked_in_key_order() {
    assert_eq!(Fixture::new().boolean("{'b': 1, 'c': 1, 'a': 1, 'B': 1}.map(k, k).join() == 'Babc'"), Ok(true));
}

#[test]
fn an_unknown_gives_way_unless_it_decides() {
    let fixture = Fixture::new().with_variable("isRoot", "request.userInfo.username == 'root'");
    for (source, outcome) in [
        ("variables.isRoot || true", Ok(true)),
        ("variables.isRoot && false", Ok(false)),
        ("variables.isRoot || false", unknown("user")),
        ("!variables.isRoot", unknown("user")),
        ("variables.isRoot ? true : true", unknown("user")),
        ("true ? true : variables.isRoot", Ok(true)),
        ("[1, 2].exists(n, n == 2 || variables.isRoot)", Ok(true)),
        ("[1, 2].all(n, n == 1 && variables.isRoot)", Ok(false)),
        ("[1, 2].all(n, n == 2 || variables.isRoot)", unknown("user")),
        ("[1].filter(n, variables.isRoot) == []", unknown("user")),
        // The unknown might have hidden the failure, whichever comes first.
        ("variables.isRoot || object.missing", unknown("user")),
        ("object.missing || variables.isRoot", unknown("user")),
        ("variables.isRoot || (true && true) && object.missing", unknown("user")),
        ("[1, 0].exists(n, 1 / n == 1 && variables.isRoot)", unknown("user")),
        ("(variables.isRoot || true) && object.missing", error("no such key: missing")),
        ("(variables.isRoot || true) && object.metadata.uid == ''", unknown("uid")),
        ("authorizer.group('').resource('pods').check('get').allowed()", unknown("authorizer")),
        ("authorizer.requestResource.check('get').allowed() || true", Ok(true)),
        ("request.?userInfo.username.orValue('') == ''", unknown("user")),
        ("request.name == 'sample' && has(object.metadata.labels)", Ok(true)),
        ("has(object.metadata.uid)", unknown("uid")),
        ("'uid' in object.metadata", unknown("uid")),
        ("object.metadata.exists(key, key == 'other')", unknown("uid")),
        ("[object] == [object]", unknown("uid")),
        ("object != oldObject && namespaceObject != null", Ok(true)),
        ("namespaceObject.metadata.name == 'shop'", Ok(true)),
        ("namespaceObject.metadata.?labels.env.orValue('') == ''", unknown("shop")),
        ("has(namespaceObject.spec)", unknown("shop")),
        ("size(namespaceObject.metadata) > 0", unknown("shop")),
        ("isQuantity('1e40')", unknown("a quantity beyond 1e29")),
    ] {
        assert_eq!(fixture.boolean(source), outcome, "{source}");
    }
    assert_eq!(fixture.apply_configuration("Object{spec: object.metadata}"), unknown("uid"));
}

#[test]
fn a_message_can_leave_values_out() {
    let secret = Value::from(&json!({"data": {"key": "hunter2", "number": "4217"}}));
    let open = Fixture { object: secret.clone(), ..Fixture::new() };
    let closed = Fixture { object: secret, hides_values: true, ..Fixture::new() };
    assert_eq!(open.boolean("object[object.data.key]"), error("no such key: hunter2"));
    assert_eq!(closed.boolean("object[object.data.key]"), error("no such key"));
    assert_eq!(closed.boolean("object.data.other"), error("no such key: other"));
    let calls = "int uint double bool duration timestamp quantity url ip cidr semver timestamp(0).getHours 1+ 1< 1- -";
    let mut sources: Vec<String> = calls.split(' ').map(|call| format!("{call}(object.data.key)")).collect();
    let number_calls = "'a'.charAt(X) 'a'.substring(X) [1][X] [1].slice(0,X) X/0 X%0 X*9223372036854775807 uint(-X)";
    sources.extend(number_calls.split(' ').map(|call| call.replace('X', "int(object.data.number)")));
    for source in sources {
        let Err(EvaluationError::Failed(message)) = closed.boolean(&source) else { panic!("{source} does not fail") };
        assert!(!message.contains("hunter2") && !message.contains("4217"), "{source}: {message}");
    }
}

#[test]
fn an_apply_configuration_is_json_in_the_order_written() {
    let fixture = Fixture::new();
    let source = "Object{spec: Object.spec{
        replicas: 6.0 / 2.0, ?gone: object.?missing, data: {'z': dyn(1), 'a': object.spec.mixed},
        containers: object.spec.containers.map(c, Object.spec.containers{name: c.name, image: 'x'})}}";
    let wanted = json!({"spec": {"replicas": 3, "data": {"z": 1, "a": [1, "a", null]},
        "containers": [{"name": "app", "image": "x"}, {"name": "proxy", "image": "x"}]}});
    assert_eq!(fixture.apply_configuration(source).unwrap().to_string(), wanted.to_string());
    for (source, message) in [
        ("Object{a: [Object.b{}]}", "unexpected type name Object.b; name it for its path, Object.a"),
        ("Object{a: {'k': Object.a.k{}}}", "unexpected type name Object.a.k; name it for its path, Object.a"),
        ("Object.spec{}", "expected an Object{}, but got Object.spec"),
        ("{'spec': {}}", "expected an Object{}, but got map"),
        ("Object{a: {1: 1}}", "expected a string, but got int"),
        ("Object{a: quantity('1')}", "expected a JSON value, but got kubernetes.Quantity"),
    ] {
        assert_eq!(fixture.apply_configuration(source), error(message));
    }
}

#[test]
fn an_object_holds_only_what_the_server_can_convert() {
    // Kubernetes 1.34 takes the first of each pair, and not the second.
    for (taken, refused) in [
        ("[object.spec.containers[0]]", "[{'name': 'a'}]"),
        ("object.spec.containers + [Object.a{}]", "object.spec.containers + [{}]"),
        ("[Object.b{}] + [Object.b{}]", "[] + [Object.b{}]"),
        ("{'k': Object.a{b: {'c': 'd'}}}", "{'k': {'c': 'd'}}"),
        ("{'k': object.spec.numbers}", "{'k': [1]}"),
        ("'a,b'.split(',').map(s, s)", "'a,b'.split(',')"),
        ("optional.of('a')", "null"),
        ("string(duration('1s'))", "duration('1s')"),
    ] {
        let apply = |value| Fixture::new().apply_configuration(&format!("Object{{a: {value}}}"));
        assert!(apply(taken).is_ok(), "{taken}");
        assert!(
            matches!(apply(refused), Err(EvaluationError::Failed(message)) if message.contains("Object.a")),
            "{refused}"
        );
    }
    assert!(Fixture::new().json_patch("[JSONPatch{value: [{'a': {'b': null}}]}]").is_ok());
    assert!(Fixture::new().json_patch("[JSONPatch{value: Object.a{b: [{}]}}]").is_err());
}

#[test]
fn a_json_patch_is_a_list_of_operations() {
    let fixture = Fixture::new();
    let source = "[JSONPatch{op: 'add', path: '/' + jsonpatch.escapeKey('a/~'), value: [Object.x{y: 1}]}]
        + [JSONPatch{op: 'move', from: '/a', path: '/b'}, JSONPatch{value: null}]";
    let operation = |op: &str, path: &str, from: &str, value| PatchOperation {
        op: op.to_owned(),
        path: path.to_owned(),
        from: from.to_owned(),
        value,
    };
    let wanted = vec![
        operation("add", "/a~1~0", "", Some(json!([{"y": 1}]))),
        operation("move", "/b", "/a", None),
        operation("", "", "", Some(json!(null))),
    ];
    assert_eq!(fixture.json_patch(source), Ok(wanted));
    for (source, message) in [
        ("JSONPatch{}", "expected a list of JSONPatch{}, but got JSONPatch"),
        ("[{'op': 'add'}]", "expected a JSONPatch{}, but got map"),
        ("[JSONPatch{path: dyn(1)}]", "expected a string, but got int"),
        (
            "[JSONPatch{value: Object.x{y: Object.y{}}}]",
            "unexpected type name Object.y; name it for its path, Object.x.y",
        ),
    ] {
        assert_eq!(fixture.json_patch(source), error(message));
    }
}
