//! Functions that others write, chained and tested in process through the public API.

use preadmit::yaml::Stream;
use preadmit::{Function, Outcome, Package, Path, Render, Severity, Step};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

const POD: &str = "\
# A pod.
apiVersion: v1
kind: Pod
metadata:
  name: web # its name
spec:
  containers:
    - name: app
      image: app:1
    - {name: é, image: proxy}
";

/// A path whose numbers are indexes, as in `spec.containers.0`.
fn path(dotted: &str) -> Path {
    let mut path = Path::default();
    for step in dotted.split('.') {
        path = step.parse::<usize>().map_or_else(|_| path.join(step), |index| path.join(index));
    }
    path
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Options {
    field: String,
    json: String,
}

/// Puts `json` at `field`, or before it if that is in a list. With no `json`, it removes the field.
struct Put;

impl Function for Put {
    const NAME: &'static str = "put";
    const ABOUT: &'static str = "";
    const EXAMPLE: &'static str = "";
    type Options = Options;

    fn run(options: Options, package: &Package, outcome: &Outcome) {
        let field = path(&options.field);
        let index = options.field.rsplit('.').next().and_then(|step| step.parse().ok());
        outcome.edit(&package.resources()[0], |draft| match (serde_json::from_str::<Value>(&options.json), index) {
            (Ok(value), Some(index)) => draft.insert(field.parent().unwrap(), index, value),
            (Ok(value), None) => draft.set(&field, value),
            (Err(_), _) => {
                draft.take(&field);
                Ok(())
            }
        });
    }
}

/// Warns at `field`, with its spelling as the message.
struct Point;

impl Function for Point {
    const NAME: &'static str = "point";
    const ABOUT: &'static str = "";
    const EXAMPLE: &'static str = "";
    type Options = Options;

    fn run(options: Options, package: &Package, outcome: &Outcome) {
        let field = package.resources()[0].root().follow(&path(&options.field));
        outcome.report(field.warning("seen", field.spelling().unwrap_or("nothing")));
    }
}

fn put(field: &str, json: &str) -> Step<'static> {
    Step::new::<Put>(json!({"field": field, "json": json}))
}

fn point(field: &str) -> Step<'static> {
    Step::new::<Point>(json!({"field": field}))
}

fn render<'a>(input: &'a Stream, steps: &[Step<'a>]) -> Render<'a> {
    let mut render = Render::new(input);
    for step in steps {
        render.apply(step);
    }
    render
}

/// The message, line and column of the last step's warning.
fn last_seen(text: &str, steps: &[Step<'static>]) -> (String, usize, usize) {
    let input = Stream::parse(text.to_owned()).unwrap();
    let render = render(&input, steps);
    let finding = render.findings().last().unwrap();
    assert_eq!((finding.function(), finding.severity(), finding.code()), ("point", Severity::Warning, "seen"));
    (finding.message().to_owned(), finding.line().unwrap(), finding.column().unwrap())
}

#[test]
fn a_finding_has_the_place_of_its_field_or_of_the_nearest_parent() {
    for text in [POD.to_owned(), POD.replace('\n', "\r\n"), POD.replace('\n', "\r"), format!("\u{feff}{POD}")] {
        assert_eq!(last_seen(&text, &[point("metadata.name")]), ("web".into(), 5, 3));
        assert_eq!(last_seen(&text, &[point("spec.containers.1.image")]), ("proxy".into(), 10, 17));
        assert_eq!(last_seen(&text, &[point("spec.containers.0.env.3")]), ("nothing".into(), 8, 7));
        assert_eq!(last_seen(&text, &[point("status.phase")]), ("nothing".into(), 2, 1));
    }
}

#[test]
fn places_follow_entries_that_an_earlier_step_moved() {
    let sidecar = || put("spec.containers.0", r#"{"name": "sidecar", "image": "new"}"#);
    assert_eq!(last_seen(POD, &[sidecar(), point("spec.containers.1.image")]), ("app:1".into(), 9, 7));
    assert_eq!(last_seen(POD, &[sidecar(), point("spec.containers.0.image")]), ("new".into(), 7, 3));
}

#[test]
fn a_step_can_spell_what_an_earlier_one_wrote() {
    for json in ["3", "-0.5", "true"] {
        assert_eq!(last_seen(POD, &[put("spec.priority", json), point("spec.priority")]).0, json);
    }
}

#[test]
fn only_the_net_change_is_written() {
    let input = Stream::parse(POD.to_owned()).unwrap();
    let there_and_back = [put("metadata.name", ""), put("metadata.name", r#""web""#)];
    assert_eq!(render(&input, &there_and_back).into_string(), POD);
    let twice = [put("metadata.name", r#""one""#), put("metadata.name", r#""two""#)];
    assert_eq!(render(&input, &twice).into_string(), POD.replace("web #", "two #"));
}

#[test]
fn after_an_error_later_steps_still_report_and_nothing_changes() {
    let input = Stream::parse(POD.to_owned()).unwrap();
    let misspelled = Step::new::<Put>(json!({"feild": "spec"}));
    let strict = Step::new::<Point>(json!({"field": "kind", "strict": true}));
    let render = render(&input, &[put("spec.priority", "3"), misspelled, strict]);

    let errors: Vec<_> = render.findings().iter().filter(|finding| finding.severity() == Severity::Error).collect();
    assert_eq!(errors.iter().map(|finding| finding.code()).collect::<Vec<_>>(), ["invalid-option", "seen"]);
    assert_eq!(errors[1].to_string(), "error: Pod web: kind: Pod [seen]");
    assert_eq!(render.into_string(), POD);
}
