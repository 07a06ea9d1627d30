mod limits;
mod properties;
mod table;

use serde_json::json;

use super::*;
use table::Verdict;

const EVERYTHING: Declared = Declared { params: true, authorizer: true, patches: true, variables: None };

/// The sample object, a request with no user, a Namespace that is not in the package, and some variables.
struct Fixture {
    object: Value,
    request: Value,
    namespace: Value,
    variables: Variables,
    may_quote_values: bool,
}

impl Fixture {
    fn new() -> Self {
        let object = Value::from(&serde_json::from_str::<serde_json::Value>(table::OBJECT).unwrap());
        Self {
            object: object.with(&["metadata", "uid"], Value::unknown("uid")),
            request: Value::from(&json!({"name": "sample"})).with(&["userInfo"], Value::unknown("user")),
            namespace: Value::partial([("metadata", Value::partial([("name", "shop".into())], "shop"))], "shop"),
            variables: Variables::default(),
            may_quote_values: true,
        }
    }

    fn with_variable(mut self, name: &str, source: &str) -> Self {
        self.variables.push(name, source, EVERYTHING).unwrap();
        self
    }

    fn compile(&self, source: &str) -> Result<Expression, CompileError> {
        Expression::compile(source, Declared { variables: Some(&self.variables), ..EVERYTHING })
    }

    fn evaluation(&self) -> Evaluation<'_> {
        let Self { object, request, namespace, variables, may_quote_values } = self;
        let may_quote_values = *may_quote_values;
        let inputs = Inputs { object, request, namespace_object: namespace, params: &Value::Null, may_quote_values };
        Evaluation::new(inputs, variables)
    }

    fn boolean(&self, source: &str) -> Result<bool, Failure> {
        self.evaluation().boolean(&self.compile(source).unwrap_or_else(|error| panic!("{source}: {error}")))
    }

    fn apply_configuration(&self, source: &str) -> Result<serde_json::Value, Failure> {
        self.evaluation().apply_configuration(&self.compile(source).unwrap())
    }

    fn json_patch(&self, source: &str) -> Result<Vec<PatchOperation>, Failure> {
        self.evaluation().json_patch(&self.compile(source).unwrap())
    }
}

fn error<T>(message: &str) -> Result<T, Failure> {
    Err(Failure::Error(message.to_owned()))
}

fn unknown<T>(label: &str) -> Result<T, Failure> {
    Err(Failure::Unknown(label.to_owned()))
}

#[test]
fn each_expression_of_the_table_has_its_outcome() {
    let fixture = Fixture {
        object: Value::from(&serde_json::from_str::<serde_json::Value>(table::OBJECT).unwrap()),
        ..Fixture::new()
    };
    let declared = Declared { variables: Some(&fixture.variables), ..Declared::default() };
    let mut wrong = String::new();
    for row in table::rows() {
        let outcome = Expression::compile(&row.check, declared).map(|check| fixture.evaluation().boolean(&check));
        let verdict = match outcome {
            Ok(Ok(true)) => Verdict::True,
            Ok(Ok(false)) => Verdict::False,
            Ok(Err(_)) => Verdict::Fails,
            Err(_) => Verdict::Refused,
        };
        if verdict != row.verdict {
            wrong += &format!("{}\n    {outcome:?}{}\n", row.line, if row.is_only_here { " (only here)" } else { "" });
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
        ("JSONPatch{val: 1}", "line 1, column 14: JSONPatch has no field val; use op, path, from or value"),
        ("", "line 1, column 1: syntax error: mismatched input '<EOF>' expecting expression"),
    ] {
        assert_eq!(fixture.compile(source).err().map(|error| error.to_string()).as_deref(), Some(message));
    }
}

#[test]
fn only_what_is_declared_may_be_named() {
    for source in ["params", "authorizer", "Object.spec{}", "JSONPatch{}", "jsonpatch.escapeKey('a')", "variables.a"] {
        assert!(Fixture::new().with_variable("a", "1").compile(source).is_ok(), "{source}");
        assert!(Expression::compile(source, Declared::default()).is_err(), "{source}");
    }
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
    assert!(fixture.variables.push("itself", "variables.itself", EVERYTHING).is_err());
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
    let closed = Fixture { object: secret, may_quote_values: false, ..Fixture::new() };
    assert_eq!(open.boolean("object[object.data.key]"), error("no such key: hunter2"));
    assert_eq!(closed.boolean("object[object.data.key]"), error("no such key"));
    assert_eq!(closed.boolean("object.data.other"), error("no such key: other"));
    let calls = "int uint double bool duration timestamp quantity url ip cidr semver timestamp(0).getHours 1+ 1< 1- -";
    let mut sources: Vec<String> = calls.split(' ').map(|call| format!("{call}(object.data.key) == 1")).collect();
    let number_calls = "'a'.charAt(X) 'a'.substring(X) [1][X] [1].slice(0,X) X/0 X%0 X*9223372036854775807 uint(-X)";
    sources.extend(number_calls.split(' ').map(|call| call.replace('X', "int(object.data.number)")));
    for source in sources {
        let Err(Failure::Error(message)) = closed.boolean(&source) else { panic!("{source} does not fail") };
        assert!(!message.contains("hunter2") && !message.contains("4217"), "{source}: {message}");
    }
}

#[test]
fn an_apply_configuration_is_json_in_the_order_written() {
    let fixture = Fixture::new();
    let source = "Object{spec: Object.spec{
        replicas: 6.0 / 2.0, ?gone: object.?missing, data: {'z': 1, 'a': object.spec.mixed},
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
        assert!(matches!(apply(refused), Err(Failure::Error(message)) if message.contains("Object.a")), "{refused}");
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
        ("[JSONPatch{path: 1}]", "expected a string, but got int"),
        (
            "[JSONPatch{value: Object.x{y: Object.y{}}}]",
            "unexpected type name Object.y; name it for its path, Object.x.y",
        ),
    ] {
        assert_eq!(fixture.json_patch(source), error(message));
    }
}
