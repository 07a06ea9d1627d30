//! The images that `scripts/build-images` made.

use crate::sample::{self, assert_rendered};
use crate::support::{FUNCTIONS, load};
use crate::way::require_images;
use crate::workspace::Workspace;

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[test]
#[ignore = "end-to-end"]
fn each_image_is_small_labelled_and_unprivileged() {
    require_images();
    for function in FUNCTIONS {
        let image = &load(&Workspace::new().sh(&format!("docker image inspect preadmit/{function}:dev")))[0];
        assert!(image["Size"].as_u64().unwrap() <= 5_000_000, "{function} has {} bytes", image["Size"]);
        assert_eq!(image["Config"]["User"], "nobody");
        for (key, value) in [("title", function), ("version", VERSION), ("licenses", "Apache-2.0")] {
            assert_eq!(image["Config"]["Labels"][format!("org.opencontainers.image.{key}")], value);
        }
    }
}

#[test]
#[ignore = "end-to-end"]
fn one_image_holds_them_all() {
    require_images();
    for function in FUNCTIONS {
        let printed =
            Workspace::new().sh(&format!("docker run --rm --network none preadmit/all:dev {function} --version"));
        assert_eq!(printed, format!("{function} {VERSION}\n"));
    }
}

#[test]
#[ignore = "end-to-end"]
fn confined_containers_render_the_sample_in_a_pipe() {
    require_images();
    let workspace = sample::resources();
    workspace.follow("pipes.md", "Docker");
    assert_rendered(&workspace.manifests("out"));
}
