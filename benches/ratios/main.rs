//! Prints the tables of `docs/performance.md`. It needs `yq` (the Go one), `kustomize`, `curl`, `etcd`,
//! `kube-apiserver`, `kubectl` and `kpt` on `PATH`, and the images.

mod command;
mod images;
mod measure;
mod packages;
mod policies;

// The end-to-end tests' API server.
#[path = "../../tests/e2e/api_server.rs"]
mod api_server;
#[path = "../../tests/support/markdown.rs"]
mod markdown;
#[path = "../../tests/support/mod.rs"]
mod support;
#[allow(dead_code, reason = "the benchmark uses a part")]
#[path = "../../tests/e2e/workspace.rs"]
mod workspace;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use measure::{Cost, Job, MEASURE, measure, side_by_side};
use packages::{RESOURCES_PER_SHOP, SHOPS_PER_TENANT};

const BARE_PARSER: &str = "--bare-parser";
const SIZES: [usize; 4] = [10, 1_000, 10_000, 100_000];

struct Function {
    name: &'static str,
    options: &'static [&'static str],
    /// What it writes where it has done its work, and how often for a number of shops.
    proof: (&'static str, fn(usize) -> usize),
}

const UPDATE: Function =
    Function { name: "update-name-refs", options: &[], proof: ("        name: v2-", |shops| 2 * shops) };
const BIND: Function =
    Function { name: "bind-services", options: &[], proof: ("mountPath: /bindings/", |shops| shops) };
const TENANT: Function =
    Function { name: "set-tenant-metadata", options: &[], proof: ("preadmit.dev/set-tenant-metadata", |shops| shops) };
const INJECT: Function = Function { name: "inject-gcsfuse", options: &[], proof: ("--v=5", |shops| shops) };
const RESOLVE: Function =
    Function { name: "resolve-kcc-refs", options: &["mode=external"], proof: ("external: ", |shops| 2 * shops) };
/// The package has no policy, so this is its floor.
const APPLY: Function =
    Function { name: "apply-admission-policies", options: &[], proof: ("kind: SQLUser", |shops| shops) };
const CHECK: Function = Function {
    name: "check-pod-admission",
    options: &[],
    proof: ("code: over-quota", |shops| shops.div_ceil(SHOPS_PER_TENANT)),
};
const FUNCTIONS: [Function; 7] = [UPDATE, BIND, TENANT, INJECT, RESOLVE, APPLY, CHECK];

impl Function {
    fn job(&self, proof: (&'static str, usize)) -> Job {
        let binary = Path::new(env!("CARGO_BIN_EXE_bind-services")).with_file_name(self.name);
        job(&[&[binary.to_str().unwrap()], self.options].concat(), proof)
    }
}

fn job(command: &[&str], proof: (&'static str, usize)) -> Job {
    Job { command: command.iter().map(|&word| word.to_owned()).collect(), exit: 0, proof }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.first().map(String::as_str) {
        Some(MEASURE) => measure(&arguments[1..]),
        Some(BARE_PARSER) => return bare_parser(),
        // `cargo test --all-targets` also runs benchmarks, unoptimised.
        _ if !arguments.contains(&"--bench".to_owned()) => return,
        _ => {}
    }
    let folder = tempfile::tempdir().unwrap();
    let is_wanted = |table: &str| arguments.len() == 1 || arguments.iter().any(|argument| argument == table);
    for (name, table) in [
        ("peers", peers as fn(&Path)),
        ("kustomize", kustomize),
        ("command", command::table),
        ("policies", policies::table),
        ("shapes", shapes),
        ("images", images::table),
    ] {
        if is_wanted(name) {
            table(folder.path());
        }
    }
}

fn bare_parser() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let events = granit_parser::Parser::new_from_str(&text).map(Result::unwrap).count();
    println!("{events} events");
}

fn save(path: PathBuf, text: &str) -> PathBuf {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

fn row(cells: impl IntoIterator<Item = String>) {
    println!("| {} |", cells.into_iter().collect::<Vec<_>>().join(" | "));
}

fn heading(cells: &[&str]) {
    println!("\n| {} |\n{}|", cells.join(" | "), "|---".repeat(cells.len()));
}

fn milliseconds(cost: Cost) -> String {
    format!("{:.1} ms", cost.seconds * 1e3)
}

fn peers(folder: &Path) {
    const PEERS: [&str; 3] = ["bare parser", "cat", "yq '.'"];
    let this = std::env::current_exe().unwrap();
    let sizes = SIZES.map(|size| {
        let (input, shops) = (save(folder.join(size.to_string()), &packages::renamed(size)), size / RESOURCES_PER_SHOP);
        let mut jobs = Vec::from(FUNCTIONS.map(|function| function.job((function.proof.0, function.proof.1(shops)))));
        let copied = ("kind: SQLUser", shops);
        jobs.extend([
            job(&[this.to_str().unwrap(), BARE_PARSER], ("events", 1)),
            job(&["cat"], copied),
            job(&["yq", "."], copied),
        ]);
        (jobs, input)
    });
    let jobs = sizes.iter().flat_map(|(jobs, input)| jobs.iter().map(|job| (job, input.as_path())));
    let costs = side_by_side(&jobs.collect::<Vec<_>>());
    let costs: [&[Cost]; 4] = Vec::from_iter(costs.chunks(FUNCTIONS.len() + PEERS.len())).try_into().ok().unwrap();
    let input_bytes = fs::metadata(&sizes[3].1).unwrap().len() as f64;
    let names = FUNCTIONS.map(|function| function.name);
    heading(&["Resources", "10", "1,000", "10,000", "100,000"]);
    for (at, name) in names.iter().chain(&PEERS).enumerate() {
        row([name.to_string()].into_iter().chain(costs.iter().map(|costs| milliseconds(costs[at]))));
    }

    let [parser, cat, yq] = [0, 1, 2].map(|peer| names.len() + peer);
    let [tiny, small, medium, large] = &costs;
    let ratios: [(&str, &dyn Fn(usize) -> f64); 8] = [
        ("`yq` ÷ function, 10,000 (at least 10)", &|at| medium[yq].seconds / medium[at].seconds),
        ("Function ÷ bare parser, 10,000 (at most 2)", &|at| medium[at].seconds / medium[parser].seconds),
        ("The same, in processor time", &|at| medium[at].processor_seconds / medium[parser].processor_seconds),
        ("Function ÷ `cat`, 10 (at most 3)", &|at| tiny[at].seconds / tiny[cat].seconds),
        ("Time, 10,000 ÷ 1,000 (at most 12)", &|at| medium[at].seconds / small[at].seconds),
        ("Time, 100,000 ÷ 10,000 (at most 12)", &|at| large[at].seconds / medium[at].seconds),
        ("Memory, 100,000 ÷ 10,000 (at most 12)", &|at| large[at].peak_bytes / medium[at].peak_bytes),
        ("Memory ÷ input, 100,000 (at most 6)", &|at| large[at].peak_bytes / input_bytes),
    ];
    heading(&[&["Ratio (target)"], &names[..]].concat());
    for (name, ratio) in ratios {
        row([name.to_owned()].into_iter().chain((0..names.len()).map(|at| format!("{:.1}", ratio(at)))));
    }
}

fn kustomize(folder: &Path) {
    const SIZE: usize = 1_000;
    let [renamed, others] = packages::before_renaming(SIZE);
    let root = folder.join("overlay");
    save(root.join("renamed/resources.yaml"), &renamed);
    save(root.join("renamed/kustomization.yaml"), "namePrefix: v2-\nresources: [resources.yaml]\n");
    save(root.join("others.yaml"), &others);
    save(root.join("kustomization.yaml"), "resources: [renamed, others.yaml]\n");
    let input = save(folder.join("input"), &packages::renamed(SIZE));
    let proof = (UPDATE.proof.0, UPDATE.proof.1(SIZE / RESOURCES_PER_SHOP));
    let costs = side_by_side(&[
        (&job(&["kustomize", "build", root.to_str().unwrap()], proof), &input),
        (&UPDATE.job(proof), &input),
    ]);
    heading(&["Resources", "kustomize build", UPDATE.name, "Ratio (at least 100)"]);
    row([
        "1,000".to_owned(),
        milliseconds(costs[0]),
        milliseconds(costs[1]),
        format!("{:.0}", costs[0].seconds / costs[1].seconds),
    ]);
}

fn shapes(folder: &Path) {
    type Proof = fn(usize) -> (&'static str, usize);
    let errors: Proof = |_| ("more of this code are not shown", 1);
    let strict_resolve = Function { options: &["strict=true"], ..RESOLVE };
    heading(&["Shape", "Function", "Time", "Time at ten times the size ÷ that", "Memory, likewise"]);
    let shape = |name: &str, generate: fn(usize) -> String, size: usize, work: &[(&Function, Proof)]| {
        let inputs = [size, size * 10].map(|size| (size, save(folder.join(size.to_string()), &generate(size))));
        for (function, proof) in work {
            let exit = i32::from(proof(size) == errors(size));
            let jobs = inputs.each_ref().map(|(size, _)| Job { exit, ..function.job(proof(*size)) });
            let costs = side_by_side(&[(&jobs[0], &inputs[0].1), (&jobs[1], &inputs[1].1)]);
            let growth = [costs[1].seconds / costs[0].seconds, costs[1].peak_bytes / costs[0].peak_bytes];
            row([name.to_owned(), function.name.to_owned(), milliseconds(costs[0])]
                .into_iter()
                .chain(growth.map(|ratio| format!("{ratio:.1}"))));
        }
    };
    shape(
        "One name in 5,000 namespaces",
        packages::one_name_in_many_namespaces,
        5_000,
        &[
            (&UPDATE, |n| ("configMapRef: {name: web}", n)),
            (&BIND, |n| (BIND.proof.0, n)),
            (&TENANT, |n| (TENANT.proof.0, n)),
            (&INJECT, |n| (INJECT.proof.0, n)),
            (&RESOLVE, |n| ("{external: web}", n)),
        ],
    );
    shape(
        "2,000 selectors over 2,000 workloads",
        packages::bindings_with_selectors,
        2_000,
        &[(&BIND, |n| (BIND.proof.0, n))],
    );
    shape(
        "2,000 selectors of two common labels",
        packages::selectors_of_two_common_labels,
        2_000,
        &[(&BIND, |_| (BIND.proof.0, 1))],
    );
    shape(
        "2,000 list entries and rules over 2,000 Namespaces",
        packages::tenant_entries_over_namespaces,
        2_000,
        &[(&TENANT, |n| ("cost: listed, tier: ruled, zone: z-0}", n))],
    );
    shape(
        "One quota over 5,000 namespaces",
        packages::one_quota_over_namespaces,
        5_000,
        &[(&CHECK, |_| (CHECK.proof.0, 1))],
    );
    shape("Maps of 100,000 keys", packages::large_maps, 100_000, &[(&TENANT, |_| (TENANT.proof.0, 1))]);
    shape("10,000 env entries", packages::large_env, 10_000, &[(&UPDATE, |n| ("{name: new, key: k}", n))]);
    // The record of many more would pass the limit on annotations.
    shape("1,000 env entries", packages::large_env, 1_000, &[(&BIND, |n| ("- name: BOUND_", n))]);
    shape(
        "A chain of 2,000 renames in 2,000 namespaces",
        packages::long_chain_of_renames,
        2_000,
        &[(&UPDATE, |n| ("configMapRef: {name: last}", n))],
    );
    shape(
        "10,000 errors",
        packages::many_errors,
        10_000,
        &[&UPDATE, &BIND, &TENANT, &INJECT, &strict_resolve].map(|function| (function, errors)),
    );
    shape(
        "10,000 resources on one line of JSON",
        packages::as_one_line_of_json,
        10_000,
        &[
            (&UPDATE, |n| ("Ref\":{\"name\":\"v2-", n / RESOURCES_PER_SHOP * 2)),
            (&BIND, |n| ("\"mountPath\":\"/bindings/", n / RESOURCES_PER_SHOP)),
            (&TENANT, |n| (TENANT.proof.0, n / RESOURCES_PER_SHOP)),
            (&INJECT, |n| (INJECT.proof.0, n / RESOURCES_PER_SHOP)),
            (&RESOLVE, |n| ("{\"external\":", n / RESOURCES_PER_SHOP * 2)),
        ],
    );
}
