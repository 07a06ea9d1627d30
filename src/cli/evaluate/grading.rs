//! Which of a cluster's findings are reported, how gravely, and for which package.

use std::cell::{OnceCell, RefCell};

use rustc_hash::{FxHashMap, FxHashSet};

use super::inputs::Part;
use super::unknown_values::{is_about_a_variable, is_in_a_loose_template, is_left_to_the_installer};
use super::{ClusterRun, Evaluation, Overrule, for_cluster};
use crate::cli::arguments::Destination;
use crate::cli::codes::UNDEFINED_VARIABLE;
use crate::cli::report::{STDIN, UnreadPart};
use crate::cli::sources::{Member, Unread, flux};
use crate::engine::{Finding, Function, Grade, Input, PackageRef};
use crate::functions::{MISSING_TARGET, ValidateResources};
use crate::resource::{EvidenceOf, MissingTarget, Origin, Severity, api_group};
use crate::yaml::{Path, View};

/// For a resource of one of these kinds, a controller installs an operator or a chart that is not in view.
const INSTALLERS: [(&str, &str); 3] = [
    ("operators.coreos.com", "Subscription"),
    ("olm.operatorframework.io", "ClusterExtension"),
    ("helm.cattle.io", "HelmChart"),
];

pub struct Grading<'g> {
    run: &'g ClusterRun<'g>,
    parts: &'g [Part<'g>],
    /// Each resource of the render.
    origins: Vec<Origin<'g>>,
    overrule: Overrule<'g>,
    has_lenient_controller: OnceCell<bool>,
    /// Whether each template of each input is in doubt. Finding out may take a second build.
    doubts: RefCell<FxHashMap<(Option<usize>, String), bool>>,
    /// Whether the cluster may have resources that are not in view under their names.
    has_unread_parts: bool,
}

impl<'g> Grading<'g> {
    pub fn new(run: &'g ClusterRun<'g>, inputs: &[Input<'g>], parts: &'g [Part<'g>], overrule: Overrule<'g>) -> Self {
        let origins: Vec<Origin> = inputs.iter().flat_map(|input| &input.resources).copied().collect();
        let has_unknown_name = |origin: &Origin| {
            origin.has_variables && View::Input(origin.node).text_at(&["metadata", "name"]).contains("${")
        };
        let has_unread_parts = run.cluster.members.iter().any(Member::has_unread_parts)
            || !run.cluster.setup.context.unread.is_empty()
            || origins.iter().any(|origin| has_unknown_name(origin) || is_an_installer(View::Input(origin.node)));
        Self {
            run,
            parts,
            origins,
            overrule,
            has_lenient_controller: OnceCell::new(),
            doubts: RefCell::default(),
            has_unread_parts,
        }
    }

    /// What discovery and the builds found, and what they cover.
    pub fn of_builds(&self, conflicts: Vec<(Finding, &Member)>) -> Evaluation {
        let ClusterRun { cluster, selection, tree, job, .. } = *self.run;
        let mut evaluation = Evaluation::default();
        let is_chosen = |member: &&Member| selection.touches(cluster, member, tree);
        for member in cluster.members.iter().filter(is_chosen) {
            for finding in &member.build.findings {
                self.add_own(finding.clone(), Some(member), &mut evaluation);
            }
            for finding in &member.build.passed_over {
                self.add_own(job.passed_over(finding.clone()), Some(member), &mut evaluation);
            }
            for unread in &member.build.unread {
                self.add_unread(unread, Some(member), &mut evaluation);
            }
            let count = member.resource_count();
            evaluation.coverage.resources += count;
            evaluation.coverage.packages += usize::from(count > 0 || member.build.is_complete());
        }
        evaluation.coverage.clusters = usize::from(evaluation.coverage.packages > 0);
        for (finding, member) in conflicts.into_iter().filter(|(_, member)| is_chosen(member)) {
            self.add_own(finding, Some(member), &mut evaluation);
        }
        // They say nothing of whether the printed manifests are right.
        if job.destination == Destination::Nowhere {
            for unread in &cluster.setup.context.unread {
                self.add_unread(unread, None, &mut evaluation);
            }
        }
        for finding in &cluster.findings {
            let member = cluster.members.iter().find(|member| is_about(finding, member));
            if selection.has_name(&cluster.name, member.map_or("", |member| &member.package.name)) {
                self.add_own(Finding { packages: Vec::new(), ..finding.clone() }, member, &mut evaluation);
            }
        }
        evaluation
    }

    fn add_own(&self, mut finding: Finding, member: Option<&Member>, evaluation: &mut Evaluation) {
        if !self.is_in_paths(&finding, member) {
            return;
        }
        let is_lenient = || *self.has_lenient_controller.get_or_init(|| flux::has_lenient_controller(self.run.cluster));
        if finding.severity == Severity::Error && member.is_some_and(|member| member.may_be_unused) {
            finding.message += "; no deployer reaches it, so it may be unused";
            finding.grade(Grade::Warning, false);
        } else if finding.code == UNDEFINED_VARIABLE && is_lenient() {
            finding.message += "; this cluster's kustomize-controller makes it empty";
            finding.grade(if is_in_a_description(&finding) { Grade::Accepted } else { Grade::Warning }, false);
        }
        let pipeline = self.run.pipeline();
        finding.grade(pipeline.grade(&finding, member, self.run.tree), pipeline.is_strict());
        if finding.needs_attention() || self.run.job.shows_info() {
            evaluation.findings.push(self.named(finding, member));
        }
    }

    fn add_unread(&self, unread: &Unread, member: Option<&Member>, evaluation: &mut Evaluation) {
        let mut finding = Finding::warning(unread.cause.wording().code, "").in_place(unread.place.clone());
        finding.resource = member.and_then(|member| Some(member.package.deployer.as_ref()?.object.reference()));
        if member.is_some() && !self.is_in_paths(&finding, member) {
            return;
        }
        let pipeline = self.run.pipeline();
        match self.run.job.destination {
            // To print the rest alone would have a GitOps tool prune what is missing.
            Destination::Stdout => finding.grade(Grade::Error, false),
            _ => finding.grade(pipeline.grade(&finding, member, self.run.tree), pipeline.is_strict()),
        }
        let packages = self.named(finding.clone(), member).packages;
        evaluation.coverage.unread.push(UnreadPart { unread: unread.clone(), severity: finding.severity, packages });
    }

    /// The grade of what a function found.
    pub fn grade(&self, finding: &Finding) -> Grade {
        if self.is_left_out(finding) {
            return Grade::Accepted;
        }
        match self.run.pipeline().grade(finding, self.part_of(finding).map(|part| part.member), self.run.tree) {
            Grade::Accepted => Grade::Accepted,
            _ if finding.severity == Severity::Error && self.is_in_doubt(finding) => Grade::Warning,
            _ if self.is_unsure(finding) => (self.overrule)(finding).unwrap_or(Grade::Accepted),
            grade => (self.overrule)(finding).unwrap_or(grade),
        }
    }

    /// Whether it is about a missing target that may only be out of view, with nothing to suggest a mistake.
    fn is_unsure(&self, finding: &Finding) -> bool {
        let Some(target) = finding.missing.as_ref().filter(|_| finding.code == MISSING_TARGET) else { return false };
        // `dangling: error` says that each package is meant to be complete.
        let member = self.part_of(finding).map(|part| part.member).filter(|_| finding.severity != Severity::Error);
        // Where deployers say what is applied, the rest is often a base that is not whole by itself.
        let may_be_a_base = member.is_some_and(|member| member.may_be_a_base);
        let is_left_to_others = member.is_some_and(|member| self.is_left_to_others(finding, target, member));
        match target.evidence {
            Some(EvidenceOf::Name) => false,
            Some(EvidenceOf::Build) => may_be_a_base,
            Some(EvidenceOf::Kind) => may_be_a_base || is_left_to_others,
            None => may_be_a_base || is_left_to_others || self.has_unread_parts,
        }
    }

    /// A kustomization or a chart that no deployer declares is applied with packages that we do not know.
    /// What it names outside the referrer's own namespace is usually theirs to define.
    fn is_left_to_others(&self, finding: &Finding, target: &MissingTarget, Member { package, .. }: &Member) -> bool {
        if package.deployer.is_some() || package.source.is_editable() {
            return false;
        }
        let stated = finding.resource.as_ref().and_then(|resource| resource.namespace.as_deref());
        let own = stated.or(package.namespace.as_deref()).or(self.run.pipeline().default_namespace());
        // A Namespace is missed only in a package that creates others.
        target.kinds != ["Namespace"] && target.namespace.as_deref() != Some(own.unwrap_or("default"))
    }

    /// Adds the findings of the render.
    pub fn add_findings(&self, findings: Vec<Finding>, evaluation: &mut Evaluation) {
        // An empty value fails other rules too.
        let of_variables = evaluation.findings.iter().filter(|finding| finding.code == UNDEFINED_VARIABLE);
        let explained: FxHashSet<_> =
            of_variables.map(|it| (it.resource.clone(), it.field.clone(), it.severity)).collect();
        for mut finding in findings {
            if finding.severity == Severity::Info && self.is_unsure(&finding) && !self.is_left_out(&finding) {
                evaluation.coverage.unsure_references += finding.count;
            }
            let is_wanted = finding.needs_attention()
                || (self.run.job.shows_info() && finding.function != for_cluster::NAME)
                || (self.overrule)(&finding).is_some();
            let is_explained =
                || explained.contains(&(finding.resource.clone(), finding.field.clone(), finding.severity));
            if !is_wanted || self.is_left_out(&finding) || is_explained() {
                continue;
            }
            let setup = &self.run.cluster.setup;
            if finding.position.is_some() && finding.file.is_none() {
                finding.file = Some(STDIN.to_owned());
            }
            let is_about_options = finding.file.is_none() && finding.resource.is_none() && finding.count == 1;
            if is_about_options
                && finding.severity != Severity::Info
                && setup.settings.options.contains_key(finding.function)
            {
                let path = Path::from(["functions", finding.function]);
                finding = setup.locate(finding, &path);
            }
            let member = self.part_of(&finding).map(|part| part.member);
            evaluation.findings.push(self.named(finding, member));
        }
    }

    fn part_of(&self, finding: &Finding) -> Option<&Part<'g>> {
        self.parts.get(finding.input?)
    }

    fn origin_of(&self, finding: &Finding) -> Option<&Origin<'g>> {
        self.origins.get(finding.item?)
    }

    /// Whether it is in what a template gave, and that may be otherwise where it is deployed.
    fn is_in_doubt(&self, finding: &Finding) -> bool {
        let (Some(part), Some(origin)) = (self.part_of(finding), self.origin_of(finding)) else { return false };
        if is_in_a_loose_template(origin, part.member) || is_left_to_the_installer(finding, origin, part.member) {
            return true;
        }
        let Some(template) = origin.file() else { return false };
        let is_in_doubt = || part.member.is_in_doubt(&template, self.run.tree);
        *self.doubts.borrow_mut().entry((finding.input, template.to_string())).or_insert_with(is_in_doubt)
    }

    fn is_left_out(&self, finding: &Finding) -> bool {
        let Some(part) = self.part_of(finding) else { return false };
        let is_chosen = part.is_chosen && self.is_in_paths(finding, Some(part.member));
        if !is_chosen {
            true
        } else if finding.function == ValidateResources::NAME {
            // It knows which values are unknown, but not that a patch is only a part of a resource.
            part.manifests.file.path.as_ref().is_some_and(|file| part.member.patches.contains(file))
        } else {
            self.origin_of(finding).is_some_and(|origin| is_about_a_variable(finding, origin))
                || finding.missing.as_ref().is_some_and(is_made_by_bootstrap)
        }
    }

    /// Whether its file or its package lies below one of the paths. All of a package that is printed counts.
    fn is_in_paths(&self, finding: &Finding, member: Option<&Member>) -> bool {
        let ClusterRun { selection, tree, job, .. } = *self.run;
        member.is_some_and(|member| job.destination == Destination::Stdout || selection.holds(member, tree))
            || finding.file.as_ref().is_none_or(|file| selection.covers(&tree.path_of(file)))
    }

    fn named(&self, mut finding: Finding, member: Option<&Member>) -> Finding {
        finding.packages.extend(member.map(|Member { package, .. }| PackageRef {
            cluster: self.run.cluster.name.clone(),
            name: package.name.clone(),
            is_obvious: package.deployer.is_none() && package.source.is_editable(),
        }));
        finding
    }
}

/// Whether a finding of a cluster names the member's package, or is on its deployer.
fn is_about(finding: &Finding, member: &Member) -> bool {
    if let Some(package) = finding.packages.first() {
        return package.name == member.package.name;
    }
    member.package.deployer.as_ref().is_some_and(|it| finding.resource.as_ref() == Some(&it.object.reference()))
}

fn is_an_installer(resource: View) -> bool {
    let kind = resource.text_at(&["kind"]);
    INSTALLERS.iter().any(|&(group, own)| kind == own && api_group(resource.text_at(&["apiVersion"])) == group)
}

/// Flux's own CRDs explain its variables with examples, and nothing depends on that text.
fn is_in_a_description(finding: &Finding) -> bool {
    finding.resource.as_ref().is_some_and(|resource| resource.kind == "CustomResourceDefinition")
        && finding.field().is_some_and(|field| field.ends_with(".description"))
}

fn is_made_by_bootstrap(target: &MissingTarget) -> bool {
    let is_in_its_namespace = target.namespace.as_deref() == Some(flux::BOOTSTRAP_NAME);
    let is_its_kind = |kind: &String| kind == "GitRepository" || (kind == "Secret" && is_in_its_namespace);
    target.name == flux::BOOTSTRAP_NAME && target.kinds.iter().any(is_its_kind)
}
