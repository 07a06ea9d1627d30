//! The `preadmit` command, against the five binaries in a pipe and against kpt reading the same folder.

use std::path::Path;

use crate::measure::{Job, proof, side_by_side};
use crate::packages;
use crate::{BIND, INJECT, RESOLVE, TENANT, UPDATE, copied, heading, job, milliseconds, row, save};

const PREADMIT: &str = env!("CARGO_BIN_EXE_preadmit");
/// The package's quotas refuse the sidecars, and an error would spare the command its output.
const LENIENT: &str = "--set=check-pod-admission.refusals=warning";

pub fn table(folder: &Path) {
    against_a_pipe(folder);
    against_kpt(folder);
    with_shared_context(folder);
}

fn against_a_pipe(folder: &Path) {
    const SIZE: usize = 10_000;
    let input = save(folder.join("input"), &packages::renamed(SIZE));
    let proof = INJECT.proof_for(SIZE);
    let stages = [UPDATE, BIND, TENANT, INJECT, RESOLVE].map(|function| function.job(proof).command.join(" "));
    let command = job(&[PREADMIT, "--set", "resolve-kcc-refs.mode=external", LENIENT], proof);
    let pipe = job(&["sh", "-c", &stages.join(" | ")], proof);
    let costs = side_by_side(&[(&command, &input), (&pipe, &input)]);
    let [all, five] = [costs[0].processor_seconds, costs[1].processor_seconds];

    heading(&["Processor time", "`preadmit`, all eight", "Five binaries in a pipe", "Ratio (at most 0.5)"]);
    let in_milliseconds = [all, five].map(|seconds| format!("{:.0} ms", seconds * 1e3));
    row(["10,000 resources".to_owned()].into_iter().chain(in_milliseconds).chain([format!("{:.2}", all / five)]));
}

fn against_kpt(folder: &Path) {
    const SMALL: usize = 5_000;
    const LARGE: usize = 50_000;
    let nothing = save(folder.join("nothing"), "");
    let [small, large] = [SMALL, LARGE].map(|size| {
        let root = folder.join(format!("files-{size}"));
        for (number, manifest) in packages::manifests(size).enumerate() {
            save(root.join(format!("{}/{number}.yaml", number / 100)), &manifest.replace("RENAMED", ""));
        }
        root.to_str().unwrap().to_owned()
    });
    let render = |root: &str, size| job(&[PREADMIT, "render", "--stdout", LENIENT, root], INJECT.proof_for(size));
    let jobs = [render(&small, SMALL), render(&large, LARGE), job(&["kpt", "fn", "source", &small], copied(SMALL))];
    let costs = side_by_side(&jobs.each_ref().map(|job| (job, nothing.as_path())));
    let [small, large, kpt] = costs[..] else { unreachable!("each job has a cost") };

    let growth = ["Time at 50,000 ÷ that", "Memory, likewise"];
    heading(&[&["Files", "`preadmit render --stdout`", "`kpt fn source`", "Ratio (at least 6)"], &growth[..]].concat());
    let ratios = [kpt.seconds / small.seconds, large.seconds / small.seconds, large.peak_bytes / small.peak_bytes];
    row(["5,000".to_owned(), milliseconds(small), milliseconds(kpt)]
        .into_iter()
        .chain(ratios.map(|it| format!("{it:.1}"))));
}

/// Each package's Pod names one ConfigMap of the context.
fn with_shared_context(folder: &Path) {
    const OBJECTS_PER_PACKAGE: usize = 50;
    let nothing = save(folder.join("nothing"), "");
    let jobs = [40, 400].map(|count| {
        let root = folder.join(format!("context-{count}"));
        let mut context = String::new();
        for number in 0..count * OBJECTS_PER_PACKAGE {
            let metadata = format!("{{name: map-{number}, namespace: shop}}");
            context += &format!("---\napiVersion: v1\nkind: ConfigMap\nmetadata: {metadata}\n");
        }
        let context = save(root.join("context.yaml"), &context);
        let mut command = vec![PREADMIT.to_owned(), "check".to_owned(), format!("--context={}", context.display())];
        for number in 0..count {
            let container = format!("{{name: app, image: app, envFrom: [configMapRef: {{name: map-{number}}}]}}");
            let pod = format!(
                "apiVersion: v1\nkind: Pod\nmetadata: {{name: web, namespace: shop}}\nspec: {{containers: [{container}]}}\n"
            );
            save(root.join(format!("{number}/pod.yaml")), &pod);
            command.push(root.join(number.to_string()).display().to_string());
        }
        Job { command, exit: 0, proof: proof("0 errors, 0 warnings", 1) }
    });
    let costs = side_by_side(&jobs.each_ref().map(|job| (job, nothing.as_path())));
    heading(&["Shape", "`preadmit check`", "Time at ten times the size ÷ that", "Memory, likewise"]);
    let growth = [costs[1].seconds / costs[0].seconds, costs[1].peak_bytes / costs[0].peak_bytes];
    let name = "40 packages that share 2,000 context resources".to_owned();
    row([name, milliseconds(costs[0])].into_iter().chain(growth.map(|ratio| format!("{ratio:.1}"))));
}
