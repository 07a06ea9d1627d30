//! kpt: the manual's recipes, config, results, selectors, subpackages and upstream updates.

use crate::sample::{self, applied, assert_rendered, find, names, sidecar_cpu};
use crate::support::workspace::Workspace;
use crate::support::{self, FUNCTIONS, assert_same, list, load};
use crate::way::{RENDER, Way, image, programs, require_images};

const GCSFUSE_CONFIG: &str = "\
apiVersion: fn.preadmit.dev/v1alpha1
kind: InjectGcsfuse
metadata:
  name: config
spec:
  cpuRequest: 700m
";

/// A Kptfile whose one mutator is `inject-gcsfuse`, with more keys in flow style.
fn gcsfuse_kptfile(way: Way, keys: &str) -> String {
    let mutator = way.kptfile("inject-gcsfuse");
    format!(
        "apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata: {{name: pkg}}\npipeline:\n  mutators: [{{{mutator}, {keys}}}]\n"
    )
}

#[test]
#[ignore = "end-to-end"]
fn the_render_recipes_work() {
    require_images();
    let without_docker = [("image: localhost/preadmit/preadmit:dev", "exec: preadmit"), ("kpt fn render pkg", RENDER)];
    for (heading, replacements) in
        [("Render", &[][..]), ("Render", &without_docker), ("Render with single functions", &[])]
    {
        let workspace = sample::resources();
        workspace.follow_with("kpt.md", heading, replacements);
        assert_rendered(&workspace.manifests("pkg"));
    }
}

#[test]
#[ignore = "end-to-end"]
fn the_eval_recipe_works() {
    require_images();
    let workspace = sample::resources();
    let printed = workspace.follow("kpt.md", "Run once");
    assert!(!workspace.read("pkg/web.yaml").contains("name: web-config"));
    assert_eq!(sidecar_cpu(&workspace.manifests("pkg")), "500m");
    assert!(workspace.read("results/results.yaml").contains("check-drift"));
    assert!(printed.contains("cpuRequest"), "{printed}");
}

#[test]
#[ignore = "end-to-end"]
fn doc_shows_each_programs_help() {
    require_images();
    for program in programs() {
        let shown = Workspace::new().sh(&format!("kpt fn doc --image {}", image(program)));
        assert_eq!(shown.trim(), support::run(program, &["--help"], "").success().trim());
    }
}

#[test]
#[ignore = "end-to-end"]
fn every_form_of_config_arrives() {
    for way in Way::both() {
        let workspace = sample::resources();
        workspace.write("pkg/config.yaml", GCSFUSE_CONFIG);
        let cpu_after = |script: &str| {
            workspace.sh(script);
            sidecar_cpu(&workspace.manifests("pkg"))
        };
        let eval = format!("kpt fn eval pkg {}", way.eval("inject-gcsfuse"));
        assert_eq!(cpu_after(&eval), "250m");
        assert_eq!(cpu_after(&format!("{eval} --fn-config pkg/config.yaml")), "700m");
        assert_eq!(cpu_after(&format!("{eval} -- cpuRequest=1 strict=true")), "1");
        for (config, cpu) in [("configMap: {cpuRequest: 600m}", "600m"), ("configPath: config.yaml", "700m")] {
            workspace.write("pkg/Kptfile", &gcsfuse_kptfile(way, config));
            assert_eq!(cpu_after(RENDER), cpu);
        }
    }
}

#[test]
#[ignore = "end-to-end"]
fn an_error_is_located_in_the_results_and_changes_no_file() {
    for way in Way::both() {
        let workspace = sample::resources();
        workspace.write("pkg/Kptfile", &gcsfuse_kptfile(way, "name: sidecars"));
        sample::break_an_annotation(&workspace);
        let before = workspace.manifests("pkg");
        for command in [RENDER.to_owned(), format!("kpt fn eval pkg {}", way.eval("inject-gcsfuse"))] {
            let run = workspace.try_sh(&format!("rm -rf results; {command} --results-dir results"));
            assert_eq!(run.exit, Some(1));
            assert!(run.stderr.contains("[error] batch/v1/CronJob/orchard-ml/check-drift"), "{}", run.stderr);
            assert_eq!(workspace.manifests("pkg"), before);

            let results = load(&workspace.read("results/results.yaml"));
            let [error] = list(&results["items"][0]["results"]) else { panic!("expected one result: {results}") };
            assert_eq!(error["file"], serde_json::json!({"path": "training.yaml", "index": 2}));
            assert!(error["field"]["path"].as_str().unwrap().contains("gke-gcsfuse/volumes"), "{error}");
            assert!(error["tags"]["code"].is_string(), "{error}");
        }
    }
}

#[test]
#[ignore = "end-to-end"]
fn selectors_limit_what_changes() {
    for way in Way::both() {
        let eval = format!("kpt fn eval pkg {} --match-kind Job", way.eval("inject-gcsfuse"));
        for command in [RENDER, &eval] {
            let workspace = sample::resources();
            workspace.write("pkg/Kptfile", &gcsfuse_kptfile(way, "selectors: [{kind: Job}]"));
            workspace.sh(command);
            let manifests = workspace.manifests("pkg");
            let pod = &find(&manifests, "Job/train-recommender")["spec"]["template"]["spec"];
            assert_eq!(names(&pod["initContainers"]), ["gke-gcsfuse-sidecar", "check-manifest"]);
            assert!(sidecar_cpu(&manifests).is_null(), "the CronJob was not selected");
        }
    }
}

#[test]
#[ignore = "end-to-end"]
fn a_run_with_selectors_takes_nothing_back() {
    let workspace = sample::package();
    workspace.sh(RENDER);
    let rendered = workspace.manifests("pkg");
    for function in FUNCTIONS {
        for selector in ["--match-kind Deployment", "--match-kind Service", "--exclude-kind ServiceBinding"] {
            workspace.sh(&format!("kpt fn eval pkg --exec {function} {selector}"));
            assert_eq!(workspace.manifests("pkg"), rendered, "{function} {selector}");
        }
    }
}

#[test]
#[ignore = "end-to-end"]
fn a_validator_takes_what_is_selected_for_the_whole_as_the_manual_warns() {
    let workspace = sample::resources();
    let render_as = |role: &str| {
        let step = "{exec: bind-services, selectors: [{kind: ServiceBinding}]}";
        let kptfile =
            format!("apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata: {{name: pkg}}\npipeline: {{{role}: [{step}]}}\n");
        workspace.write("pkg/Kptfile", &kptfile);
        workspace.try_sh(RENDER).stderr
    };
    let [mutator, validator] = ["mutators", "validators"].map(render_as);
    assert!(mutator.contains("[missing-workload]") && mutator.contains("selectors"), "{mutator}");
    assert!(validator.contains("[missing-workload]") && !validator.contains("selectors"), "{validator}");
}

#[test]
#[ignore = "end-to-end"]
fn a_parent_sees_its_subpackage_and_has_the_last_word() {
    for way in Way::both() {
        let workspace = sample::package();
        for function in FUNCTIONS {
            workspace.replace("pkg/Kptfile", &Way::Exec.kptfile(function), &way.kptfile(function));
        }
        // Both packages have a web.yaml, so only kpt's annotations say where a resource belongs.
        workspace.sh("mkdir pkg/ml; mv pkg/training.yaml pkg/ml/web.yaml");
        workspace.write("pkg/ml/Kptfile", &gcsfuse_kptfile(way, "configMap: {cpuRequest: 100m}"));
        workspace.sh("kpt fn render pkg/ml --allow-exec");
        assert_eq!(sidecar_cpu(&workspace.read("pkg/ml/web.yaml")), "100m");

        workspace.sh(RENDER);
        let rendered = workspace.manifests("pkg");
        assert_rendered(&rendered);
        assert_eq!(sidecar_cpu(&workspace.read("pkg/ml/web.yaml")), "250m");
        workspace.sh(RENDER);
        assert_eq!(workspace.manifests("pkg"), rendered);

        workspace.sh(&format!("kpt fn eval pkg {} -- cpuRequest=300m", way.eval("inject-gcsfuse")));
        assert_eq!(sidecar_cpu(&workspace.read("pkg/ml/web.yaml")), "300m");
    }
}

#[test]
#[ignore = "end-to-end"]
fn an_updated_package_renders_as_a_fresh_copy_does() {
    let workspace = sample::package();
    let publish = |version: &str| {
        workspace.commit("upstream");
        workspace.sh(&format!("git -C upstream tag {version}"));
    };
    let get_edit_and_render = |version: &str, folder: &str| {
        workspace.sh(&format!(r#"mkdir {folder}; kpt pkg get "file://$PWD/upstream/.git/pkg@{version}" {folder}/pkg"#));
        // A rename by hand, which only kpt's upstream identifier reveals.
        workspace.replace(&format!("{folder}/pkg/training.yaml"), "\n  name: trainer\n", "\n  name: learner\n");
        workspace.sh(&format!("cd {folder}; {RENDER}"));
    };
    workspace.sh("mkdir upstream; mv pkg upstream");
    publish("v1");
    get_edit_and_render("v1", "updated");
    workspace.commit("updated");

    workspace.replace("upstream/pkg/tenant.yaml", "example.com/cost-center", "example.com/budget");
    workspace.replace("upstream/pkg/training.yaml", r#"cpu-limit: "4""#, r#"cpu-limit: "8""#);
    workspace.replace("upstream/pkg/web.yaml", "name: PGHOST", "name: DATABASE_HOST");
    workspace.replace("upstream/pkg/web.yaml", "storefront:2.14.0", "storefront:2.15.0");
    publish("v2");
    workspace.sh(&format!("cd updated; kpt pkg update pkg@v2; {RENDER}"));
    get_edit_and_render("v2", "fresh");

    let [fresh, updated] = ["fresh", "updated"].map(|folder| workspace.manifests(folder));
    assert_same(&applied(&fresh), &applied(&updated), "the update differs from a fresh copy");
    let pod = &find(&updated, "Job/train-recommender")["spec"]["template"];
    assert_eq!(pod["spec"]["serviceAccountName"], "learner");
    assert_eq!(pod["spec"]["initContainers"][0]["resources"]["limits"]["cpu"], "8");
    assert_eq!(pod["metadata"]["labels"], serde_json::json!({"example.com/budget": "0417"}));
}
