//! Runs the functions on a built cluster, and gives its findings and its rendered texts. It writes nothing.

mod for_cluster;
mod grading;
mod inputs;
mod pipeline;
mod plain_folder;
mod unknown_values;

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

pub use self::for_cluster::is_record;
use self::grading::Grading;
use self::inputs::{Inputs, Part};
pub use self::pipeline::Pipeline;
use super::arguments::{Destination, Job};
use super::config::{GivenConfig, Settings};
use super::report::{Coverage, STDIN};
use super::selection::Selection;
use super::sources::{Cluster, Member, Object, Source, Tree, relative, with_slashes};
use crate::apiserver::validate::WithoutSchema;
use crate::engine::{Finding, Grade, Input, Render, Step};
use crate::resource::{Origin, Severity};
use crate::yaml::{self, Position, Stream, View};

/// A text that a render has made.
pub struct RenderedFile {
    /// The file that it was made from, unless that was stdin or a build.
    pub path: Option<PathBuf>,
    /// That file, or the folder that was built, from the working folder.
    pub shown_path: PathBuf,
    pub before: &'static Stream,
    pub after: String,
    /// Its resources as they came in, if manifests are printed.
    pub objects: Vec<Object>,
}

impl RenderedFile {
    pub fn name(&self) -> String {
        with_slashes(&self.shown_path)
    }

    pub fn error(&self, code: &'static str, message: impl AsRef<str>) -> Finding {
        Finding { file: Some(self.name()), position: Some(Position::FIRST), ..Finding::error(code, message) }
    }
}

#[derive(Default)]
pub struct Evaluation {
    pub findings: Vec<Finding>,
    /// One for each text of the chosen packages, changed or not. There are none after an error.
    pub files: Vec<RenderedFile>,
    pub coverage: Coverage,
}

/// One cluster on its way through the functions.
pub struct ClusterRun<'r> {
    job: &'r Job,
    cluster: &'r Cluster,
    selection: &'r Selection,
    tree: &'r Tree,
    /// What its packages give to preadmit, if they agree.
    given: Vec<Settings<'static>>,
    /// Runs that have the same options have the same number.
    pub config_id: usize,
    config_findings: Vec<Finding>,
    /// Names that a command will look up in the context, though neither the cluster nor its options hold them.
    pub further_names: Vec<String>,
}

/// Lets a command overrule the grade of a finding.
pub type Overrule<'o> = &'o dyn Fn(&Finding) -> Option<Grade>;

impl<'r> ClusterRun<'r> {
    /// `None` if the selection touches none of its packages.
    pub fn new(job: &'r Job, cluster: &'r Cluster, selection: &'r Selection, tree: &'r Tree) -> Option<Self> {
        if !cluster.members.iter().any(|member| selection.touches(cluster, member, tree)) {
            return None;
        }
        let mut run = Self {
            job,
            cluster,
            selection,
            tree,
            given: Vec::new(),
            config_id: Arc::as_ptr(&cluster.setup).addr(),
            further_names: Vec::new(),
            config_findings: Vec::new(),
        };
        let givers = || cluster.members.iter().map(|member| &member.build.configs).filter(|it| !it.is_empty());
        let first = givers().next().map_or(&[][..], Vec::as_slice);
        if givers().all(|configs| configs == first) {
            run.config_id = first.first().map_or(run.config_id, GivenConfig::id);
            for (settings, errors) in first.iter().map(GivenConfig::read) {
                run.given.push(settings);
                run.config_findings.extend(errors);
            }
        } else {
            run.config_findings.extend(givers().flatten().map(GivenConfig::unused));
        }
        Some(run)
    }

    pub fn pipeline(&self) -> Pipeline<'_> {
        Pipeline { job: self.job, settings: &self.cluster.setup.settings, given: &self.given }
    }

    /// Runs every function.
    pub fn evaluate(&self, overrule: Overrule) -> Evaluation {
        self.evaluate_with(|_| self.steps(), overrule)
    }

    /// Runs the steps that `prepare` gives. It gets the inputs, with the context last, and may hide some resources.
    pub fn evaluate_with<'s>(
        &'s self,
        prepare: impl FnOnce(&mut [Input<'s>]) -> Vec<Step<'s>>,
        overrule: Overrule,
    ) -> Evaluation {
        let Inputs { mut inputs, parts, conflicts } = Inputs::of(self);
        inputs.extend(self.context_for(&parts));
        let steps = prepare(&mut inputs);
        let grading = Grading::new(self, &inputs, &parts, overrule);
        let mut evaluation = grading.of_builds(conflicts);
        evaluation.findings.extend(self.config_findings.iter().cloned());
        // A run on other options than were meant would mislead.
        if parts.is_empty() || self.config_findings.iter().any(|finding| finding.severity == Severity::Error) {
            return evaluation;
        }

        let grader = |finding: &Finding| grading.grade(finding);
        let locator = |input: usize, origin: &Origin, current: View, path: &yaml::Path| {
            parts.get(input)?.manifests.locator.as_ref()?.place(origin, current, path)
        };
        let mut render = Render::of(inputs);
        render.grade_with(&grader);
        render.locate_with(&locator);
        if self.cluster.members.iter().all(|member| member.package.source.is_whole() || is_resource_list(member)) {
            render.assume_whole();
        }
        if !self.job.shows_info() {
            render.omit_descriptions();
        }
        let mut rendered = Pipeline::finish(render, &steps);
        let has_errors = rendered.has_errors();
        if let Some(found) = rendered.handed::<WithoutSchema>().filter(|_| self.job.destination == Destination::Nowhere)
        {
            evaluation.coverage.without_schema = found.kinds.clone();
        }
        grading.add_findings(mem::take(&mut rendered.findings), &mut evaluation);
        if !has_errors {
            let patches = parts.par_iter().zip(mem::take(&mut rendered.patches));
            let wanted = patches.filter(|(part, _)| part.is_chosen && self.wants_text_of(part));
            let files = || wanted.map(|(part, patch)| self.rendered_file(part, patch.into_string())).collect();
            // Freeing the drafts takes about as long as writing the texts.
            (evaluation.files, ()) = rayon::join(files, || drop(rendered));
        }
        evaluation
    }

    fn context_for<'a>(&self, parts: &[Part]) -> Option<Input<'a>> {
        let pipeline = self.pipeline();
        let own = parts.iter().flat_map(|part| {
            let namespace = part.member.package.namespace.as_deref().or(pipeline.default_namespace());
            part.manifests.objects().map(move |object| object.in_namespace(namespace))
        });
        let options = [pipeline.option_texts(), self.further_names.clone()].concat();
        self.cluster.setup.context.input_for(own, &options, pipeline.default_namespace())
    }

    pub fn steps(&self) -> Vec<Step<'_>> {
        let pipeline = self.pipeline();
        let only = self.cluster.members.first().filter(|_| self.cluster.members.len() == 1);
        let mut steps = pipeline.steps(only.is_some_and(is_resource_list));
        steps.extend(self.printing_step());
        if self.job.edits_in_place()
            && only.is_some_and(|member| plain_folder::is_applied_as_it_stands(member, self.tree))
        {
            steps.push(plain_folder::step(pipeline.is_strict()));
        }
        steps
    }

    /// The last step, if manifests are printed.
    pub fn printing_step(&self) -> Option<Step<'_>> {
        let is_built = self.cluster.members.iter().any(|member| !member.package.source.is_editable());
        (self.job.destination == Destination::Stdout)
            .then(|| for_cluster::step(self.pipeline().drops_local(), is_built))
    }

    fn wants_text_of(&self, part: &Part) -> bool {
        let is_looked_up_only = part.manifests.resources.first().is_some_and(|origin| origin.is_context);
        !is_looked_up_only && (self.job.destination == Destination::Stdout || part.member.package.source.is_editable())
    }

    fn rendered_file(&self, part: &Part, after: String) -> RenderedFile {
        let (package, file) = (&part.member.package, part.manifests.file);
        let shown_path = match (&package.source, file.path.as_ref().or(package.path.as_ref())) {
            (Source::Piped(_), _) | (_, None) => STDIN.into(),
            (_, Some(path)) => relative(path, self.tree.working_folder()),
        };
        let mut objects = Vec::new();
        if self.job.destination == Destination::Stdout {
            let namespace = package.namespace.as_deref().or(self.pipeline().default_namespace());
            objects.extend(part.manifests.objects().map(|object| object.in_namespace(namespace)));
        }
        RenderedFile { path: file.path.clone(), shown_path, before: &file.stream, after, objects }
    }
}

fn is_resource_list(member: &Member) -> bool {
    matches!(member.package.source, Source::Piped(file) if Input::resource_list_of(&file.stream).is_some())
}
