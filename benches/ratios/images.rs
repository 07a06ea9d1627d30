//! Under kpt, the command's one image against the images of five functions. `scripts/build-images` builds them.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::measure::side_by_side;
use crate::packages;
use crate::{BIND, INJECT, RESOLVE, TENANT, UPDATE, heading, job, milliseconds, row, save};

pub fn table(folder: &Path) {
    let five = [UPDATE, BIND, TENANT, INJECT, RESOLVE].map(|function| image(function.name));
    // With its sidecars the package breaks its LimitRange, which would fail the run.
    let one = [format!("{}, configMap: {{skip: check-pod-admission}}", image("preadmit"))];
    let nothing = save(folder.join("nothing"), "");

    heading(&["`kpt fn render`", "One image", "Five images", "Ratio (at least 3)"]);
    for size in [10, 1_000] {
        let jobs = [&one[..], &five].map(|steps| {
            let root = folder.join(format!("kpt-{size}-{}", steps.len()));
            save(root.join("resources.yaml"), &packages::before_renaming(size).join("---\n"));
            save(root.join("Kptfile"), &kptfile(steps));
            let render =
                ["kpt", "fn", "render", root.to_str().unwrap(), "--output=unwrap", "--image-pull-policy=never"];
            job(&render, INJECT.proof_for(size))
        });
        let costs = side_by_side(&jobs.each_ref().map(|job| (job, nothing.as_path())));
        let ratio = format!("{:.1}", costs[1].seconds / costs[0].seconds);
        row([format!("{size} resources"), milliseconds(costs[0]), milliseconds(costs[1]), ratio]);
    }
}

/// The entry of a Kptfile's step that names the image, which must be built.
fn image(program: &str) -> String {
    let name = format!("localhost/preadmit/{program}:dev");
    let found = Command::new("docker").args(["image", "inspect", &name]).stdout(Stdio::null()).status();
    assert!(found.is_ok_and(|status| status.success()), "there is no {name}; run scripts/build-images");
    format!("image: '{name}'")
}

fn kptfile(steps: &[String]) -> String {
    let mutators: String = steps.iter().map(|step| format!("    - {{{step}}}\n")).collect();
    format!("apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata: {{name: shops}}\npipeline:\n  mutators:\n{mutators}")
}
