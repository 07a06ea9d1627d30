//! A sixth function, which `docs/writing-a-function.md` explains.

use std::collections::BTreeMap;
use std::process::ExitCode;

use preadmit::{Draft, Function, Outcome, Package, PodTemplate, Problem, Record};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

struct SetPriorityClass;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
struct Options {
    /// The PriorityClass of pods that name none.
    class: Option<String>,
}

impl Function for SetPriorityClass {
    const NAME: &'static str = "set-priority-class";
    const ABOUT: &'static str = "Gives a PriorityClass to pods that name none.";
    const EXAMPLE: &'static str = "set-priority-class class=batch < jobs.yaml";

    type Options = Options;

    fn run(options: Options, package: &Package, outcome: &Outcome) {
        for resource in package.resources().iter().filter(|resource| !resource.is_stub()) {
            let Some(last) = outcome.ok(resource.record::<Written>()) else { continue };
            let last = last.unwrap_or_default();
            outcome.edit(resource, |draft| {
                let mut written = Written::default();
                for template in resource.pod_templates() {
                    undo(draft, &template, &last);
                    if let Some(class) = &options.class {
                        set_class(draft, &template, class, &mut written)?;
                    }
                }
                draft.set_record(&written)
            });
        }
    }
}

/// The class that each template got from us, and not from the user.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Written {
    classes: BTreeMap<String, String>,
}

impl Record for Written {
    const ANNOTATION: &'static str = "preadmit.dev/set-priority-class";
}

fn undo(draft: &mut Draft, template: &PodTemplate, last: &Written) {
    let field = template.cursor.at(["spec", "priorityClassName"]);
    if last.classes.get(&template.key).is_some_and(|ours| field.as_str() == Some(ours)) {
        draft.take(field.path());
    }
}

fn set_class(draft: &mut Draft, template: &PodTemplate, class: &str, written: &mut Written) -> Result<(), Problem> {
    let path = template.cursor.path().join("spec").join("priorityClassName");
    if draft.at(&path).string()?.is_none() {
        draft.set(&path, class.to_owned())?;
        draft.describe(format!("set the PriorityClass {class:?}"));
        written.classes.insert(template.key.clone(), class.to_owned());
    }
    Ok(())
}

fn main() -> ExitCode {
    preadmit::run::<SetPriorityClass>()
}
