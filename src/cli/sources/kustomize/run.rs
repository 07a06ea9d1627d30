//! Has kustomize build a plan's copy.

use std::sync::Arc;

use super::copy::{ScratchCopy, fields_of};
use super::failure;
use super::plan::Plan;
use crate::cli::codes::KUSTOMIZE_FAILED;
use crate::cli::sources::child::{ChildError, Tool};
use crate::cli::sources::{Build, Cause, Locator, Manifests, SourceFile, Unread};
use crate::engine::Finding;
use crate::resource::LOCAL_CONFIG;

/// The plan has already refused the files that the real restriction would.
const ARGUMENTS: [&str; 2] = ["--load-restrictor=LoadRestrictionsNone", "."];

pub fn build(mut plan: Plan) -> Build {
    let has_top = plan.layers.last().is_some_and(|top| top.folder == plan.request.folder);
    if plan.is_broken || !has_top || (plan.gaps > 0 && !plan.sources.may_have("", "")) {
        return plan.build;
    }
    // Deployers in many clusters ask for the same build, each from its own place.
    let output = plan.tree.once(key(&plan), || run(&plan));
    if let Some(mut error) = output.findings.first().cloned() {
        let is_in_doubt = output.unread.iter().any(|unread| unread.cause == Cause::Build);
        if error.file.is_none() {
            error = error.in_place(plan.own_place());
        }
        if !is_in_doubt {
            plan.build.findings.push(error);
        } else if !plan.build.has_errors() {
            let name = plan.tree.name_of(&plan.request.folder);
            plan.build.unread.push(Unread::new(Cause::Build, &name, plan.own_place()).because(&error.message));
        }
    }
    // What no patch set may come from a chart.
    let mut locators: Vec<Arc<dyn Locator>> = vec![Arc::new(plan.patches)];
    locators.extend(plan.manifests.into_values().filter_map(|manifests| manifests.locator));
    let locator = Arc::new(locators);
    for manifests in &output.manifests {
        let mut manifests = manifests.clone();
        manifests.locator = Some(locator.clone());
        plan.build.manifests.push(manifests);
    }
    plan.build
}

/// All that the copy holds. A text is known by its address, since each is parsed once.
fn key(plan: &Plan) -> String {
    let layers: Vec<_> = plan.layers.iter().map(|layer| (&layer.folder, fields_of(layer).to_string())).collect();
    let texts: Vec<_> = plan.manifests.values().map(|manifests| std::ptr::from_ref(manifests.file)).collect();
    format!("{layers:?} {texts:?} {}", plan.gaps > 0)
}

fn run(plan: &Plan) -> Build {
    // A patch could not tell a stub that we keep from any other resource.
    let keeps_stubs = !plan.patches.texts().any(|patch| patch.stream.source().contains(local_config_name()));
    let copy = match ScratchCopy::write(plan, keeps_stubs) {
        Ok(copy) => copy,
        Err(error) => return failed(format!("cannot copy the kustomization to a temporary folder: {error}")),
    };
    let folder = copy.path_of(&plan.request.folder);
    let text = match plan.tree.run(Tool::Kustomize, copy.folder(), &folder, &ARGUMENTS) {
        Ok(text) => text,
        Err(ChildError::Failed { stderr, .. }) => {
            if let Some(error) = failure::repeated_key(&stderr, plan) {
                return Build::failed(error);
            }
            let mut build = Build::failed(failure::explain(&copy.with_real_paths(&stderr), plan));
            if plan.gaps > 0 {
                build.unread.push(Unread::new(Cause::Build, "", plan.own_place()));
            }
            return build;
        }
        Err(error) => return failed(error.to_string()),
    };
    let top = plan.layers.last().and_then(|top| top.file.as_deref()).unwrap_or(&plan.request.folder);
    match SourceFile::of_text(plan.tree.shown(top), text) {
        Ok(output) => {
            let manifests = plan.sources.unmarked(Manifests::of_build(output), &plan.layers, keeps_stubs);
            Build { manifests: vec![manifests], ..Build::default() }
        }
        Err(error) => failed(format!("cannot read kustomize's output: {error}")),
    }
}

/// The part of the key that a JSON pointer spells as it is.
fn local_config_name() -> &'static str {
    LOCAL_CONFIG.rsplit('/').next().unwrap_or(LOCAL_CONFIG)
}

fn failed(message: String) -> Build {
    Build::failed(Finding::error(KUSTOMIZE_FAILED, message))
}
