//! The steps of a render, from the one list of functions, the config and the flags.

use serde_json::json;

use super::arguments::{Destination, Job};
use super::config::Settings;
use super::for_cluster;
use crate::engine::{Finding, Function, Grade, Grader, Input, Render, Rendered, Step};
use crate::functions::{self, BuiltIn, POSSIBLE_REFERENCE, UpdateNameRefs};
use crate::resource::Origin;
use crate::yaml::Value;

type Options<'a> = Vec<(String, Value<'a>)>;

/// What a render's inputs are.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    ResourceList,
    /// Piped manifests or named files, which may be only a part of their package.
    Manifests,
    /// All the files of a folder.
    Folder,
    /// Manifests that the command had kustomize build.
    Build,
}

#[derive(Clone, Copy)]
pub struct Pipeline<'a> {
    pub job: &'a Job,
    pub settings: &'a Settings<'a>,
}

impl<'a> Pipeline<'a> {
    pub fn default_namespace(self) -> Option<&'a str> {
        self.job.flags.namespace.as_deref().or(self.settings.spec.default_namespace.as_deref())
    }

    pub fn is_strict(self) -> bool {
        self.job.flags.strict || self.settings.spec.strict
    }

    pub fn grade(self, finding: &Finding) -> Grade {
        if self.settings.accepts(finding, self.default_namespace().unwrap_or("default")) {
            Grade::Accepted
        } else if self.job.rename.is_some() && finding.code() == POSSIBLE_REFERENCE {
            // Whoever renames by hand must see what was left.
            Grade::Warning
        } else {
            Grade::AsReported
        }
    }

    pub fn run(self, mut inputs: Vec<Input<'a>>, form: Form, grader: Grader<'a>) -> Rendered<'a> {
        if let Some(rename) = &self.job.rename {
            rename.hide_in_context(&mut inputs);
        }
        let mut steps = functions::pipeline(|function| self.step(function, &inputs, form));
        if self.job.destination == Destination::Stdout && form != Form::ResourceList {
            let keeps_local = self.job.flags.keep_local || self.settings.spec.drop_local == Some(false);
            steps.push(for_cluster::step(!keeps_local, form == Form::Build));
            for input in &mut inputs {
                input.drops_strays = true;
            }
        }
        let mut render = Render::of(inputs);
        render.run_by_command();
        render.grade_with(grader);
        if form != Form::Manifests {
            render.assume_whole();
        }
        if form != Form::ResourceList && !self.job.shows_info() {
            render.omit_descriptions();
        }
        let Some((last, others)) = steps.split_last() else { return render.finish() };
        render.apply_all(others);
        render.finish_with(last)
    }

    fn step(self, function: &BuiltIn, inputs: &[Input], form: Form) -> Option<Step<'a>> {
        if !self.runs(function.name) {
            return None;
        }
        let mut step = Step::with_options(function.definition, self.options(function.name, inputs, form));
        if let Some((owner, resource)) = self.settings.resource
            && owner == function.name
        {
            step.config_resource = Some(Origin::piped(resource));
        }
        let is_set = self.job.flags.set.iter().any(|assignment| assignment.function == function.name);
        let is_configured =
            is_set || step.config_resource.is_some() || self.settings.options.contains_key(function.name);
        step.runs_only_with_work = !is_configured;
        Some(step)
    }

    fn runs(self, function: &str) -> bool {
        let flags = &self.job.flags;
        let lists = |names: &[String]| names.iter().any(|name| name == function);
        if self.job.rename.is_some() {
            function == UpdateNameRefs::NAME
        } else if lists(&flags.skip) {
            false
        } else if flags.only.is_empty() {
            self.settings.spec.skip.iter().all(|skipped| skipped.0 != function)
        } else {
            lists(&flags.only)
        }
    }

    /// The weakest come first: the command's defaults, the config, then the command line.
    fn options(self, function: &str, inputs: &[Input], form: Form) -> Options<'a> {
        let (spec, flags) = (&self.settings.spec, &self.job.flags);
        let entries = |options: serde_json::Value| Value::from(options).entries();
        let mut options = entries(
            json!({"strict": spec.strict, "defaultNamespace": spec.default_namespace, "dropLocal": spec.drop_local}),
        );
        options.push(("kubernetesVersion".into(), spec.kubernetes_version.to_string().into()));
        if self.job.destination == Destination::Nowhere && function == UpdateNameRefs::NAME {
            options.push(("dangling".into(), "warning".into()));
        }
        options.extend(self.settings.options.get(function).into_iter().flatten().cloned());
        if let Some(rename) = &self.job.rename {
            options.extend(entries(rename.options(inputs)));
        }
        for assignment in flags.set.iter().filter(|assignment| assignment.function == function) {
            options.push((assignment.option.clone(), assignment.value.as_str().into()));
        }
        if flags.strict {
            options.push(("strict".into(), "true".into()));
        }
        if let Some(namespace) = &flags.namespace {
            options.push(("defaultNamespace".into(), namespace.as_str().into()));
        }
        if let Some(version) = flags.kubernetes_version {
            options.push(("kubernetesVersion".into(), version.to_string().into()));
        }
        // Only the last step drops anything, and never from a file.
        if form != Form::ResourceList {
            options.push(("dropLocal".into(), "false".into()));
        }
        options
    }
}
